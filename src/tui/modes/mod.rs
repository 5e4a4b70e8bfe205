//! What each mode knows about the board. Each asks its jobs again in `refresh` when the board has changed.

mod path;
mod play;
mod tour;

pub use path::{Attempt, Overlay, PathMode};
pub use play::{Advice, Game, PlayMode};
pub use tour::{Drawing, TourMode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Path,
    Tour,
    Play,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Path, Self::Tour, Self::Play];
}

/// The item `by` places on from `current`, round and round.
pub fn cycled<T: Copy + PartialEq>(all: &[T], current: T, by: isize) -> T {
    let at = all.iter().position(|&item| item == current).unwrap_or(0);
    all[(at as isize + by).rem_euclid(all.len() as isize) as usize]
}
