//! Path mode: the shortest path, again after every edit.

mod answers;
mod effect;
mod panel;
mod user_program;

use std::sync::Arc;

use answers::{Answers, Wanted, has_an_answer};
use anyhow::{Context, Result, bail, ensure};
use effect::LastEdit;
use knightpath::{
    Size, Square,
    analysis::InTheWay,
    chess::Route,
    draw::{self, Disclosure, PathPicture, Picture, PositionPicture, Text},
    path::Turn,
    words::counted,
};
use strum::VariantArray;
use user_program::UserProgram;

use super::Mode;
use crate::{
    launch::{Attempt, Series},
    system::hunt::Solver,
    tui::{
        action::{Command, FileCommand, Overlay, PathCommand, TextForm},
        camera::{Sizing, SquareWidth},
        cycled, editing,
        editor::{Editor, Manner},
        jobs::{Activity, Task},
    },
};

/// The longest side of a board that a large terminal shows whole.
const WHOLE_SIDE: i64 = 50;

/// Another shortest path than the first.
#[derive(Debug)]
struct Other {
    path: Arc<[Square]>,
    turns: i64,
}

#[derive(Debug, Default)]
pub struct PathMode {
    answers: Answers,
    last_edit: LastEdit,
    overlay: Overlay,
    wants_cut: bool,
    /// Shown in place of our answer until the board changes.
    attempt: Option<Attempt>,
    other: Option<Other>,
    program: Option<UserProgram>,
    /// The most digits that a path has had on a board of this size. Squares stay that wide, so that an edit does not
    /// move the board.
    digits: usize,
    size: Option<Size>,
    /// The path that the replay is of.
    replayed: Arc<[Square]>,
}

impl Mode for PathMode {
    fn manner(&self) -> Manner {
        Manner {
            follows_replay: true,
            ..Manner::default()
        }
    }

    fn update(&mut self, editor: &mut Editor) {
        if self.answers.are_stale(editor) {
            self.attempt = None;
            self.other = None;
            editor.replay.clear();
        }
        let wanted = Wanted {
            cut: self.wants_cut,
            what_if: self.overlay == Overlay::WhatIf,
        };
        self.answers.update(editor, wanted);
        let route = self.answers.shortest_path.answer();
        let route = route.filter(|_| has_an_answer(editor.position()));
        self.last_edit.update(editor, route.map(Route::moves));
        if let Some(program) = &mut self.program {
            program.update(editor);
        }
        let path = self.path();
        if self.size != Some(editor.size()) {
            self.size = Some(editor.size());
            self.digits = 0;
        }
        self.digits = self
            .digits
            .max(Text::Number(path.len().saturating_sub(1)).width());
        if !Arc::ptr_eq(&path, &self.replayed) {
            self.replayed = path;
            editor.replay.clear();
        }
        editor
            .replay
            .fit(self.path_picture(editor).steps(), editor.now);
    }

    fn picture(&self, editor: &Editor) -> Arc<dyn Picture> {
        let picture = self.path_picture(editor);
        match self.answers.shortest_path.answer() {
            Some(route) => {
                PositionPicture::along(picture, editor.position(), route, Disclosure::All)
            }
            None => PositionPicture::around(picture, editor.position()),
        }
    }

    fn activity(&self) -> Option<Activity> {
        self.answers.activity().or(self.last_edit.activity())
    }

    fn holds_up(&self, command: Command) -> bool {
        let Answers {
            shortest_path,
            analysis,
            ..
        } = &self.answers;
        let has_no_path = self.answers.path().is_some_and(|path| path.is_empty());
        let shows_analysis = has_no_path || self.overlay != Overlay::None || self.wants_cut;
        match command {
            Command::Path(PathCommand::NextPath | PathCommand::PreviousPath) => {
                shortest_path.is_working() || (analysis.is_working() && !has_no_path)
            }
            Command::Path(PathCommand::Unblock) if has_no_path => self.answers.activity().is_some(),
            Command::File(FileCommand::Export) if shows_analysis => {
                self.answers.activity().is_some()
            }
            Command::Path(PathCommand::Unblock)
            | Command::File(FileCommand::Export | FileCommand::CopyNumbers) => {
                shortest_path.is_working()
            }
            _ => false,
        }
    }

    fn exports(&self, editor: &Editor) -> Vec<TextForm> {
        match self.shown_attempt() {
            Some(attempt) if !attempt.is_right => Vec::new(),
            _ => TextForm::of_path(editor.position(), editor.leaper, self.path()),
        }
    }

    fn sizing(&self, editor: &Editor) -> Sizing {
        let size = editor.size();
        let least = match self.overlay {
            // These two write on squares that lie side by side.
            Overlay::Parents => size.last_name().len() + 1,
            Overlay::WhatIf => self.digits + 1,
            Overlay::None | Overlay::Distances | Overlay::Routes => 0,
        };
        let has_signs = self.overlay == Overlay::Routes || self.wants_cut;
        // On a board that scrolls anyway, more squares in sight matter more.
        let is_small = size.longer() <= WHOLE_SIDE;
        let wanted = if is_small {
            self.digits + usize::from(has_signs)
        } else {
            0
        };
        Sizing {
            square_width: SquareWidth {
                wanted: least.max(wanted) as i64,
                least: least as i64,
            },
            ..Sizing::default()
        }
    }

    fn rest(&mut self) {
        self.answers.rest();
        self.last_edit.rest();
        if let Some(program) = &mut self.program {
            program.rest();
        }
    }

    fn close(&mut self) {
        self.leave_attempt();
        self.overlay = Overlay::None;
        self.wants_cut = false;
    }
}

impl PathMode {
    pub fn new(editor: &Editor, attempt: Option<Attempt>, solver: Option<Solver>) -> Self {
        let asks_distances = editor
            .document()
            .series()
            .and_then(Series::cases)
            .is_some_and(|cases| cases.problem.asks_distances());
        Self {
            overlay: if asks_distances {
                Overlay::Distances
            } else {
                Overlay::None
            },
            attempt,
            program: solver.map(UserProgram::new),
            ..Self::default()
        }
    }

    pub fn run(&mut self, command: PathCommand, editor: &mut Editor) -> Result<()> {
        self.leave_attempt();
        match command {
            PathCommand::TurnOverlay(by) => {
                self.overlay = cycled(Overlay::VARIANTS, self.overlay, by)
            }
            PathCommand::ShowOverlay(overlay) => self.overlay = overlay,
            PathCommand::NextPath => self.turn(Turn::Next, editor)?,
            PathCommand::PreviousPath => self.turn(Turn::Previous, editor)?,
            PathCommand::Unblock => {
                editing::plain_board(editor)?;
                let Some(InTheWay::Blocks(blocks)) = &self.answers.findings().in_the_way else {
                    bail!("Nothing to open")
                };
                editor.say(format!(
                    "Opened {}. u undoes it",
                    counted(blocks.len(), "square")
                ));
                editor.edit(|document| document.set_blocked(blocks.iter().copied(), false));
            }
            PathCommand::ToggleCut => self.wants_cut = !self.wants_cut,
            PathCommand::Hunt => {
                ensure!(
                    !editor.tasks.is_running(Task::Hunting),
                    "A hunt is going on already"
                );
                let program = self.program.as_ref();
                program
                    .context("There is no program to test; start with --solver 'COMMAND'")?
                    .hunt(editor)
            }
        }
        Ok(())
    }

    fn turn(&mut self, turn: Turn, editor: &Editor) -> Result<()> {
        ensure!(
            editor.position().one_leg().is_ok(),
            "With stops, only one route is shown"
        );
        if let Some(analysis) = self.answers.analysis.answer() {
            let mut path = self.path().to_vec();
            analysis.distances.turn(&mut path, turn);
            let turns = self.other.as_ref().map_or(0, |other| other.turns) + turn as i64;
            self.other = Some(Other {
                path: path.into(),
                turns,
            });
        }
        Ok(())
    }

    /// The path on show; empty if there is none.
    fn path(&self) -> Arc<[Square]> {
        let attempt = self.shown_attempt().map(|attempt| &attempt.path);
        let other = self.other.as_ref().map(|other| &other.path);
        attempt
            .or(other)
            .or(self.answers.path())
            .cloned()
            .unwrap_or_default()
    }

    /// Someone else's path that is drawn in place of ours.
    fn shown_attempt(&self) -> Option<&Attempt> {
        self.attempt
            .as_ref()
            .or(self.program.as_ref().and_then(UserProgram::wrong_path))
    }

    fn leave_attempt(&mut self) {
        self.attempt = None;
        if let Some(program) = &mut self.program {
            program.is_put_away = true;
        }
    }

    fn path_picture(&self, editor: &Editor) -> PathPicture {
        if let Some(attempt) = self.shown_attempt() {
            return attempt.picture(editor.board().clone(), editor.leaper);
        }
        let mut picture = PathPicture::solved(editor.board().clone(), editor.leaper, self.path());
        let findings = self.answers.findings();
        if let (Some(InTheWay::Blocks(blocks)), None) = (&findings.in_the_way, &findings.changes) {
            picture.mark(blocks.clone(), '?');
        }
        if let Some(Ok(Some(cut))) = &findings.cut {
            picture.mark(cut.clone(), '✕');
        }
        let has_ends = editor.position().has_ends();
        if !has_ends {
            picture.caption = format!("The {}'s board", editor.leaper);
        }
        if let Some(analysis) = self.answers.analysis.answer() {
            let distances = analysis.distances.clone();
            let has_no_path = has_ends && picture.path.is_empty();
            picture.overlay = match (self.overlay, &findings.changes, &analysis.routes) {
                (Overlay::Distances, ..) => draw::Overlay::Distances(distances),
                (Overlay::Parents, ..) => draw::Overlay::Parents(distances),
                (Overlay::WhatIf, Some(Ok(changes)), _) => draw::Overlay::WhatIf(changes.clone()),
                (Overlay::None | Overlay::Routes | Overlay::WhatIf, ..) if has_no_path => {
                    draw::Overlay::Reach(distances)
                }
                (Overlay::Routes, _, Ok(routes)) => draw::Overlay::Routes(routes.clone()),
                (Overlay::None | Overlay::Routes | Overlay::WhatIf, ..) => draw::Overlay::None,
            };
        }
        picture
    }
}
