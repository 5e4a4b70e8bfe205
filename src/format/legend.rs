//! Which character means what on a board.

use std::str::FromStr;

use unicode_segmentation::UnicodeSegmentation;

use crate::words::excerpt;

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString)]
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

const MEANINGS: [Meaning; 5] = [
    Meaning::Open,
    Meaning::Blocked,
    Meaning::Start,
    Meaning::Destination,
    Meaning::Stop,
];
/// The usual symbols of a board, for each of [`MEANINGS`].
const USUAL: [&str; 5] = [".", "X#*x", "SsKk", "DdEeHh", "$"];

/// Symbols that someone has defined. They win over the usual ones. One entry parses from `open=CHARS`.
#[derive(Clone, Debug, Default)]
pub struct Legend(Vec<(String, Meaning)>);

/// A symbol is a grapheme. Whether it asks to be drawn as text or as an emoji makes no difference.
fn bare(symbol: &str) -> &str {
    symbol.trim_end_matches(['\u{fe0e}', '\u{fe0f}'])
}

impl Legend {
    /// Combines entries, unless they give one symbol two meanings.
    pub fn merged(entries: &[Self]) -> Result<Self, String> {
        let all: Vec<_> = entries.iter().flat_map(|entry| entry.0.clone()).collect();
        match all
            .iter()
            .find(|a| all.iter().any(|b| a.0 == b.0 && a.1 != b.1))
        {
            Some((symbol, _)) => Err(format!(
                "--legend gives '{}' two meanings; keep one",
                excerpt(symbol)
            )),
            None => Ok(Self(all)),
        }
    }

    /// The first symbol that it gives the meaning at this place of [`MEANINGS`].
    pub(super) fn own_symbol(&self, place: usize) -> Option<&str> {
        let entry = self.0.iter().find(|entry| entry.1 == MEANINGS[place]);
        entry.map(|entry| &*entry.0)
    }

    /// The first usual symbol for that meaning, of those that it has not given another.
    pub(super) fn usual_symbol(&self, place: usize) -> Option<&str> {
        let alphabet = Alphabet::for_boards(self);
        let mut symbols = USUAL[place].matches(|_| true);
        symbols.find(|symbol| alphabet.meaning(symbol) == Some(MEANINGS[place]))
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
                .map(|symbol| (bare(symbol).into(), meaning))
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
        for (symbols, meaning) in usual.iter().zip(MEANINGS) {
            for byte in symbols.bytes() {
                bytes[usize::from(byte)] = Some(meaning);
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
        match symbol.as_bytes() {
            // Spreadsheets and numpy write 1 as `1.0` or `1.`.
            [byte] | [byte @ b'0'..=b'9', b'.'] | [byte @ b'0'..=b'9', b'.', b'0'] => {
                self.bytes[usize::from(*byte)]
            }
            _ => self
                .legend
                .0
                .iter()
                .find(|entry| entry.0 == bare(symbol))
                .map(|entry| entry.1),
        }
    }

    /// Whether a symbol begins so.
    #[inline]
    pub fn knows(&self, first: char) -> bool {
        if first.is_ascii() {
            return self.bytes[first as usize].is_some();
        }
        self.legend.0.iter().any(|entry| entry.0.starts_with(first))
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
