//! `knightpath search`.

use std::{io::Write, sync::Arc};

use anyhow::{Result, ensure};
use itertools::Itertools;
use knightpath::{
    Square,
    chess::Position,
    draw::{PathPicture, PositionPicture, Scene, SearchPicture, comparison},
    format::write_json,
    path::{Algorithm, MAX_TRACED_SQUARES, Trace, write_comparison, write_steps},
    unbounded,
    words::grouped,
};

use super::{
    Verdict,
    loading::{Loaded, PositionArgs, Takes, ends, hide_stops},
    options::Piece,
    output::with_spinner,
    picture::PictureFlags,
};
use crate::{flags::one_of, prose::lesson};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  knightpath search 5x5 --from a1 --to e5
  knightpath search maze.txt --algorithm astar --picture astar.gif
  knightpath search 5x5 --from a1 --to e5 --animate --picture slides.pdf
  knightpath search maze.txt --algorithm bfs,astar --picture both.png
  knightpath search 5x5 --from a1 --to e5 --unsolved --picture handout.pdf")]
#[command(mut_args(hide_stops))]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// The search to run; greedy and dfs may miss the shortest path. Give several, as in bfs,astar, to compare them
    #[arg(long, default_value = "bfs", value_delimiter = ',', value_parser = one_of::<Algorithm>())]
    algorithm: Vec<Algorithm>,
    /// Print moves, path, expanded, order and parents as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    piece: Piece,
    /// Draw a handout: the board and a table of steps to fill, and then its key
    #[arg(long, requires = "picture", help_heading = "Picture")]
    unsolved: bool,
    #[command(flatten)]
    picture: PictureFlags,
}

#[derive(serde::Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    compared: Option<Compared>,
    moves: i64,
    path: &'a [Square],
    expanded: usize,
    order: Vec<Square>,
    parents: Vec<Option<Square>>,
}

/// What tells one of several searches from the others.
#[derive(Debug, serde::Serialize)]
struct Compared {
    algorithm: &'static str,
    seen: usize,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<Verdict> {
    let loader = args.position.loader()?;
    args.picture.check(&loader.source)?;
    let Loaded { position, title } = loader.load(Takes::Pieces)?;
    let (board, ends, leaper) = (position.grid(), ends(position.board())?, args.piece.leaper);
    ensure!(
        board.area() <= MAX_TRACED_SQUARES,
        "{} is past the limit of {} squares for a search that is recorded; `solve` takes it",
        board.size(),
        grouped(MAX_TRACED_SQUARES)
    );
    let is_comparison = args.algorithm.len() > 1;
    ensure!(
        args.algorithm.iter().all_unique(),
        "--algorithm: name each search once"
    );
    ensure!(
        !(is_comparison && args.unsolved),
        "a handout is for one search; give one --algorithm"
    );
    let search = |&algorithm: &Algorithm| {
        Arc::new(with_spinner("Searching", || {
            unbounded(|budget| Trace::new(board, leaper, ends, algorithm, budget))
        }))
    };
    let (mut drawn, mut figures) = (Vec::new(), Vec::new());
    if args.picture.is_wanted() {
        drawn.extend(args.algorithm.iter().map(search));
        draw(args, &drawn, &position, title)?;
    }
    // Unless they are drawn, the record of one search is let go before the next is made.
    for (at, algorithm) in args.algorithm.iter().enumerate() {
        let trace = drawn.get(at).cloned().unwrap_or_else(|| search(algorithm));
        if args.json {
            write_json(out, &json(&trace, is_comparison))?;
        } else if is_comparison {
            figures.push(trace.figures());
        } else {
            write_steps(out, &trace)?;
        }
    }
    if !figures.is_empty() {
        write_comparison(out, &figures)?;
    }
    Ok(Verdict::Answered)
}

fn draw(
    args: &Args,
    traces: &[Arc<Trace>],
    position: &Arc<Position>,
    title: Option<String>,
) -> Result<()> {
    let [trace] = traces else {
        let scene = comparison(traces, position)?;
        return args.picture.save_scenes(vec![Scene { title, ..scene }]);
    };
    let picture = SearchPicture::new(trace.clone());
    let mut scene = Scene::new(PositionPicture::around(picture.clone(), position));
    if args.unsolved {
        let bare = PathPicture::unsolved(position.board().clone(), trace.leaper);
        let bare = Scene::new(PositionPicture::around(bare, position));
        return args.picture.save_handout(
            trace,
            Scene { title, ..bare },
            comparison(traces, position)?,
        );
    }
    scene.title = title;
    scene.aside = args.picture.animate.then(|| lesson::slides(picture));
    args.picture.save_scenes(vec![scene])
}

fn json(trace: &Trace, is_comparison: bool) -> Json<'_> {
    let taken = || (1..=trace.expanded()).filter_map(|number| trace.step(number).taken());
    Json {
        compared: is_comparison.then(|| Compared {
            algorithm: trace.algorithm.into(),
            seen: trace.figures().seen,
        }),
        moves: trace.path.len() as i64 - 1,
        path: &trace.path,
        expanded: trace.expanded(),
        order: taken().map(|taken| taken.square).collect(),
        parents: taken().map(|taken| taken.parent).collect(),
    }
}
