//! Keeps unsaved work in the state folder, and finds what an editor that died left there.
//!
//! Each editor has its own file, named after the board's path, and holds a lock on it while it lives.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    time::{Duration, Instant},
};

use itertools::Itertools;
use knightpath::{
    chess::Position,
    format::{Legend, read_board, saved_form},
};

use super::state_folder;
use crate::{
    system::{files, fresh_seed},
    tui::{
        action::{Action, Command},
        dialog::{Hearing, Question},
        document::{Document, Version},
        editor::Editor,
    },
};

const HEADER: &str = "knightpath recovery 1\n";
/// For a board with pieces or stops. The footer shows that the file is whole.
const HEADER_2: &str = "knightpath recovery 2\n";
const FOOTER_2: &str = "end\n";
/// Edits that follow a write this closely wait, and are written together.
const PAUSE: Duration = Duration::from_millis(200);

/// A recovery file, and the lock that shows it is in use.
struct Claim {
    path: PathBuf,
    _lock: File,
}

struct Unsaved {
    /// How its file's name begins.
    stem: String,
    position: Arc<Position>,
}

enum Message {
    /// `None` once all is saved.
    Keep(Option<Unsaved>),
    Adopt(Claim),
    /// The sender is dropped once all is on disk.
    Flush(Sender<()>),
}

#[derive(Debug)]
pub struct Recovery {
    folder: Option<PathBuf>,
    messages: Sender<Message>,
    /// The version that is kept, and the saved one, which the copy is named after.
    kept: Option<[Version; 2]>,
    /// Why the last write failed, if it did.
    failure: Arc<Mutex<Option<io::ErrorKind>>>,
}

impl Recovery {
    pub fn new(folder: Option<PathBuf>) -> Self {
        let (messages, inbox) = mpsc::channel();
        let recovery = Self {
            folder: folder.clone(),
            messages,
            kept: None,
            failure: Arc::default(),
        };
        let writer = Writer {
            folder,
            claim: None,
            failure: recovery.failure.clone(),
        };
        std::thread::spawn(move || writer.run(&inbox));
        recovery
    }

    fn send(&self, message: Message) {
        self.messages
            .send(message)
            .expect("the writer lives as long as this does");
    }

    pub fn failure(&self) -> Option<io::ErrorKind> {
        *self.failure.lock().ok()?
    }

    pub fn follow(&mut self, document: &Document) {
        let unsaved = document
            .is_modified()
            .then(|| [document.version(), document.saved_version()]);
        if self.kept != unsaved {
            self.kept = unsaved;
            self.send(Message::Keep(unsaved.map(|_| Unsaved {
                stem: stem(document),
                position: document.position().clone(),
            })));
        }
    }

    /// The user has chosen to lose what is unsaved.
    pub fn discard(&self) {
        self.send(Message::Keep(None));
    }

    /// Waits until the last state is on disk, or has failed to get there.
    pub fn flush(&self) {
        let (sender, done) = mpsc::channel();
        self.send(Message::Flush(sender));
        let _ = done.recv();
    }

    /// From now on, a panic waits for what is on its way to the disk.
    pub fn flush_on_panic(&self) {
        /// It may be the writer that has panicked.
        const PATIENCE: Duration = Duration::from_secs(2);
        let (messages, report) = (self.messages.clone(), std::panic::take_hook());
        std::panic::set_hook(Box::new(move |panic| {
            let (sender, done) = mpsc::channel();
            let _ = messages.send(Message::Flush(sender));
            let _ = done.recv_timeout(PATIENCE);
            report(panic);
        }));
    }

    /// About the newest work left for this document's file. Damaged files and those of living editors are passed over.
    pub fn question(&self, document: &Document) -> Option<Question> {
        let prefix = prefix(document);
        let entries = fs::read_dir(self.folder.as_ref()?).ok()?.flatten();
        let ours = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(&prefix));
        let dated = ours.filter_map(|entry| {
            let written = entry
                .metadata()
                .ok()
                .filter(fs::Metadata::is_file)?
                .modified()
                .ok()?;
            Some((written.elapsed().unwrap_or_default(), entry.path()))
        });
        dated.sorted().find_map(|(age, path)| {
            let (position, _claim) = read(&path)?;
            if position == **document.position() {
                let _ = fs::remove_file(path);
                return None;
            }
            let age = indicatif::HumanDuration(age);
            let size = position.board().size();
            let text = format!("An editor closed {age} ago with a board of {size} that was not saved. Bring it back?");
            let question = Question::new("Recover", text)
                .hearing(Hearing::OnceDrawn)
                .answer("y", "recover", Action::Recover(path.clone()))
                .answer("n", "delete it", Action::DeleteRecovery(path))
                .answer("Esc", "ask next time", None)
                .answer("q", "", Action::Run(Command::Quit));
            Some(question)
        })
    }

    /// Takes the file over, so that the work is on disk at every moment. `None` if another editor was quicker.
    pub fn recover(&self, path: &Path, editor: &mut Editor) -> Option<()> {
        let (position, claim) = read(path)?;
        self.send(Message::Adopt(claim));
        // The name tells whether the board is an edit of what its file holds now.
        if has_stem(path, &stem(editor.document())) && editor.document().file().is_some() {
            editor.edit(|document| document.replace(&position));
        } else {
            editor.edit(|document| document.substitute(&position, None));
        }
        editor.show_from_start();
        Some(())
    }
}

/// Unless another editor has taken it up meanwhile.
pub fn delete(path: &Path) {
    if let Ok(_lock) = files::lock(path) {
        let _ = fs::remove_file(path);
    }
}

fn read(path: &Path) -> Option<(Position, Claim)> {
    let lock = files::lock(path).ok()?;
    let text = String::from_utf8(files::read_stream(&lock, 0).ok()?).ok()?;
    let saved = text
        .strip_prefix(HEADER)
        .or_else(|| text.strip_prefix(HEADER_2)?.strip_suffix(FOOTER_2))?;
    let reading = read_board(saved, &Legend::default()).ok()?;
    let claim = Claim {
        path: path.into(),
        _lock: lock,
    };
    Some((Position::new(reading.board, reading.setup), claim))
}

fn write(out: &mut dyn Write, position: &Position) -> io::Result<()> {
    let board = position.board();
    if position.setup().is_plain() {
        // The size line lets the reader notice a file that was cut short.
        write!(
            out,
            "{HEADER}{} {}\n{board}",
            board.size().height,
            board.size().width
        )
    } else {
        write!(
            out,
            "{HEADER_2}{}{FOOTER_2}",
            saved_form(board, position.setup())
        )
    }
}

/// How the names of a document's recovery files begin.
fn prefix(document: &Document) -> String {
    let collection = || document.boards()?.source.as_deref();
    match document.path().or_else(collection).map(files::resolved) {
        Some(path) => format!(
            "{:016x}-",
            files::lasting_hash(path.as_os_str().as_encoded_bytes())
        ),
        None => "unnamed-".into(),
    }
}

/// The prefix, and then what the board is an edit of.
fn stem(document: &Document) -> String {
    let file = document.file().filter(|_| !document.is_foreign());
    let of = file.map_or("another".into(), |file| {
        file.hash
            .map_or("none".into(), |hash| format!("{hash:016x}"))
    });
    format!("{}of{of}-", prefix(document))
}

fn has_stem(path: &Path, stem: &str) -> bool {
    path.file_name()
        .is_some_and(|name| name.to_string_lossy().starts_with(stem))
}

struct Writer {
    folder: Option<PathBuf>,
    claim: Option<Claim>,
    failure: Arc<Mutex<Option<io::ErrorKind>>>,
}

impl Writer {
    fn run(mut self, inbox: &Receiver<Message>) {
        let mut pending = None;
        let mut due = Instant::now();
        loop {
            let wait = match pending {
                Some(_) => due.saturating_duration_since(Instant::now()),
                None => Duration::MAX,
            };
            match inbox.recv_timeout(wait) {
                Ok(Message::Keep(unsaved)) => {
                    pending = unsaved;
                    if pending.is_none() {
                        self.replace_claim(None);
                    }
                }
                Ok(Message::Adopt(claim)) => self.replace_claim(Some(claim)),
                Ok(Message::Flush(_done)) => self.keep(pending.take()),
                Err(RecvTimeoutError::Timeout) => {
                    due = Instant::now() + PAUSE;
                    self.keep(pending.take());
                }
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn replace_claim(&mut self, claim: Option<Claim>) {
        let old = std::mem::replace(&mut self.claim, claim);
        if let Some(old) = old
            && self.claim.as_ref().is_none_or(|new| new.path != old.path)
        {
            let _ = fs::remove_file(old.path);
        }
    }

    fn keep(&mut self, unsaved: Option<Unsaved>) {
        let Some(unsaved) = unsaved else { return };
        let written = self.write(&unsaved);
        if let Ok(mut failure) = self.failure.lock() {
            *failure = written.err().map(|error| error.kind());
        }
    }

    fn write(&mut self, Unsaved { stem, position }: &Unsaved) -> io::Result<()> {
        let folder = self.folder.as_ref().ok_or(io::ErrorKind::NotFound)?;
        let path = match &self.claim {
            // Windows renames over no file that is open, as the last one is for its lock. There each gets a new name.
            Some(claim) if has_stem(&claim.path, stem) && !cfg!(windows) => claim.path.clone(),
            _ => folder.join(format!("{stem}{}-{}.txt", std::process::id(), fresh_seed())),
        };
        let lock = state_folder::write(&path, "recovery", |out| write(out, position))?;
        self.replace_claim(Some(Claim { path, _lock: lock }));
        Ok(())
    }
}
