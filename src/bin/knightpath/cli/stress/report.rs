//! A failure, told so that a stranger can follow it.

use std::io::{self, Write};

use knightpath::{
    format::{decode, write_numbered},
    judge::{Case, Problem},
    shortest_path,
    words::{counted, grouped, printable},
};

use crate::system::hunt::{BadReference, Failure, Shrinking};

const LINES_QUOTED: usize = 12;
const LONGEST_LINE_QUOTED: usize = 200;
/// A larger case is left to the editor.
const LONGEST_SIDE_SHOWN: i64 = 50;

pub fn write(
    failure: &Failure,
    expected: Option<&str>,
    problem: &Problem,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Failure {
        cases, run, error, ..
    } = failure;
    let place = failure.place();
    let label = failure.label(problem);
    let shrunk = match failure.shrinking {
        Shrinking::Needless => "",
        Shrinking::Finished => ", and shrunk",
        Shrinking::OutOfTime => ", and shrunk as far as time allowed",
        Shrinking::Stopped => ", and shrunk until you stopped it",
    };
    writeln!(out, "Failed {place}{shrunk} ({label}).\n")?;
    writeln!(out, "Input:\n{}\n", quoted(&problem.input(cases)))?;
    if let Some(advice) = failure.advice() {
        writeln!(out, "{advice}.\n")?;
    }
    if cases.len() == 1 || error.case.is_some() {
        write_board(
            failure.culprit() + 1,
            &cases[failure.culprit()],
            problem,
            out,
        )?;
    }
    let heading = if problem.has_many_answers() && !problem.is_plain() {
        "Expected, for example"
    } else {
        "Expected"
    };
    let expected = expected.unwrap_or("(the reference was too slow to say)");
    writeln!(out, "{}\n", headed(heading, expected))?;
    writeln!(out, "{}", headed("Your program", &decode(&run.output)))?;
    if !run.messages.is_empty() {
        let messages = headed("On standard error", &decode(&run.messages));
        writeln!(out, "{messages}")?;
    }
    if error.is_evident {
        return writeln!(out);
    }
    writeln!(out, "\nWrong: {}.", error.description)?;
    if !run.read_its_input {
        writeln!(
            out,
            "If it is only a class or a function, see \"A function with no main\" in docs/stress.md."
        )?;
    }
    Ok(())
}

/// Where the fault is the reference's, adds what it was given and what it said.
pub fn with_its_input(error: anyhow::Error) -> anyhow::Error {
    let Some(bad) = error.downcast_ref::<BadReference>() else {
        return error;
    };
    let mut text = format!(
        "{bad}. This says nothing of your program: mend the reference, or narrow the input with --max-size.\n\nInput:\n{}",
        quoted(&bad.input)
    );
    if !bad.messages.is_empty() {
        text += &format!(
            "\n\n{}",
            headed("On standard error", &decode(&bad.messages))
        );
    }
    anyhow::Error::msg(text)
}

fn write_board(
    number: usize,
    case: &Case,
    problem: &Problem,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Ok(board) = problem.board(case) else {
        return Ok(());
    };
    let is_blank = board.start().is_none() && case.blocks.is_empty();
    if is_blank || board.size().longer() > LONGEST_SIDE_SHOWN {
        return Ok(());
    }
    write!(out, "Case {} as a board", grouped(number))?;
    if let Some(start) = board.start() {
        write!(out, ", from {}", problem.mention(case, start))?;
    }
    if let Some(end) = board.destination() {
        write!(out, " to {}", problem.mention(case, end))?;
    }
    writeln!(out, ":")?;
    // A reference may answer another question, or have other moves.
    let path = shortest_path(&board, case.leaper)
        .filter(|_| !problem.is_referred)
        .unwrap_or_default();
    write_numbered(out, &board.into(), &path)?;
    writeln!(out)
}

/// One line stands beside its heading, and several under it.
fn headed(heading: &str, text: &str) -> String {
    let text = quoted(text);
    let gap = if text.contains('\n') { '\n' } else { ' ' };
    format!("{heading}:{gap}{text}")
}

fn quoted(text: &str) -> String {
    let text = text.trim_end();
    if text.is_empty() {
        return "(nothing)".into();
    }
    let shortened = |line: &str| match line.char_indices().nth(LONGEST_LINE_QUOTED) {
        Some((cut, _)) => printable(&line[..cut]) + "...",
        None => printable(line),
    };
    let mut lines: Vec<String> = text.lines().take(LINES_QUOTED).map(shortened).collect();
    if let more @ 1.. = text.lines().count() - lines.len() {
        lines.push(format!("... and {}", counted(more, "more line")));
    }
    lines.join("\n")
}
