//! Boards without holes: which have tours (Schwenk's theorem), and which construction builds one.

use super::{divide, strip};
use crate::{
    Board, Budget, Random, Size, Square,
    tour::{Aim, Goal, MoveTable, NoTour, Obstacle, solver},
};

/// The obstacles that follow from the shape of a board without holes. Small boards 3 or 4 wide may have others, which search finds.
pub fn check(board: &Board, aim: Aim) -> Result<(), Obstacle> {
    let Size { width, height } = board.size();
    let is_inner = |from: Square| (1..=2).contains(if height == 4 { &from.row } else { &from.col });
    match (width.min(height), aim.goal, aim.from) {
        _ if board.has_blocks() => Ok(()),
        (1, Goal::Open, _) if width == height => Ok(()),
        (1 | 2, ..) => Err(Obstacle::new(
            board,
            [Square::new(height - 1, 0)],
            "The board is under 3 squares wide, so <squares> has at most one move and the knight can never turn round.",
        )),
        (4, Goal::Closed, _) => Err(Obstacle::new(
            board,
            [],
            "On a board 4 wide the two outer lines lead only to the two inner ones, so a closed tour \
             would alternate outer and inner. It also alternates colours, so it would miss half of each line.",
        )),
        (4, Goal::Open, Some(from)) if is_inner(from) => Err(Obstacle::new(
            board,
            [from],
            "On a board 4 wide a tour must step once from an inner line to an inner line, or it misses half of each. \
             That leaves both its ends on the outer lines, and <squares> is on an inner one.",
        )),
        _ => solver::end_colours(board, aim).map(drop),
    }
}

/// In linear time, on a board that has passed [`check`]. Where an open tour is asked for, it may be closed.
pub fn build(
    board: &Board,
    aim: Aim,
    random: &mut Random,
    budget: &Budget,
) -> Result<MoveTable, NoTour> {
    match (board.size().shorter(), aim.goal) {
        (4.., Goal::Tourney) | (5.., _) => divide::build(board, aim, random, budget),
        _ if board.size().longer() < 2 * strip::CORE => {
            solver::solve(board, aim, None, random, &budget.untimed())
        }
        _ => strip::build(board, aim, random, budget),
    }
}
