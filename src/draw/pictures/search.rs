//! A textbook search: the tree of parent pointers growing, and then the walk back along it.

use std::sync::Arc;

use itertools::Itertools;

use super::numbered::{NumberedPath, draw_ends};
use crate::{
    Board, Square,
    board::End,
    draw::{Ground, Hop, Lines, Mark, Picture, Progress, Role, Surface, Text},
    path::{Algorithm, Reached, Trace, Try},
    words::{self, grouped},
};

/// Of a longer chain of parents, only this much is drawn.
const LONGEST_CHAIN: usize = 2000;

/// A step of which only some moves have been tried.
#[derive(Clone, Copy, Debug)]
pub struct Partial {
    pub step: usize,
    pub tried: usize,
}

#[derive(Clone, Debug)]
pub struct SearchPicture {
    pub trace: Arc<Trace>,
    pub partial: Option<Partial>,
    /// The square whose chain of parents is shown.
    pub pointed: Option<Square>,
}

impl SearchPicture {
    pub fn new(trace: Arc<Trace>) -> Self {
        Self {
            trace,
            partial: None,
            pointed: None,
        }
    }

    /// What the search goes by: the moves so far, the guess, or both.
    pub fn rating(&self, reached: Reached) -> Text {
        match (self.trace.algorithm, self.trace.guess(reached.square)) {
            (Algorithm::Astar, Some(guess)) => Text::Sum(reached.depth, guess),
            (_, guess) => Text::Number(guess.unwrap_or(reached.depth)),
        }
    }

    /// Once the search is over: the place on the path to which the walk back has come.
    pub fn walked_to(&self, step: usize) -> Option<usize> {
        let walked = step.checked_sub(self.trace.expanded() + 1)?;
        Some(self.trace.path.len().checked_sub(1)?.saturating_sub(walked))
    }

    pub fn is_partial(&self, step: usize) -> bool {
        self.partial.is_some_and(|partial| partial.step == step)
    }

    /// The moves of `step` that have been tried, and those that have not.
    pub fn tries(&self, step: usize) -> (Vec<Try>, Vec<Try>) {
        let mut tried = if step <= self.trace.expanded() {
            self.trace.step(step).tries()
        } else {
            Vec::new()
        };
        let partial = self.partial.filter(|_| self.is_partial(step));
        let count = partial.map_or(usize::MAX, |partial| partial.tried);
        let untried = tried.split_off(count.min(tried.len()));
        (tried, untried)
    }
}

fn role(reached: Reached) -> Role {
    match (reached.side, reached.is_taken) {
        (End::Start, false) => Role::Reach,
        (End::Start, true) => Role::Seen,
        (End::Destination, false) => Role::FarReach,
        (End::Destination, true) => Role::FarSeen,
    }
}

impl Picture for SearchPicture {
    fn board(&self) -> &Board {
        &self.trace.board
    }

    fn caption(&self, step: usize) -> String {
        let (trace, title) = (&self.trace, self.trace.algorithm.title());
        // Only the last step gives the answer away.
        if step >= self.steps() {
            let moves = trace.path.len().checked_sub(1);
            let answer = words::answer(moves);
            format!("{title}: {answer}, {} expanded", grouped(trace.expanded()))
        } else if step > trace.expanded() {
            format!("{title} search, walking back")
        } else if step > 0 {
            format!("{title} search, step {}", grouped(step))
        } else {
            format!("{title} search")
        }
    }

    /// The walk back has a step for each square of the path.
    fn steps(&self) -> usize {
        self.trace.expanded() + self.trace.path.len()
    }

    fn draw(&self, number: usize, surface: &mut dyn Surface) {
        let (step, window, board) = (self.trace.step(number), surface.window(), self.board());
        let (tried, untried) = self.tries(number);
        let is_untried = |square| untried.iter().any(|next| next.to == square);
        let reached = |square| {
            if is_untried(square) {
                step.before().reached(square)
            } else {
                step.reached(square)
            }
        };
        let seen = window.samples().filter_map(reached).collect_vec();
        for &reached in &seen {
            surface.mark(Mark::Fill(reached.square), role(reached));
        }
        if window.digits > 0 {
            for reached in &seen {
                if let Some(parent) = reached.parent {
                    surface.mark(Mark::Arrow(reached.square, parent), Role::Pointer);
                }
            }
        }
        let walked_to = self.walked_to(number);
        if let Some(here) = step.taken() {
            for next in &tried {
                let mark = Mark::Move(here.square, next.to);
                if !next.outcome.is_refusal() {
                    surface.mark(mark, Role::Route(Progress::Reached));
                } else if self.is_partial(number) && Some(next) == tried.last() {
                    // Stepping by moves, the one that was just refused is shown too.
                    surface.mark(mark, Role::Warning);
                }
            }
        }
        if let Some(pointed) = self.pointed.filter(|&square| reached(square).is_some()) {
            for (child, parent) in step.chain(pointed).take(LONGEST_CHAIN).tuple_windows() {
                surface.mark(Mark::Move(child, parent), Role::Plain);
            }
        }
        let mut route = NumberedPath::new(board, &self.trace.path, self.trace.leaper.reach());
        route.shown.start = walked_to.unwrap_or(route.shown.end);
        route.draw_lines(surface);
        let has_other_token = |reached: &Reached| {
            let is_walked = route.shown.contains(&reached.depth)
                && route.squares[reached.depth] == reached.square;
            is_walked || reached.parent.is_none() || board.destination() == Some(reached.square)
        };
        for &reached in seen
            .iter()
            .filter(|reached| window.digits > 0 && !has_other_token(reached))
        {
            let (square, rating) = (reached.square, self.rating(reached));
            // A square that waits is a token, and one that has been taken is bare, if lines leave it legible.
            if reached.is_taken && window.lines == Lines::Few {
                surface.mark(Mark::Label(square, rating), Role::Plain);
            } else {
                surface.mark(Mark::Pin(square, rating), role(reached));
            }
        }
        route.draw_numbers(surface);
        let numbered = walked_to.map_or([None; 2], |place| {
            [Some(self.trace.path[place]), board.destination()]
        });
        draw_ends(board, &numbered, surface);
    }

    fn knight(&self, time: f64) -> Option<Hop> {
        let number = time as usize;
        if let Some(place) = self.walked_to(number) {
            let (path, next) = (&self.trace.path, place.saturating_sub(1));
            return Some(Hop::new(path[place], path[next], time).numbered(place, next));
        }
        let taken = self.trace.step(number).taken().map(|taken| taken.square);
        taken.or(self.board().start()).map(Hop::standing)
    }

    fn ground(&self) -> Ground {
        Ground::Quiet
    }
}
