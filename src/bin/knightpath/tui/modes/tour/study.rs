//! What is worked out about a tour once it is on show, and about the board on request.

use std::sync::Arc;

use knightpath::Board;
use knightpath::tour::{Description, Tour, Uncounted, count_tours, describe};
use knightpath::words::{counted, grouped};

use super::Subject;
use crate::tui::document::Revision;
use crate::tui::editor::Editor;
use crate::tui::modes::panel::Note;
use crate::tui::view::widgets::capitalised;
use crate::tui::work::{Activity, Job, Pace};

/// Up to this area a frame waits for the description.
const QUICK: usize = 1 << 12;

pub struct Study {
    description: Job<Subject, Description>,
    /// The count in words, for as long as the board is the one that it was asked of.
    count: Job<Revision, String>,
    counted: Option<Revision>,
}

impl Study {
    pub fn new(editor: &Editor) -> Self {
        Self {
            description: editor.job(),
            count: editor.job(),
            counted: None,
        }
    }

    pub fn update(&mut self, subject: Subject, board: &Arc<Board>, tour: Option<Arc<Tour>>) {
        match tour {
            Some(tour) => {
                let pace = Pace::linear(board.size().area(), QUICK);
                self.description
                    .ask(subject, pace, move |budget| describe(&tour, budget));
            }
            None => self.description.forget(),
        }
        if self.counted != Some(subject.revision) {
            return self.stop_counting();
        }
        let board = board.clone();
        self.count.ask(
            subject.revision,
            Pace::AfterFrame,
            move |budget| match count_tours(&board, budget) {
                Ok(count) => Ok(format!("Closed tours of this board: {}", grouped(count))),
                Err(refusal @ Uncounted::Memory) => Ok(capitalised(&refusal.to_string()) + "."),
                Err(Uncounted::Stopped(stopped)) => Err(stopped),
            },
        );
    }

    pub fn count(&mut self, editor: &Editor) {
        self.counted = Some(editor.document().revision());
    }

    pub fn stop_counting(&mut self) {
        self.counted = None;
        self.count.forget();
    }

    pub fn rest(&mut self) {
        self.description.forget();
        if self.count.answer().is_none() {
            self.stop_counting();
        }
    }

    pub fn activity(&self) -> Option<Activity> {
        self.count
            .activity("counting")
            .or(self.description.activity("describing"))
    }

    pub fn notes(&self, tour: Option<&Tour>) -> Vec<Note> {
        let mut notes = Vec::new();
        if let Some((found, tour)) = self.description.answer().zip(tour) {
            notes.push(Note::Quiet(counted(found.crossings, "crossing")));
            notes.push(Note::Quiet(found.symmetry()));
            notes.push(match found.magic_from {
                None => Note::Quiet("not magic".into()),
                Some(from) => Note::Text(format!("magic from {}", tour.table().size().name(from))),
            });
        }
        match (self.counted, self.count.answer()) {
            (None, _) => {}
            (Some(_), None) => notes.push(Note::Key("close", "stops counting".into())),
            (Some(_), Some(words)) => notes.push(Note::Text(words.clone())),
        }
        notes
    }
}
