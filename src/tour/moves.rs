//! The knight's eight moves, numbered as in a move table.

use crate::{
    Size, Square,
    board::{Leap, bits::ones},
};

/// (rows, columns) by digit. Opposite moves are four apart.
pub(crate) const LEAPS: [Leap; 8] = [
    (-1, 2),
    (-2, 1),
    (-2, -1),
    (-1, -2),
    (1, -2),
    (2, -1),
    (2, 1),
    (1, 2),
];

/// The bits of the four moves that lead down the board.
pub(crate) const DOWNWARD: u8 = 0xf0;

/// Whether at least two bits for moves are set.
pub(crate) fn has_two(moves: u8) -> bool {
    moves & moves.wrapping_sub(1) != 0
}

/// One of the knight's eight moves.
///
/// ```
/// use knightpath::{Move, Square};
///
/// let step = Move::between(Square::new(0, 0), Square::new(1, 2)).expect("a knight's move apart");
/// assert_eq!(step.digit(), 7);
/// assert_eq!(step.destination(Square::new(4, 4)), Square::new(5, 6));
/// assert_eq!(Move::between(Square::new(0, 0), Square::new(1, 1)), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move(u8);

impl Move {
    /// All eight, in the order of their digits.
    pub const ALL: [Self; 8] = [
        Self(0),
        Self(1),
        Self(2),
        Self(3),
        Self(4),
        Self(5),
        Self(6),
        Self(7),
    ];

    /// The move from one square to the other, if they are a knight's move apart.
    pub fn between(from: Square, to: Square) -> Option<Self> {
        let leap = (to.row.checked_sub(from.row)?, to.col.checked_sub(from.col)?);
        LEAPS
            .iter()
            .position(|&known| known == leap)
            .map(|digit| Self::ALL[digit])
    }

    /// The digit that stands for this move in a move table.
    pub fn digit(self) -> u8 {
        self.0
    }

    /// Where this move leads from `from`, on or off any board. At the ends of `i64`, it wraps round.
    pub fn destination(self, from: Square) -> Square {
        let (rows, cols) = LEAPS[usize::from(self.0 % 8)];
        Square::new(from.row.wrapping_add(rows), from.col.wrapping_add(cols))
    }

    /// The move that undoes this one.
    pub fn reversed(self) -> Self {
        Self(self.0 ^ 4)
    }

    pub(crate) fn bit(self) -> u8 {
        1 << self.0
    }

    /// The moves whose bits are set.
    pub(crate) fn among(bits: u8) -> impl Iterator<Item = Self> {
        ones(bits).map(|digit| Self(digit as u8))
    }
}

/// How far each move shifts a square's index on a board of this size.
pub(crate) fn index_shifts(size: Size) -> [isize; 8] {
    LEAPS.map(|(rows, cols)| (rows * size.width + cols) as isize)
}
