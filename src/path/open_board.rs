//! The knight's distance, in constant time, on a board without blocks.

use std::collections::HashMap;

use super::shortest_path;
use crate::{Board, BoardError, Leaper, Size, Square, board::MAX_SIDE, words::excerpt};

/// Squares at most this far apart on both axes are searched for, because edges and corners may matter.
const NEAR: i64 = 12;
/// With no blocks, a shortest path never needs to stray further outside the rectangle round its ends.
const MARGIN: i64 = 2;

/// A board with no blocks, of any size or infinite.
#[derive(Debug)]
pub struct OpenBoard {
    size: Option<Size>,
    /// The cropped searches made so far. There are only so many shapes, and a path meets the same ones often.
    searched: HashMap<[Axis; 2], Option<u64>>,
}

impl OpenBoard {
    /// `None` is the infinite board.
    pub fn new(size: Option<Size>) -> Self {
        Self {
            size,
            searched: HashMap::new(),
        }
    }

    pub fn parse_square(&self, text: &str) -> Result<Square, BoardError> {
        match (self.size, Square::from_pair(text)) {
            (Some(size), _) => size.parse_square(text),
            (None, Some(square)) => Ok(square),
            (None, None) => Err(BoardError::NotACoordinate(excerpt(text))),
        }
    }

    /// The fewest knight's moves between two squares of the board.
    pub fn distance(&mut self, from: Square, to: Square) -> Option<u64> {
        let (rows, cols) = from.gaps(to);
        let is_strip = self.size.is_some_and(|size| size.shorter() <= 4);
        if rows.max(cols) > NEAR && !is_strip {
            return Some(unobstructed(rows.max(cols), rows.min(cols)));
        }
        if self.size.is_some_and(|size| size.shorter() == 1) {
            return (from == to).then_some(0);
        }
        // Along a strip, 4 squares more cost 2 moves more, so the middle of a long one can be left out.
        let periods = |gap: i64| (gap - NEAR).max(0) / 4;
        let cropped = [
            crop(
                from.row,
                to.row,
                self.size.map(|size| size.height),
                periods(rows),
            ),
            crop(
                from.col,
                to.col,
                self.size.map(|size| size.width),
                periods(cols),
            ),
        ];
        let moves = self
            .searched
            .entry(cropped)
            .or_insert_with(|| search(cropped));
        moves.map(|moves| moves + 2 * (periods(rows) + periods(cols)) as u64)
    }

    /// The path that the search would give, found by stepping back from `to`. It takes time for every move.
    pub fn path(&mut self, from: Square, to: Square) -> Option<Vec<Square>> {
        let mut path = vec![to];
        for distance in (0..self.distance(from, to)?).rev() {
            let neighbours = Leaper::KNIGHT
                .leap_table()
                .map(|leap| path[path.len() - 1].offset(leap));
            let is_parent = |&square: &Square| {
                self.size.is_none_or(|size| size.contains(square))
                    && self.distance(from, square) == Some(distance)
            };
            path.push(neighbours.into_iter().find(is_parent)?);
        }
        path.reverse();
        Some(path)
    }
}

/// One axis of the cropped board, and where the two ends lie on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Axis {
    length: i64,
    from: i64,
    to: i64,
}

fn crop(from: i64, to: i64, side: Option<i64>, periods: i64) -> Axis {
    let (low, high) = (from.min(to), from.max(to));
    let (before, after) = side.map_or((MARGIN, MARGIN), |side| {
        (low.min(MARGIN), (side - 1 - high).min(MARGIN))
    });
    let far = before + high - low - 4 * periods;
    let (from, to) = if from <= to {
        (before, far)
    } else {
        (far, before)
    };
    Axis {
        length: far + after + 1,
        from,
        to,
    }
}

fn search([rows, cols]: [Axis; 2]) -> Option<u64> {
    let mut board = Board::new(Size::new(cols.length, rows.length)).ok()?;
    board.set_ends(
        Some(Square::new(rows.from, cols.from)),
        Some(Square::new(rows.to, cols.to)),
    );
    shortest_path(&board, Leaper::KNIGHT).map(|path| path.len() as u64 - 1)
}

/// A move gains at most 2 along an axis and 3 in all, and changes colour. Far apart, nothing else binds.
pub fn unobstructed(long: i64, short: i64) -> u64 {
    const { assert!(MAX_SIDE < i64::MAX / 8) };
    let (long, sum) = (long as u64, (long + short) as u64);
    let least = long.div_ceil(2).max(sum.div_ceil(3));
    least + (least + sum) % 2
}
