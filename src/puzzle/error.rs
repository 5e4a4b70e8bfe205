//! Why a puzzle could not be made.

use super::Difficulty;
use crate::Stopped;

/// Why no blocks can make the board what was asked.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum PuzzleError {
    #[error("the board needs a start and a destination")]
    NoEnds,
    #[error("the board has no path, and blocks cannot give it one")]
    NoPath,
    #[error("the answer is already {0}, and blocks cannot shorten it")]
    Longer(usize),
    #[error("every path between these ends has an {} number of moves", if .0 % 2 == 0 { "even" } else { "odd" })]
    Parity(usize),
    #[error("no block can come between ends so close")]
    Adjacent,
    #[error("every other way is already closed, so one more block would leave no path")]
    Longest,
    #[error("the board has too few open squares for so many moves")]
    Cramped,
    #[error("the board already has more blocks than that density")]
    Denser,
    #[error("a puzzle that is {0} has {length}", length = .0.length())]
    Length(Difficulty),
    #[error("no such board was found in the time allowed")]
    NotFound,
}

impl From<Stopped> for PuzzleError {
    fn from(_: Stopped) -> Self {
        Self::NotFound
    }
}
