//! `tour --symmetric`, `--begin` and `--count`.

use std::io::Write;

use anyhow::{Result, anyhow, bail};
use knightpath::board::Pairs;
use knightpath::format::{Holes, read_tour};
use knightpath::tour::{
    CountError, Goal, Request, TourError, USUAL_TIME_LIMIT, count_tours, describe_last_finishable,
    verify_beginning,
};
use knightpath::{Board, Budget, Square};

use super::{Args, Format};
use crate::cli::Verdict;
use crate::cli::deadline::unless_late;
use crate::cli::input::Source;
use crate::cli::output::{note, note_idle, note_if_any, with_progress, with_spinner};

pub fn read_beginning(source: &Source, board: &Board) -> Result<Vec<Square>> {
    source.parse(|text| {
        let claim = read_tour(text, Holes::Of(board), Pairs::default())?;
        note_if_any(&claim.note);
        let file = claim.check(None, None);
        let squares = match &file.verdict {
            Ok(tour) => tour.visits().map(|visit| visit.square).collect(),
            Err(error) if file.order.is_empty() => {
                bail!("{}; list the squares in order", file.describe(error))
            }
            Err(_) => file.order,
        };
        let describe = |error: TourError| error.describe(&|square| board.size().name(square));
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
    let generating = &args.generating;
    for (flag, is_given) in [
        ("--obfuscate", generating.obfuscate),
        ("--seed", generating.seed.is_given()),
        ("--from", generating.board.flags.from.is_some()),
        (
            "--format",
            args.format.is_some_and(|format| format != Format::Json),
        ),
    ] {
        note_idle(
            is_given,
            flag,
            "with --count, which counts all the closed tours",
        );
    }
    let limit = generating.time_limit.unwrap_or(USUAL_TIME_LIMIT);
    let (board, budget) = (board.clone(), Budget::default().within(limit));
    let work = budget.clone();
    match with_progress("Counting", &budget, || {
        unless_late(limit, move || count_tours(&board, &work))
    }) {
        // As in `explain`, a string keeps every digit.
        Some(Ok(count)) if args.json || args.format == Some(Format::Json) => {
            writeln!(out, r#"{{"count":"{count}"}}"#)?
        }
        Some(Ok(count)) => writeln!(out, "{count}")?,
        Some(Err(refusal @ CountError::Memory)) => bail!(refusal),
        Some(Err(CountError::Stopped(_))) | None => {
            note(format_args!(
                "Undecided after {} s. Try a longer --time-limit.",
                limit.as_secs_f64()
            ));
            return Ok(Verdict::Undecided);
        }
    }
    Ok(Verdict::Answered)
}
