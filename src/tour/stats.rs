//! How often tours use each move and each turn.

use rayon::prelude::*;

use super::{NoTour, Request, Tour, find_tour};
use crate::{Board, Budget, Random};

/// Samples made at once. They are summed in order, so the thread count cannot change the result.
const BATCH: u64 = 256;

/// The running mean and spread of eight shares (Welford's method).
#[derive(Clone, Debug, Default)]
pub struct Shares {
    samples: f64,
    pub mean: [f64; 8],
    squared_deviations: [f64; 8],
}

impl Shares {
    /// The sample standard deviation; 0 for a single sample.
    pub fn stdev(&self) -> [f64; 8] {
        self.squared_deviations
            .map(|sum| (sum / (self.samples - 1.0).max(1.0)).sqrt())
    }

    fn add(&mut self, counts: [u64; 8]) {
        let total = counts.iter().sum::<u64>().max(1) as f64;
        self.samples += 1.0;
        for (digit, count) in counts.into_iter().enumerate() {
            let (share, before) = (count as f64 / total, self.mean[digit]);
            self.mean[digit] += (share - before) / self.samples;
            self.squared_deviations[digit] += (share - before) * (share - self.mean[digit]);
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Stats {
    /// By digit.
    pub moves: Shares,
    /// By the difference between consecutive digits, modulo 8.
    pub turns: Shares,
}

/// Makes `samples` tours in parallel, with seeds drawn from the request's. `done` is called after each.
pub fn measure(
    board: &Board,
    request: &Request,
    samples: u64,
    done: impl Fn() + Sync,
) -> Result<Stats, NoTour> {
    let mut stats = Stats::default();
    let mut random = Random::new(request.seed);
    let mut left = samples;
    while left > 0 {
        // The first is made alone, so that a board with no tour is searched once.
        let batch = if left == samples { 1 } else { left.min(BATCH) };
        let seeds: Vec<u64> = (0..batch).map(|_| random.bits()).collect();
        let sample = |&seed| {
            find_tour(board, &Request { seed, ..*request }, &Budget::default())
                .map(|tour| count(&tour))
        };
        let counts: Result<Vec<_>, _> = seeds.par_iter().map(sample).inspect(|_| done()).collect();
        for (moves, turns) in counts? {
            stats.moves.add(moves);
            stats.turns.add(turns);
        }
        left -= batch;
    }
    Ok(stats)
}

fn count(tour: &Tour) -> ([u64; 8], [u64; 8]) {
    let mut moves = [0; 8];
    let mut turns = [0; 8];
    let table = &tour.table;
    for square in table.size().squares() {
        for step in table.moves_from(square) {
            moves[usize::from(step.digit())] += 1;
            for next in table.moves_from(step.destination(square)) {
                turns[usize::from(next.digit().wrapping_sub(step.digit()) % 8)] += 1;
            }
        }
    }
    (moves, turns)
}
