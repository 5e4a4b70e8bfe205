//! `knightpath generate`.

use std::io::Write;
use std::time::Duration;

use anyhow::{Context, Result};
use knightpath::internal::Budget;
use knightpath::internal::draw::{PathPicture, Scene};
use knightpath::internal::puzzle::{Recipe, generate};
use knightpath::{Board, Size};

use super::Verdict;
use super::options::{Piece, Seed, seconds};
use super::output::{note, with_spinner};
use super::picture::PictureFlags;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  knightpath generate 20x20 --density 40\n  knightpath generate 8x8 --moves 18 --unique | knightpath"
)]
pub struct Args {
    /// WIDTHxHEIGHT
    size: Size,
    /// The share of squares to block [default: 25, or what --moves takes]
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    density: Option<f64>,
    /// Make the answer exactly this
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    moves: Option<u32>,
    /// Allow exactly one shortest path
    #[arg(long)]
    unique: bool,
    /// How long to look
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time_limit: Duration,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    piece: Piece,
    #[command(flatten)]
    picture: PictureFlags,
}

fn percent(text: &str) -> Result<f64> {
    let share = text
        .trim_end_matches('%')
        .parse()
        .ok()
        .filter(|share| (0.0..=100.0).contains(share));
    share.context("give a percentage from 0 to 100")
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<Verdict> {
    let blank = Board::new(args.size)?;
    let leaper = args.piece.leaper;
    let moves = args.moves.map(|moves| moves as usize);
    let recipe = Recipe {
        leaper,
        density: args.density,
        moves,
        unique: args.unique,
        seed: args.seed.get_or_draw(),
    };
    match with_spinner("Generating", || {
        generate(&blank, &recipe, &Budget::default().within(args.time_limit))
    }) {
        Ok(board) => {
            args.picture.save(|| {
                Scene::finished(PathPicture::unsolved(board.clone().into(), leaper), None)
            })?;
            write!(out, "{board}")?;
            return Ok(Verdict::Answered);
        }
        Err(_) if recipe.is_hopeless(args.size) => {
            let plain = Recipe {
                moves: None,
                density: None,
                ..recipe
            };
            let advice = if plain.is_hopeless(args.size) {
                format!(
                    "the {leaper} cannot move on {}. Try a larger size",
                    args.size
                )
            } else if args.density.is_some() {
                "it has too little room for the moves. Try fewer --moves or a lower --density"
                    .into()
            } else {
                "it has too little room for the moves. Try a larger size or fewer --moves".into()
            };
            note(format_args!("No such board: {advice}."));
        }
        Err(_) => note(format_args!(
            "No such board was found in {} s. Try {}another --density or a longer --time-limit.",
            args.time_limit.as_secs_f64(),
            if moves.is_some() {
                "fewer --moves, "
            } else {
                ""
            }
        )),
    }
    Ok(Verdict::Undecided)
}
