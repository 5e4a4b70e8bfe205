//! A board without blocks, which is answered by formula and never stored.

use std::io::Write;

use anyhow::Result;
use knightpath::{Size, format::read_queries, path::OpenBoard, words::grouped};

use super::{Args, write_answer, write_count};
use crate::cli::{input::Source, loading::Loader, output::note};

/// On a board without blocks, longer paths are counted but not listed.
const MAX_LISTED: u64 = 1_000_000;

/// The infinite board has no `size`.
pub fn solve(args: &Args, loader: &Loader, size: Option<Size>, out: &mut dyn Write) -> Result<()> {
    let mut board = OpenBoard::new(size);
    let (from, to) = loader.ends_on(&board)?;
    let moves = board.distance(from, to);
    let mut path = None;
    if args.json || args.show.is_some() {
        if moves.is_some_and(|moves| moves > MAX_LISTED) {
            let limit = grouped(MAX_LISTED);
            note(format!(
                "The path is not listed: it is past the limit of {limit} moves."
            ));
        } else {
            path = Some(board.path(from, to).unwrap_or_default());
        }
    }
    write_answer(args, out, size, moves, path.as_deref(), None)
}

pub fn solve_queries(queries: &Source, size: Option<Size>, out: &mut dyn Write) -> Result<()> {
    let mut board = OpenBoard::new(size);
    let square = |name: &str| board.parse_square(name).map_err(|error| error.to_string());
    for [from, to] in queries.parse(|text| read_queries(text, size, &square))? {
        write_count(out, board.distance(from, to))?;
    }
    Ok(())
}
