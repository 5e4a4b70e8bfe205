//! How the knight hops.

use std::f64::consts::PI;

use super::Point;
use crate::{Square, chess::Colour};

/// The share of each move that the knight spends standing.
pub const REST: f64 = 0.4;
/// The top of its arc, in squares.
const LIFT: f64 = 0.55;

/// A move in progress.
#[derive(Clone, Copy, Debug)]
pub struct Hop {
    pub from: Square,
    pub to: Square,
    /// From 0 to 1.
    pub progress: f64,
    /// Among other pieces, the knight takes a side.
    pub colour: Option<Colour>,
    /// Of `from` and of `to`.
    pub numbers: Option<[usize; 2]>,
}

impl Hop {
    /// At `time`, of which only the fraction counts.
    pub fn new(from: Square, to: Square, time: f64) -> Self {
        Self {
            from,
            to,
            progress: time.fract(),
            colour: None,
            numbers: None,
        }
    }

    pub fn numbered(self, from: usize, to: usize) -> Self {
        Self {
            numbers: Some([from, to]),
            ..self
        }
    }

    /// Of the square that it stands on, or in the air of the one that it will land on.
    pub fn number(self) -> Option<usize> {
        let [from, to] = self.numbers?;
        Some(if self.square().is_some() { from } else { to })
    }

    pub fn standing(square: Square) -> Self {
        Self::new(square, square, 0.0)
    }

    /// On the way along `path`, whose squares are numbered from `first`.
    pub fn along(path: &[Square], first: usize, time: f64) -> Option<Self> {
        let last = path.len().checked_sub(1)?;
        let place = (time as usize).min(last);
        let next = (place + 1).min(last);
        Some(Self::new(path[place], path[next], time).numbered(first + place, first + next))
    }

    fn flight(self) -> f64 {
        if self.from == self.to {
            return 0.0;
        }
        ((self.progress - REST) / (1.0 - REST)).clamp(0.0, 1.0)
    }

    /// The square that it stands on, unless it is in the air.
    pub fn square(self) -> Option<Square> {
        (self.flight() == 0.0).then_some(self.from)
    }

    /// How much of the way it has come.
    pub fn share(self) -> f64 {
        (1.0 - (self.flight() * PI).cos()) / 2.0
    }

    /// The point of the board that it is over.
    pub fn over(self) -> Point {
        Point::centre(self.from).towards(Point::centre(self.to), self.share())
    }

    /// How far above the board it is, in squares.
    pub fn height(self) -> f64 {
        (self.flight() * PI).sin() * LIFT
    }
}
