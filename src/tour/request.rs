//! What tour is wanted.

use std::time::Duration;

use strum::{Display, EnumString, VariantArray, VariantNames};

use crate::{Board, Size, Square};

pub const USUAL_TIME_LIMIT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Display, EnumString, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    Auto,
    Warnsdorff,
    Neural,
    Divide,
    Braid,
    FourCover,
}

impl Method {
    fn searches(self) -> bool {
        matches!(self, Self::Warnsdorff | Self::Neural)
    }

    /// Whether its cover has yet to be joined.
    pub fn leaves_cycles(self) -> bool {
        matches!(self, Self::Braid | Self::FourCover | Self::Neural)
    }

    /// What the method needs and `board` lacks.
    pub fn unmet_need(self, board: &Board) -> Option<&'static str> {
        let Size { width, height } = board.size();
        let (fits, need) = match self {
            Self::Auto | Self::Warnsdorff | Self::Neural => return None,
            Self::Divide => (
                width.min(height) >= 5 && width * height % 2 == 0,
                "both sides at least 5, and one even",
            ),
            Self::Braid => (
                width == height && width >= 6 && width % 2 == 0,
                "a square board with an even side of at least 6",
            ),
            Self::FourCover => (
                width.min(height) >= 8 && width % 4 == 0 && height % 4 == 0,
                "sides that are multiples of 4, from 8",
            ),
        };
        if !fits {
            return Some(need);
        }
        board
            .has_blocks()
            .then_some("a board with no blocked squares")
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Closed,
    /// One path through every square. It may happen to close.
    Open,
    Tourney,
    /// A closed tour that a half turn leaves unchanged. It has a method of its own.
    Symmetric,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Request {
    pub method: Method,
    pub goal: Goal,
    /// The first square, which must be open.
    pub from: Option<Square>,
    /// The last square of an open tour, which must be open too.
    pub to: Option<Square>,
    pub obfuscate: bool,
    pub seed: u64,
    /// How long searching may take. The linear-time constructions do not count.
    pub time_limit: Duration,
}

impl Request {
    /// A closed tour by any method.
    pub fn new(seed: u64) -> Self {
        Self {
            method: Method::Auto,
            goal: Goal::Closed,
            from: None,
            to: None,
            obfuscate: false,
            seed,
            time_limit: USUAL_TIME_LIMIT,
        }
    }

    /// An open tour by any method, from a given square or from any.
    pub fn open(seed: u64, from: Option<Square>) -> Self {
        Self {
            goal: Goal::Open,
            from,
            ..Self::new(seed)
        }
    }

    /// Whether the work is mostly search, so that the time limit holds for all of it.
    pub fn is_search(&self, board: &Board) -> bool {
        board.has_blocks()
            || self.goal == Goal::Symmetric
            || self.from.and(self.to).is_some()
            || self.method.searches()
    }

    /// Whether the tour is built without any search that the time limit could cut short.
    pub fn is_construction(&self, board: &Board) -> bool {
        !self.is_search(board) && board.size().shorter() >= 5 && self.to.is_none()
    }
}

/// What a cover has to be. Only an open tour has ends.
#[derive(Clone, Copy, Debug)]
pub struct Aim {
    pub goal: Goal,
    pub from: Option<Square>,
    pub to: Option<Square>,
}

impl Aim {
    pub fn new(goal: Goal, from: Option<Square>) -> Self {
        Self {
            goal,
            from,
            to: None,
        }
    }
}
