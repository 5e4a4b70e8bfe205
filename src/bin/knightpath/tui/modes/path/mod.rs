//! Path mode: the shortest path, again after every edit.

mod answers;
mod chess_notes;
mod commands;
mod panel;
mod user_program;

use std::sync::Arc;

use answers::{Answers, Wanted};
use knightpath::analysis::InTheWay;
use knightpath::draw::{self, PathPicture, Picture, PositionPicture, Signs, Text};
use knightpath::{Size, Square};

use super::panel::Panel;
use super::replay::Replay;
use super::start::{Attempt, Review, Start};
use crate::tui::editor::Editor;
use crate::tui::files::content::Content;
use crate::tui::input::command::Group;
use crate::tui::mode::{Basic, Mode};
use crate::tui::work::Activity;
use user_program::UserProgram;

use crate::tui::view::camera::SquareWidth;
use crate::tui::view::layout::Wishes;

/// The longest side of a board that a large terminal shows whole.
const WHOLE_SIDE: i64 = 50;

#[derive(Clone, Copy, PartialEq, Eq, strum::VariantArray)]
enum Overlay {
    None,
    Distances,
    Parents,
    Routes,
    WhatIf,
}

/// Another shortest path than the first.
struct Other {
    path: Arc<[Square]>,
    turns: i64,
}

pub struct PathMode {
    answers: Answers,
    overlay: Overlay,
    wants_cut: bool,
    /// Shown in place of our answer until the board changes.
    attempt: Option<Attempt>,
    other: Option<Other>,
    program: Option<UserProgram>,
    /// The most digits that a path has had on a board of this size. Squares stay that wide, so that an edit does not
    /// move the board.
    widest: (Size, usize),
    replay: Replay,
}

impl PathMode {
    pub fn new(start: &mut Start) -> Self {
        let attempt = match start.review.take() {
            Some(Review::Attempt(attempt)) => Some(attempt),
            other => {
                start.review = other;
                None
            }
        };
        if let Some(fault) = attempt.as_ref().and_then(|attempt| attempt.fault) {
            start.editor.go_to(fault);
        }
        let asks_distances = start
            .editor
            .document()
            .cases()
            .is_some_and(|cases| cases.problem.asks_distances());
        Self {
            answers: Answers::new(start.editor),
            program: start
                .solver
                .take()
                .map(|solver| UserProgram::new(solver, start.editor)),
            overlay: if asks_distances {
                Overlay::Distances
            } else {
                Overlay::None
            },
            wants_cut: false,
            attempt,
            other: None,
            widest: (start.editor.board().size(), 0),
            replay: Replay::new(),
        }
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
        if self.shown_attempt().is_some() {
            self.replay.clear();
        }
        self.attempt = None;
        if let Some(program) = &mut self.program {
            program.put_away();
        }
    }

    fn path_picture(&self, editor: &Editor) -> PathPicture {
        let board = editor.board().clone();
        let has_ends = editor.position().has_ends();
        let mut picture = PathPicture::solved(board, editor.leaper(), self.path());
        if let Some(attempt) = self.shown_attempt() {
            picture.caption = attempt.headline.clone();
            // An attempt may jump anywhere, so no part of it can be skipped as out of reach.
            picture.reach = i64::MAX / 4;
            picture.signs.push(Signs {
                squares: attempt.fault.as_slice().into(),
                sign: '✕',
            });
            return picture;
        }
        if !has_ends {
            picture.caption = format!("The {}'s board", editor.leaper());
        }
        if let Some(distances) = self.answers.distances().cloned() {
            picture.overlay = match (self.overlay, self.answers.routes()) {
                (Overlay::Distances, _) => draw::Overlay::Distances(distances),
                (Overlay::Parents, _) => draw::Overlay::Parents(distances),
                (Overlay::WhatIf, _) => match self.answers.changes() {
                    Some(Ok(changes)) => draw::Overlay::WhatIf(changes.clone()),
                    Some(Err(_)) | None => draw::Overlay::None,
                },
                _ if has_ends && picture.path.is_empty() => draw::Overlay::Reach(distances),
                (Overlay::Routes, Some(Ok(routes))) => draw::Overlay::Routes(routes.clone()),
                (Overlay::Routes | Overlay::None, _) => draw::Overlay::None,
            };
        }
        if let Some(InTheWay::Blocks(blocks)) = self
            .answers
            .in_the_way()
            .filter(|_| self.overlay != Overlay::WhatIf)
        {
            picture.signs.push(Signs {
                squares: blocks.clone(),
                sign: '?',
            });
        }
        if let Some(Ok(Some(cut))) = self.answers.cut() {
            picture.signs.push(Signs {
                squares: cut.clone(),
                sign: '✕',
            });
        }
        picture
    }
}

impl Mode for PathMode {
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
        if self.answers.are_stale(editor) {
            self.attempt = None;
            self.other = None;
            self.replay.clear();
        }
        self.answers.update(
            editor,
            Wanted {
                cut: self.wants_cut,
                what_if: self.overlay == Overlay::WhatIf,
            },
        );
        if let Some(program) = &mut self.program {
            let was_wrong = program.wrong_path().is_some();
            program.update(editor);
            if was_wrong != program.wrong_path().is_some() {
                self.replay.clear();
            }
        }
        let (size, digits) = (
            editor.board().size(),
            Text::Number(self.path().len().saturating_sub(1)).width(),
        );
        if size != self.widest.0 || digits > self.widest.1 {
            self.widest = (size, digits);
        }
        self.replay
            .fit(self.path_picture(editor).steps(), editor.now());
    }

    fn picture(&self, editor: &Editor) -> Arc<dyn Picture> {
        PositionPicture::around(
            Arc::new(self.path_picture(editor)),
            editor.position(),
            self.answers.route(),
        )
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
        self.answers.activity()
    }

    fn exports(&self, editor: &Editor) -> Vec<Content> {
        match self.shown_attempt() {
            Some(attempt) if !attempt.is_right => Vec::new(),
            _ => Content::of_path(editor.position(), editor.leaper(), self.path()),
        }
    }

    fn wishes(&self, _: &Editor) -> Wishes {
        let (size, digits) = self.widest;
        let least = match self.overlay {
            // These two write on squares that lie side by side.
            Overlay::Parents => size.name(Square::new(0, size.width - 1)).len() + 1,
            Overlay::WhatIf => digits + 1,
            Overlay::None | Overlay::Distances | Overlay::Routes => 0,
        };
        // On a board that scrolls anyway, more squares in sight matter more.
        let is_small = size.width.max(size.height) <= WHOLE_SIDE;
        let has_signs = self.overlay == Overlay::Routes || self.wants_cut;
        let numbers = if is_small {
            digits + usize::from(has_signs)
        } else {
            0
        };
        Wishes {
            square_width: SquareWidth {
                wanted: least.max(numbers) as i64,
                least: least as i64,
            },
            ..Wishes::default()
        }
    }

    fn rest(&mut self) {
        self.answers.rest();
        if let Some(program) = &mut self.program {
            program.rest();
        }
        self.replay.clear();
    }

    fn close(&mut self) {
        self.leave_attempt();
        self.overlay = Overlay::None;
        self.wants_cut = false;
    }
}
