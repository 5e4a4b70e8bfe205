//! `knightpath problems`, and what `--problem` means to the other commands.

use std::{
    ffi::OsString,
    io::Write,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, Error, Result, ensure};
use itertools::Itertools;
use knightpath::{
    judge::{BoardForm, Case, PROBLEMS, Problem},
    words::{grouped, printable},
};

use super::{
    Verdict,
    input::Source,
    options::seconds,
    output::{note, note_if_any},
};
use crate::system::{command_line, files, hunt::Solver, program::Program};

const TIME_LIMIT: Duration = Duration::from_secs(2);
const MAX_PROBLEM_BYTES: usize = 1 << 14;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  knightpath problems
  knightpath problems poj-1915 > mine.toml    a start for a problem of your own")]
pub struct Args {
    /// Print this problem's file
    name: Option<String>,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<Verdict> {
    if let Some(name) = &args.name {
        write!(
            out,
            "{}",
            Problem::built_in(name).with_context(|| unknown(name.as_ref()))?
        )?;
        return Ok(Verdict::Answered);
    }
    for (name, text) in PROBLEMS {
        let problem: Problem = text.parse().map_err(Error::msg)?;
        write!(out, "{name:20}{}", problem.title)?;
        for alias in &problem.aliases {
            write!(out, " (also {alias})")?;
        }
        writeln!(out)?;
    }
    Ok(Verdict::Answered)
}

fn unknown(name: &Path) -> String {
    format!(
        "there is no problem or file called {}; the problems are {}",
        files::shown(name),
        PROBLEMS.map(|(name, _)| name).join(", ")
    )
}

/// A built-in problem, or else a file.
pub fn load(name: &Path, is_referred: bool) -> Result<Problem> {
    let parse = |text: &str| {
        ensure!(
            text.len() <= MAX_PROBLEM_BYTES,
            "a problem file has a limit of 16 KiB"
        );
        // The message quotes the user's own lines.
        Problem::parse(text, is_referred)
            .map_err(|message| Error::msg(message.lines().map(printable).join("\n")))
    };
    if let Some(text) = name.to_str().and_then(Problem::built_in) {
        return parse(text);
    }
    ensure!(name.exists(), unknown(name));
    let problem = Source::text(name).parse(parse)?;
    note_if_any(&problem.note());
    Ok(problem)
}

/// A judge's input. One that breaks a limit is still read, with a note.
pub fn read_cases(problem: &Problem, source: &Source) -> Result<Vec<Case>> {
    let cases = source.parse(|text| problem.read(text))?;
    if cases.len() > problem.most_cases() {
        note(format_args!(
            "The judge gives at most {} cases.",
            grouped(problem.most_cases())
        ));
    }
    for (number, case) in (1..).zip(&cases) {
        if let Err(limit) = problem.check(case) {
            note(format!("The judge would not give case {number}: {limit}."));
            break;
        }
    }
    Ok(cases)
}

/// How to talk to someone's program.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Your program")]
pub struct SolverFlags {
    /// Use a judge's input and output: a name from `knightpath problems`, or a problem file
    #[arg(long, value_name = "NAME")]
    pub problem: Option<PathBuf>,
    /// Without a problem, how the program is given each board [default: sized]
    #[arg(long, value_name = "FORM", conflicts_with = "problem")]
    pub input: Option<BoardForm>,
    /// A program that you trust, whose output is taken as right. It may take ten times as long, and runs with no shell
    #[arg(long, value_name = "COMMAND")]
    pub reference: Option<String>,
    /// How long one run of the program may take [default: 2]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
}

impl SolverFlags {
    pub fn problem(&self) -> Result<Arc<Problem>> {
        let mut problem = match &self.problem {
            Some(name) => load(name, self.reference.is_some())?,
            None => Problem::plain(self.input.unwrap_or_default()),
        };
        problem.is_referred = self.reference.is_some();
        Ok(problem.into())
    }

    pub fn solver(&self, command: Vec<OsString>, problem: Arc<Problem>) -> Result<Solver> {
        let program = Program {
            command,
            time_limit: self.time_limit.unwrap_or(TIME_LIMIT),
        };
        let trusted = self
            .reference
            .as_deref()
            .map(command_line::split)
            .transpose()
            .context("--reference")?;
        let reference = trusted.map(|command| Program {
            command,
            ..program.given_more_time()
        });
        Ok(Solver {
            program,
            reference,
            problem,
        })
    }
}
