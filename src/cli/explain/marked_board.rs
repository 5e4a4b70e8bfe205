//! The explanation as marks on the board.

use std::io::{self, IsTerminal, Write};

use knightpath::Square;
use knightpath::internal::format::{Cell, Spacing, position_symbol};

use super::{Explanation, Journey};
use crate::cli::output::write_lit_grid;

impl Explanation<'_> {
    pub(super) fn write_board(&self, out: &mut dyn Write) -> io::Result<()> {
        let size = self.board.size();
        if io::stdout().is_terminal()
            && crossterm::terminal::size()
                .is_ok_and(|(cols, _)| size.width * 2 > i64::from(cols) + 1)
        {
            return writeln!(
                out,
                "\nThe marked board is wider than the terminal; send the output to a file to see it."
            );
        }
        let has_pieces = self.position.setup().has_pieces();
        let among = |squares: Option<&[Square]>, square| {
            squares.is_some_and(|squares| squares.binary_search(&square).is_ok())
        };
        writeln!(out)?;
        write_lit_grid(out, size, 0, Spacing::Wide, |square| {
            let distance = self.distances.get(square);
            Cell::Symbol(
                match (position_symbol(self.position, square), &self.journey) {
                    ('X', Some(journey))
                        if !has_pieces && among(journey.unblock.as_deref(), square) =>
                    {
                        '?'
                    }
                    ('.', Some(journey))
                        if !has_pieces && among(journey.cut.as_deref(), square) =>
                    {
                        'c'
                    }
                    ('.', Some(journey)) if among(Some(journey.routes.forced()), square) => '!',
                    ('.', Some(journey)) if journey.routes.uses(square) => 'o',
                    ('.', None) if distance == Some(self.distances.farthest()) => 'f',
                    ('.', None | Some(Journey { moves: None, .. })) if distance.is_some() => '+',
                    (plain, _) => plain,
                },
            )
        })?;
        let legend = match self.journey.as_ref().map(|journey| journey.moves) {
            Some(Some(_)) if has_pieces => "o on a shortest path   ! on all of them   x attacked",
            Some(None) if has_pieces => "+ within reach   x attacked",
            None if has_pieces => "+ within reach   f farthest   x attacked",
            Some(Some(_)) => {
                "o on a shortest path   ! on all of them   c block these to cut every path"
            }
            Some(None) => "+ within reach   ? open these for a path",
            None => "+ within reach   f farthest",
        };
        writeln!(out, "\n{legend}")
    }
}
