//! One game: its rules, and the moves so far.

use std::sync::Arc;

use knightpath::internal::path::shortest_path_within;
use knightpath::internal::tour::{Goal, NoTour, Request, Tour, find_tour, verify_order};
use knightpath::internal::{Budget, Stopped};
use knightpath::{Board, Leaper, Square};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Get to the destination in the fewest moves.
    Reach,
    /// Visit every open square once.
    Visit,
}

/// What can be done from where the knight stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Advice {
    Go(Square),
    Lost,
    Unknown,
}

#[derive(Clone)]
pub struct Game {
    pub kind: Kind,
    pub board: Arc<Board>,
    pub leaper: Leaper,
    pub trail: Vec<Square>,
    pub hints: usize,
    /// The hint for this move, once it has been asked for.
    pub hint: Option<Square>,
}

impl Game {
    pub fn new(kind: Kind, mut board: Arc<Board>, leaper: Leaper) -> Self {
        if kind == Kind::Visit && board.destination().is_some() {
            Arc::make_mut(&mut board).set_destination(None);
        }
        Self {
            kind,
            trail: Vec::from_iter(board.start()),
            board,
            leaper,
            hints: 0,
            hint: None,
        }
    }

    pub fn moves(&self) -> usize {
        self.trail.len().saturating_sub(1)
    }

    /// Paths count moves from 0, and tours count squares from 1.
    pub fn first_number(&self) -> usize {
        match self.kind {
            Kind::Reach => 0,
            Kind::Visit => 1,
        }
    }

    pub fn is_won(&self) -> bool {
        !self.trail.is_empty()
            && match self.kind {
                Kind::Reach => self.trail.last().copied() == self.board.destination(),
                Kind::Visit => self.trail.len() == self.board.open_count(),
            }
    }

    /// The tour that the player has made, once it is complete.
    pub fn tour(&self) -> Option<Arc<Tour>> {
        if self.kind != Kind::Visit || !self.is_won() {
            return None;
        }
        verify_order(&self.board, &self.trail).ok().map(Arc::new)
    }

    /// In reading order.
    pub fn legal_moves(&self) -> Vec<Square> {
        let Some(&from) = self.trail.last().filter(|_| !self.is_won()) else {
            return Vec::new();
        };
        let is_free = |square: &Square| {
            self.board.is_open(*square)
                && (self.kind != Kind::Visit || !self.trail.contains(square))
        };
        self.leaper.destinations(from).filter(is_free).collect()
    }

    /// False if the move is not legal. On a board with no start, a tour's first move puts the knight down.
    pub fn jump(&mut self, to: Square) -> bool {
        let puts_down = self.trail.is_empty() && self.kind == Kind::Visit && self.board.is_open(to);
        let is_legal = puts_down || self.legal_moves().contains(&to);
        if is_legal {
            self.trail.push(to);
            self.hint = None;
        }
        is_legal
    }

    /// False if no move has been made.
    pub fn take_back(&mut self) -> bool {
        self.hint = None;
        self.trail.len() > usize::from(self.board.start().is_some()) && self.trail.pop().is_some()
    }

    pub fn advise(&self, budget: &Budget) -> Result<Advice, Stopped> {
        let Some(&here) = self.trail.last().filter(|_| !self.is_won()) else {
            return Ok(Advice::Unknown);
        };
        let mut board = Board::clone(&self.board);
        if self.kind == Kind::Reach {
            board.set_start(Some(here));
            let path = shortest_path_within(&board, self.leaper, budget)?;
            return Ok(path.map_or(Advice::Lost, |path| Advice::Go(path[1])));
        }
        for &square in &self.trail {
            board.set_blocked(square, true);
        }
        board.set_start(Some(here));
        let request = Request {
            goal: Goal::Open,
            from: Some(here),
            ..Request::new(0)
        };
        Ok(match find_tour(&board, &request, budget) {
            Ok(tour) => tour.next(here).map_or(Advice::Unknown, Advice::Go),
            Err(NoTour::Impossible(_)) => Advice::Lost,
            Err(NoTour::Misfit(_) | NoTour::Undecided) => Advice::Unknown,
        })
    }
}
