//! The board from Black's side, which is a half turn of all that is drawn.

use super::{Ground, Mark, Role, Surface, Window};
use crate::{
    Board, Size, Square,
    board::{Rectangle, is_dark},
};

/// The side that is at the bottom.
#[derive(Clone, Copy, Debug, Default, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum View {
    #[default]
    White,
    Black,
}

/// A half turn undoes itself, so these also lead from what is seen to what is on the board.
impl View {
    /// Where a square of a board of `size` is seen.
    #[inline]
    pub fn square(self, size: Size, square: Square) -> Square {
        match self {
            Self::White => square,
            Self::Black => size.opposite(square),
        }
    }

    pub fn window(self, size: Size, window: Window) -> Window {
        let last = Rectangle::at(window.corner, window.span).last;
        Window {
            corner: self
                .square(size, window.corner)
                .min(self.square(size, last)),
            ..window
        }
    }
}

/// The squares and the walls under all the marks. It takes squares as they are seen.
#[derive(Clone, Copy, Debug)]
pub struct Floor<'a> {
    pub board: &'a Board,
    pub ground: Ground,
    pub view: View,
}

impl Floor<'_> {
    #[inline]
    pub fn is_open(self, seen: Square) -> bool {
        self.board
            .is_open(self.view.square(self.board.size(), seen))
    }

    #[inline]
    pub fn is_wall(self, seen: Square) -> bool {
        self.board.size().contains(seen) && !self.is_open(seen)
    }

    #[inline]
    pub fn is_dark(self, seen: Square) -> bool {
        is_dark(self.board.size(), self.view.square(self.board.size(), seen))
    }
}

/// Passes marks on to a surface, where they are seen.
pub struct Viewer<'a> {
    pub surface: &'a mut dyn Surface,
    pub view: View,
    pub size: Size,
}

impl Surface for Viewer<'_> {
    fn window(&self) -> Window {
        self.view.window(self.size, self.surface.window())
    }

    fn mark(&mut self, mut mark: Mark, role: Role) {
        use Mark::*;
        let turn = |square: &mut Square| *square = self.view.square(self.size, *square);
        match &mut mark {
            Fill(at) | Label(at, _) | Disc(at, _) | Pin(at, _) | Piece(at, _) => turn(at),
            Move(a, b) | Thread(a, b) | Arrow(a, b) | Frame(a, b) => {
                turn(a);
                turn(b);
            }
        }
        if let Frame(a, b) = mark {
            mark = Frame(a.min(b), a.max(b));
        }
        self.surface.mark(mark, role);
    }
}
