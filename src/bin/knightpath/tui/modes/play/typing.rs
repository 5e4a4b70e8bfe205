//! Moves typed by name. Letters are commands too, so typing can be on or off.

use anyhow::Result;
use crossterm::event::KeyCode::{Backspace, Char, Enter, Esc};
use knightpath::{Square, board::CHESSBOARD};

use crate::tui::{action::Key, editor::Editor};

#[derive(Debug, Default)]
pub struct Typing {
    /// `None` until the user has chosen.
    pub choice: Option<bool>,
    pub text: String,
}

impl Typing {
    /// Unasked, it is on in a drill or a chess position, if the files go no further than h.
    pub fn is_on(&self, editor: &Editor) -> bool {
        let is_apt = !editor.setup().is_plain() && editor.size().width <= CHESSBOARD.width;
        self.choice.unwrap_or(is_apt)
    }

    /// Whether `key` is part of a move just now, and not a command.
    pub fn takes(&self, editor: &Editor, key: Key) -> bool {
        let is_part = match key.alone() {
            Some(Char(letter @ 'a'..='z')) => (letter as i64 - 'a' as i64) < editor.size().width,
            Some(Char('0'..='9') | Enter | Backspace | Esc) => !self.text.is_empty(),
            _ => false,
        };
        is_part && self.is_on(editor)
    }

    /// Returns the square as soon as the name can be no other's.
    pub fn take(&mut self, editor: &Editor, key: Key) -> Result<Option<Square>> {
        let size = editor.size();
        let is_a_square = |name: String| size.parse_square(&name).is_ok();
        let text = &mut self.text;
        match key.code {
            Backspace => {
                text.pop();
            }
            Char(letter @ 'a'..='z') => {
                if !is_a_square(format!("{text}{letter}1")) {
                    text.clear();
                }
                text.push(letter);
            }
            Char(digit) if is_a_square(format!("{text}{digit}0")) => text.push(digit),
            Char(_) | Enter => {
                text.extend(key.symbol());
                return Ok(Some(size.parse_square(&std::mem::take(text))?));
            }
            _ => text.clear(),
        }
        Ok(None)
    }
}
