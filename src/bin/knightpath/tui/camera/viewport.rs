//! Which squares are on screen, and where. Drawing and the mouse use the same viewport.

use knightpath::{
    Size, Square,
    draw::{self, Lines, Window},
};
use ratatui::layout::{Position, Rect};

use super::scale::{Scale, far_fitting};

/// Keeps a product that should be whole from falling just short of it.
const SLACK: f64 = 1e-6;

#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub size: Size,
    pub scale: Scale,
    /// The top-left square shown, and how many are shown.
    pub corner: Square,
    pub span: Size,
    /// The cells that the squares cover.
    pub cells: Rect,
    /// The width left of them for ranks.
    pub gutter: u16,
}

impl Viewport {
    /// The whole board in `area`, with no coordinates.
    pub fn overview(size: Size, area: Rect) -> Self {
        Self::new(size, far_fitting(size, area), Square::default(), area)
    }

    pub fn new(size: Size, scale: Scale, corner: Square, room: Rect) -> Self {
        let mut view = Self {
            size,
            scale,
            corner,
            span: size,
            cells: room,
            gutter: 0,
        };
        let grain = view.grain();
        let axis = |first: i64, side: i64, cells: u16, extent: f64| {
            let shown = (f64::from(cells) / extent + SLACK) as i64;
            // Far out, the corner keeps to a grid, so that panning does not change what a dot stands for.
            let last_first = ((side - shown).max(0) + grain - 1) / grain;
            let first = (first / grain).clamp(0, last_first) * grain;
            let count = shown.min(side - first).max(0);
            (
                first..first + count,
                (count as f64 * extent - SLACK).ceil() as u16,
            )
        };
        let (square_cols, square_rows) = scale.extent();
        let (cols, width) = axis(corner.col, size.width, room.width, square_cols);
        let (rows, height) = axis(corner.row, size.height, room.height, square_rows);
        view.corner = Square::new(rows.start, cols.start);
        view.span = Size::new(cols.end - cols.start, rows.end - rows.start);
        view.cells = Rect::new(
            room.x + (room.width - width) / 2,
            room.y + (room.height - height).div_ceil(2),
            width,
            height,
        );
        view
    }

    pub fn shows_all(&self) -> bool {
        self.span == self.size
    }

    pub fn window(&self) -> Window {
        let Self { corner, span, .. } = *self;
        match self.scale {
            Scale::Near { cols, .. } => Window {
                corner,
                span,
                grain: 1,
                digits: cols as usize,
                lines: Lines::Few,
            },
            Scale::Far(grain) => Window {
                corner,
                span,
                grain,
                digits: 0,
                lines: Lines::Few,
            },
            Scale::Pixels(side, _) => draw::window(corner, span, side),
        }
    }

    /// How many squares one step of the cursor, or one dot, covers.
    pub fn grain(&self) -> i64 {
        self.window().grain
    }

    /// Whether every square has a cell of its own, so that a click can tell them apart.
    pub fn is_clickable(&self) -> bool {
        self.scale.extent().1 >= 1.0 - SLACK
    }

    /// The cell in the middle of a square, shown or not, counted from the top-left of `cells`.
    pub fn middle(&self, square: Square) -> (i64, i64) {
        let Square { row, col } = square - self.corner;
        if let Scale::Near { cols, rows } = self.scale {
            return (col * cols + cols / 2, row * rows + (rows - 1) / 2);
        }
        let (cols, rows) = self.scale.extent();
        (
            ((col as f64 + 0.5) * cols).floor() as i64,
            ((row as f64 + 0.5) * rows).floor() as i64,
        )
    }

    /// The cell of the screen in the middle of a square that is shown.
    pub fn position(&self, square: Square) -> Option<Position> {
        self.window().contains(square).then(|| {
            let (x, y) = self.middle(square);
            Position::new(self.cells.x + x as u16, self.cells.y + y as u16)
        })
    }

    /// The shown square nearest to a cell of the screen.
    pub fn nearest(&self, position: Position) -> Square {
        let (cols, rows) = self.scale.extent();
        let axis = |at: u16, first: u16, extent: f64, count: i64| {
            (((f64::from(at.saturating_sub(first)) + 0.5) / extent) as i64)
                .min(count - 1)
                .max(0)
        };
        self.corner
            + Square::new(
                axis(position.y, self.cells.y, rows, self.span.height),
                axis(position.x, self.cells.x, cols, self.span.width),
            )
    }
}
