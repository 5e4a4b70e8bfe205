//! `knightpath search`.

use std::{io::Write, sync::Arc};

use anyhow::{Result, ensure};
use knightpath::{
    Square,
    draw::{Disclosure, PositionPicture, Scene, SearchPicture},
    format::write_json,
    path::{Algorithm, MAX_TRACED_SQUARES, Trace, write_steps},
    unbounded,
    words::grouped,
};

use super::{
    Verdict,
    loading::{Loaded, PositionArgs, Takes, ends},
    options::Piece,
    output::with_spinner,
    picture::PictureFlags,
};
use crate::{flags::one_of, prose::lesson};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  knightpath search 5x5 --from a1 --to e5
  knightpath search maze.txt --algorithm astar --picture astar.gif
  knightpath search 5x5 --from a1 --to e5 --animate --picture slides.pdf")]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// The search to run; greedy and dfs may miss the shortest path
    #[arg(long, default_value = "bfs", value_parser = one_of::<Algorithm>())]
    algorithm: Algorithm,
    /// Print moves, path, expanded, order and parents as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    piece: Piece,
    #[command(flatten)]
    picture: PictureFlags,
}

#[derive(serde::Serialize)]
struct Json<'a> {
    moves: i64,
    path: &'a [Square],
    expanded: usize,
    order: Vec<Square>,
    parents: Vec<Option<Square>>,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<Verdict> {
    let loader = args.position.loader()?;
    args.picture.check(&loader.source)?;
    let Loaded { position, title } = loader.load(Takes::Pieces)?;
    let (board, ends, leaper) = (&position.grid, ends(&position.board)?, args.piece.leaper);
    ensure!(
        board.area() <= MAX_TRACED_SQUARES,
        "{} is past the limit of {} squares for a search that is recorded; `solve` takes it",
        board.size(),
        grouped(MAX_TRACED_SQUARES)
    );
    let trace = Arc::new(with_spinner("Searching", || {
        unbounded(|budget| Trace::new(board, leaper, ends, args.algorithm, budget))
    }));
    let picture = SearchPicture::new(trace.clone());
    args.picture.save_scene(Scene {
        title,
        aside: args
            .picture
            .animate
            .then(|| lesson::slides(picture.clone())),
        ..Scene::new(PositionPicture::around(
            picture,
            &position,
            None,
            Disclosure::All,
        ))
    })?;
    if !args.json {
        write_steps(out, &trace)?;
        return Ok(Verdict::Answered);
    }
    let taken = || (1..=trace.expanded()).filter_map(|number| trace.step(number).taken());
    let json = Json {
        moves: trace.path.len() as i64 - 1,
        path: &trace.path,
        expanded: trace.expanded(),
        order: taken().map(|taken| taken.square).collect(),
        parents: taken().map(|taken| taken.parent).collect(),
    };
    write_json(out, &json)?;
    Ok(Verdict::Answered)
}
