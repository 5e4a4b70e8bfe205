//! The next puzzle, and the drills.

use std::ops::RangeInclusive;

use knightpath::chess::{MAX_STOPS, Position};
use knightpath::format::CHESSBOARD;
use knightpath::puzzle::{
    Difficulty, fresh_target, generate_tour_puzzle, pawn_drill, queen_drill, safe_square_drill,
    star_puzzle,
};
use knightpath::words::grouped;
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
    if fits { size } else { CHESSBOARD }
}

/// Another of the kind that is on the board.
pub fn next(editor: &mut Editor, kind: GameKind, difficulty: Option<Difficulty>) {
    let (size, setup) = (dealt_size(editor), editor.setup());
    match kind {
        GameKind::Reach if setup.has_stops() => stars(editor),
        GameKind::Reach if setup.has_pieces() => target(editor),
        GameKind::Reach => puzzle(editor, difficulty),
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

pub fn puzzle(editor: &mut Editor, difficulty: Option<Difficulty>) {
    let size = dealt_size(editor);
    let dealt = |editor: &mut Editor, board: Board| show(editor, board.into(), "Puzzle");
    match difficulty {
        Some(difficulty) => {
            // Every level has room on a chessboard.
            let size = Size::new(
                size.width.max(CHESSBOARD.width),
                size.height.max(CHESSBOARD.height),
            );
            generating::start_graded(editor, size, difficulty, dealt);
        }
        None => {
            let moves = long_puzzle(size) / 3 + editor.random().below(long_puzzle(size) / 2);
            generating::start_puzzle(editor, size, Some(moves), dealt);
        }
    }
}

pub fn queen(editor: &mut Editor) {
    show_for_the_knight(editor, queen_drill(), "Queen drill");
}

pub fn pawns(editor: &mut Editor) {
    show_for_the_knight(editor, pawn_drill(), "Pawn drill");
}

fn show_for_the_knight(editor: &mut Editor, drill: Position, title: &str) {
    let chosen = editor.leaper();
    editor.choose_leaper(Leaper::KNIGHT);
    show(editor, drill, title);
    if chosen != Leaper::KNIGHT {
        editor.say(format!(
            "This drill is the knight's, so it replaces the {chosen}. m chooses again"
        ));
    }
}

pub fn safe_squares(editor: &mut Editor) {
    if !editor.setup().has_pieces() || editor.board().start().is_none() {
        return editor.say("It needs a position with a knight. Paste a FEN");
    }
    let (position, leaper) = (editor.position().clone(), editor.leaper());
    let finish = |editor: &mut Editor, drill: Option<Position>| match drill {
        Some(drill) => match drill.setup().check_stops() {
            Ok(()) => show(editor, drill, "Safe squares"),
            Err(_) => editor.say(format!(
                "A drill has a limit of {} squares",
                grouped(MAX_STOPS)
            )),
        },
        None => editor.say(format!("The {} has no safe move", editor.leaper())),
    };
    generating::start(
        editor,
        move |budget| safe_square_drill(&position, leaper, budget),
        finish,
    );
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
