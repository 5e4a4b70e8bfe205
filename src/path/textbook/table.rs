//! A search as a table, for a student to hold against their own program.

use std::io::{self, Write};

use itertools::Itertools;

use super::{Algorithm, Trace};
use crate::{
    Square,
    words::{counted, grouped},
};

/// Of a longer frontier, only this many squares are named.
const MOST_NAMED: usize = 10;
/// Listing the frontier takes a search of its own, which over more steps than this would be quadratic.
const MOST_LISTED_STEPS: usize = 1 << 14;

#[derive(Debug)]
pub struct StepTable<'a> {
    trace: &'a Trace,
    /// The last two are only for a search that guesses.
    columns: usize,
}

impl<'a> StepTable<'a> {
    pub fn new(trace: &'a Trace) -> Self {
        let columns = match trace.algorithm {
            Algorithm::Astar => 8,
            Algorithm::Greedy => 7,
            Algorithm::Bfs | Algorithm::Bidirectional | Algorithm::Dfs => 6,
        };
        Self { trace, columns }
    }

    fn container(&self) -> String {
        self.trace.algorithm.container().to_lowercase()
    }

    fn names(&self, squares: impl Iterator<Item = Square>) -> String {
        squares
            .map(|square| self.trace.board.name(square))
            .join(" ")
    }

    pub fn headings(&self) -> Vec<String> {
        let frontier = format!("{}, next first", self.container());
        let all = [
            "step", "take", "moves", "parent", "adds", &frontier, "guess", "sum",
        ];
        all[..self.columns].iter().map(|&own| own.into()).collect()
    }

    pub fn rows(&self) -> impl Iterator<Item = Vec<String>> {
        (1..=self.trace.expanded()).filter_map(|number| self.row(number))
    }

    fn row(&self, number: usize) -> Option<Vec<String>> {
        let (trace, step) = (self.trace, self.trace.step(number));
        let taken = step.taken()?;
        let added = step
            .tries()
            .into_iter()
            .filter(|next| !next.outcome.is_refusal());
        let named = if trace.expanded() <= MOST_LISTED_STEPS {
            step.waiting().min(MOST_NAMED)
        } else {
            0
        };
        let mut frontier = self.names(step.frontier().take(named));
        if step.waiting() > named {
            frontier += &format!(" +{}", step.waiting() - named);
        }
        let mut row = vec![
            number.to_string(),
            trace.board.name(taken.square),
            taken.depth.to_string(),
            taken
                .parent
                .map_or("-".into(), |parent| trace.board.name(parent)),
            self.names(added.map(|next| next.to)),
            frontier.trim().into(),
        ];
        if let Some(guess) = trace.guess(taken.square) {
            row.extend([guess, taken.depth + guess].map(|rating| rating.to_string()));
        }
        row.truncate(self.columns);
        Some(row)
    }

    /// The answer, and the counts.
    pub fn summary(&self) -> [String; 2] {
        let figures = self.trace.figures();
        let answer = figures.moves.map_or("No path".into(), |moves| {
            let path = self.names(self.trace.path.iter().copied());
            format!("{}: {path}", counted(moves, "move"))
        });
        let counts = format!(
            "{} expanded, {} seen, at most {} in the {}",
            grouped(figures.expanded),
            grouped(figures.seen),
            grouped(self.trace.largest_frontier()),
            self.container()
        );
        [answer, counts]
    }
}

pub fn write_steps(out: &mut dyn Write, trace: &Trace) -> io::Result<()> {
    let table = StepTable::new(trace);
    let headings = table.headings();
    let name = trace.board.size().last_name().len();
    let number = trace.expanded().to_string().len().max(5);
    let square = name.max(6);
    let added = 8 * (name + 1) - 1;
    let largest = trace.largest_frontier();
    let listed = largest.min(MOST_NAMED) * (name + 1) + 1 + largest.to_string().len();
    let frontier = headings[5].len().max(listed);
    for row in [headings].into_iter().chain(table.rows()) {
        let mut line = format!(
            "{:>number$}  {:square$}  {:>number$}  {:square$}  {:added$}  {:frontier$}",
            row[0], row[1], row[2], row[3], row[4], row[5]
        );
        line.extend(row[6..].iter().map(|rating| format!("  {rating:>number$}")));
        writeln!(out, "{}", line.trim_end())?;
    }
    writeln!(out, "\n{}", table.summary().join("\n"))
}
