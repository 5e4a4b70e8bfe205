//! What every reader shares: bytes to text, lines, and errors that say where.

use std::borrow::Cow;
use std::fmt;

/// Why a text could not be read. It prints as the place, the cause and the way out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    place: Option<(usize, usize)>,
    cause: String,
}

impl ReadError {
    /// The line and column at fault, from 1, unless the fault lies with the whole text.
    pub fn line_and_column(&self) -> Option<(usize, usize)> {
        self.place
    }

    pub(crate) fn whole(cause: impl ToString) -> Self {
        Self { place: None, cause: cause.to_string() }
    }

    /// An error where `part`, which is a slice of `text`, begins.
    pub(crate) fn at(text: &str, part: &str, cause: impl ToString) -> Self {
        Self { place: Some(place(text, part)), cause: cause.to_string() }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.place {
            write!(out, "line {line}, column {column}: ")?;
        }
        out.write_str(&self.cause)
    }
}

/// UTF-8, or what a byte-order mark says.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Where `part`, a slice of `text`, begins in it. Readers pass slices around, and so never lose their place.
pub(crate) fn offset(text: &str, part: &str) -> usize {
    part.as_ptr() as usize - text.as_ptr() as usize
}

pub(crate) fn place(text: &str, part: &str) -> (usize, usize) {
    let before = &text[..offset(text, part)];
    let breaks = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
    let line_start = before.rfind(['\n', '\r']).map_or(0, |at| at + 1);
    (breaks + 1, before[line_start..].chars().count() + 1)
}

/// Spaces, and the invisible marks that web pages and chat leave in text.
pub(crate) fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{200b}' | '\u{feff}')
}

/// What may stand between squares.
pub(crate) fn is_separator(symbol: char) -> bool {
    is_blank(symbol) || matches!(symbol, ',' | ';' | '|')
}

/// The lines, whichever way they end. CRLF leaves an empty one between.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split('\n').flat_map(|line| line.split('\r'))
}

pub(crate) fn filled_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    lines(text).filter(|line| !line.chars().all(is_blank))
}
