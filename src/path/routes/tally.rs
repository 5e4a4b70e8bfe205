//! Counts the ways through a graph, a level at a time.
//!
//! In a long maze the count gains digits all the way, and adding ever longer numbers would be quadratic. So at
//! a narrow level the counts so far are put aside as a matrix, and counting begins afresh from each of that
//! level's squares. The matrices are multiplied at the end, in a balanced tree.

use num_bigint::BigUint;

use crate::{Budget, Stoppable};

/// A level of `n` squares is narrow once the counts have more than this many bits times `n` squared.
const BITS_PER_ENTRY: u64 = 256;

/// The ways to each square of one level (a row) from each square of an earlier level (a column).
#[derive(Debug)]
struct Ways {
    columns: usize,
    counts: Vec<BigUint>,
}

impl Ways {
    fn identity(squares: usize) -> Self {
        Self {
            columns: squares,
            counts: (0..squares * squares)
                .map(|at| u8::from(at % (squares + 1) == 0).into())
                .collect(),
        }
    }

    fn after(&self, earlier: &Self) -> Self {
        let entry = |row: &[BigUint], column: usize| {
            row.iter()
                .zip(earlier.counts[column..].iter().step_by(earlier.columns))
                .map(|(a, b)| a * b)
                .sum()
        };
        let rows = self.counts.chunks(self.columns);
        Self {
            columns: earlier.columns,
            counts: rows
                .flat_map(|row| (0..earlier.columns).map(move |column| entry(row, column)))
                .collect(),
        }
    }
}

#[derive(Debug)]
pub struct Tally {
    put_aside: Vec<Ways>,
    current: Ways,
}

impl Tally {
    /// The first level is one square.
    pub fn new() -> Self {
        Self {
            put_aside: Vec::new(),
            current: Ways::identity(1),
        }
    }

    /// Each square of the next level lists the places in this one that lead to it.
    pub fn advance(&mut self, level: impl Iterator<Item = impl Iterator<Item = usize> + Clone>) {
        let Ways {
            columns,
            ref counts,
        } = self.current;
        let sums = level.flat_map(|from| {
            (0..columns).map(move |column| {
                from.clone()
                    .map(|row| &counts[row * columns + column])
                    .sum()
            })
        });
        self.current.counts = sums.collect();
        let squares = self.current.counts.len() / columns;
        let most_bits = BITS_PER_ENTRY * (squares as u64).pow(2);
        if self
            .current
            .counts
            .iter()
            .any(|count| count.bits() > most_bits)
        {
            let so_far = std::mem::replace(&mut self.current, Ways::identity(squares));
            self.put_aside.push(so_far);
        }
    }

    /// The ways to the last level, which is one square.
    pub fn total(self, budget: &Budget) -> Stoppable<BigUint> {
        let mut stretches = self.put_aside;
        stretches.push(self.current);
        while stretches.len() > 1 {
            let mut unpaired = std::mem::take(&mut stretches).into_iter();
            while let Some(earlier) = unpaired.next() {
                budget.check()?;
                stretches.push(
                    unpaired
                        .next()
                        .map(|later| later.after(&earlier))
                        .unwrap_or(earlier),
                );
            }
        }
        Ok(stretches.swap_remove(0).counts.swap_remove(0))
    }
}
