//! What stands round the data: sentences, names, frames and axis labels. Boards, tours and answers all pass through
//! here when they cannot be read as they are. What goes is overwritten with spaces, a character for a character, so
//! lines and columns stay those of the original.

mod axes;
mod cells;
mod words;

use super::legend::Alphabet;
use super::text::is_blank;

/// Nobody pastes more than this, and refusing a larger text should be quick.
pub(super) const MAX_TIDIED: usize = 4 << 20;

#[derive(Clone, Copy)]
pub(super) enum Data<'a> {
    Board(&'a Alphabet<'a>),
    Tour,
    Answer,
}

pub(super) struct Tidied {
    pub text: String,
    /// The lines of words that stood above and below the data.
    pub sentences: Vec<String>,
}

/// A line with something on it.
struct Line {
    symbols: Vec<char>,
    /// The line break after it, and any empty lines.
    ending: String,
}

/// A run of a line's symbols, by their places.
type Span = std::ops::Range<usize>;

impl Line {
    fn text(&self, span: Span) -> String {
        self.symbols[span].iter().collect()
    }

    fn whole(&self) -> String {
        self.text(0..self.symbols.len())
    }

    fn erase(&mut self, span: Span) {
        self.symbols[span].fill(' ');
    }

    fn erase_all(&mut self) {
        self.symbols.fill(' ');
    }

    fn is_empty(&self) -> bool {
        self.symbols.iter().all(|&symbol| is_blank(symbol))
    }

    /// The longest runs of symbols that `belong`.
    fn runs(&self, belongs: impl Fn(char) -> bool) -> Vec<Span> {
        let mut runs: Vec<Span> = Vec::new();
        for at in (0..self.symbols.len()).filter(|&at| belongs(self.symbols[at])) {
            match runs.last_mut() {
                Some(run) if run.end == at => run.end += 1,
                _ => runs.push(at..at + 1),
            }
        }
        runs
    }

    /// What stands between spaces and bars.
    fn words(&self) -> Vec<Span> {
        self.runs(|symbol| !is_blank(symbol) && symbol != '|')
    }
}

fn filled(lines: &mut [Line]) -> Vec<&mut Line> {
    lines.iter_mut().filter(|line| !line.is_empty()).collect()
}

/// `None` if there is nothing to take off.
pub(super) fn tidy(text: &str, data: Data) -> Option<Tidied> {
    if text.len() > MAX_TIDIED {
        return None;
    }
    let mut lines = split(text);
    for line in &mut lines {
        cells::erase_frame(line, data);
    }
    let sentences = words::erase_sentences(&mut filled(&mut lines), data);
    if !matches!(data, Data::Board(_)) {
        words::erase_notation(&mut filled(&mut lines));
    }
    axes::erase_files(&mut filled(&mut lines), data);
    // Before the ranks go, or a cell that held one would be taken for a blank square.
    let is_framed = cells::fill_framed(&mut filled(&mut lines), data);
    axes::erase_ranks(&mut filled(&mut lines), data);
    if !is_framed && matches!(data, Data::Tour) {
        cells::fill_fixed_width(&mut filled(&mut lines));
    }
    let tidied: String = lines
        .iter()
        .flat_map(|line| line.symbols.iter().copied().chain(line.ending.chars()))
        .collect();
    (tidied != text).then_some(Tidied {
        text: tidied,
        sentences,
    })
}

fn split(mut text: &str) -> Vec<Line> {
    const BREAKS: [char; 2] = ['\r', '\n'];
    let mut lines = Vec::new();
    while !text.is_empty() {
        let (symbols, rest) = text.split_at(text.find(BREAKS).unwrap_or(text.len()));
        text = rest.trim_start_matches(BREAKS);
        lines.push(Line {
            symbols: symbols.chars().collect(),
            ending: rest[..rest.len() - text.len()].into(),
        });
    }
    lines
}
