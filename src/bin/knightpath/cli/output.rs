//! Messages, progress and colour. The last two appear only on a terminal.

use std::{
    fmt::{self, Display},
    io::{self, IsTerminal, Write},
    time::Duration,
};

use indicatif::{HumanDuration, ProgressBar, ProgressState, ProgressStyle};
use knightpath::{
    Budget, Size,
    format::{Cell, Spacing, write_grid},
};

use crate::launch::settings::colour_is_unwanted;

/// Work that ends sooner than this shows no spinner.
const PATIENCE: Duration = Duration::from_millis(400);

const TICK: Duration = Duration::from_millis(80);

/// A line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// If the flag `is_given`, says that it has no effect `when`, as in "on a worksheet".
pub fn note_idle(is_given: bool, flag: &str, when: &str) {
    if is_given {
        note(format!("{flag} has no effect {when}"));
    }
}

/// How a text was read, if that needs saying.
pub fn note_if_any(message: &Option<String>) {
    if let Some(message) = message {
        note(message);
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template)
        .expect("the templates are constants")
        .progress_chars("━╸─")
}

pub fn progress_bar(length: u64, what: &'static str) -> ProgressBar {
    ProgressBar::new(length)
        .with_style(style("{msg} {bar:32} {pos}/{len}  {elapsed}"))
        .with_message(what)
}

/// For a bar whose steps may each take seconds.
pub fn keep_moving(bar: &ProgressBar) {
    bar.set_style(style("{spinner} {msg} {bar:32} {pos}/{len}  {elapsed}"));
    bar.enable_steady_tick(TICK);
}

/// From now on it counts runs, of a total that is not known, under a line of news.
pub fn count_runs(bar: &ProgressBar) {
    bar.reset();
    bar.set_style(style("{prefix}\n{spinner} {msg}  run {pos}  {elapsed}"));
}

/// Runs `work`, which prints nothing, and shows `what` and the time so far if it takes long.
pub fn with_spinner<T>(what: &'static str, work: impl FnOnce() -> T) -> T {
    with_progress(what, &Budget::default(), work)
}

/// Like [`with_spinner`], with whatever the work reports to its budget.
pub fn with_progress<T>(what: &'static str, budget: &Budget, work: impl FnOnce() -> T) -> T {
    let spinner = ProgressBar::new_spinner();
    if !spinner.is_hidden() {
        let budget = budget.clone();
        let status = move |state: &ProgressState, out: &mut dyn fmt::Write| {
            if state.elapsed() > PATIENCE {
                let done = budget
                    .done()
                    .map_or(String::new(), |done| format!(" {done}"));
                let _ = write!(out, "{what}{done}  {:#}", HumanDuration(state.elapsed()));
            }
        };
        spinner.set_style(style("{status}").with_key("status", status));
        spinner.enable_steady_tick(TICK);
    }
    let result = work();
    spinner.finish_and_clear();
    result
}

/// Whether standard output is a terminal with room for a grid whose numbers go up to `highest`.
pub fn fits_terminal(size: Size, highest: usize) -> bool {
    let square = if highest < 10 {
        1
    } else {
        highest.to_string().len() as i64 + 1
    };
    io::stdout().is_terminal()
        && crossterm::terminal::size().is_ok_and(|(cols, rows)| {
            size.width.saturating_mul(square) <= cols.into() && size.height < rows.into()
        })
}

/// [`write_grid`], with the open squares dimmed and the numbers and marks lit where that can be seen.
pub fn write_lit_grid(
    out: &mut dyn Write,
    size: Size,
    highest: usize,
    spacing: Spacing,
    cell: impl FnMut(knightpath::Square) -> Cell,
) -> io::Result<()> {
    if colour_is_unwanted() || !fits_terminal(size, highest) {
        return write_grid(out, size, highest, spacing, cell);
    }
    let mut grid = Vec::new();
    write_grid(&mut grid, size, highest, spacing, cell)?;
    let code = |byte: u8| match byte {
        b'X' | b' ' | b'\n' => "0",
        b'.' | b'x' => "0;2",
        0x80.. => "0;1",
        b'S' => "0;1;32",
        b'D' => "0;1;31",
        _ => "0;1;33",
    };
    for run in grid.chunk_by(|&a, &b| code(a) == code(b)) {
        write!(out, "\x1b[{}m", code(run[0]))?;
        out.write_all(run)?;
    }
    Ok(())
}

/// Whether the reader has gone, as after `| head`. That is no error.
pub fn is_unread(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

pub fn unless_unread(written: io::Result<()>) -> io::Result<()> {
    match written {
        Err(error) if is_unread(&error) => Ok(()),
        written => written,
    }
}
