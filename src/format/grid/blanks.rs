//! Blank cells, which may be squares or only margins and gaps.

use itertools::Itertools;

use super::{ALL_COLUMNS, Grid, ROWS_COMPARED, cutter::Delimiter};
use crate::format::text::{is_bar, is_separator, offset};

impl<'a> Grid<'a> {
    /// Takes off the blank rows and columns round the grid. Returns a row that had any, apart from the one blank cell
    /// that a program prints by ending each row with its delimiter.
    pub fn trim_margins(&mut self) -> Option<&'a str> {
        if matches!(self.cutter.delimiter, Delimiter::None | Delimiter::Spaces) {
            return None;
        }
        let filled = |row| self.cells(row).positions(|cell| !cell.is_empty());
        let is_filled = |row: &&'a str| filled(row).next().is_some();
        let (left, right) = self.rows().flat_map(filled).minmax().into_option()?;
        let first = self.rows().next()?;
        let may_end_rows = usize::from(!first.contains(is_bar));
        let has_side_margin = left > 0 || self.cells(first).count() > right + 1 + may_end_rows;
        let height = self.height;
        let (top, bottom) = (self.rows().find(is_filled)?, self.rows().rfind(is_filled)?);
        self.set_rows(top, bottom);
        self.columns = self.columns.start + left..self.columns.start + right + 1;
        (has_side_margin || self.height < height).then_some(first)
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
            Delimiter::Spaces if self.columns == ALL_COLUMNS => {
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
        let lost_row = self.outside().find(is_blank_row);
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
}
