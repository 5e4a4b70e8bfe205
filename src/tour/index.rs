//! Looking up any square's number in a tour, so that a frame reads only the squares that it shows.

use super::Tour;
use crate::{Square, board::PerSquare};

#[derive(Clone, Debug)]
pub struct Index {
    /// For each square, its place in `order` from 1.
    numbers: PerSquare<u32>,
    order: Vec<u32>,
    /// Where each cycle begins in `order`.
    cycles: Vec<u32>,
}

impl Tour {
    /// With the index made now, on this thread.
    pub fn indexed(self) -> Self {
        self.index();
        self
    }

    fn index(&self) -> &Index {
        self.index.get_or_init(|| {
            let size = self.table.size();
            let mut index = Index {
                numbers: PerSquare::new(size, 0),
                order: Vec::new(),
                cycles: Vec::new(),
            };
            for visit in self.visits() {
                if visit.begins_cycle {
                    index.cycles.push(index.order.len() as u32);
                }
                index.order.push(size.index(visit.square) as u32);
                index.numbers[visit.square] = index.order.len() as u32;
            }
            index
        })
    }

    pub fn squares(&self) -> usize {
        match self.index.get() {
            Some(index) => index.order.len(),
            None => self.table.board().open_count(),
        }
    }

    /// The place of a square in the order, from 0.
    pub fn place(&self, square: Square) -> Option<usize> {
        (self.index().numbers.get(square)? as usize).checked_sub(1)
    }

    /// The place after the last is the first again.
    pub fn square(&self, place: usize) -> Square {
        if place.is_multiple_of(self.squares()) {
            return self.first;
        }
        let index = self.index().order[place % self.squares()];
        self.table.size().square(index as usize)
    }

    /// The cycle that a place belongs to, from 0.
    pub fn cycle(&self, place: usize) -> usize {
        self.index()
            .cycles
            .partition_point(|&first| first as usize <= place)
            - 1
    }

    /// The first square of a cycle.
    pub fn cycle_start(&self, cycle: usize) -> Square {
        self.square(self.index().cycles[cycle] as usize)
    }
}
