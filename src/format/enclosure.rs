//! What stands on both sides of a board's rows, and so shows where their spaces end.

use itertools::Itertools;

use super::{
    legend::Alphabet,
    text::{ERASED, is_bar, is_quote, is_separator, lines},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Enclosure {
    None,
    Quotes,
    Brackets,
    Frame,
}

impl Enclosure {
    /// The one that holds the most squares.
    pub fn of(text: &str, alphabet: &Alphabet) -> Self {
        let squares = |own: &Self| {
            let rows = own.rows(text, alphabet);
            let symbols = rows.iter().flat_map(|row| row.chars());
            symbols.filter(|&symbol| alphabet.knows(symbol)).count()
        };
        let all = [Self::Frame, Self::Brackets, Self::Quotes, Self::None];
        all.into_iter().max_by_key(squares).unwrap_or(Self::None)
    }

    /// What it encloses that has only squares and what may stand between them. One such piece is a list, and no row.
    pub fn rows<'a>(self, text: &'a str, alphabet: &Alphabet) -> Vec<&'a str> {
        let mut rows = match self {
            Self::None => return bare_rows(text, alphabet),
            Self::Quotes => Vec::from_iter(lines(text).flat_map(in_quotes)),
            Self::Brackets => Vec::from_iter(lines(text).flat_map(in_brackets)),
            Self::Frame => {
                let barred = lines(text).filter(|line| line.contains(is_bar));
                barred
                    .map(in_frame)
                    .collect::<Option<_>>()
                    .unwrap_or_default()
            }
        };
        let belongs = |symbol| alphabet.knows(symbol) || is_separator(symbol);
        rows.retain(|row| !row.is_empty() && row.chars().all(belongs));
        if rows.len() == 1 {
            rows.clear();
        }
        rows
    }
}

/// From the first line of squares to the last.
fn bare_rows<'a>(text: &'a str, alphabet: &Alphabet) -> Vec<&'a str> {
    let belongs = |symbol| alphabet.knows(symbol) || symbol == ' ';
    let is_filled = |row: &&str| !row.trim().is_empty();
    let rows = lines(text).filter_map(|line| match line.split_once(ERASED) {
        Some((kept, _)) => Some(kept).filter(is_filled),
        None => Some(line),
    });
    let rows = rows.filter(|row| !row.is_empty() && row.chars().all(belongs));
    let mut rows = Vec::from_iter(rows.skip_while(|row| !is_filled(row)));
    let last = rows.iter().rposition(is_filled);
    rows.truncate(last.map_or(0, |last| last + 1));
    rows
}

fn in_quotes(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_quote).skip(1).step_by(2)
}

fn in_brackets(line: &str) -> impl Iterator<Item = &str> {
    let opened = line.split(['[', '{']).skip(1);
    opened.filter_map(|rest| Some(rest.split_once([']', '}'])?.0))
}

/// What stands between a line's only two bars, if no more than a number is outside them.
fn in_frame(line: &str) -> Option<&str> {
    let (left, inside, right) = line.split(is_bar).collect_tuple()?;
    let is_margin = |part: &str| {
        part.chars()
            .all(|symbol| symbol == ' ' || symbol.is_numeric())
    };
    (is_margin(left) && is_margin(right)).then_some(inside)
}
