//! The squares, numbers and words in a line such as `1. (0, 0) -> (1, 2)` or `Nb1-d2xf1`.

use itertools::Itertools;

use super::{
    text::{after, is_divider, is_quote, is_separator, number, offset, size_line},
    vocabulary::{Sign, is_null},
};
use crate::{Square, board::file_and_rank};

/// How a square is written.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Style {
    #[default]
    Name,
    /// A pair of numbers, in brackets of its own or not.
    Bracketed,
    Bare,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Atom {
    /// A named square's row is its rank, negated: the board's height is still to be added.
    Square(Style, Square),
    /// A number that stands alone before a square.
    MoveNumber,
    Word,
    /// It would be a name on a wider board, as `python3` would.
    Misnamed,
    /// Names that run together, or one with another piece's letter: `a1b3`, `Kd4`.
    Garbled,
    /// A word that touches a bracket, as in `Point(` or `vec![`.
    Call,
    /// Any other whole number.
    Number,
    /// What belongs in a grid, and in no list: an `X`, a dot, a blank cell.
    Mark,
    /// A bracket, a colon, part of an arrow, or a sign of chess notation.
    Sign,
}

/// Each with its text. A word names a square only if its file is one of the first `files`.
pub fn atoms(line: &str, files: i64) -> impl Iterator<Item = (Atom, &str)> {
    let mut rest = line;
    std::iter::from_fn(move || {
        let (gap, text) = split_gap(rest);
        if has_blank_cell(gap) {
            rest = text;
            return Some((Atom::Mark, gap));
        }
        // Right after a square, a minus sign or an x only joins it to the next.
        let is_attached = line[..offset(line, text)]
            .ends_with(|last: char| last.is_alphanumeric() || ")]".contains(last));
        let (atom, length) = match text.chars().next()? {
            sign @ ('-' | '−' | '–' | 'x' | '.') if is_attached => {
                (Atom::Sign, sign.len_utf8())
            }
            '0'..='9' | '-' | '−' | '–' if split_number(text).is_some() => {
                let is_opened = line[..offset(line, text)]
                    .trim_end_matches(is_gap)
                    .ends_with(['(', '[', '{']);
                pair(text, is_opened).or_else(|| lone_number(text, files))?
            }
            first if first.is_alphanumeric() => word(text, files),
            '=' if text.starts_with("=>") => (Atom::Sign, 2),
            '.' if text.starts_with("...") => (Atom::Sign, 3),
            '.' | '_' | '?' | '<' => (Atom::Mark, 1),
            sign => (Atom::Sign, sign.len_utf8()),
        };
        rest = &text[length..];
        Some((atom, &text[..length]))
    })
}

fn split_run(text: &str, belongs: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|symbol| !belongs(symbol)).unwrap_or(text.len()))
}

fn split_gap(text: &str) -> (&str, &str) {
    split_run(text, is_gap)
}

fn is_gap(symbol: char) -> bool {
    is_separator(symbol) || is_quote(symbol)
}

fn has_blank_cell(gap: &str) -> bool {
    gap.len() > 1
        && (gap.matches(is_divider).count() > 1
            || (gap.matches('\t').count() > 1 && !gap.contains('\n')))
}

/// The number that `text` begins with, and the rest.
fn split_number(text: &str) -> Option<(i64, &str)> {
    let digits = text.strip_prefix(['-', '−', '–']).unwrap_or(text);
    if !digits.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let (figures, rest) = split_run(digits, |symbol| symbol.is_ascii_digit() || symbol == '.');
    // A sentence may trail off.
    let whole = figures
        .strip_suffix("...")
        .filter(|whole| !whole.contains('.'));
    let rest = whole.map_or(rest, |whole| after(text, whole));
    if rest.starts_with(char::is_alphabetic) && !figures.ends_with('.') {
        return None;
    }
    Some((number(&text[..offset(text, rest)])?, rest))
}

/// Two numbers are a square if no third follows, or if a comma alone joins them, as in `0,0 1,2`.
fn pair(text: &str, is_opened: bool) -> Option<(Atom, usize)> {
    let (row, after_row) = split_number(text)?;
    let (gap, second) = split_gap(after_row);
    // Lisp writes `(3 . 4)`.
    let dotted = second.strip_prefix(". ");
    let (col, rest) = split_number(dotted.unwrap_or(second))?;
    let (next_gap, next) = split_gap(rest);
    let is_crowded =
        !next_gap.is_empty() && split_number(next).is_some() && (gap != "," || next_gap == ",");
    // In `1. 0 0` the first number counts the move, and numpy writes `[1. 0.]`.
    let has_point = |rest| text[..offset(text, rest)].ends_with('.');
    let ends_sentence = gap == "," && has_point(rest);
    if gap.is_empty()
        || has_blank_cell(gap)
        || (has_point(after_row) != has_point(rest) && !ends_sentence)
        || (dotted.is_some() && !rest.starts_with(')'))
    {
        return None;
    }
    if is_crowded {
        return Some((Atom::Number, offset(text, after_row)));
    }
    let is_bracketed = is_opened && next.starts_with([')', ']', '}']);
    let style = if is_bracketed {
        Style::Bracketed
    } else {
        Style::Bare
    };
    Some((
        Atom::Square(style, Square::new(row, col)),
        offset(text, rest),
    ))
}

fn lone_number(text: &str, files: i64) -> Option<(Atom, usize)> {
    let (_, rest) = split_number(text)?;
    let next = rest.trim_start_matches(|symbol| " \t|,:).->→([{\"'".contains(symbol));
    let (next_atom, _) = pair(next, false).unwrap_or_else(|| word(next, files));
    let is_before_square = matches!(next_atom, Atom::Square(..));
    let atom = if is_before_square {
        Atom::MoveNumber
    } else {
        Atom::Number
    };
    Some((atom, offset(text, rest)))
}

/// The square that `text` begins with, and what follows it.
fn name(text: &str) -> Option<(Square, &str)> {
    let (file, rest) = split_run(text, |symbol| symbol.is_ascii_alphabetic());
    let (_, rest) = split_run(rest, |symbol| symbol.is_ascii_digit());
    // A file is in small letters or in capitals, so `Sheet1` is no square.
    let is_mixed = !file
        .bytes()
        .map(|letter| letter.is_ascii_lowercase())
        .all_equal();
    let is_version = matches!(rest.as_bytes(), [b'.', b'0'..=b'9', ..]);
    let ends = !is_version
        && !rest.starts_with(|next: char| (next.is_alphanumeric() && next != 'x') || next == '_');
    let (col, rank) = file_and_rank(&text[..offset(text, rest)]).filter(|_| ends && !is_mixed)?;
    Some((Square::new(-rank, col), rest))
}

/// Where a name may begin in `text`. In chess notation a capital N is the knight, a file or a rank may say which one,
/// and an x is a capture: `Nbxd2`.
fn beginnings(text: &str) -> &'static [usize] {
    match text.as_bytes() {
        [b'N', b'x', b'a'..=b'z', ..] => &[2],
        [b'N', b'a'..=b'h' | b'1'..=b'8', b'x', b'a'..=b'h', ..] => &[1, 3],
        [b'N', b'a'..=b'h' | b'1'..=b'8', b'a'..=b'h', ..] => &[1, 2],
        [b'N', b'a'..=b'z', ..] => &[1],
        _ => &[0],
    }
}

fn is_garbled(word: &str) -> bool {
    let names = word
        .trim_start_matches(['K', 'Q', 'R', 'B', 'N'])
        .as_bytes();
    let is_name = |name: &[u8]| matches!(name, [b'a'..=b'h', b'1'..=b'8']);
    let is_row_and_column = matches!(names, [b'r', b'0'..=b'9', b'c', b'0'..=b'9']);
    is_row_and_column || (!names.is_empty() && word.len() > 2 && names.chunks(2).all(is_name))
}

fn word(text: &str, files: i64) -> (Atom, usize) {
    let mut is_misnamed = false;
    for (square, rest) in beginnings(text).iter().filter_map(|&at| name(&text[at..])) {
        if square.col < files {
            return (Atom::Square(Style::Name, square), offset(text, rest));
        }
        is_misnamed = true;
    }
    let (word, rest) = split_run(text, |symbol| {
        symbol.is_alphanumeric() || "._".contains(symbol)
    });
    let mut symbols = word.matches(|symbol| symbol != 'E');
    let is_row = is_null(word) || symbols.all(|symbol| Sign::of(symbol).is_some());
    let atom = if word.contains('x') && size_line(word).is_some() {
        Atom::Word
    } else if is_row {
        Atom::Mark
    } else if is_garbled(word) {
        Atom::Garbled
    } else if rest.trim_start_matches('!').starts_with(['[', '{', '(']) {
        Atom::Call
    } else if is_misnamed {
        Atom::Misnamed
    } else {
        Atom::Word
    };
    (atom, word.len())
}
