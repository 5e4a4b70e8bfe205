//! Following a table's moves: converting between its forms, and telling its cycles apart.

use std::borrow::Cow;

use super::{
    Form, Move, MoveTable,
    moves::{has_two, index_shifts},
};
use crate::{Size, Square};

/// The label of a square that has no moves.
pub const UNLABELLED: u32 = 0;

/// A table's paths and cycles, numbered from 1.
pub struct Labels {
    /// For each square, the one that it lies on.
    pub labels: Vec<u32>,
    pub lengths: Vec<u32>,
}

impl MoveTable {
    /// Gives every move a direction, in linear time. The cycles stay the same.
    pub fn make_one_way(&mut self) {
        self.orient(None);
    }

    /// Lets every square name both its neighbours, in linear time. The cycles stay the same.
    pub fn make_two_way(&mut self) {
        if self.form == Form::OneWay {
            self.form = Form::TwoWay;
            self.add_reversed_moves();
        }
    }

    pub(super) fn add_reversed_moves(&mut self) {
        let forward = self.cells.clone();
        // A move at a time, in loops that vectorise.
        for (step, shift) in Move::ALL.into_iter().zip(index_shifts(self.size())) {
            let (from, to) = ((-shift).max(0) as usize, shift.max(0) as usize);
            for (cell, source) in self
                .cells
                .iter_mut()
                .skip(to)
                .zip(forward.iter().skip(from))
            {
                *cell |= if source & step.bit() == 0 {
                    0
                } else {
                    step.reversed().bit()
                };
            }
        }
    }

    /// Whether cycles cover every open square.
    pub fn is_tourney(&self) -> bool {
        let count = |run: &[u8]| match self.form {
            Form::OneWay => run.iter().map(|&cell| u8::from(cell != 0)).sum::<u8>(),
            Form::TwoWay => run.iter().map(|&cell| u8::from(has_two(cell))).sum(),
        };
        // Short runs are counted in bytes, which vectorises.
        let complete: usize = self
            .cells
            .chunks(128)
            .map(|run| usize::from(count(run)))
            .sum();
        complete > 0 && complete == self.board().open_count()
    }

    /// Whether one cycle covers every open square.
    pub fn is_tour(&self) -> bool {
        self.is_tourney() && self.in_form(Form::TwoWay).into_owned().orient(None) == 1
    }

    /// For each square in reading order, the number of the cycle or unfinished path that it lies on. Numbers
    /// run from 0 in the order of first squares; a square with no moves has none.
    pub fn cycle_ids(&self) -> Vec<Option<u32>> {
        self.in_form(Form::TwoWay)
            .labels()
            .labels
            .into_iter()
            .map(|label| label.checked_sub(1))
            .collect()
    }

    /// A two-way table as a one-way one, and as that run backwards.
    pub(super) fn both_ways(self) -> [Self; 2] {
        let forwards = self.in_form(Form::OneWay).into_owned();
        let mut backwards = self;
        backwards.form = Form::OneWay;
        for (cell, forward) in backwards.cells.iter_mut().zip(&forwards.cells) {
            *cell ^= forward;
        }
        [forwards, backwards]
    }

    pub(crate) fn in_form(&self, form: Form) -> Cow<'_, Self> {
        let mut table = Cow::Borrowed(self);
        match form {
            _ if form == self.form => {}
            Form::OneWay => table.to_mut().make_one_way(),
            Form::TwoWay => table.to_mut().make_two_way(),
        }
        table
    }

    /// Makes a two-way table one-way, leading away from `first` if a path ends there. Returns how many paths
    /// and cycles there were.
    pub(super) fn orient(&mut self, first: Option<Square>) -> usize {
        if self.form == Form::OneWay {
            return 0;
        }
        self.form = Form::OneWay;
        let size = self.size();
        let shifts = shifts_by_cell(self.size());
        let mut ends: Vec<usize> = first.map(|first| size.index(first)).into_iter().collect();
        let mut next = 0;
        while let Some(end) = find(&self.cells, next, has_one) {
            ends.push(end);
            next = end + 1;
        }
        let mut count = 0;
        for (at, &end) in ends.iter().enumerate() {
            let repeats_first = at > 0 && end == ends[0];
            if has_one(self.cells[end]) && !repeats_first {
                erase_backward_moves(&mut self.cells, &shifts, end);
                count += 1;
            }
        }
        next = 0;
        while let Some(start) = find(&self.cells, next, has_two) {
            erase_backward_moves(&mut self.cells, &shifts, start);
            next = start;
            count += 1;
        }
        count
    }

    /// Of a two-way table.
    pub(super) fn labels(&self) -> Labels {
        let shifts = shifts_by_cell(self.size());
        let mut labels = vec![UNLABELLED; self.cells.len()];
        let mut lengths = vec![0];
        for (start, &cell) in self.cells.iter().enumerate() {
            if cell == 0 || labels[start] != UNLABELLED {
                continue;
            }
            let (label, mut length) = (lengths.len() as u32, 1);
            labels[start] = label;
            // Both ways, because the start may lie in the middle of a path.
            for step in Move::among(cell) {
                let (mut index, mut onward) = (start, step.bit());
                while onward != 0 {
                    index = index.wrapping_add_signed(shifts[usize::from(onward)]);
                    if labels[index] == label {
                        break;
                    }
                    labels[index] = label;
                    onward = self.cells[index] & !onward.rotate_left(4);
                    length += 1;
                }
            }
            lengths.push(length);
        }
        Labels { labels, lengths }
    }
}

fn has_one(cell: u8) -> bool {
    (cell != 0) & !has_two(cell)
}

/// The index shift for a cell that holds one move. Each step of a walk waits for the last, so this saves time
/// over finding the move's digit first.
fn shifts_by_cell(size: Size) -> [isize; 256] {
    let shifts = index_shifts(size);
    std::array::from_fn(|cell| shifts[cell.trailing_zeros() as usize % 8])
}

/// The first cell from `from` on that is `wanted`. Whole runs are tested at once, which vectorises.
fn find(cells: &[u8], from: usize, wanted: impl Fn(u8) -> bool) -> Option<usize> {
    let run = cells[from..]
        .chunks(32)
        .position(|run| run.iter().fold(false, |any, &cell| any | wanted(cell)))?;
    (from + run * 32..cells.len()).find(|&index| wanted(cells[index]))
}

/// Walks from `start` to the end of its path, or round its cycle, removing each square's move back.
fn erase_backward_moves(cells: &mut [u8], shifts: &[isize; 256], start: usize) {
    let mut index = start;
    // Its lowest bit. Turning a bit by four places reverses its move.
    let mut onward = cells[start] & cells[start].wrapping_neg();
    while onward != 0 {
        index = index.wrapping_add_signed(shifts[usize::from(onward)]);
        onward = cells[index] ^ onward.rotate_left(4);
        cells[index] = onward;
        if index == start {
            break;
        }
    }
}
