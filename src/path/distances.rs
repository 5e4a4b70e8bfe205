//! How far every square is from the start, and the paths that follow from that.

use super::search::Search;
use crate::{
    Board, BoardError, Budget, Leaper, Square, Stoppable,
    board::{Leap, PerSquare},
    unbounded,
};

#[derive(Clone, Copy, Debug)]
pub enum Turn {
    Next = 1,
    Previous = -1,
}

/// Searches the whole board from `start`. The board's own ends are not used.
///
/// ```
/// use knightpath::{Board, Leaper, Size, Square, distances_from};
///
/// let board = Board::new(Size::new(8, 8))?;
/// let distances = distances_from(&board, Leaper::KNIGHT, Square::new(0, 0))?;
/// assert_eq!(distances.get(Square::new(1, 1)), Some(4));
/// assert_eq!(distances.parent(Square::new(1, 2)), Some(Square::new(0, 0)));
/// assert_eq!(distances.farthest(), 6);
/// # Ok::<(), knightpath::BoardError>(())
/// ```
///
/// # Errors
///
/// If `start` is blocked or off the board.
pub fn distances_from(
    board: &Board,
    leaper: Leaper,
    start: Square,
) -> Result<Distances, BoardError> {
    board.check_open(start)?;
    Ok(unbounded(|budget| {
        Distances::new(board, leaper, start, budget)
    }))
}

/// How many moves each square is from a start, and by which way. [`distances_from`] makes it.
#[derive(Clone, Debug)]
pub struct Distances {
    leaps: Vec<Leap>,
    /// One more than the distance, so that untouched memory means "unreached".
    levels: PerSquare<u32>,
    reachable: usize,
    farthest: usize,
}

impl Distances {
    /// `start` is an open square of `board`.
    #[doc(hidden)]
    pub fn new(board: &Board, leaper: Leaper, start: Square, budget: &Budget) -> Stoppable<Self> {
        let mut search = Search::new(board, leaper, start);
        let (mut levels, mut reachable) = (PerSquare::new(board.size(), 0), 0);
        loop {
            let depth = search.depth;
            budget.check_at(depth * 256)?;
            search.for_each_in_frontier(|square| {
                levels[square] = depth as u32 + 1;
                reachable += 1;
            });
            if !search.advance() {
                return Ok(Self {
                    leaps: leaper.leaps(),
                    levels,
                    reachable,
                    farthest: depth,
                });
            }
        }
    }

    /// How many squares the start reaches, itself included.
    pub fn reachable(&self) -> usize {
        self.reachable
    }

    /// The greatest distance.
    pub fn farthest(&self) -> usize {
        self.farthest
    }

    /// The square before `square` on its shortest path: the first in reading order that is one move nearer the start.
    /// `None` for the start, and for a square that is out of reach.
    pub fn parent(&self, square: Square) -> Option<Square> {
        self.get(square)?;
        self.nearer(square).next()
    }

    /// The shortest path from the start to `square`, both included. `None` if it is out of reach.
    pub fn path_to(&self, square: Square) -> Option<Vec<Square>> {
        self.get(square)?;
        let mut path = Vec::from_iter(self.way_back(square));
        path.reverse();
        Some(path)
    }

    /// The fewest moves from the start to `square`. `None` if it is out of reach, as a blocked square is.
    pub fn get(&self, square: Square) -> Option<usize> {
        (self.levels.get(square)? as usize).checked_sub(1)
    }

    /// The squares at the greatest distance, in reading order.
    pub fn farthest_squares(&self) -> Vec<Square> {
        let squares = self.levels.size.squares();
        squares
            .filter(|&square| self.get(square) == Some(self.farthest))
            .collect()
    }

    /// The neighbours one move nearer the start, in reading order. The first is the square's parent.
    #[doc(hidden)]
    pub fn nearer(&self, square: Square) -> impl DoubleEndedIterator<Item = Square> {
        let wanted = self
            .get(square)
            .and_then(|distance| distance.checked_sub(1));
        let neighbours = self.leaps.iter().map(move |&leap| square.offset(leap));
        neighbours.filter(move |&neighbour| wanted.is_some() && self.get(neighbour) == wanted)
    }

    /// From parent to parent, beginning with `square` and ending with the start.
    #[doc(hidden)]
    pub fn way_back(&self, square: Square) -> impl Iterator<Item = Square> {
        std::iter::successors(Some(square), |&square| self.parent(square))
    }

    /// Turns a shortest path into the next one, or the previous, round and round. The paths are ordered like
    /// an odometer whose fastest wheel is the square nearest the start, so none has to be listed.
    #[doc(hidden)]
    pub fn turn(&self, path: &mut [Square], turn: Turn) {
        let choose = |child: Square, past: Option<Square>| {
            let mut nearer = self.nearer(child);
            match turn {
                Turn::Next => nearer.find(|&choice| past.is_none_or(|past| choice > past)),
                Turn::Previous => nearer.rfind(|&choice| past.is_none_or(|past| choice < past)),
            }
        };
        // The first wheel that can turn does, and those before it begin again.
        let mut turned = path.len().saturating_sub(1);
        for wheel in 1..turned {
            if let Some(square) = choose(path[wheel + 1], Some(path[wheel])) {
                path[wheel] = square;
                turned = wheel;
                break;
            }
        }
        for wheel in (1..turned).rev() {
            path[wheel] = choose(path[wheel + 1], None).unwrap_or(path[wheel]);
        }
    }
}
