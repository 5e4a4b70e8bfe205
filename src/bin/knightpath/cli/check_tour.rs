//! `knightpath check-tour`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use knightpath::format::{TourFile, read_tour};
use knightpath::tour::{Symmetry, TourKind, describe};
use knightpath::words::counted;
use knightpath::{Board, unbounded};
use serde_json::json;

use super::Verdict;
use super::input::Source;
use super::loading::{BoardFlags, Takes};
use super::output::{note, note_if_any, with_spinner};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  knightpath check-tour tour.txt\n  knightpath tour holes.txt | knightpath check-tour - --board holes.txt"
)]
pub struct Args {
    /// Accept a tourney too
    #[arg(long)]
    tourney: bool,
    /// Print kind, width, height, cycles, symmetry, crossings and magic as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    claim: Claim,
}

/// What `check-tour` and `replay` share.
#[derive(clap::Args)]
pub struct Claim {
    /// A move table, a numbered grid or a list of squares; - for standard input
    pub file: PathBuf,
    /// The board it belongs to [default: a grid's own, or the rectangle round a list]
    #[arg(long, value_name = "BOARD")]
    board: Option<PathBuf>,
    #[command(flatten)]
    pub flags: BoardFlags,
}

impl Claim {
    pub fn board(&self) -> Result<Option<Board>> {
        let Some(board) = &self.board else {
            ensure!(
                self.flags.block.is_empty(),
                "--block needs a --board to block squares of"
            );
            return Ok(None);
        };
        let loader = self.flags.loader(Some(board), Default::default())?;
        loader.source.other(&self.file)?;
        Ok(Some(Board::clone(
            loader.load(Takes::Blocks)?.position.board(),
        )))
    }

    /// Holds the tour to `--from` and `--to`.
    pub fn check_ends(&self, file: &mut TourFile) -> Result<()> {
        let [from, to] = self.flags.ends(&file.board)?;
        file.require_ends(from, to);
        Ok(())
    }
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<Verdict> {
    let board = args.claim.board()?;
    if board.is_none() {
        args.claim.flags.note_unused_legend();
    }
    let mut file = Source::text(&args.claim.file)
        .parse(|text| with_spinner("Checking", || read_tour(text, board.as_ref())))?;
    args.claim.check_ends(&mut file)?;
    note_if_any(&file.note);
    let size = file.board.size();
    let holes = size.area() - file.board.open_count();
    // Programs print -1 or a dot for a square that they never reached.
    let caveat = (board.is_none() && holes > 0 && file.verdict.is_ok()).then(|| {
    let taken = if holes == 1 { "was taken as a hole" } else { "were taken as holes" };
    format!("{} without a number {taken}. To check that none was missed, give --board {size} or the board's file.", counted(holes, "square"))
});
    let squares = counted(file.board.open_count(), "square");
    let kind = file.verdict.as_ref().ok().map(|tour| tour.kind());
    let found = file.verdict.as_ref().ok().map(|tour| {
        let mut description =
            with_spinner("Describing", || unbounded(|budget| describe(tour, budget)));
        // A closed move table has no first square, and anything else is numbered by its file.
        description
            .magic_from
            .take_if(|from| file.last.is_some() && *from != tour.first());
        description
    });
    if args.json {
        let cycles = file.verdict.as_ref().map_or(0, |tour| tour.cycles());
        let mut report = json!({"kind": kind.map_or("invalid", TourKind::name), "width": size.width, "height": size.height, "cycles": cycles});
        report["holes"] = json!(holes);
        if let Some(found) = &found {
            report["symmetry"] = json!(Vec::from_iter(
                found.symmetries.iter().map(Symmetry::to_string)
            ));
            report["crossings"] = json!(found.crossings);
            report["magic"] = json!(found.magic_from.is_some());
        }
        if let Some(caveat) = caveat {
            note(caveat);
        }
        if let Err(fault) = &file.verdict {
            report["fault"] = json!(fault.description);
            report["square"] = json!(fault.flaw.square().map(|square| [square.row, square.col]));
        }
        writeln!(out, "{report}")?;
    } else {
        match &file.verdict {
            Ok(tour) if tour.kind() == TourKind::Tourney => {
                write!(
                    out,
                    "A tourney of {} over {squares} on {size}",
                    counted(tour.cycles(), "cycle")
                )?;
                let second = tour
                    .visits()
                    .filter(|visit| visit.begins_cycle)
                    .nth(1)
                    .filter(|_| !args.tourney);
                if let Some(second) = second {
                    write!(
                        out,
                        ", but no tour: from {} the knight never reaches {}",
                        size.name(tour.first()),
                        size.name(second.square)
                    )?;
                }
                writeln!(out, ".")
            }
            Ok(tour) if tour.kind() == TourKind::Open => {
                writeln!(
                    out,
                    "An open tour of {squares} on {size}, from {}.",
                    size.name(tour.first())
                )
            }
            Ok(_) => writeln!(out, "A closed tour of {squares} on {size}."),
            Err(fault) => writeln!(out, "Not a tour: {}.", fault.description),
        }?;
        if let Some(found) = &found {
            let magic = match found.magic_from {
                Some(from) => format!("is magic from {}", size.name(from)),
                None => "is not magic".into(),
            };
            writeln!(
                out,
                "It has {} and {}, and {magic}.",
                found.symmetry(),
                counted(found.crossings, "crossing")
            )?;
        }
        if let Some(caveat) = caveat {
            writeln!(out, "{caveat}")?;
        }
    }
    Ok(
        if kind.is_some_and(|kind| kind != TourKind::Tourney || args.tourney) {
            Verdict::Answered
        } else {
            Verdict::No
        },
    )
}
