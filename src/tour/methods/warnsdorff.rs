//! Warnsdorff's rule: step to a square with the fewest onward moves, ties at random. Each walk closes into a
//! cycle as soon as it can.

use crate::{
    Board, Budget, Leaper, Random, Square, Stoppable,
    board::PerSquare,
    tour::{MoveTable, moves::LEAPS},
};

const SHORTEST_CYCLE: usize = 6;
const TRIES: usize = 4;
/// Added to a square's count of onward moves while it is blocked or visited.
const TAKEN: i8 = 16;

/// Cycles, and as paths the walks that would not close. Those are left to be repaired where they failed,
/// which is far quicker than beginning the board again.
pub fn draft(board: &Board, random: &mut Random, budget: &Budget) -> Stoppable<MoveTable> {
    let size = board.size();
    let mut onward = PerSquare::new(size, 0);
    for square in size.squares() {
        onward[square] = board.reached_by(square, &LEAPS).count() as i8
            + if board.is_open(square) { 0 } else { TAKEN };
    }
    let mut walker = Walker {
        board,
        onward,
        walk: Vec::new(),
    };
    let mut table = MoveTable::two_way(board);
    let longest = 4 * size.shorter() as usize;
    for (index, first) in size.squares().enumerate() {
        budget.check_at(index)?;
        if walker.onward[first] >= TAKEN {
            continue;
        }
        let closed = (1..=TRIES).any(|attempt| {
            let closed = walker.walk_from(first, longest, random);
            if !closed && attempt < TRIES {
                walker.retreat();
            }
            closed
        });
        table.toggle_along(walker.walk.drain(..).chain(closed.then_some(first)));
    }
    Ok(table)
}

struct Walker<'a> {
    board: &'a Board,
    onward: PerSquare<i8>,
    walk: Vec<Square>,
}

impl Walker<'_> {
    fn walk_from(&mut self, first: Square, longest: usize, random: &mut Random) -> bool {
        let mut next = Some(first);
        while let Some(square) = next.filter(|_| self.walk.len() <= longest) {
            self.walk.push(square);
            self.mark(square, 1);
            if self.walk.len() >= SHORTEST_CYCLE && Leaper::KNIGHT.joins(square, first) {
                return true;
            }
            let free = self
                .board
                .reached_by(square, &LEAPS)
                .filter(|&to| self.onward[to] < TAKEN);
            next = free.min_by_key(|&to| (self.onward[to], random.bits()));
        }
        false
    }

    fn retreat(&mut self) {
        while let Some(square) = self.walk.pop() {
            self.mark(square, -1);
        }
    }

    fn mark(&mut self, square: Square, visits: i8) {
        self.onward[square] += visits * TAKEN;
        for neighbour in self.board.reached_by(square, &LEAPS) {
            self.onward[neighbour] -= visits;
        }
    }
}
