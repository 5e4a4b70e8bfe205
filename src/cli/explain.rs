//! `knightpath explain`.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use knightpath::internal::format::{Cell, JsonSquares, Spacing, symbol, write_json};
use knightpath::internal::path::{Distances, Routes, fewest_to_block, fewest_to_open};
use knightpath::internal::words::{counted, grouped, listed};
use knightpath::internal::{Budget, Stopped, unbounded};
use knightpath::{Board, Leaper, Square};

use super::Verdict;
use super::input::{BoardArgs, ends};
use super::options::Piece;
use super::output::{with_spinner, write_lit_grid};

const MOST_NAMED: usize = 12;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  knightpath explain 8x8 --from a1 --to h8\n  knightpath explain maze.txt --json"
)]
pub struct Args {
    /// Print moves, shortest_paths, forced, reachable, farthest, unblock and cut as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    piece: Piece,
    #[command(flatten)]
    board: BoardArgs,
}

struct Explanation<'a> {
    board: &'a Board,
    leaper: Leaper,
    ends: (Square, Square),
    moves: Option<usize>,
    distances: Distances,
    routes: Routes,
    unblock: Option<Vec<Square>>,
    cut: Option<Vec<Square>>,
}

#[derive(serde::Serialize)]
struct Json<'a> {
    moves: i64,
    shortest_paths: String,
    reachable: usize,
    farthest: usize,
    forced: JsonSquares<'a>,
    unblock: Option<JsonSquares<'a>>,
    cut: Option<JsonSquares<'a>>,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<Verdict> {
    let board = args.board.load()?.board;
    let ends = ends(&board)?;
    let explanation = with_spinner("Explaining", || {
        unbounded(|budget| Explanation::new(&board, args.piece.leaper, ends, budget))
    });
    if explanation.moves.is_none() {
        args.board.flags.suggest_legend(&board);
    }
    if args.json {
        explanation.write_json(out)?;
    } else {
        explanation.write_sentences(out)?;
        explanation.write_board(out)?;
    }
    Ok(Verdict::Answered)
}

impl<'a> Explanation<'a> {
    fn new(
        board: &'a Board,
        leaper: Leaper,
        ends: (Square, Square),
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        let distances = Distances::new(board, leaper, ends.0, budget)?;
        let moves = distances.get(ends.1);
        let routes = Routes::new(board.size(), &distances, ends.1, budget)?;
        let unblock = if moves.is_some() {
            Some(Vec::new())
        } else {
            fewest_to_open(board, leaper, ends, budget)?
        };
        let cut = fewest_to_block(board, leaper, ends, &distances, budget)?;
        Ok(Self {
            board,
            leaper,
            ends,
            moves,
            distances,
            routes,
            unblock,
            cut,
        })
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let json = Json {
            moves: self.moves.map_or(-1, |moves| moves as i64),
            shortest_paths: self.routes.count().to_string(),
            reachable: self.distances.reachable(),
            farthest: self.distances.farthest(),
            forced: JsonSquares(self.routes.forced()),
            unblock: self.unblock.as_deref().map(JsonSquares),
            cut: self.cut.as_deref().map(JsonSquares),
        };
        write_json(out, &json)
    }

    fn write_sentences(&self, out: &mut dyn Write) -> io::Result<()> {
        let (size, leaper) = (self.board.size(), self.leaper);
        let names = |squares: &[Square]| {
            listed(squares.iter().map(|&square| size.name(square)), MOST_NAMED)
        };
        let start = size.name(self.ends.0);
        let destination = size.name(self.ends.1);
        match self.moves {
            Some(moves) => {
                writeln!(
                    out,
                    "The {leaper} needs {} from {start} to {destination}.",
                    counted(moves, "move")
                )?;
                match self.routes.count() {
                    count if count.is_one() => writeln!(out, "There is only one shortest path.")?,
                    count => writeln!(out, "There are {} shortest paths.", grouped(count))?,
                }
                match self.routes.forced() {
                    [] if moves < 2 => {}
                    [] => writeln!(out, "No square between the ends lies on all of them.")?,
                    forced => writeln!(out, "Every shortest path passes {}.", names(forced))?,
                }
                match &self.cut {
                    Some(cut) => writeln!(
                        out,
                        "Blocking {} would leave no path, and no fewer squares would.",
                        names(cut)
                    )?,
                    None => writeln!(out, "No block can come between squares so close.")?,
                }
            }
            None => {
                writeln!(
                    out,
                    "The {leaper} has no path from {start} to {destination}."
                )?;
                match &self.unblock {
                    Some(blocks) => writeln!(
                        out,
                        "Opening {} would give one, and no fewer squares would.",
                        names(blocks)
                    )?,
                    None => writeln!(out, "It would have none even if every square were open.")?,
                }
            }
        }
        let reachable = grouped(self.distances.reachable());
        let open = counted(self.board.open_count(), "open square");
        writeln!(
            out,
            "It reaches {reachable} of {open}; the farthest is {} away.",
            counted(self.distances.farthest(), "move")
        )
    }

    fn write_board(&self, out: &mut dyn Write) -> io::Result<()> {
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
        let among = |squares: Option<&[Square]>, square| {
            squares.is_some_and(|squares| squares.binary_search(&square).is_ok())
        };
        writeln!(out)?;
        write_lit_grid(out, size, 0, Spacing::Wide, |square| {
            Cell::Symbol(match symbol(self.board, square) {
                'X' if among(self.unblock.as_deref(), square) => '?',
                '.' if among(self.cut.as_deref(), square) => 'c',
                '.' if among(Some(self.routes.forced()), square) => '!',
                '.' if self.routes.uses(square) => 'o',
                '.' if self.moves.is_none() && self.distances.get(square).is_some() => '+',
                plain => plain,
            })
        })?;
        let legend = match self.moves {
            Some(_) => "o on a shortest path   ! on all of them   c block these to cut every path",
            None => "+ within reach   ? open these for a path",
        };
        writeln!(out, "\n{legend}")
    }
}
