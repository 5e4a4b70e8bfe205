//! `knightpath explain`.

mod json;
mod marked_board;
mod sentences;

use std::io::Write;
use std::time::Duration;

use anyhow::{Context, Result};
use knightpath::internal::chess::{Hindrance, Position};
use knightpath::internal::path::{
    Change, Distances, Precision, Routes, fewest_to_block, fewest_to_open, what_if,
};
use knightpath::internal::{Budget, Stopped};
use knightpath::{Board, Leaper, Square};

use super::Verdict;
use super::input::{BoardArgs, NO_START};
use super::options::{Piece, seconds};
use super::output::{no_effect, note, with_spinner};
use super::position::{PositionFlags, refuse_stops};

/// For people, a longer count of paths is rounded.
const MOST_DIGITS: usize = 100;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  knightpath explain 8x8 --from a1 --to h8\n  knightpath explain maze.txt --what-if --json"
)]
pub struct Args {
    /// Print it all as JSON
    #[arg(long)]
    json: bool,
    /// Also say what toggling each single square would do to the answer
    #[arg(long)]
    what_if: bool,
    /// How long it may take [default: as long as it needs]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    piece: Piece,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    position: PositionFlags,
}

struct Explanation<'a> {
    position: &'a Position,
    /// The position's grid.
    board: &'a Board,
    leaper: Leaper,
    start: Square,
    distances: Distances,
    journey: Option<Journey>,
}

/// The part that needs a destination.
struct Journey {
    destination: Square,
    moves: Option<usize>,
    routes: Routes,
    unblock: Option<Vec<Square>>,
    cut: Option<Vec<Square>>,
    changes: Option<Vec<Change>>,
    hindrances: Option<Vec<Hindrance>>,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<Verdict> {
    let source = args.position.require(args.board.board.as_deref())?;
    let position = args.position.load(&args.board.flags, &source)?.position;
    refuse_stops(&position, "explain")?;
    let board = position.board();
    let start = board.start().context(NO_START)?;
    if args.what_if && board.destination().is_none() {
        no_effect("--what-if", "without a destination");
    } else if args.what_if && position.setup().has_pieces() {
        no_effect(
            "--what-if",
            "among pieces, whose lines a block would change",
        );
    }
    let budget = Budget::default().within(args.time_limit.unwrap_or(Duration::MAX));
    let Ok(explanation) = with_spinner("Explaining", || {
        Explanation::new(args, &position, start, &budget)
    }) else {
        note("Undecided within the --time-limit. `solve` gives the answer alone, and sooner.");
        return Ok(Verdict::Undecided);
    };
    if explanation
        .journey
        .as_ref()
        .is_some_and(|journey| journey.moves.is_none())
    {
        args.board.flags.suggest_legend(board);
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
        args: &Args,
        position: &'a Position,
        start: Square,
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        let (board, has_pieces) = (&**position.grid(), position.setup().has_pieces());
        let leaper = args.piece.leaper;
        let distances = Distances::new(board, leaper, start, budget)?;
        let mut journey = None;
        if let Some(destination) = position.board().destination() {
            let (ends, moves) = ((start, destination), distances.get(destination));
            let count =
                |precision| Routes::new(board.size(), &distances, destination, precision, budget);
            let mut routes = count(if args.json {
                Precision::Exact
            } else {
                Precision::Rounded
            })?;
            // One digit more, since rounding may have carried into it.
            if !routes.count().is_exact() && routes.count().digits() <= MOST_DIGITS + 1 {
                routes = count(Precision::Exact)?;
            }
            journey = Some(Journey {
                destination,
                moves,
                routes,
                unblock: match moves {
                    Some(_) => Some(Vec::new()),
                    None => fewest_to_open(board, leaper, ends, budget)?,
                },
                cut: fewest_to_block(board, leaper, ends, &distances, budget)?,
                changes: (args.what_if && !has_pieces)
                    .then(|| what_if(board, leaper, &distances, budget))
                    .transpose()?,
                hindrances: has_pieces
                    .then(|| position.hindrances(leaper, budget))
                    .transpose()?,
            });
        }
        Ok(Self {
            position,
            board,
            leaper,
            start,
            distances,
            journey,
        })
    }
}
