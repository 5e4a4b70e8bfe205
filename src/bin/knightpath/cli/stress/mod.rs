//! `knightpath stress`.

mod report;

use std::{
    ffi::OsString,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use knightpath::{Board, Budget, Leaper, Size, judge::Problem, words::printable};

use super::{
    Verdict,
    input::Source,
    options::{Piece, Seed},
    output::{keep_moving, note, note_if_any, progress_bar},
    problems::SolverFlags,
};
use crate::system::{
    command_line::{self, Quotes},
    files,
    hunt::{Failure, Hunt, HuntResult, Unfinished, is_slow_reference},
    signals,
};

#[derive(clap::Args)]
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
    signals::obey()?;
    let seed = args.seed.get_or_draw();
    let bar = progress_bar(args.cases, "Testing");
    keep_moving(&bar);
    let hunt = Hunt {
        solver: &solver,
        largest: args.max_size,
        cases: usize::try_from(args.cases).unwrap_or(usize::MAX),
        seed,
        budget: &Budget::default(),
        progress: &|passed| bar.set_position(passed as u64),
    };
    let outcome = hunt.run();
    bar.finish_and_clear();
    match outcome.map_err(report::with_its_input)? {
        HuntResult::Passed(pass) => {
            writeln!(out, "{}", pass.describe(&solver))?;
            note_if_any(&pass.note);
            Ok(if pass.unfinished == Some(Unfinished::Program) {
                Verdict::Undecided
            } else {
                Verdict::Answered
            })
        }
        HuntResult::Failed(failure) => {
            let expected = match solver.expected(&failure.cases, hunt.budget) {
                Err(error) if failure.number.is_none() && is_slow_reference(&error) => None,
                expected => Some(expected.map_err(report::with_its_input)?),
            };
            let expected = expected.as_deref();
            report::write(&failure, expected, &solver.problem, out)?;
            keep(&failure, expected, &solver.problem, args, out)?;
            Ok(Verdict::No)
        }
    }
}

fn keep(
    failure: &Failure,
    expected: Option<&str>,
    problem: &Problem,
    args: &Args,
    out: &mut dyn Write,
) -> Result<()> {
    let write = |path: &Path, text: &str| {
        files::write(path, &Budget::default(), &|out| {
            out.write_all(text.as_bytes())
        })
    };
    if let Some(folder) = &args.tests {
        let stem = args
            .solver
            .problem
            .as_deref()
            .and_then(Path::file_stem)
            .map_or("failure".into(), |stem| stem.to_string_lossy());
        let cannot = || format!("cannot write to {}", files::shown(folder));
        fs::create_dir_all(folder).with_context(cannot)?;
        let input = claim_name(folder, &stem, &["in", "out"]).with_context(cannot)?;
        write(&input, &problem.input(&failure.cases))?;
        match expected {
            _ if problem.has_many_answers() && !problem.is_plain() => {
                note("Many outputs are right, so only the input is written.");
            }
            None => note("The right output is not known, so only the input is written."),
            Some(expected) => write(&input.with_extension("out"), expected)?,
        }
        writeln!(out, "Added the test {}.", files::shown(&input))?;
    }
    let saved = match &args.save {
        Some(named) => named.clone(),
        None => claim_name(Path::new(""), "failure", &["txt"])
            .context("cannot write the board here; choose a place with --save")?,
    };
    write(&saved, &problem.input(&failure.cases))?;
    Ok(writeln!(
        out,
        "Saved to {}. Open it with:\n\n  {}",
        files::shown(&saved),
        printable(&editor_command(&saved, args))
    )?)
}

/// What opens the saved input with the program beside it, run as the hunt ran it.
fn editor_command(saved: &Path, args: &Args) -> String {
    // Without a folder, `8x8` would be a size, `solve` a command and `-x.txt` a flag.
    let is_plainly_a_file =
        saved.extension().is_some() && !saved.to_string_lossy().starts_with('-');
    let folder = if is_plainly_a_file { "" } else { "./" };
    let mut words: Vec<OsString> = vec!["knightpath".into(), Path::new(folder).join(saved).into()];
    let mut add = |flag: &str, value: OsString| words.extend([flag.into(), value]);
    if let Some(name) = &args.solver.problem {
        add("--problem", name.into());
    } else if args.piece.leaper != Leaper::KNIGHT {
        let (short, long) = args.piece.leaper.sides();
        add("--piece", format!("{short},{long}").into());
    }
    if let Some(form) = args.solver.input.and_then(|form| form.to_possible_value()) {
        add("--input", form.get_name().into());
    }
    if let Some(reference) = &args.solver.reference {
        add("--reference", reference.into());
    }
    if let Some(limit) = args.solver.time_limit {
        add("--time-limit", limit.as_secs_f64().to_string().into());
    }
    add(
        "--solver",
        command_line::join(&args.program, Quotes::Posix).into(),
    );
    command_line::join(&words, Quotes::OURS)
}

/// Creates an empty file with the first of the `endings`, under the first stem that is free for them all.
fn claim_name(folder: &Path, stem: &str, endings: &[&str]) -> io::Result<PathBuf> {
    for number in 1.. {
        let suffix = if number == 1 {
            String::new()
        } else {
            format!("-{number}")
        };
        let path = |ending| folder.join(format!("{stem}{suffix}.{ending}"));
        if endings.iter().any(|ending| path(ending).exists()) {
            continue;
        }
        match File::create_new(path(&endings[0])) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            created => return created.map(|_| path(&endings[0])),
        }
    }
    unreachable!("some name is free")
}
