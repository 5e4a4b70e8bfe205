//! The board in text cells.

mod canvas;
mod knight;

use canvas::Canvas;
use knightpath::internal::draw::{
    self, Ground, Hop, Lines, Mark, Palette, Picture, Progress, Role, Surface, Window,
};
use knightpath::{Board, Square};
use ratatui::buffer::Buffer;
use ratatui::style::{Modifier, Style};

use super::camera::Viewport;
use super::theme::{Theme, colour};

struct Cells<'a> {
    canvas: Canvas<'a>,
    knight: Option<Hop>,
    under_knight: String,
}

/// True if some number lost digits.
pub fn draw(
    picture: &dyn Picture,
    time: f64,
    view: Viewport,
    cursor: Square,
    theme: &Theme,
    buffer: &mut Buffer,
) -> bool {
    let squares = theme.palette.ground(picture.ground()).map(colour);
    let canvas = Canvas::new(buffer, view, theme, picture.board(), squares);
    let mut cells = Cells {
        canvas,
        knight: None,
        under_knight: String::new(),
    };
    draw::show(picture, time, &mut cells);
    if let Some(hop) = cells.knight {
        knight::draw(
            &mut cells.canvas,
            hop.from,
            hop.to,
            hop.progress,
            &cells.under_knight,
        );
    }
    cells.canvas.finish(Some(cursor))
}

impl Surface for Cells<'_> {
    fn window(&self) -> Window {
        let view = self.canvas.view;
        let lines = if view.square_height() > 0 {
            Lines::Many
        } else {
            Lines::Few
        };
        Window {
            corner: view.corner,
            span: view.span,
            grain: view.grain(),
            digits: 3 * usize::from(view.square_height()),
            lines,
        }
    }

    fn begin(&mut self, _: &Board, _: Ground, knight: Option<Hop>) {
        self.knight = knight;
    }

    fn mark(&mut self, mark: Mark, role: Role) {
        let canvas = &mut self.canvas;
        let colour = colour(canvas.theme.palette.colour(role));
        match mark {
            Mark::Fill(square) => canvas.tint(square, colour, Palette::opacity(role)),
            Mark::Label(square, text) => canvas.label(square, &text.to_string(), Style::new()),
            Mark::Pin(square, text) => {
                canvas.label(square, &text.to_string(), Style::new().fg(colour).bold())
            }
            Mark::Disc(square, draw::Text::Sign(sign)) => canvas.marker(square, sign, colour),
            Mark::Disc(square, text) => {
                canvas.tile(square, colour, role != Role::Route(Progress::Ahead));
                canvas.label(square, &text.to_string(), Modifier::BOLD);
                if self.knight.is_some_and(|hop| hop.from == square) {
                    self.under_knight = text.to_string();
                }
            }
            Mark::Move(from, to) => canvas.bold_line(from, to, colour),
            Mark::Thread(from, to) | Mark::Arrow(from, to) => canvas.line(from, to, colour),
        }
    }
}
