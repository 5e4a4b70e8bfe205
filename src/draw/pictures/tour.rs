//! A tour or tourney, or the stages by which a tourney's cycles are joined.

use std::sync::Arc;

use crate::{
    Board, Square,
    draw::{Ground, Hop, Lines, Mark, Picture, Progress, Role, Surface, Text, Window},
    tour::{Tour, TourKind},
    words::counted,
};

/// A tour changes hue in this many steps, so that SVG can write long runs of moves as one line.
const HUES: usize = 96;
/// Where there is no room for every line, the knight leaves this many behind it.
const TRAIL: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TourStyle {
    /// Numbers too, where they would not hide the lines.
    Automatic,
    Numbers,
    Lines,
}

impl TourStyle {
    /// For a tour of so many squares.
    pub fn shows_numbers(self, squares: usize, window: Window) -> bool {
        let width = Text::Number(squares).width();
        match (self, window.lines) {
            (Self::Lines, _) => false,
            (Self::Numbers, _) => window.digits >= width,
            (Self::Automatic, Lines::Few) => window.digits > width,
            (Self::Automatic, Lines::Many) => window.digits >= 3 * width,
        }
    }
}

#[derive(Clone, Debug)]
pub struct TourPicture {
    /// One tour, whose replay is its moves; or several, which the replay shows in turn.
    stages: Arc<[Arc<Tour>]>,
    style: TourStyle,
}

/// A square, and where it comes in the tour.
#[derive(Clone, Copy)]
struct Place {
    square: Square,
    /// From 0.
    number: usize,
    cycle: usize,
}

impl TourPicture {
    /// There is at least one stage.
    pub fn new(stages: impl IntoIterator<Item = Tour>, style: TourStyle) -> Self {
        Self {
            stages: stages.into_iter().map(Arc::new).collect(),
            style,
        }
    }

    pub fn styled(&self, style: TourStyle) -> Self {
        Self {
            style,
            ..self.clone()
        }
    }

    pub fn is_staged(&self) -> bool {
        self.stages.len() > 1
    }

    pub fn stage(&self, step: usize) -> &Arc<Tour> {
        &self.stages[step.min(self.stages.len() - 1)]
    }

    /// Visits the squares of `window`. On a whole board they come in the tour's order, which needs no index.
    fn visit(stage: &Tour, window: Window, mut visit: impl FnMut(Place)) {
        let size = stage.table.size();
        if window.grain == 1
            && window.contains(Square::default())
            && window.contains(size.square(size.area() - 1))
        {
            let mut cycles = 0;
            for (place, next) in stage.visits().enumerate() {
                cycles += usize::from(next.begins_cycle);
                visit(Place {
                    square: next.square,
                    number: place,
                    cycle: cycles - 1,
                });
            }
            return;
        }
        for square in window.samples() {
            if let Some(place) = stage.place(square) {
                visit(Place {
                    square,
                    number: place,
                    cycle: stage.cycle(place),
                });
            }
        }
    }

    /// The rails that lead to the next stage: the moves that go, and those that take their place.
    fn draw_switch(&self, step: usize, surface: &mut dyn Surface) {
        let Some([now, next]) = self.stages.get(step..step + 2) else {
            return;
        };
        let window = surface.window();
        let mut corners = Vec::new();
        for (stage, other, role) in [(now, next, Role::Warning), (next, now, Role::Plain)] {
            for from in window.grown(2).samples() {
                let is_own =
                    |&to: &Square| other.next(from) != Some(to) && other.next(to) != Some(from);
                if let Some(to) = stage.next(from).filter(is_own) {
                    surface.mark(Mark::Move(from, to), role);
                    corners.extend([from, to].into_iter().filter(|_| role == Role::Warning));
                }
            }
        }
        for corner in corners {
            surface.mark(Mark::Pin(corner, Text::Sign('○')), Role::Warning);
        }
    }

    fn draw_trail(&self, step: usize, surface: &mut dyn Surface) {
        if self.is_staged() || step >= self.steps() {
            return;
        }
        let stage = self.stage(step);
        for place in step.saturating_sub(TRAIL)..=step {
            let from = stage.square(place);
            if let Some(to) = stage.next(from) {
                surface.mark(
                    Mark::Move(from, to),
                    Role::Route(Progress::of(place + 1, step)),
                );
            }
        }
    }
}

impl Picture for TourPicture {
    fn board(&self) -> &Board {
        self.stages[0].table.board()
    }

    fn caption(&self, _step: usize) -> String {
        let (tour, squares) = (&self.stages[0], counted(self.stages[0].squares(), "square"));
        match tour.kind() {
            TourKind::Closed => format!("Closed tour of {squares}"),
            TourKind::Open => format!("Open tour of {squares}"),
            TourKind::Tourney if self.is_staged() => {
                format!("Joining {}", counted(tour.cycles, "cycle"))
            }
            TourKind::Tourney => format!("Tourney of {}", counted(tour.cycles, "cycle")),
        }
    }

    fn steps(&self) -> usize {
        match &self.stages[..] {
            [only] if only.kind() == TourKind::Closed => only.squares(),
            [only] => only.squares() - 1,
            stages => stages.len() - 1,
        }
    }

    fn draw(&self, step: usize, surface: &mut dyn Surface) {
        let (stage, window) = (self.stage(step), surface.window());
        let squares = stage.squares();
        let reached = if self.is_staged() || step >= self.steps() {
            usize::MAX
        } else {
            step
        };
        let role = |own: Place, lit_at: usize| {
            let progress = Progress::of(lit_at, reached);
            if self.is_staged() {
                // A cycle keeps the colour that its first square began with, so joining changes only what it joins.
                let first = &self.stages[0];
                let place = first.place(stage.cycle_start(own.cycle)).unwrap_or(0);
                Role::Cycle(first.cycle(place), progress)
            } else if stage.kind() == TourKind::Tourney {
                Role::Cycle(own.cycle, progress)
            } else {
                Role::Ribbon((own.number * HUES / squares) as f64 / HUES as f64, progress)
            }
        };
        let number = |own: Place| Text::Number(own.number + 1);
        let has_numbers = self.style.shows_numbers(squares, window);
        if window.lines == Lines::Few && (has_numbers || window.digits == 0) {
            Self::visit(stage, window, |own| {
                let mark = if window.digits == 0 {
                    Mark::Fill(own.square)
                } else {
                    Mark::Label(own.square, number(own))
                };
                surface.mark(mark, role(own, own.number));
            });
            self.draw_switch(step, surface);
            return self.draw_trail(step, surface);
        }
        // A move from up to two squares outside the window can cross it.
        Self::visit(stage, window.grown(2), |own| {
            if let Some(next) = stage.next(own.square) {
                surface.mark(Mark::Thread(own.square, next), role(own, own.number + 1));
            }
        });
        if has_numbers {
            Self::visit(stage, window, |own| {
                surface.mark(Mark::Pin(own.square, number(own)), role(own, own.number))
            });
        }
        self.draw_switch(step, surface);
    }

    fn knight(&self, time: f64) -> Option<Hop> {
        let (step, stage) = (time as usize, &self.stages[0]);
        if self.is_staged() {
            return None;
        }
        let from = stage.square(step);
        let to = if step < self.steps() {
            stage.next(from)?
        } else {
            from
        };
        Some(Hop::new(from, to, time).numbered(stage.place(from)? + 1, stage.place(to)? + 1))
    }

    fn is_figure(&self) -> bool {
        true
    }

    fn ground(&self) -> Ground {
        Ground::Quiet
    }
}
