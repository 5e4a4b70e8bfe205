//! Keys, and their names.

use std::fmt;

use crokey::KeyCombination;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    pub code: KeyCode,
    pub held: KeyModifiers,
}

impl Key {
    /// A key as the help writes it: `x`, `G`, `Ctrl-S`, `Shift-Up`. Names are constants, which a test reads.
    pub fn named(name: &str) -> Self {
        let event: KeyEvent = match name.parse() {
            Ok(symbol) => KeyCode::Char(symbol).into(),
            Err(_) => crokey::parse(name).expect("a key's name").into(),
        };
        event.into()
    }

    pub fn is(self, name: &str) -> bool {
        self == Self::named(name)
    }

    /// The character that it types.
    pub fn symbol(self) -> Option<char> {
        self.code.as_char().filter(|_| self.held.is_empty())
    }

    /// For the footer, where room is short: `Space`, `^S`.
    pub fn short_name(self) -> String {
        match (self.code, self.held) {
            (KeyCode::Char(letter), KeyModifiers::CONTROL) => {
                format!("^{}", letter.to_ascii_uppercase())
            }
            _ => self.to_string(),
        }
    }
}

impl From<KeyEvent> for Key {
    fn from(
        KeyEvent {
            code,
            modifiers: mut held,
            ..
        }: KeyEvent,
    ) -> Self {
        // Shift has already made the character what it is.
        if matches!(code, KeyCode::Char(_) | KeyCode::BackTab) {
            held -= KeyModifiers::SHIFT;
        }
        // Windows reports AltGr, which some layouts need for brackets, as Ctrl with Alt.
        if cfg!(windows) && held == KeyModifiers::CONTROL | KeyModifiers::ALT {
            held = KeyModifiers::NONE;
        }
        Self { code, held }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.code, self.held) {
            (KeyCode::Char(letter), KeyModifiers::CONTROL) => {
                write!(out, "Ctrl-{}", letter.to_ascii_uppercase())
            }
            (KeyCode::Char(symbol), KeyModifiers::NONE) if symbol != ' ' => symbol.fmt(out),
            (code, held) => KeyCombination::one_key(code, held).fmt(out),
        }
    }
}
