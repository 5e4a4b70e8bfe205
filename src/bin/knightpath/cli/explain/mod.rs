//! `knightpath explain`.

mod json;
mod marked_board;
mod sentences;

use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use knightpath::analysis::{Analysis, Finding, InTheWay, Inapplicable};
use knightpath::chess::Position;
use knightpath::format::write_json;
use knightpath::path::{Change, Routes};
use knightpath::{Budget, Leaper, Square, Stopped};

use super::Verdict;
use super::input::{BoardArgs, NO_START};
use super::options::{Piece, seconds};
use super::output::{no_effect, note, with_spinner};
use super::position::{PositionFlags, refuse_stops, suggest_defended};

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

struct Explanation {
    analysis: Analysis,
    leaper: Leaper,
    start: Square,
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
    cut: Finding<Option<Arc<[Square]>>>,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<Verdict> {
    let source = args.position.require(args.board.board.as_deref())?;
    let position = args.position.load(&args.board.flags, &source)?.position;
    refuse_stops(&position, "explain")?;
    let board = position.board();
    let start = board.start().context(NO_START)?;
    let budget = Budget::default().within(args.time_limit.unwrap_or(Duration::MAX));
    let explained = with_spinner("Explaining", || {
        let explanation = Explanation::new(args, position.clone(), start, &budget)?;
        let json = args
            .json
            .then(|| json::Json::of(&explanation, &budget))
            .transpose()?;
        Ok::<_, Stopped>((explanation, json))
    });
    let Ok((explanation, json)) = explained else {
        note("Undecided within the --time-limit. `solve` gives the answer alone, and sooner.");
        return Ok(Verdict::Undecided);
    };
    match explanation.changes {
        Some(Err(Inapplicable::NoDestination)) => no_effect("--what-if", "without a destination"),
        Some(Err(Inapplicable::Holds(_))) => no_effect(
            "--what-if",
            "among pieces, whose lines a block would change",
        ),
        Some(Ok(_)) | None => {}
    }
    if explanation
        .journey
        .as_ref()
        .is_some_and(|journey| journey.moves.is_none())
    {
        args.board.flags.suggest_legend(board);
        suggest_defended(&position, args.piece.leaper);
    }
    if let Some(json) = json {
        write_json(out, &json)?;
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
    ) -> Result<Self, Stopped> {
        let (leaper, destination) = (args.piece.leaper, position.board().destination());
        let exact_digits = if args.json { usize::MAX } else { MOST_DIGITS };
        let analysis = Analysis::new(position, leaper, start, exact_digits, budget)?;
        let journey = match (destination, analysis.routes(), analysis.in_the_way(budget)?) {
            (Some(destination), Ok(routes), Ok(in_the_way)) => Some(Journey {
                destination,
                moves: analysis.distances().get(destination),
                routes: routes.clone(),
                in_the_way,
                cut: analysis.cut(budget)?,
            }),
            _ => None,
        };
        let changes = args.what_if.then(|| analysis.what_if(budget)).transpose()?;
        Ok(Self {
            analysis,
            leaper,
            start,
            journey,
            changes,
        })
    }
}
