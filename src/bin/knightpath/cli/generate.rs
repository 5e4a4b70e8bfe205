//! `knightpath generate`.

use std::{collections::BTreeSet, io::Write, time::Duration};

use anyhow::{Context, Result, ensure};
use knightpath::{
    Budget, Size,
    board::MAX_SQUARES,
    chess::Position,
    draw::{Puzzle, check_pdf},
    format::MAX_BOARDS,
    puzzle::{Difficulty, PuzzleError, PuzzleKind, Recipe, generate_set},
    shortest_path,
    words::{counted, grouped},
};

use super::{
    Verdict,
    deadline::unless_late,
    loading::{BoardArgs, Loaded, Takes, ends},
    options::{Piece, Seed, seconds},
    output::{note, with_spinner},
    picture::PictureFlags,
};
use crate::flags::one_of;

#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  knightpath generate 20x20 --density 40\n  knightpath generate 8x8 --moves 18 --unique | knightpath\n  knightpath generate 30x30 --maze --picture maze.png\n  knightpath generate 8x8 --difficulty easy,medium,hard --puzzles 6 --mono --picture week3.pdf\n  knightpath generate mine.txt --moves 14 --unique"
)]
pub struct Args {
    #[command(flatten)]
    board: BoardArgs,
    /// The share of squares to block [default: 25, or as many as --moves needs]
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    density: Option<f64>,
    /// Make the shortest path exactly N moves long
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    moves: Option<u32>,
    /// Allow exactly one shortest path
    #[arg(long)]
    unique: bool,
    /// Make a maze: one solution that wanders over the board, among false trails
    #[arg(long, conflicts_with = "density")]
    maze: bool,
    /// Make a puzzle with one shortest path: easy is 4 to 6 moves, medium 8 to 12, hard 14 or more. Give several, as in easy,hard, to mix them
    #[arg(long, value_name = "LEVEL", value_delimiter = ',', conflicts_with = "maze", value_parser = one_of::<Difficulty>())]
    difficulty: Vec<Difficulty>,
    /// Make N different puzzles, at most 1000
    #[arg(long, value_name = "N", value_parser = puzzle_count)]
    puzzles: Option<u16>,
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

fn puzzle_count(text: &str) -> Result<u16> {
    let count = text
        .parse::<u16>()
        .ok()
        .filter(|count| (1..=MAX_BOARDS).contains(&usize::from(*count)));
    count.context("give a number from 1 to the limit of 1,000")
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<Verdict> {
    let loader = args.board.loader()?;
    args.picture.check(&loader.source)?;
    let Loaded { position, title } = loader.load(Takes::Blocks)?;
    let given = position.board();
    let leaper = args.piece.leaper;
    let moves = args.moves.map(|moves| moves as usize);
    let recipe = Recipe {
        leaper,
        density: args.density,
        moves,
        unique: args.unique,
        seed: args.seed.get_or_draw(),
    };

    let levels = BTreeSet::from_iter(args.difficulty.iter().copied());
    let count = args.puzzles.map_or(levels.len().max(1), usize::from);
    ensure!(
        count >= levels.len(),
        "--puzzles: give at least one for each --difficulty"
    );
    ensure!(
        count * given.area() <= MAX_SQUARES,
        "--puzzles: together they are past the limit of {} squares",
        grouped(MAX_SQUARES)
    );
    if args.picture.worksheet().is_some() {
        check_pdf(count * given.area())?;
    } else {
        ensure!(
            count == 1 || !args.picture.is_wanted(),
            "several puzzles need the pages of a PDF; give --picture NAME.pdf"
        );
    }

    let level = |number: usize| levels.iter().nth(number * levels.len() / count).copied();
    let ungraded = if args.maze {
        PuzzleKind::Maze
    } else {
        PuzzleKind::Plain
    };
    let kinds =
        Vec::from_iter((0..count).map(|number| level(number).map_or(ungraded, PuzzleKind::Graded)));
    let limit = args.time_limit;
    let plot = given.clone();
    let make = move || generate_set(&plot, recipe, &kinds, &Budget::default().within(limit));
    let made = with_spinner("Generating", || unless_late(limit, make))
        .unwrap_or(Err(PuzzleError::NotFound));
    let mut boards = match made {
        Ok(boards) => boards,
        // This says which end is missing.
        Err(PuzzleError::NoEnds) => return ends(given).map(|_| Verdict::Undecided),
        Err(error) => {
            note(why_not(args, &recipe, given.size(), error));
            return Ok(Verdict::Undecided);
        }
    };
    if levels.len() > 1 {
        // The levels do not overlap in length, so each board keeps the place of its level.
        boards.sort_by_cached_key(|board| shortest_path(board, leaper).map(|path| path.len()));
    }
    if !given.is_blank() && !args.maze && count == 1 {
        note(format!(
            "Added {}.",
            counted(given.open_count() - boards[0].open_count(), "block")
        ));
    }
    let puzzles = boards.iter().enumerate().map(|(number, board)| Puzzle {
        position: Position::from(board.clone()).into(),
        label: level(number).map(|level| level.to_string()),
    });
    let drawn_seed = (!args.seed.is_given()).then_some(recipe.seed);
    args.picture
        .save_puzzles(puzzles.collect(), leaper, title, drawn_seed)?;
    for (at, board) in boards.iter().enumerate() {
        write!(out, "{}{board}", if at > 0 { "\n" } else { "" })?;
    }
    Ok(Verdict::Answered)
}

/// It names only flags that could help.
fn why_not(args: &Args, recipe: &Recipe, size: Size, error: PuzzleError) -> String {
    let plain = Recipe {
        moves: None,
        density: None,
        ..*recipe
    };
    if plain.is_hopeless(size) {
        return format!(
            "No such board: the {} cannot move on {size}. Try a larger size.",
            recipe.leaper
        );
    }
    if error != PuzzleError::NotFound {
        return format!("No such board: {error}.");
    }
    let mut advice = vec!["a larger size"];
    advice.extend(args.moves.map(|_| "other --moves"));
    advice.extend(args.density.map(|_| "another --density"));
    advice.extend(args.difficulty.first().map(|_| "another --difficulty"));
    advice.extend(args.puzzles.map(|_| "fewer --puzzles"));

    if recipe.is_hopeless(size) {
        return format!(
            "No such board: it has too little room for the moves. Try {}.",
            advice.join(" or ")
        );
    }
    advice.push("a longer --time-limit");
    let seconds = args.time_limit.as_secs_f64();
    format!(
        "No such board was found in {seconds} s. Try {}.",
        advice.join(" or ")
    )
}
