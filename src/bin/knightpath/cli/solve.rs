//! `knightpath solve`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use knightpath::board::MAX_SQUARES;
use knightpath::draw::{PathPicture, Scene};
use knightpath::format::{
    JsonSquares, Spacing, numbered, write_distances, write_json, write_squares,
};
use knightpath::path::{Distances, OpenBoard};
use knightpath::words::grouped;
use knightpath::{Board, Leaper, Size, Square, unbounded};

use super::Verdict;
use super::input::{BoardArgs, NO_START, Source};
use super::options::Piece;
use super::output::{fits_terminal, no_effect, note, with_spinner, write_lit_grid};
use super::picture::PictureFlags;
use super::position::{Loaded, POSITION_FLAGS, PositionFlags, require_ends, suggest_defended};
use super::problems;
use super::queries::{answer_queries, read_queries};

/// On a board without blocks, longer paths are counted but not listed.
const MAX_LISTED: u64 = 1_000_000;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  knightpath solve maze.txt --show board
  knightpath solve 8x8 --from a1 --to h8 --block b3 --json
  knightpath solve --fen '8/8/8/3q4/8/8/8/N7' --to f8 --via h7
  knightpath solve infinite --from 0,0 --to -1000000,37
  knightpath solve 100x100 --queries pairs.txt")]
pub struct Args {
    /// Print more under the number of moves [default on a terminal: board, if it fits]
    #[arg(long, value_name = "WHAT", conflicts_with = "json")]
    show: Option<Show>,
    /// Print {"moves": 4, "path": [[row, col], ...]}
    #[arg(long)]
    json: bool,
    /// Read one "FROM TO" pair a line, or a Moving AI .scen file (- for standard input), and print one count a line
    #[arg(long, value_name = "FILE", conflicts_with_all = ["show", "json", "drawn"], conflicts_with_all = POSITION_FLAGS)]
    queries: Option<PathBuf>,
    /// Read a judge's input and print its output: a name from `knightpath problems`, or a problem file
    #[arg(long, value_name = "NAME", conflicts_with_all = ["show", "json", "drawn", "queries", "from", "to", "block", "legend"], conflicts_with_all = POSITION_FLAGS)]
    problem: Option<PathBuf>,
    #[command(flatten)]
    piece: Piece,
    /// Draw the puzzle without its answer
    #[arg(long, requires = "drawn", help_heading = "Picture")]
    unsolved: bool,
    #[command(flatten)]
    picture: PictureFlags,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    position: PositionFlags,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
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
    path: Option<JsonSquares<&'a [Square]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notation: Option<&'a str>,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<Verdict> {
    let source = args.position.require(args.board.board.as_deref())?;
    if let Some(name) = &args.problem {
        args.piece.note_unused_with_problem();
        let problem = problems::load(name, str::parse)?;
        for case in problems::read_cases(&problem, &source)? {
            let Ok(output) = problem.output(&case) else {
                note("Undecided: the search for a tour ran out of time.");
                return Ok(Verdict::Undecided);
            };
            out.write_all(output.as_bytes())?;
        }
        return Ok(Verdict::Answered);
    }
    args.picture.check(&source)?;
    if let Some(queries) = &args.queries {
        source.check_apart_from(queries)?;
        for (flag, end) in [
            ("--from", &args.board.flags.from),
            ("--to", &args.board.flags.to),
        ] {
            if end.is_some() {
                no_effect(flag, "with --queries, which name their own squares");
            }
        }
    }
    let needs_squares = matches!(
        args.show,
        Some(Show::Board | Show::Distances | Show::Notation)
    ) || args.picture.is_wanted()
        || args.position.has_stops();
    let has_formula =
        args.piece.leaper == Leaper::KNIGHT && args.board.flags.block.is_empty() && !needs_squares;
    match source {
        Source::Infinite if has_formula => solve_open(args, None, out)?,
        Source::Empty(size)
            if has_formula && (args.queries.is_some() || !fits_terminal(size, 0)) =>
        {
            solve_open(args, Some(size), out)?
        }
        Source::Empty(size) if size.area() > MAX_SQUARES => {
            let refusal = Board::new(size)
                .err()
                .map(|error| error.to_string())
                .unwrap_or_default();
            bail!(
                "{refusal}; beyond it there are answers only for the knight, with no --block, stop, board or picture"
            )
        }
        _ => match &args.queries {
            Some(queries) => {
                solve_queries(args, queries, &args.board.flags.load(&source)?.board, out)?
            }
            None => solve_stored(args, args.position.load(&args.board.flags, &source)?, out)?,
        },
    }
    Ok(Verdict::Answered)
}

fn solve_open(args: &Args, size: Option<Size>, out: &mut dyn Write) -> Result<()> {
    args.position.note_no_pieces();
    let mut board = OpenBoard::new(size);
    if let Some(queries) = &args.queries {
        args.board.flags.note_unused_legend();
        let pairs = read_queries(queries, size, |text| Ok(board.parse_square(text)?))?;
        return pairs
            .into_iter()
            .try_for_each(|(from, to)| write_count(out, board.distance(from, to)));
    }
    let (from, to) = args.board.flags.ends_on(&board)?;
    let moves = board.distance(from, to);
    let is_wanted = args.json || args.show.is_some();
    let is_listed = moves.is_none_or(|moves| moves <= MAX_LISTED);
    if is_wanted && !is_listed {
        let limit = grouped(MAX_LISTED);
        note(format!(
            "The path is not listed: it is past the limit of {limit} moves."
        ));
    }
    let path = (is_wanted && is_listed).then(|| board.path(from, to).unwrap_or_default());
    write_answer(args, out, size, moves, path.as_deref(), None)
}

fn solve_queries(args: &Args, queries: &Path, board: &Board, out: &mut dyn Write) -> Result<()> {
    let size = board.size();
    let pairs = read_queries(queries, Some(size), |text| {
        let square = size.parse_square(text)?;
        ensure!(
            board.is_open(square),
            "{} is blocked; choose an open square",
            size.name(square)
        );
        Ok(square)
    })?;
    let counts = with_spinner("Searching", || {
        answer_queries(board, args.piece.leaper, &pairs)
    });
    counts
        .into_iter()
        .try_for_each(|moves| write_count(out, moves))
}

fn solve_stored(
    args: &Args,
    Loaded { position, title }: Loaded,
    out: &mut dyn Write,
) -> Result<()> {
    let (board, setup) = (position.board(), position.setup());
    let (leaper, size) = (args.piece.leaper, board.size());
    let start = board.start().context(NO_START)?;
    if args.show != Some(Show::Distances) {
        require_ends(&position)?;
    }
    setup.check_stops()?;
    let route = with_spinner("Searching", || {
        unbounded(|budget| position.shortest_path(leaper, budget))
    });
    let distances = (args.show == Some(Show::Distances)).then(|| {
        Arc::new(unbounded(|budget| {
            Distances::new(position.grid(), leaper, start, budget)
        }))
    });
    args.picture.save(|| {
        let (board, path) = (board.clone(), route.path.clone());
        let picture = match distances.clone() {
            _ if args.unsolved => PathPicture::unsolved(board, leaper),
            Some(distances) => PathPicture::heat_map(board, leaper, path, distances),
            None => PathPicture::solved(board, leaper, path),
        };
        Scene::finished(picture, title).among(&position, Some(&route).filter(|_| !args.unsolved))
    })?;

    let highest = route.moves().unwrap_or(0);
    let is_for_people = args.show.is_none() && !args.json && fits_terminal(size, highest);
    let has_notation =
        args.show == Some(Show::Notation) || (setup.has_pieces() && (args.json || is_for_people));
    let notation =
        (has_notation && route.moves().is_some()).then(|| position.notation(leaper, &route.path));
    if position.has_ends() {
        if let Some(why) = position.barred_goal() {
            note(format_args!("{why}."));
        } else if route.moves().is_none() {
            args.board.flags.suggest_legend(board);
        }
        if route.moves().is_none() {
            suggest_defended(&position, leaper);
        }
        let moves = route.moves().map(|moves| moves as u64);
        write_answer(
            args,
            out,
            Some(size),
            moves,
            Some(&route.path),
            notation.as_deref(),
        )?;
    }
    if let Some(distances) = distances {
        write_distances(out, position.grid(), &distances)?;
    } else if args.show == Some(Show::Board) || is_for_people {
        write_lit_grid(
            out,
            size,
            highest,
            Spacing::Tight,
            numbered(&position, &route.path),
        )?;
    }
    Ok(())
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
            path: path.map(JsonSquares),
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
