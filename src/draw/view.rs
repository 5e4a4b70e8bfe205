//! The board from Black's side, which is any picture given a half turn.

use std::sync::Arc;

use super::knight::Hop;
use super::mark::{Ground, Mark, Picture, Role, Surface};
use super::window::Window;
use crate::board::{Board, Size, Square};

/// The side that is at the bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum View {
    #[default]
    White,
    Black,
}

/// Each of these also turns back.
impl View {
    /// Where a square of a board of `size` is seen.
    pub fn square(self, size: Size, square: Square) -> Square {
        match self {
            Self::White => square,
            Self::Black => size.opposite(square),
        }
    }

    pub fn window(self, size: Size, window: Window) -> Window {
        let last = window
            .corner
            .offset((window.span.height - 1, window.span.width - 1));
        Window {
            corner: self
                .square(size, window.corner)
                .min(self.square(size, last)),
            ..window
        }
    }

    pub fn mark(self, size: Size, mark: Mark) -> Mark {
        let seen = |square| self.square(size, square);
        match mark {
            Mark::Fill(square) => Mark::Fill(seen(square)),
            Mark::Label(square, text) => Mark::Label(seen(square), text),
            Mark::Disc(square, text) => Mark::Disc(seen(square), text),
            Mark::Pin(square, text) => Mark::Pin(seen(square), text),
            Mark::Piece(square, piece) => Mark::Piece(seen(square), piece),
            Mark::Move(from, to) => Mark::Move(seen(from), seen(to)),
            Mark::Thread(from, to) => Mark::Thread(seen(from), seen(to)),
            Mark::Arrow(from, to) => Mark::Arrow(seen(from), seen(to)),
            Mark::Frame(a, b) => Mark::Frame(seen(a).min(seen(b)), seen(a).max(seen(b))),
        }
    }

    pub fn picture(self, picture: Arc<dyn Picture>) -> Arc<dyn Picture> {
        if self == Self::White {
            return picture;
        }
        let board = picture.board();
        Arc::new(TurnedPicture {
            walls: Board::from_bits(board.size(), board.blocked_bits().reversed()),
            inner: picture,
        })
    }
}

struct TurnedPicture {
    inner: Arc<dyn Picture>,
    walls: Board,
}

impl Picture for TurnedPicture {
    fn board(&self) -> &Board {
        &self.walls
    }

    fn caption(&self, step: usize) -> String {
        self.inner.caption(step)
    }

    fn steps(&self) -> usize {
        self.inner.steps()
    }

    fn draw(&self, step: usize, surface: &mut dyn Surface) {
        let size = self.walls.size();
        self.inner.draw(step, &mut TurnedSurface { surface, size });
    }

    fn knight(&self, time: f64) -> Option<Hop> {
        let seen = |square| self.walls.size().opposite(square);
        self.inner.knight(time).map(|hop| Hop {
            from: seen(hop.from),
            to: seen(hop.to),
            ..hop
        })
    }

    fn ground(&self) -> Ground {
        self.inner.ground()
    }

    fn is_dark(&self, square: Square) -> bool {
        self.inner.is_dark(self.walls.size().opposite(square))
    }
}

struct TurnedSurface<'a> {
    surface: &'a mut dyn Surface,
    size: Size,
}

impl Surface for TurnedSurface<'_> {
    fn window(&self) -> Window {
        View::Black.window(self.size, self.surface.window())
    }

    /// The turned picture has begun already.
    fn begin(&mut self, _: &dyn Picture, _: Option<Hop>) {}

    fn mark(&mut self, mark: Mark, role: Role) {
        self.surface.mark(View::Black.mark(self.size, mark), role);
    }
}
