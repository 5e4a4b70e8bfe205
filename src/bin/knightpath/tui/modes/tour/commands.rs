//! Tour mode's keys.

use knightpath::draw::TourStyle;
use knightpath::tour::{Goal, Method};
use strum::VariantArray;

use super::{Showing, TourMode};
use crate::tui::editor::Editor;
use crate::tui::input::command::{Command, Group, Needs, Rank};
use crate::tui::input::commands;
use crate::tui::mode::{Basic, cycled};

/// Seeds stay short enough to type again.
const SEEDS: usize = 1_000_000_000;

pub const ABOUT: &str = "Tour finds a way to visit every open square once, or says why there is none. \
    The knight jumps over blocked squares, and only may not land on them.";

pub const BASICS: &[Basic] = &[
    (commands::MOVES, "move the cursor"),
    (&["block or open"], "block or open a square"),
    (&["play or pause"], "replay the tour"),
    (&["open tour"], "let it end anywhere"),
    (&["another tour"], "find another"),
    (&["numbers or lines"], "show numbers or lines"),
    (&["undo"], "undo"),
    (&["resize", "clear"], "resize the board, clear its blocks"),
];

pub fn all() -> Vec<Group<TourMode>> {
    let own = [
        Command::new("next method", "m", |mode, _| change_method(mode, 1))
            .help("change the method"),
        Command::new("previous method", "M", |mode, _| change_method(mode, -1)),
        Command::new("open tour", "o", |mode, _| toggle_goal(mode, Goal::Open))
            .help("open tour, tourney")
            .hint(Rank::Usual, "open tour"),
        Command::new("tourney", "t", |mode, _| toggle_goal(mode, Goal::Tourney)),
        Command::new("symmetric tour", "", |mode, _| {
            toggle_goal(mode, Goal::Symmetric)
        }),
        Command::new("count the tours", "", |mode: &mut TourMode, editor| {
            mode.study.count(editor)
        }),
        Command::new("watch the cycles join", "w", toggle_joining)
            .help("watch the cycles join")
            .hint(Rank::Main, "join")
            .hinted_when(|mode, _| mode.can_join())
            .needs(Needs::Answer),
        Command::new("numbers or lines", "v", change_style)
            .help("numbers or lines")
            .needs(Needs::Answer),
        Command::new("obfuscate", "z", |mode: &mut TourMode, _| {
            mode.request.obfuscate = !mode.request.obfuscate
        })
        .help("obfuscate"),
        Command::new("another tour", "n", |mode: &mut TourMode, editor| {
            mode.request.seed = editor.random().below(SEEDS) as u64
        })
        .help("new seed")
        .hint(Rank::Usual, "another"),
    ];
    vec![
        commands::edit(),
        commands::draw(),
        Group::new("Tour", own),
        commands::replay(),
        commands::view(),
        commands::boards(),
    ]
}

fn change_method(mode: &mut TourMode, by: isize) {
    mode.request.method = cycled(Method::VARIANTS, mode.request.method, by);
}

fn change_style(mode: &mut TourMode, editor: &mut Editor) {
    let window = editor.viewport().window();
    let has_numbers = mode
        .found()
        .is_some_and(|picture| picture.styled(mode.style).shows_numbers(window));
    mode.style = if has_numbers || mode.style == TourStyle::Numbers {
        TourStyle::Lines
    } else {
        TourStyle::Numbers
    };
}

fn toggle_goal(mode: &mut TourMode, goal: Goal) {
    mode.request.goal = if mode.request.goal == goal {
        Goal::Closed
    } else {
        goal
    };
}

fn toggle_joining(mode: &mut TourMode, editor: &mut Editor) {
    match mode.showing {
        Showing::Joining => mode.showing = Showing::Moves,
        Showing::Moves if mode.can_join() => mode.showing = Showing::Joining,
        Showing::Moves => editor.say("There are no cycles to join. t shows a tourney"),
    }
}
