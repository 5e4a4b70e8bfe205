//! Whether a line has the shape of a grid's rows.

use super::{Grid, cutter::Delimiter, edges::is_rule};
use crate::format::{
    text::size_line,
    vocabulary::{Class, is_null, length},
};

impl<'a> Grid<'a> {
    /// Whether a line is a row, or so nearly one that it must not be passed over.
    pub(super) fn is_row(&self, line: &'a str) -> bool {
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
    pub(super) fn is_size(&self, line: &'a str) -> bool {
        size_line(line).is_some_and(|sides| {
            let could_be_row =
                self.vocabulary.is_row(line) || (sides.len() == 1 && !self.is_solid());
            !(could_be_row && self.is_cut_like_row(line))
        })
    }
}
