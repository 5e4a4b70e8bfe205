//! Rails: two parallel moves whose ends are also joined by two unused moves. Switching a rail swaps the pairs.
//! Every square keeps its two moves, and if the old pair lay on different cycles, these merge.

use super::cycles::UNLABELLED;
use super::moves::{LEAPS, index_shifts};
use super::union::Unions;
use super::{Move, MoveTable};
use crate::board::Square;
use crate::budget::{Budget, Stopped};
use crate::random::Random;

const OBFUSCATION_PASSES: usize = 20;
/// The first passes switch only half the rails. Switching all of a regular pattern gives another one.
const HALF_PASSES: usize = 8;

/// Switches the rail that has a corner at `corner` and sides `along` and `across`.
pub(super) fn switch(table: &mut MoveTable, corner: Square, along: Move, across: Move) {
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
    // A rail between two cycles has a side on the shorter, so the longest need not be looked at.
    let longest = (0..lengths.len())
        .max_by_key(|&label| lengths[label])
        .unwrap_or(0) as u32;
    let mut unions = Unions::new(lengths.len());
    let mut left = lengths.len() - 1;
    for (index, &label) in labels.iter().enumerate() {
        budget.check_at(index)?;
        if left <= 1 {
            return Ok(Vec::new());
        }
        if label == longest {
            continue;
        }
        let corner = size.square(index);
        for across in Move::ALL {
            let other = across.destination(corner);
            let Some(along) = Move::among(table.cells[index] & table.cell(other)).next() else {
                continue;
            };
            if unions.merge(label, labels[size.index(other)]) {
                switch(table, corner, along, across);
                left -= 1;
                merged(table, left);
            }
        }
    }
    let main = unions.root(longest);
    let is_apart = |&(_, &label): &(u32, &u32)| label != UNLABELLED && unions.root(label) != main;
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

/// Switches rails at random all over a two-way table. As in Parberry's shattering, a pass switches the rails
/// that were there when it began: a random half of them, then those of the others that are still whole.
pub(super) fn scramble(
    table: &mut MoveTable,
    random: &mut Random,
    budget: &Budget,
) -> Result<(), Stopped> {
    let size = table.size();
    let width = size.width as usize;
    let mut before = table.cells.clone();
    let mut coins = vec![0u8; width.next_multiple_of(8)];
    let mut switched = vec![0u8; width];
    let mut shapes = [(4, 5), (4, 6), (4, 7), (5, 6), (5, 7), (6, 7)];
    for pass in 0..OBFUSCATION_PASSES {
        before.copy_from_slice(&table.cells);
        for certain in [0, u64::MAX]
            .into_iter()
            .take(if pass < HALF_PASSES { 1 } else { 2 })
        {
            for row in 0..size.height {
                budget.check_at(row as usize * 64)?;
                for run in coins.chunks_exact_mut(8) {
                    run.copy_from_slice(&(random.bits() | certain).to_le_bytes());
                }
                random.shuffle(&mut shapes);
                for (coin, shape) in shapes.into_iter().enumerate() {
                    switch_row(
                        table,
                        &before,
                        row,
                        shape,
                        (&coins, 1 << coin),
                        &mut switched,
                    );
                }
            }
        }
    }
    Ok(())
}

/// Rails of one shape with their top corners in one row share no move, so the whole row is decided first and
/// switched after, in loops that vectorise. The shape is two downward moves, by digit.
fn switch_row(
    table: &mut MoveTable,
    before: &[u8],
    row: i64,
    (a, b): (usize, usize),
    (coins, heads): (&[u8], u8),
    switched: &mut [u8],
) {
    let size = table.size();
    let shifts = index_shifts(table.size());
    let cols = [0, LEAPS[a].1, LEAPS[b].1, LEAPS[a].1 + LEAPS[b].1];
    let left = -cols.into_iter().fold(0, i64::min);
    let count = size.width - left - cols.into_iter().fold(0, i64::max);
    if count <= 0 || row + LEAPS[a].0 + LEAPS[b].0 >= size.height {
        return;
    }
    let (out_a, out_b) = (1u8 << a, 1u8 << b);
    let in_a = out_a.rotate_left(4);
    let in_b = out_b.rotate_left(4);
    let top = size.index(Square::new(row, left));
    let bottom = top.wrapping_add_signed(shifts[a] + shifts[b]);
    let switched = &mut switched[..count as usize];
    let tops = table.cells[top..].iter().zip(&before[top..]);
    let bottoms = table.cells[bottom..].iter().zip(&before[bottom..]);
    for ((switch, coin), (top, bottom)) in switched.iter_mut().zip(coins).zip(tops.zip(bottoms)) {
        let is_unchanged =
            ((top.0 ^ top.1) & (out_a | out_b)) | ((bottom.0 ^ bottom.1) & (in_a | in_b)) == 0;
        let top = top.0 & (out_a | out_b);
        let bottom = bottom.0 & (in_a | in_b);
        let is_rail = (top == out_a) & (bottom == in_a) | (top == out_b) & (bottom == in_b);
        *switch = u8::from(is_rail & is_unchanged & (coin & heads != 0)).wrapping_neg();
    }
    let corners = [
        (0, out_a | out_b),
        (shifts[a], in_a | out_b),
        (shifts[b], out_a | in_b),
        (shifts[a] + shifts[b], in_a | in_b),
    ];
    for (shift, moves) in corners {
        let cells = &mut table.cells[top.wrapping_add_signed(shift)..];
        for (cell, switch) in cells.iter_mut().zip(&*switched) {
            *cell ^= switch & moves;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Board, Size};
    use crate::tour::methods::braid;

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
