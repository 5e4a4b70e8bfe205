//! A value for each square of a board.

use std::ops::{Index, IndexMut};

use super::{Size, Square};

#[derive(Clone, Debug)]
pub(crate) struct PerSquare<T> {
    pub size: Size,
    values: Vec<T>,
}

impl<T: Copy> PerSquare<T> {
    pub fn new(size: Size, value: T) -> Self {
        Self {
            size,
            values: vec![value; size.area()],
        }
    }

    /// `None` off the board.
    pub fn get(&self, square: Square) -> Option<T> {
        self.size.contains(square).then(|| self[square])
    }
}

impl<T> Index<Square> for PerSquare<T> {
    type Output = T;

    fn index(&self, square: Square) -> &T {
        &self.values[self.size.index(square)]
    }
}

impl<T> IndexMut<Square> for PerSquare<T> {
    fn index_mut(&mut self, square: Square) -> &mut T {
        &mut self.values[self.size.index(square)]
    }
}
