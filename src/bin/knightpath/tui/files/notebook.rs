//! A small file in the state folder, of names and what is noted for each. It is a convenience, so failing to keep it is
//! no error.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use knightpath::Budget;
use knightpath::words::printable;

use super::recovery::state_folder;
use crate::system::files;

/// The default keeps nothing on disk.
#[derive(Default)]
pub struct Notebook {
    path: Option<PathBuf>,
    /// The file's first line, with its version.
    header: String,
    entries: BTreeMap<String, String>,
}

impl Notebook {
    pub fn open(name: &str) -> Self {
        state_folder().map_or_else(Self::default, |folder| Self::at(folder.join(name), name))
    }

    pub fn at(path: PathBuf, name: &str) -> Self {
        let mut notebook = Self {
            path: Some(path),
            header: format!("knightpath {name} 1\n"),
            entries: BTreeMap::new(),
        };
        notebook.read();
        notebook
    }

    fn read(&mut self) {
        let Some(text) = self
            .path
            .as_ref()
            .and_then(|path| fs::read_to_string(path).ok())
        else {
            return;
        };
        let Some(lines) = text.strip_prefix(&self.header) else {
            // A later release wrote it, and it must stay whole for that one.
            self.path = None;
            return;
        };
        let entries = lines.lines().filter_map(|line| line.split_once('\t'));
        self.entries
            .extend(entries.map(|(name, note)| (name.into(), note.into())));
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.entries.get(&printable(name)).map(String::as_str)
    }

    pub fn set(&mut self, name: &str, note: &str) {
        // Another editor may have written meanwhile.
        self.read();
        self.entries.insert(printable(name), note.into());
        let lines = self
            .entries
            .iter()
            .map(|(name, note)| format!("{name}\t{note}\n"));
        let text = self.header.clone() + &lines.collect::<String>();
        if let Some(path) = &self.path
            && path
                .parent()
                .is_some_and(|folder| super::recovery::create_private(folder).is_ok())
        {
            let _ = files::write(path, &Budget::default(), &|out| {
                out.write_all(text.as_bytes())
            });
        }
    }
}
