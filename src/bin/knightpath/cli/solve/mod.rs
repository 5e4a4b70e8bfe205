//! `knightpath solve`.

mod open;
mod stored;

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use knightpath::{
    Board, Leaper, Size, Square,
    board::MAX_SQUARES,
    format::{write_json, write_squares},
};

use super::{
    Verdict,
    input::Source,
    loading::{CHESS_FLAGS, Loader, PositionArgs, Takes},
    options::Piece,
    output::{fits_terminal, note, note_idle},
    picture::PictureFlags,
    problems,
};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  knightpath solve maze.txt --show board
  knightpath solve 8x8 --from a1 --to h8 --block b3 --json
  knightpath solve --fen '8/8/8/3q4/8/8/8/N7' --to f8 --via h7
  knightpath solve one.txt two.txt --unsolved --picture sheet.pdf
  knightpath solve infinite --from 0,0 --to -1000000,37
  knightpath solve 100x100 --queries pairs.txt")]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// More boards, to answer in turn
    #[arg(value_name = "MORE", conflicts_with_all = ["queries", "problem"])]
    more: Vec<PathBuf>,
    /// Print more under the number of moves [default on a terminal: board, if it fits]
    #[arg(long, value_name = "WHAT", conflicts_with = "json")]
    show: Option<Show>,
    /// Print {"moves": 4, "path": [[row, col], ...]}
    #[arg(long)]
    json: bool,
    /// Answer many questions: each line of FILE is two squares, FROM and TO. It may also be a Moving AI .scen file, or - for standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["show", "json", "picture"], conflicts_with_all = CHESS_FLAGS)]
    queries: Option<PathBuf>,
    /// Read a judge's input and print its output: a name from `knightpath problems`, or a problem file
    #[arg(long, value_name = "NAME", conflicts_with_all = ["show", "json", "picture", "queries", "from", "to", "block", "legend"], conflicts_with_all = CHESS_FLAGS)]
    problem: Option<PathBuf>,
    #[command(flatten)]
    piece: Piece,
    /// Draw the puzzle without its answer
    #[arg(long, requires = "picture", help_heading = "Picture")]
    unsolved: bool,
    #[command(flatten)]
    picture: PictureFlags,
}

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
enum Show {
    /// The board with the moves numbered
    Board,
    /// The path's squares on one line
    Squares,
    /// The same in chess notation: Nb1-d2-f1
    Notation,
    /// Every square's distance from the start
    Distances,
}

#[derive(serde::Serialize)]
struct Json<'a> {
    moves: i128,
    path: Option<&'a [Square]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notation: Option<&'a str>,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<Verdict> {
    let loader = &args.position.loader()?;
    let source = &loader.source;
    if let Some(name) = &args.problem {
        args.piece.refuse_beside_problem()?;
        return solve_problem(name, source, out);
    }
    args.picture.check(source)?;
    let queries = args
        .queries
        .as_ref()
        .map(|path| source.other(path))
        .transpose()?;
    let has_end = loader.flags.from.is_some() || loader.flags.to.is_some();
    note_idle(
        queries.is_some() && has_end,
        "--to or --from",
        "with --queries, which name their own squares",
    );
    let (size, is_by_formula) = match *source {
        Source::Infinite => (None, has_formula(args, loader)),
        // A board that fits the terminal is shown there, and so has to be stored.
        Source::Empty(size) => (
            Some(size),
            has_formula(args, loader) && (queries.is_some() || !fits_terminal(size, 0)),
        ),
        Source::None | Source::Stdin | Source::File(_) | Source::Fen(_) => (None, false),
    };
    if !is_by_formula
        && args.more.is_empty()
        && let Some(size) = size
        && size.area() > MAX_SQUARES
    {
        let refusal = Board::new(size).expect_err("it is past the limit");
        bail!(
            "{refusal}. A larger board can be solved only for the knight, with no --block or stops, and it cannot be shown or drawn"
        );
    }
    match queries {
        Some(queries) if is_by_formula => {
            loader.flags.note_unused_legend();
            open::solve_queries(&queries, size, out)?;
        }
        Some(queries) => {
            let position = loader.load(Takes::Blocks)?.position;
            stored::solve_queries(args, &queries, position.board(), out)?;
        }
        None if is_by_formula => open::solve(args, loader, size, out)?,
        None => stored::solve(args, loader, out)?,
    }
    Ok(Verdict::Answered)
}

/// Whether the flags ask only what the knight's formula can tell of an empty board.
fn has_formula(args: &Args, loader: &Loader) -> bool {
    args.piece.leaper == Leaper::KNIGHT
        && matches!(args.show, None | Some(Show::Squares))
        && !args.picture.is_wanted()
        && args.more.is_empty()
        && loader.flags.block.is_empty()
        && loader.chess.via.is_empty()
        && loader.chess.target.is_empty()
}

fn solve_problem(name: &Path, source: &Source, out: &mut dyn Write) -> Result<Verdict> {
    let problem = problems::load(name, false)?;
    for output in problem.outputs(&problems::read_cases(&problem, source)?) {
        let Ok(output) = output else {
            note("Undecided: the search for a tour ran out of time.");
            return Ok(Verdict::Undecided);
        };
        out.write_all(output.as_bytes())?;
    }
    Ok(Verdict::Answered)
}

fn write_count(out: &mut dyn Write, moves: Option<u64>) -> Result<()> {
    Ok(writeln!(out, "{}", moves.map_or(-1, i128::from))?)
}

/// `path` is `None` if it is not to be listed, and empty if there is none.
fn write_answer(
    args: &Args,
    out: &mut dyn Write,
    size: Option<Size>,
    moves: Option<u64>,
    path: Option<&[Square]>,
    notation: Option<&str>,
) -> Result<()> {
    if args.json {
        let json = Json {
            moves: moves.map_or(-1, i128::from),
            path,
            notation,
        };
        return Ok(write_json(out, &json)?);
    }
    write_count(out, moves)?;
    if let Some(notation) = notation {
        writeln!(out, "{notation}")?;
    }
    if let (Some(Show::Squares), Some(path @ [_, ..])) = (args.show, path) {
        write_squares(out, size, path.iter().copied())?;
    }
    Ok(())
}
