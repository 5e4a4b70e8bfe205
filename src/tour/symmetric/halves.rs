//! Half of a symmetric tour, as the solver's open tour of half the board.

use super::Shapes;
use crate::{
    Board, Budget, Leaper, Random, Square,
    board::is_dark,
    tour::{Request, ordinary},
};

/// One half in so many is cut straight, which suits most boards. The others are ragged.
const STRAIGHT_EVERY: usize = 4;

/// `None` if this half, with the ends that are drawn for it, has no tour.
pub fn try_one(
    board: &Board,
    shapes: &Shapes,
    attempt: usize,
    request: &Request,
    random: &mut Random,
    budget: &Budget,
) -> Option<Vec<Square>> {
    let mut half = Half::of(board);
    if !attempt.is_multiple_of(STRAIGHT_EVERY) {
        half.fray(random);
    }
    half.even_out_colours(random);
    let (from, to) = match shapes.centre_moves {
        Some([a, b]) if !shapes.may_follow_round || random.below(2) == 0 => {
            (half.own(a), half.own(b))
        }
        _ => half.draw_ends(random)?,
    };
    let request = Request {
        // A hard half must not take the time of the others.
        time_limit: request.time_limit / 4,
        ..Request::open(random.bits(), Some(from))
    };
    let tour = ordinary::find_to(&half.board, &request, to, budget).ok()?;
    Some(tour.order())
}

/// A board on which one square of each opposite pair is open.
#[derive(Debug)]
struct Half {
    board: Board,
    /// One of each pair near the cut.
    seam: Vec<Square>,
}

impl Half {
    /// Cut across the longer side.
    fn of(whole: &Board) -> Self {
        let size = whole.size();
        let along = |at: Square| {
            if size.height >= size.width {
                (at.row, at.col)
            } else {
                (at.col, at.row)
            }
        };
        let mut half = Self {
            board: whole.clone(),
            seam: Vec::new(),
        };
        for square in whole.open_squares() {
            let (own, opposite) = (along(square), along(size.opposite(square)));
            if own > opposite {
                half.board.set_blocked(square, true);
            } else if opposite.0 - own.0 <= 4 {
                half.seam.push(square);
            }
        }
        half
    }

    /// Of `square` and its opposite, the one that is open.
    fn own(&self, square: Square) -> Square {
        if self.board.is_open(square) {
            square
        } else {
            self.board.size().opposite(square)
        }
    }

    fn swap(&mut self, square: Square) {
        let own = self.own(square);
        self.board.set_blocked(own, true);
        self.board
            .set_blocked(self.board.size().opposite(own), false);
    }

    fn fray(&mut self, random: &mut Random) {
        for _ in 0..=random.below(self.seam.len() / 3 + 1) {
            if let Some(square) = random.pick(&self.seam) {
                self.swap(square);
            }
        }
    }

    /// Where the half turn changes colours, each swap moves the balance by two.
    fn even_out_colours(&mut self, random: &mut Random) {
        let size = self.board.size();
        let weight = |square| if is_dark(size, square) { 1 } else { -1 };
        let mut excess: i64 = self.board.open_squares().map(weight).sum();
        let mut seam = self.seam.clone();
        random.shuffle(&mut seam);
        for square in seam {
            let own = self.own(square);
            let change = weight(size.opposite(own)) - weight(own);
            if (excess + change).abs() < excess.abs() {
                self.swap(own);
                excess += change;
            }
        }
    }

    /// A first square, and a last that is a move from its opposite.
    fn draw_ends(&self, random: &mut Random) -> Option<(Square, Square)> {
        let ends = self.seam.iter().flat_map(|&square| {
            let first = self.own(square);
            let lasts = Leaper::KNIGHT.destinations(self.board.size().opposite(first));
            lasts
                .filter(move |&last| last != first && self.board.is_open(last))
                .map(move |last| (first, last))
        });
        random.pick(&Vec::from_iter(ends))
    }
}
