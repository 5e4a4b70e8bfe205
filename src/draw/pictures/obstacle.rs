//! A board without a tour, and the squares to blame.

use std::sync::Arc;

use crate::board::{Board, Square};
use crate::draw::knight::Hop;
use crate::draw::mark::{Ground, Mark, Picture, Role, Surface, Text};

pub struct ObstaclePicture {
    pub board: Arc<Board>,
    /// In reading order.
    pub blamed: Arc<[Square]>,
    pub caption: &'static str,
}

impl Picture for ObstaclePicture {
    fn board(&self) -> &Board {
        &self.board
    }

    fn caption(&self, _step: usize) -> String {
        self.caption.into()
    }

    fn steps(&self) -> usize {
        0
    }

    fn draw(&self, _: usize, surface: &mut dyn Surface) {
        for square in surface.window().among(&self.blamed) {
            surface.mark(Mark::Disc(square, Text::Sign('!')), Role::Warning);
        }
    }

    fn knight(&self, _: f64) -> Option<Hop> {
        None
    }

    fn ground(&self) -> Ground {
        Ground::Quiet
    }
}
