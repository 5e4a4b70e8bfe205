//! What toggling each single square would do to the answer.
//!
//! Opening a square needs only its neighbours' distances to the two ends. Blocking matters only on a square that
//! every shortest path uses, and the ways round all of those are found at once, after Nardelli, Proietti and
//! Widmayer's "most vital node": each is one move from a square that hangs on the path no later than the block
//! to one that hangs on it later.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::Distances;
use crate::{
    Board, Budget, Leaper, Square, Stoppable,
    board::{Leap, PerSquare},
};

const NONE: u32 = u32::MAX;

/// The answer once a square is toggled, if there is then a path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Change {
    pub square: Square,
    pub moves: Option<usize>,
}

/// Every square, the ends aside, whose toggling alone changes the answer, in reading order. `from_start` is for
/// this board, which has both its ends.
pub fn what_if(
    board: &Board,
    leaper: Leaper,
    from_start: &Distances,
    budget: &Budget,
) -> Stoppable<Vec<Change>> {
    let Some(destination) = board.destination() else {
        return Ok(Vec::new());
    };
    let to_end = Distances::new(board, leaper, destination, budget)?;
    let (leaps, now) = (leaper.leaps(), from_start.get(destination));
    let mut changes = Vec::new();
    for (step, square) in board.blocked_squares().enumerate() {
        budget.check_at(step)?;
        let nearest = |distances: &Distances| {
            board
                .reached_by(square, &leaps)
                .filter_map(|next| distances.get(next))
                .min()
        };
        if let Some(before) = nearest(from_start)
            && let Some(after) = nearest(&to_end)
            && now.is_none_or(|now| before + 2 + after < now)
        {
            changes.push(Change {
                square,
                moves: Some(before + 2 + after),
            });
        }
    }
    if let Some(path) = from_start.path_to(destination) {
        let detours = Detours {
            board,
            leaps,
            from_start,
            to_end: &to_end,
            path: &path,
        }
        .lengths(budget)?;
        for place in 1..path.len().saturating_sub(1) {
            let moves = (detours[place] != NONE).then_some(detours[place] as usize);
            if moves != now {
                changes.push(Change {
                    square: path[place],
                    moves,
                });
            }
        }
    }
    changes.sort_unstable_by_key(|change| change.square);
    Ok(changes)
}

struct Detours<'a> {
    board: &'a Board,
    leaps: Vec<Leap>,
    from_start: &'a Distances,
    to_end: &'a Distances,
    /// It follows the parents back from the destination.
    path: &'a [Square],
}

impl Detours<'_> {
    /// For each place on the path, the fewest moves that avoid it.
    fn lengths(&self, budget: &Budget) -> Stoppable<Vec<u32>> {
        let size = self.board.size();
        let branches = self.branches(budget)?;
        let is_on_path = |square| self.path[branches[square] as usize] == square;
        let left = |square| self.to_end.get(square).unwrap_or(0) as u32;
        let mut best = Minima::new(self.path.len());
        // The squares that hang on a block, by the length of a way to them that comes from before it.
        let mut orphans = BinaryHeap::new();
        for (step, from) in size.squares().enumerate() {
            budget.check_at(step)?;
            let Some(distance) = self.from_start.get(from) else {
                continue;
            };
            for to in self
                .board
                .reached_by(from, &self.leaps)
                .filter(|&to| branches[to] > branches[from])
            {
                best.lower(
                    branches[from] as usize + 1,
                    branches[to] as usize,
                    distance as u32 + 1 + left(to),
                );
                if !is_on_path(to) {
                    orphans.push(Reverse((distance as u32 + 1, size.index(to) as u32)));
                }
            }
        }
        let mut is_settled = PerSquare::new(size, false);
        while let Some(Reverse((distance, index))) = orphans.pop() {
            budget.check_at(orphans.len())?;
            let from = size.square(index as usize);
            if is_settled[from] {
                continue;
            }
            is_settled[from] = true;
            let place = branches[from] as usize;
            for to in self.board.reached_by(from, &self.leaps) {
                if branches[to] > branches[from] {
                    best.lower(place, place + 1, distance + 1 + left(to));
                } else if branches[to] == branches[from] && !is_on_path(to) && !is_settled[to] {
                    orphans.push(Reverse((distance + 1, size.index(to) as u32)));
                }
            }
        }
        Ok(best.finish())
    }

    /// For each square that is reached, the place at which its chain of parents joins the path.
    fn branches(&self, budget: &Budget) -> Stoppable<PerSquare<u32>> {
        let size = self.board.size();
        let mut branches = PerSquare::new(size, NONE);
        for (place, &square) in (0..).zip(self.path) {
            branches[square] = place;
        }
        let mut chain = Vec::new();
        for (step, mut square) in size.squares().enumerate() {
            budget.check_at(step)?;
            while branches[square] == NONE
                && let Some(parent) = self.from_start.nearer(square).next()
            {
                chain.push(square);
                square = parent;
            }
            for child in chain.drain(..) {
                branches[child] = branches[square];
            }
        }
        Ok(branches)
    }
}

/// A row of numbers in which whole ranges can be lowered at once: a segment tree.
struct Minima(Vec<u32>);

impl Minima {
    fn new(length: usize) -> Self {
        Self(vec![NONE; 2 * length])
    }

    fn lower(&mut self, start: usize, end: usize, value: u32) {
        let length = self.0.len() / 2;
        let (mut start, mut end) = (start + length, end + length);
        while start < end {
            if start % 2 == 1 {
                self.0[start] = self.0[start].min(value);
            }
            if end % 2 == 1 {
                self.0[end - 1] = self.0[end - 1].min(value);
            }
            start = start.div_ceil(2);
            end /= 2;
        }
    }

    fn finish(mut self) -> Vec<u32> {
        for node in 2..self.0.len() {
            self.0[node] = self.0[node].min(self.0[node / 2]);
        }
        self.0.split_off(self.0.len() / 2)
    }
}
