//! Making a board in the background.

use std::time::Duration;

use anyhow::Context;
use knightpath::internal::puzzle::{Recipe, generate};
use knightpath::internal::{Budget, Stopped};
use knightpath::{Board, Size};

use super::dialog::{Menu, Prompt};
use super::editor::Editor;
use super::task::{Effect, Task};

const TIME_LIMIT: Duration = Duration::from_secs(5);

/// A demanding answer for this size that is still found at once: 18 on 8×8, 112 on 50×50.
pub fn long_puzzle(size: Size) -> usize {
    const MOVES_PER_SIDE: f64 = 2.25;
    (((size.area() as f64).sqrt() * MOVES_PER_SIDE) as usize)
        .min(size.area() / 3)
        .max(1)
}

pub fn offer(editor: &mut Editor) {
    let size = editor.board().size();
    let puzzle = move |moves| move |editor: &mut Editor| start_puzzle(editor, size, moves, show);
    let ask_moves = move |editor: &mut Editor| {
        editor.ask(Prompt::new(
            "Puzzle",
            "the number of moves in its only shortest path",
            move |editor, text| {
                let moves = text
                    .parse()
                    .ok()
                    .filter(|moves| (1..size.area()).contains(moves));
                let moves =
                    moves.context("give a number from 1, and below the number of squares")?;
                puzzle(Some(moves))(editor);
                Ok(())
            },
        ));
    };
    let menu = Menu::new("Generate at this size")
        .item("Short puzzle", puzzle(Some(long_puzzle(size).div_ceil(2))))
        .item("Long puzzle", puzzle(Some(long_puzzle(size))))
        .item("Puzzle of so many moves…", ask_moves)
        .item("Random board", puzzle(None));
    editor.ask(menu);
}

/// Puts a generated board in place of the old one, as an edit.
pub fn show(editor: &mut Editor, board: Board) {
    editor.document.replace_with_generated(board);
    editor.show_new_board();
    editor.document.title = Some("Puzzle".into());
}

/// A puzzle with one shortest path of `moves`, or a random board.
pub fn start_puzzle(
    editor: &mut Editor,
    size: Size,
    moves: Option<usize>,
    then: fn(&mut Editor, Board),
) {
    let leaper = editor.leaper;
    let make = move |seed, budget: &Budget| {
        let recipe = Recipe {
            leaper,
            density: None,
            moves,
            unique: moves.is_some(),
            seed,
        };
        generate(&Board::new(size).map_err(|_| Stopped)?, &recipe, budget)
    };
    start(editor, make, then);
}

/// `make` is given a seed.
pub fn start(
    editor: &mut Editor,
    make: impl FnOnce(u64, &Budget) -> Result<Board, Stopped> + Send + 'static,
    then: fn(&mut Editor, Board),
) {
    let seed = editor.random.bits();
    let work = move |budget: &Budget| make(seed, &budget.within(TIME_LIMIT));
    let finish = move |editor: &mut Editor, made| match made {
        Ok(board) => then(editor, board),
        Err(Stopped) => editor.say("No such board was found. Try fewer moves or a larger board."),
    };
    editor.start(Task::new(
        "generating",
        Effect::ReplacesBoard,
        &editor.waker,
        work,
        finish,
    ));
}
