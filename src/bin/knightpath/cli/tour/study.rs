//! `tour --begin` and `--count`.

use std::io::Write;

use anyhow::{Result, anyhow, bail};
use knightpath::{
    Board, Budget, Square,
    board::Pairs,
    format::{Holes, read_tour},
    tour::{
        CountError, Counted, Goal, Request, TourError, USUAL_TIME_LIMIT, count_tours,
        describe_last_finishable, verify_beginning,
    },
    words::grouped,
};

use super::{Args, Format};
use crate::cli::{
    Verdict,
    deadline::unless_late,
    input::Source,
    output::{note, note_idle, note_if_any, with_progress, with_spinner},
    seeking::between,
};

/// Up to this width it is time that stops a count. On a wider board without holes, it is memory.
const WIDEST_COUNTED: i64 = 6;

pub fn read_beginning(source: &Source, board: &Board) -> Result<Vec<Square>> {
    source.parse(|text| {
        let claim = read_tour(text, Holes::Of(board), Pairs::default())?;
        note_if_any(&claim.note);
        let file = claim.check(None, None);
        let squares = match &file.verdict {
            Ok(tour) => tour.order(),
            Err(error) if file.order.is_empty() => {
                bail!("{}; list the squares in order", file.describe(error))
            }
            Err(_) => file.order,
        };
        let describe = |error: TourError| error.describe(&|square| board.name(square));
        verify_beginning(board, &squares)
            .map_err(|error| anyhow!("no tour can begin so: {}", describe(error)))?;
        Ok(squares)
    })
}

pub fn report_beginning(reason: &str, board: &Board, begun: &[Square], request: &Request) {
    let kind = if request.goal == Goal::Closed {
        "closed tour"
    } else {
        "tour"
    };
    note(format_args!("No {kind} begins so. {reason}"));
    note_if_any(&with_spinner("Looking back", || {
        describe_last_finishable(board, begun, request, &Budget::default())
    }));
}

pub fn count(args: &Args, board: &Board, out: &mut dyn Write) -> Result<Verdict> {
    let seeking = &args.seeking;
    let is_json = args.json || args.format == Some(Format::Json);
    let flags = &seeking.board.flags;
    for (flag, is_idle) in [
        ("--seed", seeking.seed.is_given()),
        ("--obfuscate", seeking.obfuscate),
        ("--format", args.format.is_some() && !is_json),
        ("--from", flags.from.is_some() && !seeking.open),
    ] {
        note_idle(is_idle, flag, "with --count, which counts all the tours");
    }
    let counted = if seeking.open {
        let to = flags.to.as_ref().and(board.destination());
        Counted::Open {
            from: board.start(),
            to,
        }
    } else {
        Counted::Closed
    };
    let limit = seeking.time_limit.unwrap_or(USUAL_TIME_LIMIT);
    let advice = match board.size().shorter() {
        ..=WIDEST_COUNTED => "Try a longer --time-limit.",
        _ => "Unless it has many holes, a board this wide is too large to count in any time.",
    };
    let budget = Budget::default().within(limit);
    let (own, work) = (board.clone(), budget.clone());
    let counting = || unless_late(limit, move || count_tours(&own, counted, &work));
    let count = match with_progress("Counting", &budget, counting) {
        Some(Ok(count)) => count,
        Some(Err(refusal @ CountError::Memory)) => bail!(refusal),
        Some(Err(CountError::Stopped(_))) | None => {
            note(format_args!(
                "Undecided after {} s. {advice}",
                limit.as_secs_f64()
            ));
            return Ok(Verdict::Undecided);
        }
    };
    if is_json {
        // As in `explain`, a string keeps every digit.
        writeln!(out, r#"{{"count":"{count}"}}"#)?;
    } else {
        writeln!(out, "{count}")?;
    }
    match counted {
        Counted::Open {
            from: None,
            to: None,
        } if board.open_count() > 1 => note(format!(
            "Each tour is counted once. With directions, as books count them, there are {}.",
            grouped(count * 2u8)
        )),
        Counted::Open { from, to } if from.or(to).is_some() => {
            note(format!("These are the tours{}.", between(board, from, to)))
        }
        Counted::Open { .. } | Counted::Closed => {}
    }
    Ok(Verdict::Answered)
}
