//! A search as it stood after one step. Nothing here replays the steps before it.

use super::{Algorithm, Entry, NONE, Standing, Trace};
use crate::{Square, board::End};

#[derive(Clone, Copy, Debug)]
pub struct Step<'a> {
    pub trace: &'a Trace,
    pub number: usize,
}

/// A square that has been seen.
#[derive(Clone, Copy, Debug)]
pub struct Reached {
    pub square: Square,
    pub parent: Option<Square>,
    pub depth: usize,
    pub side: End,
    pub is_taken: bool,
}

/// A move from the square that was taken, to another on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Try {
    pub to: Square,
    pub outcome: TryOutcome,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum TryOutcome {
    New,
    /// It was waiting, but by a longer way.
    Shorter,
    /// It was waiting lower in the stack, and goes to the top.
    #[strum(serialize = "top")]
    Raised,
    /// The other side has been here, so the search is over.
    Meets,
    Seen,
    Blocked,
}

impl TryOutcome {
    pub fn is_refusal(self) -> bool {
        matches!(self, Self::Seen | Self::Blocked)
    }
}

impl<'a> Step<'a> {
    fn standing(self) -> Standing {
        self.trace.standings[self.number]
    }

    fn entry_at(self, square: Square) -> Option<u32> {
        let mut entry = self.trace.latest.get(square)?;
        while entry != NONE && entry >= self.standing().entries {
            entry = self.trace.entries[entry as usize].earlier;
        }
        (entry != NONE).then_some(entry)
    }

    fn reached_by(self, entry: u32) -> Reached {
        let Entry {
            parent,
            depth,
            side,
            taken,
            ..
        } = self.trace.entries[entry as usize];
        Reached {
            square: self.trace.square(entry),
            parent: (parent != NONE).then(|| self.trace.square(parent)),
            depth: depth as usize,
            side,
            is_taken: taken as usize <= self.number,
        }
    }

    pub fn reached(self, square: Square) -> Option<Reached> {
        self.entry_at(square).map(|entry| self.reached_by(entry))
    }

    /// From `square` along its parents to the root. Empty if it has not been seen.
    pub fn chain(self, square: Square) -> impl Iterator<Item = Square> + 'a {
        self.entry_at(square)
            .into_iter()
            .flat_map(|entry| self.trace.chain(entry))
    }

    /// The square that this step took.
    pub fn taken(self) -> Option<Reached> {
        let last = (self.standing().popped as usize).checked_sub(1)?;
        Some(self.reached_by(self.trace.popped[last]))
    }

    /// The step before; step 0 is its own.
    pub fn before(self) -> Self {
        self.trace.step(self.number.saturating_sub(1))
    }

    /// In reading order, or for depth-first its reverse. The step that takes the destination tries nothing.
    pub fn tries(self) -> Vec<Try> {
        let trace = self.trace;
        let has_arrived =
            |here: &Reached| here.side == End::Start && trace.path.last() == Some(&here.square);
        let Some(here) = self.taken().filter(|here| !has_arrived(here)) else {
            return Vec::new();
        };
        let mut tries = Vec::new();
        let landings = trace.leaps.iter().map(|&leap| here.square.offset(leap));
        for to in landings.filter(|&to| trace.size().contains(to)) {
            let outcome = match (self.before().reached(to), self.reached(to)) {
                (None, None) => TryOutcome::Blocked,
                (None, Some(_)) => TryOutcome::New,
                (Some(before), _) if before.side != here.side => TryOutcome::Meets,
                (Some(before), Some(after)) if before.parent == after.parent => TryOutcome::Seen,
                (Some(_), _) if trace.algorithm == Algorithm::Dfs => TryOutcome::Raised,
                (Some(_), _) => TryOutcome::Shorter,
            };
            tries.push(Try { to, outcome });
            if outcome == TryOutcome::Meets {
                break;
            }
        }
        tries
    }

    /// The squares that wait, the next to be taken first.
    pub fn frontier(self) -> impl Iterator<Item = Square> + 'a {
        let Standing {
            entries, popped, ..
        } = self.standing();
        let later = self.trace.popped[popped as usize..]
            .iter()
            .copied()
            .filter(move |&entry| entry < entries);
        let current =
            later.filter(move |&entry| self.entry_at(self.trace.square(entry)) == Some(entry));
        current
            .map(move |entry| self.trace.square(entry))
            .take(self.waiting())
    }

    pub fn seen(self) -> usize {
        self.standing().seen as usize
    }

    /// The size of the frontier.
    pub fn waiting(self) -> usize {
        self.seen() - self.number
    }

    /// Whether the next step, if there is one, takes a square of another depth or side.
    pub fn ends_level(self) -> bool {
        let level = |step: Self| step.taken().map(|taken| (taken.depth, taken.side));
        self.number == self.trace.expanded()
            || level(self) != level(self.trace.step(self.number + 1))
    }
}
