//! Selections, and the tools.

use std::sync::Arc;

use strum::VariantArray;

use crate::tui::editor::Editor;
use crate::tui::input::command::{Command, Group, Rank};
use crate::tui::mode::cycled;
use crate::tui::tools::pen::Selection;
use crate::tui::tools::{self, Clip, Mirror, Rectangle, Refusal, Taking};
use crate::tui::tools::{drawing, generating};

pub fn draw<M: 'static>() -> Group<M> {
    let is_selecting = |_: &M, editor: &Editor| editor.pen().selection != Selection::None;
    Group::new(
        "Draw",
        [
            Command::new("select", "a", |_, editor| {
                editor.pen_mut().selection = Selection::Growing(editor.cursor())
            })
            .help("select, then move")
            .hint(Rank::Spare, "select"),
            Command::tool("open squares", "Delete Backspace", tools::open)
                .help("open")
                .hint(Rank::Main, "open")
                .hinted_when(is_selecting),
            Command::tool("outline", "O", tools::outline)
                .help("outline, line, flood")
                .hint(Rank::Main, "outline")
                .hinted_when(is_selecting),
            Command::tool("line", "/", tools::line),
            Command::tool("flood", "f", tools::flood),
            Command::new("move the selection", "Ctrl-X", |_, editor| pick_up(editor))
                .help("pick up, paste"),
            Command::new("paste", "p", |_, editor| put_down(editor))
                .previewing(tools::paste)
                .hint(Rank::Main, "paste")
                .hinted_when(|_, editor| editor.pen().shows_clip),
            Command::new("mirror drawing", "|", |_, editor| change_mirror(editor))
                .help("mirror drawing"),
            Command::tool("insert row", "", tools::insert_row),
            Command::tool("delete row", "", tools::delete_row),
            Command::tool("insert column", "", tools::insert_column),
            Command::tool("delete column", "", tools::delete_column),
            Command::tool("flip horizontally", "", tools::flip_horizontally),
            Command::tool("flip vertically", "", tools::flip_vertically),
            Command::tool("rotate", "", tools::rotate),
            Command::tool("invert", "", tools::invert),
            Command::tool("swap ends", "", tools::swap_ends),
            Command::new("make unique", "", |_, editor| {
                generating::make_unique(editor)
            }),
            Command::new("make unique at so many moves", "", |_, editor| {
                generating::make_unique_at(editor)
            }),
            Command::new("make longer", "", |_, editor| {
                generating::make_longer(editor)
            }),
        ],
    )
    .gesture("Ctrl-drag", "select")
}

/// Takes the selection's blocks in hand, if there is a selection.
pub fn take_selection(editor: &mut Editor, taking: Taking) -> Option<Rectangle> {
    let from = editor.tool_input().selection()?;
    editor.pen_mut().clip = Some(Arc::new(Clip {
        board: editor.board().clone(),
        from,
        taking,
    }));
    editor.pen_mut().selection = Selection::None;
    editor.pen_mut().shows_clip = true;
    Some(from)
}

fn put_down(editor: &mut Editor) {
    if editor.pen_mut().carried.take().is_none() {
        drawing::apply(editor, tools::paste);
    }
}

fn pick_up(editor: &mut Editor) {
    if editor.pen().selection == Selection::None
        && editor.setup().pieces.contains_key(&editor.cursor())
    {
        editor.pen_mut().carried = Some(editor.cursor());
        return;
    }
    let Some(from) = take_selection(editor, Taking::Move) else {
        return editor.say(Refusal::NoSelection.to_string());
    };
    editor.go_to(from.first);
    editor.say("Move it, and p puts it down");
}

fn change_mirror(editor: &mut Editor) {
    editor.pen_mut().mirror = cycled(Mirror::VARIANTS, editor.pen().mirror, 1);
    if editor.pen().mirror == Mirror::Off {
        editor.say("Mirror drawing is off");
    }
}
