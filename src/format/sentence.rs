//! What the sentences of an answer say.

use super::Cause;
use super::atoms::{Atom, atoms};
use super::reading::Fault;
use super::text::{is_blank, is_separator};
use crate::board::{Size, Square, coordinate};
use crate::words::excerpt;

const WORDS_FOR_MOVES: [&str; 5] = ["move", "jump", "hop", "step", "distance"];
/// A word that ends or begins so.
const COMPLAINTS: [&str; 10] = [
    "error",
    "exception",
    "traceback",
    "panic",
    "abort",
    "segmentation",
    "invalid",
    "failed",
    "overflow",
    "undefined",
];
const DENIALS: [&str; 11] = [
    "no",
    "not",
    "never",
    "none",
    "cannot",
    "impossible",
    "unreachable",
    "unable",
    "unsolvable",
    "nothing",
    "neither",
];

fn words(sentence: &str) -> impl Iterator<Item = String> {
    sentence
        .split(|symbol: char| !symbol.is_alphabetic() && !"'’".contains(symbol))
        .map(str::to_lowercase)
}

pub(super) fn is_number(line: &str) -> bool {
    number(
        line.trim_start_matches(is_blank)
            .trim_end_matches(is_separator),
    )
    .is_some()
}

fn number(word: &str) -> Option<i64> {
    coordinate(&word.replace('−', "-"))
}

/// Those that stand alone, and so are no part of a square, a size, a fraction or `Case 3:`.
fn numbers(sentence: &str) -> impl Iterator<Item = i64> {
    let outside_brackets = sentence.split(['(', '[']).enumerate().map(|(at, part)| {
        match part.split_once([')', ']']) {
            Some((_, after)) if at > 0 => after,
            _ => part,
        }
    });
    let words = outside_brackets
        .flat_map(|part| part.split(|symbol: char| symbol.is_whitespace() || symbol == '='));
    words.filter_map(|word| {
        number(
            word.rsplit(':')
                .next()?
                .trim_end_matches(['.', ',', '!', ';']),
        )
    })
}

/// The number of moves that they claim. `has_path` says whether one stands beside them.
pub(super) fn claim<'a>(sentences: &[&'a str], has_path: bool) -> Result<Option<i64>, Fault<'a>> {
    let find = |is_meant: fn(&str) -> bool| {
        sentences
            .iter()
            .map(|line| line.trim())
            .find(|line| words(line).any(|word| is_meant(&word)))
    };
    if let Some(line) = find(|word| {
        COMPLAINTS
            .iter()
            .any(|sign| word.starts_with(sign) || word.ends_with(sign))
    }) {
        return Err(Fault::at(line, Cause::ErrorMessage(excerpt(line))));
    }
    // Beside a path or a number, a sentence may as well be about the time taken.
    let has_data = has_path || sentences.iter().any(|line| is_number(line));
    let is_claim = |line: &&&str| {
        !has_data
            || is_number(line)
            || words(line).any(|word| WORDS_FOR_MOVES.iter().any(|sign| word.starts_with(sign)))
    };
    let mut claims: Vec<i64> = sentences
        .iter()
        .filter(is_claim)
        .flat_map(|line| numbers(line))
        .collect();
    claims.dedup();
    let denial =
        find(|word| DENIALS.contains(&word) || word.ends_with("n't") || word.ends_with("n’t"));
    match (&claims[..], denial) {
        (&[first, second, ..], _) => Err(Fault::whole(Cause::TwoNumbers(first, second))),
        (&[-1], _) => Ok(Some(-1)),
        (&[_], Some(line)) => Err(Fault::at(line, Cause::Denial(excerpt(line)))),
        _ => Ok(claims.pop()),
    }
}

/// The squares that a sentence names, and those that it gives as pairs in brackets.
pub(super) struct Named {
    pub by_name: Vec<Square>,
    pub as_pairs: Vec<Square>,
}

pub(super) fn squares(sentences: &[&str], size: Option<Size>) -> Named {
    let mut named = Named {
        by_name: Vec::new(),
        as_pairs: Vec::new(),
    };
    for sentence in sentences
        .iter()
        .filter(|line| !line.trim_start().starts_with(['$', '%']))
    {
        let atoms: Vec<(Atom, &str)> = atoms(sentence).collect();
        for at in 0..atoms.len() {
            match (&atoms[at..], size) {
                // Off the board, only a name with one letter is sure to be meant as a square: not `python3`.
                (&[(Atom::Name(col, rank), _), ..], Some(size)) if col < size.width.max(8) + 2 => {
                    named.by_name.push(Square::new(size.height - rank, col));
                }
                (
                    &[
                        (Atom::Open, _),
                        (Atom::Number(row), _),
                        (Atom::Number(col), _),
                        (Atom::Close, _),
                        ..,
                    ],
                    _,
                ) => {
                    named.as_pairs.push(Square::new(row, col));
                }
                _ => {}
            }
        }
    }
    named
}
