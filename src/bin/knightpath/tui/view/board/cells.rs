//! The board's part of the screen. Places count from its top-left corner, and whatever falls outside is dropped.

use ratatui::{
    buffer::{Buffer, Cell},
    layout::Rect,
    style::Style,
};

#[derive(Debug)]
pub struct Cells<'a> {
    buffer: &'a mut Buffer,
    pub area: Rect,
    /// The cells that hold a number, a sign or a piece. Nothing is drawn over them.
    written: Vec<bool>,
}

impl<'a> Cells<'a> {
    pub fn new(buffer: &'a mut Buffer, area: Rect) -> Self {
        Self {
            buffer,
            area,
            written: vec![false; area.area() as usize],
        }
    }

    fn index(&self, x: i64, y: i64) -> Option<usize> {
        let width = i64::from(self.area.width);
        let is_inside = (0..width).contains(&x) && (0..self.area.height.into()).contains(&y);
        is_inside.then(|| (y * width + x) as usize)
    }

    pub fn at(&mut self, x: i64, y: i64) -> Option<&mut Cell> {
        self.index(x, y)?;
        Some(&mut self.buffer[(self.area.x + x as u16, self.area.y + y as u16)])
    }

    pub fn is_written(&self, x: i64, y: i64) -> bool {
        self.index(x, y).is_some_and(|index| self.written[index])
    }

    pub fn write(&mut self, left: i64, y: i64, text: &str, style: Style) {
        for (x, symbol) in (left..).zip(text.chars()) {
            let Some(cell) = self.at(x, y) else { continue };
            match symbol {
                // Bare, it is an emoji in some terminals.
                '♟' => cell.set_symbol("♟\u{fe0e}"),
                _ => cell.set_char(symbol),
            };
            cell.set_style(style);
            if let Some(index) = self.index(x, y) {
                self.written[index] = true;
            }
        }
    }
}
