//! Copying and moving blocks.

use std::sync::Arc;

use knightpath::{Board, Square};

use super::{Drawn, Rectangle, Refusal, ToolInput};

/// The blocks in a rectangle of some board.
#[derive(Clone)]
pub struct Clip {
    pub board: Arc<Board>,
    pub from: Rectangle,
    pub kind: ClipKind,
}

/// Whether pasting takes the blocks away from where they were.
#[derive(Clone, Copy, PartialEq)]
pub enum ClipKind {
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
pub fn paste(input: &ToolInput) -> Result<Drawn, Refusal> {
    let clip = input.clip.as_ref().ok_or(Refusal::NoClip)?;
    let target = Rectangle::at(input.cursor, clip.from.size());
    if !input.board.size().contains(target.last) {
        return Err(Refusal::OffBoard);
    }
    let blocks = || {
        clip.from
            .size()
            .squares()
            .filter(|&square| clip.is_blocked(square))
    };
    let mut board = Board::clone(&input.board);
    if clip.kind == ClipKind::Move {
        input.draw(
            &mut board,
            blocks().map(|square| clip.from.on_board(square)),
            false,
        );
    }
    input.draw(
        &mut board,
        blocks().map(|square| target.on_board(square)),
        true,
    );
    Ok(input.with_board(board))
}
