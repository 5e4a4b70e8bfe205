//! Saving and opening, with the questions that keep them from losing work.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use knightpath::Budget;
use knightpath::chess::Position;
use knightpath::format::saved_form;
use knightpath::words::counted;

use super::recovery::Orphan;
use super::writing::{Stop, Writing, ask_to_overwrite};
use crate::system::files;
use crate::tui::dialog::{Prompt, Question};
use crate::tui::document::{Basis, Document, FileState, Opened, fingerprint};
use crate::tui::editor::{Editor, Exit, Leave, Request};
use crate::tui::work::Effect;

const SAVING: Writing = Writing {
    doing: "saving",
    failure: "Not saved",
};

/// Whether the user has agreed to replace what a file holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Consent {
    NotAsked,
    Given,
}

pub fn ask_to_leave(editor: &mut Editor, leave: Leave) {
    if !editor.document().is_modified() {
        return go(editor, leave);
    }
    let is_quitting = matches!(leave, Leave::Quit);
    let verb = if is_quitting { "Quit" } else { "Go on" };
    let text = format!(
        "{} has changes that are not saved. {verb} without them?",
        editor.document().name()
    );
    let after_saving = leave.clone();
    let mut question = Question::new("Unsaved changes", text)
        .answer("y", "discard", |editor| go(editor, leave))
        .answer("s Ctrl-S", "save first", |editor| {
            save(editor, Some(after_saving))
        })
        .answer("n", "stay", |_| {});
    if is_quitting {
        question = question.answer("Ctrl-C", "", |editor| {
            editor.request(Request::Exit(Exit::Abrupt))
        });
    }
    editor.ask(question);
}

fn go(editor: &mut Editor, leave: Leave) {
    match leave {
        Leave::Quit => editor.request(Request::Exit(Exit::Clean)),
        Leave::New => show(editor, Opened::blank(editor.board().size())),
        Leave::Example(number) => show(editor, Opened::example(number)),
        Leave::Open(path) => {
            let legend = editor.legend().clone();
            let read = move |budget: &Budget| Opened::file(&path, &legend, budget);
            let finish = |editor: &mut Editor, opened| match opened {
                Ok(opened) => show(editor, opened),
                Err(error) => editor.fail("Not opened", &error),
            };
            editor.start("opening", Effect::ReplacesBoard, read, finish);
        }
    }
}

fn show(editor: &mut Editor, opened: Opened) {
    if let Some(note) = &opened.note {
        editor.say(note);
    }
    editor.change_board(|document| *document = Document::new(opened));
    if let Some(path) = editor.document().path() {
        let path = path.to_owned();
        editor.records().0.recent.add(&path);
        offer_recovery(editor);
    }
}

pub fn offer_recovery(editor: &mut Editor) {
    let (records, document) = editor.records();
    let Some(Orphan {
        position,
        age,
        basis,
        claim,
    }) = records
        .recovery
        .as_ref()
        .and_then(|recovery| recovery.find(document))
    else {
        return;
    };
    let age = match age.as_secs() / 60 {
        0 => "a moment".into(),
        minutes @ ..120 => counted(minutes, "minute"),
        minutes @ ..2880 => counted(minutes / 60, "hour"),
        minutes => counted(minutes / 1440, "day"),
    };
    let text = format!(
        "An editor closed {age} ago with a board of {} that was not saved. Bring it back?",
        position.board().size()
    );
    let file = claim.path.clone();
    let recover = move |editor: &mut Editor| {
        if let Some(recovery) = &mut editor.records().0.recovery {
            recovery.adopt(claim);
        }
        editor.change_board(|document| document.recover(position, basis));
    };
    let question = Question::new("Recover", text)
        .answer("y", "recover", recover)
        .answer("n", "delete it", move |_| drop(std::fs::remove_file(file)))
        .answer("Esc", "ask next time", |_| {})
        .answer("q", "", |editor| {
            editor.request(Request::Leave(Leave::Quit))
        });
    editor.ask(question);
}

pub fn save(editor: &mut Editor, then: Option<Leave>) {
    match editor.document().path() {
        Some(path) => write(editor, path.into(), Consent::NotAsked, then),
        None => save_as(editor, Path::new("board.txt"), then),
    }
}

pub fn save_as(editor: &mut Editor, suggestion: &Path, then: Option<Leave>) {
    let prompt = Prompt::for_path("Save as", move |editor, path| {
        write(editor, path, Consent::NotAsked, then.clone());
        Ok(())
    });
    editor.ask(prompt.suggesting(suggestion.to_string_lossy()));
}

enum SaveAttempt {
    Saved(FileState),
    Ask(String),
}

fn write(editor: &mut Editor, path: PathBuf, consent: Consent, then: Option<Leave>) {
    let document = editor.document();
    let position = document.position().clone();
    let own = document.file().cloned();
    let version = document.version();
    let basis = document.basis();
    let work = move |path: &Path, budget: &Budget| {
        if consent == Consent::NotAsked
            && path.is_file()
            && let Some(why) = reason_to_ask(path, own, basis, budget)
        {
            // A file that was only half read is no reason.
            budget.check()?;
            return Ok(SaveAttempt::Ask(why));
        }
        write_board(&position, path.into(), budget).map(SaveAttempt::Saved)
    };
    SAVING.start(
        editor,
        path.clone(),
        work,
        move |editor, attempt, stop| match attempt {
            SaveAttempt::Saved(file) => {
                editor.say(format!("Saved {}", files::shown(&path)));
                editor.records().0.recent.add(&path);
                editor.edit(|document| document.record_save(version, file));
                // It asks again only if the board was edited meanwhile.
                if let (Some(leave), Stop::NotAsked) = (then, stop) {
                    editor.request(Request::Leave(leave));
                }
            }
            SaveAttempt::Ask(why) => {
                let (target, suggestion, then_too) = (path.clone(), path.clone(), then.clone());
                let overwrite =
                    move |editor: &mut Editor| write(editor, target, Consent::Given, then);
                ask_to_overwrite(editor, &path, &why, overwrite, move |editor| {
                    save_as(editor, &suggestion, then_too)
                });
            }
        },
    );
}

fn reason_to_ask(
    path: &Path,
    own: Option<FileState>,
    basis: Basis,
    budget: &Budget,
) -> Option<String> {
    let Some(own) = own.filter(|own| files::resolved(&own.path) == files::resolved(path)) else {
        return Some("already exists.".into());
    };
    if basis == Basis::AnotherBoard {
        return Some("holds another board, which this one would replace.".into());
    }
    if files::read(path, budget)
        .ok()
        .map(|bytes| fingerprint(&bytes))
        != own.fingerprint
    {
        return Some("has changed on disk since it was opened.".into());
    }
    own.extra
        .map(|extra| format!("would lose its {extra}: a board is saved as plain rows."))
}

fn write_board(position: &Position, path: PathBuf, budget: &Budget) -> Result<FileState> {
    let board = position.board();
    let are_apart = board.start().is_none() || board.start() != board.destination();
    ensure!(
        are_apart,
        "a file cannot put the start and the destination on one square; move one of them"
    );
    let text = saved_form(board, position.setup());
    files::write(&path, budget, &|out| out.write_all(text.as_bytes()))?;
    Ok(FileState {
        path,
        fingerprint: Some(fingerprint(text.as_bytes())),
        extra: None,
    })
}
