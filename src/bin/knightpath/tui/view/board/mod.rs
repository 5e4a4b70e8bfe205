//! The board in text. Nothing here costs more than the squares in view.

mod cells;
mod dots;
mod face;
mod lines;
mod squares;

use std::sync::Arc;

use knightpath::draw::{Mark, Picture, Role, Surface, View, show};
use ratatui::buffer::Buffer;

use crate::tui::camera::{Scale, Viewport};
use crate::tui::theme::Theme;
use cells::Cells;

/// A picture at one moment, with the editor's own marks over it.
pub struct BoardView {
    pub picture: Arc<dyn Picture>,
    pub time: f64,
    pub marks: Vec<(Mark, Role)>,
    pub view: Viewport,
    /// The side that is at the bottom. The picture is turned already, but squares keep their names.
    pub side: View,
}

impl BoardView {
    pub fn show(&self, surface: &mut dyn Surface) {
        show(&*self.picture, self.time, surface);
        for &(mark, role) in &self.marks {
            surface.mark(mark, role);
        }
    }

    /// Draws in text cells. At a scale of pixels, it leaves them blank.
    pub fn draw(&self, theme: &Theme, buffer: &mut Buffer) -> Digits {
        let mut cells = Cells::new(buffer, self.view.cells);
        match self.view.scale {
            Scale::Near { cols, rows } => {
                let mut surface = squares::Squares::new(self, cols, rows, theme);
                self.show(&mut surface);
                return surface.finish(&mut cells);
            }
            Scale::Far(_) => {
                let mut surface = dots::Dots::new(self, theme);
                self.show(&mut surface);
                surface.finish(&mut cells);
            }
            Scale::Pixels(..) => {}
        }
        Digits::All
    }
}

/// Whether every number had room for all its digits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Digits {
    All,
    Last,
}
