//! Copying and moving blocks.

use std::sync::Arc;

use knightpath::internal::chess::Position;
use knightpath::{Board, Square};

use super::{Rectangle, Refusal, Table};

/// The blocks in a rectangle of some board.
#[derive(Clone)]
pub struct Clip {
    pub board: Arc<Board>,
    pub from: Rectangle,
    pub taking: Taking,
}

/// Whether pasting takes the blocks away from where they were.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Taking {
    Copy,
    Move,
}

impl Clip {
    /// Counted from the rectangle's corner.
    pub fn is_blocked(&self, square: Square) -> bool {
        self.from.size().contains(square) && !self.board.is_open(self.from.on_board(square))
    }
}

/// With the clip's top-left at the cursor. Blocks that are there already stay.
pub fn paste(table: &Table) -> Result<Position, Refusal> {
    let clip = table.clip.as_ref().ok_or(Refusal::NoClip)?;
    let target = Rectangle::at(table.cursor, clip.from.size());
    if !table.board.size().contains(target.last) {
        return Err(Refusal::OffBoard);
    }
    let blocks = || {
        clip.from
            .size()
            .squares()
            .filter(|&square| clip.is_blocked(square))
    };
    let mut board = Board::clone(&table.board);
    if clip.taking == Taking::Move {
        table.draw(
            &mut board,
            blocks().map(|square| clip.from.on_board(square)),
            false,
        );
    }
    table.draw(
        &mut board,
        blocks().map(|square| target.on_board(square)),
        true,
    );
    Ok(table.with_board(board))
}
