//! Finishing a tour that someone has begun. What is left is an open tour of the squares not yet visited.

use std::collections::HashSet;

use super::{
    Aim, Goal, NoTour, Obstacle, Request, Tour, TourError, find_tour, methods::rectangle, solver,
    verify_order,
};
use crate::{Board, Budget, Leaper, Square, words::grouped};

/// Whether a knight could visit these squares in turn.
pub fn verify_beginning(board: &Board, squares: &[Square]) -> Result<(), TourError> {
    let mut visited = HashSet::new();
    for (place, &square) in squares.iter().enumerate() {
        if !board.size().contains(square) {
            return Err(TourError::OffBoard(square));
        }
        if !board.is_open(square) {
            return Err(TourError::Blocked(square));
        }
        if place > 0 && !Leaper::KNIGHT.joins(squares[place - 1], square) {
            return Err(TourError::NotAMove(squares[place - 1], square));
        }
        if !visited.insert(square) {
            return Err(TourError::Repeated(square));
        }
    }
    if squares.is_empty() {
        Err(TourError::Empty)
    } else {
        Ok(())
    }
}

/// `begun` has passed [`verify_beginning`], and the goal is a closed or an open tour.
pub fn finish_tour(
    board: &Board,
    begun: &[Square],
    request: &Request,
    budget: &Budget,
) -> Result<Tour, NoTour> {
    let (first, last) = (begun[0], begun[begun.len() - 1]);
    let whole = Request {
        from: Some(first),
        ..*request
    };
    if begun.len() == 1 {
        return find_tour(board, &whole, budget);
    }
    // These reasons are the board's own, and would mislead if they were given for what is left of it.
    let aim = Aim::new(request.goal, Some(first));
    solver::end_colours(board, aim)?;
    rectangle::check(board, aim)?;
    let is_closed = request.goal == Goal::Closed;
    let to = if is_closed { Some(first) } else { request.to };
    let rest = board.blocking(
        begun[usize::from(is_closed)..begun.len() - 1]
            .iter()
            .copied(),
    );
    if let Some(to) = to.filter(|&to| !rest.is_open(to)) {
        return Err(Obstacle::new(
            board,
            [to],
            "It is to end on <squares>, which the beginning has passed already.",
        )
        .into());
    }
    let moves = solver::open_moves(&rest);
    let is_dead_end = |&square: &Square| {
        let needed = 2 - u32::from(square == last) - u32::from(Some(square) == to);
        moves[rest.index(square)].count_ones() < needed
    };
    let dead_ends: Vec<Square> = rest.open_squares().filter(is_dead_end).collect();
    if is_closed && !dead_ends.is_empty() {
        return Err(Obstacle::new(board, dead_ends, solver::DEAD_ENDS).into());
    }
    let onward = Request {
        goal: Goal::Open,
        from: Some(last),
        to,
        ..whole
    };
    let onward = find_tour(&rest, &onward, budget)?;
    let later = onward.visits().skip(1).map(|visit| visit.square);
    let order: Vec<Square> = begun
        .iter()
        .copied()
        .chain(later.filter(|&square| square != first))
        .collect();
    Ok(verify_order(board, &order).expect("a beginning and a tour of the rest are a tour"))
}

/// For a beginning that cannot be finished: a sentence on where it was lost, if some of it begins a tour.
pub fn describe_last_finishable(
    board: &Board,
    begun: &[Square],
    request: &Request,
    budget: &Budget,
) -> Option<String> {
    let length = last_finishable(board, begun, request, budget);
    let square = board.name(*begun[..length].last()?);
    Some(format!(
        "It could still be finished from square {}, {square}.",
        grouped(length)
    ))
}

/// For a beginning that cannot be finished: how many of its squares are known to begin a tour.
pub fn last_finishable(
    board: &Board,
    begun: &[Square],
    request: &Request,
    budget: &Budget,
) -> usize {
    let budget = budget.within(request.time_limit);
    // Halving takes several searches, which share the time.
    let request = Request {
        time_limit: request.time_limit / 8,
        ..*request
    };
    let (mut known, mut failed) = (0, begun.len());
    while failed - known > 1 && budget.check().is_ok() {
        let length = known.midpoint(failed);
        match finish_tour(board, &begun[..length], &request, &budget) {
            Ok(_) => known = length,
            Err(_) => failed = length,
        }
    }
    known
}
