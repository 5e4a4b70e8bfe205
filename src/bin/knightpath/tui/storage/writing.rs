//! Writing a file: asking for its name, asking before anything in it is lost, and saying what became of it.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Result, ensure};
use knightpath::{
    Budget, Stopped,
    chess::Position,
    draw::{Export, Format, check_pdf},
    format::{Legend, Spelling, read_board, saved_form},
};

use crate::{
    launch::{FileState, Series},
    system::files,
    tui::{
        action::{Action, Output, Writing},
        dialog::{List, Prompt, Question},
        document::{Document, Version},
        editor::Editor,
        jobs::Task,
    },
};

/// Whether the user has agreed to replace what a file holds.
#[derive(Debug, PartialEq)]
pub enum Consent {
    NotAsked,
    Given,
}

/// Under the document's own name, or else the one that would be suggested.
pub fn of_board(document: &Document, then: Option<Action>) -> Writing {
    let numbered = |series: &Series| {
        let stem = series.source.as_ref()?.with_extension("");
        Some(format!("{}-{}.txt", stem.display(), series.current + 1).into())
    };
    let own = document.path().map(PathBuf::from);
    Writing {
        label: None,
        output: Output::Board(then.map(Box::new)),
        path: own
            .or(document
                .series()
                .filter(|_| !document.is_foreign())
                .and_then(numbered))
            .unwrap_or("board.txt".into()),
    }
}

pub fn save(document: &Document, then: Option<Action>) -> Action {
    match document.path() {
        Some(_) => Action::Write(of_board(document, then)),
        None => Action::AskPath(of_board(document, then)),
    }
}

pub fn ask_path(editor: &mut Editor, writing: Writing) {
    let suggested = writing.path.display().to_string();
    let title = if let Output::Board(_) = writing.output {
        "Save as"
    } else {
        "Export to"
    };
    let guarded = Guarded::of(editor.document());
    let prompt = Prompt::for_path(move |path| {
        guarded.check(&writing.output, &path)?;
        match writing.output {
            Output::Picture(..) => {
                Format::of(&path)?;
            }
            Output::Worksheet(_) => ensure!(
                Format::of(&path).ok() == Some(Format::Pdf),
                "the name must end in .pdf"
            ),
            Output::Board(_) | Output::Text(_) => ensure!(
                Format::of(&path).is_err(),
                "this is text, and the name is a picture's; end it in .txt"
            ),
        }
        Ok(Action::Write(Writing {
            path,
            ..writing.clone()
        }))
    });
    editor.ask(List::prompt(title, prompt.suggesting(suggested), []));
}

/// The files that may not be replaced, even if the user would agree.
struct Guarded {
    /// Only a save may replace it.
    open: Option<PathBuf>,
    /// It holds other boards too.
    series: Option<PathBuf>,
}

impl Guarded {
    fn of(document: &Document) -> Self {
        Self {
            open: document.path().map(PathBuf::from),
            series: document
                .series()
                .filter(|series| series.count() > 1)
                .and_then(|series| series.source.clone()),
        }
    }

    fn check(&self, output: &Output, path: &Path) -> Result<()> {
        let is =
            |file: &Option<PathBuf>| file.as_ref().is_some_and(|file| files::is_same(file, path));
        let name = files::shown(path);
        ensure!(
            !is(&self.series),
            "the other boards are in {name} too; choose another name"
        );
        let is_save = matches!(output, Output::Board(_));
        ensure!(
            is_save || !is(&self.open),
            "the open board is in {name}; choose another name"
        );
        Ok(())
    }
}

pub fn ask_overwrite(editor: &mut Editor, writing: Writing, why: &str) {
    let question = Question::new(
        "Overwrite?",
        format!("{} {why}", files::shown(&writing.path)),
    )
    .answer("y", "overwrite", Action::Overwrite(writing.clone()))
    .answer("a", "another name", Action::AskPath(writing))
    .answer("n", "cancel", None);
    editor.ask(question);
}

/// The document as it was when the writing began.
struct Snapshot {
    position: Arc<Position>,
    version: Version,
    file: Option<FileState>,
    guarded: Guarded,
    is_foreign: bool,
    legend: Legend,
}

impl Snapshot {
    fn own_file(&self, path: &Path) -> Option<&FileState> {
        let is_at_path = |own: &&FileState| files::resolved(&own.path) == files::resolved(path);
        self.file.as_ref().filter(is_at_path)
    }

    /// The board in `spelling`, if it would be read back the same.
    fn spelt(&self, spelling: &Spelling) -> Option<String> {
        let (board, setup) = (self.position.board(), self.position.setup());
        let is_same =
            |text: &String| read_board(text, &self.legend).is_ok_and(|read| read.board == **board);
        let spelling = spelling.clone().under(&self.legend);
        spelling.write(board, setup).filter(is_same)
    }
}

pub fn start(editor: &mut Editor, writing: Writing, consent: Consent) {
    if let Some(label) = writing.label {
        editor.last_export = Some((label, writing.path.clone()));
    }
    let document = editor.document();
    let is_board = matches!(writing.output, Output::Board(_));
    let task = if is_board {
        Task::Saving
    } else {
        Task::Exporting
    };
    let snapshot = Snapshot {
        position: document.position().clone(),
        version: document.version(),
        file: document.file().cloned(),
        guarded: Guarded::of(document),
        is_foreign: document.is_foreign(),
        legend: editor.legend.clone(),
    };
    editor
        .tasks
        .start_writing(task, writing.path.clone(), move |budget| {
            let name = files::shown(&writing.path);
            match write(writing, consent, snapshot, budget) {
                Err(error) if is_stopped(&error) => Ok(Action::say(format!(
                    "Stopped {}. {name} is untouched",
                    <&str>::from(task)
                ))),
                written => written,
            }
        });
}

fn is_stopped(error: &anyhow::Error) -> bool {
    let inner = error
        .downcast_ref::<io::Error>()
        .and_then(io::Error::get_ref);
    error.is::<Stopped>() || inner.is_some_and(|inner| inner.is::<Stopped>())
}

fn write(
    writing: Writing,
    consent: Consent,
    snapshot: Snapshot,
    budget: &Budget,
) -> Result<Action> {
    files::require_regular(&writing.path)?;
    // A save may have ended since the name was typed.
    snapshot.guarded.check(&writing.output, &writing.path)?;
    if consent == Consent::NotAsked
        && writing.path.is_file()
        && let Some(why) = reason_to_ask(&writing.path, &snapshot, budget)
    {
        // A file that was only half read is no reason.
        budget.check()?;
        return Ok(Action::AskOverwrite(writing, why));
    }
    let Writing { output, path, .. } = writing;
    let mut words = format!("Exported to {}", files::shown(&path));
    match output {
        Output::Board(then) => {
            let file = save_board(path, &snapshot, budget)?;
            // Esc came too late for the save, but not for what was to follow.
            Ok(Action::Saved(
                snapshot.version,
                file.into(),
                then.filter(|_| !budget.is_cancelled()),
            ))
        }
        Output::Picture(mut scene, motion) => {
            let format = Format::of(&path)?;
            if let Some(title) = &scene.title
                && format.check_letters(title).is_err()
            {
                scene.title = None;
                words = "Exported without the title. Only SVG can show its letters".into();
            }
            let export = Export::new(scene, format, motion, None)?;
            files::write(&path, budget, &|out| export.write(out, budget))?;
            Ok(Action::say(words))
        }
        Output::Worksheet(sheet) => {
            check_pdf(snapshot.position.board().area())?;
            files::write(&path, budget, &|out| sheet.write(out, budget))?;
            Ok(Action::say(words))
        }
        Output::Text(form) => {
            files::write(&path, budget, &*form.write)?;
            Ok(Action::Exported(words, form.tour))
        }
    }
}

/// In its file's own spelling, if that can say all that is on it.
fn save_board(path: PathBuf, snapshot: &Snapshot, budget: &Budget) -> Result<FileState> {
    let board = snapshot.position.board();
    ensure!(
        board.start().is_none() || board.start() != board.destination(),
        "a file cannot put the start and the destination on one square; move one of them"
    );
    let own = snapshot.own_file(&path).map(|own| own.spelling.clone());
    let mut spellings = own.into_iter().chain([Spelling::default()]);
    let spelt = spellings.find_map(|spelling| Some((snapshot.spelt(&spelling)?, spelling)));
    let plain = || saved_form(board, snapshot.position.setup());
    let (text, spelling) = spelt.unwrap_or_else(|| (plain(), Spelling::default()));
    files::write(&path, budget, &|out| out.write_all(text.as_bytes()))?;
    Ok(FileState {
        path,
        hash: Some(files::lasting_hash(text.as_bytes())),
        extra: None,
        spelling,
    })
}

/// Why replacing the file at `path` would lose something, in words that follow its name.
fn reason_to_ask(path: &Path, snapshot: &Snapshot, budget: &Budget) -> Option<String> {
    let Some(own) = snapshot.own_file(path) else {
        return Some("already exists.".into());
    };
    if snapshot.is_foreign {
        return Some("holds another board, which this one would replace.".into());
    }
    let on_disk = files::read(path, budget).ok();
    if on_disk.as_deref().map(files::lasting_hash) != own.hash {
        return Some("has changed on disk since it was opened.".into());
    }
    if let Some(extra) = own.extra {
        return Some(format!(
            "would lose its {extra}: a board is saved as plain rows."
        ));
    }
    if snapshot.spelt(&own.spelling).is_none() {
        return Some("has its own symbols, and they cannot say all that is on this board. It would be saved with . X S and D.".into());
    }
    None
}
