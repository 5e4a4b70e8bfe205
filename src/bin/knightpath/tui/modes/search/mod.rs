//! Search mode: a textbook search, step by step.

mod compare;
mod panel;

use std::sync::Arc;

use compare::Comparison;
use knightpath::{
    Leaper,
    draw::{Partial, Picture, PositionPicture, Scene, SearchPicture, comparison},
    path::{Algorithm, MAX_TRACED_SQUARES, Trace, write_steps},
};
use strum::VariantArray;

use super::{Mode, bare_picture};
use crate::{
    prose::lesson,
    tui::{
        action::{Command, FileCommand, ReplayCommand, SearchCommand, TextForm},
        camera::Sizing,
        cycled,
        document::Revision,
        editor::{Editor, Focus, Manner},
        jobs::{Activity, Job, patience},
        storage::export::Slide,
    },
};

/// Up to this area a frame waits for the search.
const QUICK: usize = 1 << 16;
/// Room for the pseudocode, and two rows for the queue.
const PANEL_WIDTH: u16 = 28;
const PANEL_ROWS: u16 = 21;

#[derive(Debug, Default)]
pub struct SearchMode {
    algorithm: Algorithm,
    trace: Job<(Revision, Leaper, Algorithm), Arc<Trace>>,
    is_comparing: bool,
    comparison: Job<(Revision, Leaper), Comparison>,
    /// While the comparison is shown, the step that the lesson was left at.
    left_at: Option<usize>,
    partial: Option<Partial>,
}

impl Mode for SearchMode {
    fn manner(&self) -> Manner {
        Manner {
            is_leisurely: true,
            ..Manner::default()
        }
    }

    fn update(&mut self, editor: &mut Editor) {
        let revision = editor.revision();
        let leaper = editor.leaper;
        let algorithm = self.algorithm;
        if !self.trace.is_about(&(revision, leaper, algorithm)) {
            editor.replay.clear();
            self.partial = None;
            self.left_at = None;
        }
        self.partial
            .take_if(|partial| partial.step != editor.replay.step() || editor.replay.is_playing());
        let area = editor.board().area();
        let board = editor
            .position()
            .one_leg()
            .ok()
            .filter(|_| area <= MAX_TRACED_SQUARES);
        let ends = editor.board().ends();
        let Some((board, ends)) = board.cloned().zip(ends) else {
            return self.rest();
        };
        let searched = board.clone();
        self.trace.ask(
            (revision, leaper, algorithm),
            patience(area, QUICK),
            move |budget| Trace::new(&searched, leaper, ends, algorithm, budget).map(Arc::new),
        );
        if self.is_comparing {
            self.comparison
                .ask((revision, leaper), patience(area, QUICK), move |budget| {
                    Comparison::new(&board, leaper, ends, budget)
                });
        } else {
            self.comparison.forget();
        }
        // The lesson waits at its first step.
        let steps = self.lesson(editor).map_or(0, |picture| picture.steps());
        if steps != editor.replay.length() {
            editor.replay.fit(steps, editor.now);
            editor.replay.seek(0);
        }
        // The comparison shows the chosen search finished.
        if self.is_comparing && self.left_at.is_none() && steps > 0 {
            self.left_at = Some(editor.replay.step());
            editor.replay.seek(steps);
        } else if let Some(step) = self.left_at.take_if(|_| !self.is_comparing) {
            editor.replay.seek(step);
        }
    }

    fn picture(&self, editor: &Editor) -> Arc<dyn Picture> {
        match self.lesson(editor) {
            Some(lesson) => PositionPicture::around(lesson, editor.position()),
            None => bare_picture(editor.position(), editor.leaper),
        }
    }

    fn activity(&self) -> Option<Activity> {
        self.trace
            .activity("searching")
            .or(self.comparison.activity("comparing"))
    }

    fn holds_up(&self, command: Command) -> bool {
        match command {
            Command::File(FileCommand::Export) => self.activity().is_some(),
            Command::Replay(ReplayCommand::Speed(_)) => false,
            // A lesson has no steps to go through until its search is done.
            Command::Replay(_)
            | Command::Search(SearchCommand::ByMove(_) | SearchCommand::ByLevel(_))
            | Command::File(FileCommand::CopyNumbers) => self.trace.is_working(),
            _ => false,
        }
    }

    fn exports(&self, editor: &Editor) -> Vec<TextForm> {
        let Some(trace) = self.trace.answer().cloned() else {
            return Vec::new();
        };
        let mut exports =
            TextForm::of_path(editor.position(), editor.leaper, trace.path[..].into());
        exports.push(TextForm::new(
            "Table of the steps",
            "-steps.txt",
            move |out| write_steps(out, &trace),
        ));
        exports
    }

    fn slide(&self, editor: &Editor) -> Option<Slide> {
        if let Some(all) = self.comparison.answer() {
            let scene = Scene {
                view: editor.view,
                title: editor.document().title().map(String::from),
                ..comparison(&all.traces, editor.position()).ok()?
            };
            let label = "All five, side by side";
            return Some(Slide { label, scene });
        }
        let mut scene = editor.scene(self.picture(editor));
        scene.aside = Some(lesson::slides(self.lesson(editor)?));
        let label = "Slide, with the queue and the code";
        Some(Slide { label, scene })
    }

    fn sizing(&self, _: &Editor) -> Sizing {
        Sizing {
            panel: PANEL_WIDTH,
            panel_rows: PANEL_ROWS,
            ..Sizing::default()
        }
    }

    fn rest(&mut self) {
        self.trace.forget();
        self.comparison.forget();
    }

    fn close(&mut self) {
        self.is_comparing = false;
    }
}

impl SearchMode {
    pub fn run(&mut self, command: SearchCommand, editor: &mut Editor) {
        let step = match command {
            SearchCommand::TurnAlgorithm(by) => {
                self.algorithm = cycled(Algorithm::VARIANTS, self.algorithm, by);
                None
            }
            SearchCommand::Compare => {
                self.is_comparing = !self.is_comparing;
                None
            }
            SearchCommand::ByMove(by) => self.go_by_move(by, editor),
            SearchCommand::ByLevel(by) => self.go_by_level(by, editor.replay.step()),
        };
        if let Some(step) = step {
            editor.replay.seek(step);
            editor.focus = Focus::Knight;
        }
    }

    /// Within a step the square is taken first, and then each of its moves is tried. Returns the step to show.
    fn go_by_move(&mut self, by: isize, editor: &Editor) -> Option<usize> {
        let trace = self.trace.answer()?;
        let moves = |step| {
            if step <= trace.expanded() {
                trace.step(step).tries().len()
            } else {
                0
            }
        };
        let mut step = editor.replay.step();
        let tried = self.partial.map_or(moves(step), |partial| partial.tried);
        let tried = match tried.checked_add_signed(by) {
            Some(tried) if tried <= moves(step) => tried,
            Some(_) => {
                step = (step + 1).min(editor.replay.length());
                0
            }
            None => {
                step = step.saturating_sub(1);
                moves(step)
            }
        };
        self.partial = Some(Partial { step, tried });
        Some(step)
    }

    /// Returns the next step in which the last square of a level is taken.
    fn go_by_level(&mut self, by: isize, from: usize) -> Option<usize> {
        let trace = self.trace.answer()?;
        let mut step = from.saturating_add_signed(by);
        while !trace.step(step).ends_level() {
            step = step.saturating_add_signed(by);
        }
        self.partial = None;
        Some(step)
    }

    fn lesson(&self, editor: &Editor) -> Option<SearchPicture> {
        Some(SearchPicture {
            trace: self.trace.answer()?.clone(),
            partial: self.partial,
            pointed: Some(editor.cursor()),
        })
    }
}
