//! Going through a grid's squares, and checking that nothing is left over.

use super::{GROUPS, Grid};
use crate::{
    Size,
    format::{
        error::{Refusal, Result, refuse, require},
        notes::Notes,
        source::{BETWEEN_ROWS, SECOND_GRID},
        text::size_line,
    },
    words::{counted, excerpt},
};

impl<'a> Grid<'a> {
    /// Gives every cell to `add`, which says how many squares it held.
    pub fn read(&self, mut add: impl FnMut(&'a str) -> Result<usize>) -> Result<Size> {
        let mut size = Size::new(0, 0);
        for row in self.rows() {
            match self.read_row(row, size, &mut add) {
                Ok(width) => size = Size::new(width as i64, size.height + 1).storable()?,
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

    /// Returns how many squares it has, which must be the width of the rows `above`.
    fn read_row(
        &self,
        row: &'a str,
        above: Size,
        mut add: impl FnMut(&'a str) -> Result<usize>,
    ) -> Result<usize> {
        let mut found = 0;
        for cell in self.cells(row) {
            let is_second_run = self.is_solid() && found > 0;
            found += add(cell)?;
            require!(!is_second_run, cell, "{GROUPS}");
        }
        let width = above.width as usize;
        if above.height == 0 || found == width {
            return Ok(found);
        }
        require!(self.after_break() != Some(row), row, "{SECOND_GRID}");
        // Where each byte is a square, the message can point to where the two rows part.
        let parting = row.get(width.min(found)..).filter(|_| row.len() == found);
        refuse!(
            parting.unwrap_or(row),
            "this row has {}, but the first has {width}; make them equal",
            counted(found, "square")
        )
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
        let words = self.surroundings().filter(|line| size_line(line).is_none());
        let in_words: usize = words.map(|line| self.vocabulary.squares_in(line)).sum();
        require!(
            in_words + notes.squares_in_remarks <= size.area(),
            self.model,
            "there are more squares in the remarks and words round these rows than in them; give the grid alone"
        );
        notes.pass_over(titles > 1, "the lines above it");
        notes.pass_over(self.below().next().is_some(), "the text below it");
        Ok(())
    }
}
