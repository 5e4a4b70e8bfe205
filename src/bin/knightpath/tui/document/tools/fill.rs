//! Blocking and opening whole areas.

use std::collections::VecDeque;

use knightpath::{Board, Square};

use super::{Refusal, ToolInput, ToolOutput};

/// The selection, or else the cursor's square. Pieces and stops there go too.
pub fn open(input: &ToolInput) -> ToolOutput {
    let region = input.covered();
    let opened = input.painted(region.squares(), false);
    let setup = input
        .setup
        .moved(|square| (!region.contains(square)).then_some(square));
    ToolOutput {
        setup,
        cleared: Some(region),
        ..opened
    }
}

/// Blocks the selection, or opens it if it is all blocked.
pub fn toggle(input: &ToolInput) -> Result<ToolOutput, Refusal> {
    let mut squares = input.selection().ok_or(Refusal::NoSelection)?.squares();
    let has_open = squares.any(|square| input.board.is_open(square) && !input.is_protected(square));
    Ok(input.painted(input.region().squares(), has_open))
}

pub fn invert(input: &ToolInput) -> ToolOutput {
    let mut board = Board::clone(&input.board);
    for square in input.until_stopped(input.region().squares()) {
        if !input.is_protected(square) {
            board.set_blocked(square, input.board.is_open(square));
        }
    }
    input.with_board(board)
}

/// Toggles the cursor's whole area of like squares, joined side to side.
pub fn flood(input: &ToolInput) -> ToolOutput {
    let (size, was_open) = (input.board.size(), input.board.is_open(input.cursor));
    let mut flooded = Board::clone(&input.board);
    flooded.set_blocked(input.cursor, was_open);
    let mut queue = VecDeque::from([input.cursor]);
    while let Some(here) = queue.pop_front()
        && !input.budget.is_cancelled()
    {
        for (rows, cols) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let next = here + Square::new(rows, cols);
            if size.contains(next) && flooded.is_open(next) == was_open {
                flooded.set_blocked(next, was_open);
                queue.push_back(next);
            }
        }
    }
    let area = input
        .until_stopped(size.squares())
        .filter(|&square| flooded.is_open(square) != input.board.is_open(square));
    input.painted(area, was_open)
}
