//! `knightpath stress`.

mod keeping;
mod report;

use std::{
    ffi::OsString,
    io::Write,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use anyhow::{Context, Result, ensure};
use keeping::Keeper;
use knightpath::{Board, Budget, Size};

use super::{
    Verdict,
    input::Source,
    options::{Piece, Seed},
    output::{count_runs, keep_moving, note, note_if_any, progress_bar},
    problems::SolverFlags,
};
use crate::system::{
    command_line, files,
    hunt::{Hunt, HuntResult, Progress, Solver, is_slow_reference},
    signals,
};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  knightpath stress -- ./my_solver
  knightpath stress --problem uva-439 -- python3 solver.py
  knightpath stress --problem mine.toml --reference 'python3 brute.py' -- ./my_solver
  knightpath stress --input rows --max-size 12x12 --cases 5000 -- python3 solver.py")]
pub struct Args {
    /// How many small cases to try, before those at the limit
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    cases: u64,
    /// The largest board to try [default: 50x50, or the problem's limit]
    #[arg(long, value_name = "SIZE")]
    max_size: Option<Size>,
    /// Where to write a failing input [default: failure.txt, or the next free name]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Also write it, and the right output, to NAME.in and NAME.out in this folder
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    piece: Piece,
    /// The program and its arguments; it runs directly, with no shell
    #[arg(required = true, trailing_var_arg = true)]
    program: Vec<OsString>,
    #[command(flatten)]
    solver: SolverFlags,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<Verdict> {
    let problem = args.solver.problem()?.offered(args.piece.leaper);
    let least = problem.least_side();
    ensure!(
        args.max_size.is_none_or(|limit| limit.shorter() >= least),
        "--max-size: the problem's boards have sides of at least {least}"
    );
    if !problem.is_plain() {
        args.piece.refuse_beside_problem()?;
    } else if let Some(size) = args.max_size {
        Board::new(size).context("--max-size")?;
        ensure!(
            size.area() >= 2,
            "--max-size: a board needs two squares, for its start and destination"
        );
    }
    if let Some(save) = &args.save {
        let reference = args
            .solver
            .reference
            .iter()
            .flat_map(|line| command_line::split(line));
        for word in reference.flatten().chain(args.program.clone()) {
            Source::File(word.into()).check_spared_by(save)?;
        }
        if let Some(problem) = &args.solver.problem {
            Source::text(problem).check_spared_by(save)?;
        }
    }
    let solver = args.solver.solver(args.program.clone(), problem.into())?;
    let keeper = Keeper::new(args, &solver.problem);
    match hunt(args, &solver, &keeper).map_err(report::with_its_input)? {
        HuntResult::Passed(pass) => {
            writeln!(out, "{}", pass.describe(&solver))?;
            note_if_any(&pass.note);
            Ok(if pass.is_too_slow(&solver) {
                Verdict::Undecided
            } else {
                Verdict::Answered
            })
        }
        HuntResult::Failed(failure) => {
            let expected = match solver.expected(&failure.cases, &Budget::default()) {
                Err(error) if failure.number.is_none() && is_slow_reference(&error) => None,
                expected => Some(expected.map_err(report::with_its_input)?),
            };
            let expected = expected.as_deref();
            report::write(&failure, expected, &solver.problem, out)?;
            keeper.keep(&failure, expected, out)?;
            Ok(Verdict::No)
        }
    }
}

/// Shows how it goes. Once there is a failure, Ctrl-C only ends the shrinking.
fn hunt(args: &Args, solver: &Solver, keeper: &Keeper) -> Result<HuntResult> {
    let budget = Budget::default();
    let has_failed = Arc::new(AtomicBool::new(false));
    signals::obey_unless({
        let (budget, has_failed) = (budget.clone(), has_failed.clone());
        move || {
            let is_first = has_failed.load(Ordering::SeqCst) && !budget.is_cancelled();
            if is_first {
                budget.cancel();
            }
            is_first
        }
    })?;
    let seed = args.seed.get_or_draw();
    let bar = progress_bar(args.cases, "Testing");
    keep_moving(&bar);
    let progress = |progress: Progress| match progress {
        Progress::Passed(cases) => bar.set_position(cases as u64),
        Progress::Tried => bar.inc(1),
        Progress::Failed(failure) => {
            let is_first = !has_failed.swap(true, Ordering::SeqCst);
            let saved = keeper.save_for_now(failure);
            let saved = saved.map_or(String::new(), |path| {
                format!(", saved to {}", files::shown(path))
            });
            let news = format!(
                "Failed {}{saved}. Ctrl-C stops the shrinking.",
                failure.place()
            );
            if is_first {
                count_runs(&bar);
                if bar.is_hidden() {
                    note(&news);
                }
            }
            bar.set_prefix(news);
            bar.set_message(format!("Shrinking: {}", failure.label(&solver.problem)));
        }
    };
    let hunt = Hunt {
        solver,
        largest: args.max_size,
        cases: usize::try_from(args.cases).unwrap_or(usize::MAX),
        seed,
        budget: &budget,
        progress: &progress,
    };
    let result = hunt.run();
    bar.finish_and_clear();
    result
}
