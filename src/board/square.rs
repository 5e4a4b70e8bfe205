//! Squares, board sizes, and their names.

use std::str::FromStr;

use derive_more::{Add, Display, Sub};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::words::{excerpt, grouped};

/// The most squares that a stored board may have.
pub const MAX_SQUARES: usize = 1 << 26;

pub const CHESSBOARD: Size = Size::new(8, 8);

/// The longest side of a board without blocks, and the farthest coordinate on the infinite one.
pub const MAX_SIDE: i64 = 1_000_000_000_000_000_000;

/// So many rows down, and so many columns to the right.
pub type Leap = (i64, i64);

/// A square, counted from 0 at the top-left. Squares sort in reading order. One prints as `ROW,COL`, and is
/// serialised as `[row, col]`. Arithmetic on squares overflows as that on `i64` does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Add, Sub, Display)]
#[display("{row},{col}")]
pub struct Square {
    /// Rows from the top.
    pub row: i64,
    /// Columns from the left.
    pub col: i64,
}

/// The width and height of a board. It parses from and prints as `WIDTHxHEIGHT`.
///
/// ```
/// use knightpath::{Size, Square};
///
/// let size: Size = "12x8".parse()?;
/// assert_eq!(size.parse_square("b1")?, Square::new(7, 1));
/// assert_eq!(size.name(Square::new(0, 11)), "l8");
/// # Ok::<(), knightpath::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
#[display("{width}x{height}")]
pub struct Size {
    /// The number of columns.
    pub width: i64,
    /// The number of rows.
    pub height: i64,
}

/// Why a size, square or piece was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The text is not a size.
    #[error("\"{0}\" is not a size; write WIDTHxHEIGHT with both at least 1, such as 12x8")]
    NotASize(String),
    /// The board has too many squares to store.
    #[error("{0} is past the limit of {limit} squares (8192x8192)", limit = grouped(MAX_SQUARES))]
    TooManySquares(String),
    /// A side or coordinate is too large even for a board without blocks.
    #[error("{0} is past the limit of 10^18 squares a side ({limit} squares in all where the board is stored)", limit = grouped(MAX_SQUARES))]
    TooLong(String),
    /// The text is not a square.
    #[error("\"{0}\" is not a square; write it like b3, or as ROW,COL from 0 at the top-left")]
    NotASquare(String),
    /// The text is not a square of the infinite board.
    #[error(
        "\"{0}\" is not a square of the infinite board; write ROW,COL, each within the limit of 10^18 from 0"
    )]
    NotACoordinate(String),
    /// The square lies outside the board.
    #[error("{0} is off the {1} board, which runs from a1 to {last} (a size is WIDTHxHEIGHT)", last = .1.last_name())]
    OffBoard(String, Size),
    /// The square had to be open.
    #[error("{0} is blocked; choose an open square")]
    Blocked(String),
    /// The text is not a piece.
    #[error("\"{0}\" is not a piece; choose knight, camel, zebra, giraffe, or a leap such as 2,5")]
    NotAPiece(String),
}

impl Square {
    /// The square in `row` and `col`.
    pub const fn new(row: i64, col: i64) -> Self {
        Self { row, col }
    }

    pub(crate) fn offset(self, (rows, cols): Leap) -> Self {
        Self::new(self.row + rows, self.col + cols)
    }

    /// How many rows and columns lie between the two.
    #[doc(hidden)]
    pub fn gaps(self, other: Self) -> (i64, i64) {
        ((self.row - other.row).abs(), (self.col - other.col).abs())
    }

    /// The two gaps together.
    #[doc(hidden)]
    pub fn taxicab(self, other: Self) -> usize {
        let (rows, cols) = self.gaps(other);
        (rows + cols) as usize
    }

    /// Reads `ROW,COL`, each within [`MAX_SIDE`] of 0.
    pub(crate) fn from_pair(text: &str) -> Option<Self> {
        let (row, col) = text
            .trim()
            .trim_matches(['(', ')', '[', ']'])
            .split_once(',')?;
        Some(Self::new(coordinate(row)?, coordinate(col)?))
    }
}

pub(crate) fn coordinate(text: &str) -> Option<i64> {
    text.trim()
        .parse()
        .ok()
        .filter(|value| (-MAX_SIDE..=MAX_SIDE).contains(value))
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row, self.col].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let [row, col] = Deserialize::deserialize(deserializer)?;
        Ok(Self { row, col })
    }
}

impl Size {
    /// A board `width` columns wide and `height` rows high.
    pub const fn new(width: i64, height: i64) -> Self {
        Self { width, height }
    }

    /// The number of squares. It stops growing at `i64::MAX`, or at `usize::MAX` if that is less.
    pub fn area(self) -> usize {
        usize::try_from(self.width.max(0).saturating_mul(self.height.max(0))).unwrap_or(usize::MAX)
    }

    /// The shorter side.
    pub fn shorter(self) -> i64 {
        self.width.min(self.height)
    }

    /// The longer side.
    pub fn longer(self) -> i64 {
        self.width.max(self.height)
    }

    /// Where a half turn of the board takes `square`.
    pub fn opposite(self, square: Square) -> Square {
        Square::new(self.height - 1 - square.row, self.width - 1 - square.col)
    }

    /// Whether `square` is on the board.
    pub fn contains(self, square: Square) -> bool {
        (0..self.height).contains(&square.row) && (0..self.width).contains(&square.col)
    }

    /// Every square, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let rows = if self.width > 0 { self.height } else { 0 };
        (0..rows).flat_map(move |row| (0..self.width).map(move |col| Square::new(row, col)))
    }

    /// The algebraic name of `square`, or `ROW,COL` if it is off the board.
    pub fn name(self, square: Square) -> String {
        if !self.contains(square) {
            return square.to_string();
        }
        file_name(square.col) + itoa::Buffer::new().format(self.height - square.row)
    }

    /// The name of the top right square, which is the longest.
    #[doc(hidden)]
    pub fn last_name(self) -> String {
        self.name(Square::new(0, self.width - 1))
    }

    /// Reads a square of this board, algebraic or `ROW,COL`.
    pub fn parse_square(self, text: &str) -> Result<Square, BoardError> {
        let algebraic =
            || file_and_rank(text.trim()).map(|(col, rank)| Square::new(self.height - rank, col));
        match Square::from_pair(text).or_else(algebraic) {
            Some(square) if self.contains(square) => Ok(square),
            Some(_) => Err(BoardError::OffBoard(excerpt(text), self)),
            None => Err(BoardError::NotASquare(excerpt(text))),
        }
    }

    /// Refuses a size that cannot be stored square by square.
    pub(crate) fn storable(self) -> Result<Self, BoardError> {
        match self.area() {
            0 => Err(BoardError::NotASize(self.to_string())),
            1..=MAX_SQUARES => Ok(self),
            _ => Err(BoardError::TooManySquares(self.to_string())),
        }
    }

    pub(crate) fn index(self, square: Square) -> usize {
        (square.row * self.width + square.col) as usize
    }

    pub(crate) fn square(self, index: usize) -> Square {
        // Stored boards fit 32 bits, where division is quicker.
        let (index, width) = (index as u32, self.width as u32);
        Square::new((index / width).into(), (index % width).into())
    }
}

/// Whether `square` is a dark one. As in chess, a1 is.
pub fn is_dark(size: Size, square: Square) -> bool {
    (size.height - 1 - square.row + square.col) & 1 == 0
}

/// The letters of a column: a to z, then aa, ab.
pub fn file_name(col: i64) -> String {
    let letter = char::from(b'a' + (col % 26) as u8);
    let mut name = if col < 26 {
        String::new()
    } else {
        file_name(col / 26 - 1)
    };
    name.push(letter);
    name
}

/// The column (from 0) and rank (from 1) of an algebraic name.
pub(crate) fn file_and_rank(text: &str) -> Option<(i64, i64)> {
    let (letters, digits) = text.split_at(text.find(|symbol: char| !symbol.is_ascii_alphabetic())?);
    if letters.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let file = letters.bytes().try_fold(0, |file: i64, letter| {
        file.checked_mul(26)?
            .checked_add(i64::from(letter.to_ascii_lowercase() - b'a') + 1)
    })?;
    let col = file - 1;
    if col > MAX_SIDE {
        return None;
    }
    Some((col, coordinate(digits)?))
}

/// The two runs of digits in `WIDTHxHEIGHT`, whatever their value.
pub fn size_digits(text: &str) -> Option<[&str; 2]> {
    let (width, height) = text.split_once(['x', 'X', '×'])?;
    let sides = [width.trim(), height.trim()];
    let is_number =
        |side: &&str| !side.is_empty() && side.bytes().all(|byte| byte.is_ascii_digit());
    sides.iter().all(is_number).then_some(sides)
}

impl FromStr for Size {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        match size_digits(text).map(|sides| sides.map(coordinate)) {
            Some([Some(width @ 1..), Some(height @ 1..)]) => Ok(Self::new(width, height)),
            Some([None, _] | [_, None]) => Err(BoardError::TooLong(excerpt(text))),
            _ => Err(BoardError::NotASize(excerpt(text))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_go_on_past_z() {
        assert_eq!(
            [0, 25, 26, 27, 701, 702].map(file_name),
            ["a", "z", "aa", "ab", "zz", "aaa"]
        );
    }

    #[test]
    fn names_read_back_on_the_largest_board() {
        let size = Size::new(MAX_SIDE, MAX_SIDE);
        for square in [
            Square::new(0, 0),
            Square::new(MAX_SIDE - 1, MAX_SIDE - 1),
            Square::new(77, 18_278),
        ] {
            assert_eq!(
                size.parse_square(&size.name(square).to_uppercase()),
                Ok(square)
            );
            assert_eq!(size.parse_square(&square.to_string()), Ok(square));
        }
    }

    #[test]
    fn nonsense_is_refused() {
        for text in [
            "",
            "a",
            "1",
            "a0",
            "a-1",
            "i1",
            "8,0",
            "-1,0",
            "é1",
            "zzzzzzzzzzzzzzzzzzzz1",
            "1,2,3",
        ] {
            assert!(Size::new(8, 8).parse_square(text).is_err(), "{text}");
        }
        for text in ["8", "0x5", "-3x3", "3x", "99999999999999999999x2"] {
            assert!(text.parse::<Size>().is_err(), "{text}");
        }
    }
}
