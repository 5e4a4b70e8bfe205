//! What may stand on a square, in each kind of grid.

use unicode_segmentation::UnicodeSegmentation;

use super::atoms::{Atom, atoms, is_prose};
use super::legend::Alphabet;
use crate::board::coordinate;

#[derive(Clone, Copy)]
pub(super) enum Vocabulary<'a> {
    Board(&'a Alphabet<'a>),
    /// A tour's move numbers and holes.
    Numbers,
    MoveTable,
    /// A board with a path's numbers on it.
    Path,
}

/// Spreadsheets and numpy write 7 as `7.0` or `7.`. This is the word without that ending.
pub(super) fn without_point(word: &str) -> &str {
    match word.split_once('.') {
        Some((whole, zeros))
            if whole.ends_with(|last: char| last.is_ascii_digit())
                && zeros.bytes().all(|byte| byte == b'0') =>
        {
            whole
        }
        _ => word,
    }
}

pub(super) fn is_hole(word: &str) -> bool {
    word.bytes().all(|byte| b".-_#*".contains(&byte))
        || word.bytes().all(|byte| b"Xx".contains(&byte))
}

pub(super) fn is_figurine(symbol: char) -> bool {
    ('♔'..='♟').contains(&symbol)
}

fn is_in_table(symbol: char) -> bool {
    matches!(symbol, '0'..='7' | 'X' | 'x' | 'E' | 'e' | '.' | '_' | '#')
}

fn is_in_path(symbol: char) -> bool {
    matches!(
        symbol,
        '0'..='9' | 'X' | 'x' | '#' | '.' | 'S' | 'D' | '\u{fe0e}'
    ) || is_figurine(symbol)
}

impl Vocabulary<'_> {
    /// A character that is a square is never a separator, a bracket or a frame.
    pub fn is_symbol(self, symbol: char) -> bool {
        match self {
            Self::Board(alphabet) => alphabet.knows(symbol),
            Self::MoveTable => symbol == '_',
            Self::Numbers | Self::Path => false,
        }
    }

    /// Whether `word` would be one square, rightly written or not.
    pub fn is_single(self, word: &str) -> bool {
        match self {
            Self::Board(_) | Self::MoveTable => {
                without_point(word).graphemes(true).nth(1).is_none()
            }
            Self::Numbers => true,
            Self::Path => coordinate(word).is_some() || word.graphemes(true).nth(1).is_none(),
        }
    }

    /// Whether `word` is rightly one square, or several side by side. A blank cell is one.
    pub fn spells(self, word: &str) -> bool {
        match self {
            Self::Board(alphabet) => alphabet.spells(word),
            Self::Numbers => is_hole(word) || coordinate(without_point(word)).is_some(),
            Self::MoveTable => word.chars().all(is_in_table),
            Self::Path => word.chars().all(is_in_path),
        }
    }

    /// The same of a token, which may be quoted.
    pub fn is_square(self, token: &str) -> bool {
        self.spells(self.content(token))
    }

    /// How many squares `cells` make.
    pub fn width(self, cells: &[&str]) -> usize {
        match (self, cells) {
            (Self::Numbers, _) | (_, [] | [_, _, ..]) => cells.len(),
            (_, [run]) if run.is_ascii() => self.content(run).len(),
            (_, [run]) => self.content(run).graphemes(true).count(),
        }
    }

    /// Whether `text` is a row, perhaps a damaged one.
    pub fn resembles_row(self, text: &str) -> bool {
        let is_mostly = |belongs: fn(char) -> bool| {
            let symbols = || text.chars().filter(|&symbol| !self.separates(symbol));
            2 * symbols().filter(|&symbol| belongs(symbol)).count() > symbols().count()
        };
        match self {
            Self::Board(alphabet) => alphabet.resembles_row(text),
            Self::Numbers => {
                atoms(text).any(|(atom, _)| matches!(atom, Atom::Number(_))) && !is_prose(text)
            }
            Self::MoveTable => is_mostly(is_in_table) && !text.trim().contains(' '),
            Self::Path => is_mostly(is_in_path) && !is_prose(text),
        }
    }
}
