//! What may stand on a square, and so which tokens and lines are data.

use unicode_segmentation::UnicodeSegmentation;

use super::{
    legend::{Alphabet, Meaning},
    text::{is_quote, is_separator, number, parts, without_point},
};
use crate::board::file_and_rank;

/// So many tokens tell what a line is, and so many symbols what a token is.
const GLANCE: usize = 64;

#[derive(Clone, Copy, Debug, Default)]
pub enum Vocabulary<'a> {
    Board(&'a Alphabet<'a>),
    /// For a tour, a move table, or a board with a path's numbers on it.
    #[default]
    Numbers,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    /// One square or several side by side, perhaps with a slip among them.
    Squares,
    Word,
    Other,
}

/// A cell of a numbered grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    Number(u32),
    Blank,
    /// An `X`.
    Hole,
    /// A `#`, a `*` or a chess piece.
    Obstacle,
    /// A dot, a dash, -1 or a null.
    Empty,
    Start,
    Destination,
}

impl Sign {
    pub fn of(cell: &str) -> Option<Self> {
        let is_made_of = |symbols: &str| cell.chars().all(|symbol| symbols.contains(symbol));
        Some(match (number(cell), cell) {
            (Some(-1), _) => Self::Empty,
            (Some(number), _) => Self::Number(number.try_into().ok()?),
            (_, "") => Self::Blank,
            (_, "S") => Self::Start,
            (_, "D") => Self::Destination,
            _ if is_made_of("Xx") => Self::Hole,
            _ if is_null(cell) || is_made_of(".-_·") => Self::Empty,
            _ if is_made_of("#*♔♕♖♗♘♙♚♛♜♝♞♟\u{fe0e}") => Self::Obstacle,
            _ => return None,
        })
    }

    pub fn number(self) -> Option<u32> {
        match self {
            Self::Number(number) => Some(number),
            _ => None,
        }
    }
}

/// What programs print for no value.
pub fn is_null(token: &str) -> bool {
    matches!(token, "None" | "null" | "NULL" | "nil" | "undefined")
}

/// The value of a label such as `3`, `3:` or `c`. The letter a is 1.
pub fn label(token: &str) -> Option<i64> {
    let token = token.strip_suffix([':', '.', ')']).unwrap_or(token);
    if token.len() <= 2 && token.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return file_and_rank(&format!("{token}1")).map(|(col, _)| col + 1);
    }
    token.parse::<u32>().ok().map(i64::from)
}

/// How many symbols a token has.
pub fn length(token: &str) -> usize {
    if token.is_ascii() {
        token.len()
    } else {
        token.graphemes(true).count()
    }
}

#[derive(Default)]
struct Tally {
    /// Symbols for open and blocked squares. The letters for the two ends are common in words, and prove less.
    ground: usize,
    known: usize,
    unknown: usize,
}

impl Vocabulary<'_> {
    /// A character that a legend has made a square is never a separator, a quote or a bracket.
    pub fn knows(self, symbol: char) -> bool {
        matches!(self, Self::Board(alphabet) if alphabet.knows(symbol))
    }

    pub fn has_symbol(self, cell: &str) -> bool {
        matches!(self, Self::Board(alphabet) if alphabet.meaning(cell).is_some())
    }

    /// Whether it may stand round a cell.
    #[inline]
    pub fn pads(self, symbol: char) -> bool {
        !self.knows(symbol) && (is_separator(symbol) || is_quote(symbol))
    }

    /// Those at the beginning of a line.
    pub fn tokens(self, line: &str) -> impl Iterator<Item = &str> + Clone {
        parts(line, move |symbol| {
            self.pads(symbol) || ("[]{}()".contains(symbol) && !self.knows(symbol))
        })
        .take(GLANCE)
    }

    fn tally(self, token: &str) -> Tally {
        let mut tally = Tally::default();
        for symbol in token.graphemes(true).take(GLANCE) {
            let meaning = match self {
                // An editor may have put it in place of three dots.
                _ if symbol == "…" => Some(Meaning::Open),
                Self::Board(alphabet) => alphabet.meaning(symbol),
                // Digits are common in words too, so they count as the ends' letters do.
                Self::Numbers if Sign::of(symbol).is_some() || symbol == "E" => {
                    Some(Meaning::Start)
                }
                Self::Numbers => None,
            };
            match meaning {
                Some(Meaning::Start | Meaning::Destination) => tally.known += 1,
                Some(_) => tally.ground += 1,
                None => tally.unknown += 1,
            }
        }
        tally
    }

    /// `Maze` and `Sheet1` are words, and `Soooo` and `sxqxd` are not.
    fn is_word(self, token: &str) -> bool {
        let stem = token
            .trim_start_matches(|symbol: char| !symbol.is_alphanumeric() && symbol != '.')
            .trim_end_matches(|symbol: char| !symbol.is_alphabetic());
        let mut letters: Vec<char> = stem.chars().take(GLANCE).collect();
        let is_spelt_as_one = stem.starts_with(char::is_alphabetic)
            && letters[1..]
                .iter()
                .all(|&letter| (letter.is_alphabetic() && !letter.is_uppercase()) || letter == '-');
        letters.sort_unstable();
        letters.dedup();
        let tally = self.tally(stem);
        is_spelt_as_one && letters.len() >= 3 && tally.ground < tally.unknown.max(1)
    }

    pub fn class(self, token: &str) -> Class {
        if is_null(token) {
            return Class::Squares;
        }
        if self.is_word(token) {
            return Class::Word;
        }
        let Tally {
            ground,
            known,
            unknown,
        } = self.tally(without_point(token));
        if unknown == 0 || (ground > 0 && ground + known > unknown) {
            Class::Squares
        } else {
            Class::Other
        }
    }

    /// How many squares a line seems to hold. On a board, a lone letter is more likely a word.
    pub fn squares_in(self, line: &str) -> usize {
        let runs = self
            .tokens(line)
            .filter(|token| self.class(token) == Class::Squares);
        match self {
            Self::Board(_) => runs.map(length).filter(|&length| length > 1).sum(),
            Self::Numbers => runs.count().saturating_sub(2),
        }
    }

    /// Whether a line is mostly squares, apart from its labels.
    pub fn is_row(self, line: &str) -> bool {
        // Python prints this for a function that has only printed.
        if is_null(line.trim()) {
            return false;
        }
        let (mut squares, mut words, mut others) = (0, 0, 0);
        for (at, token) in self.tokens(line).enumerate() {
            let may_be_label = at == 0 || token.starts_with(char::is_numeric);
            match self.class(token) {
                Class::Squares => squares += 1,
                Class::Word => words += 1,
                Class::Other if may_be_label && label(token).is_some() => {}
                Class::Other => others += 1,
            }
        }
        // A sentence may well have two numbers more than words: "Board 5 x 5".
        let in_a_sentence = if words > 0 { words + 2 } else { 0 };
        squares > others + in_a_sentence
    }
}
