//! What every reader shares: bytes to text, lines, and errors that say where.

use std::borrow::Cow;
use std::fmt;

use super::Cause;
use super::reading::Fault;

/// Why a text could not be read. It prints as the place, the cause and the way out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    place: Option<(usize, usize)>,
    cause: Cause,
}

/// Not a method, because the causes are not part of the public API.
pub fn cause_of(error: &ReadError) -> &Cause {
    &error.cause
}

impl ReadError {
    /// The line and column at fault, from 1, unless the fault lies with the whole text.
    pub fn line_and_column(&self) -> Option<(usize, usize)> {
        self.place
    }

    pub(crate) fn whole(cause: impl Into<Cause>) -> Self {
        Self {
            place: None,
            cause: cause.into(),
        }
    }

    /// An error where `part`, which is a slice of `text`, begins.
    pub(crate) fn at(text: &str, part: &str, cause: impl Into<Cause>) -> Self {
        Self {
            place: Some(place(text, part)),
            cause: cause.into(),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.place {
            write!(out, "line {line}, column {column}: ")?;
        }
        self.cause.fmt(out)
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
    is_blank(symbol) || is_bar(symbol) || matches!(symbol, ',' | ';')
}

/// The upright of a frame.
pub(crate) fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '│' | '┃' | '║' | '┆' | '┊' | '¦')
}

/// The lines, whichever way they end. CRLF leaves an empty one between.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split('\n').flat_map(|line| line.split('\r'))
}

pub(crate) fn filled_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    lines(text).filter(|line| !line.chars().all(is_blank))
}

/// What lies between a pair of fences, as in Markdown or a Python string, or all the text if it has none.
pub(super) fn unfenced(text: &str, is_row: impl Fn(&str) -> bool) -> Result<&str, Fault<'_>> {
    const FENCES: [&str; 4] = ["```", "~~~", "\"\"\"", "'''"];
    // Looking for one byte is several times quicker, and most texts have none of these.
    let is_used =
        |fence: &&str| text.as_bytes().contains(&fence.as_bytes()[0]) && text.contains(*fence);
    let Some(fence) = FENCES
        .into_iter()
        .filter(|fence| !is_row(fence))
        .find(is_used)
    else {
        return Ok(text);
    };
    let error = |part, cause: Cause| Err(Fault::at(part, cause));
    let mut parts = text.split(fence);
    let before = parts.next().unwrap_or(text);
    let inside = parts.next().unwrap_or(text);
    let Some(after) = parts.next() else {
        return error(inside, Cause::UnclosedFence);
    };
    if let Some(second) = parts.next() {
        return error(second, Cause::SecondGrid);
    }
    if let Some(row) = filled_lines(before)
        .chain(filled_lines(after))
        .find(|line| line.trim().len() > 1 && is_row(line))
    {
        return error(row, Cause::OutsideFence);
    }
    // The name of a language, or a backslash, may follow the opening fence.
    let tag = lines(inside).next().unwrap_or("");
    let is_tag = tag
        .chars()
        .all(|symbol| symbol.is_alphanumeric() || "+\\".contains(symbol))
        && !is_row(tag);
    Ok(if is_tag { &inside[tag.len()..] } else { inside })
}
