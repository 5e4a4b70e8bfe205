//! What every reader knows of characters, lines and numbers.

use std::ops::Range;

use crate::board::coordinate;

/// Stands where the end of a line was taken off. It is blank, but no space, since a space may be a square.
pub const ERASED: &str = "\x0b";

/// UTF-8, or what a byte-order mark says.
#[cfg(feature = "cli")]
pub fn decode(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Where `part`, a slice of `text`, begins in it. Readers pass slices around, and so never lose their place.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr() as usize - text.as_ptr() as usize
}

/// The bytes of `text` that `part`, a slice of it, covers.
pub fn span(text: &str, part: &str) -> Range<usize> {
    offset(text, part)..offset(text, part) + part.len()
}

/// What follows `part`, a slice of `text`.
pub fn after<'a>(text: &'a str, part: &str) -> &'a str {
    &text[span(text, part).end..]
}

/// As much of the beginning as is looked at to tell a text's form.
pub fn sample(text: &str) -> &str {
    let end = text.char_indices().nth(1 << 16);
    &text[..end.map_or(text.len(), |(at, _)| at)]
}

/// Spaces, and the invisible marks that web pages and chat leave in text.
pub fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{200b}' | '\u{feff}')
}

/// The upright of a frame.
pub fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '│' | '┃' | '║')
}

/// Two of these have a cell between them, even if it is blank.
pub fn is_divider(symbol: char) -> bool {
    matches!(symbol, ',' | ';') || is_bar(symbol)
}

/// What may stand between squares.
pub fn is_separator(symbol: char) -> bool {
    is_blank(symbol) || is_divider(symbol)
}

/// Word processors curl quotes, and not always the right way round.
pub fn is_quote(symbol: char) -> bool {
    matches!(symbol, '"' | '“' | '”' | '\'' | '‘' | '’' | '`')
}

/// The lines, whichever way they end. CRLF leaves an empty one between.
pub fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split('\n').flat_map(|line| line.split('\r'))
}

pub fn filled_lines(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    lines(text).filter(|line| !line.chars().all(is_blank))
}

/// `gap` is all that lies between two lines.
pub fn has_blank_line(gap: &str) -> bool {
    gap.len() > 1 && gap.matches('\n').count().max(gap.matches('\r').count()) > 1
}

/// Each character as a slice, which keeps its place.
pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.matches(|_| true)
}

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    parts(text, is_separator)
}

/// The pieces between gaps. None is empty.
pub fn parts(
    text: &str,
    is_gap: impl Fn(char) -> bool + Clone,
) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(is_gap).filter(|part| !part.is_empty())
}

/// Spreadsheets and numpy write 7 as `7.0` or `7.`. This is the word without that ending.
pub fn without_point(word: &str) -> &str {
    let whole = word.trim_end_matches('0').strip_suffix('.');
    whole
        .filter(|whole| whole.ends_with(char::is_numeric))
        .unwrap_or(word)
}

/// A whole number, perhaps with that ending or with a typeset minus sign.
pub fn number(word: &str) -> Option<i64> {
    match word.strip_prefix(['−', '–']) {
        Some(digits) => Some(-coordinate(digits)?),
        None => coordinate(without_point(word)),
    }
}

/// The number that is all of a line.
pub fn lone_number(line: &str) -> Option<i64> {
    let word = line.trim_matches(is_blank);
    // `3.` counts a move.
    number(word).filter(|_| !word.ends_with('.'))
}

/// Whether it has any of some ASCII `signs`. It is a quick way to spare a long text a slow look.
pub fn has_byte(text: &str, signs: &[u8]) -> bool {
    signs.iter().any(|sign| text.as_bytes().contains(sign))
}

/// The one or two numbers of a line such as `8`, `10 11` or `10x11`.
pub fn size_line(line: &str) -> Option<Vec<i64>> {
    let line = line.trim_matches(is_separator);
    let words = parts(line, |symbol| {
        is_separator(symbol) || "xX×".contains(symbol)
    });
    let side = |word: &str| word.parse().ok().filter(|_| !word.starts_with(['0', '-']));
    let sides: Vec<i64> = words.take(3).map(side).collect::<Option<_>>()?;
    (sides.len() <= 2 && line.starts_with(char::is_numeric) && line.ends_with(char::is_numeric))
        .then_some(sides)
}
