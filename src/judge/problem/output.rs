//! The output that a judge wants.

use serde::Deserialize;

use super::{Case, Naming, Problem};
use crate::board::Square;
use crate::budget::{Stopped, unbounded};
use crate::format::write_tour_numbers;
use crate::path::{Distances, shortest_path};

const MOVES: &str = "{moves}";

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(from = "String")]
pub(super) enum Output {
    /// With names in braces for what goes in.
    Line(String),
    Distances,
    /// Whatever `check-path` calls right. Ours is the number of moves.
    Answer,
    /// The same, but ours is the squares.
    Path,
    /// Whatever `check-tour` calls a tour.
    Tour,
    /// Whatever a trusted program prints. The question need not be ours.
    Reference,
}

impl Default for Output {
    fn default() -> Self {
        Self::Line(MOVES.into())
    }
}

impl From<String> for Output {
    fn from(line: String) -> Self {
        match line.as_str() {
            "{distances}" => Self::Distances,
            "{path}" => Self::Path,
            "{tour}" => Self::Tour,
            _ => Self::Line(line),
        }
    }
}

impl Problem {
    /// A right output for one case, with its last line ended. The search for a tour may run out of time.
    pub fn output(&self, case: &Case) -> Result<String, Stopped> {
        let moves = || self.moves(case).map(|moves| moves.to_string());
        let text = match &self.output {
            Output::Distances => return Ok(self.distances(case)),
            Output::Line(line) => moves().map(|moves| line.replace(MOVES, &moves)),
            Output::Answer | Output::Reference => moves(),
            Output::Path => self.path(case),
            Output::Tour => self.tour(case)?.map(|tour| {
                let mut grid = Vec::new();
                write_tour_numbers(&mut grid, &tour).expect("memory takes every write");
                String::from_utf8_lossy(grid.trim_ascii_end()).into()
            }),
        };
        let mut text = text.unwrap_or_else(|| self.no_path.clone());
        for (name, square) in [("{start}", Some(case.start)), ("{end}", case.end)] {
            if let Some(square) = square.filter(|_| text.contains(name)) {
                text = text.replace(name, &self.name(case, square));
            }
        }
        Ok(text + "\n")
    }

    pub fn outputs(&self, cases: &[Case]) -> Result<Vec<String>, Stopped> {
        cases.iter().map(|case| self.output(case)).collect()
    }

    fn path(&self, case: &Case) -> Option<String> {
        let name = |square: Square| match self.squares {
            Naming::Algebraic => self.name(case, square),
            Naming::FromZero | Naming::FromOne => {
                let [first, second] = self.pairs(case.start).numbers(square);
                format!("[{first},{second}]")
            }
        };
        let path = shortest_path(&self.board(case).ok()?, case.leaper)?;
        Some(Vec::from_iter(path.into_iter().map(name)).join(" "))
    }

    fn distances(&self, case: &Case) -> String {
        let mut text = String::new();
        let Ok(board) = self.board(case) else {
            return text;
        };
        let distances = unbounded(|budget| Distances::new(&board, case.leaper, case.start, budget));
        let mut digits = itoa::Buffer::new();
        for square in case.size.squares() {
            text += distances
                .get(square)
                .map_or(self.no_path.as_str(), |moves| digits.format(moves));
            text.push(if square.col + 1 == case.size.width {
                '\n'
            } else {
                ' '
            });
        }
        text
    }
}
