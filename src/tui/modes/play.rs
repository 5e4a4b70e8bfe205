//! Play mode: the user moves the knight, and the solution stays hidden.

use std::time::{Duration, Instant};

use knightpath::internal::path::shortest_path_within;
use knightpath::internal::tour::{Goal, NoTour, Request, find_tour};
use knightpath::internal::{Budget, Stopped};
use knightpath::{Board, Leaper, Square};

use crate::tui::document::{Document, Revision};
use crate::tui::job::{Job, Waker};

const PATIENCE: Duration = Duration::from_millis(12);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Game {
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

type Setting = (Revision, Leaper, Game);

pub struct PlayMode {
    pub game: Game,
    setting: Option<Setting>,
    trail: Vec<Square>,
    pub hint_shown: bool,
    pub hints: usize,
    advice: Job<(Setting, Vec<Square>), Advice>,
}

impl PlayMode {
    pub fn new(waker: &Waker) -> Self {
        Self {
            game: Game::Reach,
            setting: None,
            trail: Vec::new(),
            hint_shown: false,
            hints: 0,
            advice: Job::new(waker),
        }
    }

    /// Begins again if the board, the piece or the game has changed, and then is true.
    pub fn refresh(&mut self, document: &Document, leaper: Leaper) -> bool {
        // Tours are the knight's.
        let setting = (
            document.revision(),
            if self.game == Game::Visit {
                Leaper::KNIGHT
            } else {
                leaper
            },
            self.game,
        );
        let is_new = self.setting.replace(setting) != Some(setting);
        let board = document.board().clone();
        if is_new {
            self.restart(&board);
        }
        if self.trail.is_empty() || self.is_won(&board) {
            self.advice.forget();
        } else {
            let trail = self.trail.clone();
            self.advice
                .ask((setting, trail.clone()), PATIENCE, move |budget| {
                    advise(&board, setting, &trail, budget)
                });
        }
        is_new
    }

    pub fn restart(&mut self, board: &Board) {
        (self.trail, self.hint_shown, self.hints) = (Vec::from_iter(board.start()), false, 0);
    }

    pub fn trail(&self) -> &[Square] {
        &self.trail
    }

    pub fn advice(&self) -> Option<Advice> {
        self.advice.answer().copied()
    }

    pub fn running_since(&self) -> Option<Instant> {
        self.advice.running_since()
    }

    pub fn is_won(&self, board: &Board) -> bool {
        match self.game {
            Game::Reach => self
                .trail
                .last()
                .is_some_and(|&square| Some(square) == board.destination()),
            Game::Visit => !self.trail.is_empty() && self.trail.len() == board.open_count(),
        }
    }

    /// In reading order.
    pub fn legal_moves(&self, board: &Board) -> Vec<Square> {
        let (Some(&from), Some((_, leaper, _))) = (
            self.trail.last().filter(|_| !self.is_won(board)),
            self.setting,
        ) else {
            return Vec::new();
        };
        let is_free = |square: &Square| {
            board.is_open(*square) && (self.game == Game::Reach || !self.trail.contains(square))
        };
        leaper.destinations(from).filter(is_free).collect()
    }

    /// False if the move is not legal. On a board with no start, the first move puts the knight down.
    pub fn jump(&mut self, board: &Board, to: Square) -> bool {
        let puts_down = self.trail.is_empty() && self.game == Game::Visit && board.is_open(to);
        let is_legal = puts_down || self.legal_moves(board).contains(&to);
        if is_legal {
            self.trail.push(to);
            self.hint_shown = false;
        }
        is_legal
    }

    pub fn take_back(&mut self, board: &Board) -> bool {
        self.hint_shown = false;
        self.trail.len() > usize::from(board.start().is_some()) && self.trail.pop().is_some()
    }
}

fn advise(
    board: &Board,
    (_, leaper, game): Setting,
    trail: &[Square],
    budget: &Budget,
) -> Result<Advice, Stopped> {
    let (mut board, here) = (board.clone(), trail[trail.len() - 1]);
    if game == Game::Visit {
        trail
            .iter()
            .for_each(|&square| board.set_blocked(square, true));
    }
    board.set_start(Some(here));
    Ok(match game {
        Game::Reach => shortest_path_within(&board, leaper, budget)?
            .map_or(Advice::Lost, |path| Advice::Go(path[1])),
        Game::Visit => match find_tour(
            &board,
            &Request {
                goal: Goal::Open,
                from: Some(here),
                ..Request::new(0)
            },
            budget,
        ) {
            Ok(tour) => tour.next(here).map_or(Advice::Unknown, Advice::Go),
            Err(NoTour::Impossible(_)) => Advice::Lost,
            Err(_) => Advice::Unknown,
        },
    })
}
