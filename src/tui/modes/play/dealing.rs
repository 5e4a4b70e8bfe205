//! The next puzzle, and the drills.

use std::ops::RangeInclusive;

use knightpath::internal::chess::Position;
use knightpath::internal::puzzle::{
    fresh_target, generate_tour_puzzle, pawn_drill, queen_drill, star_puzzle,
};
use knightpath::{Board, Leaper, Size, Square};

use super::game::GameKind;
use crate::tui::document::{Document, End};
use crate::tui::editor::Editor;
use crate::tui::tools::generating::{self, long_puzzle};

/// Dealt puzzles have the board's size if it is within these sides, and are 8×8 otherwise.
const DEALT_SIDES: RangeInclusive<i64> = 5..=50;
const LONGEST_TOUR_SIDE: i64 = 10;
/// Here `u` takes a move back.
const WAY_BACK: &str = "Tab and then u brings the last one back";

fn dealt_size(editor: &Editor) -> Size {
    let size = editor.board().size();
    let fits = DEALT_SIDES.contains(&size.width) && DEALT_SIDES.contains(&size.height);
    if fits { size } else { Size::new(8, 8) }
}

/// Another of the kind that is on the board.
pub fn next(editor: &mut Editor, kind: GameKind) {
    let (size, setup) = (dealt_size(editor), editor.setup());
    match kind {
        GameKind::Reach if setup.has_stops() => stars(editor),
        GameKind::Reach if setup.has_pieces() => target(editor),
        GameKind::Reach => {
            let moves = long_puzzle(size) / 3 + editor.random().below(long_puzzle(size) / 2);
            generating::start_puzzle(editor, size, Some(moves), |editor, board| {
                show(editor, board.into(), "Puzzle")
            });
        }
        GameKind::Visit => {
            let size = Size::new(
                size.width.min(LONGEST_TOUR_SIDE),
                size.height.min(LONGEST_TOUR_SIDE),
            );
            let Ok(blank) = Board::new(size) else { return };
            let seed = editor.random().bits();
            generating::start(
                editor,
                move |budget| Ok(generate_tour_puzzle(&blank, seed, budget)?),
                |editor, board| show(editor, board.into(), "Puzzle"),
            );
        }
    }
}

pub fn queen(editor: &mut Editor) {
    editor.choose_leaper(Leaper::KNIGHT);
    show(editor, queen_drill(), "Queen drill");
}

pub fn pawns(editor: &mut Editor) {
    editor.choose_leaper(Leaper::KNIGHT);
    show(editor, pawn_drill(), "Pawn drill");
}

pub fn stars(editor: &mut Editor) {
    let (size, leaper, seed) = (dealt_size(editor), editor.leaper(), editor.random().bits());
    generating::start(
        editor,
        move |budget| star_puzzle(size, leaper, seed, budget),
        |editor, position| show(editor, position, "Stars"),
    );
}

pub fn target(editor: &mut Editor) {
    let (position, leaper, seed) = (
        editor.position().clone(),
        editor.leaper(),
        editor.random().bits(),
    );
    generating::start(
        editor,
        move |budget| fresh_target(&position, leaper, seed, budget),
        show_target,
    );
}

fn show_target(editor: &mut Editor, target: Option<Square>) {
    let Some(target) = target else {
        return editor.say(format!("The {} can reach no other square", editor.leaper()));
    };
    // It is never the start, so nothing can refuse it.
    let place = |document: &mut Document| {
        let _ = document.place(End::Destination, target);
    };
    editor.edit(|document| document.deal(place));
    editor.say(format!("A new target. {WAY_BACK}"));
    editor.go_to(editor.board().start().unwrap_or_default());
}

fn show(editor: &mut Editor, position: Position, title: &str) {
    editor.say(format!("A new board. {WAY_BACK}"));
    editor.change_board(|document| {
        document.deal(|document| document.substitute(position, Some(title)))
    });
}
