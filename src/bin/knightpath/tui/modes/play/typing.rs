//! Moves typed by name. Letters are commands too, so typing can be on or off.

use anyhow::Result;
use knightpath::{Square, board::CHESSBOARD};

use crate::tui::editor::Editor;

#[derive(Default)]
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
    pub fn takes(&self, editor: &Editor, key: &str) -> bool {
        self.is_on(editor)
            && match key.as_bytes() {
                [letter @ b'a'..=b'z'] => i64::from(letter - b'a') < editor.size().width,
                [b'0'..=b'9'] | b"Enter" | b"Backspace" | b"Esc" => !self.text.is_empty(),
                _ => false,
            }
    }

    /// Returns the square as soon as the name can be no other's.
    pub fn take(&mut self, editor: &Editor, key: &str) -> Result<Option<Square>> {
        let size = editor.size();
        let text = &mut self.text;
        match key {
            "Backspace" => drop(text.pop()),
            "Esc" => text.clear(),
            _ if key.starts_with(char::is_lowercase) => {
                if size.parse_square(&format!("{text}{key}1")).is_err() {
                    text.clear();
                }
                text.push_str(key);
            }
            _ => {
                text.push_str(key.trim_start_matches("Enter"));
                if key == "Enter" || size.parse_square(&format!("{text}0")).is_err() {
                    return Ok(Some(size.parse_square(&std::mem::take(text))?));
                }
            }
        }
        Ok(None)
    }
}
