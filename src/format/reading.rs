//! A board as it was read.

use super::{
    error::{ReadError, Result},
    fen, fields,
    spelling::Spelling,
    text::filled_lines,
};
use crate::{Board, board::CHESSBOARD, chess::Setup};

/// A board, and what else its text held.
#[derive(Debug, Clone)]
pub struct Reading {
    pub board: Board,
    pub setup: Setup,
    pub title: Option<String>,
    /// The FEN that it was read from, with the fields that a board does not hold.
    pub fen: Option<String>,
    /// What saving plain rows over the text would destroy, such as "title".
    pub extra: Option<&'static str>,
    pub spelling: Spelling,
    /// How the text was read, if that needs saying.
    pub note: Option<String>,
}

impl Reading {
    pub fn of(board: Board) -> Self {
        Self {
            board,
            setup: Setup::default(),
            title: None,
            fen: None,
            extra: None,
            spelling: Spelling::default(),
            note: None,
        }
    }

    /// It has no start yet, since the knight is still to be chosen. Fields may stand under it.
    pub fn of_fen(text: &str) -> Result<Self, ReadError> {
        let read = || -> Result<Self> {
            let mut reading = Self::of(Board::new(CHESSBOARD)?);
            let (position, under) = fields::split(text, fen::has_fen);
            let found = fen::read(position, &mut reading.setup)?;
            fields::read(
                filled_lines(position),
                under,
                &mut reading.setup,
                &reading.board,
            )?;
            reading.note = found
                .has_moves
                .then(|| "The moves after the FEN were not played.".into());
            reading.fen = Some(found.whole);
            reading.extra = Some("FEN");
            Ok(reading)
        };
        read().map_err(|refusal| refusal.locate(text))
    }
}
