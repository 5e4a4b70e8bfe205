//! One game: its rules, and the moves so far.

use std::sync::Arc;

use crate::{
    Board, Budget, Leaper, Square, Stoppable,
    chess::{Contents, Position, Route, Setup},
    tour::{NoTour, Request, Tour, describe_last_finishable, finish_tour, verify_order},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameKind {
    /// Make the stops and get to the destination in the fewest moves.
    Reach,
    /// Visit every open square once.
    Visit,
}

/// What can be done from where the knight stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice {
    Go(Square),
    Lost,
    Unknown,
}

#[derive(Clone, Debug)]
pub struct Game {
    pub kind: GameKind,
    pub position: Arc<Position>,
    pub leaper: Leaper,
    pub trail: Vec<Square>,
    /// Tries at a square that the enemy attacks.
    pub mistakes: usize,
    pub hints: usize,
    /// How many squares were the player's own, if the solver has added the rest.
    pub own_squares: Option<usize>,
    /// The hint for this move, once it has been asked for.
    pub hint: Option<Square>,
}

impl Game {
    pub fn new(kind: GameKind, mut position: Arc<Position>, leaper: Leaper) -> Self {
        if kind == GameKind::Visit && position.board().destination().is_some() {
            let mut board = Board::clone(position.board());
            board.set_destination(None);
            position = Position::new(board, position.setup().clone()).into();
        }
        Self {
            kind,
            trail: Vec::from_iter(position.board().start()),
            position,
            leaper,
            mistakes: 0,
            hints: 0,
            own_squares: None,
            hint: None,
        }
    }

    pub fn board(&self) -> &Arc<Board> {
        self.position.board()
    }

    /// The pieces or stops that this kind of game cannot take into account.
    pub fn unsupported(&self) -> Option<Contents> {
        self.position
            .setup()
            .contents()
            .filter(|_| self.kind == GameKind::Visit)
    }

    pub fn is_drill(&self) -> bool {
        self.kind == GameKind::Reach && !self.position.setup().is_plain()
    }

    /// A drill trains the eye, so it shows where the knight may land only with a hint.
    pub fn shows_safe_squares(&self) -> bool {
        !self.is_drill() || self.hint.is_some() || self.is_won()
    }

    /// The trail, and the stops that it has made.
    pub fn route(&self) -> Route {
        Route::along(self.position.setup(), &self.trail[..])
    }

    pub fn moves(&self) -> usize {
        self.trail.len().saturating_sub(1)
    }

    /// Paths count moves from 0, and tours count squares from 1.
    pub fn first_number(&self) -> usize {
        match self.kind {
            GameKind::Reach => 0,
            GameKind::Visit => 1,
        }
    }

    pub fn is_won(&self) -> bool {
        let Some(&here) = self.trail.last() else {
            return false;
        };
        match self.kind {
            GameKind::Reach => {
                self.position.has_ends()
                    && self.board().destination().is_none_or(|end| here == end)
                    && self.route().unmade().next().is_none()
            }
            GameKind::Visit => {
                self.trail.len() == self.board().open_count() && self.unsupported().is_none()
            }
        }
    }

    /// The tour that the player has made, once it is complete.
    pub fn tour(&self) -> Option<Arc<Tour>> {
        if self.kind != GameKind::Visit || !self.is_won() {
            return None;
        }
        verify_order(self.board(), &self.trail).ok().map(Arc::new)
    }

    /// The knight's square, while the game goes on.
    fn mover(&self) -> Option<Square> {
        self.trail
            .last()
            .copied()
            .filter(|_| !self.is_won() && self.unsupported().is_none())
    }

    /// In reading order.
    pub fn legal_moves(&self) -> Vec<Square> {
        let Some(from) = self.mover() else {
            return Vec::new();
        };
        let is_free = |&square: &Square| match self.kind {
            GameKind::Reach => {
                self.position.is_crossable(square) || self.ends_by_capture_on(square)
            }
            GameKind::Visit => self.board().is_open(square) && !self.trail.contains(&square),
        };
        self.leaper.destinations(from).filter(is_free).collect()
    }

    /// A capture must be the last move.
    fn ends_by_capture_on(&self, square: Square) -> bool {
        self.position.grid().destination() == Some(square)
            && self.route().unmade().all(|stop| stop.square == square)
    }

    /// False if the move is not legal. On a board with no start, a tour's first move puts the knight down.
    pub fn jump(&mut self, to: Square) -> bool {
        let puts_down = self.trail.is_empty()
            && self.kind == GameKind::Visit
            && self.board().is_open(to)
            && self.unsupported().is_none();
        let is_legal = puts_down || self.legal_moves().contains(&to);
        if is_legal {
            self.trail.push(to);
            self.hint = None;
        }
        is_legal
    }

    /// False if no move has been made. The solver's moves go back together.
    pub fn take_back(&mut self) -> bool {
        self.hint = None;
        if let Some(own) = self.own_squares.take() {
            self.trail.truncate(own);
            return true;
        }
        let has_moved = self.trail.len() > usize::from(self.board().start().is_some());
        if has_moved {
            self.trail.pop();
        }
        has_moved
    }

    /// The position that is left, with the knight on `here`.
    fn rest_from(&self, here: Square) -> Position {
        let (mut board, route) = (Board::clone(self.board()), self.route());
        board.set_start(Some(here));
        let unmade = |is_ordered: bool| {
            route
                .unmade()
                .filter(move |stop| stop.turn.is_some() == is_ordered)
                .map(|stop| stop.square)
        };
        let setup = Setup {
            pieces: self.position.standing().collect(),
            side: self.position.side(),
            attacked: self.position.setup().attacked,
            via: unmade(true).collect(),
            targets: unmade(false).collect(),
        };
        Position::new(board, setup)
    }

    pub fn advise(&self, budget: &Budget) -> Stoppable<Advice> {
        let Some(here) = self.mover() else {
            return Ok(Advice::Unknown);
        };
        if self.kind == GameKind::Reach {
            let route = self.rest_from(here).shortest_path(self.leaper, budget)?;
            return Ok(route
                .path
                .get(1)
                .map_or(Advice::Lost, |&next| Advice::Go(next)));
        }
        let finished = finish_tour(self.board(), &self.trail, &Request::open(0, None), budget);
        Ok(match finished {
            Ok(tour) => tour.next(here).map_or(Advice::Unknown, Advice::Go),
            Err(NoTour::Impossible(_)) => Advice::Lost,
            Err(NoTour::Undecided | NoTour::UnfitMethod(_)) => Advice::Unknown,
        })
    }

    /// Every square of a tour that begins with the trail, a closed one if there is one; or why there is none.
    pub fn ending(&self, budget: &Budget) -> Result<Vec<Square>, String> {
        let finish = |request| finish_tour(self.board(), &self.trail, &request, budget);
        match finish(Request::new(0)).or_else(|_| finish(Request::open(0, None))) {
            Ok(tour) => Ok(tour.order()),
            Err(failure) => {
                let lost = describe_last_finishable(
                    self.board(),
                    &self.trail,
                    &Request::open(0, None),
                    budget,
                );
                Err(format!("{failure} {}", lost.unwrap_or_default()))
            }
        }
    }
}
