//! A tool never destroys what it was not aimed at.

use std::collections::BTreeSet;

use knightpath::{Board, Square, chess::Setup};

use super::{Ends, Refusal, ToolInput, ToolOutput};

/// The squares of each kind of thing, in the order of [`KINDS`].
fn things(board: &Board, setup: &Setup) -> [BTreeSet<Square>; 3] {
    [
        board.end_squares().collect(),
        setup.pieces.keys().copied().collect(),
        setup.via.iter().chain(&setup.targets).copied().collect(),
    ]
}

const KINDS: [&str; 3] = ["an end", "a piece", "a stop"];

pub fn check(input: &ToolInput, output: &ToolOutput) -> Result<(), Refusal> {
    let ToolOutput {
        board,
        setup,
        cleared,
        ..
    } = output;
    let may_go = |square: Square| {
        let is_painted_over = input.ends == Ends::Ordinary
            && !input.setup.holds(square)
            && board.size() == input.board.size()
            && !board.is_open(square);
        is_painted_over || cleared.is_some_and(|cleared| cleared.contains(square))
    };
    let pairs = things(&input.board, &input.setup)
        .into_iter()
        .zip(things(board, setup));
    for ((mut kept, after), kind) in pairs.zip(KINDS) {
        kept.retain(|&square| !may_go(square));
        if after.len() < kept.len() {
            return Err(Refusal::Loses(kind));
        }
    }
    let on_start = board
        .start()
        .and_then(|start| setup.other_than_knight(start));
    on_start.map_or(Ok(()), |piece| Err(Refusal::NotAKnight(piece)))
}
