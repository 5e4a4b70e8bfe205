//! Rails: two parallel moves whose ends are also joined by two unused moves. Switching a rail swaps the pairs.
//! Every square keeps its two moves, and if the old pair lay on different cycles, these merge.

use super::cycles::UNLABELLED;
use super::moves::{LEAPS, index_shifts};
use super::union::Unions;
use super::{Move, MoveTable};
use crate::board::Square;
use crate::budget::{Budget, Stopped};
use crate::random::Random;

/// The bits of the four moves that lead down the board.
const DOWNWARD: u8 = 0xf0;

/// Switches the rail that has a corner at `corner` and sides `along` and `across`.
fn switch(table: &mut MoveTable, corner: Square, along: Move, across: Move) {
    table.toggle(corner, along);
    table.toggle(corner, across);
    table.toggle(across.destination(corner), along);
    table.toggle(along.destination(corner), across);
}

/// Merges the cycles of a two-way table wherever a rail allows. Returns the squares of those that are left
/// apart from the longest, by index. `merged` sees the table and the number of cycles after every switch.
pub(super) fn merge(
    table: &mut MoveTable,
    budget: &Budget,
    mut merged: impl FnMut(&MoveTable, usize),
) -> Result<Vec<u32>, Stopped> {
    let size = table.size();
    let (labels, lengths) = table.labels();
    let longest = (0..lengths.len())
        .max_by_key(|&label| lengths[label])
        .unwrap_or(0) as u32;
    let mut unions = Unions::new(lengths.len());
    let mut left = lengths.len() - 1;
    let (width, shifts) = (size.width as usize, index_shifts(size));
    // Each rail is met once, at its top corner, from which both its sides lead down.
    let mut is_rail = vec![false; width];
    for row in 0..size.height {
        budget.check_at(row as usize * 64)?;
        for across in Move::among(DOWNWARD) {
            let (rows, cols) = LEAPS[usize::from(across.digit())];
            if row + rows >= size.height || cols.abs() >= size.width {
                continue;
            }
            let first = size.index(Square::new(row, (-cols).max(0)));
            let other = first + shifts[usize::from(across.digit())] as usize;
            let is_rail = &mut is_rail[..width - cols.unsigned_abs() as usize];
            let cells = table.cells[first..].iter().zip(&table.cells[other..]);
            let cycles = labels[first..].iter().zip(&labels[other..]);
            for (is_rail, (cells, cycles)) in is_rail.iter_mut().zip(cells.zip(cycles)) {
                *is_rail = (cells.0 & cells.1 & DOWNWARD != 0) & (cycles.0 != cycles.1);
            }
            for at in (0..is_rail.len()).filter(|&at| is_rail[at]) {
                // An earlier switch may have taken it apart.
                let along =
                    Move::among(table.cells[first + at] & table.cells[other + at] & DOWNWARD)
                        .next();
                if let Some(along) = along
                    && unions.merge(labels[first + at], labels[other + at])
                {
                    switch(table, size.square(first + at), along, across);
                    left -= 1;
                    merged(table, left);
                }
            }
        }
        if left <= 1 {
            return Ok(Vec::new());
        }
    }
    let main = unions.root(longest);
    let is_stuck: Vec<bool> = (0..lengths.len() as u32)
        .map(|label| label != UNLABELLED && unions.root(label) != main)
        .collect();
    let is_apart = |&(_, &label): &(u32, &u32)| is_stuck[label as usize];
    Ok((0..)
        .zip(&labels)
        .filter(is_apart)
        .map(|(index, _)| index)
        .collect())
}

/// Switches rails at random beside the `stuck` squares, so that other moves come to lie next to them.
pub(super) fn shake(table: &mut MoveTable, stuck: &[u32], random: &mut Random) {
    let size = table.size();
    for corner in stuck
        .iter()
        .flat_map(|&index| Move::ALL.map(|step| step.destination(size.square(index as usize))))
    {
        for across in Move::ALL {
            let Some(along) =
                Move::among(table.cell(corner) & table.cell(across.destination(corner))).next()
            else {
                continue;
            };
            let is_free =
                (table.cell(corner) | table.cell(along.destination(corner))) & across.bit() == 0;
            if is_free && across != along.reversed() && random.below(2) == 0 {
                switch(table, corner, along, across);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Board, Size};
    use crate::tour::methods::braid;
    use crate::tour::scramble::scramble;

    #[test]
    fn shaking_changes_the_moves_and_keeps_a_tourney() {
        let random = &mut Random::new(1);
        let budget = Budget::default();
        let mut table = braid::four_cover(&Board::new(Size::new(12, 8)).unwrap());
        scramble(&mut table, random, &budget).unwrap();
        let before = table.clone();
        shake(&mut table, &Vec::from_iter(0..96), random);
        assert!(table != before && table.is_tourney());
        assert!(table.to_string().parse::<MoveTable>().unwrap().is_tourney());
        assert_eq!(
            merge(&mut table, &budget, |_, _| {}).unwrap().is_empty(),
            table.is_tour()
        );
    }
}
