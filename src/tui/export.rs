//! Writing what is on the screen to a file or the clipboard.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::anyhow;
use knightpath::internal::Budget;
use knightpath::internal::draw::{Motion, Scene, write_svg};

use super::content::Content;
use super::dialog::{Menu, Prompt, Question};
use super::editor::{Editor, Exit, Request};
use super::overwrite::{Consent, ask_to_overwrite};
use super::task::{Effect, Task};
use crate::files;

/// This is 100,000 bytes in base 64. Terminals drop longer clipboard requests without a word.
const MAX_COPIED_BYTES: usize = 74_994;

/// Offers the picture, and then `texts`.
pub fn offer(editor: &mut Editor, scene: &Scene, texts: Vec<Content>) {
    let picture = |label, motion| {
        let scene = scene.clone();
        Content::new((label, ".svg"), move |out| {
            write_svg(out, &scene, motion, None)
        })
    };
    let pictures = [
        picture("Picture (SVG)", Motion::Still),
        picture("Picture that replays (SVG)", Motion::Replay),
    ];
    let mut menu = Menu::new("Export");
    for content in pictures.into_iter().chain(texts) {
        menu = menu.item(content.label, |editor| ask_where(editor, content));
    }
    editor.ask(menu);
}

pub fn ask_where(editor: &mut Editor, content: Content) {
    let stem = editor
        .document
        .path()
        .map_or("board".into(), |path| path.with_extension(""));
    let suggestion = PathBuf::from(format!("{}{}", stem.display(), content.ending));
    ask_suggesting(editor, content, &suggestion);
}

fn ask_suggesting(editor: &mut Editor, content: Content, suggestion: &Path) {
    let prompt = Prompt::for_path("Export to", move |editor, path| {
        write(editor, content.clone(), path, Consent::NotAsked);
        Ok(())
    });
    editor.ask(prompt.suggesting(suggestion.to_string_lossy()));
}

fn write(editor: &mut Editor, content: Content, path: PathBuf, consent: Consent) {
    let target = path.clone();
    if consent == Consent::NotAsked && path.is_file() {
        let (renamed, suggestion) = (content.clone(), path.clone());
        let overwrite = move |editor: &mut Editor| write(editor, content, target, Consent::Given);
        let rename = move |editor: &mut Editor| ask_suggesting(editor, renamed, &suggestion);
        return ask_to_overwrite(editor, &path, "already exists.", overwrite, rename);
    }
    let writer = content.write.clone();
    let work = move |budget: &Budget| {
        files::require_regular(&target)?;
        files::write(&target, budget, |out| writer(out))
    };
    let finish = move |editor: &mut Editor, written| match written {
        Ok(()) => {
            if editor
                .creation
                .iter()
                .any(|form| Arc::ptr_eq(&form.write, &content.write))
            {
                editor.creation.clear();
            }
            editor.say(format!("Exported to {}", files::shown(&path)));
        }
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

/// Asks before a tour made by hand is lost, and goes on with `then` if it may be.
pub fn ask_to_drop_creation(editor: &mut Editor, then: impl FnOnce(&mut Editor) + 'static) {
    let Some(tour) = editor.creation.first().cloned() else {
        return then(editor);
    };
    let discard = |editor: &mut Editor| {
        editor.creation.clear();
        then(editor);
    };
    let question = Question::new(
        "Unsaved tour",
        "The tour that you finished is not saved. Go on without it?".into(),
    )
    .answer("y", "discard", discard)
    .answer("s Ctrl-S", "save it", |editor| ask_where(editor, tour))
    .answer("n", "stay", |_| {})
    .answer("Ctrl-C", "", |editor| {
        editor.request = Some(Request::Exit(Exit::Abrupt))
    });
    editor.ask(question);
}

/// `what` names it in the notice.
pub fn copy(editor: &mut Editor, content: &Content, what: &str) {
    let mut text = [0; MAX_COPIED_BYTES];
    let mut room = &mut text[..];
    if editor.board().size().area() > MAX_COPIED_BYTES || (content.write)(&mut room).is_err() {
        let cause =
            anyhow!("a terminal's clipboard has a limit of 74,994 bytes; save or export instead");
        return editor.fail("Not copied", &cause);
    }
    let length = MAX_COPIED_BYTES - room.len();
    editor.request = Some(Request::Copy(
        String::from_utf8_lossy(&text[..length]).into(),
    ));
    editor.say(format!("Copied {what}"));
}
