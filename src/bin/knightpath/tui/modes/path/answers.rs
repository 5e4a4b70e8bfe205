//! The shortest path, and then what explains it. Each job starts when the one before it has answered, so the
//! answer never waits for its explanation.

use std::sync::Arc;

use knightpath::analysis::{Analysis, Finding, InTheWay};
use knightpath::chess::Route;
use knightpath::path::{Change, Distances, Routes, answer_stands};
use knightpath::{Board, Budget, Leaper, Square, Stopped};

use crate::tui::document::Revision;
use crate::tui::editor::Editor;
use crate::tui::work::{Activity, Job, Pace};

/// Up to these areas a frame waits for the search, and for the analysis.
const QUICK_SEARCH: usize = 1 << 21;
const QUICK_ANALYSIS: usize = 1 << 14;

type Key = (Revision, Leaper);

/// These cost several searches, so they are sought only while they are on show.
pub struct Wanted {
    pub cut: bool,
    pub what_if: bool,
}

pub struct Answers {
    search: Job<Key, Route>,
    /// The board that `search` is about, unless it has pieces or stops.
    searched: Option<Arc<Board>>,
    analysis: Job<Key, Analysis>,
    in_the_way: Job<Key, Finding<InTheWay>>,
    if_defended: Job<Key, Option<usize>>,
    cut: Job<Key, Finding<Option<Arc<[Square]>>>>,
    changes: Job<Key, Finding<Arc<[Change]>>>,
}

fn key(editor: &Editor) -> Key {
    (editor.document().revision(), editor.leaper())
}

impl Answers {
    pub fn new(editor: &Editor) -> Self {
        Self {
            search: editor.job(),
            searched: None,
            analysis: editor.job(),
            in_the_way: editor.job(),
            if_defended: editor.job(),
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
        match (
            &self.searched,
            editor.position().plain(),
            self.path(),
            self.search.key(),
        ) {
            (Some(before), Ok(after), Some(path), Some(&(_, leaper))) => {
                leaper == editor.leaper() && answer_stands(path, before, after)
            }
            _ => false,
        }
    }

    pub fn update(&mut self, editor: &Editor, wanted: Wanted) {
        let (key, leaper) = (key(editor), editor.leaper());
        if self.are_stale(editor) && self.path_stands(editor) {
            self.search.carry_over(key);
        }
        self.searched = editor.position().plain().ok().cloned();
        let (position, setup) = (editor.position().clone(), editor.setup());
        let area = editor.board().size().area();
        let work = area * (1 + setup.via.len() + 2 * setup.targets.len())
            + (1 << setup.targets.len().min(30));
        self.search
            .ask(key, Pace::linear(work, QUICK_SEARCH), move |budget| {
                position.shortest_path(leaper, budget)
            });

        let position = editor.position().clone();
        match editor.board().start().filter(|_| self.path().is_some()) {
            Some(start) => {
                self.analysis
                    .ask(key, Pace::linear(area, QUICK_ANALYSIS), move |budget| {
                        Analysis::new(position, leaper, start, 0, budget)
                    })
            }
            None => self.analysis.forget(),
        }

        let has_no_path = self.path().is_some_and(|path| path.is_empty());
        let analysis_if = |is_wanted: bool| self.analysis.answer().filter(|_| is_wanted);
        follow_up(
            &mut self.in_the_way,
            key,
            analysis_if(has_no_path),
            Analysis::in_the_way,
        );
        let is_barred = has_no_path && setup.has_pieces();
        follow_up(
            &mut self.if_defended,
            key,
            analysis_if(is_barred),
            Analysis::moves_if_defended,
        );
        follow_up(&mut self.cut, key, analysis_if(wanted.cut), Analysis::cut);
        follow_up(
            &mut self.changes,
            key,
            analysis_if(wanted.what_if),
            Analysis::what_if,
        );
    }

    pub fn rest(&mut self) {
        self.search.rest();
        self.analysis.rest();
        self.in_the_way.rest();
        self.if_defended.rest();
        self.cut.rest();
        self.changes.rest();
    }

    pub fn activity(&self) -> Option<Activity> {
        let analysing = "analysing";
        (self.search.activity("searching"))
            .or(self.analysis.activity(analysing))
            .or(self.in_the_way.activity(analysing))
            .or(self.if_defended.activity(analysing))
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

    pub fn distances(&self) -> Option<&Arc<Distances>> {
        self.analysis.answer().map(Analysis::distances)
    }

    pub fn routes(&self) -> Option<Finding<&Arc<Routes>>> {
        self.analysis.answer().map(Analysis::routes)
    }

    pub fn forks(&self) -> Option<usize> {
        self.analysis.answer()?.forks()
    }

    /// Where there is no path.
    pub fn in_the_way(&self) -> Option<&InTheWay> {
        self.in_the_way.answer()?.as_ref().ok()
    }

    /// Where there is no path: the answer if defended squares were allowed.
    pub fn moves_if_defended(&self) -> Option<usize> {
        *self.if_defended.answer()?
    }

    pub fn cut(&self) -> Option<&Finding<Option<Arc<[Square]>>>> {
        self.cut.answer()
    }

    pub fn changes(&self) -> Option<&Finding<Arc<[Change]>>> {
        self.changes.answer()
    }
}

/// Puts a `question` to the analysis, or drops it if there is none.
fn follow_up<T: Send + 'static>(
    job: &mut Job<Key, T>,
    key: Key,
    analysis: Option<&Analysis>,
    question: fn(&Analysis, &Budget) -> Result<T, Stopped>,
) {
    let Some(analysis) = analysis.cloned() else {
        return job.forget();
    };
    let pace = Pace::awaited_up_to(analysis.position().board().size().area(), QUICK_ANALYSIS);
    job.ask(key, pace, move |budget| question(&analysis, budget));
}
