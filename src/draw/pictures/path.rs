//! A shortest path, and what explains it.

use std::sync::Arc;

use super::route::{Route, draw_ends};
use crate::board::{Board, Leaper, Square};
use crate::draw::knight::Hop;
use crate::draw::mark::{Mark, Picture, Role, Surface, Text};
use crate::path::{Change, Distances, Routes};
use crate::words::counted;

#[derive(Clone)]
pub enum Overlay {
    None,
    /// The squares that the start reaches.
    Reach(Arc<Distances>),
    Distances(Arc<Distances>),
    /// The search, a level for each step, and then the walk back along the parents.
    Spread(Arc<Distances>),
    Routes(Arc<Routes>),
    /// The answers that toggling single squares would give, in reading order.
    WhatIf(Arc<[Change]>),
}

/// Squares to be warned of, in reading order, and the sign that they bear.
#[derive(Clone)]
pub struct Signs {
    pub squares: Arc<[Square]>,
    pub sign: char,
}

#[derive(Clone)]
pub struct PathPicture {
    pub board: Arc<Board>,
    pub path: Arc<[Square]>,
    /// The longest side of any leap in the path.
    pub reach: i64,
    pub overlay: Overlay,
    pub signs: Vec<Signs>,
    pub caption: String,
}

impl PathPicture {
    /// `path` is empty if there is none.
    pub fn solved(board: Arc<Board>, leaper: Leaper, path: Arc<[Square]>) -> Self {
        let answer = match path.len() {
            0 => "No path".into(),
            squares => counted(squares - 1, "move"),
        };
        Self {
            path,
            caption: for_piece(answer, leaper),
            ..Self::unsolved(board, leaper)
        }
    }

    /// The board need have no destination.
    pub fn heat_map(
        board: Arc<Board>,
        leaper: Leaper,
        path: Arc<[Square]>,
        distances: Arc<Distances>,
    ) -> Self {
        let caption = for_piece("Distances from the start".into(), leaper);
        Self {
            overlay: Overlay::Distances(distances),
            caption,
            ..Self::solved(board, leaper, path)
        }
    }

    pub fn unsolved(board: Arc<Board>, leaper: Leaper) -> Self {
        Self {
            board,
            path: Arc::default(),
            reach: leaper.sides().1.into(),
            overlay: Overlay::None,
            signs: Vec::new(),
            caption: for_piece("From S to D in the fewest moves".into(), leaper),
        }
    }

    /// The replay's first steps may be the levels of the search; this is how many.
    pub fn levels(&self) -> usize {
        match &self.overlay {
            Overlay::Spread(distances) => self
                .path
                .len()
                .checked_sub(1)
                .unwrap_or(distances.farthest()),
            _ => 0,
        }
    }

    /// The place on the path that the replay has reached. After the levels, it walks backwards.
    pub fn place_at(&self, step: usize) -> Option<usize> {
        let last = self.path.len().checked_sub(1)?;
        match self.levels() {
            0 => Some(step.min(last)),
            levels => Some(last.saturating_sub(step.checked_sub(levels)?)),
        }
    }

    fn draw_overlay(&self, step: usize, surface: &mut dyn Surface) {
        let window = surface.window();
        let mut wash = |role: &dyn Fn(Square) -> Option<(Role, Text)>| {
            for square in window.samples() {
                if let Some((role, text)) = role(square) {
                    surface.mark(Mark::Fill(square), role);
                    surface.mark(Mark::Label(square, text), Role::Plain);
                }
            }
        };
        let dot = (Role::Reach, Text::Sign('○'));
        match &self.overlay {
            Overlay::None | Overlay::WhatIf(_) => {}
            Overlay::Reach(distances) => wash(&|square| distances.get(square).map(|_| dot)),
            Overlay::Routes(routes) => wash(&|square| routes.uses(square).then_some(dot)),
            Overlay::Distances(distances) => wash(&|square| {
                let distance = distances.get(square)?;
                let share = distance as f64 / distances.farthest().max(1) as f64;
                Some((Role::Heat(share), Text::Number(distance)))
            }),
            Overlay::Spread(distances) => wash(&|square| {
                let distance = distances
                    .get(square)
                    .filter(|&distance| distance <= step.min(self.levels()))?;
                // Far out, one dot stands for several levels.
                let is_frontier =
                    step <= self.levels() && distance + window.grain as usize / 2 >= step;
                Some((
                    if is_frontier { Role::Reach } else { Role::Seen },
                    Text::Number(distance),
                ))
            }),
        }
    }
}

fn for_piece(words: String, leaper: Leaper) -> String {
    if leaper == Leaper::KNIGHT {
        words
    } else {
        format!("{words} for the {leaper}")
    }
}

impl Picture for PathPicture {
    fn board(&self) -> &Board {
        &self.board
    }

    fn caption(&self) -> String {
        self.caption.clone()
    }

    fn steps(&self) -> usize {
        if let Overlay::WhatIf(_) = self.overlay {
            return 0;
        }
        self.levels() + self.path.len().saturating_sub(1)
    }

    fn draw(&self, step: usize, surface: &mut dyn Surface) {
        self.draw_overlay(step, surface);
        let mut numbered = [None; 2];
        if let Some(place) = self.place_at(step) {
            let mut route = Route::new(
                &self.board,
                &self.path,
                self.reach,
                if step >= self.steps() {
                    usize::MAX
                } else {
                    step
                },
            );
            if self.levels() > 0 {
                route.shown.start = place;
            }
            if let Overlay::WhatIf(_) = self.overlay {
                // The only numbers on the board are answers.
                route.draw_lines(surface);
            } else {
                route.draw(surface);
                numbered = [
                    self.path.get(route.shown.start).copied(),
                    self.path.last().copied(),
                ];
            }
        }
        if let Overlay::WhatIf(changes) = &self.overlay {
            for Change { square, moves } in
                surface.window().among_by(changes, |change| change.square)
            {
                let role = if self.board.is_open(square) {
                    Role::Warning
                } else {
                    Role::Reach
                };
                surface.mark(
                    Mark::Disc(square, moves.map_or(Text::Sign('✕'), Text::Number)),
                    role,
                );
            }
        }
        draw_ends(&self.board, &numbered, surface);
        if let Overlay::Routes(routes) = &self.overlay {
            for square in surface.window().among(routes.forced()) {
                surface.mark(Mark::Disc(square, Text::Sign('!')), Role::Warning);
            }
        }
        for Signs { squares, sign } in &self.signs {
            for square in surface.window().among(squares) {
                surface.mark(Mark::Disc(square, Text::Sign(*sign)), Role::Warning);
            }
        }
    }

    fn focus(&self, step: usize) -> Option<Square> {
        self.place_at(step).map(|place| self.path[place])
    }

    fn knight(&self, time: f64) -> Option<Hop> {
        let waiting = self.board.start().map(Hop::standing);
        Hop::along(&self.path, time)
            .or(waiting)
            .filter(|_| self.levels() == 0)
    }
}
