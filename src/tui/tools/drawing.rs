//! Using a tool on the document, and showing what it would do.

use std::sync::Arc;

use super::pen::Selection;
use super::{Clip, Taking, Tool};
use crate::tui::editor::Editor;
use crate::tui::work::task::{Effect, Task};

/// A larger board would hold up the palette.
const MOST_PREVIEWED: usize = 1 << 20;

pub fn apply(editor: &mut Editor, tool: Tool) {
    let input = editor.tool_input();
    let finish = |editor: &mut Editor, drawn| match drawn {
        Ok(position) => {
            let (size, revision) = (editor.board().size(), editor.document.revision());
            editor.document.replace(position);
            if editor.document.revision() == revision {
                editor.say("Nothing changed");
            }
            let pen = &mut editor.pen;
            let anchor = pen
                .selection
                .anchor()
                .filter(|_| editor.document.board().size() == size);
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
    editor.start(Task::new(
        "drawing",
        Effect::ReplacesBoard,
        &editor.waker,
        move |_| tool(&input),
        finish,
    ));
}

pub fn preview(editor: &mut Editor, tool: Option<Tool>) {
    let tool = tool.filter(|_| editor.board().size().area() <= MOST_PREVIEWED);
    editor.preview = tool
        .and_then(|tool| tool(&editor.tool_input()).ok())
        .map(Arc::new);
}
