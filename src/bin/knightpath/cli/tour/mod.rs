//! `knightpath tour`.

mod study;

use std::{io::Write, path::PathBuf, sync::Arc, time::Duration};

use anyhow::{Result, ensure};
use knightpath::{
    Board, Budget, Square,
    draw::{ObstaclePicture, Scene, TourPicture, TourStyle},
    format::{write_json, write_tour_json, write_tour_numbers, write_tour_squares},
    tour::{Goal, NoTour, Obstacle, Request, Tour, find_tour, finish_tour},
};

use super::{
    Verdict,
    deadline::unless_late,
    loading::{Loaded, Takes},
    output::with_spinner,
    picture::PictureFlags,
    seeking::{Seeking, report, sought},
};
use crate::prose::{SLIDE_WIDTH, Tone, on_a_slide, wrapped};

#[derive(Debug, clap::Args)]
#[command(group = clap::ArgGroup::new("question").conflicts_with_all(["tourney", "method"]))]
#[command(after_help = "\
Examples:
  knightpath tour 8x8
  knightpath tour 5x5 --open --from c3 --format squares
  knightpath tour 6x6 --count
  echo a1 b3 c5 | knightpath tour 8x8 --begin -
  knightpath tour 24x24 --method braid --tourney --picture rings.png
  knightpath tour 1000x1000 --obfuscate --seed 7 --format table > tour.txt")]
pub struct Args {
    #[command(flatten)]
    seeking: Seeking,
    /// How to print it [default: numbers, or table for a tourney]
    #[arg(long)]
    format: Option<Format>,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// Find a closed tour that looks the same after a half turn
    #[arg(long, group = "question", conflicts_with_all = ["open", "obfuscate"], help_heading = "Study")]
    symmetric: bool,
    /// Finish the tour whose first squares are listed in this file, or - for standard input
    #[arg(
        long,
        value_name = "FILE",
        group = "question",
        conflicts_with = "obfuscate",
        help_heading = "Study"
    )]
    begin: Option<PathBuf>,
    /// Print how many closed tours there are, or with --open how many open ones
    #[arg(
        long,
        group = "question",
        conflicts_with = "picture",
        help_heading = "Study"
    )]
    count: bool,
    /// Draw only the lines [default: with numbers, unless they would hide the lines]
    #[arg(long, requires = "picture", help_heading = "Picture")]
    lines: bool,
    #[command(flatten)]
    picture: PictureFlags,
}

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
enum Format {
    /// The visiting order from 1, as a grid
    Numbers,
    /// One digit for each square, which names the move to the next
    Table,
    /// The squares in order, a line for each cycle
    Squares,
    /// The kind, the size, the blocked squares and the order
    Json,
}

#[derive(serde::Serialize)]
struct NoTourJson<'a> {
    kind: &'static str,
    reason: String,
    blamed: &'a [Square],
}

/// `begun` is empty unless a tour is to be finished.
fn seek(board: &Board, begun: &[Square], request: Request) -> Result<Tour, NoTour> {
    let limit = if request.is_search(board) || !begun.is_empty() {
        request.time_limit
    } else {
        Duration::MAX
    };
    let (board, begun, budget) = (board.clone(), begun.to_vec(), Budget::default());
    unless_late(limit, move || match begun[..] {
        [] => find_tour(&board, &request, &budget),
        _ => finish_tour(&board, &begun, &request, &budget),
    })
    .unwrap_or(Err(NoTour::Undecided))
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<Verdict> {
    let loader = args.seeking.loader()?;
    let beginning = args
        .begin
        .as_ref()
        .map(|path| loader.source.other(path))
        .transpose()?;
    for source in beginning.iter().chain([&loader.source]) {
        args.picture.check(source)?;
    }
    let Loaded { position, title } = loader.load(Takes::Blocks)?;
    let board = position.board();
    if args.count {
        return study::count(args, board, out);
    }
    let begun = beginning
        .map(|source| study::read_beginning(&source, board))
        .transpose()?
        .unwrap_or_default();
    let mut request = args.seeking.request(board);
    if let Some(&first) = begun.first() {
        ensure!(
            loader.flags.from.is_none() || request.from == Some(first),
            "--from differs from the first square of --begin; leave it out"
        );
        request.from = Some(first);
    } else if args.symmetric {
        request.goal = Goal::Symmetric;
    } else {
        args.seeking.note_unused_time_limit(&request, board);
    }
    let usual = if request.goal == Goal::Tourney {
        Format::Table
    } else {
        Format::Numbers
    };
    let format = args
        .format
        .unwrap_or(if args.json { Format::Json } else { usual });
    if format == Format::Table && !args.picture.is_wanted() {
        args.seeking
            .note_unused_start("on the move table of a closed tour, which has no first square");
    }
    let tour = match with_spinner("Seeking a tour", || seek(board, &begun, request)) {
        Ok(tour) => tour,
        Err(failure) => {
            if let NoTour::Impossible(obstacle) = &failure {
                if format == Format::Json {
                    let json = NoTourJson {
                        kind: "none",
                        reason: obstacle.to_string(),
                        blamed: obstacle.squares(),
                    };
                    write_json(out, &json)?;
                }
                let scene = reason_drawn(obstacle, board, &request, &begun);
                args.picture.save_scenes(vec![Scene { title, ..scene }])?;
            }
            let verdict = match &failure {
                NoTour::Impossible(obstacle) if begun.len() > 1 => {
                    study::report_beginning(&obstacle.to_string(), board, &begun, &request);
                    Ok(Verdict::No)
                }
                _ => report(&failure, board, &request),
            };
            loader.flags.suggest_legend(board);
            return verdict;
        }
    };
    let style = if args.lines {
        TourStyle::Lines
    } else {
        TourStyle::Automatic
    };
    let picture = TourPicture::new([tour], style);
    args.picture.save(Arc::new(picture.clone()), title)?;
    let tour = picture.stage(0);
    match format {
        Format::Numbers => write_tour_numbers(out, tour),
        Format::Table => write!(out, "{}", tour.table),
        Format::Squares => write_tour_squares(out, tour),
        Format::Json => write_tour_json(out, tour),
    }?;
    Ok(Verdict::Answered)
}

/// The board with the squares to blame, and the reason beside it.
fn reason_drawn(
    obstacle: &Obstacle,
    board: &Arc<Board>,
    request: &Request,
    begun: &[Square],
) -> Scene {
    let how = if begun.len() > 1 { " begins so" } else { "" };
    let picture = ObstaclePicture {
        board: board.clone(),
        blamed: obstacle.squares().into(),
        caption: format!("No {}{how}", sought(board, request)),
    };
    let reason = obstacle.to_string();
    let lines = move |_| {
        let rows = wrapped(Tone::Plain, &reason, SLIDE_WIDTH);
        rows.into_iter().map(on_a_slide).collect()
    };
    Scene {
        aside: Some(Arc::new(lines)),
        ..Scene::new(Arc::new(picture))
    }
}
