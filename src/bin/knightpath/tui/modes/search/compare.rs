//! All five searches on one board.

use std::sync::Arc;

use knightpath::{
    Board, Budget, Leaper, Square, Stoppable,
    draw::MAX_COMPARED_SQUARES,
    path::{Algorithm, Figures, Trace},
    words::{self, grouped},
};
use strum::VariantArray;

use crate::prose::{Row, Tone, wrapped};

/// What the bars are made of.
const BAR: &str = "━";

#[derive(Debug, Default)]
pub struct Comparison {
    figures: Vec<Figures>,
    /// They are kept only if the board is small enough to draw them all.
    pub traces: Vec<Arc<Trace>>,
}

impl Comparison {
    pub fn new(
        board: &Board,
        leaper: Leaper,
        ends: (Square, Square),
        budget: &Budget,
    ) -> Stoppable<Self> {
        let mut comparison = Self::default();
        for &algorithm in Algorithm::VARIANTS {
            let trace = Trace::new(board, leaper, ends, algorithm, budget)?;
            comparison.figures.push(trace.figures());
            if board.area() <= MAX_COMPARED_SQUARES {
                comparison.traces.push(trace.into());
            }
        }
        Ok(comparison)
    }

    /// The figures of each, over a bar of the squares that it expanded.
    pub fn table(&self, current: Algorithm, width: usize) -> Vec<Row> {
        let shortest = self.figures.iter().filter_map(|own| own.moves).min();
        let most = self
            .figures
            .iter()
            .map(|own| own.expanded)
            .fold(1, usize::max);
        let mut too_long = Vec::new();
        let mut rows = Vec::new();
        for own in &self.figures {
            let (tone, bar_tone) = if own.algorithm == current {
                (Tone::Answer, Tone::Answer)
            } else {
                (Tone::Plain, Tone::Quiet)
            };
            let mut moves_tone = tone;
            if own.moves != shortest {
                too_long.push(own.algorithm.title());
                moves_tone = Tone::Bad;
            }
            let (name, answer) = (own.algorithm.title(), words::answer(own.moves));
            let room = width.saturating_sub(name.len());
            rows.push(vec![
                tone.of(name),
                moves_tone.of(format!("{answer:>room$}")),
            ]);
            let counts = format!(
                "{} expanded · {} seen",
                grouped(own.expanded),
                grouped(own.seen)
            );
            rows.extend(wrapped(Tone::Quiet, counts, width));
            let bar = BAR.repeat((own.expanded * width).div_ceil(most));
            rows.push(vec![bar_tone.of(bar)]);
        }
        if !too_long.is_empty() {
            let warning = format!("Not a shortest path:\n{}", too_long.join(", "));
            rows.extend(wrapped(Tone::Bad, warning, width));
        }
        rows
    }
}
