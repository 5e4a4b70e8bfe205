//! Flips and turns. The ends, pieces and stops go with their squares.

use knightpath::internal::chess::{Position, Setup};
use knightpath::{Board, Size, Square};

use super::{Rectangle, Refusal, Table, checked};

pub fn flip_horizontally(table: &Table) -> Result<Position, Refusal> {
    let size = table.region().size();
    rearranged(table, size, |Square { row, col }| {
        Square::new(row, size.width - 1 - col)
    })
}

pub fn flip_vertically(table: &Table) -> Result<Position, Refusal> {
    let size = table.region().size();
    rearranged(table, size, |Square { row, col }| {
        Square::new(size.height - 1 - row, col)
    })
}

/// A quarter turn clockwise. A selection keeps its top-left corner.
pub fn rotate(table: &Table) -> Result<Position, Refusal> {
    let Size { width, height } = table.region().size();
    rearranged(table, Size::new(height, width), |Square { row, col }| {
        Square::new(col, height - 1 - row)
    })
}

pub fn swap_ends(table: &Table) -> Result<Position, Refusal> {
    let mut board = Board::clone(&table.board);
    board
        .start()
        .or(board.destination())
        .ok_or(Refusal::NoEnds)?;
    board.set_start(table.board.destination());
    board.set_destination(table.board.start());
    checked(board, Setup::clone(&table.setup))
}

/// Moves each square of the region to its `place` in one of `size`. Both are counted from the region's corner.
fn rearranged(
    table: &Table,
    size: Size,
    place: impl Fn(Square) -> Square,
) -> Result<Position, Refusal> {
    let (old, from) = (&table.board, table.region());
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
    for square in from.squares() {
        board.set_blocked(square, false);
    }
    for square in from.squares().filter(|&square| !old.is_open(square)) {
        board.set_blocked(moved(square), true);
    }
    table.carried_to(board, |square| Some(moved(square)))
}
