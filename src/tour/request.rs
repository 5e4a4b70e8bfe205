//! What tour is wanted, and why there may be none.

use std::time::Duration;

use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::Obstacle;
use crate::board::{Board, Size, Square};
use crate::budget::Stopped;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray, VariantNames,
)]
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
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether its cover has yet to be joined.
    pub(super) fn leaves_cycles(self) -> bool {
        matches!(self, Self::Braid | Self::FourCover | Self::Neural)
    }

    /// What the method needs and `board` lacks.
    pub(super) fn unmet_need(self, board: &Board) -> Option<&'static str> {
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
                width.min(height) >= 8 && (width | height) % 4 == 0,
                "sides that are multiples of 4, from 8",
            ),
        };
        if !fits {
            return Some(need);
        }
        has_holes(board).then_some("a board with no blocked squares")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Closed,
    /// One path through every square. It may happen to close.
    Open,
    Tourney,
    /// A closed tour that a half turn leaves unchanged. It has a method of its own.
    Symmetric,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// A closed tour by any method, within ten seconds.
    pub fn new(seed: u64) -> Self {
        let time_limit = Duration::from_secs(10);
        Self {
            method: Method::Auto,
            goal: Goal::Closed,
            from: None,
            to: None,
            obfuscate: false,
            seed,
            time_limit,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoTour {
    Impossible(Obstacle),
    /// The method does not fit the board; this is what it needs.
    Misfit(&'static str),
    Undecided,
}

impl NoTour {
    /// In whole sentences.
    pub fn describe(&self, request: &Request, size: Size) -> String {
        match self {
            Self::Impossible(obstacle) => obstacle.describe(size),
            Self::Misfit(need) => format!(
                "{} does not fit this {size} board: it needs {need}.",
                request.method.name()
            ),
            Self::Undecided => format!(
                "No tour and no proof was found in {} s.",
                request.time_limit.as_secs_f64()
            ),
        }
    }
}

impl From<Obstacle> for NoTour {
    fn from(obstacle: Obstacle) -> Self {
        Self::Impossible(obstacle)
    }
}

impl From<Stopped> for NoTour {
    fn from(_: Stopped) -> Self {
        Self::Undecided
    }
}

/// What a cover has to be.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub goal: Goal,
    pub from: Option<Square>,
}

pub(super) fn has_holes(board: &Board) -> bool {
    board.open_count() < board.size().area()
}

impl Request {
    /// Whether the work is mostly search, so that the time limit holds for all of it.
    pub fn is_search(&self, board: &Board) -> bool {
        has_holes(board)
            || self.goal == Goal::Symmetric
            || self.from.and(self.to).is_some()
            || matches!(self.method, Method::Warnsdorff | Method::Neural)
    }

    /// Whether the tour is built without any search that the time limit could cut short.
    pub fn is_construction(&self, board: &Board) -> bool {
        let size = board.size();
        !has_holes(board)
            && size.width.min(size.height) >= 5
            && self.goal != Goal::Symmetric
            && self.to.is_none()
            && !matches!(self.method, Method::Warnsdorff | Method::Neural)
    }
}
