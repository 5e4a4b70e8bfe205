//! Choosing a file to open.

use std::path::Path;

use anyhow::ensure;

use super::paths;
use crate::system::files;
use crate::tui::dialog::{Item, Picker, Prompt};
use crate::tui::editor::{Editor, Leave, Request};

/// Of the files in this folder, those that end so are listed.
const ENDINGS: [&str; 6] = ["txt", "csv", "tsv", "map", "fen", "json"];
const MOST_LOOKED_AT: usize = 5000;

/// Recent files, and then those of this folder. Any other can be typed.
pub fn offer(editor: &mut Editor) {
    let here = std::env::current_dir()
        .and_then(|folder| folder.canonicalize())
        .unwrap_or_default();
    let (records, document) = editor.records();
    let own = document.path().map(files::resolved);
    let recent = records
        .recent
        .paths()
        .filter(|&path| Some(path) != own.as_deref());
    let label = |path: &Path| {
        path.strip_prefix(&here)
            .unwrap_or(path)
            .to_string_lossy()
            .into_owned()
    };
    let mut items: Vec<Item> = recent
        .map(|path| Item {
            label: label(path),
            detail: " recent".into(),
            synonyms: "",
        })
        .collect();
    let is_listed = |path: &Path| {
        path.is_file()
            && ENDINGS.iter().any(|&ending| {
                path.extension()
                    .is_some_and(|own| own.eq_ignore_ascii_case(ending))
            })
    };
    let entries = here
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .take(MOST_LOOKED_AT);
    let mut names: Vec<String> = entries
        .map(|entry| entry.path())
        .filter(|path| is_listed(path))
        .map(|path| label(&path))
        .collect();
    names.retain(|name| items.iter().all(|item| item.label != *name));
    names.sort();
    items.extend(names.into_iter().map(|label| Item {
        label,
        detail: String::new(),
        synonyms: "",
    }));

    let prompt = Prompt::for_path("Open", |editor: &mut Editor, path| {
        ensure!(path.is_file(), "there is no such file");
        editor.request(Request::Leave(Leave::Open(path)));
        Ok(())
    });
    let is_a_path =
        |typed: &str| typed.contains(std::path::is_separator) || paths::expand(typed).is_file();
    editor.ask(Picker::new(prompt, items).unless(is_a_path));
}
