//! How a file wrote its rows, so that the program which reads that file can still read it after a save.

use strum::VariantArray;

use super::{
    fields::saved_form,
    legend::{Legend, Meaning},
    text::{characters, filled_lines},
};
use crate::{Board, chess::Setup};

/// For each [`Meaning`] but a stop, which no other program has a symbol for.
const USUAL: [&str; 4] = [".", "X", "S", "D"];

const BYTE_ORDER_MARK: char = '\u{feff}';

/// The default is the saved form's own.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spelling {
    /// The first symbol that was seen for each of [`USUAL`].
    symbols: [Option<String>; 4],
    is_spaced: bool,
    has_byte_order_mark: bool,
    /// Unless it is a line feed alone.
    line_end: Option<&'static str>,
}

impl Spelling {
    pub(super) fn note(&mut self, meaning: Meaning, symbol: &str) {
        if let Some(known @ None) = self.symbols.get_mut(meaning as usize) {
            *known = Some(symbol.into());
        }
    }

    pub(super) fn write_open_as_space(&mut self) {
        self.symbols[Meaning::Open as usize] = Some(" ".into());
    }

    pub(super) fn has_open_symbol(&self) -> bool {
        self.symbols[Meaning::Open as usize].is_some()
    }

    /// Whether it has seen the symbols of `count` squares already. `blocked` has a bit set for each blocked one.
    pub(super) fn knows(&self, blocked: u64, count: usize) -> bool {
        let has = |meaning: Meaning| self.symbols[meaning as usize].is_some();
        (blocked == 0 || has(Meaning::Blocked))
            && (has(Meaning::Open) || blocked.count_ones() as usize == count)
    }

    fn has_usual_symbols(&self) -> bool {
        let mut pairs = self.symbols.iter().zip(USUAL);
        pairs.all(|(own, usual)| own.as_ref().is_none_or(|own| own == usual))
    }

    /// Fills in the symbols that its file did not have, with ones that mean the right thing under `legend`.
    pub fn under(mut self, legend: &Legend) -> Self {
        let is_usual = self.has_usual_symbols();
        for (symbol, &meaning) in self.symbols.iter_mut().zip(Meaning::VARIANTS) {
            let usual = legend.usual_symbol(meaning).filter(|_| is_usual);
            let chosen = usual.or(legend.own_symbol(meaning));
            *symbol = symbol.take().or(chosen.map(String::from));
        }
        self
    }

    fn is_usual(&self) -> bool {
        self.has_usual_symbols()
            && !self.is_spaced
            && self.line_end.is_none()
            && !self.has_byte_order_mark
    }

    /// Takes the spacing, the line ends and the byte-order mark of `text`, which holds this board. False if it cannot write the same rows
    /// even so.
    pub fn fit(&mut self, text: &str, board: &Board, setup: &Setup) -> bool {
        self.has_byte_order_mark = text.starts_with(BYTE_ORDER_MARK);
        self.line_end = ["\r\n", "\r"].into_iter().find(|end| text.contains(end));
        for is_spaced in [false, true] {
            self.is_spaced = is_spaced;
            let is_same = |own: String| rows(&own).eq(rows(text));
            if self.write(board, setup).is_some_and(is_same) {
                return true;
            }
        }
        self.is_spaced = false;
        false
    }

    /// `None` if it has no symbol for something on the board.
    pub fn write(&self, board: &Board, setup: &Setup) -> Option<String> {
        let usual = saved_form(board, setup);
        if self.is_usual() {
            return Some(usual);
        }
        if !self.has_usual_symbols() && !setup.is_plain() {
            return None;
        }
        let mut text = String::from_iter(self.has_byte_order_mark.then_some(BYTE_ORDER_MARK));
        for (row, line) in (0..).zip(usual.lines()) {
            if row < board.size().height {
                let symbols = characters(line).map(|usual| self.own_symbol(usual));
                let gap = if self.is_spaced { " " } else { "" };
                text += &symbols.collect::<Option<Vec<_>>>()?.join(gap);
            } else {
                text += line;
            }
            text += self.line_end.unwrap_or("\n");
        }
        Some(text)
    }

    fn own_symbol<'a>(&'a self, usual: &'a str) -> Option<&'a str> {
        if self.has_usual_symbols() {
            return Some(usual);
        }
        let meaning = USUAL.iter().position(|&own| own == usual)?;
        self.symbols[meaning].as_deref()
    }
}

fn rows(text: &str) -> impl Iterator<Item = &str> {
    filled_lines(text).map(str::trim_end)
}
