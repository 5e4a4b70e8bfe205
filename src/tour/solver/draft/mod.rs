//! A quick cover by cycles, on a byte a square: link greedily, then pass each missing move along to a square with
//! room for it. What cannot be covered is left short, for the solver to explain.

mod augment;
mod complete;
mod loosen;
mod seams;

pub use loosen::join_quickly;

use augment::Seen;

use crate::{
    Board, Budget, Random, Size, Stoppable,
    tour::{
        MoveTable,
        moves::{LEAPS, has_two, index_shifts},
    },
};

/// The downward moves by digit, in the reading order of the squares that they reach.
const DOWNWARD_DIGITS: [usize; 4] = [4, 7, 5, 6];

/// For each square, a bit for each move to an open square. A blocked square has none.
pub fn open_moves(board: &Board) -> Vec<u8> {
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
pub fn draft(
    board: &Board,
    moves: &[u8],
    begun: Option<MoveTable>,
    random: &mut Random,
    budget: &Budget,
) -> Stoppable<MoveTable> {
    let is_begun = begun.is_some();
    let mut table = begun.unwrap_or_else(|| MoveTable::two_way(board));
    let mut draft = Draft::new(&mut table, moves);
    if !is_begun {
        draft.link_across_seams(random, budget)?;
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
    seen: Seen,
}

impl<'a> Draft<'a> {
    fn new(table: &'a mut MoveTable, moves: &'a [u8]) -> Self {
        Self {
            size: table.size(),
            shifts: index_shifts(table.size()),
            moves,
            cells: &mut table.cells,
            seen: Seen::new(moves.len()),
        }
    }

    fn through(&self, index: usize, digit: usize) -> usize {
        index.wrapping_add_signed(self.shifts[digit])
    }

    fn has_room(&self, index: usize) -> bool {
        !has_two(self.cells[index])
    }

    fn unused(&self, index: usize) -> u8 {
        self.moves[index] & !self.cells[index]
    }

    fn toggle(&mut self, index: usize, digit: usize) {
        self.cells[index] ^= 1 << digit;
        self.cells[self.through(index, digit)] ^= 1 << (digit ^ 4);
    }

    /// Within each tile, and at random, which gives each seed its own tour.
    fn link_greedily(&mut self, random: &mut Random, budget: &Budget) -> Stoppable<()> {
        for (index, allowed) in seams::moves_within_tiles(self.size, self.moves)
            .into_iter()
            .enumerate()
        {
            budget.check_at(index)?;
            while self.has_room(index)
                && let Some(digit) = self.choose(index, allowed & !self.cells[index], random)
            {
                self.toggle(index, digit);
            }
        }
        Ok(())
    }

    /// Of `digits`, a downward move to a square that has room.
    fn choose(&self, index: usize, digits: u8, random: &mut Random) -> Option<usize> {
        let (mut choices, mut count) = ([0; 4], 0);
        for digit in DOWNWARD_DIGITS {
            let other = self.through(index, digit);
            choices[count] = digit;
            count += usize::from(
                other < self.cells.len() && (digits >> digit & 1 == 1) & self.has_room(other),
            );
        }
        // The earlier of two draws: squares that the sweep is about to pass have the fewest chances left.
        (count > 0).then(|| choices[random.below(count).min(random.below(count))])
    }
}
