//! Search mode's keys.

use knightpath::path::Algorithm;
use strum::VariantArray;

use super::{Partial, SearchMode};
use crate::tui::editor::{Editor, Focus};
use crate::tui::input::command::{Command, Group, Needs, Rank};
use crate::tui::input::commands;
use crate::tui::mode::{Basic, cycled};

pub const ABOUT: &str = "Search finds the path a step at a time. Each step takes a square from the queue and tries its \
    moves. The knight jumps over blocked squares, and only may not land on them.";

pub const BASICS: &[Basic] = &[
    (&["step on", "step back"], "take the next square, go back"),
    (&["on a move"], "try one move"),
    (&["play or pause"], "play it all"),
    (&["next algorithm"], "change the algorithm"),
    (&["compare the algorithms"], "compare all five"),
    (commands::MOVES, "move the cursor"),
    (&["block or open"], "block or open a square"),
    (commands::ENDS, "place the start, the destination"),
];

pub fn all() -> Vec<Group<SearchMode>> {
    let own = Group::new(
        "Search",
        [
            Command::new("back a move", "N", |mode, editor| by_move(mode, editor, -1))
                .help("back, on by a move"),
            Command::new("on a move", "n", |mode, editor| by_move(mode, editor, 1))
                .hint(Rank::Usual, "try a move"),
            Command::new("back a level", "<", |mode, editor| {
                by_level(mode, editor, -1)
            })
            .help("back, on by a level"),
            Command::new("on a level", ">", |mode, editor| by_level(mode, editor, 1))
                .hint(Rank::Spare, "level"),
        ],
    )
    .needing(Needs::Answer)
    .and([
        Command::new("next algorithm", "m", |mode, _| change_algorithm(mode, 1))
            .help("change the algorithm"),
        Command::new("previous algorithm", "M", |mode, _| {
            change_algorithm(mode, -1)
        }),
        Command::new("compare the algorithms", "v", |mode: &mut SearchMode, _| {
            mode.is_comparing = !mode.is_comparing
        })
        .help("compare all five"),
        commands::piece(""),
    ]);
    let replay = commands::replay().needing(Needs::Answer);
    vec![
        own,
        replay,
        commands::edit(),
        commands::draw(),
        commands::chess(),
        commands::view(),
        commands::boards(),
    ]
}

fn change_algorithm(mode: &mut SearchMode, by: isize) {
    mode.algorithm = cycled(Algorithm::VARIANTS, mode.algorithm, by);
}

/// Within a step the square is taken first, and then each of its moves is tried.
fn by_move(mode: &mut SearchMode, editor: &mut Editor, by: isize) {
    let Some(trace) = mode.trace.answer() else {
        return;
    };
    let moves = |step: usize| {
        if step <= trace.expanded() {
            trace.step(step).tries().len()
        } else {
            0
        }
    };
    let step = mode.replay.step();
    let partial = match mode.tried().unwrap_or(moves(step)).checked_add_signed(by) {
        Some(tried) if tried <= moves(step) => Partial { step, tried },
        Some(_) => Partial {
            step: (step + 1).min(mode.replay.length()),
            tried: 0,
        },
        None => Partial {
            step: step.saturating_sub(1),
            tried: moves(step.saturating_sub(1)),
        },
    };
    mode.replay.seek(partial.step);
    mode.partial = Some(partial);
    editor.follow(Focus::Knight);
}

/// To where the last square of a level has been taken.
fn by_level(mode: &mut SearchMode, editor: &mut Editor, by: isize) {
    let Some(trace) = mode.trace.answer() else {
        return;
    };
    let mut step = mode.replay.step().saturating_add_signed(by);
    while !trace.step(step).ends_level() {
        step = step.saturating_add_signed(by);
    }
    mode.replay.seek(step);
    mode.partial = None;
    editor.follow(Focus::Knight);
}
