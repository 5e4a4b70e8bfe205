//! The question before a file is replaced.

use std::path::Path;

use crate::files;
use crate::tui::dialog::Question;
use crate::tui::editor::Editor;

/// `why` follows the file's name.
pub fn ask_to_overwrite(
    editor: &mut Editor,
    path: &Path,
    why: &str,
    overwrite: impl FnOnce(&mut Editor) + 'static,
    rename: impl FnOnce(&mut Editor) + 'static,
) {
    let question = Question::new("Overwrite?", format!("{} {why}", files::shown(path)))
        .answer("y", "overwrite", overwrite)
        .answer("a", "another name", rename)
        .answer("n", "cancel", |_| {});
    editor.ask(question);
}
