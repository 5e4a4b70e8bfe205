//! Path mode's keys.

use knightpath::analysis::InTheWay;
use knightpath::path::Turn;
use knightpath::words::counted;
use strum::VariantArray;

use super::{Other, Overlay, PathMode};
use crate::tui::editor::Editor;
use crate::tui::input::command::{Command, Group, Needs, Rank};
use crate::tui::input::commands;
use crate::tui::mode::{Basic, cycled};

pub const ABOUT: &str = "Path finds the fewest moves from the start to the destination, again after every edit. \
    The knight jumps over blocked squares, and only may not land on them.";

pub const BASICS: &[Basic] = &[
    (commands::MOVES, "move the cursor"),
    (&["block or open"], "block or open a square"),
    (commands::ENDS, "place the start, the destination"),
    (&["play or pause"], "replay the path"),
    (&["undo"], "undo"),
    (&["resize", "clear"], "resize the board, clear its blocks"),
    (&["next overlay"], "show distances, and other overlays"),
    (&["examples"], "open an example"),
];

pub fn all() -> Vec<Group<PathMode>> {
    let own = [
        Command::new("next overlay", "v", |mode, _| change_overlay(mode, 1))
            .help("change the overlay")
            .hint(Rank::Spare, "overlay"),
        Command::new("previous overlay", "V", |mode, _| change_overlay(mode, -1)),
        Command::new("next path", "n", |mode, editor| {
            turn(mode, editor, Turn::Next)
        })
        .help("next, previous path")
        .hint(Rank::Spare, "next path")
        .hinted_when(has_other_paths)
        .needs(Needs::Answer),
        Command::new("previous path", "N", |mode, editor| {
            turn(mode, editor, Turn::Previous)
        })
        .needs(Needs::Answer),
        Command::new("open a way through", "o", unblock)
            .help("open a way through")
            .hint(Rank::Main, "open")
            .hinted_when(|mode, _| matches!(mode.answers.in_the_way(), Some(InTheWay::Blocks(_))))
            .needs(Needs::Answer),
        Command::new("show where to block", "b", toggle_cut).help("show where to block"),
        commands::piece("m"),
        Command::new("hunt for a failing board", "!", hunt)
            .help("hunt for a failing board")
            .hint(Rank::Main, "hunt")
            .hinted_when(|mode, _| mode.program.is_some())
            .needs(Needs::Files),
        Command::new("previous case", "(", |_, editor| turn_case(editor, -1))
            .help("previous, next case"),
        Command::new("next case", ")", |_, editor| turn_case(editor, 1))
            .hint(Rank::Main, "next case")
            .hinted_when(|_, editor| {
                editor
                    .document()
                    .cases()
                    .is_some_and(|cases| cases.all.len() > 1)
            }),
        Command::new("distances", "", |mode: &mut PathMode, _| {
            mode.overlay = Overlay::Distances
        }),
        Command::new("tree of parents", "", |mode: &mut PathMode, _| {
            mode.overlay = Overlay::Parents
        }),
        Command::new("all shortest paths", "", |mode: &mut PathMode, _| {
            mode.overlay = Overlay::Routes
        }),
        Command::new("what if", "", |mode: &mut PathMode, _| {
            mode.overlay = Overlay::WhatIf
        }),
    ];
    vec![
        commands::edit(),
        commands::draw(),
        Group::new("Path", own),
        commands::chess(),
        commands::replay(),
        commands::view(),
        commands::boards(),
    ]
}

fn hunt(mode: &mut PathMode, editor: &mut Editor) {
    match &mode.program {
        Some(program) => program.hunt(editor),
        None => editor.say("There is no program to test; start with --solver 'COMMAND'"),
    }
}

fn turn_case(editor: &mut Editor, by: i64) {
    match editor.document().cases() {
        Some(cases) => editor.show_case(cases.turned(by * editor.repeats())),
        None => editor.say("There are no cases; --problem opens a judge's input"),
    }
}

fn has_other_paths(mode: &PathMode, _: &Editor) -> bool {
    matches!(mode.answers.routes(), Some(Ok(routes)) if routes.count().is_several())
}

fn change_overlay(mode: &mut PathMode, by: isize) {
    mode.leave_attempt();
    mode.overlay = cycled(Overlay::VARIANTS, mode.overlay, by);
}

fn toggle_cut(mode: &mut PathMode, _: &mut Editor) {
    mode.leave_attempt();
    mode.wants_cut = !mode.wants_cut;
}

fn turn(mode: &mut PathMode, editor: &mut Editor, turn: Turn) {
    if editor.position().one_leg().is_err() {
        return editor.say("With stops, only one route is shown");
    }
    mode.leave_attempt();
    let Some(distances) = mode.answers.distances() else {
        return;
    };
    let mut path = mode.path().to_vec();
    distances.turn(&mut path, turn);
    let turns = mode.other.as_ref().map_or(0, |other| other.turns) + turn as i64;
    mode.other = Some(Other {
        path: path.into(),
        turns,
    });
    mode.replay.clear();
}

fn unblock(mode: &mut PathMode, editor: &mut Editor) {
    mode.leave_attempt();
    if let Err(contents) = editor.position().plain() {
        return editor.say(format!("This cannot take {contents} into account"));
    }
    let Some(InTheWay::Blocks(blocks)) = mode.answers.in_the_way() else {
        return editor.say("Nothing to open");
    };
    editor.say(format!(
        "Opened {}. u undoes it",
        counted(blocks.len(), "square")
    ));
    editor.edit(|document| document.set_blocked(blocks.iter().copied(), false));
}
