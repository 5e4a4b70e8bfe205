//! How large the squares are drawn.

use knightpath::Size;
use ratatui::layout::Rect;

/// In rows: the largest square in text.
const TALLEST: i64 = 4;
/// In pixels: the largest square, the least at which a whole board is worth showing, and the size beyond that.
const LARGEST: f64 = 160.0;
const LEAST_WHOLE: f64 = 2.0;
const SCROLLING: f64 = 20.0;
/// From this many pixels a square is a whole number of them, which keeps its edges even.
const EVEN: f64 = 10.0;
const PIXEL_ZOOM: f64 = 1.5;

/// The pixels in one cell of the terminal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellSize {
    pub width: u16,
    pub height: u16,
}

impl CellSize {
    pub fn is_plausible(self) -> bool {
        (2..=100).contains(&self.width) && (4..=200).contains(&self.height)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Medium {
    #[default]
    Text,
    Pixels(CellSize),
}

/// What a board is to be drawn in.
#[derive(Clone, Copy, Debug, Default)]
pub struct Room {
    pub area: Rect,
    pub medium: Medium,
    pub square_width: SquareWidth,
}

/// The columns that a square in text has for what is written on it.
#[derive(Clone, Copy, Debug, Default)]
pub struct SquareWidth {
    /// It gives way if the board fits only without it.
    pub wanted: i64,
    /// The board scrolls rather than go below it.
    pub least: i64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    /// A square is so many columns wide, and so many rows high.
    Near { cols: i64, rows: i64 },
    /// Half a character stands for this many squares each way.
    Far(i64),
    /// A square's side is this many pixels.
    Pixels(f64, CellSize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Towards {
    Nearer,
    Farther,
}

impl Scale {
    /// The columns and rows that one square takes.
    pub fn extent(self) -> (f64, f64) {
        match self {
            Self::Near { cols, rows } => (cols as f64, rows as f64),
            Self::Far(squares) => (1.0 / squares as f64, 0.5 / squares as f64),
            Self::Pixels(side, cell) => {
                (side / f64::from(cell.width), side / f64::from(cell.height))
            }
        }
    }
}

impl Room {
    /// The width left of the squares for ranks; 0 if there is no room for coordinates.
    pub fn gutter(self, size: Size) -> u16 {
        let gutter = size.height.to_string().len() as u16 + 1;
        if self.area.height < 5 || self.area.width < gutter + 8 {
            0
        } else {
            gutter
        }
    }

    /// The part of the area that is left for squares.
    pub fn squares(self, size: Size) -> Rect {
        match self.gutter(size) {
            0 => self.area,
            gutter => Rect::new(
                self.area.x + gutter,
                self.area.y,
                self.area.width - gutter,
                self.area.height - 1,
            ),
        }
    }

    /// The squares of one height, the best first. An odd width has a middle for the number.
    fn near(self, rows: i64) -> [Scale; 2] {
        [2 * rows + 1, 2 * rows].map(|cols| Scale::Near {
            cols: cols.max(self.square_width.wanted),
            rows,
        })
    }

    /// Whether `size` fits in the room.
    pub fn holds(self, size: Size, scale: Scale, squares: Rect) -> bool {
        let (cols, rows) = scale.extent();
        size.width as f64 * cols <= squares.width.into()
            && size.height as f64 * rows <= squares.height.into()
    }

    /// The largest squares of text at which `size` fits, down to a width of `least`.
    fn largest_near(self, size: Size, least: i64, squares: Rect) -> Option<Scale> {
        let narrow = (least.max(2)..self.square_width.wanted).rev();
        (1..=TALLEST)
            .rev()
            .flat_map(|rows| self.near(rows))
            .chain(narrow.map(|cols| Scale::Near { cols, rows: 1 }))
            .find(|&scale| self.holds(size, scale, squares))
    }

    /// The largest scale at which the whole board fits.
    pub fn fitting(self, size: Size) -> Scale {
        let squares = self.squares(size);
        if let Medium::Pixels(cell) = self.medium {
            let across =
                f64::from(squares.width.max(1)) * f64::from(cell.width) / size.width as f64;
            let down =
                f64::from(squares.height.max(1)) * f64::from(cell.height) / size.height as f64;
            return pixels(across.min(down), cell);
        }
        self.largest_near(size, 0, squares)
            .unwrap_or(far_fitting(size, squares))
    }

    /// As large as fits, but never too small to be of use.
    pub fn automatic(self, size: Size) -> Scale {
        /// Single dots are the better view where squares would show less of the board than a glimpse, and dots most of it.
        const GLIMPSE: f64 = 0.6;
        const MOST: f64 = 0.8;
        let squares = self.squares(size);
        if let Medium::Pixels(cell) = self.medium {
            return match self.fitting(size) {
                Scale::Pixels(side, _) if side < LEAST_WHOLE => Scale::Pixels(SCROLLING, cell),
                whole => whole,
            };
        }
        if let Some(whole) = self.largest_near(size, self.square_width.least, squares) {
            return whole;
        }
        let share = |scale: Scale| {
            let (cols, rows) = scale.extent();
            let across = (f64::from(squares.width) / cols / size.width as f64).min(1.0);
            across * (f64::from(squares.height) / rows / size.height as f64).min(1.0)
        };
        let [_, smallest] = self.near(1);
        let is_large = size.shorter() > 32;
        if is_large
            && self.square_width.least <= 3
            && share(smallest) < GLIMPSE
            && share(Scale::Far(1)) > MOST
        {
            Scale::Far(1)
        } else {
            smallest
        }
    }

    /// One step in or out. Zooming out ends where the board fits.
    pub fn zoomed(self, scale: Scale, towards: Towards, size: Size) -> Scale {
        let near = |rows| self.near(rows)[0];
        let smallest = Scale::Near { cols: 2, rows: 1 };
        if towards == Towards::Nearer {
            return match scale {
                Scale::Pixels(side, cell) => pixels(side * PIXEL_ZOOM, cell),
                Scale::Near { .. } if scale == smallest => near(1),
                Scale::Near { rows, .. } => near((rows + 1).min(TALLEST)),
                Scale::Far(1) => smallest,
                Scale::Far(squares) => Scale::Far(squares / 2),
            };
        }
        match (scale, self.fitting(size)) {
            (Scale::Pixels(side, cell), Scale::Pixels(whole, _)) => {
                pixels((side / PIXEL_ZOOM).max(whole.min(EVEN)), cell)
            }
            // A room has only one medium.
            (Scale::Pixels(..), _) => scale,
            (Scale::Near { rows, .. }, _) if rows > 1 => near(rows - 1),
            (Scale::Near { .. }, Scale::Far(_)) if scale == smallest => Scale::Far(1),
            (Scale::Near { .. }, _) => smallest,
            (Scale::Far(squares), Scale::Far(most)) => Scale::Far((2 * squares).min(most)),
            (Scale::Far(_), _) => Scale::Far(1),
        }
    }
}

fn pixels(side: f64, cell: CellSize) -> Scale {
    if side < EVEN {
        return Scale::Pixels(side, cell);
    }
    Scale::Pixels(side.min(LARGEST).floor(), cell)
}

pub fn far_fitting(size: Size, area: Rect) -> Scale {
    let across = (size.width as u64).div_ceil(area.width.max(1).into());
    let down = (size.height as u64).div_ceil(2 * u64::from(area.height.max(1)));
    Scale::Far(across.max(down) as i64)
}
