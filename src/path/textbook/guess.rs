//! Guesses at the moves that are left. They are never too high, and change by at most one a move, which is what
//! lets A* take each square once.

use crate::{Leaper, Square, path::open_board::unobstructed};

pub fn guess(leaper: Leaper, from: Square, to: Square) -> u32 {
    let (rows, cols) = from.gaps(to);
    let (long, short) = (rows.max(cols), rows.min(cols));
    if leaper == Leaper::KNIGHT {
        // The distance on an open board without edges.
        return match (long, short) {
            (1, 0) => 3,
            (2, 2) => 4,
            _ => unobstructed(long, short) as u32,
        };
    }
    leaper.least_moves(rows as u64, cols as u64) as u32
}
