//! The squares, numbers and words in a line such as `1. (0, 0) -> (1, 2)` or `Nb1-d2xf1`.

use super::{
    text::{is_divider, is_quote, is_separator, number, offset},
    vocabulary::Sign,
};
use crate::{Square, board::file_and_rank};

/// How a square is written.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Style {
    #[default]
    Name,
    Pair,
}

#[derive(Clone, Copy)]
pub enum Atom {
    /// A named square's row is its rank, negated: the board's height is still to be added.
    Square(Style, Square),
    /// A number that stands alone before a square.
    MoveNumber,
    Word,
    /// A word that touches a bracket, as in `Point(` or `vec![`.
    Call,
    /// What belongs in a grid, and in no list: any other number, an `X`, a blank cell.
    Stray,
    /// A bracket, a colon, part of an arrow, or a sign of chess notation.
    Sign,
}

/// Each with its text.
pub fn atoms(line: &str) -> impl Iterator<Item = (Atom, &str)> {
    let mut rest = line;
    std::iter::from_fn(move || {
        let (gap, text) = split_gap(rest);
        if has_blank_cell(gap) {
            rest = text;
            return Some((Atom::Stray, gap));
        }
        // Right after a square, a minus sign or an x only joins it to the next.
        let is_attached = line[..offset(line, text)]
            .ends_with(|last: char| last.is_alphanumeric() || ")]".contains(last));
        let (atom, length) = match text.chars().next()? {
            sign @ ('-' | '−' | 'x' | '.') if is_attached => (Atom::Sign, sign.len_utf8()),
            _ if split_number(text).is_some() => pair(text).or_else(|| lone_number(text))?,
            first if first.is_alphanumeric() => word(text),
            '=' if text.starts_with("=>") => (Atom::Sign, 2),
            '.' if text.starts_with("...") => (Atom::Sign, 3),
            '.' | '_' | '?' | '<' => (Atom::Stray, 1),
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
    split_run(text, |symbol| is_separator(symbol) || is_quote(symbol))
}

fn has_blank_cell(gap: &str) -> bool {
    gap.len() > 1
        && (gap.matches(is_divider).count() > 1
            || (gap.matches('\t').count() > 1 && !gap.contains('\n')))
}

/// The number that `text` begins with, and the rest.
fn split_number(text: &str) -> Option<(i64, &str)> {
    let digits = text.strip_prefix(['-', '−']).unwrap_or(text);
    let (figures, rest) = split_run(digits, |symbol| symbol.is_ascii_digit() || symbol == '.');
    (figures.ends_with('.') || !rest.starts_with(char::is_alphabetic)).then_some(())?;
    Some((number(&text[..offset(text, rest)])?, rest))
}

/// Two numbers are a square if no third follows, or if a comma alone joins them, as in `0,0 1,2`.
fn pair(text: &str) -> Option<(Atom, usize)> {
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
    if gap.is_empty()
        || has_blank_cell(gap)
        || has_point(after_row) != has_point(rest)
        || (dotted.is_some() && !rest.starts_with(')'))
    {
        return None;
    }
    Some(if is_crowded {
        (Atom::Stray, offset(text, after_row))
    } else {
        (
            Atom::Square(Style::Pair, Square::new(row, col)),
            offset(text, rest),
        )
    })
}

fn lone_number(text: &str) -> Option<(Atom, usize)> {
    let (_, rest) = split_number(text)?;
    let next = rest.trim_start_matches(|symbol| " \t|,:).->→([{\"'".contains(symbol));
    let is_square = matches!(
        pair(next).unwrap_or_else(|| word(next)),
        (Atom::Square(..), _)
    );
    Some((
        if is_square {
            Atom::MoveNumber
        } else {
            Atom::Stray
        },
        offset(text, rest),
    ))
}

fn word(text: &str) -> (Atom, usize) {
    // In chess notation a capital N is the knight, and an x is a capture.
    let after_piece = ["Nx", "N"].iter().find_map(|piece| {
        text.strip_prefix(piece)
            .filter(|rest| rest.starts_with(char::is_lowercase))
    });
    let name = after_piece.unwrap_or(text);
    let (file, rest) = split_run(name, |symbol| symbol.is_ascii_alphabetic());
    let (_, rest) = split_run(rest, |symbol| symbol.is_ascii_digit());
    // A file is in small letters or in capitals, so `Sheet1` is no square.
    let is_mixed = file.contains(char::is_lowercase) && file.contains(char::is_uppercase);
    let ends = !rest.starts_with(|next: char| next.is_alphanumeric() && next != 'x');
    if let Some((col, rank)) =
        file_and_rank(&name[..offset(name, rest)]).filter(|_| ends && !is_mixed)
    {
        return (
            Atom::Square(Style::Name, Square::new(-rank, col)),
            offset(text, rest),
        );
    }
    let (word, rest) = split_run(text, |symbol| {
        symbol.is_alphanumeric() || "._".contains(symbol)
    });
    let is_row = word
        .matches(|symbol| symbol != 'E')
        .all(|symbol| Sign::of(symbol).is_some());
    let atom = if is_row {
        Atom::Stray
    } else if rest.trim_start_matches('!').starts_with(['[', '{', '(']) {
        Atom::Call
    } else {
        Atom::Word
    };
    (atom, word.len())
}
