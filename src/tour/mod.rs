//! Knight's tours and tourneys.

mod beginning;
mod claim;
#[cfg(feature = "cli")]
mod count;
mod cycles;
mod describe;
mod find;
mod index;
mod methods;
mod moves;
mod obstacle;
mod ordinary;
mod rails;
mod request;
mod scramble;
mod search;
mod solver;
#[cfg(feature = "cli")]
mod stats;
mod symmetric;
mod table;
mod union;
mod verify;

use std::sync::OnceLock;

pub use self::{
    beginning::{describe_last_finishable, finish_tour, last_finishable, verify_beginning},
    claim::{Checked, Claim, Notation, Visits, numbered_order},
    describe::{Description, Symmetry, describe},
    find::{closed_tour, find_tour},
    moves::Move,
    obstacle::{NoTour, Obstacle},
    ordinary::joining_stages,
    request::{Goal, Method, Request, USUAL_TIME_LIMIT},
    search::TourSearch,
    table::{Form, MoveError, MoveTable},
    verify::{Entry, TourError, verify_cover, verify_moves, verify_order},
};

use moves::has_two;
use request::Aim;
#[cfg(feature = "cli")]
pub use {
    count::{CountError, Counted, count_tours},
    stats::{Shares, measure},
};

use crate::{
    Leaper, Square,
    board::{PerSquare, bits::Bits},
};

#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum TourKind {
    Closed,
    Open,
    /// Several cycles.
    Tourney,
}

/// A closed tour, an open tour or a tourney.
#[derive(Clone, Debug)]
pub struct Tour {
    /// The moves, one-way.
    pub table: MoveTable,
    pub first: Square,
    /// How many cycles there are; an open tour has none.
    pub cycles: usize,
    /// Made when it is first needed: it takes eight bytes a square.
    index: OnceLock<index::Index>,
}

/// One square of a tour's order.
#[derive(Clone, Copy, Debug)]
pub struct Visit {
    pub square: Square,
    pub begins_cycle: bool,
}

impl Tour {
    /// `table` is two-way and covers its board with cycles, or with one path. Reading begins at `first` where
    /// that is possible.
    fn from_two_way(mut table: MoveTable, first: Option<Square>) -> Self {
        let is_open = !table.is_tourney();
        let can_begin = |&square: &Square| !is_open || !has_two(table.cell(square));
        let first = first
            .into_iter()
            .chain(table.board().open_squares())
            .find(can_begin)
            .unwrap_or_default();
        let parts = table.orient(Some(first));
        Self::from_one_way(table, first, if is_open { 0 } else { parts })
    }

    /// For a one-way `table` that has been checked.
    fn from_one_way(table: MoveTable, first: Square, cycles: usize) -> Self {
        Self {
            table,
            first,
            cycles,
            index: OnceLock::new(),
        }
    }

    fn two_way(&self) -> MoveTable {
        self.table.in_form(Form::TwoWay).into_owned()
    }

    pub fn kind(&self) -> TourKind {
        match self.cycles {
            0 => TourKind::Open,
            1 => TourKind::Closed,
            _ => TourKind::Tourney,
        }
    }

    pub fn next(&self, square: Square) -> Option<Square> {
        Move::among(self.table.cell(square))
            .next()
            .map(|step| step.destination(square))
    }

    fn previous(&self, square: Square) -> Option<Square> {
        Leaper::KNIGHT
            .destinations(square)
            .find(|&from| self.table.has_move(from, square))
    }

    /// Every open square once, cycle after cycle. A cycle never begins a knight's move from where the one
    /// before it ended, so the bare order shows where each cycle stops.
    pub fn visits(&self) -> impl Iterator<Item = Visit> {
        let size = self.table.size();
        let mut unvisited = self.table.board().open_squares();
        let mut visited = Bits::zeros(if self.cycles > 1 { size.area() } else { 0 });
        let mut cycle_start = self.first;
        std::iter::successors(
            Some(Visit {
                square: self.first,
                begins_cycle: true,
            }),
            move |&Visit { square, .. }| {
                if self.cycles > 1 {
                    visited.set(size.index(square), true);
                }
                let next = self.next(square)?;
                if next != cycle_start {
                    return Some(Visit {
                        square: next,
                        begins_cycle: false,
                    });
                }
                if self.cycles <= 1 {
                    return None;
                }
                let fresh = unvisited.find(|&square| !visited.get(size.index(square)))?;
                cycle_start = if Leaper::KNIGHT.joins(square, fresh) {
                    self.next(fresh)?
                } else {
                    fresh
                };
                Some(Visit {
                    square: cycle_start,
                    begins_cycle: true,
                })
            },
        )
    }

    /// The squares of all the [visits](Self::visits).
    pub fn order(&self) -> Vec<Square> {
        self.visits().map(|visit| visit.square).collect()
    }

    /// Each square's place in [`Self::visits`], from 1, in reading order. Blocked squares have 0.
    pub(crate) fn numbers(&self) -> PerSquare<u32> {
        let mut numbers = PerSquare::new(self.table.size(), 0);
        for (visit, number) in self.visits().zip(1..) {
            numbers[visit.square] = number;
        }
        numbers
    }
}
