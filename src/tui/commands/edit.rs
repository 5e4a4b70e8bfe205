//! Changing the board.

use anyhow::Result;
use knightpath::{Board, Size};

use crate::tui::camera::Camera;
use crate::tui::command::{Command, Direction, Group, Needs, Rank};
use crate::tui::dialog::Prompt;
use crate::tui::document::End;
use crate::tui::editor::{Editor, Ends, Focus};
use crate::tui::mode::Mode;
use crate::tui::task::{Effect, Task};

pub fn edit<M: Mode + 'static>() -> Group<M> {
    let toggle = Command::new("block or open", "Space x", |mode: &mut M, editor| {
        toggle(editor, mode.ends())
    });
    Group::new(
        "Edit",
        [toggle.help("block or open").hint(Rank::Main, "block")],
    )
    .and(Command::directed(
        "paint",
        [
            "Shift-Up K",
            "Shift-Down J",
            "Shift-Left H",
            "Shift-Right L",
        ],
        "paint",
        |mode: &mut M, editor, way| {
            sweep(editor, way, true, mode.ends());
        },
    ))
    .and(Command::directed(
        "erase",
        ["Alt-Up", "Alt-Down", "Alt-Left", "Alt-Right"],
        "erase",
        |mode: &mut M, editor, way| {
            sweep(editor, way, false, mode.ends());
        },
    ))
    .and([
        Command::new("place the start", "s", |_, editor| {
            place(editor, End::Start)
        })
        .help("start, destination")
        .hint(Rank::Usual, "start")
        .hinted_when(has_ends),
        Command::new("place the destination", "d", |_, editor| {
            place(editor, End::Destination)
        })
        .hint(Rank::Usual, "dest")
        .hinted_when(has_ends),
        Command::new("undo", "u Ctrl-Z", |_, editor| undo(editor))
            .help("undo")
            .hint(Rank::Usual, "undo")
            .hinted_when(|_, editor| editor.document.is_modified()),
        Command::new("redo", "Ctrl-R Ctrl-Y", |_, editor| redo(editor)).help("redo"),
        Command::new("resize", "r", |_, editor| ask_size(editor))
            .help("resize, clear")
            .needs(Needs::Files),
        Command::new("clear", "c", |_, editor| clear(editor)),
    ])
    .gesture("click, drag", "paint; move S and D")
}

fn has_ends<M: Mode>(mode: &M, _: &Editor) -> bool {
    mode.ends() == Ends::Protected
}

fn toggle(editor: &mut Editor, ends: Ends) {
    editor.focus = Focus::Cursor;
    let before = editor.document.revision();
    editor.paint([editor.cursor], editor.board().is_open(editor.cursor), ends);
    if editor.document.revision() == before {
        editor.say("The start and destination stay open. s and d move them");
    }
}

/// Moves, blocking or opening the squares passed.
fn sweep(editor: &mut Editor, way: Direction, blocked: bool, ends: Ends) {
    let from = editor.cursor;
    editor.move_cursor(way.rows, way.cols);
    editor.paint([from, editor.cursor], blocked, ends);
}

fn place(editor: &mut Editor, end: End) {
    editor.focus = Focus::Cursor;
    editor.document.place(end, editor.cursor);
}

fn undo(editor: &mut Editor) {
    if editor.document.undo() {
        return;
    }
    editor.say(if editor.document.has_lost_history() {
        "Older steps were too large to keep"
    } else {
        "Nothing to undo"
    });
}

fn redo(editor: &mut Editor) {
    if !editor.document.redo() {
        editor.say("Nothing to redo");
    }
}

fn clear(editor: &mut Editor) {
    let Ok(mut cleared) = Board::new(editor.board().size()) else {
        return;
    };
    cleared.set_start(editor.board().start());
    cleared.set_destination(editor.board().destination());
    editor.document.replace(cleared);
    editor.say("Cleared every block. u undoes it");
}

fn ask_size(editor: &mut Editor) {
    let prompt = Prompt::new("Resize", "WIDTHxHEIGHT, such as 12x8", resize);
    editor.ask(prompt.suggesting(editor.board().size().to_string()));
}

fn resize(editor: &mut Editor, text: &str) -> Result<()> {
    let sides: Vec<&str> = text
        .split([' ', ',', 'x', 'X', '×'])
        .filter(|side| !side.is_empty())
        .collect();
    let size: Size = match sides[..] {
        [side] => format!("{side}x{side}"),
        _ => sides.join("x"),
    }
    .parse()?;
    // A size past the limit is refused while the prompt is still open.
    Board::new(size)?;
    let board = editor.document.board().clone();
    let finish = move |editor: &mut Editor, resized| {
        let Ok(resized) = resized else { return };
        let added = size.height - editor.board().size().height;
        editor.document.replace(resized);
        editor.camera = Camera::default();
        editor.move_cursor(added, 0);
    };
    editor.start(Task::new(
        "resizing",
        Effect::ReplacesBoard,
        &editor.waker,
        move |_| board.resized(size),
        finish,
    ));
    Ok(())
}
