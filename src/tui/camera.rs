//! Which squares are on screen, and where. Drawing and the mouse use the same [`Viewport`].

use knightpath::{Size, Square};
use ratatui::layout::{Position, Rect};

const LARGEST: i64 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// A square is this many rows high, and twice as many columns wide.
    Near(i64),
    /// Half a character stands for this many squares each way.
    Far(i64),
}

#[derive(Clone, Copy, Default)]
enum Zoom {
    /// As large as fits, but never too small to edit.
    #[default]
    Auto,
    Fit,
    Fixed(Scale),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Towards {
    Nearer,
    Farther,
}

#[derive(Default)]
pub struct Camera {
    zoom: Zoom,
    corner: Square,
}

#[derive(Clone, Copy)]
pub struct Viewport {
    pub size: Size,
    pub scale: Scale,
    /// The top-left square shown, and how many are shown.
    pub corner: Square,
    pub span: Size,
    /// The cells that the squares cover.
    pub cells: Rect,
    /// The width left of them for ranks; 0 if there is no room for coordinates.
    pub gutter: u16,
}

fn divide_up(number: i64, by: i64) -> i64 {
    (number + by - 1) / by
}

/// The largest scale at which the whole board fits.
fn fitting(size: Size, room: Rect) -> Scale {
    let cols = i64::from(room.width.max(1));
    let rows = i64::from(room.height.max(1));
    match (cols / 2 / size.width).min(rows / size.height) {
        0 => Scale::Far(divide_up(size.width, cols).max(divide_up(size.height, 2 * rows))),
        height => Scale::Near(height.min(LARGEST)),
    }
}

/// The part of `area` left for squares, and the width of the ranks beside it.
fn without_labels(size: Size, area: Rect) -> (Rect, u16) {
    let gutter = size.height.to_string().len() as u16 + 1;
    if area.height < 5 || area.width < gutter + 8 {
        return (area, 0);
    }
    (
        Rect::new(
            area.x + gutter,
            area.y,
            area.width - gutter,
            area.height - 1,
        ),
        gutter,
    )
}

impl Viewport {
    /// The whole board in `area`, with no coordinates.
    pub fn overview(size: Size, area: Rect) -> Self {
        let scale = if let far @ Scale::Far(_) = fitting(size, area) {
            far
        } else {
            Scale::Far(1)
        };
        Self::new(size, scale, Square::default(), area, 0)
    }

    fn new(size: Size, scale: Scale, corner: Square, room: Rect, gutter: u16) -> Self {
        let cols = i64::from(room.width);
        let rows = i64::from(room.height);
        let (across, down, grain) = match scale {
            Scale::Near(height) => (cols / (2 * height), rows / height, 1),
            Scale::Far(squares) => (cols * squares, 2 * rows * squares, squares),
        };
        // Far out, the corner keeps to a grid, so that panning does not change what a character stands for.
        let axis = |first: i64, shown: i64, side: i64| {
            let first = (first / grain).clamp(0, divide_up((side - shown).max(0), grain)) * grain;
            (first, shown.min(side - first))
        };
        let (col, width) = axis(corner.col, across, size.width);
        let (row, height) = axis(corner.row, down, size.height);
        let (used_cols, used_rows) = match scale {
            Scale::Near(side) => (width * 2 * side, height * side),
            Scale::Far(squares) => (divide_up(width, squares), divide_up(height, 2 * squares)),
        };
        let left = ((cols - used_cols - i64::from(gutter)) / 2).max(0);
        let cells = Rect::new(
            room.x + left as u16,
            room.y + ((rows - used_rows + 1) / 2) as u16,
            used_cols as u16,
            used_rows as u16,
        );
        Self {
            size,
            scale,
            corner: Square::new(row, col),
            span: Size::new(width, height),
            cells,
            gutter,
        }
    }

    pub fn shows_all(&self) -> bool {
        self.span == self.size
    }

    /// How many squares one step of the cursor, or half a character, covers.
    pub fn grain(&self) -> i64 {
        if let Scale::Far(squares) = self.scale {
            squares
        } else {
            1
        }
    }

    /// The rows of characters in a square; 0 when far out.
    pub fn square_height(&self) -> u16 {
        if let Scale::Near(height) = self.scale {
            height as u16
        } else {
            0
        }
    }

    /// How many squares outside the view `square` lies; 0 if it is shown.
    pub fn distance_to(&self, square: Square) -> i64 {
        let beyond =
            |at: i64, first: i64, count: i64| (first - at).max(at - (first + count - 1)).max(0);
        beyond(square.row, self.corner.row, self.span.height).max(beyond(
            square.col,
            self.corner.col,
            self.span.width,
        ))
    }

    /// The cells of a square that is shown.
    pub fn rect(&self, square: Square) -> Option<Rect> {
        let row = square.row - self.corner.row;
        let col = square.col - self.corner.col;
        let (x, y, width, height) = match self.scale {
            Scale::Near(side) => (
                col.saturating_mul(2 * side),
                row.saturating_mul(side),
                2 * side,
                side,
            ),
            Scale::Far(squares) => (col / squares, row / (2 * squares), 1, 1),
        };
        self.span.contains(Square::new(row, col)).then(|| {
            Rect::new(
                self.cells.x + x as u16,
                self.cells.y + y as u16,
                width as u16,
                height as u16,
            )
        })
    }

    /// The centre of a square, shown or not, in columns and rows from the top-left of `cells`.
    pub fn centre(&self, square: Square) -> (f64, f64) {
        let x = (square.col - self.corner.col) as f64 + 0.5;
        let y = (square.row - self.corner.row) as f64 + 0.5;
        let width = match self.scale {
            Scale::Near(side) => 2.0 * side as f64,
            Scale::Far(squares) => 1.0 / squares as f64,
        };
        (x * width, y * width / 2.0)
    }

    /// The shown square nearest to a cell of the screen.
    pub fn nearest(&self, position: Position) -> Square {
        let x = i64::from(position.x.saturating_sub(self.cells.x));
        let y = i64::from(position.y.saturating_sub(self.cells.y));
        let (row, col) = match self.scale {
            Scale::Near(side) => (y / side, x / (2 * side)),
            Scale::Far(squares) => (y * 2 * squares + squares / 2, x * squares + squares / 2),
        };
        Square::new(
            self.corner.row + row.min(self.span.height - 1).max(0),
            self.corner.col + col.min(self.span.width - 1).max(0),
        )
    }

    /// Every square shown or, far out, the middle one of each half character.
    pub fn samples(&self) -> impl Iterator<Item = Square> + use<> {
        let Self { corner, span, .. } = *self;
        let grain = self.grain();
        let axis = move |first: i64, count: i64| {
            (0..count)
                .step_by(grain as usize)
                .map(move |at| first + (at + grain / 2).min(count - 1))
        };
        axis(corner.row, span.height)
            .flat_map(move |row| axis(corner.col, span.width).map(move |col| Square::new(row, col)))
    }
}

impl Camera {
    pub fn viewport(&self, size: Size, area: Rect) -> Viewport {
        let (room, gutter) = without_labels(size, area);
        let scale = match (self.zoom, fitting(size, room)) {
            (Zoom::Fixed(Scale::Near(side)), _) => {
                Scale::Near(side.min(i64::from(room.height.min(room.width / 2))).max(1))
            }
            (Zoom::Fixed(scale), _) => scale,
            (Zoom::Auto, Scale::Far(_)) => Scale::Near(1),
            (_, scale) => scale,
        };
        Viewport::new(size, scale, self.corner, room, gutter)
    }

    pub fn fit(&mut self) {
        self.zoom = Zoom::Fit;
    }

    /// One step in or out, keeping `anchor` where it is on screen. Zooming out ends where the board fits.
    pub fn zoom(&mut self, towards: Towards, anchor: Square, size: Size, area: Rect) {
        let before = self.viewport(size, area);
        let farthest = if let Scale::Far(squares) = fitting(size, without_labels(size, area).0) {
            squares
        } else {
            0
        };
        self.zoom = Zoom::Fixed(match (before.scale, towards == Towards::Nearer) {
            (Scale::Near(side), true) => Scale::Near((side + 1).min(LARGEST)),
            (Scale::Near(1), false) if farthest > 0 => Scale::Far(1),
            (Scale::Near(side), false) => Scale::Near((side - 1).max(1)),
            (Scale::Far(1), true) => Scale::Near(1),
            (Scale::Far(squares), true) => Scale::Far(squares / 2),
            (Scale::Far(squares), false) => Scale::Far((squares * 2).min(farthest.max(1))),
        });
        let after = self.viewport(size, area).span;
        let axis = |at: i64, first: i64, old: i64, new: i64| {
            at - (at - first).clamp(0, old) * new / old.max(1)
        };
        self.corner.row = axis(
            anchor.row,
            before.corner.row,
            before.span.height,
            after.height,
        );
        self.corner.col = axis(
            anchor.col,
            before.corner.col,
            before.span.width,
            after.width,
        );
    }

    pub fn pan(&mut self, view: &Viewport, rows: i64, cols: i64) {
        self.corner = Square::new(view.corner.row + rows, view.corner.col + cols);
    }

    /// Scrolls just enough to show `square` and a little beyond it. A distant square is put in the middle.
    pub fn reveal(&mut self, view: &Viewport, square: Square) {
        let is_distant = view.distance_to(square) > 4 * view.grain();
        let axis = |at: i64, first: i64, count: i64| {
            let margin = if is_distant {
                (count - 1) / 2
            } else {
                (count / 4).min(2 * view.grain())
            };
            first
                .max(at + margin + view.grain() - count)
                .min(at - margin)
        };
        self.corner = Square::new(
            axis(square.row, view.corner.row, view.span.height),
            axis(square.col, view.corner.col, view.span.width),
        );
    }
}
