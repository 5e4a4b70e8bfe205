//! Search mode: a textbook search, step by step.

mod commands;
mod compare;
mod panel;
mod pseudocode;
mod slides;

use std::sync::Arc;

use compare::Score;
use knightpath::Leaper;
use knightpath::draw::{PathPicture, Picture, PositionPicture, SearchPicture};
use knightpath::format::write_steps;
use knightpath::path::{Algorithm, MAX_TRACED_SQUARES, Trace};

use super::panel::Panel;
use super::replay::Replay;
use super::start::Start;
use crate::tui::document::Revision;
use crate::tui::editor::Editor;
use crate::tui::files::content::Content;
use crate::tui::files::export::Slide;
use crate::tui::input::command::Group;
use crate::tui::mode::{Basic, Mode};
use crate::tui::view::layout::Wishes;
use crate::tui::work::{Activity, Job, Pace};

/// Up to this area a frame waits for the search.
const QUICK: usize = 1 << 16;
/// Room for the pseudocode.
const PANEL_WIDTH: u16 = 28;
/// With two rows for the queue.
const PANEL_ROWS: u16 = 21;

/// A step of which only some moves have been tried.
#[derive(Clone, Copy)]
struct Partial {
    step: usize,
    tried: usize,
}

pub struct SearchMode {
    algorithm: Algorithm,
    trace: Job<(Revision, Leaper, Algorithm), Arc<Trace>>,
    is_comparing: bool,
    scores: Job<(Revision, Leaper), Vec<Score>>,
    replay: Replay,
    partial: Option<Partial>,
}

impl SearchMode {
    pub fn new(Start { editor, .. }: &mut Start) -> Self {
        Self {
            algorithm: Algorithm::Bfs,
            trace: editor.job(),
            is_comparing: false,
            scores: editor.job(),
            replay: Replay::leisurely(),
            partial: None,
        }
    }

    /// How many of the step's moves have been tried, if not all.
    fn tried(&self) -> Option<usize> {
        let partial = self
            .partial
            .filter(|partial| partial.step == self.replay.step() && !self.replay.is_playing());
        partial.map(|partial| partial.tried)
    }

    fn lesson(&self, editor: &Editor) -> Option<SearchPicture> {
        let mut picture = SearchPicture::new(
            self.trace.answer()?.clone(),
            editor.leaper().sides().1.into(),
        );
        picture.tried = self.tried();
        picture.pointed = Some(editor.cursor());
        Some(picture)
    }
}

impl Mode for SearchMode {
    fn commands() -> Vec<Group<Self>> {
        commands::all()
    }

    fn about() -> &'static str {
        commands::ABOUT
    }

    fn basics() -> &'static [Basic] {
        commands::BASICS
    }

    fn update(&mut self, editor: &Editor) {
        let (revision, leaper, algorithm) = (
            editor.document().revision(),
            editor.leaper(),
            self.algorithm,
        );
        let area = editor.board().size().area();
        if self.trace.key() != Some(&(revision, leaper, algorithm)) {
            self.replay.clear();
            self.partial = None;
        }
        if self.tried().is_none() {
            self.partial = None;
        }
        let ends = editor.board().start().zip(editor.board().destination());
        let (Ok(board), Some(ends), ..=MAX_TRACED_SQUARES) =
            (editor.position().one_leg().cloned(), ends, area)
        else {
            return self.rest();
        };
        let searched = board.clone();
        self.trace.ask(
            (revision, leaper, algorithm),
            Pace::awaited_up_to(area, QUICK),
            move |budget| Trace::new(&searched, leaper, ends, algorithm, budget).map(Arc::new),
        );
        if self.is_comparing {
            self.scores.ask(
                (revision, leaper),
                Pace::awaited_up_to(area, QUICK),
                move |budget| compare::scores(&board, leaper, ends, budget),
            );
        } else {
            self.scores.forget();
        }
        // The lesson waits at its first step.
        let steps = self.lesson(editor).map_or(0, |picture| picture.steps());
        if steps != self.replay.length() {
            self.replay.fit(steps, editor.now());
            self.replay.seek(0);
        }
    }

    fn picture(&self, editor: &Editor) -> Arc<dyn Picture> {
        let picture: Arc<dyn Picture> = match self.lesson(editor) {
            Some(picture) => Arc::new(picture),
            None => Arc::new(PathPicture::unsolved(
                editor.board().clone(),
                editor.leaper(),
            )),
        };
        PositionPicture::around(picture, editor.position(), None)
    }

    fn panel<'a>(&'a self, editor: &'a Editor) -> Panel<'a> {
        panel::panel(self, editor)
    }

    fn replay(&self) -> &Replay {
        &self.replay
    }

    fn replay_mut(&mut self) -> &mut Replay {
        &mut self.replay
    }

    fn activity(&self) -> Option<Activity> {
        self.trace
            .activity("searching")
            .or(self.scores.activity("comparing"))
    }

    fn exports(&self, editor: &Editor) -> Vec<Content> {
        let Some(trace) = self.trace.answer().cloned() else {
            return Vec::new();
        };
        let mut exports = Content::of_path(editor.position(), editor.leaper(), trace.path().into());
        exports.push(Content::new(
            ("Table of the steps", "-steps.txt"),
            move |out| write_steps(out, &trace),
        ));
        exports
    }

    fn slide(&self, editor: &Editor) -> Option<Slide> {
        slides::slide(self, editor)
    }

    fn wishes(&self, _: &Editor) -> Wishes {
        Wishes {
            panel: PANEL_WIDTH,
            panel_rows: PANEL_ROWS,
            ..Wishes::default()
        }
    }

    fn rest(&mut self) {
        self.trace.forget();
        self.scores.forget();
    }

    fn close(&mut self) {
        self.is_comparing = false;
    }
}
