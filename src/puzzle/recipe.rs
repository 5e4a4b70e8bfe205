//! What a board is asked to be.

use crate::{Leaper, Size};

#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub leaper: Leaper,
    /// The percentage of squares to block. Without it: a quarter, or as many more as `moves` takes.
    pub density: Option<f64>,
    pub moves: Option<usize>,
    pub unique: bool,
    pub seed: u64,
}

impl Recipe {
    /// The fewest moves that any other path may have, beside an answer of so many `moves`.
    pub fn least_for_other_paths(&self, moves: usize) -> usize {
        if self.unique { moves + 1 } else { moves }
    }

    /// Whether arithmetic alone rules the recipe out on a board of this size.
    pub fn is_hopeless(&self, size: Size) -> bool {
        let (short, long) = self.leaper.sides();
        let can_move = i64::from(long) < size.longer() && i64::from(short) < size.shorter();
        let open = self
            .density
            .map_or(size.area(), |density| size.area() - blocks(size, density));
        !can_move || self.moves.unwrap_or(1) >= open
    }
}

/// How many squares a density blocks. Two are always left for the ends.
pub fn blocks(size: Size, density: f64) -> usize {
    ((size.area() as f64 * density / 100.0).round() as usize).min(size.area().saturating_sub(2))
}
