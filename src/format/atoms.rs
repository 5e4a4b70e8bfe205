//! The numbers, names of squares and words inside tokens such as `a1->b3` or `Nb1-d2xf1`.

use super::text::{is_separator, offset};
use super::vocabulary::is_hole;
use crate::board::{coordinate, file_and_rank};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Atom {
    Number(i64),
    /// A column from 0 and a rank from 1.
    Name(i64, i64),
    Word,
    Open,
    Close,
    /// A full stop, a colon or an equals sign, right after something.
    Mark,
    /// Part of an arrow, a dash, or a sign of chess notation.
    Joiner,
    Other,
}

/// Each with its text. A minus sign is one only where it does not join two things.
pub(super) fn atoms(text: &str) -> impl Iterator<Item = (Atom, &str)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|symbol| is_separator(symbol) || "\"'`“”".contains(symbol));
        let before = text[..offset(text, rest)].chars().next_back();
        let (atom, length) = first_atom(rest, before)?;
        let (own, after) = rest.split_at(length);
        rest = after;
        Some((atom, own))
    })
}

fn first_atom(text: &str, before: Option<char>) -> Option<(Atom, usize)> {
    let first = text.chars().next()?;
    let after = &text[first.len_utf8()..];
    let is_attached =
        before.is_some_and(|before| before.is_alphanumeric() || ")]}".contains(before));
    let is_negative = "-−".contains(first)
        && after.starts_with(|next: char| next.is_ascii_digit())
        && !is_attached;
    if first.is_alphanumeric() || is_negative {
        let length = first.len_utf8()
            + after
                .find(|next: char| !next.is_alphanumeric())
                .unwrap_or(after.len());
        return Some(word(text, length, before));
    }
    let atom = match first {
        '[' | '{' | '(' => Atom::Open,
        ']' | '}' | ')' => Atom::Close,
        '=' if after.starts_with(['>', '=']) => Atom::Joiner,
        ':' | '=' => Atom::Mark,
        '.' if is_attached => Atom::Mark,
        '-' | '–' | '>' | '→' | '⇒' | '.' | '+' | '#' => Atom::Joiner,
        _ => Atom::Other,
    };
    Some((atom, first.len_utf8()))
}

/// `text` begins with a word of that length.
fn word(text: &str, length: usize, before: Option<char>) -> (Atom, usize) {
    /// Cutting a longer word into squares and captures would take a pass over it for each.
    const LONGEST: usize = 256;
    if length > LONGEST {
        return (Atom::Word, length);
    }
    let (word, after) = text.split_at(length);
    let number = word
        .strip_prefix('−')
        .map_or_else(|| coordinate(word), |digits| Some(-coordinate(digits)?));
    if let Some(number) = number {
        // 7.0 is a whole number, and 7.5 is none.
        let fraction = after.strip_prefix('.').unwrap_or_default();
        let digits = fraction.bytes().take_while(u8::is_ascii_digit).count();
        return match &fraction[..digits] {
            "" => (Atom::Number(number), length),
            zeros if zeros.bytes().all(|digit| digit == b'0') => {
                (Atom::Number(number), length + 1 + digits)
            }
            _ => (Atom::Word, length + 1 + digits),
        };
    }
    // In chess notation, a capital N is the knight, and an x after that or a square is a capture.
    let is_knight = word.strip_prefix('N').is_some_and(|rest| {
        rest.starts_with(|next: char| next.is_ascii_lowercase())
            && rest.ends_with(|last: char| last.is_ascii_digit())
    });
    let is_capture = word.starts_with('x') && before.is_some_and(char::is_alphanumeric);
    if is_knight || is_capture {
        return (Atom::Joiner, 1);
    }
    let captor = word
        .split_once('x')
        .map(|(captor, _)| captor)
        .filter(|captor| file_and_rank(captor).is_some());
    let word = captor.unwrap_or(word);
    // A file is in small letters or in capitals, so `Sheet1` is no square.
    let is_mixed = word.contains(char::is_lowercase) && word.contains(char::is_uppercase);
    match file_and_rank(word).filter(|_| !is_mixed) {
        Some((col, rank)) => (Atom::Name(col, rank), word.len()),
        None => (Atom::Word, length),
    }
}

/// Whether `line` is mostly words, or a shell's prompt. A row with a word in one cell is neither.
pub(super) fn is_prose(line: &str) -> bool {
    /// Of a long line, so many atoms tell.
    const SAMPLE: usize = 256;
    let (mut words, mut squares) = (0, 0);
    for (atom, text) in atoms(line).take(SAMPLE) {
        match atom {
            Atom::Word
                if text.len() > 1 && !is_hole(text) && text.contains(char::is_alphabetic) =>
            {
                words += 1
            }
            Atom::Number(_) | Atom::Name(..) => squares += 1,
            _ => {}
        }
    }
    (words > 0 && squares <= words + 2) || line.trim_start().starts_with(['$', '%'])
}
