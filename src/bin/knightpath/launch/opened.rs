//! A board as it comes into the editor, and where it comes from.

use std::path::{Path, PathBuf};

use anyhow::Result;
use knightpath::{
    Board, Budget, Leaper, Size, Square,
    board::CHESSBOARD,
    chess::{Position, Setup},
    format::{Legend, Reading, Spelling, read_board},
};

use super::{Members, Series, examples::EXAMPLES};
use crate::system::files;

#[derive(Clone, Debug)]
pub struct Opened {
    pub reading: Reading,
    pub file: Option<FileState>,
    pub series: Option<Series>,
    /// The piece that it is for, if it says.
    pub leaper: Option<Leaper>,
}

#[derive(Clone, Debug)]
pub struct FileState {
    pub path: PathBuf,
    /// Of the bytes as last read or written; `None` if there was no such file.
    pub hash: Option<u64>,
    /// What the file holds that plain rows would destroy.
    pub extra: Option<&'static str>,
    pub spelling: Spelling,
}

impl From<Reading> for Opened {
    fn from(reading: Reading) -> Self {
        Self {
            reading,
            file: None,
            series: None,
            leaper: None,
        }
    }
}

impl Opened {
    pub fn titled(position: &Position, title: &str) -> Self {
        Self::from(Reading {
            setup: Setup::clone(position.setup()),
            title: Some(title.into()),
            ..Reading::of(Board::clone(position.board()))
        })
    }

    /// The first of them. There is at least one.
    pub fn first_of(mut readings: Vec<Reading>, source: Option<&Path>) -> Result<Self> {
        if readings.len() == 1 {
            return Ok(readings.remove(0).into());
        }
        Series::new(Members::Boards(readings.into()), source.map(Into::into)).open()
    }

    /// An open board that is ready to replay.
    pub fn blank(size: Size) -> Result<Self> {
        let mut blank = Self::from(Reading::of(Board::new(size)?));
        blank.place_missing_ends();
        Ok(blank)
    }

    /// At the bottom left and the top right, or as near them as there is room.
    pub fn place_missing_ends(&mut self) {
        let Reading { board, setup, .. } = &mut self.reading;
        let size = board.size();
        let is_free =
            |board: &Board, square| board.is_open(square) && board.end_at(square).is_none();
        if board.start().is_none() {
            let mut from_below = size
                .squares()
                .map(|square| Square::new(size.height - 1 - square.row, square.col));
            board.set_start(from_below.find(|&square| is_free(board, square)));
        }
        if board.destination().is_none() && !setup.has_stops() {
            let mut from_the_right = size
                .squares()
                .map(|square| Square::new(square.row, size.width - 1 - square.col));
            board.set_destination(from_the_right.find(|&square| is_free(board, square)));
        }
    }

    pub fn example(number: usize) -> Self {
        let reading = read_board(EXAMPLES[number], &Legend::default());
        reading.expect("a test reads every example").into()
    }

    /// A file that is empty, or does not exist yet, starts as a chessboard.
    pub fn file(path: &Path, legend: &Legend, budget: &Budget) -> Result<Self> {
        let exists = path.try_exists().unwrap_or(true);
        let bytes = exists.then(|| files::read(path, budget)).transpose()?;
        let filled = bytes
            .as_deref()
            .filter(|bytes| !bytes.trim_ascii().is_empty());
        let mut opened = match filled {
            Some(bytes) => {
                let mut readings = files::parse_boards(bytes, &files::shown(path), legend)?;
                if readings.len() > 1 {
                    return Self::first_of(readings, Some(path));
                }
                let mut reading = readings.remove(0);
                let lost = match str::from_utf8(bytes) {
                    Ok(text) if reading.spelling.fit(text, &reading.board, &reading.setup) => None,
                    Ok(_) => Some("layout or some of its symbols"),
                    Err(_) => Some("encoding"),
                };
                reading.extra = reading.extra.or(lost);
                reading.into()
            }
            None => Self::blank(CHESSBOARD)?,
        };
        // A pipe cannot be saved back to.
        opened.file = (path.is_file() || !exists).then(|| FileState {
            path: path.into(),
            hash: bytes.as_deref().map(files::lasting_hash),
            extra: opened.reading.extra,
            spelling: opened.reading.spelling.clone(),
        });
        Ok(opened)
    }
}
