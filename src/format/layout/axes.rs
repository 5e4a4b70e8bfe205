//! The labels of files and ranks, on any side of a grid.

use std::borrow::Cow;

use super::Row;
use crate::board::file_and_rank;
use crate::format::scan::{Line, Token};
use crate::format::vocabulary::Vocabulary;

/// A label's place in its series: letters and numbers are two series.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Label {
    Letter(i64),
    Number(i64),
}

pub(super) fn label(word: &str) -> Option<Label> {
    /// No board has a longer name for a file or a rank.
    const LONGEST: usize = 12;
    let word = Some(word)
        .filter(|word| word.len() <= LONGEST)?
        .trim_matches(['[', ']', ',', ':', '"']);
    match word.parse() {
        Ok(number) => Some(Label::Number(number)),
        Err(_) if word.contains(|symbol: char| !symbol.is_ascii_alphabetic()) => None,
        Err(_) => file_and_rank(&format!("{word}1")).map(|(col, _)| Label::Letter(col)),
    }
}

/// Whether the words count by ones, up from `a`, 0 or 1, or down to one of them.
fn is_series<'a>(words: impl DoubleEndedIterator<Item = &'a str> + Clone) -> bool {
    fn counts<'a>(words: impl Iterator<Item = &'a str>) -> bool {
        let mut labels = words.map(label);
        match labels.next().flatten() {
            Some(Label::Letter(0)) => labels
                .zip(1..)
                .all(|(label, at)| label == Some(Label::Letter(at))),
            Some(Label::Number(first @ (0 | 1))) => labels
                .zip(first + 1..)
                .all(|(label, at)| label == Some(Label::Number(at))),
            _ => false,
        }
    }
    counts(words.clone()) || counts(words.rev())
}

/// Whether the line could name the files, perhaps after a word in the corner.
pub(super) fn is_axis(line: &Line, vocabulary: Vocabulary) -> bool {
    let is_long_series = |words: &[&str]| words.len() >= 3 && is_series(words.iter().copied());
    match line.tokens {
        [solid]
            if solid.is_ascii()
                && solid.len() >= 2
                && !matches!(vocabulary, Vocabulary::Numbers) =>
        {
            // Past the ninth file, only the last digit is written.
            let is_in = |series: &str| {
                solid
                    .to_ascii_lowercase()
                    .bytes()
                    .zip(series.bytes().cycle())
                    .all(|(a, b)| a == b)
            };
            is_in("abcdefghijklmnopqrstuvwxyz")
                || (solid.len() >= 3 && (is_in("0123456789") || is_in("1234567890")))
        }
        // Two numbers are more likely a size.
        ["a" | "A", "b" | "B"] => true,
        ["(", _, ")", labels @ ..] => is_series(labels.iter().copied()),
        [corner, labels @ ..] if label(corner).is_none_or(|_| !is_long_series(line.tokens)) => {
            vocabulary.token(corner) != Token::Open
                && !vocabulary.spells(corner)
                && is_long_series(labels)
        }
        labels => is_long_series(labels),
    }
}

/// How many files an axis names. A longer word stands in its corner.
pub(super) fn files_named(axis: &Line) -> usize {
    let is_short = |word: &str| word.len() < 4 || !word.starts_with(char::is_alphabetic);
    axis.tokens
        .iter()
        .filter(|word| label(word).is_some() && is_short(word))
        .count()
}

/// Whether numbers that could be squares must be labels, since the grid has its own first move among `others`.
pub(super) fn is_numbered_apart<'a>(
    mut others: impl Iterator<Item = &'a str>,
    vocabulary: Vocabulary,
) -> bool {
    matches!(vocabulary, Vocabulary::Numbers | Vocabulary::Path)
        && others.any(|cell| {
            matches!(label(cell), Some(Label::Number(0 | 1))) || !vocabulary.is_single(cell)
        })
}

#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
}

/// Takes the ranks' labels off both sides, and is true if there were any. `files` is how many the axis names.
pub(super) fn strip_ranks(rows: &mut [Row], files: Option<usize>, vocabulary: Vocabulary) -> bool {
    let mut has_labels = false;
    for side in [Side::Left, Side::Right] {
        let least_rows = if files.is_some() { 1 } else { 2 };
        if rows.len() < least_rows || rows.iter().any(|row| row.cells.len() < 2) {
            break;
        }
        let inner = |row: &Row| match side {
            Side::Left => 1..row.cells.len(),
            Side::Right => 0..row.cells.len() - 1,
        };
        let outer = rows.iter().map(|row| match side {
            Side::Left => row.cells[0],
            Side::Right => row.cells[row.cells.len() - 1],
        });
        let are_no_squares = || {
            outer.clone().any(|cell| !vocabulary.is_square(cell))
                || files.is_some_and(|files| files < rows[0].cells.len())
                || rows.iter().all(|row| {
                    row.cells[inner(row)]
                        .iter()
                        .any(|cell| !vocabulary.is_single(vocabulary.content(cell)))
                })
                || (rows.len() > 2
                    && is_numbered_apart(
                        rows.iter()
                            .flat_map(|row| row.cells[inner(row)].iter().copied()),
                        vocabulary,
                    ))
        };
        if is_series(outer.clone()) && are_no_squares() {
            has_labels = true;
            for row in rows.iter_mut() {
                row.cells = match row.cells {
                    Cow::Borrowed(cells) => cells[inner(row)].into(),
                    Cow::Owned(_) => row.cells[inner(row)].to_vec().into(),
                };
            }
        }
    }
    has_labels
}
