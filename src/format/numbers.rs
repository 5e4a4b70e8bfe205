//! Grids of move numbers.

use super::Cause;
use super::layout::{Grid, Row};
use super::reading::Fault;
use super::vocabulary::{Vocabulary, is_hole, without_point};
use crate::board::{Size, Square, coordinate};
use crate::tour::Flaw;
use crate::words::excerpt;

/// Holes are `None`.
#[derive(PartialEq)]
pub(super) struct Numbered {
    pub size: Size,
    pub cells: Vec<Option<u32>>,
}

/// The first row sets `width`; later ones must match it.
pub(super) fn check_width<'a>(
    row: &'a str,
    found: usize,
    width: &mut Option<usize>,
) -> Result<(), Fault<'a>> {
    match *width.get_or_insert(found) {
        width if width == found => Ok(()),
        width => Err(Fault::at(row, Cause::Ragged { found, width })),
    }
}

impl Numbered {
    pub fn of_tour<'a>(grid: &mut Grid<'a>) -> Result<Self, Fault<'a>> {
        let (mut cells, mut width) = (Vec::new(), None);
        for Row {
            place,
            cells: words,
        } in &grid.rows
        {
            for word in words.iter().map(|word| Vocabulary::Numbers.content(word)) {
                cells.push(match coordinate(without_point(word)) {
                    Some(-1) => None,
                    Some(number @ 0..=0xffff_ffff) => Some(number as u32),
                    None if is_hole(word) => None,
                    _ => return Err(Fault::at(word, Cause::NotANumber(excerpt(word)))),
                });
                if word.is_empty() {
                    grid.notes.infer("Blank cells were taken as holes.");
                }
            }
            check_width(place, words.len(), &mut width)?;
        }
        // Holes alone are no grid of numbers.
        let width = width.filter(|_| cells.iter().any(Option::is_some));
        let size = Size::new(
            width.ok_or(Fault::whole(Cause::EmptyTour))? as i64,
            grid.rows.len() as i64,
        );
        Ok(Self {
            size: size.storable().map_err(Fault::whole)?,
            cells,
        })
    }

    /// The row at which a second grid begins: the number 1 comes again, below rows that are numbered to the end or
    /// below a break. `is_after_break` tells of a row by its place.
    pub fn second_grid(&self, is_after_break: impl Fn(usize) -> bool) -> Option<usize> {
        let (mut count, mut highest, mut has_one, mut beginning) = (0, 0, false, None);
        for (at, row) in self.cells.chunks(self.size.width as usize).enumerate() {
            if has_one
                && at >= 3
                && (highest == count || (is_after_break(at) && !is_after_break(1)))
            {
                beginning.get_or_insert(at);
            }
            if beginning.is_some() && row.contains(&Some(1)) {
                return beginning;
            }
            has_one |= row.contains(&Some(1));
            highest = row.iter().flatten().copied().fold(highest, u32::max);
            count += row.iter().flatten().filter(|&&number| number > 0).count() as u32;
        }
        None
    }

    /// The numbered squares, in order. Numbers run from 0 or from 1.
    pub fn order(&self) -> Result<Vec<Square>, Flaw> {
        const GAP: Square = Square::new(-1, -1);
        let numbered = || {
            self.size
                .squares()
                .zip(&self.cells)
                .filter_map(|(square, number)| Some((square, (*number)? as usize)))
        };
        let lowest = usize::from(!self.cells.contains(&Some(0)));
        let mut order = vec![GAP; numbered().count()];
        let mut too_high = None;
        for (square, number) in numbered() {
            match order.get_mut(number - lowest) {
                Some(place) if *place == GAP => *place = square,
                Some(_) => return Err(Flaw::NumberRepeated(square, number as i64)),
                None => too_high = too_high.or(Some(square)),
            }
        }
        match too_high.zip(order.iter().position(|&square| square == GAP)) {
            Some((square, gap)) => Err(Flaw::NumberSkipped(square, (gap + lowest) as i64)),
            None => Ok(order),
        }
    }
}
