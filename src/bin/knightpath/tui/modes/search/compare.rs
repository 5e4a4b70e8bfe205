//! All five searches on one board.

use knightpath::path::{Algorithm, Effort, Trace};
use knightpath::{Board, Budget, Leaper, Square, Stopped};
use strum::VariantArray;

use crate::tui::modes::panel::{Note, Tone};

pub const HEADLINE: &str = "All five on this board";

#[derive(Clone)]
pub struct Score {
    algorithm: Algorithm,
    moves: Option<usize>,
    effort: Effort,
}

pub fn scores(
    board: &Board,
    leaper: Leaper,
    ends: (Square, Square),
    budget: &Budget,
) -> Result<Vec<Score>, Stopped> {
    let score = |&algorithm: &Algorithm| {
        let trace = Trace::new(board, leaper, ends, algorithm, budget)?;
        Ok(Score {
            algorithm,
            moves: trace.path().len().checked_sub(1),
            effort: trace.effort(),
        })
    };
    Algorithm::VARIANTS.iter().map(score).collect()
}

/// In four characters.
fn brief(number: usize) -> String {
    match number {
        ..10_000 => number.to_string(),
        10_000..1_000_000 => format!("{}k", number / 1000),
        _ => format!("{:.1}M", number as f64 / 1e6),
    }
}

/// A line for each, over a bar of the squares that it saw.
pub fn table(scores: &[Score], current: Option<Algorithm>) -> Vec<Note> {
    let shortest = scores.iter().filter_map(|score| score.moves).min();
    let most = scores
        .iter()
        .map(|score| score.effort.seen)
        .max()
        .unwrap_or(1);
    let mut notes = vec![Note::Row(vec![(
        format!("{:>28}", "moves work  held"),
        Tone::Quiet,
    )])];
    let mut too_long = Vec::new();
    for score in scores {
        let tone = if Some(score.algorithm) == current {
            Tone::Answer
        } else {
            Tone::Plain
        };
        let moves = score.moves.map_or("-1".into(), brief);
        let moves = if score.moves == shortest {
            (format!("{moves:>4} "), tone)
        } else {
            too_long.push(score.algorithm.title());
            (format!("{moves:>4} "), Tone::Bad)
        };
        notes.push(Note::Row(vec![
            (format!("{:13}", score.algorithm.title()), tone),
            moves,
            (
                format!(
                    "{:>4} {:>5}",
                    brief(score.effort.seen),
                    brief(score.effort.held)
                ),
                tone,
            ),
        ]));
        notes.push(Note::Bar(
            score.effort.seen as f64 / most as f64,
            if Some(score.algorithm) == current {
                Tone::Answer
            } else {
                Tone::Quiet
            },
        ));
    }
    if !too_long.is_empty() {
        notes.push(Note::Row(vec![("Not a shortest path:".into(), Tone::Bad)]));
        notes.push(Note::Row(vec![(too_long.join(", "), Tone::Bad)]));
    }
    let key = [
        "work: squares it had seen",
        "    on first finding a way",
        "held: most that ever waited",
    ];
    notes.extend(key.map(|line| Note::Row(vec![(line.into(), Tone::Quiet)])));
    notes
}
