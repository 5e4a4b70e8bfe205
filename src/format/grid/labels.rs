//! Taking off the labels round a grid.

use super::{
    ALL_COLUMNS, Grid,
    edges::{counts, files_named},
};
use crate::format::{
    error::{Result, require},
    text::size_line,
    vocabulary::label,
};

impl<'a> Grid<'a> {
    /// How many files a line labels. Signs that a legend has made squares are labels only if they are too few for a row.
    pub(super) fn files(&self, line: &str) -> Option<usize> {
        let is_spelt = self
            .vocabulary
            .tokens(line)
            .all(|sign| self.vocabulary.has_symbol(sign));
        files_named(line, self.vocabulary)
            .filter(|&files| line != self.model && (!is_spelt || files != self.width))
    }

    /// Takes off a first or last column that counts, and says whether there are any labels.
    pub(super) fn strip_labels(&mut self) -> Result<bool> {
        let files = self.outside().find_map(|line| self.files(line));
        let width = self
            .rows()
            .next()
            .map_or(1, |first| self.count_cells(first));
        for column in [0, width - 1] {
            if !self.are_labels(column, width, files) {
                continue;
            }
            self.check_no_row_is_missed(column)?;
            if column == 0 {
                self.columns.start = 1;
            } else {
                self.columns.end = column;
            }
        }
        Ok(files.is_some() || self.columns != ALL_COLUMNS)
    }

    fn column(&self, column: usize) -> impl DoubleEndedIterator<Item = &'a str> {
        self.rows()
            .map(move |row| self.cutter.cells(row).nth(column).unwrap_or_default())
    }

    /// The rows have `width` cells, and a line may have named so many `files`.
    fn are_labels(&self, column: usize, width: usize, files: Option<usize>) -> bool {
        let width = width.saturating_sub(self.columns.start);
        let least_rows = if files.is_some() { 1 } else { 2 };
        if width < 2 || self.height < least_rows || !counts(self.column(column)) {
            return false;
        }
        let is_spare = files.is_some_and(|files| width > files);
        let could_be_squares = self
            .column(column)
            .all(|sign| self.vocabulary.has_symbol(sign));
        (is_spare || !could_be_squares) && (column == 0 || !self.is_ragged())
    }

    /// The line beside the highest label must not begin with the next one.
    fn check_no_row_is_missed(&self, column: usize) -> Result<()> {
        let first = self.column(column).next().and_then(label);
        let last = self.column(column).next_back().and_then(label);
        for (line, end) in [(self.above().last(), first), (self.below().next(), last)] {
            if let Some(line) = line
                && size_line(line).is_none()
                && let Some(sign) = self.vocabulary.tokens(line).next()
            {
                let is_next = end == first.max(last) && label(sign) == end.map(|end| end + 1);
                require!(
                    !is_next,
                    sign,
                    "this line begins with the next row number, but it is not a row; correct or remove it"
                );
            }
        }
        Ok(())
    }
}
