//! A rectangle of squares.

use super::{Size, Square};

/// Both corners belong to it.
#[derive(Clone, Copy, Debug)]
pub struct Rectangle {
    pub first: Square,
    pub last: Square,
}

impl Rectangle {
    pub fn between(a: Square, b: Square) -> Self {
        Self {
            first: Square::new(a.row.min(b.row), a.col.min(b.col)),
            last: Square::new(a.row.max(b.row), a.col.max(b.col)),
        }
    }

    pub fn at(first: Square, size: Size) -> Self {
        Self {
            first,
            last: first + size.opposite(Square::default()),
        }
    }

    pub fn of(size: Size) -> Self {
        Self::at(Square::default(), size)
    }

    pub fn size(self) -> Size {
        Size::new(
            self.last.col - self.first.col + 1,
            self.last.row - self.first.row + 1,
        )
    }

    pub fn contains(self, square: Square) -> bool {
        self.size().contains(self.within(square))
    }

    /// A square of the board, counted from the rectangle's corner.
    pub fn within(self, square: Square) -> Square {
        square - self.first
    }

    /// A square that is counted from the rectangle's corner, as a square of the board.
    pub fn on_board(self, square: Square) -> Square {
        square + self.first
    }

    pub fn squares(self) -> impl Iterator<Item = Square> {
        self.size()
            .squares()
            .map(move |square| self.on_board(square))
    }
}
