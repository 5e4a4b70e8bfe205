//! All the shortest paths at once: how many, which squares they use, and which they cannot avoid.

mod count;
mod estimate;
mod tally;

pub use count::{Count, Precision};
use estimate::Rounded;
use num_bigint::BigUint;
use tally::Tally;

use super::Distances;
use crate::{Board, Budget, Leaper, Size, Square, Stoppable, board::bits::Bits};

#[derive(Debug)]
pub struct Routes {
    size: Size,
    used: Bits,
    /// How many shortest paths there are.
    pub count: Count,
    /// The squares on every shortest path, the two ends aside, in reading order.
    pub forced: Vec<Square>,
}

impl Routes {
    /// Walks back from `destination` a level at a time, holding only that level's counts.
    pub fn new(
        size: Size,
        distances: &Distances,
        destination: Square,
        precision: Precision,
        budget: &Budget,
    ) -> Stoppable<Self> {
        let mut routes = Self {
            size,
            used: Bits::zeros(size.area()),
            count: Count::exact(BigUint::ZERO),
            forced: Vec::new(),
        };
        let Some(moves) = distances.get(destination) else {
            return Ok(routes);
        };
        routes.used.set(size.index(destination), true);
        let mut level = vec![destination];
        let (mut tally, mut estimate) = (Tally::new(), vec![Rounded::ONE]);
        // Each move to the next level: the square's index, and the place in this level of the square it leaves.
        let mut moves_back = Vec::new();
        for distance in (0..moves).rev() {
            budget.check_at(distance * 1024)?;
            moves_back.clear();
            for (child, square) in level.drain(..).enumerate() {
                moves_back.extend(
                    distances
                        .nearer(square)
                        .map(|parent| (size.index(parent) as u32, child as u32)),
                );
            }
            moves_back.sort_unstable();
            let parents = moves_back.chunk_by(|a, b| a.0 == b.0);
            level.extend(
                parents
                    .clone()
                    .map(|moves| size.square(moves[0].0 as usize)),
            );
            for &square in &level {
                routes.used.set(size.index(square), true);
            }
            let children = parents.map(|moves| moves.iter().map(|&(_, child)| child as usize));
            match precision {
                Precision::Exact => tally.advance(children),
                Precision::Rounded => estimate = estimate::advance(&estimate, children),
            }
            if level.len() == 1 && distance > 0 {
                routes.forced.push(level[0]);
            }
        }
        routes.forced.sort_unstable();
        routes.count = match precision {
            Precision::Exact => Count::exact(tally.total(budget)?),
            Precision::Rounded => Count::rounded(estimate[0]),
        };
        Ok(routes)
    }

    /// Whether some shortest path uses `square`.
    pub fn uses(&self, square: Square) -> bool {
        self.size.contains(square) && self.used.get(self.size.index(square))
    }

    /// If there is just one: how many of its squares, the `destination` aside, begin a false trail of two moves.
    pub fn forks(&self, board: &Board, leaper: Leaper, destination: Square) -> Option<usize> {
        let leaps = leaper.leaps();
        let aside = |from| board.reached_by(from, &leaps).filter(|&to| !self.uses(to));
        let is_fork = |&square: &Square| {
            square != destination && aside(square).any(|first| aside(first).next().is_some())
        };
        let path = self.used.ones().map(|index| self.size.square(index));
        self.count.is_one().then(|| path.filter(is_fork).count())
    }
}
