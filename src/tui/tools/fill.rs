//! Blocking and opening whole areas.

use std::collections::VecDeque;

use knightpath::internal::chess::Position;
use knightpath::{Board, Square};

use super::{Refusal, Table};

fn block(table: &Table) -> Result<Position, Refusal> {
    Ok(table.drawn(table.region().squares(), true))
}

/// The selection, or else the cursor's square. Pieces and stops there go too.
pub fn open(table: &Table) -> Result<Position, Refusal> {
    let region = table.covered();
    let opened = table.drawn(region.squares(), false);
    let setup = table
        .setup
        .moved(|square| (!region.contains(square)).then_some(square));
    Ok(Position::new(opened.board().clone(), setup))
}

/// Blocks the selection, or opens it if it is all blocked.
pub fn toggle(table: &Table) -> Result<Position, Refusal> {
    let mut squares = table.selection().ok_or(Refusal::NoSelection)?.squares();
    if squares.any(|square| table.board.is_open(square) && !table.is_protected(square)) {
        block(table)
    } else {
        Ok(table.drawn(table.region().squares(), false))
    }
}

pub fn invert(table: &Table) -> Result<Position, Refusal> {
    let mut board = Board::clone(&table.board);
    for square in table
        .region()
        .squares()
        .filter(|&square| !table.is_protected(square))
    {
        board.set_blocked(square, table.board.is_open(square));
    }
    Ok(table.with_board(board))
}

/// Toggles the cursor's whole area of like squares, joined side to side.
pub fn flood(table: &Table) -> Result<Position, Refusal> {
    let (size, was_open) = (table.board.size(), table.board.is_open(table.cursor));
    let mut flooded = Board::clone(&table.board);
    flooded.set_blocked(table.cursor, was_open);
    let mut queue = VecDeque::from([table.cursor]);
    while let Some(Square { row, col }) = queue.pop_front() {
        for next in [
            (row - 1, col),
            (row + 1, col),
            (row, col - 1),
            (row, col + 1),
        ]
        .map(|(row, col)| Square::new(row, col))
        {
            if size.contains(next) && flooded.is_open(next) == was_open {
                flooded.set_blocked(next, was_open);
                queue.push_back(next);
            }
        }
    }
    let area = size
        .squares()
        .filter(|&square| flooded.is_open(square) != table.board.is_open(square));
    Ok(table.drawn(area, was_open))
}
