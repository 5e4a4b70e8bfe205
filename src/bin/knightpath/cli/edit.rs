//! `knightpath [BOARD]`: the editor.

use std::{
    io::{self, IsTerminal},
    sync::Arc,
};

use anyhow::{Context, Result, ensure};
use knightpath::{
    board::CHESSBOARD,
    draw::View,
    judge::{Problem, Trials},
};

use super::{
    Verdict,
    input::Source,
    loading::PositionArgs,
    options::Piece,
    output::note_idle,
    problems::{self, SolverFlags},
};
use crate::{
    flags::one_of,
    launch::{
        Cases, Launch, Members, ModeName, Opened, Series, examples::FOR_THE_LESSON,
        settings::AppearanceFlags,
    },
    system::{command_line, hunt::Solver, variable},
    tui,
};

/// How many small cases are looked through for one to begin with.
const SAMPLES: usize = 400;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    piece: Piece,
    /// The mode to begin in
    #[arg(long, default_value = "path")]
    mode: ModeName,
    /// The side at the bottom of the board
    #[arg(long, value_name = "SIDE", default_value = "white", value_parser = one_of::<View>())]
    view: View,
    /// The same seed gives the same tours and puzzles
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Run your own program on each edit, and compare its answer; it runs with no shell
    #[arg(long, value_name = "COMMAND", help_heading = "Your program")]
    solver: Option<String>,
    #[command(flatten)]
    solver_flags: SolverFlags,
    #[command(flatten)]
    appearance: AppearanceFlags,
}

pub fn require_terminal() -> Result<()> {
    ensure!(
        io::stdout().is_terminal(),
        "the editor needs a terminal, and standard output is not one; for scripts and pipes, use `knightpath solve`"
    );
    ensure!(
        variable("TERM") != "dumb",
        "the editor needs a terminal that can move its cursor, and TERM is dumb; use `knightpath solve`"
    );
    Ok(())
}

pub fn run(args: Args) -> Result<Verdict> {
    require_terminal()?;
    let loader = args.position.loader()?;
    let legend = loader.flags.legend()?;
    let problem = args.solver_flags.problem()?;
    let mut opened = match &loader.source {
        Source::Empty(_) => loader.read()?.into(),
        source if !problem.is_plain() => {
            args.piece.refuse_beside_problem()?;
            loader.flags.note_unused_legend();
            let cases = Members::Cases(cases(&problem, source)?);
            Series::new(cases, source.path().map(Into::into)).open()?
        }
        Source::None if args.mode == ModeName::Search => Opened::example(FOR_THE_LESSON),
        Source::None => Opened::example(0),
        Source::File(path) => Opened::file(path, &legend, &Default::default())?,
        Source::Stdin | Source::Fen(_) | Source::Infinite => {
            Opened::first_of(loader.read_all()?, None)?
        }
    };
    let solver = solver(&args, problem)?;
    if let Some(series) = &mut opened.series
        && let Members::Boards(boards) = &mut series.members
    {
        for board in Arc::make_mut(boards) {
            loader.adjust(board)?;
        }
    }
    loader.adjust(&mut opened.reading)?;
    if let Source::Empty(_) = loader.source {
        opened.place_missing_ends();
    }
    note_idle(
        args.appearance.has_idle_theme(),
        "--theme",
        "without colours",
    );
    let usual = Launch::new(opened, legend, args.piece.leaper);
    let launch = Launch {
        seed: args.seed.unwrap_or(usual.seed),
        mode: args.mode,
        view: args.view,
        solver,
        ..usual
    };
    tui::run(launch, args.appearance)?;
    Ok(Verdict::Answered)
}

/// Those of the input; or with none, a small legal one to edit.
fn cases(problem: &Arc<Problem>, source: &Source) -> Result<Cases> {
    let all = if *source == Source::None {
        let samples = Trials::new(problem, Some(CHESSBOARD), 1).take(SAMPLES);
        let journeys = samples.filter(|case| case.end != Some(case.start));
        Vec::from_iter(journeys.max_by_key(|case| case.size.area()))
    } else {
        problems::read_cases(problem, source)?
    };
    ensure!(!all.is_empty(), "there is no case to show");
    Ok(Cases {
        problem: problem.clone(),
        all: all.into(),
    })
}

fn solver(args: &Args, problem: Arc<Problem>) -> Result<Option<Solver>> {
    let flags = &args.solver_flags;
    let Some(command) = &args.solver else {
        let is_given =
            flags.input.is_some() || flags.reference.is_some() || flags.time_limit.is_some();
        note_idle(
            is_given,
            "--input, --reference or --time-limit",
            "without --solver",
        );
        return Ok(None);
    };
    let command = command_line::split(command).context("--solver")?;
    flags.solver(command, problem).map(Some)
}
