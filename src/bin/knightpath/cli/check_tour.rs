//! `knightpath check-tour`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use knightpath::board::Pairs;
use knightpath::format::{Holes, read_tour};
use knightpath::tour::{Checked, Symmetry, TourError, TourKind, describe};
use knightpath::words::counted;
use knightpath::{Board, unbounded};
use serde_json::json;

use super::Verdict;
use super::input::Source;
use super::loading::{BoardFlags, Takes};
use super::output::{note_if_any, with_spinner};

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
    claim: ClaimArgs,
}

/// What `check-tour` and `replay` share.
#[derive(clap::Args)]
pub struct ClaimArgs {
    /// A move table, a numbered grid or a list of squares; - for standard input
    pub file: PathBuf,
    /// The board it belongs to [default: a grid's own, or the rectangle round a list]
    #[arg(long, value_name = "BOARD")]
    board: Option<PathBuf>,
    /// Take every square of a grid that has no number as a hole, and not only X and blank ones
    #[arg(long, conflicts_with = "board")]
    holes: bool,
    #[command(flatten)]
    pub flags: BoardFlags,
}

impl ClaimArgs {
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

    /// Reads the tour, and holds it to `--from` and `--to`. There may be a note on how it was read.
    pub fn check(&self, text: &str, board: Option<&Board>) -> Result<(Checked, Option<String>)> {
        let holes = match board {
            Some(board) => Holes::Of(board),
            None if self.holes => Holes::Unnumbered,
            None => Holes::Crossed,
        };
        let mut claim = read_tour(text, holes, Pairs::default())?;
        let [from, to] = self.flags.ends(&claim.board)?;
        let note = claim.note.take();
        Ok((claim.check(from, to), note))
    }

    /// Why it is no tour, with what to do if that is only for its marks.
    pub fn explain(&self, checked: &Checked, error: &TourError) -> String {
        let may_be_holes = matches!(error, TourError::Unreached(..)) && self.board.is_none();
        let advice = if may_be_holes {
            ". If squares without a number are holes, give --holes"
        } else {
            ""
        };
        checked.describe(error) + advice
    }
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<Verdict> {
    let board = args.claim.board()?;
    if board.is_none() {
        args.claim.flags.note_unused_legend();
    }
    let (file, how_read) = Source::text(&args.claim.file)
        .parse(|text| with_spinner("Checking", || args.claim.check(text, board.as_ref())))?;
    note_if_any(&how_read);
    let size = file.board.size();
    let holes = size.area() - file.board.open_count();
    let squares = counted(file.board.open_count(), "square");
    let kind = file.verdict.as_ref().ok().map(|tour| tour.kind());
    let found = file.verdict.as_ref().ok().map(|tour| {
        let mut description =
            with_spinner("Describing", || unbounded(|budget| describe(tour, budget)));
        // A closed move table has no first square, and anything else is numbered by its file.
        description
            .magic_from
            .take_if(|from| file.has_ends && *from != tour.first());
        description
    });
    if args.json {
        let cycles = file.verdict.as_ref().map_or(0, |tour| tour.cycles());
        let mut report = json!({"kind": kind.map_or("invalid".into(), |kind| kind.to_string()), "width": size.width, "height": size.height, "cycles": cycles});
        report["holes"] = json!(holes);
        if let Some(found) = &found {
            report["symmetry"] = json!(Vec::from_iter(
                found.symmetries.iter().map(Symmetry::to_string)
            ));
            report["crossings"] = json!(found.crossings);
            report["magic"] = json!(found.magic_from.is_some());
        }
        if let Err(error) = &file.verdict {
            report["fault"] = json!(args.claim.explain(&file, error));
            report["square"] = json!(error.square().map(|square| [square.row, square.col]));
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
            Err(error) => writeln!(out, "Not a tour: {}.", args.claim.explain(&file, error)),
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
    }
    Ok(
        if kind.is_some_and(|kind| kind != TourKind::Tourney || args.tourney) {
            Verdict::Answered
        } else {
            Verdict::No
        },
    )
}
