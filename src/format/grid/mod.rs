//! Finding a grid's rows and their cells, whatever those mean. The rows run from the first line that is one to the
//! last, so none can be taken for a title or a sentence.

mod blanks;
mod code;
mod cutter;
mod edges;
mod labels;
mod lines;
mod reading;
mod shape;

use std::{cmp::Reverse, ops::Range};

use code::{Code, MOST_PIECES};
use cutter::{Cutter, Delimiter};
use edges::{files_named, is_rule};
use lines::Lines;

use super::{
    error::{Result, refuse, require},
    notes::Notes,
    source::{SECOND_GRID, check_brackets},
    text::{has_blank_line, is_bar, is_blank, offset, sample, size_line},
    vocabulary::{Vocabulary, length},
};
use crate::words::grouped;

const ALL_COLUMNS: Range<usize> = 0..usize::MAX;
pub const GROUPS: &str = "these squares come in groups; put each row on its own line, with separators between all its squares or none, and begin a remark with //";
/// The fullest of so many rows shows how all are cut.
const ROWS_COMPARED: usize = 8;
/// A grid with gaps was printed for people, and has no more bytes than this.
const LONGEST_WITH_GAPS: usize = 1 << 20;

#[derive(Debug)]
pub struct Grid<'a> {
    text: &'a str,
    vocabulary: Vocabulary<'a>,
    cutter: Cutter<'a>,
    /// A line that is surely a row.
    pub model: &'a str,
    /// How many cells it has, and how many symbols its longest has.
    width: usize,
    longest: usize,
    lines: Lines<'a>,
    /// The bytes of the text that are rows, and how many rows those are.
    span: Range<usize>,
    pub height: usize,
    /// Which of their cells are neither labels nor margins.
    columns: Range<usize>,
    pub is_code: bool,
    has_bars: bool,
    /// In source code, what is like a row and is not quoted or bracketed as the rows are.
    loose_row: Option<&'a str>,
}

impl<'a> Grid<'a> {
    /// `None` if no line is a row.
    pub fn find(
        text: &'a str,
        vocabulary: Vocabulary<'a>,
        notes: &mut Notes,
    ) -> Result<Option<Self>> {
        let is_code = Code::split(sample(text), vocabulary).enclosed > 0;
        let mut loose_row = None;
        let pieces = if is_code {
            check_brackets(text)?;
            let code = Code::split(text, vocabulary);
            if let Some(row) = code.second_grid {
                refuse!(row, "{SECOND_GRID}");
            }
            loose_row = code.loose_row();
            require!(
                code.pieces.len() <= MOST_PIECES,
                text,
                "source code has a limit of {} rows; give plain rows",
                grouped(MOST_PIECES)
            );
            Some(code.pieces)
        } else {
            None
        };
        let lines = Lines { text, pieces };
        let Some(model) = model(&lines, vocabulary) else {
            return Ok(None);
        };
        let cutter = Cutter::of(model, vocabulary);
        let mut grid = Self {
            text,
            vocabulary,
            cutter,
            model,
            width: cutter.cells(model).count(),
            longest: cutter.cells(model).map(length).max().unwrap_or(0),
            lines,
            span: 0..0,
            height: 0,
            columns: ALL_COLUMNS,
            is_code,
            has_bars: model.contains(is_bar),
            loose_row,
        };
        let is_data = |line: &&str| grid.is_row(line) && grid.files(line).is_none();
        let first = grid
            .kept(0..text.len())
            .find(|line| is_data(line) && !grid.is_size(line));
        let Some(first) = first else {
            return Ok(None);
        };
        let last = grid.kept(0..text.len()).rfind(is_data).unwrap_or(first);
        grid.set_rows(first, last);
        // Where spaces are the delimiter and rows differ in length, cells go by their columns.
        let may_have_gaps = cutter.delimiter == Delimiter::Spaces
            && !cutter.is_solid
            && text.len() < LONGEST_WITH_GAPS;
        if may_have_gaps && grid.rows().all(str::is_ascii) && grid.is_ragged() {
            grid.cutter = cutter
                .by_columns(&Vec::from_iter(grid.rows()))
                .unwrap_or(cutter);
        }
        notes.pass_over(grid.strip_labels()?, "labels");
        Ok(Some(grid))
    }

    /// The lines within some bytes of the text, but for blank ones and the rules of a frame.
    fn kept(&self, bytes: Range<usize>) -> impl DoubleEndedIterator<Item = &'a str> {
        let Self {
            vocabulary,
            cutter,
            has_bars,
            ..
        } = *self;
        self.lines.within(bytes).filter(move |line| {
            let is_filled =
                line.contains(|symbol| !vocabulary.pads(symbol) || cutter.divides(symbol));
            is_filled && !(has_bars && is_rule(line, vocabulary))
        })
    }

    fn set_rows(&mut self, first: &str, last: &str) {
        self.span = self.lines.span(first, last);
        self.height = self.rows().count();
    }

    /// For a first row that has turned out to be something else.
    pub fn drop_first_row(&mut self) {
        let first = self.rows().next().map_or(0, str::len);
        self.span.start += first;
        self.height -= 1;
    }

    /// From now on, rows of single letters that are one space apart are each one cell, which is far quicker to read.
    /// False if the rows are not so.
    pub fn take_spaced_rows_whole(&mut self) -> bool {
        // With no early exit, many bytes are tested at once.
        let is_spaced = |row: &str| {
            let (pairs, last) = row.trim_matches(' ').as_bytes().as_chunks::<2>();
            let is_square = |byte: u8| byte.is_ascii_graphic();
            let are_pairs = pairs.iter().fold(true, |all, &[square, gap]| {
                all & is_square(square) & (gap == b' ')
            });
            are_pairs && matches!(*last, [square] if is_square(square))
        };
        let is_plain = self.cutter.delimiter == Delimiter::Spaces
            && !self.is_solid()
            && self.columns == ALL_COLUMNS;
        let is_taken =
            is_plain && self.text.len() >= LONGEST_WITH_GAPS && self.rows().all(is_spaced);
        if is_taken {
            self.cutter.delimiter = Delimiter::None;
        }
        is_taken
    }

    pub fn is_solid(&self) -> bool {
        self.cutter.is_solid
    }

    /// With any labels.
    fn count_cells(&self, line: &'a str) -> usize {
        self.cutter.cells(line).count()
    }

    fn is_ragged(&self) -> bool {
        self.rows().any(|row| self.count_cells(row) != self.width)
    }

    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &'a str> {
        self.kept(self.span.clone())
    }

    pub fn cells(&self, row: &'a str) -> impl Iterator<Item = &'a str> {
        self.cutter
            .cells(row)
            .take(self.columns.end)
            .skip(self.columns.start)
    }

    pub fn has_cell(&self, test: impl Fn(&str) -> bool) -> bool {
        !self.is_solid() && self.rows().flat_map(|row| self.cells(row)).any(test)
    }

    /// The lines above the rows, but for labels and rules.
    pub fn above(&self) -> impl Iterator<Item = &'a str> {
        self.prose(0..self.span.start)
    }

    pub fn below(&self) -> impl Iterator<Item = &'a str> {
        self.prose(self.span.end..self.text.len())
    }

    /// Those above and those below.
    pub fn surroundings(&self) -> impl Iterator<Item = &'a str> {
        self.above().chain(self.below())
    }

    /// The lines above and below the rows, with their labels.
    fn outside(&self) -> impl Iterator<Item = &'a str> {
        self.kept(0..self.span.start)
            .chain(self.kept(self.span.end..self.text.len()))
    }

    fn prose(&self, bytes: Range<usize>) -> impl Iterator<Item = &'a str> {
        let is_prose =
            |line: &&str| line.contains(char::is_alphanumeric) && self.files(line).is_none();
        self.kept(bytes).map(str::trim).filter(is_prose)
    }

    /// The first row under a blank line, unless the rows are all set apart so.
    pub fn after_break(&self) -> Option<&'a str> {
        let follows_blank = |row: &&str| {
            let before = &self.text[..offset(self.text, row)];
            has_blank_line(&before[before.trim_end_matches(is_blank).len()..])
        };
        if self.rows().skip(1).all(|row| follows_blank(&row)) {
            return None;
        }
        self.rows().skip(1).find(follows_blank)
    }
}

/// A row from the middle of the text, and the least like a size line or labels, which are at its edges.
fn model<'a>(lines: &Lines<'a>, vocabulary: Vocabulary) -> Option<&'a str> {
    let outward = lines.outward();
    let rows = outward.filter(|line| vocabulary.is_row(line) && !is_rule(line, vocabulary));
    rows.take(ROWS_COMPARED).max_by_key(|line| {
        let figures = size_line(line)
            .filter(|_| !line.contains([',', ';', '\t', '|']))
            .map_or(0, |sides| sides.len())
            + usize::from(files_named(line, vocabulary).is_some());
        (
            Reverse(figures),
            vocabulary.tokens(line).count(),
            line.len(),
        )
    })
}
