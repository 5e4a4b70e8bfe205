//! Moving the cursor, the view and the replay.

use anyhow::Context;
use knightpath::{Square, draw::View};

use crate::tui::{
    action::{Command, Direction, ReplayCommand, ViewCommand},
    dialog::{List, Prompt},
    editor::{Editor, Focus},
};

pub fn run(editor: &mut Editor, command: ViewCommand) {
    let view = editor.viewport();
    match command {
        // A count is in squares, however far out the view is.
        ViewCommand::Move(way) => {
            move_cursor(editor, way, editor.pen.count.unwrap_or(view.grain()))
        }
        ViewCommand::Pan(way @ (Direction::Up | Direction::Down)) => {
            scroll(editor, way, (view.span.height / 4).max(1))
        }
        ViewCommand::Pan(way) => scroll(editor, way, (view.span.width / 4).max(1)),
        ViewCommand::Page(pages) => scroll(editor, Direction::Down, pages * view.span.height),
        ViewCommand::Zoom(towards) => {
            editor.zoom(towards, editor.cursor());
            editor.focus = Focus::Cursor;
        }
        ViewCommand::Fit => editor.camera.fit(),
        ViewCommand::TurnView => {
            editor.view = match editor.view {
                View::White => View::Black,
                View::Black => View::White,
            };
            editor.focus = Focus::Cursor;
            editor.say(format!("{:?}'s side is at the bottom", editor.view));
        }
        ViewCommand::AskSquare => ask_square(editor),
        ViewCommand::GoTo(square) => editor.go_to(square),
    }
}

fn shifted(square: Square, way: Direction, squares: i64) -> Square {
    let Square { row, col } = square;
    match way {
        Direction::Up => Square::new(row - squares, col),
        Direction::Down => Square::new(row + squares, col),
        Direction::Left => Square::new(row, col - squares),
        Direction::Right => Square::new(row, col + squares),
    }
}

pub fn move_cursor(editor: &mut Editor, way: Direction, squares: i64) {
    editor.go_to(editor.seen(shifted(editor.seen(editor.cursor()), way, squares)));
}

fn scroll(editor: &mut Editor, way: Direction, squares: i64) {
    editor.camera.corner = shifted(editor.viewport().corner, way, squares);
    move_cursor(editor, way, squares);
}

fn ask_square(editor: &mut Editor) {
    let board = editor.board().clone();
    let parse = move |text: &str| {
        let square = match text {
            "s" | "S" => board.start().context("there is no start")?,
            "d" | "D" => board.destination().context("there is no destination")?,
            _ => board.size().parse_square(text)?,
        };
        Ok(Command::View(ViewCommand::GoTo(square)))
    };
    let prompt = Prompt::new("a square such as c3, or ROW,COL; s or d for an end", parse);
    editor.ask(List::prompt("Go to", prompt, []));
}

pub fn replay(editor: &mut Editor, command: ReplayCommand) {
    let replay = &mut editor.replay;
    match command {
        ReplayCommand::PlayOrPause => replay.toggle(editor.now),
        ReplayCommand::Step(by) => replay.seek(replay.step().saturating_add_signed(by)),
        ReplayCommand::Seek(step) => replay.seek(step),
        ReplayCommand::Speed(by) => {
            let speed = replay.change_speed(by);
            return editor.say(format!("Speed ×{speed}"));
        }
    }
    editor.focus = Focus::Knight;
}
