//! Why there is no tour, in words that a person can check.

use std::{fmt, sync::Arc};

use itertools::Itertools;

use crate::{Board, Size, Square, Stopped, words::listed};

const MOST_NAMED: usize = 6;

/// Why no tour was found.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoTour {
    /// The board has none, and this proves it.
    #[error(transparent)]
    Impossible(#[from] Obstacle),
    /// The search ran out of time, so there may be one.
    #[error("No tour and no proof was found in the time allowed.")]
    Undecided,
    #[doc(hidden)]
    #[error("{0}")]
    UnfitMethod(String),
}

impl NoTour {
    /// The squares to blame, if there is an obstacle.
    #[doc(hidden)]
    pub fn blamed(&self) -> Arc<[Square]> {
        match self {
            Self::Impossible(obstacle) => obstacle.squares.clone(),
            Self::Undecided | Self::UnfitMethod(_) => Arc::default(),
        }
    }
}

impl From<Stopped> for NoTour {
    fn from(_: Stopped) -> Self {
        Self::Undecided
    }
}

/// A proof that a board has no tour. It prints as a sentence or two.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Obstacle {
    pub(super) size: Size,
    pub(super) squares: Arc<[Square]>,
    /// `<squares>` stands for their names.
    reason: String,
}

impl Obstacle {
    pub(super) fn new(
        board: &Board,
        squares: impl IntoIterator<Item = Square>,
        reason: &str,
    ) -> Self {
        Self {
            size: board.size(),
            squares: squares.into_iter().sorted_unstable().collect(),
            reason: reason.into(),
        }
    }

    /// The squares to blame, in reading order. Some proofs have none.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let names = self.squares.iter().map(|&square| self.size.name(square));
        out.write_str(&self.reason.replace("<squares>", &listed(names, MOST_NAMED)))
    }
}
