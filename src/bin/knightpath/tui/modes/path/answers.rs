//! The shortest path, and then what explains it. Each job starts when the one before it has answered, so the
//! answer never waits for its explanation.

use std::sync::{Arc, LazyLock};

use knightpath::{
    Board, Budget, Leaper, Square, Stoppable,
    analysis::{Analysis, Finding, InTheWay},
    chess::{Position, Route},
    path::{Change, answer_stands},
};

use crate::tui::{
    document::Revision,
    editor::Editor,
    jobs::{Activity, Job, patience},
};

/// Up to these areas a frame waits for the search, and for the analysis.
const QUICK_SEARCH: usize = 1 << 21;
const QUICK_ANALYSIS: usize = 1 << 14;
/// A finding costs up to about so many searches.
const SEARCHES_A_FINDING: usize = 64;

type Question = (Revision, Leaper);

/// These cost several searches, so they are sought only while they are on show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wanted {
    pub cut: bool,
    pub what_if: bool,
}

/// The first two are for where there is no path.
#[derive(Debug, Default)]
pub struct Findings {
    pub in_the_way: Option<InTheWay>,
    pub moves_if_defended: Option<usize>,
    pub cut: Option<Finding<Option<Arc<[Square]>>>>,
    pub changes: Option<Finding<Arc<[Change]>>>,
}

#[derive(Debug, Default)]
pub struct Answers {
    pub shortest_path: Job<Question, Route>,
    /// The board that `shortest_path` is about, unless it has pieces or stops.
    searched: Option<Arc<Board>>,
    pub analysis: Job<Question, Analysis>,
    findings: Job<(Question, Wanted), Findings>,
}

fn question(editor: &Editor) -> Question {
    (editor.revision(), editor.leaper)
}

/// In squares searched.
pub fn search_cost(position: &Position) -> usize {
    let setup = position.setup();
    let legs = 1 + setup.via.len() + 2 * setup.targets.len();
    position.board().area() * legs + (1 << setup.targets.len().min(30))
}

/// Whether it asks a question, to which "no path" would be an answer.
pub fn has_an_answer(position: &Position) -> bool {
    position.has_ends() && position.setup().check_stops().is_ok()
}

impl Answers {
    pub fn update(&mut self, editor: &Editor, wanted: Wanted) {
        let question = question(editor);
        let leaper = editor.leaper;
        if self.are_stale(editor) && self.path_stands(editor) == Some(true) {
            self.shortest_path.carry_over(question);
        }
        self.searched = editor.position().plain().ok().cloned();
        let area = editor.board().area();
        let work = search_cost(editor.position());
        let position = editor.position().clone();
        self.shortest_path
            .ask(question, patience(work, QUICK_SEARCH), move |budget| {
                position.shortest_path(leaper, budget)
            });

        let position = editor.position().clone();
        match editor.board().start().filter(|_| self.path().is_some()) {
            Some(start) => {
                self.analysis
                    .ask(question, patience(area, QUICK_ANALYSIS), move |budget| {
                        Analysis::new(position, leaper, start, 0, budget)
                    })
            }
            None => self.analysis.forget(),
        }

        let has_no_path = self.path().is_some_and(|path| path.is_empty());
        let is_asked = has_no_path || wanted.cut || wanted.what_if;
        let patience = patience(
            area * SEARCHES_A_FINDING,
            QUICK_ANALYSIS * SEARCHES_A_FINDING,
        );
        match self.analysis.answer().filter(|_| is_asked).cloned() {
            Some(analysis) => self
                .findings
                .ask((question, wanted), patience, move |budget| {
                    find(&analysis, has_no_path, wanted, budget)
                }),
            None => self.findings.forget(),
        }
    }

    /// Whether they are for an earlier board or piece.
    pub fn are_stale(&self, editor: &Editor) -> bool {
        self.shortest_path
            .key()
            .is_some_and(|&asked| asked != question(editor))
    }

    /// Whether the path is sure to be the same after the latest edit, so that it need not be sought again.
    fn path_stands(&self, editor: &Editor) -> Option<bool> {
        let &(_, leaper) = self.shortest_path.key()?;
        let after = editor.position().plain().ok()?;
        Some(leaper == editor.leaper && answer_stands(self.path()?, self.searched.as_ref()?, after))
    }

    pub fn rest(&mut self) {
        self.shortest_path.rest();
        self.analysis.rest();
        self.findings.rest();
    }

    pub fn activity(&self) -> Option<Activity> {
        let analysing = self
            .analysis
            .activity("analysing")
            .or(self.findings.activity("analysing"));
        self.shortest_path.activity("searching").or(analysing)
    }

    /// Once it is known. It is empty if there is none.
    pub fn path(&self) -> Option<&Arc<[Square]>> {
        Some(&self.shortest_path.answer()?.path)
    }

    pub fn findings(&self) -> &Findings {
        static NONE: LazyLock<Findings> = LazyLock::new(Findings::default);
        self.findings.answer().unwrap_or(&NONE)
    }
}

fn find(
    analysis: &Analysis,
    has_no_path: bool,
    wanted: Wanted,
    budget: &Budget,
) -> Stoppable<Findings> {
    let mut findings = Findings::default();
    if has_no_path {
        findings.in_the_way = analysis.in_the_way(budget)?.ok();
        findings.moves_if_defended = analysis
            .position
            .moves_if_defended(analysis.leaper, budget)?;
    }
    if wanted.cut {
        findings.cut = Some(analysis.cut(budget)?);
    }
    if wanted.what_if {
        findings.changes = Some(analysis.what_if(budget)?);
    }
    Ok(findings)
}
