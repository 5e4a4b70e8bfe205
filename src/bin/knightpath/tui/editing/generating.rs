//! Making a board in the background.

use std::time::Duration;

use anyhow::{Context, Result};
use knightpath::{
    Board, Budget, Leaper,
    chess::Position,
    puzzle::{
        Difficulty, PuzzleError, Recipe, generate, generate_graded, generate_maze, lengthen, refine,
    },
    words::capitalised,
};
use strum::VariantArray;

use crate::tui::{
    action::{
        Action,
        Command::{self, *},
        EditCommand::*,
        Making,
    },
    dialog::{Item, List, Prompt},
    editor::Editor,
    jobs::Task,
};

pub const TIME_LIMIT: Duration = Duration::from_secs(5);

fn command(making: Making) -> Command {
    Edit(Generate(making))
}

pub fn offer(editor: &mut Editor) {
    let levels = Difficulty::VARIANTS.iter().map(|&level| {
        let label = format!("{} puzzle, {}", capitalised(level), level.length());
        Item::new(label, command(Making::Graded(level)))
    });
    let others = [
        Item::new("Puzzle of so many moves…", Edit(AskMoves)),
        Item::new("Maze", command(Making::Maze)),
        Item::new("Random board", command(Making::Random)),
    ];
    editor.ask(List::menu("Generate at this size", levels.chain(others)));
}

pub fn ask_moves(editor: &mut Editor, making: fn(usize) -> Making) {
    let lengths = 1..editor.board().area();
    let parse = move |text: &str| {
        let moves = text.parse().ok().filter(|moves| lengths.contains(moves));
        let moves = moves.context("give a number from 1, and below the number of squares")?;
        Ok(command(making(moves)))
    };
    let prompt = Prompt::new("the number of moves in its only shortest path", parse);
    editor.ask(List::prompt("Puzzle", prompt, []));
}

/// `board` is blank, unless blocks are to be added to it.
pub fn make(
    making: Making,
    board: &Board,
    leaper: Leaper,
    seed: u64,
    budget: &Budget,
) -> Result<Board, PuzzleError> {
    let recipe = |moves| Recipe {
        leaper,
        density: None,
        moves,
        unique: making != Making::Random,
        seed,
    };
    match making {
        Making::Graded(level) => generate_graded(board, &recipe(None), level, budget),
        Making::Puzzle { moves } => Ok(generate(board, &recipe(Some(moves)), budget)?),
        Making::Maze => generate_maze(board, &recipe(None), budget),
        Making::Random => Ok(generate(board, &recipe(None), budget)?),
        Making::Unique { moves } => refine(board, &recipe(moves), budget),
        Making::Longer => lengthen(board, leaper, seed, budget),
    }
}

pub fn start(editor: &mut Editor, making: Making) -> Result<()> {
    let adds_blocks = matches!(making, Making::Unique { .. } | Making::Longer);
    let board = if adds_blocks {
        super::plain_board(editor)?.clone()
    } else {
        Board::new(editor.size())?.into()
    };
    let leaper = editor.leaper;
    let seed = editor.random.bits();
    editor.tasks.start(Task::Generating, move |budget| {
        let made = make(making, &board, leaper, seed, &budget.within(TIME_LIMIT))?;
        Ok(if !adds_blocks {
            Action::Generated(Position::from(made).into())
        } else if made == *board {
            Action::say("It has only one shortest path already")
        } else {
            Action::Reshaped(Position::from(made).into(), None)
        })
    });
    Ok(())
}

/// Puts a generated board in place of the old one, as an edit.
pub fn finish(editor: &mut Editor, generated: &Position) {
    editor.edit(|document| document.substitute(generated, Some("Puzzle")));
    editor.show_from_start();
    editor.say("A new board. u brings the last one back");
}
