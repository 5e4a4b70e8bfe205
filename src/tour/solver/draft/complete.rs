//! Pairing the squares that are short of a move. Where holes leave a region more squares of one colour, its partners
//! lie far off, and a search that did not know which way to go would flood the board for each.

use super::Draft;
use crate::{Budget, Square, Stoppable, board::bits::ones, tour::solver::graph::colour};

impl Draft<'_> {
    pub fn complete(&mut self, budget: &Budget) -> Stoppable<()> {
        let mut short = Vec::from_iter((0..self.cells.len()).filter(|&index| self.is_short(index)));
        short.sort_by_cached_key(|&index| z_order(self.size.square(index)));
        loop {
            let pairs = self.pairs(&short);
            if pairs.is_empty() {
                return Ok(());
            }
            for (at, [from, partner]) in pairs.into_iter().enumerate() {
                budget.check_at(at * 64)?;
                if !self.is_short(from) || !self.is_short(partner) {
                    continue;
                }
                match self.augment(from, partner, usize::MAX, budget)? {
                    Some(_) => self.seen.forget_recent(),
                    // No later path from this colour can pass through what it has seen.
                    None => self.seen.keep_for_good(),
                }
            }
            short.retain(|&index| self.is_short(index));
        }
    }

    /// And not yet known to be beyond help.
    fn is_short(&self, index: usize) -> bool {
        self.has_room(index) && self.moves[index] != 0 && !self.seen.contains(index)
    }

    /// The two colours are matched like brackets, and each pair has colour 0 first.
    fn pairs(&self, short: &[usize]) -> Vec<[usize; 2]> {
        let colour = |index| colour(self.size.square(index));
        let (mut pairs, mut waiting) = (Vec::new(), Vec::new());
        for &index in short {
            for _ in self.cells[index].count_ones()..2 {
                match waiting.pop_if(|other| colour(*other) != colour(index)) {
                    Some(other) if colour(index) == 0 => pairs.push([index, other]),
                    Some(other) => pairs.push([other, index]),
                    None => waiting.push(index),
                }
            }
        }
        pairs
    }
}

/// Squares that are near in this order are near on the board.
fn z_order(Square { row, col }: Square) -> u64 {
    let spread = |number: i64| ones(number as u64).map(|bit| 1 << (2 * bit)).sum::<u64>();
    2 * spread(row) + spread(col)
}
