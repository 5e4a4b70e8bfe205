//! From a request to a tour.

use super::{Goal, MoveTable, NoTour, Request, Tour, ordinary, symmetric};
use crate::{Board, Budget};

/// Finds a closed knight's tour of the board's open squares. The same board and seed give the same tour.
///
/// A board without blocks takes time in proportion to its area. One with blocks is searched, for up to ten seconds.
/// [`TourSearch`](super::TourSearch) has more choices, and gives the squares in order.
///
/// ```
/// use knightpath::{Board, NoTour, Size, closed_tour};
///
/// let table = closed_tour(&Board::new(Size::new(8, 8))?, 1)?;
/// assert!(table.is_tour());
///
/// let odd = closed_tour(&Board::new(Size::new(5, 5))?, 1);
/// assert!(matches!(odd, Err(NoTour::Impossible(_))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn closed_tour(board: &Board, seed: u64) -> Result<MoveTable, NoTour> {
    Ok(find_tour(board, &Request::new(seed), &Budget::default())?.table)
}

pub fn find_tour(board: &Board, request: &Request, cancel: &Budget) -> Result<Tour, NoTour> {
    match (request.goal, request.to) {
        (Goal::Open, Some(to)) => ordinary::find_to(board, request, to, cancel),
        (Goal::Symmetric, _) => symmetric::find(board, request, cancel),
        (Goal::Open | Goal::Closed | Goal::Tourney, _) => {
            ordinary::find_from(board, request, cancel)
        }
    }
}
