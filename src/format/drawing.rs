//! A board with a path's numbers on it, as `solve` prints it.

use itertools::chain;

use super::{
    error::Result,
    grid::Grid,
    notes::Notes,
    scan::split_headings,
    text::{filled_lines, lone_number, sample},
    vocabulary::{Sign, Vocabulary},
};
use crate::{
    Size, Square,
    tour::{TourError, numbered_order},
};

/// Its ends may keep their letters instead of bearing numbers.
#[derive(Debug)]
pub struct Drawing<'a> {
    pub size: Size,
    pub signs: Vec<Sign>,
    /// The lines above and below it.
    pub sentences: Vec<&'a str>,
}

impl<'a> Drawing<'a> {
    pub fn find(text: &'a str, expected: Option<Size>, notes: &mut Notes) -> Result<Option<Self>> {
        let [top, text, bottom] = split_headings(text);
        // A number alone is a count.
        let mut rows = filled_lines(sample(text)).filter(|line| Vocabulary::Numbers.is_row(line));
        if rows.clone().count() < 2 && rows.all(|row| lone_number(row).is_some()) {
            return Ok(None);
        }
        let Some(mut grid) = Grid::find(text, Vocabulary::Numbers, notes)? else {
            return Ok(None);
        };
        // The number of moves may look like a row.
        let is_spare = expected.map_or(!grid.is_solid(), |size| {
            grid.height as i64 == size.height + 1
        });
        if is_spare && grid.rows().next().and_then(lone_number).is_some() {
            grid.drop_first_row();
        }
        if grid.has_cell(|cell| cell == ".") {
            grid.trim_margins();
        }
        let is_solid = grid.is_solid() && expected.is_none_or(|size| size.width > 1);
        let (size, signs) =
            grid.read_each(is_solid, "is no square of a numbered board", Sign::of)?;
        let sentences = chain!([top], grid.surroundings(), [bottom]).collect();
        Ok(Some(Self {
            size,
            signs,
            sentences,
        }))
    }

    /// `None` if it has no numbers.
    pub fn path(&self) -> Option<Result<Vec<Square>, TourError>> {
        let numbers = self.signs.iter().map(|sign| sign.number());
        numbers.clone().flatten().next()?;
        let end = |sign| {
            Some(
                self.size
                    .square(self.signs.iter().position(|&own| own == sign)?),
            )
        };
        let order = numbered_order(self.size, numbers);
        Some(order.map(|order| {
            end(Sign::Start)
                .into_iter()
                .chain(order)
                .chain(end(Sign::Destination))
                .collect()
        }))
    }
}
