//! The solver's way to finish the player's tour.

use knightpath::tour::{Goal, NoTour, Request, finish_tour, last_finishable};
use knightpath::words::grouped;
use knightpath::{Board, Budget, Square, Stopped};

pub enum Ending {
    /// Every square, in order.
    Found(Vec<Square>),
    /// Why there is none, in sentences.
    None(String),
}

/// A closed tour if there is one, and else an open one.
pub fn seek(board: &Board, trail: &[Square], budget: &Budget) -> Result<Ending, Stopped> {
    let closed = Request::new(0);
    let open = Request {
        goal: Goal::Open,
        ..closed
    };
    let found = finish_tour(board, trail, &closed, budget)
        .or_else(|_| finish_tour(board, trail, &open, budget));
    let mut reason = match found {
        Ok(tour) => {
            return Ok(Ending::Found(
                tour.visits().map(|visit| visit.square).collect(),
            ));
        }
        Err(NoTour::Impossible(obstacle)) => obstacle.describe(board.size()),
        Err(NoTour::Undecided | NoTour::Misfit(_)) => {
            "No way and no proof was found in time.".into()
        }
    };
    let length = last_finishable(board, trail, &open, budget);
    if let Some(&square) = trail[..length].last() {
        reason += &format!(
            " It could still be finished from {}, on {}.",
            grouped(length),
            board.size().name(square)
        );
    }
    budget.check()?;
    Ok(Ending::None(reason))
}
