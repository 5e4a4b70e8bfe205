//! Where a document's board comes from.

use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use knightpath::chess::{Position, Setup};
use knightpath::format::{Legend, Reading, read_board};
use knightpath::{Board, Budget, Size, Square};

use super::Cases;
use super::examples::{EXAMPLES, FOR_THE_LESSON};
use crate::system::files;

/// A board as it comes into the editor.
pub struct Opened {
    pub board: Board,
    pub setup: Setup,
    /// How its text was read, if that needs saying.
    pub note: Option<String>,
    pub(super) title: Option<String>,
    pub(super) fen: Option<String>,
    pub(super) file: Option<FileState>,
    pub(super) cases: Option<Cases>,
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
            setup: reading.setup,
            note: reading.note,
            title: reading.title,
            fen: reading.fen,
            file: None,
            cases: None,
        }
    }

    pub fn case(cases: Cases) -> Result<Self> {
        let board = cases
            .problem
            .board(cases.case())
            .with_context(|| cases.title())?;
        Ok(Self {
            title: Some(cases.title()),
            cases: Some(cases),
            ..Self::unnamed(Reading::of(board))
        })
    }

    /// A position without a start begins with the leftmost knight of the side to move.
    pub(super) fn choose_knight(&mut self) {
        if self.board.start().is_none() {
            self.board.set_start(self.setup.knights().first().copied());
        }
    }

    pub(super) fn into_position(mut self) -> Position {
        self.choose_knight();
        Position::new(self.board, self.setup)
    }

    /// An open board of a size that can be stored, ready to replay.
    pub fn blank(size: Size) -> Self {
        let mut blank = Self::unnamed(Reading::of(
            Board::new(size).unwrap_or_else(|_| first_board()),
        ));
        blank.place_missing_ends();
        blank
    }

    /// At the bottom left and the top right, or as near them as there is room.
    pub fn place_missing_ends(&mut self) {
        let board = &mut self.board;
        let size = board.size();
        let is_free = |board: &Board, square| {
            board.is_open(square) && ![board.start(), board.destination()].contains(&Some(square))
        };
        if board.start().is_none() {
            let mut from_below = size
                .squares()
                .map(|square| Square::new(size.height - 1 - square.row, square.col));
            board.set_start(from_below.find(|&square| is_free(board, square)));
        }
        if board.destination().is_none() && !self.setup.has_stops() {
            let mut from_the_right = size
                .squares()
                .map(|square| Square::new(square.row, size.width - 1 - square.col));
            board.set_destination(from_the_right.find(|&square| is_free(board, square)));
        }
    }

    /// What the editor shows if it begins in `mode` with no board.
    pub fn first(mode: &str) -> Self {
        Self::example(if mode == "search" { FOR_THE_LESSON } else { 0 })
    }

    pub fn example(number: usize) -> Self {
        Self::unnamed(
            read_board(EXAMPLES[number], &Legend::default()).expect("a test reads every example"),
        )
    }

    pub fn file(path: &Path, legend: &Legend, budget: &Budget) -> Result<Self> {
        let bytes = files::read(path, budget)?;
        let reading = match bytes.trim_ascii() {
            [] => Reading::of(first_board()),
            _ => files::parse_board(&bytes, &files::shown(path), legend)?,
        };
        let file = FileState {
            path: path.into(),
            fingerprint: Some(fingerprint(&bytes)),
            extra: reading.extra,
        };
        // A pipe cannot be saved back to.
        Ok(Self {
            file: path.is_file().then_some(file),
            ..Self::unnamed(reading)
        })
    }

    pub fn file_or_new(path: &Path, legend: &Legend) -> Result<Self> {
        if path.try_exists().unwrap_or(true) {
            return Self::file(path, legend, &Budget::default());
        }
        let file = Some(FileState {
            path: path.into(),
            fingerprint: None,
            extra: None,
        });
        Ok(Self {
            file,
            ..Self::unnamed(Reading::of(first_board()))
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
