//! How far every square is from the start, and the paths that follow from that.

use super::search::Search;
use crate::{
    Board, Budget, Leaper, Square, Stoppable,
    board::{Leap, PerSquare},
};

#[derive(Clone, Copy)]
pub enum Turn {
    Next = 1,
    Previous = -1,
}

/// The result of a search that runs until the board is exhausted.
pub struct Distances {
    leaps: Vec<Leap>,
    /// One more than the distance, so that untouched memory means "unreached".
    levels: PerSquare<u32>,
    /// How many squares the start reaches, itself included.
    pub reachable: usize,
    pub farthest: usize,
}

impl Distances {
    /// `start` is an open square of `board`.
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
    pub fn nearer(&self, square: Square) -> impl DoubleEndedIterator<Item = Square> {
        let wanted = self
            .get(square)
            .and_then(|distance| distance.checked_sub(1));
        let neighbours = self.leaps.iter().map(move |&leap| square.offset(leap));
        neighbours.filter(move |&neighbour| wanted.is_some() && self.get(neighbour) == wanted)
    }

    /// From parent to parent, beginning with `square` and ending with the start.
    pub fn way_back(&self, square: Square) -> impl Iterator<Item = Square> {
        std::iter::successors(Some(square), |&square| self.nearer(square).next())
    }

    /// Turns a shortest path into the next one, or the previous, round and round. The paths are ordered like
    /// an odometer whose fastest wheel is the square nearest the start, so none has to be listed.
    pub fn turn(&self, path: &mut [Square], turn: Turn) {
        let choose = |child: Square, past: Option<Square>| {
            let mut nearer = self.nearer(child);
            match turn {
                Turn::Next => nearer.find(|&choice| past.is_none_or(|past| choice > past)),
                Turn::Previous => nearer.rfind(|&choice| past.is_none_or(|past| choice < past)),
            }
        };
        let last = path.len().saturating_sub(1);
        let turned =
            (1..last).find_map(|wheel| Some((wheel, choose(path[wheel + 1], Some(path[wheel]))?)));
        if let Some((wheel, square)) = turned {
            path[wheel] = square;
        }
        for wheel in (1..turned.map_or(last, |(wheel, _)| wheel)).rev() {
            path[wheel] = choose(path[wheel + 1], None).unwrap_or(path[wheel]);
        }
    }
}
