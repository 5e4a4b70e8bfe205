//! Changing the board.

use anyhow::Result;
use knightpath::chess::Position;
use knightpath::{Board, Size, Square};

use crate::tui::dialog::Prompt;
use crate::tui::document::Document;
use crate::tui::document::End;
use crate::tui::editor::{Editor, Focus};
use crate::tui::input::command::{Command, Direction, Group, Rank};
use crate::tui::mode::Mode;
use crate::tui::tools::drawing;
use crate::tui::tools::pen::Selection;
use crate::tui::tools::{self, Ends, Refusal, between};
use crate::tui::work::Effect;

pub fn edit<M: Mode + 'static>() -> Group<M> {
    let toggle = Command::new("block or open", "Space x", |_, editor| toggle(editor));
    Group::new(
        "Edit",
        [toggle.help("block or open").hint(Rank::Always, "block")],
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
        |_, editor, way| sweep(editor, way, !editor.pen().is_erasing),
    ))
    .and(Command::directed(
        "erase",
        ["Alt-Up", "Alt-Down", "Alt-Left Alt-b", "Alt-Right Alt-f"],
        "erase",
        |_, editor, way| sweep(editor, way, false),
    ))
    .and([
        Command::new("eraser", "X", |_, editor| {
            editor.pen_mut().is_erasing = !editor.pen().is_erasing
        })
        .help("make painting erase"),
        Command::new("place the start", "s", |_, editor| {
            place(editor, End::Start)
        })
        .help("start, destination")
        .hint(Rank::Main, "ends")
        .hinted_as("s d")
        .hinted_when(has_ends),
        Command::new("place the destination", "d", |_, editor| {
            place(editor, End::Destination)
        }),
        Command::new("undo", "u Ctrl-Z", |_, editor| undo(editor))
            .help("undo")
            .hint(Rank::Usual, "undo")
            .hinted_when(|_, editor| editor.document().is_modified()),
        Command::new("redo", "Ctrl-R Ctrl-Y", |_, editor| redo(editor)).help("redo"),
        Command::new("resize", "r", |_, editor| ask_size(editor)).help("resize, clear"),
        Command::new("clear", "c", |_, editor| clear(editor)),
    ])
    .gesture("click, drag", "paint; move S and D")
}

fn has_ends<M: Mode>(mode: &M, _: &Editor) -> bool {
    mode.ends() == Ends::Protected
}

fn toggle(editor: &mut Editor) {
    if editor.pen().selection != Selection::None {
        return drawing::apply(editor, tools::toggle);
    }
    editor.follow(Focus::Cursor);
    if editor.setup().holds(editor.cursor())
        && editor.document().end_at(editor.cursor()) != Some(End::Start)
    {
        return drawing::apply(editor, tools::open);
    }
    let before = editor.document().revision();
    editor.paint([editor.cursor()], editor.board().is_open(editor.cursor()));
    if editor.document().revision() == before {
        editor.say("The start and destination stay open. s and d move them");
    }
}

/// Moves, blocking or opening the squares passed.
fn sweep(editor: &mut Editor, way: Direction, blocked: bool) {
    let from = editor.cursor();
    editor.move_cursor(way.rows * editor.repeats(), way.cols * editor.repeats());
    editor.paint(between(from, editor.cursor()), blocked);
}

fn place(editor: &mut Editor, end: End) {
    editor.follow(Focus::Cursor);
    let square = editor.cursor();
    if let Err(piece) = editor.edit(|document| document.place(end, square)) {
        editor.say(Refusal::NotAKnight(piece).to_string());
    }
}

fn undo(editor: &mut Editor) {
    if editor.edit(Document::undo) {
        return;
    }
    editor.say(if editor.document().has_lost_history() {
        "Older steps were too large to keep"
    } else {
        "Nothing to undo"
    });
}

fn redo(editor: &mut Editor) {
    if !editor.edit(Document::redo) {
        editor.say("Nothing to redo");
    }
}

fn clear(editor: &mut Editor) {
    let Ok(mut cleared) = Board::new(editor.board().size()) else {
        return;
    };
    cleared.set_start(editor.board().start());
    cleared.set_destination(editor.board().destination());
    editor.edit(|document| document.replace(Position::new(cleared, document.setup().clone())));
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
    let board = editor.board().clone();
    let finish = move |editor: &mut Editor, resized: Result<Board, _>| {
        let Ok(resized) = resized else { return };
        let added = size.height - editor.board().size().height;
        let place = |square: Square| {
            Some(Square::new(square.row + added, square.col))
                .filter(|&square| size.contains(square))
        };
        let cursor = editor.cursor();
        editor.edit(|document| {
            document.replace(Position::new(resized, document.setup().moved(place)))
        });
        editor.reset_view();
        editor.go_to(Square::new(cursor.row + added, cursor.col));
    };
    editor.start(
        "resizing",
        Effect::ReplacesBoard,
        move |_| board.resized(size),
        finish,
    );
    Ok(())
}
