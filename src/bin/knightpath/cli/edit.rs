//! `knightpath [BOARD]`: the editor.

use std::io::{self, IsTerminal};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use knightpath::Size;
use knightpath::draw::View;
use knightpath::judge::{Problem, Trials};

use super::Verdict;
use super::input::{BoardArgs, Source};
use super::options::Piece;
use super::output::no_effect;
use super::position::PositionFlags;
use super::problems::{self, SolverFlags};
use crate::flags::one_of;
use crate::launch::examples::FOR_THE_LESSON;
use crate::launch::settings::AppearanceFlags;
use crate::launch::{Cases, Launch, ModeName, Opened};
use crate::system::command_line;
use crate::system::solver::Solver;
use crate::tui;

/// How many small cases are looked through for one to begin with.
const SAMPLES: usize = 400;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    piece: Piece,
    /// The mode to begin in
    #[arg(long, default_value = "path")]
    mode: ModeName,
    /// The side at the bottom of the board
    #[arg(long, value_name = "SIDE", default_value = "white", value_parser = one_of::<View>())]
    view: View,
    /// Fix the tours and puzzles that the editor makes
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Run your own program on each edit, and compare its answer; it runs with no shell
    #[arg(long, value_name = "COMMAND", help_heading = "Your program")]
    solver: Option<String>,
    #[command(flatten)]
    solver_flags: SolverFlags,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    position: PositionFlags,
    #[command(flatten)]
    appearance: AppearanceFlags,
}

pub fn require_terminal() -> Result<()> {
    ensure!(
        io::stdout().is_terminal(),
        "the editor needs a terminal, and standard output is not one; for scripts and pipes, use `knightpath solve`"
    );
    ensure!(
        std::env::var_os("TERM").is_none_or(|term| term != "dumb"),
        "the editor needs a terminal that can move its cursor, and TERM is dumb; use `knightpath solve`"
    );
    Ok(())
}

pub fn run(args: Args) -> Result<Verdict> {
    require_terminal()?;
    let flags = &args.board.flags;
    let legend = args.board.flags.legend()?;
    let source = args.position.find(args.board.board.as_deref())?;
    let is_a_size = matches!(source, Some(Source::Empty(_)));
    let problem = args.solver_flags.problem()?;
    let cases = (!problem.is_plain() && !is_a_size)
        .then(|| cases(&problem, source.as_ref()))
        .transpose()?;
    let mut opened = match (cases, source) {
        (Some(cases), _) => {
            args.piece.note_unused_with_problem();
            flags.note_unused_legend();
            Opened::case(cases)?
        }
        (None, None) => Opened::example(if args.mode == ModeName::Search {
            FOR_THE_LESSON
        } else {
            0
        }),
        (None, Some(Source::File(path))) => Opened::file(path, &legend, &Default::default())?,
        (None, Some(source)) => flags.read(&source)?.into(),
    };
    let solver = solver(&args, problem)?;
    args.position
        .apply(flags, &mut opened.reading.board, &mut opened.reading.setup)?;
    if is_a_size {
        opened.place_missing_ends();
    }
    if args.appearance.has_idle_theme() {
        no_effect("--theme", "without colours");
    }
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
fn cases(problem: &Arc<Problem>, source: Option<&Source>) -> Result<Cases> {
    let all = match source {
        Some(source) => problems::read_cases(problem, source)?,
        None => {
            let samples = Trials::new(problem, Some(Size::new(8, 8)), 1).take(SAMPLES);
            Vec::from_iter(
                samples
                    .filter(|case| case.end != Some(case.start))
                    .max_by_key(|case| case.size.area()),
            )
        }
    };
    ensure!(!all.is_empty(), "there is no case to show");
    Ok(Cases {
        problem: problem.clone(),
        all: all.into(),
        current: 0,
    })
}

fn solver(args: &Args, problem: Arc<Problem>) -> Result<Option<Solver>> {
    let flags = &args.solver_flags;
    let Some(command) = &args.solver else {
        for (flag, is_given) in [
            ("--input", flags.input.is_some()),
            ("--reference", flags.reference.is_some()),
            ("--time-limit", flags.time_limit.is_some()),
        ] {
            if is_given {
                no_effect(flag, "without --solver");
            }
        }
        return Ok(None);
    };
    let command = command_line::split(command).context("--solver")?;
    flags.solver(command, problem).map(Some)
}
