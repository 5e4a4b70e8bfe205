//! The command line: a module for each command.

mod check_path;
mod check_tour;
mod deadline;
mod edit;
mod explain;
mod generate;
mod input;
mod loading;
mod mistyped;
mod options;
mod output;
mod picture;
mod problems;
mod replay;
mod search;
mod seeking;
mod solve;
mod stats;
mod stress;
mod tour;

use std::{
    io::{self, BufWriter, IsTerminal, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result, anyhow};
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use output::unless_unread;
use picture::PictureFile;

const EXAMPLES: &str = "\
Examples:
  knightpath                              open the editor
  knightpath maze.txt                     edit a file
  knightpath solve 8x8 --from a1 --to h8  the fewest moves
  knightpath solve maze.txt --show board  the path, numbered
  knightpath explain maze.txt             why the answer is so
  knightpath tour 8x8 --picture tour.png  a closed tour, drawn
  knightpath generate 12x12 --maze        make a puzzle
  knightpath stress -- python3 mine.py    find a bug in a solver

A board is rows of S (start), D (destination), X (blocked) and . (open), or a size, WIDTHxHEIGHT.

Exit codes: 0 answered, 1 the verdict is no, 2 bad input, 3 undecided in time.";

/// Edit a chessboard and watch the knight's shortest path, or ask from a script.
#[derive(Parser)]
#[command(name = "knightpath", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    edit: edit::Args,
    /// Write the man pages into this folder
    #[arg(long, value_name = "FOLDER", exclusive = true, help_heading = None)]
    man: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Print the fewest moves from start to destination, or -1
    Solve(solve::Args),
    /// Say why the answer is what it is
    Explain(explain::Args),
    /// Run a textbook search, square by square
    Search(search::Args),
    /// Find a knight's tour or tourney
    Tour(tour::Args),
    /// Say what a tour file holds, or its first fault
    CheckTour(check_tour::Args),
    /// Measure moves and turns over many generated tours
    Stats(stats::Args),
    /// Open a saved tour or path in the editor
    Replay(replay::Args),
    /// Judge someone's answer; any shortest path passes
    CheckPath(check_path::Args),
    /// Hunt for a board that a program gets wrong
    Stress(stress::Args),
    /// List the judges' problems that --problem knows
    Problems(problems::Args),
    /// Make a random board or a puzzle
    Generate(generate::Args),
    /// Print shell completions
    #[command(after_help = "Example:\n  source <(knightpath completions bash)")]
    Completions { shell: clap_complete::Shell },
}

/// How a command ended, when it was not by an error.
#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Answered = 0,
    No = 1,
    Undecided = 3,
}

/// For the man pages. It changes with the version in `Cargo.toml`.
const RELEASE_DATE: &str = "2026-12-31";
const BAD_INPUT: u8 = 2;

pub fn main() -> ExitCode {
    match parse().and_then(run) {
        Ok(verdict) => ExitCode::from(verdict as u8),
        Err(error) if error.downcast_ref().is_some_and(output::is_unread) => ExitCode::SUCCESS,
        Err(error) => {
            output::note(format_args!("knightpath: {error:#}"));
            ExitCode::from(BAD_INPUT)
        }
    }
}

fn parse() -> Result<ArgMatches> {
    let parsed = Cli::command().try_get_matches();
    let is_piped = !io::stdin().is_terminal() || !io::stdout().is_terminal();
    let is_suspect = match &parsed {
        Ok(matches) => matches.subcommand().is_none() && !matches.contains_id("man") && is_piped,
        Err(error) => error.use_stderr(),
    };
    if is_suspect {
        mistyped::check(&Cli::command())?;
    }
    Ok(parsed.unwrap_or_else(|error| error.exit()))
}

fn write_man_pages(folder: &Path) -> Result<Verdict> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let write = |command: &clap::Command| {
        let page = clap_mangen::Man::new(command.clone())
            .date(RELEASE_DATE)
            .source(concat!("knightpath ", env!("CARGO_PKG_VERSION")))
            .manual("User Commands");
        page.generate_to(folder).map(drop)
    };
    std::fs::create_dir_all(folder)
        .and_then(|()| {
            command
                .get_subcommands()
                .chain([&command])
                .try_for_each(write)
        })
        .with_context(|| format!("cannot write the man pages into {folder:?}"))?;
    Ok(Verdict::Answered)
}

fn run(matches: ArgMatches) -> Result<Verdict> {
    let cli = Cli::from_arg_matches(&matches)?;
    let picture = matches
        .subcommand()
        .and_then(|(_, flags)| flags.try_get_one("picture").ok()?);
    let out: &mut dyn Write = if picture.is_some_and(PictureFile::is_stdout) {
        &mut io::sink()
    } else {
        &mut BufWriter::with_capacity(1 << 16, io::stdout())
    };
    let verdict = match cli.command {
        None => match cli.man {
            Some(folder) => write_man_pages(&folder),
            None => edit::run(cli.edit),
        },
        Some(Command::Solve(args)) => solve::run(&args, out),
        Some(Command::Explain(args)) => explain::run(&args, out),
        Some(Command::Search(args)) => search::run(&args, out),
        Some(Command::Tour(args)) => tour::run(&args, out),
        Some(Command::CheckTour(args)) => judging(out, |out| check_tour::run(&args, out)),
        Some(Command::Stats(args)) => stats::run(&args, out),
        Some(Command::Replay(args)) => replay::run(&args),
        Some(Command::CheckPath(args)) => judging(out, |out| check_path::run(&args, out)),
        Some(Command::Stress(args)) => judging(out, |out| stress::run(&args, out)),
        Some(Command::Problems(args)) => problems::run(&args, out),
        Some(Command::Generate(args)) => generate::run(&args, out),
        Some(Command::Completions { shell }) => {
            // Gathered first, because the generator panics if a write fails.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "knightpath", &mut script);
            out.write_all(&script)?;
            Ok(Verdict::Answered)
        }
    }?;
    unless_unread(out.flush())?;
    Ok(verdict)
}

/// Runs a command to its end before it says anything, so that its verdict stands even if nobody reads the words.
fn judging(
    out: &mut dyn Write,
    run: impl FnOnce(&mut dyn Write) -> Result<Verdict>,
) -> Result<Verdict> {
    let mut words = Vec::new();
    // As plain text, an error cannot pass for a closed standard output, which ends other commands with 0.
    let verdict = run(&mut words).map_err(|error| anyhow!("{error:#}"));
    unless_unread(out.write_all(&words))?;
    verdict
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_are_consistent() {
        Cli::command().debug_assert();
    }
}
