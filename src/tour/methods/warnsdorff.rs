//! Warnsdorff's rule: step to a square with the fewest onward moves, ties at random. Each walk closes into a
//! cycle as soon as it can.

use crate::{
    Board, Budget, Leaper, Random, Square, Stopped,
    tour::{MoveTable, moves::LEAPS},
};

const SHORTEST_CYCLE: usize = 6;
const TRIES: usize = 4;
/// Added to a square's count of onward moves while it is blocked or visited.
const TAKEN: u8 = 16;

/// Cycles, and as paths the walks that would not close. Those are left to be repaired where they failed,
/// which is far quicker than beginning the board again.
pub fn draft(board: &Board, random: &mut Random, budget: &Budget) -> Result<MoveTable, Stopped> {
    let size = board.size();
    let onward = |square| {
        board.neighbours(square, &LEAPS).count() as u8
            + if board.is_open(square) { 0 } else { TAKEN }
    };
    let mut walker = Walker {
        board,
        onward: size.squares().map(onward).collect(),
        walk: Vec::new(),
    };
    let mut table = MoveTable::two_way(board);
    let longest = 4 * size.shorter() as usize;
    for (index, first) in size.squares().enumerate() {
        budget.check_at(index)?;
        if walker.onward[index] >= TAKEN {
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
    onward: Vec<u8>,
    walk: Vec<Square>,
}

impl Walker<'_> {
    fn walk_from(&mut self, first: Square, longest: usize, random: &mut Random) -> bool {
        let size = self.board.size();
        let mut next = Some(first);
        while let Some(square) = next.filter(|_| self.walk.len() <= longest) {
            self.walk.push(square);
            self.mark(square, 1);
            if self.walk.len() >= SHORTEST_CYCLE && Leaper::KNIGHT.joins(square, first) {
                return true;
            }
            let free = self
                .board
                .neighbours(square, &LEAPS)
                .filter(|&to| self.onward[size.index(to)] < TAKEN);
            next = free.min_by_key(|&to| (self.onward[size.index(to)], random.bits()));
        }
        false
    }

    fn retreat(&mut self) {
        while let Some(square) = self.walk.pop() {
            self.mark(square, -1);
        }
    }

    fn mark(&mut self, square: Square, visits: i8) {
        let size = self.board.size();
        let mut add = |square, change| {
            let count = &mut self.onward[size.index(square)];
            *count = count.wrapping_add_signed(change);
        };
        add(square, visits * TAKEN as i8);
        for neighbour in self.board.neighbours(square, &LEAPS) {
            add(neighbour, -visits);
        }
    }
}
