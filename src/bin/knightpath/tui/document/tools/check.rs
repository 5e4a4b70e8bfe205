//! A tool never destroys what it was not aimed at.

use std::collections::BTreeSet;

use knightpath::chess::Setup;
use knightpath::{Board, Square};

use super::{Drawn, Ends, Refusal, ToolInput};

/// Things of one kind, by their squares.
struct Things {
    name: &'static str,
    squares: BTreeSet<Square>,
}

fn things(board: &Board, setup: &Setup) -> [Things; 3] {
    let ends = board.start().into_iter().chain(board.destination());
    let stops = setup.via.iter().chain(&setup.targets);
    [
        Things {
            name: "an end",
            squares: ends.collect(),
        },
        Things {
            name: "a piece",
            squares: setup.pieces.keys().copied().collect(),
        },
        Things {
            name: "a stop",
            squares: stops.copied().collect(),
        },
    ]
}

pub fn check(input: &ToolInput, drawn: &Drawn) -> Result<(), Refusal> {
    let Drawn {
        board,
        setup,
        cleared,
        ..
    } = drawn;
    let may_go = |square: Square| {
        let is_painted_over = input.ends == Ends::Ordinary
            && !input.setup.holds(square)
            && board.size() == input.board.size()
            && !board.is_open(square);
        is_painted_over || cleared.is_some_and(|cleared| cleared.contains(square))
    };
    for (before, after) in things(&input.board, &input.setup)
        .iter()
        .zip(things(board, setup))
    {
        if after.squares.len()
            < before
                .squares
                .iter()
                .filter(|&&square| !may_go(square))
                .count()
        {
            return Err(Refusal::Loses(before.name));
        }
    }
    let on_start = board
        .start()
        .and_then(|start| setup.other_than_knight(start));
    on_start.map_or(Ok(()), |piece| Err(Refusal::NotAKnight(piece)))
}
