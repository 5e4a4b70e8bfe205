//! The commands that mean the same in every mode. An error is a refusal, which the footer shows.

pub mod chess;
pub mod drawing;
pub mod generating;
pub mod moving;

use std::sync::Arc;

use anyhow::{Result, ensure};
use knightpath::{
    Board, Size, Square,
    board::{End, NAMED_LEAPERS},
    chess::Position,
    format::read_boards,
    words::capitalised,
};
use strum::VariantArray;

use super::{
    action::{Action, Command, Direction, EditCommand, Making, Notice},
    cycled,
    dialog::{Item, List, Prompt},
    document::{
        Document,
        tools::{Mirror, Refusal, Tool, between},
    },
    editor::{Editor, Focus},
    jobs::Task,
    pen::Selection,
};
use crate::{launch::Opened, system::files};

pub fn run(editor: &mut Editor, command: EditCommand) -> Result<()> {
    let cursor = editor.cursor();
    match command {
        EditCommand::Toggle => toggle(editor)?,
        EditCommand::Paint(way) => sweep(editor, way, !editor.pen.is_erasing),
        EditCommand::Erase(way) => sweep(editor, way, false),
        EditCommand::ToggleEraser => editor.pen.is_erasing = !editor.pen.is_erasing,
        EditCommand::Place(end) => {
            editor.focus = Focus::Cursor;
            editor
                .edit(|document| document.place(end, cursor))
                .map_err(Refusal::NotAKnight)?;
        }
        EditCommand::Undo => editor.edit(Document::undo)?,
        EditCommand::Redo => editor.edit(Document::redo)?,
        EditCommand::AskSize => {
            let prompt = Prompt::new("WIDTHxHEIGHT, such as 12x8", parse_size);
            editor.ask(List::prompt("Resize", prompt.suggesting(editor.size()), []));
        }
        EditCommand::Resize(size) => resize(editor, size),
        EditCommand::Clear => {
            let mut cleared = Board::new(editor.size())?;
            cleared.set_ends(editor.board().start(), editor.board().destination());
            editor.edit(|document| {
                document.replace(&Position::new(cleared, document.setup().clone()))
            });
        }
        EditCommand::Select => editor.pen.selection = Selection::Growing(cursor),
        EditCommand::Use(tool) => drawing::start(editor, tool),
        EditCommand::PickUp => drawing::pick_up(editor)?,
        EditCommand::PutDown if editor.pen.carried.is_some() => editor.pen.carried = None,
        EditCommand::PutDown => drawing::start(editor, Tool::Paste),
        EditCommand::TurnMirror => {
            editor.pen.mirror = cycled(Mirror::VARIANTS, editor.pen.mirror, 1);
            if editor.pen.mirror == Mirror::Off {
                editor.say("Mirror drawing is off");
            }
        }
        EditCommand::OfferGenerating => generating::offer(editor),
        EditCommand::AskMoves => generating::ask_moves(editor, |moves| Making::Puzzle { moves }),
        EditCommand::AskUniqueMoves => {
            generating::ask_moves(editor, |moves| Making::Unique { moves: Some(moves) })
        }
        EditCommand::Generate(making) => generating::start(editor, making)?,
        EditCommand::OfferLeapers => {
            let named = NAMED_LEAPERS.map(|(name, leaper)| {
                Item::new(
                    format!("{name:<9}{:?}", leaper.sides()),
                    Command::Edit(EditCommand::ChooseLeaper(leaper)),
                )
            });
            let another = Item::new("another leap…", Command::Edit(EditCommand::AskLeaper));
            editor.ask(List::menu("Piece", named.into_iter().chain([another])));
        }
        EditCommand::AskLeaper => {
            let parse = |text: &str| Ok(Command::Edit(EditCommand::ChooseLeaper(text.parse()?)));
            editor.ask(List::prompt(
                "Piece",
                Prompt::new("a leap A,B, such as 2,5", parse),
                [],
            ));
        }
        EditCommand::ChooseLeaper(leaper) => editor.leaper = leaper,
    }
    Ok(())
}

fn toggle(editor: &mut Editor) -> Result<()> {
    let cursor = editor.cursor();
    editor.focus = Focus::Cursor;
    if editor.pen.selection != Selection::None {
        drawing::start(editor, Tool::Toggle);
    } else if editor.setup().holds(cursor) && editor.board().end_at(cursor) != Some(End::Start) {
        drawing::start(editor, Tool::Open);
    } else {
        let before = editor.revision();
        editor.paint([cursor], editor.board().is_open(cursor));
        ensure!(
            editor.revision() != before,
            "The start and destination stay open. s and d move them"
        );
    }
    Ok(())
}

/// Moves, blocking or opening the squares passed.
fn sweep(editor: &mut Editor, way: Direction, blocked: bool) {
    let from = editor.cursor();
    moving::move_cursor(editor, way, editor.pen.count.unwrap_or(1));
    editor.paint(between(from, editor.cursor()), blocked);
}

/// One number is both sides.
fn parse_size(text: &str) -> Result<Command> {
    let sides = text
        .split([' ', ',', 'x', 'X', '×'])
        .filter(|side| !side.is_empty());
    let mut sides = Vec::from_iter(sides);
    if sides.len() == 1 {
        sides.push(sides[0]);
    }
    let size = sides.join("x").parse()?;
    // A size past the limit is refused while the prompt is still open.
    Board::new(size)?;
    Ok(Command::Edit(EditCommand::Resize(size)))
}

/// Rows come and go at the top, so squares keep their names.
fn renumbered(square: Square, old: Size, new: Size) -> Square {
    Square::new(square.row + new.height - old.height, square.col)
}

fn resize(editor: &mut Editor, size: Size) {
    let old = editor.position().clone();
    editor.tasks.start(Task::Resizing, move |_| {
        let place = |square| {
            Some(renumbered(square, old.board().size(), size))
                .filter(|&square| size.contains(square))
        };
        let resized = Position::new(old.board().resized(size)?, old.setup().moved(place));
        Ok(Action::Resized(resized.into()))
    });
}

pub fn show_resized(editor: &mut Editor, resized: &Position) {
    let cursor = renumbered(editor.cursor(), editor.size(), resized.board().size());
    editor.edit(|document| document.replace(resized));
    editor.camera = Default::default();
    editor.go_to(cursor);
}

/// Returns the action to run next, if the text holds several boards.
pub fn paste(editor: &mut Editor, text: &str) -> Option<Action> {
    let read = files::check_input_size(text.len() as u64)
        .and_then(|()| Opened::first_of(read_boards(text, &editor.legend)?, None));
    let pasted = match read {
        // Several boards are no edit of this one.
        Ok(several) if several.series.is_some() => return Some(several.into()),
        Ok(pasted) => pasted.reading,
        Err(error) => {
            let text = capitalised(error);
            editor.notice = Some(Notice {
                title: Some("Not pasted"),
                text,
            });
            return None;
        }
    };
    let words = if let Some(note) = &pasted.note {
        format!("{note} u undoes it")
    } else if pasted.setup.has_pieces() && pasted.board.destination().is_none() {
        "Pasted a position. d places the destination; s chooses the knight".into()
    } else {
        format!("Pasted a board of {}. u undoes it", pasted.board.size())
    };
    editor.edit(|document| document.paste(pasted));
    editor.show_from_start();
    editor.say(words);
    None
}

/// For work that knows only blocks.
pub fn plain_board(editor: &Editor) -> Result<&Arc<Board>> {
    let plain = editor.position().plain();
    plain.map_err(|contents| anyhow::Error::msg(contents.refusal("This")))
}
