//! Making a board in the background.

use std::time::Duration;

use anyhow::Context;
use knightpath::puzzle::{
    Difficulty, Recipe, Unfit, generate, generate_graded, generate_maze, lengthen, refine,
};
use knightpath::{Board, Budget, Size};
use strum::VariantArray;

use crate::tui::dialog::{Menu, Prompt};
use crate::tui::editor::Editor;
use crate::tui::view::widgets::capitalised;
use crate::tui::work::Effect;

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
    let mut menu = Menu::new("Generate at this size")
        .item("Short puzzle", puzzle(Some(long_puzzle(size).div_ceil(2))))
        .item("Long puzzle", puzzle(Some(long_puzzle(size))))
        .item("Puzzle of so many moves…", move |editor| {
            ask_moves(editor, move |editor, moves| puzzle(Some(moves))(editor))
        })
        .item("Random board", puzzle(None))
        .item("Maze", make_maze)
        .item("This board, with one shortest path", make_unique)
        .item("This board, made longer", make_longer);
    for &difficulty in Difficulty::VARIANTS {
        let label = format!(
            "{} puzzle, {}",
            capitalised(&difficulty.to_string()),
            difficulty.length()
        );
        menu = menu.item(label, move |editor| {
            start_graded(editor, size, difficulty, show)
        });
    }
    editor.ask(menu.item("This board, unique at so many moves…", make_unique_at));
}

fn ask_moves(editor: &mut Editor, then: impl Fn(&mut Editor, usize) + 'static) {
    let take = move |editor: &mut Editor, text: &str| {
        let lengths = 1..editor.board().size().area();
        let moves = text.parse().ok().filter(|moves| lengths.contains(moves));
        then(
            editor,
            moves.context("give a number from 1, and below the number of squares")?,
        );
        Ok(())
    };
    editor.ask(Prompt::new(
        "Puzzle",
        "the number of moves in its only shortest path",
        take,
    ));
}

fn recipe(editor: &mut Editor, moves: Option<usize>) -> Recipe {
    Recipe {
        leaper: editor.leaper(),
        density: None,
        moves,
        unique: true,
        seed: editor.random().bits(),
    }
}

pub fn make_maze(editor: &mut Editor) {
    let (Ok(blank), recipe) = (Board::new(editor.board().size()), recipe(editor, None)) else {
        return;
    };
    start(
        editor,
        move |budget| generate_maze(&blank, &recipe, budget),
        show,
    );
}

pub fn make_unique(editor: &mut Editor) {
    add_blocks(editor, refine);
}

pub fn make_unique_at(editor: &mut Editor) {
    ask_moves(editor, |editor, moves| {
        let moves = Some(moves);
        add_blocks(editor, move |board, recipe, budget| {
            refine(board, &Recipe { moves, ..*recipe }, budget)
        });
    });
}

pub fn make_longer(editor: &mut Editor) {
    add_blocks(editor, |board, recipe, budget| {
        lengthen(board, recipe.leaper, recipe.seed, budget)
    });
}

fn add_blocks(
    editor: &mut Editor,
    add: impl FnOnce(&Board, &Recipe, &Budget) -> Result<Board, Unfit> + Send + 'static,
) {
    match editor.position().plain().cloned() {
        Ok(board) => {
            let recipe = recipe(editor, None);
            start(
                editor,
                move |budget| add(&board, &recipe, budget),
                show_refined,
            );
        }
        Err(contents) => editor.say(format!("This cannot take {contents} into account")),
    }
}

fn show_refined(editor: &mut Editor, board: Board) {
    if board == **editor.board() {
        editor.say("It has only one shortest path already");
    }
    editor.edit(|document| document.replace(board.into()));
}

/// Puts a generated board in place of the old one, as an edit.
fn show(editor: &mut Editor, puzzle: Board) {
    editor.change_board(|document| document.substitute(puzzle.into(), Some("Puzzle")));
    editor.say("A new board. u brings the last one back");
}

/// A puzzle with one shortest path of `moves`, or a random board.
pub fn start_puzzle(
    editor: &mut Editor,
    size: Size,
    moves: Option<usize>,
    then: fn(&mut Editor, Board),
) {
    let recipe = Recipe {
        unique: moves.is_some(),
        ..recipe(editor, moves)
    };
    let Ok(blank) = Board::new(size) else { return };
    start(
        editor,
        move |budget| Ok(generate(&blank, &recipe, budget)?),
        then,
    );
}

pub fn start_graded(
    editor: &mut Editor,
    size: Size,
    difficulty: Difficulty,
    then: fn(&mut Editor, Board),
) {
    let (Ok(blank), recipe) = (Board::new(size), recipe(editor, None)) else {
        return;
    };
    start(
        editor,
        move |budget| generate_graded(&blank, &recipe, difficulty, budget),
        then,
    );
}

pub fn start<T: Send + 'static>(
    editor: &mut Editor,
    make: impl FnOnce(&Budget) -> Result<T, Unfit> + Send + 'static,
    then: fn(&mut Editor, T),
) {
    let work = move |budget: &Budget| make(&budget.within(TIME_LIMIT));
    let finish = move |editor: &mut Editor, made| match made {
        Ok(board) => then(editor, board),
        Err(Unfit::NotFound) => {
            editor.say("No such board was found. Try fewer moves or a larger board.")
        }
        Err(unfit) => editor.say(capitalised(&unfit.to_string())),
    };
    editor.start("generating", Effect::ReplacesBoard, work, finish);
}
