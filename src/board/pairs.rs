//! How two numbers name a square.

use serde::Deserialize;

use super::Square;

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PairOrder {
    #[default]
    RowColumn,
    ColumnRow,
}

/// The default is our own: the row and then the column, from 0 at the top-left.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pairs {
    pub order: PairOrder,
    /// The square that is written 0 0. It may lie off the board.
    pub origin: Square,
}

impl Pairs {
    pub(crate) fn square(self, [first, second]: [i64; 2]) -> Square {
        self.origin.offset(match self.order {
            PairOrder::RowColumn => (first, second),
            PairOrder::ColumnRow => (second, first),
        })
    }

    /// Moves squares that were read as our own pairs to where these put them.
    pub(crate) fn place(self, squares: &mut [Square]) {
        for square in squares {
            *square = self.square([square.row, square.col]);
        }
    }

    pub fn numbers(self, square: Square) -> [i64; 2] {
        let Square { row, col } = square - self.origin;
        match self.order {
            PairOrder::RowColumn => [row, col],
            PairOrder::ColumnRow => [col, row],
        }
    }
}
