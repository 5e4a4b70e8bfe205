//! Giving two squares a move each, along a path of unused and used moves in turn. The search heads for a square that
//! is known to have room, so it costs about the length of the path.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::Draft;
use crate::{Budget, Stoppable, board::bits::ones, tour::moves::LEAPS};

const UNSEEN: u8 = u8::MAX;

/// The squares that a search keeps off.
#[derive(Debug)]
pub struct Seen {
    /// For each square, the digit of the move that led to it.
    arrivals: Vec<u8>,
    recent: Vec<u32>,
}

impl Seen {
    pub fn new(area: usize) -> Self {
        Self {
            arrivals: vec![UNSEEN; area],
            recent: Vec::new(),
        }
    }

    pub fn contains(&self, index: usize) -> bool {
        self.arrivals[index] != UNSEEN
    }

    /// False if it was there already.
    pub fn insert(&mut self, index: usize, digit: usize) -> bool {
        if self.contains(index) {
            return false;
        }
        self.arrivals[index] = digit as u8;
        self.recent.push(index as u32);
        true
    }

    pub fn forget_recent(&mut self) {
        for index in self.recent.drain(..) {
            self.arrivals[index as usize] = UNSEEN;
        }
    }

    pub fn keep_for_good(&mut self) {
        self.recent.clear();
    }
}

impl Draft<'_> {
    /// Gives a move to `from` and to the first square with room that it finds in so many `steps`, which need not be
    /// `partner`. Returns the squares whose moves have changed.
    pub fn augment(
        &mut self,
        from: usize,
        partner: usize,
        steps: usize,
        budget: &Budget,
    ) -> Stoppable<Option<Vec<usize>>> {
        let goal = self.size.square(partner);
        let mut nearest = BinaryHeap::from([Reverse((0, from))]);
        self.seen.insert(from, 0);
        for step in 1..=steps {
            budget.check_at(step)?;
            let Some(Reverse((_, index))) = nearest.pop() else {
                break;
            };
            let here = self.size.square(index);
            for gained in ones(self.unused(index)) {
                let far = self.through(index, gained);
                if !self.seen.insert(far, gained) {
                    continue;
                }
                if self.has_room(far) {
                    return Ok(Some(self.toggle_back(far, from)));
                }
                for lost in ones(self.cells[far]) {
                    let next = self.through(far, lost);
                    if self.seen.insert(next, lost) {
                        let there = here.offset(LEAPS[gained]).offset(LEAPS[lost]);
                        let gap = (there.row - goal.row).pow(2) + (there.col - goal.col).pow(2);
                        nearest.push(Reverse((gap, next)));
                    }
                }
            }
        }
        Ok(None)
    }

    fn toggle_back(&mut self, mut index: usize, root: usize) -> Vec<usize> {
        let mut path = vec![index];
        while index != root {
            let back = usize::from(self.seen.arrivals[index] ^ 4);
            self.toggle(index, back);
            index = self.through(index, back);
            path.push(index);
        }
        path
    }
}
