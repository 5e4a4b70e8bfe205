//! Play mode's keys.

use std::ops::RangeInclusive;

use knightpath::internal::puzzle::generate_tour_puzzle;
use knightpath::{Board, Leaper, Size};

use super::PlayMode;
use super::game::{Advice, Game, Kind};
use crate::tui::command::{Command, Group, Needs, Rank};
use crate::tui::commands;
use crate::tui::content::Content;
use crate::tui::editor::{Editor, Request};
use crate::tui::export;
use crate::tui::generating::{self, long_puzzle};
use crate::tui::mode::cycled;

/// Dealt puzzles have the board's size if it is within these sides, and are 8×8 otherwise.
const DEALT_SIDES: RangeInclusive<i64> = 5..=50;
const LONGEST_TOUR_SIDE: i64 = 10;

pub fn all() -> Vec<Group<PlayMode>> {
    let own = Group::new(
        "Play",
        [
            Command::new("aim at the previous move", ",", |mode, editor| {
                aim(mode, editor, -1)
            })
            .help("aim at a legal move"),
            Command::new("aim at the next move", ".", |mode, editor| {
                aim(mode, editor, 1)
            })
            .hint(Rank::Main, "aim"),
            Command::new("jump", "Space Enter", jump)
                .help("jump to the cursor")
                .hint(Rank::Main, "jump"),
            Command::new("take a move back", "u Ctrl-Z Backspace", take_back)
                .help("take a move back")
                .hint(Rank::Usual, "undo"),
            Command::new("start again", "r", restart)
                .help("start again")
                .hint(Rank::Spare, "restart"),
            Command::new("change the game", "t", change_game).help("reach D, or visit all"),
        ],
    )
    .needing(Needs::Mode)
    .and([
        Command::new("hint", "i", hint)
            .help("hint")
            .hint(Rank::Usual, "hint")
            .needs(Needs::Answer),
        Command::new("next puzzle", "n", deal)
            .help("next puzzle")
            .hint(Rank::Spare, "next")
            .needs(Needs::Files),
        commands::piece("m"),
    ])
    .gesture("click", "jump");
    vec![own, commands::view(), commands::boards()]
}

fn aim(mode: &mut PlayMode, editor: &mut Editor, by: isize) {
    let moves = mode.game.legal_moves();
    if moves.contains(&editor.cursor) {
        editor.go_to(cycled(&moves, editor.cursor, by));
    } else if let Some(&square) = if by > 0 { moves.first() } else { moves.last() } {
        editor.go_to(square);
    }
}

pub fn jump(mode: &mut PlayMode, editor: &mut Editor) {
    if mode.game.is_won() {
        return editor.say("n deals the next puzzle");
    }
    if is_held_by_tour(editor, "jump") {
        return;
    }
    if !mode.game.jump(editor.cursor) {
        editor.say("Not a legal move. , and . aim at those that are");
    } else if let Some(tour) = mode.game.tour() {
        editor.creation = Content::of_tour(&tour);
    }
}

/// True if there is an unsaved tour. It then asks, and runs `command` again once the tour is given up.
fn is_held_by_tour(editor: &mut Editor, command: &'static str) -> bool {
    if editor.creation.is_empty() {
        return false;
    }
    export::ask_to_drop_creation(editor, move |editor| {
        editor.request = Some(Request::Run(command.into()))
    });
    true
}

fn follow_knight(mode: &PlayMode, editor: &mut Editor) {
    if let Some(&square) = mode.game.trail.last() {
        editor.go_to(square);
    }
}

fn take_back(mode: &mut PlayMode, editor: &mut Editor) {
    if mode.game.tour().is_some() {
        editor.creation.clear();
    }
    if !mode.game.take_back() {
        editor.say("No move to take back");
    }
    follow_knight(mode, editor);
}

fn restart(mode: &mut PlayMode, editor: &mut Editor) {
    if is_held_by_tour(editor, "start again") {
        return;
    }
    mode.game = Game::new(mode.kind, mode.game.board.clone(), mode.game.leaper);
    follow_knight(mode, editor);
}

fn hint(mode: &mut PlayMode, editor: &mut Editor) {
    let Some(&Advice::Go(square)) = mode.advice.answer() else {
        return editor.say("There is no hint from here");
    };
    if mode.game.hint.replace(square).is_none() {
        mode.game.hints += 1;
    }
    editor.go_to(square);
}

fn change_game(mode: &mut PlayMode, editor: &mut Editor) {
    if is_held_by_tour(editor, "change the game") {
        return;
    }
    mode.kind = cycled(&[Kind::Reach, Kind::Visit], mode.kind, 1);
    if mode.kind == Kind::Visit && editor.leaper != Leaper::KNIGHT {
        editor.say(format!(
            "Tours are the knight's. The {} is kept for the other game",
            editor.leaper
        ));
    }
}

fn deal(mode: &mut PlayMode, editor: &mut Editor) {
    if is_held_by_tour(editor, "next puzzle") {
        return;
    }
    let size = editor.board().size();
    let fits = DEALT_SIDES.contains(&size.width) && DEALT_SIDES.contains(&size.height);
    let size = if fits { size } else { Size::new(8, 8) };
    match mode.kind {
        Kind::Reach => {
            let moves = long_puzzle(size) / 3 + editor.random.below(long_puzzle(size) / 2);
            generating::start_puzzle(editor, size, Some(moves), show_dealt);
        }
        Kind::Visit => {
            let size = Size::new(
                size.width.min(LONGEST_TOUR_SIDE),
                size.height.min(LONGEST_TOUR_SIDE),
            );
            let Ok(blank) = Board::new(size) else { return };
            let seed = editor.random.bits();
            generating::start(
                editor,
                move |budget| Ok(generate_tour_puzzle(&blank, seed, budget)?),
                show_dealt,
            );
        }
    }
}

fn show_dealt(editor: &mut Editor, board: Board) {
    // Playing through dealt puzzles is not work that anyone needs to be asked about.
    let is_casual = editor.document.file.is_none() && !editor.document.is_modified();
    generating::show(editor, board);
    if is_casual {
        editor.document.mark_saved(editor.document.version());
    }
}
