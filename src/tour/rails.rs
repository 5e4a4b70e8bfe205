//! Rails: two parallel moves whose ends are also joined by two unused moves. Switching a rail swaps the pairs.
//! Every square keeps its two moves, and if the old pair lay on different cycles, these merge.

use itertools::Itertools;

use super::{
    Move, MoveTable,
    cycles::{Labels, UNLABELLED},
    moves::{DOWNWARD, LEAPS, index_shifts},
    union::Unions,
};
use crate::{Budget, Square, Stoppable};

/// Switches the rail whose top corner has that index, and whose sides lead down from there.
fn switch(cells: &mut [u8], shifts: &[isize; 8], top: usize, [a, b]: [Move; 2]) {
    let [down_a, down_b] = [a, b].map(|side| shifts[usize::from(side.digit())] as usize);
    cells[top] ^= a.bit() | b.bit();
    cells[top + down_a] ^= a.reversed().bit() | b.bit();
    cells[top + down_b] ^= a.bit() | b.reversed().bit();
    cells[top + down_a + down_b] ^= a.reversed().bit() | b.reversed().bit();
}

/// Merges the cycles of a two-way table wherever a rail allows. Returns the squares of those that are left
/// apart from the longest, by index. `merged` sees the table and the number of cycles after every switch.
pub fn merge(
    table: &mut MoveTable,
    budget: &Budget,
    merged: &mut dyn FnMut(&MoveTable, usize),
) -> Stoppable<Vec<usize>> {
    let size = table.size();
    let Labels { labels, lengths } = table.labels();
    let longest = lengths.iter().position_max().unwrap_or(0) as u32;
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
                    switch(&mut table.cells, &shifts, first + at, [along, across]);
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
    let is_stuck = (0..lengths.len() as u32)
        .map(|label| label != UNLABELLED && unions.root(label) != main)
        .collect_vec();
    Ok(Vec::from_iter(
        (0..labels.len()).filter(|&index| is_stuck[labels[index] as usize]),
    ))
}
