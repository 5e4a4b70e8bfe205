//! `knightpath tour`.

use std::io::Write;
use std::time::Duration;

use anyhow::{Result, bail};

use knightpath::Board;
use knightpath::internal::Budget;
use knightpath::internal::draw::{Scene, TourPicture, TourStyle};
use knightpath::internal::format::{
    JsonSquares, write_json, write_tour_json, write_tour_numbers, write_tour_squares,
};
use knightpath::internal::tour::{Goal, IndexedTour, Method, NoTour, Request, find_tour};

use super::Verdict;
use super::input::BoardArgs;
use super::options::{Picture, Seed, seconds};
use super::output::{note, with_spinner};
use crate::flags::one_of;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  knightpath tour 8x8
  knightpath tour 5x5 --open --from c3 --format squares
  knightpath tour 24x24 --method braid --tourney --svg rings.svg
  knightpath tour 1000x1000 --obfuscate --seed 7 --format table > tour.txt")]
pub struct Args {
    /// How to print it [default: numbers, or table for a tourney]
    #[arg(long)]
    format: Option<Format>,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    #[command(flatten)]
    picture: Picture,
    #[command(flatten)]
    generating: Generating,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// The visiting order from 1, as a grid
    Numbers,
    /// A digit a square, naming the move to the next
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
    blamed: JsonSquares<'a>,
}

/// What `tour` and `stats` share.
#[derive(clap::Args)]
pub struct Generating {
    /// Accept an open tour; it begins at --from or S, if there is one
    #[arg(long)]
    open: bool,
    /// Stop at a cover by disjoint cycles
    #[arg(long, conflicts_with = "open")]
    tourney: bool,
    /// Scramble away the method's pattern
    #[arg(long)]
    obfuscate: bool,
    /// How to cover the board; auto takes any board
    #[arg(long, default_value = "auto", value_parser = one_of::<Method>())]
    method: Method,
    /// How long searching may take; the linear-time constructions are not cut short
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time_limit: Duration,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    pub board: BoardArgs,
}

impl Generating {
    pub fn request(&self, board: &Board) -> Request {
        let goal = match (self.open, self.tourney) {
            (true, _) => Goal::Open,
            (_, true) => Goal::Tourney,
            _ => Goal::Closed,
        };
        let method = self.method;
        let obfuscate = self.obfuscate;
        let time_limit = self.time_limit;
        Request {
            method,
            goal,
            from: board.start(),
            obfuscate,
            seed: self.seed.get_or_draw(),
            time_limit,
        }
    }
}

/// Says on standard error why there is no tour.
pub fn report(failure: &NoTour, board: &Board, request: &Request) -> Result<Verdict> {
    match failure {
        NoTour::Misfit(need) => {
            bail!(
                "{} does not fit this {} board: it needs {need}. --method auto takes any board",
                request.method.name(),
                board.size()
            )
        }
        NoTour::Undecided => {
            note(format_args!(
                "Undecided after {} s. Try a longer --time-limit or another --seed.",
                request.time_limit.as_secs_f64()
            ));
            Ok(Verdict::Undecided)
        }
        NoTour::Impossible(obstacle) => {
            let sought = match (request.goal, request.from) {
                (Goal::Closed, _) => "closed tour".into(),
                (Goal::Open, Some(from)) => format!("tour from {}", board.size().name(from)),
                (Goal::Open, None) => "tour".into(),
                (Goal::Tourney, _) => "tourney".into(),
            };
            note(format_args!(
                "No {sought}. {}",
                obstacle.describe(board.size())
            ));
            Ok(Verdict::No)
        }
    }
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<Verdict> {
    let reading = args.generating.board.load()?;
    let board = &reading.board;
    let request = args.generating.request(&reading.board);
    let usual = if request.goal == Goal::Tourney {
        Format::Table
    } else {
        Format::Numbers
    };
    let format = args
        .format
        .unwrap_or(if args.json { Format::Json } else { usual });
    let tour = match with_spinner("Seeking a tour", || {
        find_tour(board, &request, &Budget::default())
    }) {
        Ok(tour) => tour,
        Err(failure) => {
            if let (NoTour::Impossible(obstacle), Format::Json) = (&failure, format) {
                let json = NoTourJson {
                    kind: "none",
                    reason: obstacle.describe(board.size()),
                    blamed: JsonSquares(obstacle.squares()),
                };
                write_json(out, &json)?;
            }
            return report(&failure, board, &request);
        }
    };
    let picture = TourPicture::new(vec![IndexedTour::new(tour)], TourStyle::Numbered);
    args.picture
        .save(|| Scene::finished(picture.clone(), reading.title.clone()))?;
    let tour = picture.stage(0).tour();
    match format {
        Format::Numbers => write_tour_numbers(out, tour),
        Format::Table => write!(out, "{}", tour.table()),
        Format::Squares => write_tour_squares(out, tour),
        Format::Json => write_tour_json(out, tour),
    }?;
    Ok(Verdict::Answered)
}
