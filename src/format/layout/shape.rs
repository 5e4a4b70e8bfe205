//! What the rows of a grid look like, and whether another line looks the same.

use super::axes::label;
use crate::board::coordinate;
use crate::format::legend::Alphabet;
use crate::format::scan::{Line, Token};
use crate::format::text::is_separator;
use crate::format::vocabulary::Vocabulary;

#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub width: usize,
    pub has_left_label: bool,
    pub has_right_label: bool,
    /// Whether a row is one bare word, its squares side by side.
    pub is_solid: bool,
}

impl Shape {
    /// That of a line which is beyond doubt a row: its `cells` are all squares, but for a label at either end.
    pub fn of(cells: &[&str], line: &Line, vocabulary: Vocabulary) -> Option<Self> {
        let is_square = |cell: &&str| vocabulary.is_square(cell);
        let is_label = |cell: &&str| !is_square(cell) && is_rank(cell);
        let has_left_label = cells.first().is_some_and(is_label);
        let rest = &cells[usize::from(has_left_label)..];
        let has_right_label = rest.last().is_some_and(is_label);
        let inner = &rest[..rest.len() - usize::from(has_right_label)];
        // With a label or a name, letters that happen to be squares prove nothing: "Shed 3".
        let is_bare = inner.len() == cells.len() && cells.len() >= line.tokens.len();
        let is_telling =
            || inner.len() > 2 || inner.iter().any(|cell| cell.contains(['.', '#', '*', 'X']));
        let is_sure =
            !matches!(inner, [] | [""]) && inner.iter().all(is_square) && (is_bare || is_telling());
        is_sure.then(|| Self {
            width: vocabulary.width(inner),
            has_left_label,
            has_right_label,
            is_solid: inner.len() == 1,
        })
    }

    /// Whether `line` has it, with or without a label or a remark, however wrong its symbols are.
    pub fn fits(self, line: &Line, vocabulary: Vocabulary) -> bool {
        if !line.tokens.is_empty() && vocabulary.resembles_row(line.code) {
            return true;
        }
        let words = match line.tokens {
            [first, rest @ ..] if self.has_left_label && is_rank(first) && !rest.is_empty() => rest,
            words => words,
        };
        let Vocabulary::Board(alphabet) = vocabulary else {
            // A row with gaps may have set the width, and any number of words may follow a row.
            let is_mostly_squares = |words: &[&str]| {
                2 * words
                    .iter()
                    .filter(|word| vocabulary.is_square(word))
                    .count()
                    > words.len().max(2)
            };
            return self.begins(words, vocabulary)
                || is_mostly_squares(words)
                || words.get(..self.width).is_some_and(is_mostly_squares);
        };
        self.begins(words, vocabulary)
            || self.is_as_wide(line, words, vocabulary)
            || self.is_among(words, alphabet)
    }

    /// Whether `words` begin with most of a row.
    fn begins(self, words: &[&str], vocabulary: Vocabulary) -> bool {
        let leading = words
            .iter()
            .take_while(|word| vocabulary.is_square(word))
            .count();
        leading >= self.width.saturating_sub(2).max(3)
            || (leading > 0 && self.width > 2 && vocabulary.width(&words[..1]) == self.width)
    }

    /// Whether the line has a symbol for each square. `words` are its tokens after any label.
    fn is_as_wide(self, line: &Line, words: &[&str], vocabulary: Vocabulary) -> bool {
        let is_row = |words: &[&str]| {
            let is_set_out = match words {
                [_] => self.is_solid,
                _ => words
                    .iter()
                    .all(|word| vocabulary.is_single(vocabulary.content(word))),
            };
            is_set_out && vocabulary.width(words) == self.width
        };
        let before_label = words
            .split_last()
            .filter(|(last, _)| self.has_right_label && coordinate(last).is_some());
        // A wrong symbol may be a bracket, a separator or the sign of a remark, which tokens do not show.
        let uncut: Vec<&str> = line
            .text
            .split(is_separator)
            .filter(|word| !word.is_empty())
            .collect();
        is_row(words)
            || before_label.is_some_and(|(_, rest)| is_row(rest))
            || is_row(&uncut)
            || (self.is_solid && line.text.trim().chars().count() == self.width)
    }

    /// Whether a row stands among other words: quoted, bracketed, or before a remark.
    fn is_among(self, words: &[&str], alphabet: &Alphabet) -> bool {
        let vocabulary = Vocabulary::Board(alphabet);
        let is_run = |at: usize| {
            let run = vocabulary.content(words[at]);
            let is_set_off = at == 0
                || vocabulary.token(words[at]) == Token::Quoted
                || vocabulary.token(words[at - 1]) == Token::Open;
            is_set_off
                && vocabulary.width(&words[at..=at]) == self.width
                && (alphabet.has_ground(run) || is_monotonous(run))
        };
        let singles = words
            .iter()
            .take_while(|word| vocabulary.is_single(vocabulary.content(word)))
            .count();
        (self.width > 1 && (0..words.len()).any(is_run)) || singles >= self.width.max(3)
    }
}

/// Whether it could label a row. A longer word begins a sentence.
fn is_rank(word: &str) -> bool {
    (word.len() <= 2 || !word.starts_with(char::is_alphabetic)) && label(word).is_some()
}

/// No word of a sentence is made of two symbols.
fn is_monotonous(word: &str) -> bool {
    let mut symbols: Vec<char> = word.chars().collect();
    symbols.sort_unstable();
    symbols.dedup();
    symbols.len() <= 2 && word.chars().count() > 3
}
