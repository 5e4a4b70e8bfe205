//! `knightpath stress`.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use knightpath::internal::Budget;
use knightpath::internal::format::{decode, read_answer, write_numbered};
use knightpath::internal::puzzle::{Trials, judge, shrink};
use knightpath::internal::words::{counted, printable};
use knightpath::{Board, Leaper, Size, shortest_path};

use super::Verdict;
use super::input::Source;
use super::options::{Piece, Seed, seconds};
use super::output::{progress_bar, with_spinner};
use crate::files;
use crate::program::{Ending, Program};

/// Shrinking stops after this many runs, or this many that had to wait out the time limit.
const MAX_SHRINKING_RUNS: usize = 5000;
const MAX_SHRINKING_HANGS: usize = 8;
/// A failure that will not shrink to this size is sought again among boards of this size.
const SMALL: Size = Size::new(6, 6);
const SMALL_TRIALS: usize = 600;
const LINES_QUOTED: usize = 12;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  knightpath stress -- ./my_solver
  knightpath stress --input rows --max-size 12x12 --cases 5000 -- python3 solver.py")]
pub struct Args {
    /// How each board is given on standard input
    #[arg(long, value_name = "FORM", default_value = "sized")]
    input: Input,
    /// How many boards to try
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    cases: u64,
    /// The largest board to try
    #[arg(long, value_name = "SIZE", default_value = "50x50")]
    max_size: Size,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    time_limit: Duration,
    /// Where to write a failing board [default: failure.txt, or the next free name]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    piece: Piece,
    /// The program and its arguments; it runs directly, with no shell
    #[arg(required = true, trailing_var_arg = true)]
    program: Vec<OsString>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Input {
    /// A line "ROWS COLS", then the rows
    Sized,
    /// The rows alone
    Rows,
    /// {"S..", "..D"}
    Braces,
}

impl Input {
    fn render(self, board: &Board) -> String {
        match self {
            Self::Sized => format!("{} {}\n{board}", board.size().height, board.size().width),
            Self::Rows => board.to_string(),
            Self::Braces => format!(
                "{{\"{}\"}}\n",
                board.to_string().trim_end().replace('\n', "\", \"")
            ),
        }
    }
}

struct Failure {
    board: Board,
    fault: String,
    output: Vec<u8>,
    messages: Vec<u8>,
    hung: bool,
}

struct Hunt<'a> {
    args: &'a Args,
    program: Program,
    leaper: Leaper,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<Verdict> {
    Board::new(args.max_size).context("--max-size")?;
    ensure!(
        args.max_size.area() >= 2,
        "--max-size: a board needs two squares, for its start and destination"
    );
    if let Some(save) = &args.save {
        for word in &args.program {
            Source::File(word.as_ref()).check_spared_by(save)?;
        }
    }
    let hunt = Hunt {
        args,
        program: Program::new(args.program.clone(), args.time_limit).hearing_signals()?,
        leaper: args.piece.leaper,
    };
    let seed = args.seed.get_or_draw();
    let progress = progress_bar(args.cases, "Testing");
    for (number, (kind, board)) in
        (1..=args.cases).zip(Trials::new(args.max_size, hunt.leaper, seed))
    {
        if let Some(failure) = hunt
            .try_board(&board)
            .inspect_err(|_| progress.finish_and_clear())?
        {
            progress.finish_and_clear();
            let failure = with_spinner("Shrinking", || hunt.smallest(failure, seed))?;
            write!(out, "Failed on board {number} ({kind}, {})", board.size())?;
            if failure.board != board {
                write!(out, ", shrunk to {}", failure.board.size())?;
            }
            hunt.report(&failure, out)?;
            return Ok(Verdict::No);
        }
        progress.inc(1);
    }
    progress.finish_and_clear();
    writeln!(
        out,
        "Passed {}, up to {}.",
        counted(args.cases, "board"),
        args.max_size
    )?;
    Ok(Verdict::Answered)
}

impl Hunt<'_> {
    fn try_board(&self, board: &Board) -> Result<Option<Failure>> {
        let run = self
            .program
            .run(self.args.input.render(board), &Budget::default())?;
        let mut fault = match run.ending {
            Ending::Hung => format!(
                "it hung: no answer within the time limit of {} s",
                self.args.time_limit.as_secs_f64()
            ),
            Ending::Flooded => "it flooded its output, and was stopped".into(),
            Ending::Exited(status) if !status.success() => format!("it crashed ({status})"),
            Ending::Exited(_) => {
                let fewest = shortest_path(board, self.leaper).map(|path| path.len() - 1);
                match read_answer(&decode(&run.output), board)
                    .map(|answer| judge(board, self.leaper, fewest, &answer))
                {
                    Ok(Ok(())) => return Ok(None),
                    Ok(Err(mistake)) => mistake.describe(board.size(), self.leaper),
                    Err(error) => format!("its output is no answer: {error}"),
                }
            }
        };
        if !run.read_its_input {
            fault += ". It never read its input";
        }
        let hung = matches!(run.ending, Ending::Hung);
        Ok(Some(Failure {
            board: board.clone(),
            fault,
            output: run.output,
            messages: run.messages,
            hung,
        }))
    }

    fn smallest(&self, failure: Failure, seed: u64) -> Result<Failure> {
        let failure = self.shrunk(failure);
        let (size, most) = (failure.board.size(), self.args.max_size);
        if size.area() > SMALL.area() {
            let small = Size::new(SMALL.width.min(most.width), SMALL.height.min(most.height));
            for (_, board) in Trials::new(small, self.leaper, seed).take(SMALL_TRIALS) {
                if let Some(smaller) = self.try_board(&board)? {
                    return Ok(self.shrunk(smaller));
                }
            }
        }
        Ok(failure)
    }

    fn shrunk(&self, mut failure: Failure) -> Failure {
        let (mut runs, mut hangs) = (0, 0);
        shrink(failure.board.clone(), self.leaper, |board| {
            runs += 1;
            if runs > MAX_SHRINKING_RUNS || hangs >= MAX_SHRINKING_HANGS {
                return None;
            }
            let Some(smaller) = self.try_board(board).ok()? else {
                return Some(false);
            };
            hangs += usize::from(smaller.hung);
            failure = smaller;
            Some(true)
        });
        failure
    }

    fn report(&self, failure: &Failure, out: &mut dyn Write) -> Result<()> {
        let board = &failure.board;
        let path = shortest_path(board, self.leaper).unwrap_or_default();
        writeln!(out, ":\n\n{board}\nExpected: {}", path.len() as i64 - 1)?;
        if !path.is_empty() {
            write_numbered(out, board, &path)?;
        }
        quote(out, "\nYour program", &failure.output)?;
        if !failure.messages.is_empty() {
            quote(out, "On standard error", &failure.messages)?;
        }
        writeln!(out, "\nWrong: {}.", failure.fault)?;
        out.flush()?;
        let saved = self.save(board)?;
        let piece = match self.leaper.sides() {
            _ if self.leaper == Leaper::KNIGHT => String::new(),
            (short, long) => format!(" --piece {short},{long}"),
        };
        Ok(writeln!(
            out,
            "Saved to {}. Open it with:\n\n  knightpath {}{piece}",
            files::shown(&saved),
            shell_words::quote(&files::shown(&saved))
        )?)
    }

    fn save(&self, board: &Board) -> Result<PathBuf> {
        if let Some(named) = &self.args.save {
            return files::write(named, &Budget::default(), |out| write!(out, "{board}"))
                .map(|()| named.clone());
        }
        for number in 1.. {
            let path = PathBuf::from(if number == 1 {
                "failure.txt".into()
            } else {
                format!("failure-{number}.txt")
            });
            match File::create_new(&path)
                .and_then(|mut file| file.write_all(board.to_string().as_bytes()))
            {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                written => {
                    return written
                        .map(|()| path)
                        .context("cannot write the board here; choose a place with --save");
                }
            }
        }
        unreachable!("some name is free")
    }
}

fn quote(out: &mut dyn Write, heading: &str, bytes: &[u8]) -> io::Result<()> {
    let text = decode(bytes);
    let mut lines = text
        .trim_end()
        .lines()
        .map(|line| printable(&line.chars().take(200).collect::<String>()));
    writeln!(
        out,
        "{heading}: {}",
        lines.next().unwrap_or_else(|| "(nothing)".into())
    )?;
    for line in lines.by_ref().take(LINES_QUOTED) {
        writeln!(out, "{line}")?;
    }
    if lines.next().is_some() {
        writeln!(out, "...")?;
    }
    Ok(())
}
