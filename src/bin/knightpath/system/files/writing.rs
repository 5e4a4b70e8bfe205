//! Writing a file without harm to what it held, to its owner and links, or to a stream that it stands for.

use std::{
    fs::{self, File, OpenOptions},
    io::{self, BufWriter, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use anyhow::{Context, Result, ensure};
use knightpath::Budget;
use same_file::Handle;
use tempfile::{Builder, NamedTempFile};

use super::{Watched, clear_drafts, likeness::make_alike, resolved, shown};

/// The hidden files that are being filled. It is held while a file is overwritten, so that no exit cuts that short.
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub type Content<'a> = dyn Fn(&mut dyn Write) -> io::Result<()> + 'a;

fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// For a process that is about to end without running its destructors.
pub fn remove_unfinished() {
    for path in unfinished().drain(..) {
        let _ = fs::remove_file(path);
    }
}

/// Opening a pipe that nobody reads would wait for ever.
pub fn require_regular(path: &Path) -> Result<()> {
    let is_special = fs::metadata(path).is_ok_and(|old| !old.is_file());
    ensure!(
        !is_special,
        "{} is not a regular file; choose another name",
        shown(path)
    );
    Ok(())
}

/// The old content stays until all the new is ready.
pub fn write(path: &Path, budget: &Budget, content: &Content) -> Result<()> {
    let fill = &|file: &mut dyn Write| {
        let mut out = BufWriter::with_capacity(1 << 16, Watched::new(file, budget));
        content(&mut out)?;
        out.flush()
    };
    let is = |stream: io::Result<Handle>| {
        stream.is_ok_and(|stream| Handle::from_path(path).is_ok_and(|file| file == stream))
    };
    let written = match fs::metadata(path) {
        Ok(old) if old.is_file() && is(Handle::stdout()) => fill(&mut io::stdout()),
        Ok(old) if old.is_file() && is(Handle::stderr()) => fill(&mut io::stderr()),
        // A device, a pipe or an open descriptor is added to, never replaced.
        Ok(old) if !old.is_file() || path.starts_with("/dev/fd") || path.starts_with("/proc") => {
            OpenOptions::new()
                .append(true)
                .open(path)
                .and_then(|mut file| fill(&mut file))
        }
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("the file is read-only")),
        Ok(_) => OpenOptions::new()
            .write(true)
            .open(path)
            .and_then(|old| replace(&resolved(path), old, fill, budget)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            create(&resolved(path), fill, budget)
        }
        Err(error) => Err(error),
    };
    written.with_context(|| format!("cannot write {}", shown(path)))
}

/// A hidden file in the same folder as `path`, with the permissions that a new file would have.
fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    let mut unfinished = unfinished();
    let folder = path.parent().unwrap_or(Path::new("."));
    let prefix = clear_drafts(folder, path.file_name().unwrap_or_default().as_ref());
    let draft = Builder::new()
        .prefix(&prefix)
        .make_in(folder, |draft| File::create_new(draft))?;
    // Some file systems have no locks.
    let _ = draft.as_file().try_lock();
    unfinished.push(draft.path().into());
    Ok(draft)
}

fn create(path: &Path, fill: &Content, budget: &Budget) -> io::Result<()> {
    let mut draft = draft_beside(path)?;
    fill(draft.as_file_mut())?;
    draft.as_file().sync_all()?;
    budget.check()?;
    draft.persist(path)?;
    Ok(())
}

/// Renames a new file into place where it can be the old one's equal, and else overwrites the old one.
fn replace(path: &Path, old: File, fill: &Content, budget: &Budget) -> io::Result<()> {
    let Some(mut draft) = draft_beside(path)
        .ok()
        .filter(|draft| make_alike(draft.as_file(), &old).is_ok())
    else {
        let mut draft = tempfile::tempfile()?;
        fill(&mut draft)?;
        return overwrite(old, &draft);
    };
    fill(draft.as_file_mut())?;
    draft.as_file().sync_all()?;
    budget.check()?;
    match draft.persist(path) {
        Ok(_) => Ok(()),
        // A mount point, for one, cannot be renamed over.
        Err(refused) => overwrite(old, refused.file.as_file()),
    }
}

/// The part that makes the file longer goes first, so that a full disk leaves the old content whole.
fn overwrite(mut old: File, mut draft: &File) -> io::Result<()> {
    let _no_exit = unfinished();
    let (old_length, new_length) = (old.metadata()?.len(), draft.metadata()?.len());
    let shared = old_length.min(new_length);
    let mut copy = |old: &mut File, from: u64, length: u64| {
        draft.seek(SeekFrom::Start(from))?;
        old.seek(SeekFrom::Start(from))?;
        io::copy(&mut draft.take(length), old)
    };
    if let Err(error) = copy(&mut old, shared, new_length - shared) {
        old.set_len(old_length)?;
        return Err(error);
    }
    copy(&mut old, 0, shared)?;
    old.set_len(new_length)?;
    old.sync_all()
}
