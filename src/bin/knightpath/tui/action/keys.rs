//! A key is known by the name that the help gives it: `x`, `G`, `Space`, `Ctrl-S`, `Shift-Up`.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

pub const PREFIXES: [(&str, KeyModifiers); 3] = [
    ("Ctrl-", KeyModifiers::CONTROL),
    ("Alt-", KeyModifiers::ALT),
    ("Shift-", KeyModifiers::SHIFT),
];

pub fn name(key: KeyEvent) -> String {
    let mut held = key.modifiers;
    // Shift has already made these what they are.
    if matches!(key.code, KeyCode::Char(_) | KeyCode::BackTab) {
        held -= KeyModifiers::SHIFT;
    }
    // Windows reports AltGr, which some layouts need for brackets, as Ctrl with Alt.
    if cfg!(windows) && held == KeyModifiers::CONTROL | KeyModifiers::ALT {
        held = KeyModifiers::NONE;
    }
    let prefixes = PREFIXES.iter().filter(|prefix| held.contains(prefix.1));
    let bare = match key.code {
        KeyCode::Char(' ') => "Space".into(),
        KeyCode::Char(letter) if held == KeyModifiers::CONTROL => {
            letter.to_ascii_uppercase().into()
        }
        KeyCode::Char(symbol) => symbol.into(),
        KeyCode::BackTab => "Shift-Tab".into(),
        KeyCode::F(number) => format!("F{number}"),
        // Crossterm's `Display` differs from one platform to the next.
        code => format!("{code:?}"),
    };
    prefixes.map(|prefix| prefix.0).collect::<String>() + &bare
}

/// Whether `key` is one of `names`, which have spaces between.
pub fn is_among(key: &str, names: &str) -> bool {
    names.split(' ').any(|name| name == key)
}

pub fn first(names: &str) -> &str {
    names.split(' ').next().unwrap_or_default()
}

/// The first of `names`, for where room is short: `Space`, `^S`.
pub fn short(names: &str) -> String {
    first(names).replace("Ctrl-", "^")
}
