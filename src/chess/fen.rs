//! A position in Forsyth-Edwards notation.

use itertools::Itertools;

use super::{Colour, Piece, PieceKind, Position};
use crate::{Square, board::CHESSBOARD};

impl Position {
    /// `None` unless the board is 8×8 and has no blocks. An empty start gets its knight. The FEN that was `given` comes
    /// back whole if it is still true.
    pub fn fen(&self, given: Option<&str>) -> Option<String> {
        let board = self.board();
        if board.size() != CHESSBOARD || board.open_count() < CHESSBOARD.area() {
            return None;
        }
        let letter = |square| {
            if board.start() == Some(square) {
                Piece::new(self.side(), PieceKind::Knight).letter()
            } else {
                self.piece_on(square).map_or('1', Piece::letter)
            }
        };
        let rank = |row| {
            (0..CHESSBOARD.width)
                .map(|col| letter(Square::new(row, col)))
                .join("")
        };
        let mut field = (0..CHESSBOARD.height).map(rank).join("/");
        for empty in (2..=CHESSBOARD.width as usize).rev() {
            field = field.replace(&"1".repeat(empty), &empty.to_string());
        }
        let side = match self.side() {
            Colour::White => 'w',
            Colour::Black => 'b',
        };
        let known = format!("{field} {side} ");
        Some(match given {
            Some(given) if given.starts_with(&known) => given.into(),
            _ => known + "- - 0 1",
        })
    }
}
