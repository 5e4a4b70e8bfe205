//! The board in text. Nothing here costs more than the squares in view.

mod cells;
mod dots;
mod face;
mod lines;
mod squares;

use knightpath::draw::{Mark, Picture, Role, Surface, View, show};
use ratatui::buffer::Buffer;

use super::view::camera::{Scale, Viewport};
use super::view::theme::Theme;
use cells::Cells;
pub use face::HATCH;

/// A picture at one moment, with the editor's own marks over it.
pub struct Shot<'a> {
    pub picture: &'a dyn Picture,
    pub time: f64,
    pub marks: &'a [(Mark, Role)],
    pub view: Viewport,
    /// The side that is at the bottom. The picture is turned already, but squares keep their names.
    pub side: View,
}

impl Shot<'_> {
    pub fn show(&self, surface: &mut dyn Surface) {
        show(self.picture, self.time, surface);
        for &(mark, role) in self.marks {
            surface.mark(mark, role);
        }
    }
}

/// Whether every number had room for all its digits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Digits {
    All,
    Last,
}

/// Draws in text cells. At a scale of pixels, it leaves them blank.
pub fn draw(shot: &Shot, theme: &Theme, buffer: &mut Buffer) -> Digits {
    let mut cells = Cells::new(buffer, shot.view.cells);
    match shot.view.scale {
        Scale::Near { cols, rows } => {
            let mut surface = squares::Squares::new(shot, cols, rows, theme);
            shot.show(&mut surface);
            return surface.finish(&mut cells);
        }
        Scale::Far(_) => {
            let mut surface = dots::Dots::new(shot, theme);
            shot.show(&mut surface);
            surface.finish(&mut cells);
        }
        Scale::Pixels(..) => {}
    }
    Digits::All
}
