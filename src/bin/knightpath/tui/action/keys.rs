//! Keys, which print and parse as the help names them: `x`, `G`, `Space`, `Ctrl-S`, `Shift-Up`.

use std::{fmt, str::FromStr};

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
    ("Shift-Tab", KeyCode::BackTab),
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

/// It is the same however a terminal reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    pub code: KeyCode,
    pub held: KeyModifiers,
}

impl Key {
    pub const ESC: Self = Self::plain(KeyCode::Esc);
    pub const CTRL_C: Self = Self::control('C');

    pub const fn plain(code: KeyCode) -> Self {
        Self {
            code,
            held: KeyModifiers::NONE,
        }
    }

    pub const fn control(capital: char) -> Self {
        Self {
            code: KeyCode::Char(capital),
            held: KeyModifiers::CONTROL,
        }
    }

    /// Its code, unless another key is held with it.
    pub fn alone(self) -> Option<KeyCode> {
        self.held.is_empty().then_some(self.code)
    }

    /// The character that it types.
    pub fn symbol(self) -> Option<char> {
        self.alone()?.as_char()
    }

    /// For where room is short: `^S`.
    pub fn short(self) -> String {
        self.to_string().replace("Ctrl-", "^")
    }
}

impl From<KeyEvent> for Key {
    fn from(event: KeyEvent) -> Self {
        let mut code = event.code;
        let mut held = event.modifiers;
        held &= KeyModifiers::CONTROL | KeyModifiers::ALT | KeyModifiers::SHIFT;
        // Shift has already made these what they are.
        if matches!(code, KeyCode::Char(_) | KeyCode::BackTab) {
            held -= KeyModifiers::SHIFT;
        }
        // Windows reports AltGr, which some layouts need for brackets, as Ctrl with Alt.
        if cfg!(windows) && held == KeyModifiers::CONTROL | KeyModifiers::ALT {
            held = KeyModifiers::NONE;
        }
        if code == KeyCode::Tab && held == KeyModifiers::SHIFT {
            return Self::plain(KeyCode::BackTab);
        }
        if let (KeyCode::Char(letter), KeyModifiers::CONTROL) = (&mut code, held) {
            letter.make_ascii_uppercase();
        }
        Self { code, held }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (prefix, held) in PREFIXES {
            if self.held.contains(held) {
                out.write_str(prefix)?;
            }
        }
        match NAMES.into_iter().find(|&(_, code)| code == self.code) {
            Some((name, _)) => out.write_str(name),
            None => write!(out, "{}", self.code),
        }
    }
}

impl FromStr for Key {
    type Err = std::char::ParseCharError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Some((_, code)) = NAMES.into_iter().find(|&(name, _)| name == text) {
            return Ok(Self::plain(code));
        }
        for (prefix, held) in PREFIXES {
            if let Some(rest) = text.strip_prefix(prefix) {
                let mut key: Self = rest.parse()?;
                key.held |= held;
                return Ok(key);
            }
        }
        Ok(Self::plain(KeyCode::Char(text.parse()?)))
    }
}

/// The keys of some `names` in our own source, which have spaces between.
pub fn keys(names: &str) -> impl Iterator<Item = Key> {
    let names = names.split_whitespace();
    names.map(|name| {
        name.parse()
            .expect("the tests press every key that is named")
    })
}
