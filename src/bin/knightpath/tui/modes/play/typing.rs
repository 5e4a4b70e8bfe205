//! Moves typed by name. Letters are commands too, so typing can be on or off.

use crossterm::event::KeyCode;
use knightpath::format::CHESSBOARD;

use super::{PlayMode, commands};
use crate::tui::editor::Editor;
use crate::tui::input::key::Key;

#[derive(Default)]
pub struct Typing {
    /// `None` until the user has chosen.
    pub choice: Option<bool>,
    pub text: String,
}

impl Typing {
    /// Unasked, it is on in a drill or a chess position, if the files go no further than h.
    pub fn is_on(&self, editor: &Editor) -> bool {
        let is_apt = !editor.setup().is_plain() && editor.board().size().width <= CHESSBOARD.width;
        self.choice.unwrap_or(is_apt)
    }

    pub fn takes(&self, editor: &Editor, key: Key) -> bool {
        let is_begun = !self.text.is_empty();
        self.is_on(editor)
            && match key.symbol() {
                Some(letter @ 'a'..='z') => {
                    i64::from(letter as u8 - b'a') < editor.board().size().width
                }
                Some('0'..='9') => is_begun,
                _ => {
                    is_begun
                        && matches!(key.code, KeyCode::Enter | KeyCode::Backspace | KeyCode::Esc)
                }
            }
    }
}

/// The move is made as soon as the name can be no other square's.
pub fn type_key(mode: &mut PlayMode, editor: &mut Editor, key: Key) {
    let (text, size) = (&mut mode.typing.text, editor.board().size());
    match key.code {
        KeyCode::Char(letter) if letter.is_ascii_lowercase() => {
            if size.parse_square(&format!("{text}{letter}1")).is_err() {
                text.clear();
            }
            return text.push(letter);
        }
        KeyCode::Char(digit) => {
            text.push(digit);
            if size.parse_square(&format!("{text}0")).is_ok() {
                return;
            }
        }
        KeyCode::Backspace => return text.truncate(text.len() - 1),
        KeyCode::Esc => return text.clear(),
        _ => {}
    }
    match size.parse_square(&std::mem::take(text)) {
        Ok(square) => {
            editor.go_to(square);
            commands::jump(mode, editor);
        }
        Err(error) => editor.say(error.to_string()),
    }
}
