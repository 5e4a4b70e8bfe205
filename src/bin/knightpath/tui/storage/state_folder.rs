//! The folder in which the editor keeps what only its user may read, and the notes there.

use std::{
    collections::BTreeMap,
    fs::{self, DirBuilder, File},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use etcetera::BaseStrategy;
use knightpath::words::printable;

use crate::system::files;

pub fn find() -> Option<PathBuf> {
    let base = etcetera::choose_base_strategy().ok()?;
    Some(
        base.state_dir()
            .unwrap_or(base.data_dir())
            .join("knightpath"),
    )
}

/// Replaces a file there all at once. It is locked for as long as what is returned lives.
pub fn write(
    path: &Path,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<File> {
    let folder = path.parent().unwrap_or(path);
    let mut folders = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folders, 0o700);
    folders.recursive(true).create(folder)?;
    // Only its owner can read a temporary file, and so it stays private.
    let prefix = files::clear_drafts(folder, "recovery".as_ref());
    let mut draft = tempfile::NamedTempFile::with_prefix_in(prefix, folder)?;
    let _ = draft.as_file().try_lock();
    let mut out = BufWriter::with_capacity(1 << 16, draft.as_file_mut());
    content(&mut out)?;
    out.into_inner()?.sync_all()?;
    Ok(draft.persist(path)?)
}

/// A small file of names, and what is noted for each. It is a convenience, so failing to keep it is no error.
pub struct Notebook {
    path: Option<PathBuf>,
    /// The file's first line, with its version.
    header: String,
    entries: BTreeMap<String, String>,
}

impl Notebook {
    /// Without a folder, it keeps nothing on disk.
    pub fn open(folder: Option<&Path>, name: &str) -> Self {
        let mut notebook = Self {
            path: folder.map(|folder| folder.join(name)),
            header: format!("knightpath {name} 1\n"),
            entries: BTreeMap::new(),
        };
        notebook.read();
        notebook
    }

    fn read(&mut self) {
        let Some(Ok(text)) = self.path.as_ref().map(fs::read_to_string) else {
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

    /// False if it could not be kept on disk.
    pub fn set(&mut self, name: &str, note: &str) -> bool {
        // Another editor may have written meanwhile.
        self.read();
        self.entries.insert(printable(name), note.into());
        let lines = self
            .entries
            .iter()
            .map(|(name, note)| format!("{name}\t{note}\n"));
        let text = self.header.clone() + &lines.collect::<String>();
        self.path
            .as_ref()
            .is_some_and(|path| write(path, |out| out.write_all(text.as_bytes())).is_ok())
    }
}
