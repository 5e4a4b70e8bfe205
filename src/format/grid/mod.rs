//! Finding a grid's rows and their cells, whatever those mean. The rows run from the first line that is one to the
//! last, so none can be taken for a title or a sentence.

mod code;
mod cutter;
mod edges;
mod lines;

use std::{cmp::Reverse, ops::Range};

use code::{Code, MOST_PIECES};
use cutter::{Cutter, Delimiter};
use edges::{counts, files_named, is_rule};
use itertools::Itertools;
use lines::Lines;

use super::{
    error::{Refusal, Result, refuse, require},
    source::{BETWEEN_ROWS, Notes, SECOND_GRID, check_brackets},
    text::{is_bar, is_blank, is_separator, offset, sample, size_line},
    vocabulary::{Class, Vocabulary, is_null, label, length},
};
use crate::{
    Size,
    words::{counted, excerpt, grouped},
};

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
            columns: 0..usize::MAX,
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
            && self.columns == (0..usize::MAX);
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

    /// Whether a line is a row, or so nearly one that it must not be passed over.
    fn is_row(&self, line: &'a str) -> bool {
        let is_sure = |line| self.vocabulary.is_row(line);
        let after_name = line.rsplit_once(':').map(|(_, rest)| rest);
        // A title such as `$$$` is no row of stops, unless it is as wide as one.
        let is_row = (is_sure(line) && !line.trim_matches('$').is_empty())
            || self.is_cut_like_row(line)
            || after_name.is_some_and(|rest| is_sure(rest) && self.is_cut_like_row(rest));
        is_row && !is_rule(line, self.vocabulary)
    }

    /// Whether a line has a row's shape, however wrong its symbols are and whatever follows them.
    fn is_cut_like_row(&self, line: &'a str) -> bool {
        if self.is_solid() {
            self.has_run_as_long_as_row(line) || self.begins_with_row(line)
        } else {
            self.has_cells_of_row(line)
        }
    }

    fn has_words(&self, line: &str) -> bool {
        let mut tokens = self.vocabulary.tokens(line);
        tokens.any(|token| self.vocabulary.class(token) == Class::Word)
    }

    /// If the run is all of the line, its symbols do not matter.
    fn has_run_as_long_as_row(&self, line: &str) -> bool {
        let mut tokens = self.vocabulary.tokens(line);
        // Python prints `None` for a function that has only printed.
        let is_alone =
            !self.has_words(line) && !is_null(line.trim()) && tokens.clone().count() == self.width;
        tokens.any(|token| {
            length(token) == self.longest && (is_alone || self.vocabulary.is_row(token))
        })
    }

    /// Output that has no last line break runs into whatever follows it.
    fn begins_with_row(&self, line: &str) -> bool {
        let Some(head) = line.get(..self.longest) else {
            return false;
        };
        head.len() > 2
            && head.contains('.')
            && head.chars().all(|symbol| self.vocabulary.knows(symbol))
    }

    fn has_cells_of_row(&self, line: &'a str) -> bool {
        let cells = || self.cutter.cells(line);
        let (count, has_words) = (self.count_cells(line), self.has_words(line));
        if count < self.width {
            return false;
        }
        let begins_with_square = self.cutter.delimiter != Delimiter::Spaces
            && cells()
                .next()
                .is_some_and(|first| self.vocabulary.is_row(first));
        if count == self.width && (!has_words || begins_with_square) {
            return true;
        }
        // A spreadsheet pads its title with blank cells.
        if has_words && cells().skip(1).all(str::is_empty) {
            return false;
        }
        let likely_squares = cells()
            .take(self.width)
            .filter(|cell| self.could_be_square(cell));
        2 * likely_squares.count() > self.width
    }

    fn could_be_square(&self, cell: &str) -> bool {
        let Some(first) = self.vocabulary.tokens(cell).next() else {
            return true;
        };
        length(first) == 1 || first.starts_with(char::is_numeric) || self.vocabulary.is_row(first)
    }

    /// Numbers that head a grid are its size, unless they could as well be a row of it.
    fn is_size(&self, line: &'a str) -> bool {
        size_line(line).is_some_and(|sides| {
            let could_be_row =
                self.vocabulary.is_row(line) || (sides.len() == 1 && !self.is_solid());
            !(could_be_row && self.is_cut_like_row(line))
        })
    }

    /// How many files a line labels. Signs that a legend has made squares are labels only if they are too few for a row.
    fn files(&self, line: &str) -> Option<usize> {
        let is_spelt = self
            .vocabulary
            .tokens(line)
            .all(|sign| self.vocabulary.has_symbol(sign));
        files_named(line, self.vocabulary)
            .filter(|&files| line != self.model && (!is_spelt || files != self.width))
    }

    /// Takes off a first or last column that counts, and says whether there are any labels.
    fn strip_labels(&mut self) -> Result<bool> {
        let mut outside = self
            .kept(0..self.span.start)
            .chain(self.kept(self.span.end..self.text.len()));
        let files = outside.find_map(|line| self.files(line));
        drop(outside);
        let width = self
            .rows()
            .next()
            .map_or(1, |first| self.count_cells(first));
        let least_rows = if files.is_some() { 1 } else { 2 };
        for column in [0, width - 1] {
            let labels = || {
                self.rows()
                    .map(|row| self.cutter.cells(row).nth(column).unwrap_or_default())
            };
            let is_spare = files.is_some_and(|files| width > files + self.columns.start);
            let are_labels = width > self.columns.start + 1
                && self.height >= least_rows
                && counts(labels())
                && (is_spare || !labels().all(|sign| self.vocabulary.has_symbol(sign)))
                && (column == 0 || !self.is_ragged());
            if !are_labels {
                continue;
            }
            let (first, last) = (
                labels().next().and_then(label),
                labels().next_back().and_then(label),
            );
            let neighbours = [(self.above().last(), first), (self.below().next(), last)];
            for (line, end) in neighbours {
                if let Some(sign) = line
                    .filter(|line| size_line(line).is_none())
                    .and_then(|line| self.vocabulary.tokens(line).next())
                {
                    let is_next = end == first.max(last) && label(sign) == end.map(|end| end + 1);
                    require!(
                        !is_next,
                        sign,
                        "this line begins with the next row number, but it is not a row; correct or remove it"
                    );
                }
            }
            self.columns = if column == 0 {
                1..usize::MAX
            } else {
                self.columns.start..column
            };
        }
        Ok(files.is_some() || self.columns != (0..usize::MAX))
    }

    /// Takes off the blank rows and columns round the grid. Returns a row that had any, apart from the one blank cell
    /// that a program prints by ending each row with its delimiter.
    pub fn trim_margins(&mut self) -> Option<&'a str> {
        if matches!(self.cutter.delimiter, Delimiter::None | Delimiter::Spaces) {
            return None;
        }
        let filled = |row| {
            (self.columns.start..)
                .zip(self.cells(row))
                .filter(|(_, cell)| !cell.is_empty())
                .map(|(column, _)| column)
        };
        let is_blank = |row: &&'a str| filled(row).next().is_none();
        let top = self.rows().take_while(is_blank).count();
        let bottom = self.rows().rev().take_while(is_blank).count();
        let (left, right) = self.rows().flat_map(filled).minmax().into_option()?;
        let first = self.rows().next()?;
        let spare = self.columns.start + self.cells(first).count()
            - (right + 1).min(self.columns.start + self.cells(first).count());
        let may_end_rows = usize::from(!first.contains(is_bar));
        let had_margin = top + bottom > 0 || left > self.columns.start || spare > may_end_rows;
        let (first_filled, last_filled) = (self.rows().nth(top)?, self.rows().nth_back(bottom)?);
        self.set_rows(first_filled, last_filled);
        self.columns = left..right + 1;
        had_margin.then_some(first)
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

    /// On a board with no open symbol, one space between squares only parts them. This is a row where more do, or a
    /// line of nothing but spaces between two rows.
    pub fn ambiguous_spaces(&self) -> Option<&'a str> {
        let (first, last) = (self.rows().next()?, self.rows().next_back()?);
        let is_blank_row = |line: &&str| !line.is_empty() && line.trim_matches(' ').is_empty();
        let between = &self.text[offset(self.text, first)..offset(self.text, last)];
        let row = match self.cutter.delimiter {
            Delimiter::Columns { pitch, .. } => Some(first)
                .filter(|_| pitch > 2 || self.rows().all(|row| self.cells(row).any(str::is_empty))),
            Delimiter::Spaces if self.columns == (0..usize::MAX) => {
                self.rows().find(|row| row.trim().contains("  "))
            }
            Delimiter::Spaces | Delimiter::None | Delimiter::Dividers | Delimiter::Tabs => {
                return None;
            }
        };
        row.or_else(|| between.lines().find(is_blank_row).filter(|_| !self.is_code))
    }

    /// On a board with no open symbol, a row with blank cells, if every row ends in a separator or has a bar at only one edge.
    /// Or else a line of blank cells that is not cut as the rows are.
    pub fn unclear_edge(&self) -> Option<&'a str> {
        let all_rows = |test: fn(&str) -> bool| self.rows().all(test);
        let begin_with_bars = all_rows(|row| row.trim_start().starts_with(is_bar));
        let end_with_bars = all_rows(|row| row.trim_end().ends_with(is_bar));
        // Where a comma and a space part the cells, a blank one has two spaces.
        let has_wide_blanks = self.rows().any(|row| row.contains(",  "));
        let is_unclear = begin_with_bars != end_with_bars
            || (has_wide_blanks && all_rows(|row| row.ends_with(", ")))
            || all_rows(|row| row.ends_with([',', ';', '\t']));
        let has_padded_cell = |row: &&str| {
            [" ,", " ;", " \t", " |"]
                .iter()
                .any(|end| row.contains(end))
        };
        let is_blank_row = |line: &&str| line.chars().all(is_separator);
        let lost_row = self
            .kept(0..self.span.start)
            .chain(self.kept(self.span.end..self.text.len()))
            .find(is_blank_row);
        self.rows()
            .find(|row| is_unclear && has_padded_cell(row))
            .or(lost_row)
    }

    /// Whether rows of one square each stand under one another, and so have no blank squares beside them.
    pub fn is_one_column(&self) -> bool {
        let place = |row: &'a str| {
            let before = &self.text[..offset(self.text, row.trim_start())];
            let line = before.rfind(['\n', '\r']).map_or(0, |at| at + 1);
            (line, before.len() - line)
        };
        let places = self.rows().take(ROWS_COMPARED).map(place);
        places
            .tuple_windows()
            .all(|(one, next)| one.0 == next.0 || one.1 == next.1)
    }

    /// The lines above the rows, but for labels and rules.
    pub fn above(&self) -> impl Iterator<Item = &'a str> {
        self.prose(0..self.span.start)
    }

    pub fn below(&self) -> impl Iterator<Item = &'a str> {
        self.prose(self.span.end..self.text.len())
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
            let gap = &before[before.trim_end_matches(is_blank).len()..];
            gap.matches('\n').count().max(gap.matches('\r').count()) > 1
        };
        self.rows()
            .skip(1)
            .find(follows_blank)
            .filter(|_| !self.rows().skip(1).all(|row| follows_blank(&row)))
    }

    /// Gives every cell to `add`, which says how many squares it held.
    pub fn read(&self, mut add: impl FnMut(&'a str) -> Result<usize>) -> Result<Size> {
        let mut size = Size::new(0, 0);
        for row in self.rows() {
            let mut read_row = || {
                let mut found = 0;
                for cell in self.cells(row) {
                    let is_second_run = self.is_solid() && found > 0;
                    found += add(cell)?;
                    require!(!is_second_run, cell, "{GROUPS}");
                }
                let width = size.width as usize;
                if size.height > 0 && found != width {
                    require!(self.after_break() != Some(row), row, "{SECOND_GRID}");
                    // Where the squares stand side by side, this is where the rows part.
                    let parting = row
                        .get(width.min(found)..)
                        .filter(|_| row.len() == found)
                        .unwrap_or(row);
                    refuse!(
                        parting,
                        "this row has {}, but the first has {width}; make them equal",
                        counted(found, "square")
                    );
                }
                Ok(found as i64)
            };
            match read_row() {
                Ok(width) => size = Size::new(width, size.height + 1).storable()?,
                Err(refusal) if self.is_row(row) => return Err(refusal),
                Err(_) => refuse!(row.trim_start(), "{BETWEEN_ROWS}"),
            }
        }
        if let Some(row) = self.loose_row {
            refuse!(
                row,
                "this looks like a row, but it is not in quotes or brackets as the others are; correct or remove it"
            );
        }
        Ok(size)
    }

    /// What `parse` makes of every square. One that it does not know is said to be `unknown`.
    pub fn read_each<T>(
        &self,
        is_solid: bool,
        unknown: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<(Size, Vec<T>)> {
        let mut squares = Vec::new();
        let mut add = |square: &str| {
            squares.push(parse(square).ok_or_else(|| {
                Refusal::at(square, format!("\"{}\" {unknown}", excerpt(square)))
            })?);
            Ok(1)
        };
        let size = self.read(|cell| {
            if is_solid {
                cell.matches(|symbol| symbol != '\u{fe0e}')
                    .map(&mut add)
                    .sum()
            } else {
                add(cell)
            }
        })?;
        Ok((size, squares))
    }

    /// Checks the size line, and notes any more text than that and a title.
    pub fn check_surroundings(&self, size: Size, notes: &mut Notes) -> Result<()> {
        let Size { width, height } = size;
        let mut titles = 0;
        for line in self.above() {
            match size_line(line).as_deref() {
                None => titles += 1,
                // Two numbers go in either order, and one is the number of rows.
                Some(sides) => require!(
                    [&[height][..], &[height, width], &[width, height]].contains(&sides),
                    line,
                    "the size line says {}, but the board has {} of {}; correct one of them",
                    excerpt(line),
                    counted(height, "row"),
                    counted(width, "square")
                ),
            }
        }
        let mut passed = notes.squares_in_remarks;
        for line in self
            .above()
            .chain(self.below())
            .filter(|line| size_line(line).is_none())
        {
            passed += self.vocabulary.squares_in(line);
        }
        require!(
            passed <= size.area(),
            self.model,
            "there are more squares in the remarks and words round these rows than in them; give the grid alone"
        );
        notes.pass_over(titles > 1, "the lines above it");
        notes.pass_over(self.below().next().is_some(), "the text below it");
        Ok(())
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
