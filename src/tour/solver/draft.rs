//! A quick cover by cycles, on a byte a square: link greedily, then pass each missing move along to a square with
//! room for it (push-relabel). What cannot be covered is left short, for the solver to explain.

use std::collections::VecDeque;

use super::graph::colour;
use crate::board::bits::ones;
use crate::board::{Board, Size};
use crate::budget::{Budget, Stopped};
use crate::random::Random;
use crate::tour::MoveTable;
use crate::tour::moves::{LEAPS, index_shifts};

/// The downward moves by digit, in the reading order of the squares that they reach.
const DOWNWARD: [usize; 4] = [4, 7, 5, 6];
/// No square with room can be reached from here.
const HOPELESS: u32 = u32::MAX / 2;
/// Heights are worked out afresh each time there has been a push for one in so many squares.
const SQUARES_PER_PUSH: usize = 24;

/// For each square, a bit for each move to an open square. A blocked square has none.
pub(in crate::tour) fn open_moves(board: &Board) -> Vec<u8> {
    let (size, width) = (board.size(), board.size().width as usize);
    let mut is_open = vec![u8::MAX; size.area()];
    for index in board.blocked_bits().ones() {
        is_open[index] = 0;
    }
    let mut moves = vec![0; size.area()];
    let rows = |row: i64| is_open.chunks(width).nth(usize::try_from(row).ok()?);
    for (row, moves) in (0..).zip(moves.chunks_mut(width)) {
        for (digit, (down, right)) in LEAPS.into_iter().enumerate() {
            let (Some(own), Some(other)) = (rows(row), rows(row + down)) else {
                continue;
            };
            let (from, to) = ((-right).max(0) as usize, right.max(0) as usize);
            let pairs = own.iter().skip(from).zip(other.iter().skip(to));
            for (moves, (own, other)) in moves.iter_mut().skip(from).zip(pairs) {
                *moves |= own & other & 1 << digit;
            }
        }
    }
    moves
}

/// A two-way table in which as many squares as can have two moves. It goes on from `begun`, if there is one.
pub(super) fn draft(
    board: &Board,
    moves: &[u8],
    begun: Option<MoveTable>,
    random: &mut Random,
    budget: &Budget,
) -> Result<MoveTable, Stopped> {
    let is_begun = begun.is_some();
    let mut table = begun.unwrap_or_else(|| MoveTable::two_way(board));
    let mut draft = Draft {
        size: board.size(),
        shifts: index_shifts(board.size()),
        moves,
        cells: &mut table.cells,
        heights: vec![0; moves.len()],
    };
    if !is_begun {
        draft.link_greedily(random, budget)?;
    }
    draft.complete(budget)?;
    Ok(table)
}

struct Draft<'a> {
    size: Size,
    shifts: [isize; 8],
    moves: &'a [u8],
    cells: &'a mut [u8],
    /// At least how far it is, along unused and used moves in turn, to a square of colour 1 with room.
    heights: Vec<u32>,
}

impl Draft<'_> {
    fn through(&self, index: usize, digit: usize) -> usize {
        index.wrapping_add_signed(self.shifts[digit])
    }

    fn has_room(&self, index: usize) -> bool {
        let cell = self.cells[index];
        cell & cell.wrapping_sub(1) == 0
    }

    fn unused(&self, index: usize) -> u8 {
        self.moves[index] & !self.cells[index]
    }

    fn toggle(&mut self, index: usize, digit: usize) {
        self.cells[index] ^= 1 << digit;
        self.cells[self.through(index, digit)] ^= 1 << (digit ^ 4);
    }

    /// At random, which gives each seed its own tour.
    fn link_greedily(&mut self, random: &mut Random, budget: &Budget) -> Result<(), Stopped> {
        for index in 0..self.cells.len() {
            budget.check_at(index)?;
            while self.has_room(index)
                && let Some(digit) = self.choose(index, random)
            {
                self.toggle(index, digit);
            }
        }
        Ok(())
    }

    /// An unused downward move to a square that has room.
    fn choose(&self, index: usize, random: &mut Random) -> Option<usize> {
        let (mut choices, mut count) = ([0; 4], 0);
        for digit in DOWNWARD {
            let other = self.through(index, digit);
            choices[count] = digit;
            count += usize::from(
                other < self.cells.len()
                    && (self.unused(index) >> digit & 1 == 1) & self.has_room(other),
            );
        }
        // The earlier of two draws: squares that the sweep is about to pass have the fewest chances left.
        (count > 0).then(|| choices[random.below(count).min(random.below(count))])
    }

    fn with_room(&self, wanted: usize) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(move |&index| {
            self.has_room(index)
                && self.moves[index] != 0
                && colour(self.size.square(index)) == wanted
        })
    }

    fn complete(&mut self, budget: &Budget) -> Result<(), Stopped> {
        let mut short: VecDeque<u32> = self.with_room(0).map(|index| index as u32).collect();
        let rooms: Vec<usize> = self.with_room(1).collect();
        let period = self.cells.len().div_ceil(SQUARES_PER_PUSH);
        let mut room: u32 = rooms
            .iter()
            .map(|&index| 2 - self.cells[index].count_ones())
            .sum();
        let mut pushes = 0;
        while room > 0
            && let Some(index) = short.pop_front().map(|index| index as usize)
        {
            let Some(digit) = self
                .lowest(index, self.unused(index))
                .filter(|_| self.has_room(index))
            else {
                continue;
            };
            match self.push(index, digit) {
                Some(evicted) if evicted == index => {}
                Some(evicted) => short.push_back(evicted as u32),
                None => room -= 1,
            }
            if self.has_room(index) {
                short.push_back(index as u32);
            }
            pushes += 1;
            budget.check_at(pushes)?;
            if pushes % period == 0 {
                self.measure_heights(&rooms, &short, budget)?;
            }
        }
        Ok(())
    }

    /// Of `digits`, the move to the lowest square that is not hopeless.
    fn lowest(&self, index: usize, digits: u8) -> Option<usize> {
        let height = |&digit: &usize| self.heights[self.through(index, digit)];
        ones(digits)
            .min_by_key(height)
            .filter(|digit| height(digit) < HOPELESS)
    }

    fn height_over(&self, index: usize, digits: u8) -> u32 {
        ones(digits)
            .map(|digit| self.heights[self.through(index, digit)] + 1)
            .fold(HOPELESS, u32::min)
    }

    /// Gives a square of colour 0 the move. Returns the square that lost one to make room.
    fn push(&mut self, index: usize, digit: usize) -> Option<usize> {
        let far = self.through(index, digit);
        let had_room = self.has_room(far);
        self.toggle(index, digit);
        self.heights[index] = self.height_over(index, self.unused(index));
        if had_room {
            return None;
        }
        self.heights[far] = self.height_over(far, self.cells[far]);
        let dropped = self.lowest(far, self.cells[far]).unwrap_or(digit ^ 4);
        self.toggle(far, dropped);
        Some(self.through(far, dropped))
    }

    /// A breadth-first search from all the squares of colour 1 with room, until it has found all those of colour 0.
    fn measure_heights(
        &mut self,
        rooms: &[usize],
        short: &VecDeque<u32>,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        let mut level: Vec<usize> = rooms
            .iter()
            .copied()
            .filter(|&index| self.has_room(index))
            .collect();
        self.heights.fill(HOPELESS);
        for &index in &level {
            self.heights[index] = 0;
        }
        let (mut next, mut unfound) = (Vec::new(), short.iter().peekable());
        for height in 1.. {
            budget.check_at(height as usize * 64)?;
            for index in level.drain(..) {
                let digits = if height % 2 == 1 {
                    self.unused(index)
                } else {
                    self.cells[index]
                };
                for digit in ones(digits) {
                    let other = self.through(index, digit);
                    if self.heights[other] == HOPELESS {
                        self.heights[other] = height;
                        next.push(other);
                    }
                }
            }
            if next.is_empty() {
                break;
            }
            while unfound
                .next_if(|&&index| self.heights[index as usize] < HOPELESS)
                .is_some()
            {}
            if unfound.peek().is_none() {
                for far in &mut self.heights {
                    *far = (height + 1).min(*far);
                }
                break;
            }
            std::mem::swap(&mut level, &mut next);
        }
        Ok(())
    }
}
