//! Boards that are stored square by square, and searched.

use std::{io::Write, sync::Arc};

use anyhow::{Context, Result, ensure};
use knightpath::{
    Board,
    chess::Route,
    distances_from,
    draw::{Disclosure, Format, PathPicture, PositionPicture, Puzzle, Scene, check_pdf, exercise},
    format::{Spacing, numbered, read_queries, write_distances},
    path::{Distances, moves_between_each},
    unbounded,
};

use super::{Args, Show, write_answer, write_count};
use crate::cli::{
    input::Source,
    loading::{Loaded, Loader, NO_DESTINATION, NO_START, Takes, open_square},
    output::{fits_terminal, note_if_any, with_spinner, write_lit_grid},
};

/// A board, and all that is to be said of it.
struct Solved {
    loaded: Loaded,
    route: Route,
    distances: Option<Arc<Distances>>,
}

/// Every board is read before any is answered.
pub fn solve(args: &Args, loader: &Loader, out: &mut dyn Write) -> Result<()> {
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
    let solved = Vec::from_iter(all.into_iter().map(|loaded| search(args, loaded)));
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

fn search(args: &Args, loaded: Loaded) -> Solved {
    let (position, leaper) = (&loaded.position, args.piece.leaper);
    let route = with_spinner("Searching", || {
        unbounded(|budget| position.shortest_path(leaper, budget))
    });
    let start = position
        .board()
        .start()
        .filter(|_| args.show == Some(Show::Distances));
    let distances = start.and_then(|start| distances_from(position.grid(), leaper, start).ok());
    Solved {
        loaded,
        route,
        distances: distances.map(Arc::new),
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
        let areas = all.iter().map(|own| own.loaded.position.board().area());
        check_pdf(areas.sum())?;
        return args
            .picture
            .save_puzzles(all.iter().map(puzzle).collect(), leaper, None, None);
    }
    let scene = |solved: &Solved| {
        let Solved {
            loaded,
            route,
            distances,
        } = solved;
        let position = &loaded.position;
        let mut picture = PathPicture::solved(position.board().clone(), leaper, route.path.clone());
        if let Some(distances) = distances {
            picture.show_distances(leaper, distances.clone());
        }
        let picture = if args.unsolved {
            exercise(position, leaper)
        } else {
            PositionPicture::along(picture, position, route, Disclosure::All)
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

pub fn solve_queries(
    args: &Args,
    queries: &Source,
    board: &Board,
    out: &mut dyn Write,
) -> Result<()> {
    let square = |name: &str| open_square(board, name).map_err(|error| error.to_string());
    let pairs = queries.parse(|text| read_queries(text, Some(board.size()), &square))?;
    let counts = with_spinner("Searching", || {
        moves_between_each(board, args.piece.leaper, &pairs)
    });
    counts
        .into_iter()
        .try_for_each(|moves| write_count(out, moves.map(|moves| moves as u64)))
}
