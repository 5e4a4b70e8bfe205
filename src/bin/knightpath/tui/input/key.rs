//! Keys, and their names.

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

const PREFIXES: [(&str, KeyModifiers); 3] = [
    ("Ctrl-", KeyModifiers::CONTROL),
    ("Alt-", KeyModifiers::ALT),
    ("Shift-", KeyModifiers::SHIFT),
];
/// Crossterm's own names differ from one platform to the next.
const NAMES: [(&str, KeyCode); 16] = [
    ("Space", KeyCode::Char(' ')),
    ("Enter", KeyCode::Enter),
    ("Esc", KeyCode::Esc),
    ("Tab", KeyCode::Tab),
    ("BackTab", KeyCode::BackTab),
    ("Backspace", KeyCode::Backspace),
    ("Delete", KeyCode::Delete),
    ("Home", KeyCode::Home),
    ("End", KeyCode::End),
    ("PageUp", KeyCode::PageUp),
    ("PageDown", KeyCode::PageDown),
    ("Up", KeyCode::Up),
    ("Down", KeyCode::Down),
    ("Left", KeyCode::Left),
    ("Right", KeyCode::Right),
    ("F1", KeyCode::F(1)),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    pub code: KeyCode,
    pub held: KeyModifiers,
}

impl Key {
    /// A key as the help writes it: `x`, `G`, `Ctrl-S`, `Shift-Up`. Names are constants, which a test reads.
    pub fn named(name: &str) -> Self {
        let prefixed =
            |&(prefix, held): &(&str, KeyModifiers)| Some((held, name.strip_prefix(prefix)?));
        let (held, rest) = PREFIXES
            .iter()
            .find_map(prefixed)
            .unwrap_or((KeyModifiers::NONE, name));
        let code = match rest.parse::<char>() {
            Ok(letter) if held == KeyModifiers::CONTROL => {
                KeyCode::Char(letter.to_ascii_lowercase())
            }
            Ok(symbol) => KeyCode::Char(symbol),
            Err(_) => {
                NAMES
                    .iter()
                    .find(|(name, _)| *name == rest)
                    .expect("a key's name")
                    .1
            }
        };
        Self { code, held }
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
        for (prefix, _) in PREFIXES
            .iter()
            .filter(|(_, held)| self.held.contains(*held))
        {
            out.write_str(prefix)?;
        }
        match (NAMES.iter().find(|(_, code)| *code == self.code), self.code) {
            (Some((name, _)), _) => out.write_str(name),
            (None, KeyCode::Char(letter)) if self.held == KeyModifiers::CONTROL => {
                letter.to_ascii_uppercase().fmt(out)
            }
            (None, code) => code.fmt(out),
        }
    }
}
