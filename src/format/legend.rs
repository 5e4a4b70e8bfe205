//! Which character means what on a board.

use std::str::FromStr;

use unicode_segmentation::UnicodeSegmentation;

use super::fields::STOP;
use super::text::is_separator;
use super::{Cause, ReadError};
use crate::words::excerpt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Open,
    Blocked,
    Start,
    Destination,
    Stop,
}

const MEANINGS: [(&str, Meaning); 5] = [
    ("open", Meaning::Open),
    ("blocked", Meaning::Blocked),
    ("start", Meaning::Start),
    ("dest", Meaning::Destination),
    ("destination", Meaning::Destination),
];

/// Symbols that someone has defined. They win over the usual ones. One entry parses from `open=CHARS`.
#[derive(Clone, Debug, Default)]
pub struct Legend(Vec<(String, Meaning)>);

/// A symbol is a grapheme. Whether it asks to be drawn as text or as an emoji makes no difference.
fn bare(symbol: &str) -> &str {
    symbol.trim_end_matches(['\u{fe0e}', '\u{fe0f}'])
}

impl Legend {
    /// Combines entries, unless they give one symbol two meanings.
    pub fn merged(entries: &[Self]) -> Result<Self, ReadError> {
        let all: Vec<_> = entries
            .iter()
            .flat_map(|entry| entry.0.iter().cloned())
            .collect();
        match all
            .iter()
            .find(|a| all.iter().any(|b| a.0 == b.0 && a.1 != b.1))
        {
            Some((symbol, _)) => Err(ReadError::whole(Cause::LegendClash(excerpt(symbol)))),
            None => Ok(Self(all)),
        }
    }

    pub(super) fn with_open(mut self, symbol: char) -> Self {
        self.0.push((symbol.into(), Meaning::Open));
        self
    }
}

impl FromStr for Legend {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let entry = text
            .split_once('=')
            .filter(|(_, symbols)| !symbols.is_empty())
            .and_then(|(name, symbols)| {
                let &(_, meaning) = MEANINGS
                    .iter()
                    .find(|(known, _)| known.eq_ignore_ascii_case(name))?;
                Some(Self(
                    symbols
                        .graphemes(true)
                        .map(|symbol| (bare(symbol).into(), meaning))
                        .collect(),
                ))
            });
        entry.ok_or_else(|| ReadError::whole(Cause::NotALegend(excerpt(text))))
    }
}

/// A legend laid over the usual symbols of one kind of file.
pub(super) struct Alphabet<'a> {
    legend: &'a Legend,
    /// By byte; only ASCII has entries.
    bytes: [Option<Meaning>; 256],
}

impl<'a> Alphabet<'a> {
    pub fn for_boards(legend: &'a Legend) -> Self {
        let mut alphabet = Self::without_stops(legend);
        alphabet.bytes[STOP as usize].get_or_insert(Meaning::Stop);
        alphabet
    }

    pub fn without_stops(legend: &'a Legend) -> Self {
        Self::new(legend, [".", "X#*", "SK", "DEH"])
    }

    pub fn for_maps(legend: &'a Legend) -> Self {
        Self::new(legend, [".GS", "@OTW", "", ""])
    }

    fn new(legend: &'a Legend, usual: [&str; 4]) -> Self {
        let mut bytes = [None; 256];
        for (symbols, (_, meaning)) in usual.iter().zip(MEANINGS) {
            for byte in symbols.bytes() {
                bytes[usize::from(byte)] = Some(meaning);
                bytes[usize::from(byte.to_ascii_lowercase())] = Some(meaning);
            }
        }
        for (symbol, meaning) in &legend.0 {
            if let [byte] = symbol.as_bytes() {
                bytes[usize::from(*byte)] = Some(*meaning);
            }
        }
        Self { legend, bytes }
    }

    pub fn meaning(&self, symbol: &str) -> Option<Meaning> {
        match bare(symbol).as_bytes() {
            [byte] => self.bytes[usize::from(*byte)],
            _ => self
                .legend
                .0
                .iter()
                .find(|entry| entry.0 == bare(symbol))
                .map(|entry| entry.1),
        }
    }

    /// Whether a symbol begins so.
    pub fn knows(&self, first: char) -> bool {
        if first.is_ascii() {
            return self.bytes[first as usize].is_some();
        }
        self.legend.0.iter().any(|entry| entry.0.starts_with(first))
    }

    /// Whether `word` is all squares.
    pub fn spells(&self, word: &str) -> bool {
        if word.is_ascii() {
            return word
                .bytes()
                .all(|byte| self.bytes[usize::from(byte)].is_some());
        }
        word.graphemes(true)
            .all(|symbol| self.meaning(symbol).is_some())
    }

    pub fn has_own_symbols(&self) -> bool {
        !self.legend.0.is_empty()
    }

    pub fn has_open(&self, word: &str) -> bool {
        word.graphemes(true)
            .any(|symbol| self.meaning(symbol) == Some(Meaning::Open))
    }

    /// Whether any symbol in it is a square that no letter stands for.
    pub fn has_ground(&self, word: &str) -> bool {
        let inner = word.trim_end_matches(['.', '!', '?', ':']);
        let is_ground = |symbol: &str| {
            self.meaning(symbol).is_some() && !symbol.starts_with(char::is_alphanumeric)
        };
        inner.graphemes(true).any(is_ground)
            || self.spells(word) && word.graphemes(true).any(is_ground)
    }

    fn separates(&self, symbol: char) -> bool {
        is_separator(symbol) && !self.knows(symbol)
    }

    /// Whether `text` holds squares, and besides them only separators.
    pub fn spells_row(&self, text: &str) -> bool {
        text.chars()
            .all(|symbol| self.knows(symbol) || is_separator(symbol))
            && text.chars().any(|symbol| self.knows(symbol))
    }

    /// Whether `text` is a row, perhaps a damaged one: mostly floor and walls, or squares and no other letters.
    /// Symbols alone prove nothing: "Week" is nearly all symbols.
    pub fn resembles_row(&self, text: &str) -> bool {
        /// Of a long line, so many symbols tell.
        const SAMPLE: usize = 4096;
        let symbols = || {
            text.graphemes(true)
                .filter(|symbol| !symbol.starts_with(|first| self.separates(first)))
                .take(SAMPLE)
        };
        let is_ground = |symbol: &&str| {
            matches!(
                self.meaning(symbol),
                Some(Meaning::Open | Meaning::Blocked | Meaning::Stop)
            )
        };
        let is_foreign = |symbol: &str| {
            symbol.starts_with(char::is_alphanumeric) && self.meaning(symbol).is_none()
        };
        symbols().any(|symbol| self.meaning(symbol).is_some())
            && (!symbols().any(is_foreign)
                || 2 * symbols().filter(is_ground).count() >= symbols().count())
    }

    /// A bit for each blocked square of up to 64 bytes, if every one is simply open or blocked.
    pub fn blocked_bits(&self, run: &[u8]) -> Option<u64> {
        let (mut bits, mut plain) = (0, true);
        for &byte in run.iter().rev() {
            let meaning = self.bytes[usize::from(byte)];
            bits = bits << 1 | u64::from(meaning == Some(Meaning::Blocked));
            plain &= matches!(meaning, Some(Meaning::Open | Meaning::Blocked));
        }
        plain.then_some(bits)
    }
}
