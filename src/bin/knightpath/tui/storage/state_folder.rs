//! The folder in which the editor keeps what only its user may read, and the notes there.

use std::{
    collections::BTreeMap,
    fs::{self, DirBuilder, File, TryLockError},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant},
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

fn create(folder: &Path) -> io::Result<()> {
    let mut folders = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folders, 0o700);
    folders.recursive(true).create(folder)
}

/// Keeps other editors from changing the notes, for as long as what is returned lives.
fn lock_notes(folder: &Path) -> io::Result<File> {
    /// An editor that is suspended may hold the lock for ever, and some file systems have none.
    const PATIENCE: Duration = Duration::from_secs(2);
    create(folder)?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let lock = options
        .create(true)
        .append(true)
        .read(true)
        .open(folder.join(".lock"))?;
    let began = Instant::now();
    while matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) && began.elapsed() < PATIENCE {
        std::thread::sleep(Duration::from_millis(1));
    }
    Ok(lock)
}

/// Replaces a file there all at once. It is locked for as long as what is returned lives. Drafts that a killed editor
/// left for the same `purpose` are removed.
pub fn write(
    path: &Path,
    purpose: &str,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<File> {
    let folder = path.parent().unwrap_or(path);
    create(folder)?;
    // Only its owner can read a temporary file, and so it stays private.
    let prefix = files::clear_drafts(folder, purpose.as_ref());
    let mut draft = tempfile::NamedTempFile::with_prefix_in(prefix, folder)?;
    let _ = draft.as_file().try_lock();
    let mut out = BufWriter::with_capacity(1 << 16, draft.as_file_mut());
    content(&mut out)?;
    out.into_inner()?.sync_all()?;
    Ok(draft.persist(path)?)
}

/// A small file of names, and what is noted for each. It is a convenience, so failing to keep it is no error.
#[derive(Debug)]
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

    /// Takes in what other editors have written.
    pub fn read(&mut self) {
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

    /// Makes the note on `name` from the latest one on disk. False if it could not be kept there.
    pub fn update(&mut self, name: &str, change: impl FnOnce(Option<&str>) -> String) -> bool {
        let _lock = self.path.as_deref().and_then(Path::parent).map(lock_notes);
        self.read();
        let note = change(self.get(name));
        self.entries.insert(printable(name), note);
        let lines = self
            .entries
            .iter()
            .map(|(name, note)| format!("{name}\t{note}\n"));
        let text = self.header.clone() + &lines.collect::<String>();
        self.path
            .as_ref()
            .is_some_and(|path| write(path, "notes", |out| out.write_all(text.as_bytes())).is_ok())
    }
}
