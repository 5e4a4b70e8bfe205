//! What the commands and the editor both need of the machine: files, signals, and the user's own program.

pub mod command_line;
pub mod files;
pub mod process;
pub mod program;
pub mod signals;
pub mod solver;

/// A seed short enough to type again.
pub fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(0) % 1_000_000_000
}
