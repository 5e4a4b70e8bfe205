//! Closed tours that a half turn leaves unchanged.
//!
//! Half of such a tour visits one square of each opposite pair. Either its last square is a move from the opposite of
//! its first, and the other half follows it round; or both its ends lie on moves through the centre, and the other half
//! runs back. The solver is tried on halves of the board, which finds tours, in turn with a search, which proves.

mod exhaust;
mod halves;

use exhaust::exhaust;
use std::sync::Arc;

use super::{
    Aim, Goal, NoTour, Obstacle, Request, Tour, ordinary,
    solver::{self, SearchOutcome},
    verify_order,
};
use crate::{Board, Budget, Leaper, Random, Square};

/// The search is of no use on more squares.
const MOST_SEARCHED: usize = 1000;
/// In steps of the search, which doubles each time, and in halves between two searches.
const FIRST_EFFORT: usize = 2000;
const HALVES_IN_A_TURN: usize = 16;

/// The half turn is about the middle of the open squares, so a blocked margin changes nothing.
pub fn find(board: &Board, request: &Request, cancel: &Budget) -> Result<Tour, NoTour> {
    let bounds = board.open_bounds();
    let opposite = |square| bounds.on_board(bounds.size().opposite(bounds.within(square)));
    let mut lopsided = board
        .blocked_squares()
        .filter(|&square| board.is_open(opposite(square)))
        .peekable();
    if lopsided.peek().is_some() {
        return Err(Obstacle::new(board, lopsided, "The board itself is not symmetric: a half turn moves the block on <squares> to an open square.").into());
    }
    // It names the colours as they are on the whole board.
    solver::end_colours(board, Aim::new(Goal::Closed, None))?;
    let on_board = |squares: &mut [Square]| {
        for square in squares {
            *square = bounds.on_board(*square);
        }
    };
    let mut half = match find_half(&board.part(bounds), request, cancel) {
        Err(NoTour::Impossible(mut obstacle)) => {
            obstacle.size = board.size();
            on_board(Arc::make_mut(&mut obstacle.squares));
            return Err(obstacle.into());
        }
        half => half?,
    };
    on_board(&mut half);
    let mut other: Vec<Square> = half.iter().copied().map(opposite).collect();
    if !Leaper::KNIGHT.joins(half[half.len() - 1], other[0]) {
        other.reverse();
    }
    let mut order = [half, other].concat();
    let first = request
        .from
        .and_then(|from| order.iter().position(|&square| square == from));
    order.rotate_left(first.unwrap_or(0));
    Ok(verify_order(board, &order).expect("a half and its opposite are a tour"))
}

fn find_half(board: &Board, request: &Request, cancel: &Budget) -> Result<Vec<Square>, NoTour> {
    let budget = &cancel.within(request.time_limit);
    let plain = Request {
        time_limit: request.time_limit,
        ..Request::new(request.seed)
    };
    ordinary::find_from(board, &plain, budget)?;

    let shapes = Shapes::of(board);
    let refuted = Obstacle::new(
        board,
        [],
        "It has closed tours, but every way to make one half the image of the other fails.",
    );
    if !shapes.may_follow_round && shapes.centre_moves.is_none() {
        return Err(refuted.into());
    }
    let random = &mut Random::new(request.seed);
    let (mut attempts, mut effort) = (0.., FIRST_EFFORT);
    loop {
        for attempt in attempts.by_ref().take(HALVES_IN_A_TURN) {
            budget.check()?;
            if let Some(half) = halves::try_one(board, &shapes, attempt, request, random, budget) {
                return Ok(half);
            }
        }
        if board.open_count() <= MOST_SEARCHED {
            match exhaust(board, &shapes, effort, random, budget)? {
                SearchOutcome::Found(half) => return Ok(half),
                SearchOutcome::Refuted => return Err(refuted.into()),
                SearchOutcome::Unfinished => effort = effort.saturating_mul(2),
            }
        }
    }
}

/// The ways in which a board's two halves could join.
struct Shapes {
    /// Half way round, the colour must be the one that the half turn gives.
    may_follow_round: bool,
    /// An end of each of the two moves that the half turn reverses.
    centre_moves: Option<[Square; 2]>,
}

impl Shapes {
    fn of(board: &Board) -> Self {
        let size = board.size();
        let centre = Square::new(size.height / 2, size.width / 2);
        let near = (-2..=0).flat_map(|rows| (-2..=2).map(move |cols| centre.offset((rows, cols))));
        let is_upper_end = |&square: &Square| {
            let opposite = size.opposite(square);
            square < opposite && board.is_open(square) && Leaper::KNIGHT.joins(square, opposite)
        };
        Self {
            may_follow_round: (board.open_count() / 2 % 2) as i64 == (size.width + size.height) % 2,
            centre_moves: Vec::from_iter(near.filter(is_upper_end)).try_into().ok(),
        }
    }
}
