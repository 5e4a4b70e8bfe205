//! The explanation as marks on the board.

use std::io::{self, IsTerminal, Write};

use knightpath::{
    Square,
    analysis::{Analysis, InTheWay},
    format::{Cell, Spacing},
};

use super::{Explanation, Journey};
use crate::cli::output::write_lit_grid;

impl Journey {
    /// What stands on `square` in place of its `plain` symbol.
    fn mark(&self, square: Square, plain: char) -> Option<char> {
        let is_among = |squares: &[Square]| squares.binary_search(&square).is_ok();
        match (plain, &self.in_the_way, &self.cut) {
            ('X', InTheWay::Blocks(blocks), _) if is_among(blocks) => Some('?'),
            ('.', _, Ok(Some(cut))) if is_among(cut) => Some('c'),
            ('.', ..) if is_among(&self.routes.forced) => Some('!'),
            ('.', ..) if self.routes.uses(square) => Some('o'),
            _ => None,
        }
    }
}

impl Explanation {
    pub fn write_board(&self, out: &mut dyn Write) -> io::Result<()> {
        let Analysis {
            position,
            distances,
            ..
        } = &self.analysis;
        let size = position.board().size();
        if io::stdout().is_terminal()
            && crossterm::terminal::size()
                .is_ok_and(|(cols, _)| size.width * 2 > i64::from(cols) + 1)
        {
            return writeln!(
                out,
                "\nThe marked board is wider than the terminal; send the output to a file to see it."
            );
        }
        writeln!(out)?;
        write_lit_grid(out, size, 0, Spacing::Wide, |square| {
            let (plain, distance) = (position.symbol(square), distances.get(square));
            let mark = self
                .journey
                .as_ref()
                .and_then(|journey| journey.mark(square, plain));
            Cell::Symbol(mark.unwrap_or(match (plain, &self.journey) {
                ('.', None) if distance == Some(distances.farthest()) => 'f',
                ('.', None | Some(Journey { moves: None, .. })) if distance.is_some() => '+',
                _ => plain,
            }))
        })?;
        let (legend, about_blocks) = match self.journey.as_ref().map(|journey| journey.moves) {
            Some(Some(_)) => (
                "o on a shortest path   ! on all of them",
                "   c block these to cut every path",
            ),
            Some(None) => ("+ within reach", "   ? open these for a path"),
            None => ("+ within reach   f farthest", ""),
        };
        let more = position.plain().map_or("   x attacked", |_| about_blocks);
        writeln!(out, "\n{legend}{more}")
    }
}
