//! The board in text. Nothing here costs more than the squares in view.

mod cells;
mod dots;
mod face;
mod lines;
mod squares;

use knightpath::draw::Scene;
use ratatui::buffer::Buffer;

use crate::tui::{
    camera::{Scale, Viewport},
    theme::Theme,
};
use cells::Cells;

/// A scene, and the part of it that is in sight.
#[derive(Debug)]
pub struct BoardView {
    pub scene: Scene,
    pub view: Viewport,
}

impl BoardView {
    /// Draws in text cells. At a scale of pixels, it leaves them blank.
    pub fn draw(&self, theme: &Theme, buffer: &mut Buffer) -> Digits {
        let mut cells = Cells::new(buffer, self.view.cells);
        match self.view.scale {
            Scale::Near { cols, rows } => {
                let mut surface = squares::Squares::new(self, cols, rows, theme);
                self.scene.draw(self.scene.time as usize, &mut surface);
                return surface.finish(&mut cells);
            }
            Scale::Far(_) => {
                let mut surface = dots::Dots::new(self, theme);
                self.scene.draw(self.scene.time as usize, &mut surface);
                surface.finish(&mut cells);
            }
            Scale::Pixels(..) => {}
        }
        Digits::All
    }
}

/// Whether every number had room for all its digits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Digits {
    All,
    Last,
}
