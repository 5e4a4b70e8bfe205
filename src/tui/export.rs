//! Writing what is on the screen to a file or the clipboard.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::anyhow;
use knightpath::internal::Budget;
use knightpath::internal::draw::{Motion, Scene, write_svg};
use knightpath::internal::format::{write_numbered, write_squares};
use knightpath::{Board, Square};

use super::dialog::{Menu, Prompt};
use super::editor::{Editor, Request};
use super::saving::{Consent, ask_to_overwrite};
use super::task::{Effect, Task};
use crate::files;

/// Terminals drop larger clipboard requests without a word.
const MAX_COPIED_SQUARES: usize = 1 << 16;

type Content = dyn Fn(&mut dyn Write) -> io::Result<()> + Send + Sync;

/// Something that can be written. It holds its own copy of what it shows, so editing can go on meanwhile.
#[derive(Clone)]
pub struct Export {
    label: &'static str,
    /// Of the name that is suggested.
    ending: &'static str,
    content: Arc<Content>,
}

impl Export {
    pub fn new(
        label: &'static str,
        ending: &'static str,
        content: impl Fn(&mut dyn Write) -> io::Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self {
            label,
            ending,
            content: Arc::new(content),
        }
    }

    pub fn numbers(
        content: impl Fn(&mut dyn Write) -> io::Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self::new("Numbered board", "-numbers.txt", content)
    }

    pub fn squares(
        content: impl Fn(&mut dyn Write) -> io::Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self::new("List of squares", "-squares.txt", content)
    }

    /// The text forms of a path, all of whose squares are on the board.
    pub fn of_path(board: Arc<Board>, path: Arc<[Square]>) -> Vec<Self> {
        let (size, listed) = (board.size(), path.clone());
        vec![
            Self::numbers(move |out| write_numbered(out, &board, &path)),
            Self::squares(move |out| write_squares(out, Some(size), listed.iter().copied())),
        ]
    }

    fn picture(label: &'static str, scene: &Scene, motion: Motion) -> Self {
        let scene = scene.clone();
        Self::new(label, ".svg", move |out| {
            write_svg(out, &scene, motion, None)
        })
    }
}

/// Offers the picture, and then `texts`.
pub fn offer(editor: &mut Editor, scene: &Scene, texts: Vec<Export>) {
    let pictures = [
        Export::picture("Picture (SVG)", scene, Motion::Still),
        Export::picture("Picture that replays (SVG)", scene, Motion::Replay),
    ];
    let mut menu = Menu::new("Export");
    for export in pictures.into_iter().chain(texts) {
        menu = menu.item(export.label, |editor: &mut Editor| {
            let stem = editor
                .document
                .path()
                .map_or("board".into(), |path| path.with_extension(""));
            let suggestion = PathBuf::from(format!("{}{}", stem.display(), export.ending));
            ask_where(editor, export, &suggestion);
        });
    }
    editor.ask(menu);
}

pub fn ask_where(editor: &mut Editor, export: Export, suggestion: &Path) {
    let prompt = Prompt::for_path("Export to", move |editor, path| {
        write(editor, export.clone(), path, Consent::NotAsked);
        Ok(())
    });
    editor.ask(prompt.suggesting(suggestion.to_string_lossy()));
}

fn write(editor: &mut Editor, export: Export, path: PathBuf, consent: Consent) {
    let target = path.clone();
    if consent == Consent::NotAsked && path.is_file() {
        let (renamed, suggestion) = (export.clone(), path.clone());
        let overwrite = move |editor: &mut Editor| write(editor, export, target, Consent::Given);
        let rename = move |editor: &mut Editor| ask_where(editor, renamed, &suggestion);
        return ask_to_overwrite(editor, &path, "already exists.", overwrite, rename);
    }
    let work = move |budget: &Budget| files::write(&target, budget, |out| (export.content)(out));
    let finish = move |editor: &mut Editor, written| match written {
        Ok(()) => editor.say(format!("Exported to {}", files::shown(&path))),
        Err(error) => editor.fail("Not exported", &error),
    };
    editor.start(Task::new(
        "exporting",
        Effect::WritesFile,
        &editor.waker,
        work,
        finish,
    ));
}

/// `what` names it in the notice.
pub fn copy(editor: &mut Editor, export: &Export, what: &str) {
    if editor.board().size().area() > MAX_COPIED_SQUARES {
        let cause =
            anyhow!("the clipboard's limit is 65,536 squares; save or export the board instead");
        return editor.fail("Not copied", &cause);
    }
    let mut text = Vec::new();
    match (export.content)(&mut text) {
        Ok(()) => {
            editor.request = Some(Request::Copy(String::from_utf8_lossy(&text).into()));
            editor.say(format!("Copied {what}"));
        }
        Err(error) => editor.fail("Not copied", &error.into()),
    }
}
