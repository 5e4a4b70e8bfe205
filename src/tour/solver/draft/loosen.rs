//! Breaking up the short cycles that no rail joins to the rest, each in its own surroundings. The solver's way to mend
//! them needs several times the memory, and walks the whole board after every round.

use super::{Draft, open_moves};
use crate::{
    Budget, Random, Stoppable,
    board::bits::ones,
    tour::{MoveTable, rails},
};

const ROUNDS: usize = 3;
/// A longer cycle is all but sure to have a rail.
const LONGEST_SHORT_CYCLE: usize = 256;
/// With more than one square in so many stuck, the board is a hard one, and is left to the solver.
const SQUARES_PER_STUCK: usize = 20;
const TRIES_PER_SQUARE: usize = 4;
const STEPS_TO_REPAIR: usize = 512;

/// Merges the cycles of a two-way cover, which may also have a path, and is true if one part is left.
/// `merged` sees each switch of the first round.
pub fn join_quickly(
    table: &mut MoveTable,
    random: &mut Random,
    budget: &Budget,
    merged: &mut dyn FnMut(&MoveTable, usize),
) -> Stoppable<bool> {
    let mut stuck = rails::merge(table, budget, merged)?;
    // Loosening walks round cycles, and would run off the end of a path or move that end.
    if !stuck.is_empty() && !table.is_tourney() {
        return Ok(false);
    }
    for _ in 0..ROUNDS {
        if stuck.is_empty() || stuck.len() * SQUARES_PER_STUCK > table.size().area() {
            break;
        }
        let moves = open_moves(table.board());
        Draft::new(table, &moves).loosen(stuck, random, budget)?;
        stuck = rails::merge(table, budget, &mut |_, _| {})?;
    }
    Ok(stuck.is_empty())
}

impl Draft<'_> {
    fn loosen(
        &mut self,
        mut suspects: Vec<usize>,
        random: &mut Random,
        budget: &Budget,
    ) -> Stoppable<()> {
        let mut tries = TRIES_PER_SQUARE * suspects.len();
        while tries > 0
            && let Some(index) = suspects.pop()
        {
            if self.is_on_short_cycle(index) {
                tries -= 1;
                budget.check_at(tries)?;
                suspects.extend(self.force_a_move(index, random, budget)?);
            }
        }
        Ok(())
    }

    fn is_on_short_cycle(&self, first: usize) -> bool {
        let (mut index, mut onward) = (first, self.cells[first]);
        (0..LONGEST_SHORT_CYCLE).any(|_| {
            let digit = onward.trailing_zeros() as usize;
            index = self.through(index, digit);
            onward = self.cells[index] & !(1 << (digit ^ 4));
            index == first
        })
    }

    /// Gives the square another of its moves, if the cover can be repaired nearby. Returns the squares that changed.
    fn force_a_move(
        &mut self,
        index: usize,
        random: &mut Random,
        budget: &Budget,
    ) -> Stoppable<Vec<usize>> {
        let mut any_of = |digits: u8| ones(digits).nth(random.below(digits.count_ones() as usize));
        let Some(forced) = any_of(self.unused(index)) else {
            return Ok(Vec::new());
        };
        let other = self.through(index, forced);
        let [own, others] =
            [index, other].map(|end| any_of(self.cells[end]).expect("it is on a cycle"));
        let changes = [(index, forced), (index, own), (other, others)];
        for (end, digit) in changes {
            self.toggle(end, digit);
            // The repair must not undo it.
            self.seen.insert(end, digit);
        }
        let repair = self.augment(
            self.through(index, own),
            self.through(other, others),
            STEPS_TO_REPAIR,
            budget,
        )?;
        self.seen.forget_recent();
        let Some(mut changed) = repair else {
            for (end, digit) in changes {
                self.toggle(end, digit);
            }
            return Ok(Vec::new());
        };
        changed.push(index);
        Ok(changed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_joins_cycles_that_rails_alone_leave() {
        use crate::board::{Board, Size};

        let (random, budget) = (&mut Random::new(1), &Budget::default());
        let mut stuck = 0;
        while stuck < 5 {
            let mut board = Board::new(Size::new(60, 60)).unwrap();
            // As many holes of each colour, or there could be no tourney.
            while board.open_count() > 3400 {
                let square = board.size().square(random.below(3600));
                if (square.row + square.col) as usize % 2 == board.open_count() % 2 {
                    board.set_blocked(square, true);
                }
            }
            let mut table =
                super::super::draft(&board, &open_moves(&board), None, random, budget).unwrap();
            if table.is_tourney()
                && !rails::merge(&mut table, budget, &mut |_, _| {})
                    .unwrap()
                    .is_empty()
            {
                stuck += 1;
                assert_eq!(
                    join_quickly(&mut table, random, budget, &mut |_, _| {}),
                    Ok(true)
                );
                assert!(table.to_string().parse::<MoveTable>().unwrap().is_tour());
            }
        }
    }
}
