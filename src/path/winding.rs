//! A path on which no square is a move from any but the two beside it. With every other square blocked, it is the
//! only way between its ends.

use crate::{
    Board, Square,
    board::{Leap, PerSquare},
};

#[derive(Debug)]
pub struct Winding<'a> {
    board: &'a Board,
    leaps: &'a [Leap],
    pub path: Vec<Square>,
    /// For each square, how many squares of the path are on it or a move from it.
    touches: PerSquare<i8>,
}

impl<'a> Winding<'a> {
    pub fn new(board: &'a Board, leaps: &'a [Leap]) -> Self {
        Self {
            board,
            leaps,
            path: Vec::new(),
            touches: PerSquare::new(board.size(), 0),
        }
    }

    fn touch(&mut self, square: Square, change: i8) {
        for near in self.board.reached_by(square, self.leaps).chain([square]) {
            self.touches[near] += change;
        }
    }

    fn around(&self, square: Square, touches: i8) -> impl Iterator<Item = Square> {
        self.board
            .reached_by(square, self.leaps)
            .filter(move |&near| self.touches[near] == touches)
    }

    pub fn push(&mut self, square: Square) {
        self.path.push(square);
        self.touch(square, 1);
    }

    /// The first square always stays.
    pub fn go_back(&mut self, moves: usize) {
        let kept = self.path.len().saturating_sub(moves).max(1);
        for square in self.path.split_off(kept) {
            self.touch(square, -1);
        }
    }

    /// The next square with the least `cost`, which is told how many free squares that would spoil. A dead end comes last.
    pub fn next(&self, mut cost: impl FnMut(Square, usize) -> usize) -> Option<Square> {
        self.around(*self.path.last()?, 1).min_by_key(|&square| {
            match self.around(square, 0).count() {
                0 => usize::MAX,
                spoiled => cost(square, spoiled),
            }
        })
    }
}
