//! Which character means what on a board.

use std::str::FromStr;

use strum::VariantArray;
use unicode_segmentation::UnicodeSegmentation;

use super::text::characters;
use crate::words::excerpt;

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, VariantArray)]
#[strum(ascii_case_insensitive)]
pub enum Meaning {
    Open,
    Blocked,
    Start,
    #[strum(serialize = "dest", serialize = "destination")]
    Destination,
    #[strum(disabled)]
    Stop,
}

/// The usual symbols of a board, for each [`Meaning`].
const USUAL: [&str; 5] = [".", "X#*x", "SsKk", "DdEeHh", "$"];

/// Symbols that someone has defined. They win over the usual ones. One entry parses from `open=CHARS`.
#[derive(Clone, Debug, Default)]
pub struct Legend(Vec<Entry>);

#[derive(Clone, Debug)]
struct Entry {
    symbol: String,
    meaning: Meaning,
}

/// A symbol is a grapheme. Whether it asks to be drawn as text or as an emoji makes no difference.
fn bare(symbol: &str) -> &str {
    symbol.trim_end_matches(['\u{fe0e}', '\u{fe0f}'])
}

impl Legend {
    /// Combines legends, unless they give one symbol two meanings.
    pub fn merged(legends: &[Self]) -> Result<Self, String> {
        let all: Vec<Entry> = legends.iter().flat_map(|legend| legend.0.clone()).collect();
        for Entry { symbol, meaning } in &all {
            if all
                .iter()
                .any(|other| other.symbol == *symbol && other.meaning != *meaning)
            {
                return Err(format!(
                    "--legend gives '{}' two meanings; keep one",
                    excerpt(symbol)
                ));
            }
        }
        Ok(Self(all))
    }

    /// The first symbol that it gives this meaning.
    pub(super) fn own_symbol(&self, meaning: Meaning) -> Option<&str> {
        let entry = self.0.iter().find(|entry| entry.meaning == meaning);
        entry.map(|entry| &*entry.symbol)
    }

    /// The first usual symbol for that meaning, of those that it has not given another.
    pub(super) fn usual_symbol(&self, meaning: Meaning) -> Option<&str> {
        let alphabet = Alphabet::for_boards(self);
        characters(USUAL[meaning as usize]).find(|symbol| alphabet.meaning(symbol) == Some(meaning))
    }
}

impl FromStr for Legend {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORMS: &str = "write open=CHARS, blocked=CHARS, start=CHARS or dest=CHARS";
        let (name, symbols) = text
            .split_once('=')
            .filter(|(_, symbols)| !symbols.is_empty())
            .ok_or(FORMS)?;
        let meaning = name.parse().or(Err(FORMS))?;
        Ok(Self(
            symbols
                .graphemes(true)
                .map(|symbol| Entry {
                    symbol: bare(symbol).into(),
                    meaning,
                })
                .collect(),
        ))
    }
}

/// A legend laid over the usual symbols of one kind of file.
#[derive(Debug)]
pub struct Alphabet<'a> {
    legend: &'a Legend,
    /// By byte; only ASCII has entries.
    bytes: [Option<Meaning>; 256],
}

impl<'a> Alphabet<'a> {
    pub fn for_boards(legend: &'a Legend) -> Self {
        Self::new(legend, USUAL)
    }

    pub fn for_maps(legend: &'a Legend) -> Self {
        Self::new(legend, [".GgSs", "@OoTtWw", "", "", ""])
    }

    fn new(legend: &'a Legend, usual: [&str; 5]) -> Self {
        let mut bytes = [None; 256];
        for (symbols, &meaning) in usual.iter().zip(Meaning::VARIANTS) {
            for byte in symbols.bytes() {
                bytes[usize::from(byte)] = Some(meaning);
            }
        }
        for Entry { symbol, meaning } in &legend.0 {
            if let [byte] = symbol.as_bytes() {
                bytes[usize::from(*byte)] = Some(*meaning);
            }
        }
        Self { legend, bytes }
    }

    pub fn meaning(&self, symbol: &str) -> Option<Meaning> {
        match symbol.as_bytes() {
            // Spreadsheets and numpy write 1 as `1.0` or `1.`.
            [byte] | [byte @ b'0'..=b'9', b'.'] | [byte @ b'0'..=b'9', b'.', b'0'] => {
                self.bytes[usize::from(*byte)]
            }
            _ => self
                .legend
                .0
                .iter()
                .find(|entry| entry.symbol == bare(symbol))
                .map(|entry| entry.meaning),
        }
    }

    /// Whether a symbol begins so.
    #[inline]
    pub fn knows(&self, first: char) -> bool {
        if first.is_ascii() {
            return self.bytes[first as usize].is_some();
        }
        self.legend
            .0
            .iter()
            .any(|entry| entry.symbol.starts_with(first))
    }

    /// A bit for each blocked square of up to 64 bytes, if every one is simply open or blocked.
    pub fn blocked_bits(&self, run: impl DoubleEndedIterator<Item = u8>) -> Option<u64> {
        let (mut bits, mut seen) = (0, 0);
        for byte in run.rev() {
            // Open is 0 and blocked is 1, so any other meaning shows in a higher bit.
            let code = self.bytes[usize::from(byte)].unwrap_or(Meaning::Stop) as u64;
            bits = bits << 1 | code;
            seen |= code;
        }
        (seen <= 1).then_some(bits)
    }
}
