//! Blank cells, which may be squares or only margins and gaps.

use itertools::Itertools;

use super::{Grid, cutter::Delimiter};
use crate::format::text::{is_bar, is_separator, offset, span};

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
        let row = match self.cutter.delimiter {
            Delimiter::Columns { pitch, .. } => {
                let has_full_row = self.rows().any(|row| !self.cells(row).any(str::is_empty));
                self.rows().next().filter(|_| pitch > 2 || !has_full_row)
            }
            Delimiter::Spaces if self.is_solid() => return None,
            Delimiter::Spaces => self.rows().find(|row| has_wide_gap(self.squares(row))),
            Delimiter::None | Delimiter::Dividers | Delimiter::Tabs => return None,
        };
        row.or_else(|| self.line_of_spaces())
    }

    fn line_of_spaces(&self) -> Option<&'a str> {
        let is_spaces = |line: &&str| !line.is_empty() && line.trim_matches(' ').is_empty();
        let mut lines = self.text[self.span.clone()].lines();
        lines.find(is_spaces).filter(|_| !self.is_code)
    }

    /// On a board with no open symbol, a row with blank cells, if every row ends in a separator or has a bar at only one edge.
    /// Or else a line of blank cells that is not cut as the rows are.
    pub fn unclear_edge(&self) -> Option<&'a str> {
        let is_blank_row = |line: &&str| line.chars().all(is_separator);
        let lost_row = self.outside().find(is_blank_row);
        if self.is_solid() {
            return lost_row;
        }
        let all_rows = |test: fn(&str) -> bool| self.rows().all(test);
        let begin_with_bars = all_rows(|row| row.trim_start().starts_with(is_bar));
        let end_with_bars = all_rows(|row| row.trim_end().ends_with(is_bar));
        // Where a comma and a space part the cells, a blank one has two spaces.
        let has_wide_blanks = self.rows().any(|row| row.contains(",  "));
        let is_unclear = begin_with_bars != end_with_bars
            || (self.cutter.is_framed && !end_with_bars)
            || (has_wide_blanks && all_rows(|row| row.ends_with(", ")))
            || all_rows(|row| row.ends_with([',', ';', '\t']));
        let has_padded_cell = |row: &&str| {
            [" ,", " ;", " \t", " |"]
                .iter()
                .any(|end| row.contains(end))
        };
        self.rows()
            .find(|row| is_unclear && has_padded_cell(row))
            .or(lost_row)
    }

    /// A row that is indented more or less than the first, or a line of spaces. Either may hide squares.
    pub fn uneven_indent(&self) -> Option<&'a str> {
        let first = self.rows().next()?;
        let are_cells_marked = match self.cutter.delimiter {
            Delimiter::None | Delimiter::Spaces => false,
            Delimiter::Dividers | Delimiter::Tabs => self.cells(first).count() > 1,
            Delimiter::Columns { .. } => true,
        };
        if self.is_code || are_cells_marked {
            return None;
        }
        let indent = |row: &'a str| {
            let before = &self.text[..offset(self.text, self.squares(row))];
            &before[before.trim_end_matches([' ', ',']).len()..]
        };
        let usual = indent(first);
        let uneven = self.rows().find(|row| indent(row) != usual);
        uneven.or_else(|| self.line_of_spaces())
    }

    /// A row from its first cell to its last, without labels.
    fn squares(&self, row: &'a str) -> &'a str {
        let mut cells = self.cells(row);
        let Some(first) = cells.next() else {
            return row;
        };
        let last = cells.last().unwrap_or(first);
        &row[offset(row, first)..span(row, last).end]
    }
}

fn has_wide_gap(squares: &str) -> bool {
    let mut pairs = squares.chars().tuple_windows();
    pairs.any(|(one, next)| is_separator(one) && is_separator(next))
}
