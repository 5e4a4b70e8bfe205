//! Keeps unsaved work in the state folder, and finds what an editor that died left there.
//!
//! Each editor has its own file, named after the board's path, and holds a lock on it while it lives.

use std::fs::{self, DirBuilder, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, OnceLock};
use std::thread::JoinHandle;
use std::time::{Duration, Instant, SystemTime};

use etcetera::BaseStrategy;
use knightpath::chess::Position;
use knightpath::format::{Legend, read_board, saved_form};

use crate::system::files;
use crate::tui::document::{Basis, Document, Revision};

const HEADER: &str = "knightpath recovery 1\n";
/// For a board with pieces or stops. The footer shows that the file is whole.
const HEADER_2: &str = "knightpath recovery 2\n";
const FOOTER_2: &str = "end\n";
/// In a file's name, these begin the part that gives its [`Basis`].
const OF: &str = "of";
const ANOTHER: &str = "another";
/// Edits that follow a write this closely wait, and are written together.
const PAUSE: Duration = Duration::from_millis(200);

pub fn state_folder() -> Option<PathBuf> {
    let base = etcetera::choose_base_strategy().ok()?;
    Some(
        base.state_dir()
            .unwrap_or_else(|| base.data_dir())
            .join("knightpath"),
    )
}

pub fn create_private(folder: &Path) -> io::Result<()> {
    let mut folders = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folders, 0o700);
    folders.recursive(true).create(folder)
}

/// A recovery file, and the lock that shows it is in use.
pub struct Claim {
    pub path: PathBuf,
    _lock: File,
}

/// Work that a dead editor left.
pub struct Orphan {
    pub position: Position,
    pub age: Duration,
    pub basis: Basis,
    pub claim: Claim,
}

enum Order {
    /// The unsaved board and its file's prefix, or `None` once all is saved.
    Keep(Option<(String, Arc<Position>)>),
    Adopt(Claim),
}

pub struct Recovery {
    folder: PathBuf,
    orders: Sender<Order>,
    writer: JoinHandle<()>,
    kept: Option<Revision>,
    failure: Arc<OnceLock<String>>,
}

impl Recovery {
    pub fn new(folder: PathBuf) -> Self {
        let (orders, inbox) = mpsc::channel();
        let failure = Arc::new(OnceLock::new());
        let writer = Writer {
            folder: folder.clone(),
            claim: None,
            pending: None,
            failure: failure.clone(),
        };
        Self {
            folder,
            orders,
            writer: std::thread::spawn(move || writer.run(&inbox)),
            kept: None,
            failure,
        }
    }

    /// Why unsaved work could not be kept. It is told once.
    pub fn take_failure(&mut self) -> Option<String> {
        let cause = self.failure.get()?.clone();
        self.failure = Arc::default();
        Some(cause)
    }

    pub fn follow(&mut self, document: &Document) {
        let unsaved = document.is_modified().then(|| document.revision());
        if std::mem::replace(&mut self.kept, unsaved) != unsaved {
            let _ = self.orders.send(Order::Keep(
                unsaved.map(|_| (stem(document), document.position().clone())),
            ));
        }
    }

    /// The user has chosen to lose what is unsaved.
    pub fn discard(&mut self) {
        let _ = self.orders.send(Order::Keep(None));
    }

    /// Waits until the last state is on disk.
    pub fn finish(self) {
        drop(self.orders);
        let _ = self.writer.join();
    }

    /// The newest work left for this document's file. Damaged files and those of living editors are passed over.
    pub fn find(&self, document: &Document) -> Option<Orphan> {
        let prefix = prefix(document.path());
        let entries = fs::read_dir(&self.folder).ok()?.flatten();
        let ours = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(&prefix));
        let dated = ours.filter_map(|entry| {
            Some((
                entry
                    .metadata()
                    .ok()
                    .filter(fs::Metadata::is_file)?
                    .modified()
                    .ok()?,
                entry.path(),
            ))
        });
        let mut dated: Vec<(SystemTime, PathBuf)> = dated.collect();
        dated.sort();
        dated.into_iter().rev().find_map(|(written, path)| {
            let lock = files::lock(&path).ok()?;
            let bytes = files::read_stream(&lock, 0).ok()?;
            let orphan = Orphan {
                position: read(str::from_utf8(&bytes).ok()?)?,
                basis: basis(&path, written, document),
                age: written.elapsed().unwrap_or_default(),
                claim: Claim { path, _lock: lock },
            };
            if orphan.position != **document.position() {
                return Some(orphan);
            }
            let _ = fs::remove_file(orphan.claim.path);
            None
        })
    }

    /// Takes the orphan's file over, so that the work is on disk at every moment.
    pub fn adopt(&mut self, claim: Claim) {
        let _ = self.orders.send(Order::Adopt(claim));
    }
}

fn read(text: &str) -> Option<Position> {
    let saved = text
        .strip_prefix(HEADER)
        .or_else(|| text.strip_prefix(HEADER_2)?.strip_suffix(FOOTER_2))?;
    let reading = read_board(saved, &Legend::default()).ok()?;
    Some(Position::new(reading.board, reading.setup))
}

fn write(out: &mut impl Write, position: &Position) -> io::Result<()> {
    let (board, setup) = (position.board(), position.setup());
    if setup.is_plain() {
        // The size line lets the reader notice a file that was cut short.
        write!(
            out,
            "{HEADER}{} {}\n{board}",
            board.size().height,
            board.size().width
        )
    } else {
        write!(out, "{HEADER_2}{}{FOOTER_2}", saved_form(board, setup))
    }
}

/// The beginning of a recovery file's name: whose it is, and what that file held.
fn stem(document: &Document) -> String {
    let prefix = prefix(document.path());
    match document.basis() {
        Basis::File(Some(fingerprint)) => format!("{prefix}{OF}{fingerprint:016x}-"),
        Basis::File(None) => format!("{prefix}{OF}none-"),
        Basis::AnotherBoard => format!("{prefix}{OF}{ANOTHER}-"),
    }
}

/// From a recovery file's name. Where that gives none, the user's file counts as unchanged if it is the older.
fn basis(recovery: &Path, written: SystemTime, document: &Document) -> Basis {
    let name = recovery.file_name().unwrap_or_default().to_string_lossy();
    match name.split('-').find_map(|part| part.strip_prefix(OF)) {
        Some(ANOTHER) => Basis::AnotherBoard,
        Some(digits) => Basis::File(u64::from_str_radix(digits, 16).ok()),
        None => Basis::File(document.file().and_then(|file| {
            let modified = file.path.metadata().ok()?.modified().ok()?;
            file.fingerprint.filter(|_| modified < written)
        })),
    }
}

fn prefix(path: Option<&Path>) -> String {
    match path {
        Some(path) => format!("{:016x}-", files::lasting_hash(&files::resolved(path))),
        None => "unnamed-".into(),
    }
}

struct Writer {
    folder: PathBuf,
    claim: Option<Claim>,
    pending: Option<(String, Arc<Position>)>,
    failure: Arc<OnceLock<String>>,
}

impl Writer {
    fn run(mut self, inbox: &Receiver<Order>) {
        let mut due = Instant::now();
        loop {
            let wait = if self.pending.is_some() {
                due.saturating_duration_since(Instant::now())
            } else {
                Duration::MAX
            };
            match inbox.recv_timeout(wait) {
                Ok(Order::Keep(None)) => {
                    self.pending = None;
                    self.replace_claim(None);
                }
                Ok(Order::Keep(board)) => self.pending = board,
                Ok(Order::Adopt(claim)) => self.replace_claim(Some(claim)),
                Err(reason) => {
                    due = Instant::now() + PAUSE;
                    if let Some(Err(error)) = self
                        .pending
                        .take()
                        .map(|(prefix, board)| self.write(&prefix, &board))
                    {
                        let _ = self.failure.set(error.kind().to_string());
                    }
                    if reason == RecvTimeoutError::Disconnected {
                        return;
                    }
                }
            }
        }
    }

    fn replace_claim(&mut self, claim: Option<Claim>) {
        let old = std::mem::replace(&mut self.claim, claim);
        if let Some(old) =
            old.filter(|old| self.claim.as_ref().is_none_or(|new| new.path != old.path))
        {
            let _ = fs::remove_file(old.path);
        }
    }

    fn write(&mut self, prefix: &str, position: &Position) -> io::Result<()> {
        let has_prefix = |path: &PathBuf| {
            path.file_name()
                .is_some_and(|name| name.to_string_lossy().starts_with(prefix))
        };
        // Windows renames over no file that is open, as the last one is for its lock. There each gets a new name.
        let reusable = self.claim.as_ref().filter(|_| !cfg!(windows));
        let path = reusable.map(|claim| claim.path.clone()).filter(has_prefix);
        let path = path.unwrap_or_else(|| {
            self.folder.join(format!(
                "{prefix}{}-{}.txt",
                std::process::id(),
                crate::tui::fresh_seed()
            ))
        });
        create_private(&self.folder)?;
        // Only its owner can read a temporary file, and so the board stays private.
        let draft_prefix = files::clear_drafts(&self.folder, "recovery".as_ref());
        let mut file = tempfile::NamedTempFile::with_prefix_in(draft_prefix, &self.folder)?;
        // No other editor may ever take it for an orphan.
        let _ = file.as_file().try_lock();
        let mut out = BufWriter::with_capacity(1 << 16, &mut file);
        write(&mut out, position)?;
        out.into_inner()?;
        file.as_file().sync_all()?;
        let lock = file.persist(&path)?;
        self.replace_claim(Some(Claim { path, _lock: lock }));
        Ok(())
    }
}
