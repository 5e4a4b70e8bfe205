//! Flips and turns. The ends, pieces and stops go with their squares.

use knightpath::{
    Board, Size, Square,
    chess::{Piece, PieceKind},
};

use super::{Rectangle, Refusal, ToolInput, ToolOutput};

const TURNED_PAWNS: &str = "Pawns now attack other squares. u undoes it; try \"turn the view\"";

pub fn flip_horizontally(input: &ToolInput) -> Result<ToolOutput, Refusal> {
    let size = input.region().size();
    rearranged(input, size, |Square { row, col }| {
        Square::new(row, size.width - 1 - col)
    })
}

pub fn flip_vertically(input: &ToolInput) -> Result<ToolOutput, Refusal> {
    let size = input.region().size();
    rearranged(input, size, |Square { row, col }| {
        Square::new(size.height - 1 - row, col)
    })
}

/// A quarter turn clockwise. A selection keeps its top-left corner.
pub fn rotate(input: &ToolInput) -> Result<ToolOutput, Refusal> {
    let Size { width, height } = input.region().size();
    rearranged(input, Size::new(height, width), |Square { row, col }| {
        Square::new(col, height - 1 - row)
    })
}

pub fn swap_ends(input: &ToolInput) -> Result<ToolOutput, Refusal> {
    let mut board = Board::clone(&input.board);
    if board.start().is_none() && board.destination().is_none() {
        return Err(Refusal::NoEnds);
    }
    board.set_ends(input.board.destination(), input.board.start());
    Ok(input.with_board(board))
}

/// Moves each square of the region to its `place` in one of `size`. Both are counted from the region's corner.
fn rearranged(
    input: &ToolInput,
    size: Size,
    place: impl Fn(Square) -> Square,
) -> Result<ToolOutput, Refusal> {
    let (old, from) = (&input.board, input.region());
    let to = Rectangle::at(from.first, size);
    let mut board = if from.size() == old.size() {
        Board::new(size)?
    } else {
        Board::clone(old)
    };
    if !board.size().contains(to.last) {
        return Err(Refusal::OffBoard);
    }
    let moved = |square| {
        if from.contains(square) {
            to.on_board(place(from.within(square)))
        } else {
            square
        }
    };
    for square in input.until_stopped(from.squares()) {
        board.set_blocked(square, false);
    }
    for square in input.until_stopped(from.squares()) {
        if !old.is_open(square) {
            board.set_blocked(moved(square), true);
        }
    }
    let keeps_forward = place(Square::new(1, 0)).row > place(Square::default()).row;
    let is_turned_pawn = |(&square, piece): (&Square, &Piece)| {
        !keeps_forward && piece.kind == PieceKind::Pawn && from.contains(square)
    };
    let turns_a_pawn = input.setup.pieces.iter().any(is_turned_pawn);
    Ok(ToolOutput {
        caution: turns_a_pawn.then_some(TURNED_PAWNS),
        ..input.carried_to(board, |square| Some(moved(square)))
    })
}
