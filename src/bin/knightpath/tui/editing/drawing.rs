//! Using a tool on the document, and showing what it would do.

use std::sync::Arc;

use anyhow::{Result, ensure};
use knightpath::{board::Rectangle, chess::Position};

use crate::tui::{
    action::{Action, Command, EditCommand},
    document::tools::{Clip, ClipKind, Refusal, Tool},
    editor::Editor,
    jobs::Task,
    pen::Selection,
};

/// A larger board would hold up the palette.
const MOST_PREVIEWED: usize = 1 << 20;

pub fn start(editor: &mut Editor, tool: Tool) {
    let mut input = editor.tool_input();
    editor.tasks.start(Task::Drawing, move |budget| {
        input.budget = budget.clone();
        let drawn = tool.run(&input)?;
        Ok(Action::Reshaped(
            Position::new(drawn.board, drawn.setup).into(),
            drawn.caution,
        ))
    });
}

pub fn finish(editor: &mut Editor, drawn: &Position, caution: Option<&str>) {
    let is_changed = editor.edit(|document| document.replace(drawn));
    if !is_changed {
        editor.say("Nothing changed");
    } else if let Some(words) = caution {
        editor.say(words);
    }
    let pen = &mut editor.pen;
    pen.selection = pen
        .selection
        .anchor()
        .map_or(Selection::None, Selection::Used);
    pen.shows_clip = false;
    // What has been moved once is copied after that.
    if let Some(clip) = &mut pen.clip {
        clip.kind = ClipKind::Copy;
    }
}

/// What the palette's `chosen` action would make of the board, if it is a tool.
pub fn preview(editor: &Editor, chosen: &Action) -> Option<Arc<Position>> {
    let tool = match *chosen {
        Action::RunByName(Command::Edit(EditCommand::Use(tool))) => tool,
        Action::RunByName(Command::Edit(EditCommand::PutDown)) => Tool::Paste,
        _ => return None,
    };
    if editor.board().area() > MOST_PREVIEWED {
        return None;
    }
    let drawn = tool.run(&editor.tool_input()).ok()?;
    Some(Position::new(drawn.board, drawn.setup).into())
}

/// Takes the selection's blocks in hand, if there is a selection.
pub fn take_selection(editor: &mut Editor, kind: ClipKind) -> Option<Rectangle> {
    let from = editor.tool_input().selection()?;
    let board = editor.board().clone();
    editor.pen.clip = Some(Clip { board, from, kind });
    editor.pen.selection = Selection::None;
    editor.pen.shows_clip = true;
    Some(from)
}

pub fn pick_up(editor: &mut Editor) -> Result<()> {
    if let Some(from) = take_selection(editor, ClipKind::Move) {
        editor.go_to(from.first);
        editor.say("Move it, and p puts it down");
    } else {
        let is_on_a_piece = editor.setup().pieces.contains_key(&editor.cursor());
        ensure!(is_on_a_piece, Refusal::NoSelection);
        editor.pen.carried = Some(editor.cursor());
    }
    Ok(())
}
