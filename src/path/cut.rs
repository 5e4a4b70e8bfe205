//! The fewest squares to block: a minimum vertex cut, by augmenting paths. There are at most eight.

use std::collections::VecDeque;

use super::Distances;
use crate::{
    Board, Budget, Leaper, Square, Stoppable,
    board::{Leap, PerSquare},
};

/// A smallest set of squares whose blocking leaves no path, in reading order. `None` if the ends are under two
/// moves apart, where no block can part them. `distances` are from `start`.
pub fn fewest_to_block(
    board: &Board,
    leaper: Leaper,
    (start, destination): (Square, Square),
    distances: &Distances,
    budget: &Budget,
) -> Stoppable<Option<Vec<Square>>> {
    match distances.get(destination) {
        None => return Ok(Some(Vec::new())),
        Some(0 | 1) => return Ok(None),
        Some(_) => {}
    }
    let leaps = leaper.leaps();
    let [a, b] = [start, destination].map(|end| board.reached_by(end, &leaps).collect::<Vec<_>>());
    let surrounding = if a.len() <= b.len() { a } else { b };
    let mut flow = Flow {
        board,
        leaps,
        distances,
        fed_by: PerSquare::new(board.size(), NONE),
    };
    for _ in 0..surrounding.len() {
        let visits = flow.explore(destination, start, budget)?;
        if visits[start][ENTRY] == NONE {
            let is_cut =
                |&square: &Square| visits[square][ENTRY] != NONE && visits[square][EXIT] == NONE;
            return Ok(Some(board.size().squares().filter(is_cut).collect()));
        }
        flow.augment(&visits, destination, start);
    }
    Ok(Some(surrounding))
}

// Each square is split into an entry and an exit, joined by a passage that one path may use.
const ENTRY: usize = 0;
const EXIT: usize = 1;
// Other values of a mark are one more than the number of a leap.
const NONE: u8 = 0;
const PASSAGE: u8 = 9;

struct Flow<'a> {
    board: &'a Board,
    leaps: Vec<Leap>,
    distances: &'a Distances,
    /// For a square on a path, the leap back to the square before it.
    fed_by: PerSquare<u8>,
}

impl Flow<'_> {
    fn follow(&self, square: Square, mark: u8) -> Square {
        if mark == PASSAGE {
            square
        } else {
            square.offset(self.leaps[usize::from(mark) - 1])
        }
    }

    fn reversed(&self, mark: u8) -> u8 {
        self.leaps.len() as u8 + 1 - mark
    }

    /// Marks each half-square with the way back to `source`, until `sink` is found. Steps towards the sink go
    /// first, so that only a search that fails has to flood the board.
    fn explore(
        &self,
        source: Square,
        sink: Square,
        budget: &Budget,
    ) -> Stoppable<PerSquare<[u8; 2]>> {
        let size = self.board.size();
        let mut visits = PerSquare::new(size, [NONE; 2]);
        visits[source] = [PASSAGE; 2];
        let mut exits = VecDeque::from([size.index(source) as u32]);
        let mut step = 0;
        while visits[sink][ENTRY] == NONE
            && let Some(index) = exits.pop_front()
        {
            budget.check_at(step)?;
            step += 1;
            let here = size.square(index as usize);
            let leaps = (1..=self.leaps.len() as u8)
                .map(|mark| (self.follow(here, mark), self.reversed(mark)));
            let back_through = (self.fed_by[here] != NONE).then_some((here, PASSAGE));
            for (entered, mark) in leaps.chain(back_through) {
                if !self.board.is_open(entered) || visits[entered][ENTRY] != NONE {
                    continue;
                }
                visits[entered][ENTRY] = mark;
                // An entry has one way on: through the square if it is free, else back along its path.
                let (next, mark) = match self.fed_by[entered] {
                    NONE => (entered, PASSAGE),
                    feed => (self.follow(entered, feed), self.reversed(feed)),
                };
                if visits[next][EXIT] == NONE {
                    visits[next][EXIT] = mark;
                    if self.distances.get(next) < self.distances.get(here) {
                        exits.push_front(size.index(next) as u32);
                    } else {
                        exits.push_back(size.index(next) as u32);
                    }
                }
            }
        }
        Ok(visits)
    }

    fn augment(&mut self, visits: &PerSquare<[u8; 2]>, source: Square, sink: Square) {
        let mut entered = sink;
        loop {
            let mark = visits[entered][ENTRY];
            if entered != sink {
                self.fed_by[entered] = if mark == PASSAGE { NONE } else { mark };
            }
            let left = self.follow(entered, mark);
            if left == source {
                return;
            }
            entered = self.follow(left, visits[left][EXIT]);
        }
    }
}
