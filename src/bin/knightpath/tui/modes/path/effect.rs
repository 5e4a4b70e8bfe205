//! What the last edit did to the answer.

use std::time::Duration;

use knightpath::{Leaper, words::grouped};

use super::answers::{has_an_answer, search_cost};
use crate::tui::{
    document::Revision,
    editor::Editor,
    jobs::{Activity, Job, patience},
};

/// Up to this area a frame waits for the search of the earlier board.
const QUICK: usize = 1 << 14;

/// The fewest moves, if there is a path.
type Moves = Option<usize>;

#[derive(Clone, Copy, Debug)]
pub enum Effect {
    More(usize),
    Fewer(usize),
    Opened,
    Closed,
}

impl Effect {
    fn between(before: Moves, after: Moves) -> Option<Self> {
        match (before, after) {
            (Some(before), Some(after)) if after > before => Some(Self::More(after - before)),
            (Some(before), Some(after)) if after < before => Some(Self::Fewer(before - after)),
            (None, Some(_)) => Some(Self::Opened),
            (Some(_), None) => Some(Self::Closed),
            (Some(_), Some(_)) | (None, None) => None,
        }
    }

    /// In full, and in short.
    pub fn words(self) -> [String; 2] {
        let counted = |moves, way| {
            let short = format!("{} {way}", grouped(moves));
            [format!("{short} than before"), short]
        };
        match self {
            Self::More(moves) => counted(moves, "more"),
            Self::Fewer(moves) => counted(moves, "fewer"),
            Self::Opened => ["a path has opened", "a path opened"].map(String::from),
            Self::Closed => ["the path has closed", "the path closed"].map(String::from),
        }
    }
}

/// An answer that has been on show.
#[derive(Clone, Copy, Debug)]
struct Known {
    revision: Revision,
    leaper: Leaper,
    moves: Moves,
}

#[derive(Debug, Default)]
pub struct LastEdit {
    latest: Option<Known>,
    /// The answer before the edit. There is none if that board lacked an end.
    before: Job<(Revision, Leaper), Option<Moves>>,
    /// The revision at which another piece was chosen. That, and no edit, has changed the answer.
    new_piece_at: Option<Revision>,
    pub effect: Option<Effect>,
}

impl LastEdit {
    /// `answer` is that of the board as it is, once it is known.
    pub fn update(&mut self, editor: &Editor, answer: Option<Moves>) {
        self.effect = None;
        let Some(moves) = answer else {
            return self.rest();
        };
        let (revision, leaper) = (editor.revision(), editor.leaper);
        let earlier = self.latest.replace(Known {
            revision,
            leaper,
            moves,
        });
        if earlier.is_some_and(|earlier| earlier.revision == revision && earlier.leaper != leaper) {
            self.new_piece_at = Some(revision);
        }
        if self.new_piece_at != Some(revision) {
            self.new_piece_at = None;
        }
        let previous = editor.document().previous_revision();
        let Some(previous) = previous.filter(|_| self.new_piece_at.is_none()) else {
            return self.before.forget();
        };
        let key = (previous, leaper);
        match earlier.filter(|earlier| (earlier.revision, earlier.leaper) == key) {
            Some(earlier) => self
                .before
                .ask(key, Duration::MAX, move |_| Ok(Some(earlier.moves))),
            None if self.before.is_about(&key) => {}
            // In a burst of edits, only the last board has been searched.
            None => self.search_previous(key, editor),
        }
        if let Some(&Some(before)) = self.before.poll() {
            self.effect = Effect::between(before, moves);
        }
    }

    fn search_previous(&mut self, key: (Revision, Leaper), editor: &Editor) {
        let Some(position) = editor.document().previous_position() else {
            return;
        };
        let leaper = editor.leaper;
        self.before.ask(
            key,
            patience(search_cost(&position), QUICK),
            move |budget| {
                if !has_an_answer(&position) {
                    return Ok(None);
                }
                Ok(Some(position.shortest_path(leaper, budget)?.moves()))
            },
        );
    }

    pub fn activity(&self) -> Option<Activity> {
        self.before.activity("analysing")
    }

    pub fn rest(&mut self) {
        self.before.rest();
    }
}
