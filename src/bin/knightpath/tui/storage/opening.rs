//! Choosing a board to open.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use etcetera::BaseStrategy;
use itertools::Itertools;

use super::state_folder::Notebook;
use crate::{
    launch::{
        Opened,
        examples::{self, EXAMPLES},
    },
    system::files,
    tui::{
        action::Action,
        dialog::{Item, List, Prompt},
        editor::Editor,
        jobs::Task,
    },
};

/// Of the files in this folder, those that end so are listed.
const ENDINGS: [&str; 6] = ["txt", "csv", "tsv", "map", "fen", "json"];
const MOST_LOOKED_AT: usize = 5000;
const MOST_RECENT: usize = 12;
/// The one entry of the notebook `recent`: a list in JSON, the latest first.
const FILES: &str = "files";

fn listed(note: Option<&str>) -> Vec<PathBuf> {
    serde_json::from_str(note.unwrap_or_default()).unwrap_or_default()
}

/// False if the list could not be kept on disk.
fn put_first(recent: &mut Notebook, latest: Vec<PathBuf>) -> bool {
    recent.update(FILES, |note| {
        let all = latest.into_iter().chain(listed(note)).unique();
        // JSON cannot hold a name that is not text.
        let names = all.filter_map(|path| path.into_os_string().into_string().ok());
        serde_json::Value::from_iter(names.take(MOST_RECENT)).to_string()
    })
}

pub fn note_recent(recent: &mut Notebook, path: &Path) {
    put_first(recent, vec![files::resolved(path)]);
}

/// Version 0.1 kept the list in the cache folder, where other users could read it.
pub fn move_old_list(recent: &mut Notebook) {
    let Ok(base) = etcetera::choose_base_strategy() else {
        return;
    };
    let folder = base.cache_dir().join("knightpath");
    let old = folder.join("recent");
    let Ok(text) = fs::read_to_string(&old) else {
        return;
    };
    let is_moved = put_first(recent, text.lines().map(PathBuf::from).collect());
    if is_moved {
        let _ = fs::remove_file(old).and_then(|()| fs::remove_dir(folder));
    }
}

pub fn offer_examples(editor: &mut Editor) {
    let item = |number| Item::new(examples::label(number), Opened::example(number));
    editor.ask(List::menu("Examples", (0..EXAMPLES.len()).map(item)));
}

/// Recent files, and then those of this folder. Any other can be typed.
pub fn offer_files(editor: &mut Editor, recent: &mut Notebook) {
    let here = Path::new(".").canonicalize().unwrap_or_default();
    let own = editor.document().path().map(files::resolved);
    recent.read();
    let mut recent = listed(recent.get(FILES));
    recent.retain(|path| Some(path) != own.as_ref());
    let entries = here
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .take(MOST_LOOKED_AT);
    let mut nearby = Vec::from_iter(entries.map(|entry| entry.path()));
    nearby.retain(|path| {
        let own = path.extension().unwrap_or_default();
        ENDINGS
            .iter()
            .any(|ending| own.eq_ignore_ascii_case(ending))
            && !recent.contains(path)
    });
    nearby.sort();
    let items = recent
        .iter()
        .chain(&nearby)
        .filter(|path| path.is_file())
        .map(|path| Item {
            detail: if recent.contains(path) { "recent" } else { "" }.into(),
            ..Item::new(
                files::shown(path.strip_prefix(&here).unwrap_or(path)),
                Action::Open(path.clone()),
            )
        });
    let prompt = Prompt::for_path(|path| {
        ensure!(path.is_file(), "there is no such file");
        Ok(Action::Open(path))
    });
    editor.ask(List::prompt("Open", prompt, items));
}

pub fn open(editor: &mut Editor, path: PathBuf) {
    let legend = editor.legend.clone();
    editor.tasks.start(Task::Opening, move |budget| {
        Ok(Action::from(Opened::file(&path, &legend, budget)?).confirmed())
    });
}

/// To another of the boards or cases that came in with this one.
pub fn turn(editor: &Editor, by: i64) -> Result<Action> {
    let series = editor.document().series().cloned();
    let series =
        series.context("There is only this board. A file may hold several, or a judge's cases")?;
    Ok(series
        .turned(by * editor.pen.count.unwrap_or(1))
        .open()?
        .into())
}
