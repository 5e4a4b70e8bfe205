//! The board being edited, its history, and the file it belongs to.

use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::Result;
use knightpath::internal::format::{Legend, Reading, read_board};
use knightpath::{Board, Size, Square};

use super::examples::EXAMPLES;
use crate::files;

/// A board as it comes into the editor.
pub struct Opened {
    pub board: Board,
    title: Option<String>,
    file: Option<FileState>,
}

#[derive(Clone)]
pub struct FileState {
    pub path: PathBuf,
    /// Of the bytes as last read or written; `None` if there was no such file.
    pub fingerprint: Option<u64>,
    /// What the file holds that plain rows would destroy.
    pub extra: Option<&'static str>,
}

pub fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

impl Opened {
    pub fn unnamed(reading: Reading) -> Self {
        Self {
            board: reading.board,
            title: reading.title,
            file: None,
        }
    }

    pub fn example(number: usize) -> Self {
        Self::unnamed(
            read_board(EXAMPLES[number], &Legend::default()).expect("a test reads every example"),
        )
    }

    pub fn file(path: &Path, legend: &Legend) -> Result<Self> {
        let bytes = files::read(path)?;
        let Reading {
            board,
            title,
            extra,
        } = match bytes.trim_ascii() {
            [] => Reading {
                board: first_board(),
                title: None,
                extra: None,
            },
            _ => files::parse_board(&bytes, &files::shown(path), legend)?,
        };
        let file = FileState {
            path: path.into(),
            fingerprint: Some(fingerprint(&bytes)),
            extra,
        };
        // A pipe cannot be saved back to.
        Ok(Self {
            board,
            title,
            file: path.is_file().then_some(file),
        })
    }

    pub fn file_or_new(path: &Path, legend: &Legend) -> Result<Self> {
        if path.try_exists().unwrap_or(true) {
            return Self::file(path, legend);
        }
        Ok(Self {
            board: first_board(),
            title: None,
            file: Some(FileState {
                path: path.into(),
                fingerprint: None,
                extra: None,
            }),
        })
    }
}

/// What a new or empty file starts as.
fn first_board() -> Board {
    let mut board = Board::new(Size::new(8, 8)).expect("8×8 is a size");
    board.set_start(Some(Square::new(7, 0)));
    board.set_destination(Some(Square::new(0, 7)));
    board
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Start,
    Destination,
}

/// Names one state of one document. Undoing returns to the earlier name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision(u64);

impl Revision {
    fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// The way to a neighbouring state. Applying it leaves in it the way back.
struct Step {
    revision: Revision,
    /// Only an edit that replaces the whole board keeps one.
    board: Option<Arc<Board>>,
    flipped: Vec<Square>,
    ends: [Option<Square>; 2],
}

pub struct Document {
    board: Arc<Board>,
    revision: Revision,
    saved: Revision,
    undo: Vec<Step>,
    redo: Vec<Step>,
    /// During a drag: the revision at which it began. Its edits make one step.
    stroke: Option<Revision>,
    pub title: Option<String>,
    pub file: Option<FileState>,
}

impl Document {
    pub fn new(Opened { board, title, file }: Opened) -> Self {
        let revision = Revision::fresh();
        Self {
            board: Arc::new(board),
            revision,
            saved: revision,
            undo: Vec::new(),
            redo: Vec::new(),
            stroke: None,
            title,
            file,
        }
    }

    pub fn board(&self) -> &Arc<Board> {
        &self.board
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub fn is_modified(&self) -> bool {
        self.revision != self.saved
    }

    pub fn mark_saved(&mut self) {
        self.saved = self.revision;
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| file.path.as_path())
    }

    pub fn name(&self) -> String {
        let file = self
            .path()
            .and_then(Path::file_name)
            .map(|name| files::shown(name.as_ref()));
        file.or_else(|| self.title.clone())
            .unwrap_or_else(|| "unnamed".into())
    }

    pub fn end_at(&self, square: Square) -> Option<End> {
        [End::Start, End::Destination]
            .into_iter()
            .find(|&end| self.ends()[end as usize] == Some(square))
    }

    pub fn set_blocked(&mut self, squares: impl IntoIterator<Item = Square>, blocked: bool) {
        let board = &self.board;
        let changes =
            |&square: &Square| board.size().contains(square) && board.is_open(square) == blocked;
        let flipped: Vec<Square> = squares.into_iter().filter(changes).collect();
        let ends = self
            .ends()
            .map(|end| end.filter(|end| !flipped.contains(end)));
        self.edit(None, flipped, ends);
    }

    /// Placed on the other end, the two change places.
    pub fn place(&mut self, end: End, square: Square) {
        let old = self.ends()[end as usize];
        let mut ends = self
            .ends()
            .map(|other| if other == Some(square) { old } else { other });
        ends[end as usize] = Some(square);
        self.edit(
            None,
            Vec::from_iter((!self.board.is_open(square)).then_some(square)),
            ends,
        );
    }

    pub fn replace(&mut self, board: Board) {
        if board != *self.board {
            let ends = [board.start(), board.destination()];
            self.stroke = None;
            self.edit(Some(Arc::new(board)), Vec::new(), ends);
        }
    }

    pub fn begin_stroke(&mut self) {
        self.stroke = Some(self.revision);
    }

    pub fn end_stroke(&mut self) {
        self.stroke = None;
    }

    /// Goes a step back, or with `forward` redoes one. False if there is none.
    pub fn travel(&mut self, forward: bool) -> bool {
        self.stroke = None;
        let Some(mut step) = (if forward {
            self.redo.pop()
        } else {
            self.undo.pop()
        }) else {
            return false;
        };
        self.apply(&mut step);
        if forward {
            &mut self.undo
        } else {
            &mut self.redo
        }
        .push(step);
        true
    }

    fn ends(&self) -> [Option<Square>; 2] {
        [self.board.start(), self.board.destination()]
    }

    fn edit(&mut self, board: Option<Arc<Board>>, flipped: Vec<Square>, ends: [Option<Square>; 2]) {
        if board.is_none() && flipped.is_empty() && ends == self.ends() {
            return;
        }
        let mut step = Step {
            revision: Revision::fresh(),
            board,
            flipped,
            ends,
        };
        self.apply(&mut step);
        self.redo.clear();
        match self
            .undo
            .last_mut()
            .filter(|last| Some(last.revision) == self.stroke)
        {
            Some(last) => last.flipped.append(&mut step.flipped),
            None => self.undo.push(step),
        }
    }

    fn apply(&mut self, step: &mut Step) {
        let [start, destination] = std::mem::replace(&mut step.ends, self.ends());
        std::mem::swap(&mut self.revision, &mut step.revision);
        if let Some(board) = &mut step.board {
            return std::mem::swap(&mut self.board, board);
        }
        let board = Arc::make_mut(&mut self.board);
        for &square in &step.flipped {
            board.set_blocked(square, board.is_open(square));
        }
        board.set_start(start);
        board.set_destination(destination);
    }
}
