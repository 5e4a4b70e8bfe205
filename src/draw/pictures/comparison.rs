//! Several searches side by side: what each expanded, and the path that it found.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::{
    PositionPicture,
    numbered::{NumberedPath, draw_ends},
};
use crate::{
    Board,
    board::End,
    chess::Position,
    draw::{Ground, Mark, Picture, Role, Scene, Surface, Text},
    path::Trace,
    words::{self, grouped},
};

pub const MAX_COMPARED_SQUARES: usize = 1 << 16;

/// The `traces` are all of `position`.
pub fn comparison(traces: &[Arc<Trace>], position: &Arc<Position>) -> Result<Scene> {
    ensure!(
        position.board().area() <= MAX_COMPARED_SQUARES,
        "a picture of several searches has a limit of {} squares",
        grouped(MAX_COMPARED_SQUARES)
    );
    let picture = |trace: &Arc<Trace>| PositionPicture::around(Compared(trace.clone()), position);
    Scene::side_by_side(traces.iter().map(picture)).context("there is no search to draw")
}

#[derive(Debug)]
struct Compared(Arc<Trace>);

impl Picture for Compared {
    fn board(&self) -> &Board {
        &self.0.board
    }

    fn caption(&self, step: usize) -> String {
        let Self(trace) = self;
        let answer = if step >= self.steps() {
            words::answer(trace.figures().moves) + ", "
        } else {
            String::new()
        };
        let step = trace.step(step);
        let (expanded, seen) = (grouped(step.number), grouped(step.seen()));
        format!(
            "{}: {answer}{expanded} expanded, {seen} seen",
            trace.algorithm.title()
        )
    }

    fn key(&self) -> &'static str {
        "Shaded squares were expanded. Dotted ones were only seen."
    }

    fn steps(&self) -> usize {
        self.0.expanded()
    }

    fn draw(&self, number: usize, surface: &mut dyn Surface) {
        let Self(trace) = self;
        let step = trace.step(number);
        let seen = surface
            .window()
            .samples()
            .filter_map(|square| step.reached(square));
        let (taken, waiting): (Vec<_>, Vec<_>) = seen.partition(|reached| reached.is_taken);
        for reached in taken {
            let role = match reached.side {
                End::Start => Role::Reach,
                End::Destination => Role::FarReach,
            };
            surface.mark(Mark::Fill(reached.square), role);
        }
        let path = if number >= self.steps() {
            &trace.path[..]
        } else {
            &[]
        };
        for reached in waiting
            .iter()
            .filter(|own| self.board().end_at(own.square).is_none())
        {
            surface.mark(Mark::Label(reached.square, Text::Sign('•')), Role::Plain);
        }
        let route = NumberedPath::new(self.board(), path, trace.leaper.reach());
        route.draw_lines(surface);
        route.draw_numbers(surface);
        draw_ends(
            self.board(),
            &[path.first().copied(), path.last().copied()],
            surface,
        );
    }

    fn ground(&self) -> Ground {
        Ground::Quiet
    }
}
