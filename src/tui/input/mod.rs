//! From keys, mouse and pastes to changes of the [`App`].

mod actions;
mod answers;
pub mod commands;
mod mouse;
pub mod paths;

use anyhow::Result;
use crossterm::event::{Event, KeyEventKind};
use knightpath::Board;
use knightpath::internal::format::read_board;
pub use mouse::Drag;
use ratatui::layout::Rect;

use super::app::App;
use super::dialog::Dialog;
use crate::files;

impl App {
    pub fn handle(&mut self, event: Event) {
        match event {
            // Windows reports releases too, which would undo every toggle.
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                self.notice = None;
                self.end_drag();
                match self.dialog.take() {
                    Some(dialog) => self.answer(dialog, key),
                    None => commands::find(key, self.mode)
                        .into_iter()
                        .for_each(|command| self.run(command)),
                }
            }
            Event::Mouse(mouse) => self.point(mouse),
            Event::Paste(text) => self.paste(&text),
            Event::Resize(width, height) => self.screen = Rect::new(0, 0, width, height),
            _ => {}
        }
    }

    fn paste(&mut self, text: &str) {
        match &mut self.dialog {
            Some(Dialog::Prompt(prompt)) => prompt.insert(text.trim()),
            Some(_) => {}
            None => match self.pasted_board(text) {
                Ok(board) => {
                    self.say(format!("Pasted a {} board. u undoes it", board.size()));
                    self.replace_board(board);
                }
                Err(error) => self.fail("Not pasted", &error),
            },
        }
    }

    fn pasted_board(&self, text: &str) -> Result<Board> {
        files::check_input_size(text.len() as u64)?;
        Ok(read_board(text, &self.legend)?.board)
    }
}
