//! A numbered path, and what explains it.

use std::{collections::HashMap, sync::Arc};

use super::numbered::{NumberedPath, draw_ends, draw_signs};
use crate::{
    Board, Leaper, Square,
    draw::{Hop, Mark, Picture, Role, Surface, Text},
    path::{Change, Distances, Routes},
    words::{answer, capitalised},
};

#[derive(Clone, Debug)]
pub enum Overlay {
    None,
    /// The squares that the start reaches.
    Reach(Arc<Distances>),
    Distances(Arc<Distances>),
    /// An arrow from every square to its parent.
    Parents(Arc<Distances>),
    Routes(Arc<Routes>),
    /// The answers that toggling single squares would give, in reading order.
    WhatIf(Arc<[Change]>),
    /// Where a player may go next.
    Choices(Vec<Square>),
}

/// Squares to be warned of, in reading order, and the sign that they bear.
#[derive(Clone, Debug)]
struct Signs {
    squares: Arc<[Square]>,
    sign: char,
}

#[derive(Clone, Debug)]
pub struct PathPicture {
    pub board: Arc<Board>,
    pub path: Arc<[Square]>,
    /// The longest side of any leap in the path.
    pub reach: i64,
    /// The number of the path's first square.
    pub first: usize,
    pub overlay: Overlay,
    signs: Vec<Signs>,
    pub caption: String,
}

impl PathPicture {
    /// `path` is empty if there is none.
    pub fn solved(board: Arc<Board>, leaper: Leaper, path: Arc<[Square]>) -> Self {
        let answer = capitalised(answer(path.len().checked_sub(1)));
        Self {
            path,
            caption: for_piece(answer, leaper),
            ..Self::unsolved(board, leaper)
        }
    }

    /// The board need have no destination.
    pub fn show_distances(&mut self, leaper: Leaper, distances: Arc<Distances>) {
        self.overlay = Overlay::Distances(distances);
        self.caption = for_piece("Distances from the start".into(), leaper);
    }

    pub fn mark(&mut self, squares: impl Into<Arc<[Square]>>, sign: char) {
        self.signs.push(Signs {
            squares: squares.into(),
            sign,
        });
    }

    pub fn unsolved(board: Arc<Board>, leaper: Leaper) -> Self {
        let task = match board.destination() {
            Some(_) => "From S to D in the fewest moves",
            None => "From S in the fewest moves",
        };
        Self {
            board,
            path: Arc::default(),
            reach: leaper.reach(),
            first: 0,
            overlay: Overlay::None,
            signs: Vec::new(),
            caption: for_piece(task.into(), leaper),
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
            Overlay::Choices(_) if step < self.steps() => {}
            Overlay::Choices(squares) => wash(&|square| {
                (squares.contains(&square) && !self.path.contains(&square)).then_some(dot)
            }),
            Overlay::Reach(distances) => wash(&|square| distances.get(square).map(|_| dot)),
            Overlay::Routes(routes) => wash(&|square| routes.uses(square).then_some(dot)),
            Overlay::Distances(distances) => wash(&|square| {
                let distance = distances.get(square)?;
                let share = distance as f64 / distances.farthest().max(1) as f64;
                Some((Role::Heat(share), Text::Number(distance)))
            }),
            Overlay::Parents(distances) => {
                let children: Vec<(Square, Square)> = window
                    .samples()
                    .filter_map(|child| Some((child, distances.parent(child)?)))
                    .collect();
                for &(child, _) in &children {
                    surface.mark(Mark::Fill(child), Role::Seen);
                }
                if window.digits == 0 {
                    return;
                }
                // A route with stops, or another than the first, may not have come by way of the parent.
                let places = window.places_on(&self.path, self.reach).into_iter();
                let came_from: HashMap<Square, Square> = places
                    .filter(|&place| place > 0)
                    .map(|place| (self.path[place], self.path[place - 1]))
                    .collect();
                for (child, parent) in children {
                    if came_from.get(&child).is_none_or(|&before| before == parent) {
                        surface.mark(Mark::Arrow(child, parent), Role::Pointer);
                    }
                }
            }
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

    fn caption(&self, _step: usize) -> String {
        self.caption.clone()
    }

    fn steps(&self) -> usize {
        if let Overlay::WhatIf(_) = self.overlay {
            return 0;
        }
        self.path.len().saturating_sub(1)
    }

    fn draw(&self, step: usize, surface: &mut dyn Surface) {
        self.draw_overlay(step, surface);
        let mut route = NumberedPath::new(&self.board, &self.path, self.reach);
        if step < self.steps() {
            route.step = step;
        }
        route.first = self.first;
        route.trim_if_tangled();
        route.draw_lines(surface);
        let mut numbered = [None; 2];
        // Under "what if", the only numbers on the board are answers.
        if let Overlay::WhatIf(changes) = &self.overlay {
            for Change { square, moves } in surface.window().among(changes, |change| change.square)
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
        } else {
            route.draw_numbers(surface);
            numbered = [self.path.first().copied(), self.path.last().copied()];
        }
        draw_ends(&self.board, &numbered, surface);
        if let Overlay::Routes(routes) = &self.overlay {
            draw_signs(&routes.forced, '!', surface);
        }
        for Signs { squares, sign } in &self.signs {
            draw_signs(squares, *sign, surface);
        }
    }

    fn knight(&self, time: f64) -> Option<Hop> {
        let waiting = self.board.start().map(Hop::standing);
        if let Overlay::WhatIf(_) = self.overlay {
            return waiting;
        }
        Hop::along(&self.path, self.first, time).or(waiting)
    }
}
