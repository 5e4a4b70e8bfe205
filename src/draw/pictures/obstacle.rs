//! A board without a tour, and the squares to blame.

use std::sync::Arc;

use super::numbered::draw_signs;
use crate::{
    Board, Square,
    draw::{Ground, Picture, Surface},
};

#[derive(Debug)]
pub struct ObstaclePicture {
    pub board: Arc<Board>,
    /// In reading order.
    pub blamed: Arc<[Square]>,
    pub caption: String,
}

impl Picture for ObstaclePicture {
    fn board(&self) -> &Board {
        &self.board
    }

    fn caption(&self, _step: usize) -> String {
        self.caption.clone()
    }

    fn draw(&self, _: usize, surface: &mut dyn Surface) {
        draw_signs(&self.blamed, '!', surface);
    }

    fn ground(&self) -> Ground {
        Ground::Quiet
    }
}
