//! Writing a file in the background, and saying what became of it.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::Result;
use knightpath::{Budget, Stopped};

use crate::system::files;
use crate::tui::dialog::Question;
use crate::tui::editor::Editor;
use crate::tui::work::Effect;

/// The words for one kind of writing.
pub struct Writing {
    pub doing: &'static str,
    pub failure: &'static str,
}

/// Whether the user asked to stop work that ended well all the same.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    NotAsked,
    TooLate,
}

impl Writing {
    pub fn start<T: Send + 'static>(
        self,
        editor: &mut Editor,
        path: PathBuf,
        write: impl FnOnce(&Path, &Budget) -> Result<T> + Send + 'static,
        finish: impl FnOnce(&mut Editor, T, Stop) + Send + 'static,
    ) {
        let name = files::shown(&path);
        let work = move |budget: &Budget| {
            files::require_regular(&path)?;
            let written = write(&path, budget)?;
            Ok((
                written,
                if budget.is_cancelled() {
                    Stop::TooLate
                } else {
                    Stop::NotAsked
                },
            ))
        };
        editor.start(
            self.doing,
            Effect::WritesFile,
            work,
            move |editor, result| match result {
                Ok((written, stop)) => finish(editor, written, stop),
                Err(error) if is_stopped(&error) => {
                    editor.say(format!("Stopped {}. {name} is untouched", self.doing))
                }
                Err(error) => editor.fail(self.failure, &error),
            },
        );
    }
}

fn is_stopped(error: &anyhow::Error) -> bool {
    let inner = error
        .downcast_ref::<io::Error>()
        .and_then(io::Error::get_ref);
    error.is::<Stopped>() || inner.is_some_and(|inner| inner.is::<Stopped>())
}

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
