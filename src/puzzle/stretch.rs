//! A path of a chosen length that has no shortcuts: no two of its squares are a move apart unless they follow
//! each other. Blocks can always make such a path the only shortest one.

use std::collections::{HashMap, VecDeque};

use crate::{
    Board, Budget, Leaper, Random, Square, Stoppable,
    board::{Leap, PerSquare},
};

/// How many moves of the path one change may replace.
const LONGEST_CUT: usize = 8;
/// How many squares the search for a way back may look at.
const MOST_SEARCHED: usize = 600;

/// Lengthens `path`, a shortest path of `board`, to `moves` by local detours. `None` if it gets stuck.
pub fn stretch(
    board: &Board,
    leaper: Leaper,
    mut path: Vec<Square>,
    moves: usize,
    random: &mut Random,
    budget: &Budget,
) -> Stoppable<Option<Vec<Square>>> {
    let mut field = Field {
        board,
        leaps: leaper.leaps(),
        touches: PerSquare::new(board.size(), 0),
    };
    field.touch(&path, 1);
    let mut failures = 0;
    while path.len() != moves + 1 {
        budget.check()?;
        failures += 1;
        if failures > 400 + 20 * path.len() || path.len() < 3 {
            return Ok(None);
        }
        let first = random.below(path.len() - 2);
        let last = (first + 2 + random.below(LONGEST_CUT)).min(path.len() - 1);
        let old = path[first + 1..last].to_vec();
        field.touch(&old, -1);
        // Detours of the same length are taken too, since they make room for longer ones.
        let room = old.len()..=old.len() + moves + 1 - path.len();
        let new = field
            .detour(path[first], path[last], random)
            .filter(|new| room.contains(&new.len()))
            .unwrap_or(old);
        field.touch(&new, 1);
        if new.len() > last - first - 1 {
            failures = 0;
        }
        path.splice(first + 1..last, new);
    }
    Ok(Some(path))
}

struct Field<'a> {
    board: &'a Board,
    leaps: Vec<Leap>,
    /// For each square, how many squares of the path are on it or a move from it.
    touches: PerSquare<i8>,
}

impl Field<'_> {
    fn touch(&mut self, squares: &[Square], change: i8) {
        for &square in squares {
            for near in self.board.reached_by(square, &self.leaps) {
                self.touches[near] += change;
            }
            // More than its neighbours could add, so that a square of the path is never free.
            self.touches[square] += 16 * change;
        }
    }

    /// The squares between `from` and `to`: a few at random, and then the shortest way back.
    fn detour(&mut self, from: Square, to: Square, random: &mut Random) -> Option<Vec<Square>> {
        let mut walk = Vec::new();
        for _ in 0..random.below(6) {
            let here = *walk.last().unwrap_or(&from);
            let free: Vec<Square> = self
                .board
                .reached_by(here, &self.leaps)
                .filter(|&next| self.touches[next] == 1)
                .collect();
            let Some(next) = random.pick(&free) else {
                break;
            };
            self.touch(&[next], 1);
            walk.push(next);
        }
        let back = self.way(*walk.last().unwrap_or(&from), to, random);
        self.touch(&walk, -1);
        Some([walk, back?].concat())
    }

    /// The squares between two of the path's, by a breadth-first search that keeps clear of all its others.
    fn way(&self, from: Square, to: Square, random: &mut Random) -> Option<Vec<Square>> {
        let mut leaps = self.leaps.clone();
        random.shuffle(&mut leaps);
        let joins = |a: Square, b: Square| leaps.contains(&(a.row - b.row, a.col - b.col));
        let (mut parents, mut queue) = (HashMap::from([(to, to)]), VecDeque::from([to]));
        while let Some(here) = queue.pop_front().filter(|_| parents.len() < MOST_SEARCHED) {
            if joins(here, from) {
                let chain = std::iter::successors(Some(here), |square| Some(parents[square]));
                return Some(chain.take_while(|&square| square != to).collect());
            }
            for next in self.board.reached_by(here, &leaps) {
                let allowed = i8::from(joins(next, from)) + i8::from(joins(next, to));
                if self.touches[next] == allowed && !parents.contains_key(&next) {
                    parents.insert(next, here);
                    queue.push_back(next);
                }
            }
        }
        None
    }
}
