//! The shortest path, and then what explains it. Each job starts when the one before it has answered, so the
//! answer never waits for its explanation.

use std::sync::Arc;

use knightpath::internal::chess::{Hindrance, Route};
use knightpath::internal::path::{
    Change, Distances, Precision, Routes, answer_stands, fewest_to_block, fewest_to_open, what_if,
};
use knightpath::{Board, Leaper, Square};

use crate::tui::document::Revision;
use crate::tui::editor::Editor;
use crate::tui::work::{Activity, Job, Pace};

/// Up to these areas a frame waits for the search, and for the analysis.
const QUICK_SEARCH: usize = 1 << 21;
const QUICK_ANALYSIS: usize = 1 << 14;

type Key = (Revision, Leaper);

pub struct Analysis {
    pub routes: Arc<Routes>,
    /// Where there is no path: the blocks to open, unless none would help.
    pub unblock: Option<Arc<[Square]>>,
}

pub struct Answers {
    search: Job<Key, Route>,
    /// The board that `search` is about, unless it has pieces or stops.
    searched: Option<Arc<Board>>,
    hindrances: Job<Key, Vec<Hindrance>>,
    distances: Job<Key, Arc<Distances>>,
    analysis: Job<Key, Analysis>,
    cut: Job<Key, Option<Arc<[Square]>>>,
    changes: Job<Key, Arc<[Change]>>,
}

fn key(editor: &Editor) -> Key {
    (editor.document().revision(), editor.leaper())
}

impl Answers {
    pub fn new(editor: &Editor) -> Self {
        Self {
            search: editor.job(),
            searched: None,
            hindrances: editor.job(),
            distances: editor.job(),
            analysis: editor.job(),
            cut: editor.job(),
            changes: editor.job(),
        }
    }

    /// Whether they are for an earlier board or piece.
    pub fn are_stale(&self, editor: &Editor) -> bool {
        self.search.key().is_some_and(|&asked| asked != key(editor))
    }

    /// Whether the path is sure to be the same after the latest edit, so that it need not be sought again.
    fn path_stands(&self, editor: &Editor) -> bool {
        let (Some(before), Some(path), Some(&(_, leaper))) =
            (&self.searched, self.path(), self.search.key())
        else {
            return false;
        };
        leaper == editor.leaper()
            && editor.setup().is_plain()
            && answer_stands(path, before, editor.board())
    }

    pub fn update(&mut self, editor: &Editor) {
        if self.are_stale(editor) {
            if self.path_stands(editor) {
                self.search.carry_over(key(editor));
            }
            self.distances.forget();
            self.analysis.forget();
            self.hindrances.forget();
            self.changes.forget();
            self.cut.forget();
        }
        let (key, leaper) = (key(editor), editor.leaper());
        let (shared, setup) = (editor.position().grid(), editor.setup());
        self.searched = setup.is_plain().then(|| shared.clone());
        let area = shared.size().area();
        let position = editor.position().clone();
        let work = area * (1 + setup.via.len() + 2 * setup.targets.len())
            + (1 << setup.targets.len().min(30));
        self.search
            .ask(key, Pace::linear(work, QUICK_SEARCH), move |budget| {
                position.route(leaper, budget)
            });

        let Some(start) = shared.start().filter(|_| self.path().is_some()) else {
            return;
        };
        let board = shared.clone();
        self.distances
            .ask(key, Pace::linear(area, QUICK_ANALYSIS), move |budget| {
                Distances::new(&board, leaper, start, budget).map(Arc::new)
            });

        let destination = editor.board().destination().filter(|_| !setup.has_stops());
        let (Some(distances), Some(destination)) = (self.distances().cloned(), destination) else {
            return;
        };
        let has_pieces = setup.has_pieces();
        if has_pieces {
            let position = editor.position().clone();
            self.hindrances.ask(
                key,
                Pace::awaited_up_to(area, QUICK_ANALYSIS),
                move |budget| position.hindrances(leaper, budget),
            );
        }
        let board = shared.clone();
        self.analysis
            .ask(key, Pace::linear(area, QUICK_ANALYSIS), move |budget| {
                let routes = Routes::new(
                    board.size(),
                    &distances,
                    destination,
                    Precision::Rounded,
                    budget,
                )?;
                let unblock = match distances.get(destination) {
                    None if !has_pieces => {
                        fewest_to_open(&board, leaper, (start, destination), budget)?
                    }
                    _ => None,
                };
                Ok(Analysis {
                    routes: Arc::new(routes),
                    unblock: unblock.map(Arc::from),
                })
            });
    }

    /// The cut costs several searches, so it is sought only when it is wanted.
    pub fn seek_cut(&mut self, editor: &Editor) {
        let (board, leaper) = (editor.board().clone(), editor.leaper());
        let (Some(distances), Some(ends)) = (
            self.distances().cloned(),
            board.start().zip(board.destination()),
        ) else {
            return;
        };
        let wait = Pace::awaited_up_to(board.size().area(), QUICK_ANALYSIS);
        self.cut.ask(key(editor), wait, move |budget| {
            Ok(fewest_to_block(&board, leaper, ends, &distances, budget)?.map(Arc::from))
        });
    }

    pub fn forget_cut(&mut self) {
        self.cut.forget();
    }

    pub fn seek_changes(&mut self, editor: &Editor) {
        let (board, leaper) = (editor.board().clone(), editor.leaper());
        let Some(distances) = self.distances().cloned() else {
            return;
        };
        let wait = Pace::awaited_up_to(board.size().area(), QUICK_ANALYSIS);
        self.changes.ask(key(editor), wait, move |budget| {
            Ok(what_if(&board, leaper, &distances, budget)?.into())
        });
    }

    pub fn forget_changes(&mut self) {
        self.changes.forget();
    }

    /// What toggling each square would do.
    pub fn changes(&self) -> Option<&Arc<[Change]>> {
        self.changes.answer()
    }

    pub fn rest(&mut self) {
        self.search.rest();
        self.distances.rest();
        self.analysis.rest();
        self.hindrances.rest();
        self.cut.rest();
        self.changes.rest();
    }

    pub fn activity(&self) -> Option<Activity> {
        let analysing = "analysing";
        (self.search.activity("searching"))
            .or(self.distances.activity(analysing))
            .or(self.analysis.activity(analysing))
            .or(self.hindrances.activity(analysing))
            .or(self.cut.activity(analysing))
            .or(self.changes.activity(analysing))
    }

    /// Once it is known. It is empty if there is none.
    pub fn path(&self) -> Option<&Arc<[Square]>> {
        self.route().map(|route| &route.path)
    }

    pub fn route(&self) -> Option<&Route> {
        self.search.answer()
    }

    pub fn hindrances(&self) -> Option<&[Hindrance]> {
        self.hindrances.answer().map(Vec::as_slice)
    }

    pub fn distances(&self) -> Option<&Arc<Distances>> {
        self.distances.answer()
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis.answer()
    }

    pub fn unblock(&self) -> Option<&Arc<[Square]>> {
        self.analysis()?.unblock.as_ref()
    }

    /// Once it is known: the cut, if there can be one.
    pub fn cut(&self) -> Option<&Option<Arc<[Square]>>> {
        self.cut.answer()
    }
}
