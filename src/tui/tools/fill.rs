//! Blocking and opening whole areas.

use std::collections::VecDeque;

use knightpath::{Board, Square};

use super::{Refusal, Table};

fn block(table: &Table) -> Result<Board, Refusal> {
    Ok(table.drawn(table.region().squares(), true))
}

/// The selection, or else the cursor's square.
pub fn open(table: &Table) -> Result<Board, Refusal> {
    Ok(match table.selection() {
        Some(selection) => table.drawn(selection.squares(), false),
        None => table.drawn([table.cursor], false),
    })
}

/// Blocks the selection, or opens it if it is all blocked.
pub fn toggle(table: &Table) -> Result<Board, Refusal> {
    let mut squares = table.selection().ok_or(Refusal::NoSelection)?.squares();
    if squares.any(|square| table.board.is_open(square) && !table.is_protected(square)) {
        block(table)
    } else {
        open(table)
    }
}

pub fn invert(table: &Table) -> Result<Board, Refusal> {
    let mut board = Board::clone(&table.board);
    for square in table
        .region()
        .squares()
        .filter(|&square| !table.is_protected(square))
    {
        board.set_blocked(square, table.board.is_open(square));
    }
    Ok(board)
}

/// Toggles the cursor's whole area of like squares, joined side to side.
pub fn flood(table: &Table) -> Result<Board, Refusal> {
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
