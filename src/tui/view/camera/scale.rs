//! How large the squares are drawn.

use knightpath::Size;
use ratatui::layout::Rect;

/// In half rows: the largest square in text.
const TALLEST: i64 = 16;
/// In pixels: the largest square, the least at which a whole board is worth showing, and the size beyond that.
const LARGEST: f64 = 160.0;
const LEAST_WHOLE: f64 = 2.0;
const SCROLLING: f64 = 20.0;
/// From this many pixels a square is a whole number of them, which keeps its edges even.
const EVEN: f64 = 10.0;
const PIXEL_ZOOM: f64 = 1.5;

/// The pixels in one cell of the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellSize {
    pub width: u16,
    pub height: u16,
}

impl CellSize {
    pub fn is_plausible(self) -> bool {
        (2..=100).contains(&self.width) && (4..=200).contains(&self.height)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Medium {
    #[default]
    Text,
    /// Text without half blocks.
    Ascii,
    Pixels(CellSize),
}

/// What a board is to be drawn in.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Room {
    pub area: Rect,
    pub medium: Medium,
    /// How many digits each square would like to show.
    pub digits: i64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    /// A square is so many columns wide, and so many half rows high.
    Near { cols: i64, halves: i64 },
    /// Half a character stands for this many squares each way.
    Far(i64),
    /// A square's side is this many pixels.
    Pixels(f64, CellSize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Towards {
    Nearer,
    Farther,
}

impl Scale {
    /// The columns and rows that one square takes.
    pub fn extent(self) -> (f64, f64) {
        match self {
            Self::Near { cols, halves } => (cols as f64, halves as f64 / 2.0),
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

    fn heights(self) -> impl DoubleEndedIterator<Item = i64> {
        (2..=TALLEST).filter(move |halves| self.medium != Medium::Ascii || halves % 2 == 0)
    }

    /// The widths for squares of one height, the best first. An odd width has a middle for the number.
    fn widths(self, halves: i64) -> [i64; 2] {
        let spaced = if self.digits > 2 { self.digits + 1 } else { 0 };
        let odd = if halves > 2 { halves | 1 } else { halves };
        [odd.max(spaced), halves.max(self.digits)]
    }

    /// The largest squares of text at which `size` fits.
    pub fn largest_near(self, size: Size, squares: Rect) -> Option<Scale> {
        let mut heights = self
            .heights()
            .rev()
            .filter(|halves| size.height * halves <= 2 * i64::from(squares.height));
        heights.find_map(|halves| {
            let cols = self
                .widths(halves)
                .into_iter()
                .find(|cols| size.width * cols <= squares.width.into())?;
            Some(Scale::Near { cols, halves })
        })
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
        let narrow = Self { digits: 0, ..self };
        self.largest_near(size, squares)
            .or(narrow.largest_near(size, squares))
            .unwrap_or(far_fitting(size, squares))
    }

    /// As large as fits, but never too small to be of use.
    pub fn automatic(self, size: Size) -> Scale {
        /// Below this share of the board in sight, a view of single dots is the better one, if it shows most.
        const GLIMPSE: f64 = 0.6;
        const MOST: f64 = 0.8;
        let squares = self.squares(size);
        if let Medium::Pixels(cell) = self.medium {
            return match self.fitting(size) {
                Scale::Pixels(side, _) if side < LEAST_WHOLE => Scale::Pixels(SCROLLING, cell),
                whole => whole,
            };
        }
        if let Some(whole) = self.largest_near(size, squares) {
            return whole;
        }
        let share = |scale: Scale| {
            let (cols, rows) = scale.extent();
            let across = (f64::from(squares.width) / cols / size.width as f64).min(1.0);
            across * (f64::from(squares.height) / rows / size.height as f64).min(1.0)
        };
        let halves = if self.digits > 3 { 4 } else { 2 };
        let smallest = Scale::Near {
            cols: self.widths(halves)[0],
            halves,
        };
        let is_large = size.width.min(size.height) > 32;
        if is_large && self.digits <= 2 && share(smallest) < GLIMPSE && share(Scale::Far(1)) > MOST
        {
            Scale::Far(1)
        } else {
            smallest
        }
    }

    /// One step in or out. Zooming out ends where the board fits.
    pub fn zoomed(self, scale: Scale, towards: Towards, size: Size) -> Scale {
        let near = |halves| Scale::Near {
            cols: self.widths(halves)[0],
            halves,
        };
        let smallest = Scale::Near { cols: 2, halves: 2 };
        let whole = self.fitting(size);
        match (scale, towards) {
            (Scale::Pixels(side, cell), Towards::Nearer) => pixels(side * PIXEL_ZOOM, cell),
            (Scale::Pixels(side, cell), Towards::Farther) => {
                let least = if let Scale::Pixels(whole, _) = whole {
                    whole.min(EVEN)
                } else {
                    EVEN
                };
                pixels((side / PIXEL_ZOOM).max(least), cell)
            }
            (Scale::Near { halves, .. }, Towards::Nearer) => self
                .heights()
                .find(|&taller| taller > halves)
                .map_or(scale, near),
            (Scale::Near { halves, .. }, Towards::Farther) => {
                match self.heights().rfind(|&lower| lower < halves) {
                    Some(lower) => near(lower),
                    None if scale == smallest && matches!(whole, Scale::Far(_)) => Scale::Far(1),
                    None => smallest,
                }
            }
            (Scale::Far(1), Towards::Nearer) => smallest,
            (Scale::Far(squares), Towards::Nearer) => Scale::Far(squares / 2),
            (Scale::Far(squares), Towards::Farther) => {
                let most = if let Scale::Far(most) = whole {
                    most
                } else {
                    1
                };
                Scale::Far((2 * squares).min(most))
            }
        }
    }
}

fn pixels(side: f64, cell: CellSize) -> Scale {
    Scale::Pixels(
        if side >= EVEN {
            side.min(LARGEST).floor()
        } else {
            side
        },
        cell,
    )
}

pub fn far_fitting(size: Size, area: Rect) -> Scale {
    let across = (size.width as u64).div_ceil(area.width.max(1).into());
    let down = (size.height as u64).div_ceil(2 * u64::from(area.height.max(1)));
    Scale::Far(across.max(down) as i64)
}
