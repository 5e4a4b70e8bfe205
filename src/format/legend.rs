//! Which character means what on a board.

use std::str::FromStr;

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
    /// A usual symbol that is not to be read as one.
    Nothing,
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
pub struct Legend(Vec<(char, Meaning)>);

impl Legend {
    /// Combines entries, unless they give one symbol two meanings.
    pub fn merged(entries: &[Self]) -> Result<Self, ReadError> {
        let all: Vec<_> = entries
            .iter()
            .flat_map(|entry| entry.0.iter().copied())
            .collect();
        match all
            .iter()
            .find(|a| all.iter().any(|b| a.0 == b.0 && a.1 != b.1))
        {
            Some((symbol, _)) => Err(ReadError::whole(Cause::LegendClash(*symbol))),
            None => Ok(Self(all)),
        }
    }

    pub(super) fn with_open(mut self, symbol: char) -> Self {
        self.0.push((symbol, Meaning::Open));
        self
    }

    pub(super) fn without_stops(mut self) -> Self {
        self.0.insert(0, (STOP, Meaning::Nothing));
        self
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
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
                    symbols.chars().map(|symbol| (symbol, meaning)).collect(),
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
        let mut alphabet = Self::new(legend, [".", "X#*", "SK", "DEH"]);
        let stop = &mut alphabet.bytes[STOP as usize];
        *stop = Some(stop.unwrap_or(Meaning::Stop)).filter(|&meaning| meaning != Meaning::Nothing);
        alphabet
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
        for &(symbol, meaning) in legend.0.iter().filter(|(symbol, _)| symbol.is_ascii()) {
            bytes[symbol as usize] = Some(meaning);
        }
        Self { legend, bytes }
    }

    pub fn meaning(&self, symbol: char) -> Option<Meaning> {
        if symbol.is_ascii() {
            return self.bytes[symbol as usize];
        }
        self.legend
            .0
            .iter()
            .find(|entry| entry.0 == symbol)
            .map(|entry| entry.1)
    }

    pub fn knows(&self, symbol: char) -> bool {
        self.meaning(symbol).is_some()
    }

    pub fn is_open(&self, symbol: char) -> bool {
        self.meaning(symbol) == Some(Meaning::Open)
    }

    pub fn separates(&self, symbol: char) -> bool {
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
        let symbols = || text.chars().filter(|&symbol| !self.separates(symbol));
        let is_ground = |&symbol: &char| {
            matches!(
                self.meaning(symbol),
                Some(Meaning::Open | Meaning::Blocked | Meaning::Stop)
            )
        };
        let is_foreign = |symbol: char| symbol.is_alphanumeric() && !self.knows(symbol);
        symbols().any(|symbol| self.knows(symbol))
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
