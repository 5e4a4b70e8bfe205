//! The best and the last result of each drill.

use std::cmp::Reverse;

use knightpath::{format::saved_form, puzzle::Game};
use serde::{Deserialize, Serialize};

use super::clock::minutes_and_seconds;
use crate::tui::storage::state_folder::Notebook;

#[derive(Clone, Copy, Debug, Serialize, Deserialize, derive_more::Display)]
#[display("{}% in {}", self.score(), minutes_and_seconds(*seconds))]
pub struct Performance {
    fewest: usize,
    moves: usize,
    mistakes: usize,
    hints: usize,
    seconds: u64,
}

impl Performance {
    pub fn of(game: &Game, fewest: usize, seconds: u64) -> Self {
        Self {
            fewest,
            moves: game.moves(),
            mistakes: game.mistakes,
            hints: game.hints,
            seconds,
        }
    }

    /// In percent. A mistake or a hint costs as much as a move.
    pub fn score(self) -> usize {
        let spent = self
            .moves
            .saturating_add(self.mistakes)
            .saturating_add(self.hints);
        self.fewest
            .saturating_mul(100)
            .checked_div(spent)
            .unwrap_or(100)
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Record {
    pub best: Performance,
    pub last: Performance,
}

fn parsed(note: Option<&str>) -> Option<Record> {
    serde_json::from_str(note?).ok()
}

pub fn record(results: &mut Notebook, game: &Game) -> Option<Record> {
    results.read();
    parsed(results.get(&name(game)))
}

pub fn add(results: &mut Notebook, game: &Game, last: Performance) -> Record {
    let rank = |performance: &Performance| (performance.score(), Reverse(performance.seconds));
    let mut record = Record { best: last, last };
    results.update(&name(game), |note| {
        if let Some(old) = parsed(note) {
            record.best = std::cmp::max_by_key(old.best, last, rank);
        }
        serde_json::to_string(&record).expect("a record is only numbers")
    });
    record
}

/// A round of squares is known by its position. What is dealt at random is known only by its kind.
fn name(game: &Game) -> String {
    let setup = game.position.setup();
    let drill = if !setup.via.is_empty() {
        saved_form(game.board(), setup).replace('\n', "/")
    } else if setup.has_stops() {
        "stars".into()
    } else {
        "target".into()
    };
    format!("{} {drill}", game.leaper)
}
