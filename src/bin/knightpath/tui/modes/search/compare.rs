//! All five searches on one board.

use knightpath::{
    Board, Budget, Leaper, Square, Stoppable,
    path::{Algorithm, Effort, Trace},
};
use strum::VariantArray;

use crate::prose::{BAR, Row, Tone, wrapped};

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
) -> Stoppable<Vec<Score>> {
    let score = |&algorithm: &Algorithm| {
        let trace = Trace::new(board, leaper, ends, algorithm, budget)?;
        Ok(Score {
            algorithm,
            moves: trace.path.len().checked_sub(1),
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
pub fn table(scores: &[Score], current: Option<Algorithm>, width: usize) -> Vec<Row> {
    let shortest = scores.iter().filter_map(|score| score.moves).min();
    let most = scores
        .iter()
        .map(|score| score.effort.seen)
        .fold(1, usize::max);
    let mut too_long = Vec::new();
    let mut rows = vec![vec![Tone::Quiet.of(format!("{:>28}", "moves work  held"))]];
    for Score {
        algorithm,
        moves,
        effort,
    } in scores
    {
        let is_current = Some(*algorithm) == current;
        let tone = if is_current {
            Tone::Answer
        } else {
            Tone::Plain
        };
        let moves_tone = if *moves == shortest { tone } else { Tone::Bad };
        if *moves != shortest {
            too_long.push(algorithm.title());
        }
        rows.push(vec![
            tone.of(format!("{:13}", algorithm.title())),
            moves_tone.of(format!("{:>4} ", moves.map_or("-1".into(), brief))),
            tone.of(format!(
                "{:>4} {:>5}",
                brief(effort.seen),
                brief(effort.held)
            )),
        ]);
        let bar = BAR.repeat((effort.seen * width).div_ceil(most));
        rows.push(vec![
            if is_current {
                Tone::Answer
            } else {
                Tone::Quiet
            }
            .of(bar),
        ]);
    }
    if !too_long.is_empty() {
        rows.extend(wrapped(
            Tone::Bad,
            format!("Not a shortest path:\n{}", too_long.join(", ")),
            width,
        ));
    }
    rows.extend(wrapped(
        Tone::Quiet,
        "work: squares it had seen\n    on first finding a way\nheld: most that ever waited",
        width,
    ));
    rows
}
