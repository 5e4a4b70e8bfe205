//! Copying and moving blocks.

use std::sync::Arc;

use knightpath::{Board, Square};

use super::{Rectangle, Refusal, ToolInput, ToolOutput};

/// The blocks in a rectangle of some board.
#[derive(Clone, Debug)]
pub struct Clip {
    pub board: Arc<Board>,
    pub from: Rectangle,
    pub kind: ClipKind,
}

/// Whether pasting takes the blocks away from where they were.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClipKind {
    Copy,
    Move,
}

impl Clip {
    /// Counted from the rectangle's corner.
    pub fn is_blocked(&self, square: Square) -> bool {
        self.from.size().contains(square) && !self.board.is_open(self.from.on_board(square))
    }

    /// Where its blocks are on `board`, if they are still as they were taken. Resizing keeps the names of squares.
    fn source_on(&self, board: &Board) -> Option<Rectangle> {
        let grown = board.size().height - self.board.size().height;
        let source = Rectangle::at(self.from.first + Square::new(grown, 0), self.from.size());
        let is_same = |square| {
            let there = source.on_board(square);
            !board.size().contains(there) || board.is_open(there) != self.is_blocked(square)
        };
        self.from.size().squares().all(is_same).then_some(source)
    }
}

/// With the clip's top-left at the cursor. Blocks that are there already stay.
pub fn paste(input: &ToolInput) -> Result<ToolOutput, Refusal> {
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
    let mut caution = None;
    if clip.kind == ClipKind::Move {
        match clip.source_on(&input.board) {
            Some(source) => {
                let old = blocks().map(|square| source.on_board(square));
                input.draw(
                    &mut board,
                    old.filter(|&square| input.board.size().contains(square)),
                    false,
                );
            }
            None => {
                caution =
                    Some("The board has changed where they were, so the blocks were only copied")
            }
        }
    }
    input.draw(
        &mut board,
        blocks().map(|square| target.on_board(square)),
        true,
    );
    Ok(ToolOutput {
        caution,
        ..input.with_board(board)
    })
}
