//! The number of moves that an answer's sentences claim.

use super::{
    error::{Result, require},
    text::{is_blank, number, parts},
};
use crate::words::excerpt;

/// Any of these, or its plural, makes a sentence count moves.
const COUNTING: &str = "move step jump hop leap distance dist length answer ans result output returns fewest minimum shortest";
const DENYING: &str =
    "no not never none cannot impossible unreachable unable unsolvable nothing neither";
/// A number before one of these is a time.
const UNITS: &str = "s ms µs us ns sec second millisecond";

fn is_in(list: &str, word: &str) -> bool {
    let singular = word.strip_suffix('s').unwrap_or(word);
    list.split(' ')
        .any(|own| own.eq_ignore_ascii_case(word) || own.eq_ignore_ascii_case(singular))
}

fn words(sentence: &str) -> impl Iterator<Item = &str> {
    parts(sentence, |symbol| !symbol.is_alphabetic())
}

/// The number that is all of a line.
pub fn lone_number(line: &str) -> Option<i64> {
    let word = line.trim_matches(is_blank);
    // `3.` counts a move.
    number(word).filter(|_| !word.ends_with('.'))
}

/// Those that stand alone, and so are no part of a square, a size, a time or `Case 3:`.
fn numbers(sentence: &str) -> impl Iterator<Item = i64> {
    let words = parts(sentence, |symbol| " \t=\u{a0}".contains(symbol));
    words
        .clone()
        .zip(words.skip(1).chain([""]))
        .filter_map(|(word, next)| {
            let word = word.rsplit(':').next()?;
            let word = word
                .strip_prefix('(')
                .unwrap_or(word.trim_end_matches(['.', ',', '!', ';']));
            number(word).filter(|_| !is_in(UNITS, next.trim_end_matches(['.', ',', ')'])))
        })
}

pub fn moves_claimed(sentences: &[&str]) -> Result<Option<i64>> {
    let denies = |line: &str| {
        words(line).any(|word| is_in(DENYING, word)) || line.contains("n't") || line.contains("n’t")
    };
    let mut claim = None;
    for &line in sentences {
        let counts = words(line).any(|word| is_in(COUNTING, word));
        let is_denial = denies(line);
        let said = numbers(line).filter(|&number| counts || (number == -1 && is_denial));
        for number in said.chain(lone_number(line)) {
            let other = *claim.get_or_insert(number);
            require!(
                number == other,
                line,
                "the answer could be {other} or {number}; print only one number"
            );
        }
    }
    for &line in sentences.iter().filter(|line| denies(line)) {
        require!(
            claim.is_none_or(|claim| claim == -1),
            line,
            "\"{}\" seems to say that there is no path, but the number is not -1; print the answer alone",
            excerpt(line)
        );
    }
    Ok(claim)
}
