//! `knightpath explain`.

mod json;
mod marked_board;
mod sentences;

use std::{io::Write, sync::Arc, time::Duration};

use anyhow::{Context, Result, bail};
use knightpath::{
    Budget, Square, Stoppable,
    analysis::{Analysis, Finding, InTheWay},
    chess::Position,
    format::write_json,
    path::{Change, Routes},
};

use super::{
    Verdict,
    loading::{NO_START, PositionArgs, Takes, hide_stops},
    options::{Piece, seconds},
    output::{note, with_spinner},
};

/// For people, a longer count of paths is rounded.
const MOST_DIGITS: usize = 100;

#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  knightpath explain 8x8 --from a1 --to h8\n  knightpath explain maze.txt --what-if --json"
)]
#[command(mut_args(hide_stops))]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// Print it all as JSON
    #[arg(long)]
    json: bool,
    /// Also list each square that would change the answer if you blocked or opened it
    #[arg(long)]
    what_if: bool,
    /// How long it may take [default: as long as it needs]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    piece: Piece,
}

struct Explanation {
    analysis: Analysis,
    journey: Option<Journey>,
    /// Only if it was asked for.
    changes: Option<Finding<Arc<[Change]>>>,
}

/// The part that needs a destination.
struct Journey {
    destination: Square,
    moves: Option<usize>,
    routes: Arc<Routes>,
    in_the_way: InTheWay,
    /// For JSON, these two take every square that the pieces bar for a block.
    unblock: Option<Arc<[Square]>>,
    cut: Finding<Option<Arc<[Square]>>>,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<Verdict> {
    let loader = args.position.loader()?;
    let position = loader.load(Takes::Pieces)?.position;
    let board = position.board();
    let start = board.start().context(NO_START)?;
    let budget = Budget::default().within(args.time_limit.unwrap_or(Duration::MAX));
    let Ok(explanation) = with_spinner("Explaining", || {
        Explanation::new(args, position.clone(), start, &budget)
    }) else {
        note("Undecided within the --time-limit. `solve` gives the answer alone, and sooner.");
        return Ok(Verdict::Undecided);
    };
    if let Some(Err(why)) = explanation.changes {
        bail!("--what-if {why}");
    }
    if explanation
        .journey
        .as_ref()
        .is_some_and(|journey| journey.moves.is_none())
    {
        loader.suggest(&position, args.piece.leaper);
    }
    if args.json {
        write_json(out, &explanation)?;
    } else {
        explanation.write_sentences(out)?;
        explanation.write_board(out)?;
    }
    Ok(Verdict::Answered)
}

impl Explanation {
    fn new(
        args: &Args,
        position: Arc<Position>,
        start: Square,
        budget: &Budget,
    ) -> Stoppable<Self> {
        let exact_digits = if args.json { usize::MAX } else { MOST_DIGITS };
        let analysis = Analysis::new(position, args.piece.leaper, start, exact_digits, budget)?;
        let journey = Journey::new(args, &analysis, budget)?;
        let changes = args.what_if.then(|| analysis.what_if(budget)).transpose()?;
        Ok(Self {
            analysis,
            journey,
            changes,
        })
    }
}

impl Journey {
    fn new(args: &Args, analysis: &Analysis, budget: &Budget) -> Stoppable<Option<Self>> {
        let destination = analysis.position.board().destination();
        let (Some(destination), Ok(routes), Ok(in_the_way)) =
            (destination, &analysis.routes, analysis.in_the_way(budget)?)
        else {
            return Ok(None);
        };
        let plain = if args.json {
            &analysis.as_blocks()
        } else {
            analysis
        };
        let unblock = match &in_the_way {
            InTheWay::Pieces(_) if args.json => {
                plain.in_the_way(budget)?.ok().and_then(|own| own.blocks())
            }
            own => own.blocks(),
        };
        Ok(Some(Self {
            destination,
            moves: analysis.distances.get(destination),
            routes: routes.clone(),
            in_the_way,
            unblock,
            cut: plain.cut(budget)?,
        }))
    }
}
