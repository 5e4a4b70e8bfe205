//! A numbered route between the two ends, which several pictures have.

use std::ops::Range;

use itertools::Itertools;

use crate::{
    Board, Square,
    board::End,
    draw::{Mark, Progress, Role, Surface, Text, Window},
};

/// The moves that are shown of a tangled route.
const TRAIL: usize = 5;
/// A route is tangled only if it has a move for every so many squares.
const TANGLED_SHARE: usize = 3;
const MOST_CHECKED: usize = 1 << 14;

#[derive(Debug)]
pub struct NumberedPath<'a> {
    pub board: &'a Board,
    pub squares: &'a [Square],
    /// The longest side of any of its leaps.
    pub reach: i64,
    /// The places that can be seen, and the last that the replay has reached.
    pub shown: Range<usize>,
    pub step: usize,
    /// The number of the first square.
    pub first: usize,
}

impl<'a> NumberedPath<'a> {
    /// All of it is shown, as at the end of its replay.
    pub fn new(board: &'a Board, squares: &'a [Square], reach: i64) -> Self {
        Self {
            board,
            squares,
            reach,
            shown: 0..squares.len(),
            step: usize::MAX,
            first: 0,
        }
    }

    /// A route that comes back over its squares again and again would be a tangle, so only its last few moves
    /// are shown.
    pub fn trim_if_tangled(&mut self) {
        if self.squares.len() > self.board.area().div_ceil(TANGLED_SHARE).max(2 * TRAIL)
            && self.squares.len() <= MOST_CHECKED
            && self.squares.iter().unique().count() + TRAIL < self.squares.len()
        {
            let last = self.step.min(self.squares.len() - 1);
            self.shown = last.saturating_sub(TRAIL)..last + 1;
        }
    }

    fn places(&self, window: Window) -> Vec<usize> {
        let mut places = window.places_on(self.squares, self.reach);
        places.retain(|place| self.shown.contains(place));
        places
    }

    fn role(&self, place: usize) -> Role {
        Role::Route(Progress::of(place, self.step))
    }

    pub fn draw_lines(&self, surface: &mut dyn Surface) {
        let window = surface.window();
        let longest_gap = (window.grain / self.reach).max(1) as usize;
        for (from, to) in self.places(window).into_iter().tuple_windows() {
            if to - from <= longest_gap {
                surface.mark(
                    Mark::Move(self.squares[from], self.squares[to]),
                    self.role(to),
                );
            }
        }
    }

    pub fn draw_numbers(&self, surface: &mut dyn Surface) {
        let mut places = self.places(surface.window());
        // A square that is crossed twice bears the number nearest to the knight.
        places.sort_by_key(|&place| std::cmp::Reverse(place.abs_diff(self.step)));
        for place in places {
            let square = self.squares[place];
            let role = match self.board.end_at(square) {
                Some(End::Start) => Role::Start,
                Some(End::Destination) => Role::Destination,
                None => self.role(place),
            };
            surface.mark(Mark::Disc(square, Text::Number(place + self.first)), role);
        }
    }
}

/// `S` and `D`, for the ends that are not among the `numbered` squares.
pub fn draw_ends(board: &Board, numbered: &[Option<Square>], surface: &mut dyn Surface) {
    for (end, letter, role) in [
        (board.destination(), 'D', Role::Destination),
        (board.start(), 'S', Role::Start),
    ] {
        if let Some(square) = end.filter(|_| !numbered.contains(&end)) {
            surface.mark(Mark::Disc(square, Text::Sign(letter)), role);
        }
    }
}

/// Warns of `squares`, which are in reading order.
pub fn draw_signs(squares: &[Square], sign: char, surface: &mut dyn Surface) {
    for square in surface.window().among(squares, |square| square) {
        surface.mark(Mark::Disc(square, Text::Sign(sign)), Role::Warning);
    }
}
