//! Several searches of one board, by the figures that each gives of itself.

use std::io::{self, Write};

use super::{Algorithm, Trace};
use crate::words::grouped;

#[derive(Clone, Copy, Debug)]
pub struct Figures {
    pub algorithm: Algorithm,
    pub moves: Option<usize>,
    pub expanded: usize,
    pub seen: usize,
}

impl Trace {
    /// At its end.
    pub fn figures(&self) -> Figures {
        Figures {
            algorithm: self.algorithm,
            moves: self.path.len().checked_sub(1),
            expanded: self.expanded(),
            seen: self.step(self.expanded()).seen(),
        }
    }
}

pub fn write_comparison(out: &mut dyn Write, all: &[Figures]) -> io::Result<()> {
    let mut write_row = |[search, moves, expanded, seen]: [&str; 4]| {
        writeln!(out, "{search:13}  {moves:>9}  {expanded:>9}  {seen:>9}")
    };
    write_row(["search", "moves", "expanded", "seen"])?;
    for figures in all {
        write_row([
            figures.algorithm.title(),
            &figures.moves.map_or("-1".into(), grouped),
            &grouped(figures.expanded),
            &grouped(figures.seen),
        ])?;
    }
    Ok(())
}
