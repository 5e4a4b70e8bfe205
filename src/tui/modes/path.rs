//! Path mode: the answer first, then what explains it.

use std::sync::Arc;
use std::time::Instant;

use knightpath::internal::path::{
    Distances, Routes, Turn, fewest_to_block, fewest_to_open, shortest_path_within,
};
use knightpath::{Leaper, Square};

use crate::tui::document::{Document, Revision};
use crate::tui::job::{Job, Waker, patience};

/// Up to these areas a frame waits for the search, and for the analysis.
const QUICK_SEARCH: usize = 1 << 21;
const QUICK_ANALYSIS: usize = 1 << 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    None,
    Distances,
    Search,
    Routes,
}

impl Overlay {
    pub const ALL: [Self; 4] = [Self::None, Self::Distances, Self::Search, Self::Routes];
}

/// Someone's answer, shown in place of ours until the board changes.
pub struct Attempt {
    pub headline: String,
    pub remark: String,
    pub is_right: bool,
    pub path: Vec<Square>,
    pub fault: Option<Square>,
    pub fault_step: Option<usize>,
}

pub struct Analysis {
    pub routes: Routes,

    /// Where there is no path: the blocks to open, unless none would help.
    pub unblock: Option<Vec<Square>>,
}

type Question = (Revision, Leaper);

pub struct PathMode {
    pub overlay: Overlay,
    pub wants_cut: bool,
    pub attempt: Option<Attempt>,
    /// Another shortest path, and how many turns from the first it is.
    other: Option<(Vec<Square>, i64)>,
    search: Job<Question, Option<Vec<Square>>>,
    distances: Job<Question, Arc<Distances>>,
    analysis: Job<Question, Analysis>,
    cut: Job<Question, Option<Vec<Square>>>,
}

impl PathMode {
    pub fn new(waker: &Waker) -> Self {
        let (search, distances, analysis, cut) = (
            Job::new(waker),
            Job::new(waker),
            Job::new(waker),
            Job::new(waker),
        );
        Self {
            overlay: Overlay::None,
            wants_cut: false,
            attempt: None,
            other: None,
            search,
            distances,
            analysis,
            cut,
        }
    }

    /// Runs the search alone. True when its answer is new.
    pub fn refresh_search(&mut self, document: &Document, leaper: Leaper) -> bool {
        let (question, board) = ((document.revision(), leaper), document.board().clone());
        if self.search.key().is_some_and(|&asked| asked != question) {
            (self.attempt, self.other) = (None, None);
            self.distances.forget();
            self.analysis.forget();
            self.cut.forget();
        }
        let wait = patience(board.size().area(), QUICK_SEARCH);
        self.search.ask(question, wait, move |budget| {
            shortest_path_within(&board, leaper, budget)
        })
    }

    /// Each job starts when the one before it has answered, so that the answer never waits for its explanation.
    pub fn refresh_analysis(&mut self, document: &Document, leaper: Leaper) {
        let (question, shared) = ((document.revision(), leaper), document.board());
        let wait = patience(shared.size().area(), QUICK_ANALYSIS);
        let Some(start) = shared.start().filter(|_| self.search.answer().is_some()) else {
            return;
        };
        let board = shared.clone();
        self.distances.ask(question, wait, move |budget| {
            Distances::new(&board, leaper, start, budget).map(Arc::new)
        });

        let (Some(known), Some(destination)) = (self.distances.answer(), shared.destination())
        else {
            return;
        };
        let (board, distances, ends) = (shared.clone(), known.clone(), (start, destination));
        self.analysis.ask(question, wait, move |budget| {
            let routes = Routes::new(board.size(), &distances, destination, budget)?;
            let unblock = if distances.get(destination).is_none() {
                fewest_to_open(&board, leaper, ends, budget)?
            } else {
                None
            };
            Ok(Analysis { routes, unblock })
        });
        if self.wants_cut {
            let (board, distances) = (shared.clone(), known.clone());
            self.cut.ask(question, wait, move |budget| {
                fewest_to_block(&board, leaper, ends, &distances, budget)
            });
        }
    }

    pub fn is_searching(&self) -> bool {
        self.search.answer().is_none()
    }

    pub fn running_since(&self) -> Option<Instant> {
        let cut = self.cut.running_since().filter(|_| self.wants_cut);
        self.search
            .running_since()
            .or(self.distances.running_since())
            .or(self.analysis.running_since())
            .or(cut)
    }

    /// The fewest moves, once they are known and if there is a path.
    pub fn fewest(&self) -> Option<usize> {
        self.search.answer()?.as_ref().map(|path| path.len() - 1)
    }

    /// The path on show; empty if there is none.
    pub fn path(&self) -> &[Square] {
        let attempt = self.attempt.as_ref().map(|attempt| &attempt.path);
        let other = self.other.as_ref().map(|(path, _)| path);
        attempt
            .or(other)
            .or_else(|| self.search.answer()?.as_ref())
            .map_or(&[], Vec::as_slice)
    }

    pub fn turns(&self) -> Option<i64> {
        self.other.as_ref().map(|&(_, turns)| turns)
    }

    pub fn distances(&self) -> Option<&Distances> {
        self.distances.answer().map(Arc::as_ref)
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis.answer()
    }

    /// Once asked for and known: the cut, if there can be one.
    pub fn cut(&self) -> Option<Option<&[Square]>> {
        self.cut
            .answer()
            .filter(|_| self.wants_cut)
            .map(Option::as_deref)
    }

    /// Shows the next or the previous shortest path.
    pub fn turn(&mut self, turn: Turn) {
        let (Some(Some(first)), Some(distances)) = (self.search.answer(), self.distances.answer())
        else {
            return;
        };
        let (path, turns) = self.other.get_or_insert_with(|| (first.clone(), 0));
        distances.turn(path, turn);
        *turns += turn as i64;
    }

    /// In the search overlay, the replay's first steps are the levels of the search; this is how many.
    pub fn spreading_steps(&self) -> usize {
        match self.distances().filter(|_| self.overlay == Overlay::Search) {
            Some(distances) => self.fewest().unwrap_or(distances.farthest()),
            None => 0,
        }
    }

    pub fn replay_length(&self) -> usize {
        self.spreading_steps() + self.path().len().saturating_sub(1)
    }

    /// The place on the path that the replay has reached at `step`. The search overlay walks it backwards.
    pub fn place_at(&self, step: usize) -> Option<usize> {
        let last = self.path().len().checked_sub(1)?;
        match self.spreading_steps() {
            0 => Some(step.min(last)),
            levels => Some(last.saturating_sub(step.checked_sub(levels)?)),
        }
    }
}
