//! `knightpath check-tour`.

use std::{io::Write, path::PathBuf, sync::Arc};

use anyhow::{Result, ensure};
use knightpath::{
    Board, Leaper,
    board::Pairs,
    draw::{TourPicture, TourStyle},
    format::{Holes, read_tour},
    tour::{Checked, Description, Symmetry, Tour, TourError, TourKind, describe},
    unbounded,
    words::counted,
};
use serde_json::json;

use super::{
    Verdict,
    input::Source,
    loading::{BoardFlags, Takes},
    output::{note_if_any, with_spinner},
    picture::PictureFlags,
};
use crate::launch::Attempt;

#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  knightpath check-tour tour.txt\n  knightpath tour holes.txt | knightpath check-tour - --board holes.txt"
)]
pub struct Args {
    #[command(flatten)]
    claim: ClaimArgs,
    /// Accept a tourney too
    #[arg(long)]
    tourney: bool,
    /// Print kind, width, height, cycles, symmetry, crossings and magic as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    picture: PictureFlags,
}

/// What `check-tour` and `replay` share.
#[derive(Debug, clap::Args)]
pub struct ClaimArgs {
    /// A move table, a numbered grid or a list of squares; - for standard input
    pub file: PathBuf,
    /// The board it belongs to [default: the grid itself, or the smallest rectangle that holds the list]
    #[arg(long)]
    board: Option<PathBuf>,
    /// Read marks such as . and -1, and blank cells, as holes [default: only X is a hole]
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
        let position = loader.load(Takes::Blocks)?.position;
        Ok(Some(Board::clone(position.board())))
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

    /// Why it is no tour. If that is only for its marks, the remark says what to do.
    pub fn attempt(&self, checked: &Checked, error: &TourError) -> Attempt {
        let may_be_holes = matches!(error, TourError::Unreached(..)) && self.board.is_none();
        let advice = if may_be_holes {
            ". If squares without a number are holes, give --holes"
        } else {
            ""
        };
        Attempt {
            headline: "Not a tour",
            remark: checked.describe(error) + advice,
            is_right: false,
            path: checked.order[..].into(),
            fault: error.square(),
            fault_step: error.step(&checked.order),
        }
    }
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<Verdict> {
    for input in args.claim.board.iter().chain([&args.claim.file]) {
        args.picture.check(&Source::text(input))?;
    }
    let board = args.claim.board()?;
    if board.is_none() {
        args.claim.flags.note_unused_legend();
    }
    let (file, how_read) = Source::text(&args.claim.file)
        .parse(|text| with_spinner("Checking", || args.claim.check(text, board.as_ref())))?;
    note_if_any(&how_read);
    let size = file.board.size();
    let mut report = json!({"kind": "invalid", "width": size.width, "height": size.height, "cycles": 0, "holes": size.area() - file.board.open_count()});

    let mut verdict = Verdict::No;
    let words = match file.verdict {
        Ok(tour) => {
            let mut found =
                with_spinner("Describing", || unbounded(|budget| describe(&tour, budget)));
            // A closed move table may be numbered from any square, but any other file from its first alone.
            if file.has_ends && found.magic_from != Some(tour.first) {
                found.magic_from = None;
            }
            report["kind"] = json!(tour.kind().to_string());
            report["cycles"] = json!(tour.cycles);
            report["symmetry"] = found.symmetries.iter().map(Symmetry::to_string).collect();
            report["crossings"] = json!(found.crossings);
            report["magic"] = json!(found.magic_from.is_some());
            if args.tourney || tour.kind() != TourKind::Tourney {
                verdict = Verdict::Answered;
            }
            let words = sentences(&tour, &found, verdict);
            args.picture.save(
                Arc::new(TourPicture::new([tour], TourStyle::Automatic)),
                None,
            )?;
            words
        }
        Err(ref error) => {
            let attempt = args.claim.attempt(&file, error);
            report["fault"] = json!(attempt.remark);
            report["square"] = json!(attempt.fault);
            let mut picture = attempt.picture(file.board.into(), Leaper::KNIGHT);
            picture.first = 1;
            args.picture.save(Arc::new(picture), None)?;
            format!("{}: {}.", attempt.headline, attempt.remark)
        }
    };
    let answer = if args.json { report.to_string() } else { words };
    writeln!(out, "{answer}")?;
    Ok(verdict)
}

fn sentences(tour: &Tour, found: &Description, verdict: Verdict) -> String {
    let size = tour.table.size();
    let first = size.name(tour.first);
    let cover = format!("{} on {size}", counted(tour.squares(), "square"));
    let mut what = match tour.kind() {
        TourKind::Closed => format!("A closed tour of {cover}"),
        TourKind::Open => format!("An open tour of {cover}, from {first}"),
        TourKind::Tourney => format!(
            "A tourney of {} over {cover}",
            counted(tour.cycles, "cycle")
        ),
    };
    if verdict == Verdict::No
        && let Some(second) = tour.visits().filter(|visit| visit.begins_cycle).nth(1)
    {
        what += &format!(
            ", but no tour: from {first} the knight never reaches {}",
            size.name(second.square)
        );
    }
    let magic = found.magic_from.map_or("not magic".into(), |from| {
        format!("magic from {}", size.name(from))
    });
    format!(
        "{what}.\nIt has {} and {}, and is {magic}.",
        found.symmetry(),
        counted(found.crossings, "crossing")
    )
}
