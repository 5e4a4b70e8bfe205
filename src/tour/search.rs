//! The library's own way to ask for a tour.

use std::time::Duration;

use super::{NoTour, Obstacle, Request, find_tour};
use crate::{Board, Budget, Square};

/// What kind of knight's tour to look for, and for how long. The same search of the same board gives the same tour.
///
/// ```
/// use std::time::Duration;
/// use knightpath::{Board, Size, Square, TourSearch};
///
/// let board = Board::new(Size::new(5, 5))?;
/// let centre = Square::new(2, 2);
/// let tour = TourSearch::open()
///     .start(centre)
///     .time_limit(Duration::from_secs(1))
///     .find(&board)?;
/// assert_eq!((tour.len(), tour[0]), (25, centre));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct TourSearch(Request);

impl TourSearch {
    /// For a tour whose last square is a move from its first.
    pub fn closed() -> Self {
        Self(Request::new(0))
    }

    /// For a tour that may end anywhere.
    pub fn open() -> Self {
        Self(Request::open(0, None))
    }

    /// For an open tour from `first` to `last`.
    pub fn between(first: Square, last: Square) -> Self {
        let mut search = Self::open().start(first);
        search.0.to = Some(last);
        search
    }

    /// Sets the first square. The board's own start is not used.
    pub fn start(mut self, first: Square) -> Self {
        self.0.from = Some(first);
        self
    }

    /// Another seed than 0 usually gives another tour.
    pub fn seed(mut self, seed: u64) -> Self {
        self.0.seed = seed;
        self
    }

    /// Sets how long to search, in place of ten seconds. A tour that is built without searching is always finished.
    pub fn time_limit(mut self, limit: Duration) -> Self {
        self.0.time_limit = limit;
        self
    }

    /// Every open square of the board once, in the order of the tour.
    ///
    /// # Errors
    ///
    /// [`NoTour::Impossible`] if there is no such tour, as when an end is not an open square, and [`NoTour::Undecided`]
    /// if the time runs out.
    pub fn find(&self, board: &Board) -> Result<Vec<Square>, NoTour> {
        for end in [self.0.from, self.0.to].into_iter().flatten() {
            if !board.is_open(end) {
                return Err(Obstacle::new(board, [end], "<squares> is not an open square.").into());
            }
        }
        Ok(find_tour(board, &self.0, &Budget::default())?.order())
    }
}
