//! `knightpath stress`.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use knightpath::internal::Budget;
use knightpath::internal::format::{decode, write_numbered};
use knightpath::internal::puzzle::{Case, Problem};
use knightpath::internal::words::{counted, printable};
use knightpath::{Board, Leaper, Size, shortest_path};

use super::Verdict;
use super::input::Source;
use super::options::{Piece, Seed};
use super::output::{no_effect, progress_bar};
use super::problems::SolverFlags;
use crate::files;
use crate::solver::{Form, Found, Hunt, HuntResult, Protocol, Solver, Tried};

const LINES_QUOTED: usize = 12;
/// A larger case is left to the editor.
const LONGEST_SIDE_SHOWN: i64 = 50;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  knightpath stress -- ./my_solver
  knightpath stress --problem uva-439 -- python3 solver.py
  knightpath stress --input rows --max-size 12x12 --cases 5000 -- python3 solver.py")]
pub struct Args {
    /// How many boards to try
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

/// What is kept of a failure.
struct Keepsake {
    /// For the editor, and the flags that it needs.
    saved: String,
    flags: String,
    /// For a test runner.
    input: String,
    output: String,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<Verdict> {
    let protocol = args.solver.protocol()?;
    if let Protocol::Problem(_) = protocol {
        args.piece.note_unused_with_problem();
    } else if let Some(size) = args.max_size {
        Board::new(size).context("--max-size")?;
        ensure!(
            size.area() >= 2,
            "--max-size: a board needs two squares, for its start and destination"
        );
    }
    if let Some(save) = &args.save {
        for word in &args.program {
            Source::File(word.as_ref()).check_spared_by(save)?;
        }
        if let Some(problem) = &args.solver.problem {
            Source::File(problem).check_spared_by(save)?;
        }
    }
    let solver = Solver {
        program: args
            .solver
            .program(args.program.clone())
            .hearing_signals()?,
        protocol,
    };
    let seed = args.seed.get_or_draw();
    let bar = progress_bar(args.cases, "Testing");
    let hunt = Hunt {
        solver: &solver,
        leaper: args.piece.leaper,
        largest: args.max_size,
        cases: usize::try_from(args.cases).unwrap_or(usize::MAX),
        seed,
        budget: &Budget::default(),
        progress: &|passed| bar.set_position(passed as u64),
    };
    let outcome = hunt.run();
    bar.finish_and_clear();
    let keepsake = match outcome? {
        HuntResult::Passed { cases, largest } => {
            let noun = if args.solver.problem.is_some() {
                "case"
            } else {
                "board"
            };
            writeln!(out, "Passed {}, up to {largest}.", counted(cases, noun))?;
            if args
                .max_size
                .is_some_and(|limit| largest.width > limit.width || largest.height > limit.height)
            {
                no_effect("--max-size", "below the problem's least size");
            }
            return Ok(Verdict::Answered);
        }
        HuntResult::Board(form, found) => report_board(&found, form, hunt.leaper, out)?,
        HuntResult::Cases(problem, found) => report_cases(&found, &problem, args, out)?,
    };
    out.flush()?;
    keep(&keepsake, args, out)?;
    Ok(Verdict::No)
}

fn report_board(
    found: &Found<Board>,
    form: Form,
    leaper: Leaper,
    out: &mut dyn Write,
) -> Result<Keepsake> {
    let board = &found.input;
    write!(
        out,
        "Failed on board {} ({}, {})",
        found.number,
        found.kind,
        found.first.size()
    )?;
    if *board != found.first {
        write!(out, ", shrunk to {}", board.size())?;
    }
    let path = shortest_path(board, leaper).unwrap_or_default();
    let moves = path.len() as i64 - 1;
    writeln!(out, ":\n\n{board}\nExpected: {moves}")?;
    if !path.is_empty() {
        write_numbered(out, &board.clone().into(), &path)?;
    }
    report_run(&found.tried, out)?;
    let flags = match leaper.sides() {
        _ if leaper == Leaper::KNIGHT => String::new(),
        (short, long) => format!(" --piece {short},{long}"),
    };
    Ok(Keepsake {
        saved: board.to_string(),
        flags,
        input: form.render(board),
        output: format!("{moves}\n"),
    })
}

fn report_cases(
    found: &Found<Vec<Case>>,
    problem: &Problem,
    args: &Args,
    out: &mut dyn Write,
) -> Result<Keepsake> {
    let cases = &found.input;
    let input = problem.input(cases);
    let output: String = cases.iter().map(|case| problem.output(case)).collect();
    write!(out, "Failed on case {} ({})", found.number, found.kind)?;
    if *cases != found.first {
        write!(out, ", shrunk")?;
    }
    writeln!(out, ".")?;
    quote(out, "\nInput", format!("\n{input}").as_bytes())?;
    let at = found.tried.case.unwrap_or(cases.len() - 1);
    if cases.len() > 1 {
        writeln!(
            out,
            "\nNo case of these fails alone, so look for state that one leaves to the next."
        )?;
    }
    if let Ok(board) = problem.board(&cases[at])
        && board.size().width.max(board.size().height) <= LONGEST_SIDE_SHOWN
    {
        writeln!(out, "\nCase {} as a board:", at + 1)?;
        write_numbered(
            out,
            &board.clone().into(),
            &shortest_path(&board, cases[at].leaper).unwrap_or_default(),
        )?;
    }
    quote(out, "\nExpected", output.as_bytes())?;
    report_run(&found.tried, out)?;
    let name = args
        .solver
        .problem
        .as_deref()
        .map(files::shown)
        .unwrap_or_default();
    Ok(Keepsake {
        saved: input.clone(),
        flags: format!(" --problem {}", shell_words::quote(&name)),
        input,
        output,
    })
}

fn report_run(tried: &Tried, out: &mut dyn Write) -> io::Result<()> {
    quote(out, "\nYour program", &tried.run.output)?;
    if !tried.run.messages.is_empty() {
        quote(out, "On standard error", &tried.run.messages)?;
    }
    writeln!(
        out,
        "\nWrong: {}.",
        tried.fault.as_deref().unwrap_or_default()
    )
}

fn quote(out: &mut dyn Write, heading: &str, bytes: &[u8]) -> io::Result<()> {
    let text = decode(bytes);
    let mut lines = text
        .trim_end()
        .lines()
        .map(|line| printable(&line.chars().take(200).collect::<String>()));
    let first = lines.next().unwrap_or_else(|| "(nothing)".into());
    writeln!(out, "{}", format!("{heading}: {first}").trim_end())?;
    for line in lines.by_ref().take(LINES_QUOTED) {
        writeln!(out, "{line}")?;
    }
    if lines.next().is_some() {
        writeln!(out, "...")?;
    }
    Ok(())
}

fn keep(keepsake: &Keepsake, args: &Args, out: &mut dyn Write) -> Result<()> {
    let write = |path: &Path, text: &str| {
        files::write(path, &Budget::default(), |out| {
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
        write(&input, &keepsake.input)?;
        write(&input.with_extension("out"), &keepsake.output)?;
        writeln!(out, "Added the test {}.", files::shown(&input))?;
    }
    let saved = match &args.save {
        Some(named) => named.clone(),
        None => claim_name(Path::new(""), "failure", &["txt"])
            .context("cannot write the board here; choose a place with --save")?,
    };
    write(&saved, &keepsake.saved)?;
    let saved = files::shown(&saved);
    Ok(writeln!(
        out,
        "Saved to {saved}. Open it with:\n\n  knightpath {}{}",
        shell_words::quote(&saved),
        keepsake.flags
    )?)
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
