//! Squares, the grid and the pieces.

pub(crate) mod bits;
mod display;
mod leaper;
mod pairs;
mod per_square;
mod rectangle;
mod square;

use bits::Bits;
pub use leaper::{Leaper, NAMED_LEAPERS};
pub use pairs::{PairOrder, Pairs};
pub(crate) use per_square::PerSquare;
pub use rectangle::Rectangle;
pub use square::{
    BoardError, CHESSBOARD, Leap, MAX_SIDE, MAX_SQUARES, Size, Square, file_name, is_dark,
    size_digits,
};
pub(crate) use square::{coordinate, file_and_rank};

#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum End {
    Start,
    Destination,
}

/// A grid of open and blocked squares, with at most one start and one destination, both always open.
///
/// It parses from any form in `docs/formats.md` and prints as rows of `S`, `D`, `X` and `.`. A square that is both
/// ends prints as `S`.
///
/// ```
/// use knightpath::{Board, Square};
///
/// let mut board: Board = "S..\n..D".parse()?;
/// board.set_blocked(Square::new(0, 2), true);
/// assert_eq!(board.to_string(), "S.X\n..D\n");
/// # Ok::<(), knightpath::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    blocked: Bits,
    start: Option<Square>,
    destination: Option<Square>,
}

impl Board {
    /// An open board with no start or destination. It may have up to 67,108,864 squares.
    pub fn new(size: Size) -> Result<Self, BoardError> {
        Ok(Self::from_bits(size, Bits::zeros(size.storable()?.area())))
    }

    pub(crate) fn from_bits(size: Size, blocked: Bits) -> Self {
        Self {
            size,
            blocked,
            start: None,
            destination: None,
        }
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// How many squares it has, open or blocked.
    pub fn area(&self) -> usize {
        self.size.area()
    }

    /// The algebraic name of `square`, or `ROW,COL` if it is off the board.
    pub fn name(&self, square: Square) -> String {
        self.size.name(square)
    }

    pub(crate) fn index(&self, square: Square) -> usize {
        self.size.index(square)
    }

    /// The start, if it has been placed.
    pub fn start(&self) -> Option<Square> {
        self.start
    }

    /// The destination, if it has been placed.
    pub fn destination(&self) -> Option<Square> {
        self.destination
    }

    /// Whether `square` is on the board and not blocked.
    #[inline]
    pub fn is_open(&self, square: Square) -> bool {
        self.size.contains(square) && !self.blocked.get(self.size.index(square))
    }

    /// How many squares are open.
    pub fn open_count(&self) -> usize {
        self.size.area() - self.blocked.count()
    }

    #[doc(hidden)]
    pub fn is_blank(&self) -> bool {
        !self.has_blocks() && self.start.or(self.destination).is_none()
    }

    pub(crate) fn has_blocks(&self) -> bool {
        self.blocked.ones().next().is_some()
    }

    /// Blocks or opens `square`. Blocking the start or destination removes it. Off the board, nothing changes.
    pub fn set_blocked(&mut self, square: Square, blocked: bool) {
        if self.size.contains(square) {
            self.blocked.set(self.size.index(square), blocked);
            self.start.take_if(|start| blocked && *start == square);
            self.destination
                .take_if(|destination| blocked && *destination == square);
        }
    }

    /// Places the start and opens its square. `None`, or a square off the board, removes it.
    pub fn set_start(&mut self, square: Option<Square>) {
        self.start = self.opened(square);
    }

    /// Places the destination and opens its square. `None`, or a square off the board, removes it.
    pub fn set_destination(&mut self, square: Option<Square>) {
        self.destination = self.opened(square);
    }

    /// Places or removes both ends.
    pub fn set_ends(&mut self, start: Option<Square>, destination: Option<Square>) {
        self.set_start(start);
        self.set_destination(destination);
    }

    /// The start and the destination, if it has both.
    pub fn ends(&self) -> Option<(Square, Square)> {
        self.start.zip(self.destination)
    }

    /// The start wins on a square that is both.
    #[doc(hidden)]
    pub fn end_at(&self, square: Square) -> Option<End> {
        if self.start == Some(square) {
            Some(End::Start)
        } else {
            (self.destination == Some(square)).then_some(End::Destination)
        }
    }

    /// Those of the two ends that are there.
    #[doc(hidden)]
    pub fn end_squares(&self) -> impl Iterator<Item = Square> {
        self.start.into_iter().chain(self.destination)
    }

    /// A copy with more blocks.
    pub(crate) fn blocking(&self, squares: impl IntoIterator<Item = Square>) -> Self {
        let mut board = self.clone();
        for square in squares {
            board.set_blocked(square, true);
        }
        board
    }

    /// A board of this size with no other squares open.
    #[cfg(feature = "cli")]
    pub(crate) fn solid_but(&self, open: &[Square]) -> Self {
        let mut board = self.blocking(self.size.squares());
        for &square in open {
            board.set_blocked(square, false);
        }
        board
    }

    /// The same board cut or extended at the right and the top, so that squares keep their algebraic names.
    pub fn resized(&self, size: Size) -> Result<Self, BoardError> {
        let mut resized = Self::new(size)?;
        let moved = |square: Square| square.offset((size.height - self.size.height, 0));
        for square in self.blocked_squares() {
            resized.set_blocked(moved(square), true);
        }
        resized.set_ends(self.start.map(moved), self.destination.map(moved));
        Ok(resized)
    }

    /// The blocks of a rectangle that lies on the board.
    pub(crate) fn part(&self, rectangle: Rectangle) -> Self {
        let size = rectangle.size();
        let (mut blocked, width) = (Bits::default(), size.width as usize);
        for row in 0..size.height {
            let first = self.size.index(rectangle.first.offset((row, 0)));
            for col in (0..width).step_by(64) {
                let count = (width - col).min(64);
                blocked.push(
                    self.blocked.window(first + col) & u64::MAX >> (64 - count),
                    count,
                );
            }
        }
        Self::from_bits(size, blocked)
    }

    /// The least rectangle that holds every open square.
    pub(crate) fn open_bounds(&self) -> Rectangle {
        let Size { width, height } = self.size;
        let is_used_row = |&row: &i64| (0..width).any(|col| self.is_open(Square::new(row, col)));
        let is_used_col = |&col: &i64| (0..height).any(|row| self.is_open(Square::new(row, col)));
        let corner =
            |row: Option<i64>, col: Option<i64>| Square::new(row.unwrap_or(0), col.unwrap_or(0));
        Rectangle {
            first: corner((0..height).find(is_used_row), (0..width).find(is_used_col)),
            last: corner(
                (0..height).rfind(is_used_row),
                (0..width).rfind(is_used_col),
            ),
        }
    }

    fn opened(&mut self, square: Option<Square>) -> Option<Square> {
        let square = square.filter(|&square| self.size.contains(square))?;
        self.set_blocked(square, false);
        Some(square)
    }

    pub(crate) fn blocked_bits(&self) -> &Bits {
        &self.blocked
    }

    /// The blocked squares, in reading order.
    pub fn blocked_squares(&self) -> impl Iterator<Item = Square> {
        self.blocked.ones().map(|index| self.size.square(index))
    }

    /// The open squares, in reading order.
    pub fn open_squares(&self) -> impl Iterator<Item = Square> {
        self.size.squares().filter(|&square| self.is_open(square))
    }

    /// The open squares that are one move from `square`, in reading order.
    pub fn neighbours(&self, square: Square, leaper: Leaper) -> impl Iterator<Item = Square> {
        leaper.destinations(square).filter(|&to| self.is_open(to))
    }

    /// Refuses a square that no piece can stand on.
    pub(crate) fn check_open(&self, square: Square) -> Result<(), BoardError> {
        if !self.size.contains(square) {
            Err(BoardError::OffBoard(self.name(square), self.size))
        } else if self.is_open(square) {
            Ok(())
        } else {
            Err(BoardError::Blocked(self.name(square)))
        }
    }

    /// Like [`Self::neighbours`], for a loop that has worked out the leaps once.
    pub(crate) fn reached_by<'a>(
        &'a self,
        from: Square,
        leaps: &'a [Leap],
    ) -> impl Iterator<Item = Square> + 'a {
        leaps
            .iter()
            .map(move |&leap| from.offset(leap))
            .filter(|&to| self.is_open(to))
    }
}

/// How many squares are blocked on `board` and open on `other`, which has the same size.
pub fn blocked_beyond(board: &Board, other: &Board) -> usize {
    board.blocked.count_beyond(&other.blocked)
}
