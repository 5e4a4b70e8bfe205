//! `knightpath solve`.

use std::{io::Write, path::PathBuf, sync::Arc};

use anyhow::{Context, Result, bail, ensure};
use knightpath::{
    Board, Leaper, Size, Square,
    board::MAX_SQUARES,
    chess::Route,
    draw::{Disclosure, Format, PathPicture, PositionPicture, Puzzle, Scene, check_pdf, exercise},
    format::{Spacing, numbered, read_queries, write_distances, write_json, write_squares},
    path::{Distances, OpenBoard, moves_between_each},
    unbounded,
    words::grouped,
};

use super::{
    Verdict,
    input::Source,
    loading::{
        CHESS_FLAGS, Loaded, Loader, NO_DESTINATION, NO_START, PositionArgs, Takes, open_square,
    },
    options::Piece,
    output::{fits_terminal, note, note_idle, note_if_any, with_spinner, write_lit_grid},
    picture::PictureFlags,
    problems,
};

/// On a board without blocks, longer paths are counted but not listed.
const MAX_LISTED: u64 = 1_000_000;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  knightpath solve maze.txt --show board
  knightpath solve 8x8 --from a1 --to h8 --block b3 --json
  knightpath solve --fen '8/8/8/3q4/8/8/8/N7' --to f8 --via h7
  knightpath solve one.txt two.txt --unsolved --picture sheet.pdf
  knightpath solve infinite --from 0,0 --to -1000000,37
  knightpath solve 100x100 --queries pairs.txt")]
#[derive(Debug)]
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
        let problem = problems::load(name, false)?;
        for output in problem.outputs(&problems::read_cases(&problem, source)?) {
            let Ok(output) = output else {
                note("Undecided: the search for a tour ran out of time.");
                return Ok(Verdict::Undecided);
            };
            out.write_all(output.as_bytes())?;
        }
        return Ok(Verdict::Answered);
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
    let needs_squares = matches!(
        args.show,
        Some(Show::Board | Show::Distances | Show::Notation)
    ) || args.picture.is_wanted()
        || loader.chess.via.len() + loader.chess.target.len() > 0;
    let has_formula =
        args.piece.leaper == Leaper::KNIGHT && loader.flags.block.is_empty() && !needs_squares;
    match *source {
        _ if !args.more.is_empty() => solve_stored(args, loader, out)?,
        Source::Infinite if has_formula => solve_open(args, loader, queries, None, out)?,
        Source::Empty(size)
            if has_formula && (args.queries.is_some() || !fits_terminal(size, 0)) =>
        {
            solve_open(args, loader, queries, Some(size), out)?
        }
        Source::Empty(size) if size.area() > MAX_SQUARES => {
            let refusal = Board::new(size).expect_err("it is past the limit");
            bail!(
                "{refusal}. A larger board can be solved only for the knight, with no --block or stops, and it cannot be shown or drawn"
            )
        }
        _ => match queries {
            Some(queries) => solve_queries(
                args,
                &queries,
                loader.load(Takes::Blocks)?.position.board(),
                out,
            )?,
            None => solve_stored(args, loader, out)?,
        },
    }
    Ok(Verdict::Answered)
}

fn solve_open(
    args: &Args,
    loader: &Loader,
    queries: Option<Source>,
    size: Option<Size>,
    out: &mut dyn Write,
) -> Result<()> {
    let mut board = OpenBoard::new(size);
    if let Some(queries) = &queries {
        loader.flags.note_unused_legend();
        let pairs = queries.parse(|text| {
            read_queries(text, size, &|name| {
                board.parse_square(name).map_err(|error| error.to_string())
            })
        })?;
        return pairs
            .into_iter()
            .try_for_each(|[from, to]| write_count(out, board.distance(from, to)));
    }
    let (from, to) = loader.ends_on(&board)?;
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

fn solve_queries(args: &Args, queries: &Source, board: &Board, out: &mut dyn Write) -> Result<()> {
    let square = |name: &str| open_square(board, name).map_err(|error| error.to_string());
    let pairs = queries.parse(|text| read_queries(text, Some(board.size()), &square))?;
    let counts = with_spinner("Searching", || {
        moves_between_each(board, args.piece.leaper, &pairs)
    });
    counts
        .into_iter()
        .try_for_each(|moves| write_count(out, moves.map(|moves| moves as u64)))
}

/// A board, and all that is to be said of it.
struct Solved {
    loaded: Loaded,
    route: Route,
    distances: Option<Arc<Distances>>,
}

/// Every board is read before any is answered.
fn solve_stored(args: &Args, loader: &Loader, out: &mut dyn Write) -> Result<()> {
    let mut all = load_all(args, loader, args.more.is_empty())?;
    let mut has_read_stdin = loader.source == Source::Stdin;
    for path in &args.more {
        let other = loader.flags.loader(Some(path), loader.chess.clone())?;
        if other.source == Source::Stdin {
            ensure!(!has_read_stdin, "standard input can be read only once");
            has_read_stdin = true;
        }
        args.picture.check(&other.source)?;
        all.extend(load_all(args, &other, false)?);
    }
    let solved = Vec::from_iter(all.into_iter().map(|loaded| solve(args, loaded)));
    draw(args, &solved)?;
    solved
        .iter()
        .try_for_each(|solved| write_solved(args, loader, solved, out))
}

/// An error says which board it is about, unless there is only one.
fn load_all(args: &Args, loader: &Loader, is_only_source: bool) -> Result<Vec<Loaded>> {
    let load = |reading| {
        let loaded = loader.finish(reading, Takes::Stops)?;
        let position = &loaded.position;
        position.board().start().context(NO_START)?;
        ensure!(
            position.has_ends() || args.show == Some(Show::Distances),
            NO_DESTINATION
        );
        position.setup().check_stops()?;
        Ok(loaded)
    };
    let readings = loader.read_all()?;
    let (count, name) = (readings.len(), loader.source.name());
    let named = |(number, reading)| match count {
        1 if is_only_source => load(reading),
        1 => load(reading).context(name.clone()),
        _ => load(reading).context(format!("{name}, board {number}")),
    };
    (1..).zip(readings).map(named).collect()
}

fn solve(args: &Args, loaded: Loaded) -> Solved {
    let (position, leaper) = (&loaded.position, args.piece.leaper);
    let route = with_spinner("Searching", || {
        unbounded(|budget| position.shortest_path(leaper, budget))
    });
    let start = position
        .board()
        .start()
        .filter(|_| args.show == Some(Show::Distances));
    let distances = start.map(|start| {
        Arc::new(unbounded(|budget| {
            Distances::new(position.grid(), leaper, start, budget)
        }))
    });
    Solved {
        loaded,
        route,
        distances,
    }
}

fn draw(args: &Args, all: &[Solved]) -> Result<()> {
    let leaper = args.piece.leaper;
    if args.unsolved && all.len() > 1 && args.picture.worksheet().is_some() {
        let puzzle = |Solved { loaded, .. }: &Solved| Puzzle {
            position: loaded.position.clone(),
            label: loaded
                .title
                .clone()
                .filter(|title| Format::Pdf.check_letters(title).is_ok()),
        };
        check_pdf(
            all.iter()
                .map(|solved| solved.loaded.position.board().area())
                .sum(),
        )?;
        return args
            .picture
            .save_puzzles(all.iter().map(puzzle).collect(), leaper, None, None);
    }
    let scene = |Solved {
                     loaded,
                     route,
                     distances,
                 }: &Solved| {
        let position = &loaded.position;
        let mut picture = PathPicture::solved(position.board().clone(), leaper, route.path.clone());
        if let Some(distances) = distances {
            picture.show_distances(leaper, distances.clone());
        }
        let picture = if args.unsolved {
            exercise(position, leaper)
        } else {
            PositionPicture::around(picture, position, Some(route), Disclosure::All)
        };
        Scene {
            title: loaded.title.clone(),
            ..Scene::new(picture)
        }
    };
    args.picture.save_scenes(all.iter().map(scene).collect())
}

fn write_solved(args: &Args, loader: &Loader, solved: &Solved, out: &mut dyn Write) -> Result<()> {
    let Solved {
        loaded,
        route,
        distances,
    } = solved;
    let position = &loaded.position;
    let (setup, size, leaper) = (position.setup(), position.board().size(), args.piece.leaper);
    let highest = route.moves().unwrap_or(0);
    let is_for_people = args.show.is_none() && !args.json && fits_terminal(size, highest);
    let has_notation =
        args.show == Some(Show::Notation) || (setup.has_pieces() && (args.json || is_for_people));
    let notation =
        (has_notation && route.moves().is_some()).then(|| position.notation(leaper, &route.path));
    if position.has_ends() {
        note_if_any(&position.barred_goal().map(|why| why + "."));
        if route.moves().is_none() {
            loader.suggest(position, leaper);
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
        write_distances(out, position.grid(), distances)?;
    } else if args.show == Some(Show::Board) || is_for_people {
        write_lit_grid(
            out,
            size,
            highest,
            Spacing::Tight,
            numbered(position, &route.path),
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
