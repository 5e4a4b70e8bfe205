//! Pieces, attacked squares and stops, round another picture that knows none of them.

use std::sync::Arc;

use crate::{
    Board,
    chess::{Position, Route, Stop},
    draw::{Ground, Hop, Mark, Picture, Role, Surface, Text},
};

/// How much is shown of where the knight may land.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Disclosure {
    All,
    /// No attacked squares, and no stop but those to go for now.
    TargetOnly,
}

#[derive(Debug)]
pub struct PositionPicture {
    disclosure: Disclosure,
    inner: Arc<dyn Picture>,
    position: Arc<Position>,
    stops: Arc<[Stop]>,
}

impl PositionPicture {
    /// With all its stops still to be made. A plain board's picture is left as it is.
    pub fn around(inner: impl Picture + 'static, position: &Arc<Position>) -> Arc<dyn Picture> {
        let no_route = Route::along(position.setup(), []);
        Self::along(inner, position, &no_route, Disclosure::All)
    }

    /// The same, with the stops made as `route` makes them.
    pub fn along(
        inner: impl Picture + 'static,
        position: &Arc<Position>,
        route: &Route,
        disclosure: Disclosure,
    ) -> Arc<dyn Picture> {
        let inner = Arc::new(inner);
        if position.setup().is_plain() {
            return inner;
        }
        Arc::new(Self {
            disclosure,
            inner,
            position: position.clone(),
            stops: route.stops.clone(),
        })
    }

    fn draw_attacked(&self, surface: &mut dyn Surface) {
        for square in surface.window().samples() {
            if self.position.is_attacked(square) && !self.position.grid().is_open(square) {
                surface.mark(Mark::Fill(square), Role::Attacked);
                surface.mark(Mark::Label(square, Text::Sign('×')), Role::Attacked);
            }
        }
    }

    /// Of the ordered stops still to come, only the next is a token.
    fn stop_marks(&self, step: usize) -> impl Iterator<Item = Mark> {
        let is_waiting = move |stop: &&Stop| stop.made.is_none_or(|made| made > step);
        let next = self
            .stops
            .iter()
            .filter(is_waiting)
            .find(|stop| stop.turn.is_some());
        self.stops.iter().map(move |stop| {
            if !is_waiting(&stop) {
                Mark::Fill(stop.square)
            } else if stop.turn.is_none() || next == Some(stop) {
                Mark::Disc(stop.square, Text::Sign('★'))
            } else {
                Mark::Label(stop.square, Text::Sign('★'))
            }
        })
    }
}

// A method left to its default would hide what the inner picture says.
#[deny(clippy::missing_trait_methods)]
impl Picture for PositionPicture {
    fn board(&self) -> &Board {
        self.position.board()
    }

    fn caption(&self, step: usize) -> String {
        self.inner.caption(step)
    }

    fn key(&self) -> &'static str {
        self.inner.key()
    }

    fn steps(&self) -> usize {
        self.inner.steps()
    }

    fn draw(&self, step: usize, surface: &mut dyn Surface) {
        let (tokens, flat): (Vec<Mark>, Vec<Mark>) = self
            .stop_marks(step)
            .partition(|mark| matches!(mark, Mark::Disc(..)));
        if self.disclosure == Disclosure::All {
            self.draw_attacked(surface);
            for mark in flat {
                surface.mark(mark, Role::Stop);
            }
        }
        let destination = self.board().destination();
        if let Some(square) = destination.filter(|&square| self.position.piece_on(square).is_some())
        {
            surface.mark(Mark::Fill(square), Role::Destination);
        }
        self.inner.draw(step, surface);
        if let Some(square) = destination.filter(|_| self.inner.board().destination().is_none()) {
            surface.mark(Mark::Disc(square, Text::Sign('D')), Role::Destination);
        }
        for mark in tokens {
            surface.mark(mark, Role::Stop);
        }
        let (window, captured) = (
            surface.window(),
            self.inner.knight(step as f64).and_then(Hop::square),
        );
        for (square, piece) in self.position.standing() {
            if window.contains(square) && Some(square) != captured {
                surface.mark(Mark::Piece(square, piece), Role::Plain);
            }
        }
    }

    fn knight(&self, time: f64) -> Option<Hop> {
        let colour = self
            .position
            .setup()
            .has_pieces()
            .then(|| self.position.side());
        self.inner.knight(time).map(|hop| Hop { colour, ..hop })
    }

    fn is_figure(&self) -> bool {
        self.inner.is_figure()
    }

    fn ground(&self) -> Ground {
        if self.position.setup().has_pieces() {
            Ground::Wood
        } else {
            self.inner.ground()
        }
    }
}
