//! A player's own moves. Nothing here shows the solution.

use std::sync::Arc;

use super::route::{Route, draw_ends, end_role};
use crate::board::{Board, Leaper, Square};
use crate::draw::knight::Hop;
use crate::draw::mark::{Mark, Picture, Role, Surface, Text};

pub struct GamePicture {
    pub board: Arc<Board>,
    pub leaper: Leaper,
    pub trail: Vec<Square>,
    /// The number of the trail's first square.
    pub first: usize,
    pub legal_moves: Vec<Square>,
    pub hint: Option<Square>,
    pub caption: String,
}

impl Picture for GamePicture {
    fn board(&self) -> &Board {
        &self.board
    }

    fn caption(&self, _step: usize) -> String {
        self.caption.clone()
    }

    fn steps(&self) -> usize {
        self.trail.len().saturating_sub(1)
    }

    fn draw(&self, step: usize, surface: &mut dyn Surface) {
        if step >= self.steps() {
            for &square in &self.legal_moves {
                surface.mark(Mark::Fill(square), Role::Reach);
                if end_role(&self.board, square).is_none() {
                    surface.mark(Mark::Label(square, Text::Sign('○')), Role::Plain);
                }
            }
        }
        let mut route = Route::new(&self.board, &self.trail, self.leaper.sides().1.into(), step);
        route.first = self.first;
        route.trim_if_tangled();
        route.draw(surface);
        draw_ends(
            &self.board,
            &[self.trail.first().copied(), self.trail.last().copied()],
            surface,
        );
        if let Some(square) = self.hint {
            surface.mark(Mark::Disc(square, Text::Sign('★')), Role::Warning);
        }
    }

    fn knight(&self, time: f64) -> Option<Hop> {
        Hop::along(&self.trail, time)
    }
}
