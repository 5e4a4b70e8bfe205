//! Using a tool on the document, and showing what it would do.

use std::sync::Arc;

use knightpath::Budget;

use super::pen::Selection;
use super::{Checked, Clip, Taking, Tool, ToolInput};
use crate::tui::editor::Editor;
use crate::tui::work::Effect;

/// A larger board would hold up the palette.
const MOST_PREVIEWED: usize = 1 << 20;

pub fn apply(editor: &mut Editor, tool: Tool) {
    let input = editor.tool_input();
    let work = move |budget: &Budget| {
        super::run(
            tool,
            &ToolInput {
                budget: budget.clone(),
                ..input
            },
        )
    };
    let finish = |editor: &mut Editor, drawn| match drawn {
        Ok(Checked { position, caution }) => {
            let (size, revision) = (editor.board().size(), editor.document().revision());
            editor.edit(|document| document.replace(position));
            if editor.document().revision() == revision {
                editor.say("Nothing changed");
            } else if let Some(caution) = caution {
                editor.say(caution);
            }
            let is_same_size = editor.board().size() == size;
            let pen = editor.pen_mut();
            let anchor = pen.selection.anchor().filter(|_| is_same_size);
            pen.selection = anchor.map_or(Selection::None, Selection::Used);
            pen.shows_clip = false;
            // What has been moved once is copied after that.
            pen.clip = pen.clip.take().map(|clip| {
                Arc::new(Clip {
                    taking: Taking::Copy,
                    ..Clip::clone(&clip)
                })
            });
        }
        Err(refusal) => editor.say(format!("{refusal}")),
    };
    editor.start("drawing", Effect::ReplacesBoard, work, finish);
}

pub fn preview(editor: &mut Editor, tool: Option<Tool>) {
    let tool = tool.filter(|_| editor.board().size().area() <= MOST_PREVIEWED);
    let checked = tool.and_then(|tool| super::run(tool, &editor.tool_input()).ok());
    editor.show_preview(checked.map(|checked| checked.position));
}
