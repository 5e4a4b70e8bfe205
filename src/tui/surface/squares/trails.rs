//! Moves, as straight lines from centre to centre.

use knightpath::Square;
use knightpath::internal::draw::{Ground, Hop, Progress, Rgb, Role};

use super::Squares;
use crate::tui::surface::grid::{Ink, Patch, Stuff};

const MOST_ON_SMALL_SQUARES: usize = 40;
const ROUND_THE_KNIGHT: usize = 4;

/// So many dots across and down a cell.
#[derive(Clone, Copy)]
struct Grain {
    across: f64,
    down: f64,
}

const BRAILLE: Grain = Grain {
    across: 2.0,
    down: 4.0,
};
const HALF_BLOCKS: Grain = Grain {
    across: 1.0,
    down: 2.0,
};
const CELLS: Grain = Grain {
    across: 1.0,
    down: 1.0,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stroke {
    Thick,
    Dotted,
    /// One of very many, which may as well pass under walls.
    Thread,
}

pub(super) struct Trail {
    from: Square,
    to: Square,
    pub stroke: Stroke,
    colour: Rgb,
    /// The share of it that lies behind the knight.
    passed: f64,
    is_being_made: bool,
}

struct Dot {
    x: i64,
    y: i64,
    is_ahead: bool,
}

impl Squares<'_> {
    pub(super) fn add_trail(&mut self, from: Square, to: Square, role: Role, stroke: Stroke) {
        let hop = self.knight.filter(|hop| hop.from == from && hop.to == to);
        let passed = match role.progress() {
            Progress::Reached => 1.0,
            Progress::Ahead => hop.map_or(0.0, |hop| hop.share()),
        };
        let colour = match (self.picture.ground(), role, stroke) {
            (Ground::Wood, Role::Route(_), Stroke::Dotted) => Rgb::PAPER,
            _ => self.theme.palette.colour(role.reached()),
        };
        let (from, to) = (self.window.nearby(from), self.window.nearby(to));
        self.trails.push(Trail {
            from,
            to,
            stroke,
            colour,
            passed,
            is_being_made: hop.is_some(),
        });
    }

    /// In columns and rows.
    pub(super) fn centre(&self, square: Square) -> (f64, f64) {
        let Patch { across, down } = self.patch(square);
        (
            (across.start + across.end) as f64 / 2.0,
            (down.start + down.end) as f64 / 4.0,
        )
    }

    /// A dot for each step along the longer axis, as far as that is in sight.
    fn dots(&self, trail: &Trail, grain: Grain) -> impl Iterator<Item = Dot> + use<> {
        let [from, to] = [trail.from, trail.to].map(|square| {
            let (x, y) = self.centre(square);
            [x * grain.across, y * grain.down]
        });
        let long = usize::from((to[1] - from[1]).abs() > (to[0] - from[0]).abs());
        let limit = [
            self.grid.width() as f64 * grain.across,
            self.grid.height() as f64 * grain.down,
        ][long];
        let steps =
            from[long].min(to[long]).max(0.0) as i64..from[long].max(to[long]).min(limit) as i64;
        let passed = trail.passed;
        steps.map(move |step| {
            let share = (step as f64 + 0.5 - from[long]) / (to[long] - from[long]);
            let mut place = [step; 2];
            place[1 - long] =
                (from[1 - long] + share * (to[1 - long] - from[1 - long])).floor() as i64;
            Dot {
                x: place[0],
                y: place[1],
                is_ahead: share > passed,
            }
        })
    }

    pub(super) fn draw_thick(&mut self, trails: &[Trail]) {
        let floor = self.theme.floors(self.picture.ground())[0];
        for trail in trails {
            for Dot { x, y, is_ahead } in self.dots(trail, HALF_BLOCKS) {
                let colour = if is_ahead {
                    trail.colour.mix(floor, 0.6)
                } else {
                    trail.colour
                };
                self.grid
                    .paint(&Patch::dot(x, y), |under| match under.colour {
                        Some(wall) if under.stuff == Stuff::Wall => {
                            Stuff::Figure.of(colour.legible_on(wall, 1.5))
                        }
                        _ => Stuff::Figure.of(colour),
                    });
            }
        }
    }

    /// On the smallest squares a long route's trail would be noise, so it is kept to the moves round the knight.
    fn worth_drawing<'a>(&self, trails: &'a [Trail]) -> &'a [Trail] {
        if self.rows > 1
            || trails.len() <= MOST_ON_SMALL_SQUARES
            || trails[0].stroke == Stroke::Thread
        {
            return trails;
        }
        let Some(Hop { from: here, .. }) = self.knight else {
            return &[];
        };
        let next = trails.iter().position(|trail| trail.from == here);
        let end = next
            .or_else(|| trails.iter().rposition(|trail| trail.to == here))
            .map_or(0, |at| at + 1);
        &trails[end.saturating_sub(ROUND_THE_KNIGHT)..end]
    }

    pub(super) fn draw_dotted(&mut self, trails: &[Trail]) {
        let trails = self.worth_drawing(trails);
        let grain = if self.theme.ascii { CELLS } else { BRAILLE };
        let is_thinned = !self.theme.has_colour() && !self.theme.ascii;
        for trail in trails {
            for (count, Dot { x, y, is_ahead }) in self.dots(trail, grain).enumerate() {
                let ink = Ink {
                    colour: trail.colour,
                    is_faint: is_ahead,
                };
                if self.theme.ascii {
                    self.plot(2 * x, 4 * y, ink, trail);
                } else if !(is_thinned && is_ahead && count % 2 == 1) {
                    self.plot(x, y, ink, trail);
                }
            }
        }
    }

    /// A cell cannot hold both braille and a wall's edge. The dot then steps into the cell above or below, so that
    /// the wall stays whole and the move still reads as one.
    fn plot(&mut self, x: i64, mut y: i64, ink: Ink, trail: &Trail) {
        let (col, row) = (x.div_euclid(2), y.div_euclid(4));
        if self.grid.cell(col, row).is_some_and(|cell| cell.is_edge()) && !trail.is_being_made {
            y = if y.rem_euclid(4) < 2 {
                4 * row - 1
            } else {
                4 * row + 4
            };
        }
        let Some(cell) = self.grid.cell(col, y.div_euclid(4)) else {
            return;
        };
        let is_hidden =
            cell.has(Stuff::Figure) || (trail.stroke == Stroke::Thread && cell.has(Stuff::Wall));
        if !is_hidden {
            self.grid.plot(x, y, ink);
        }
    }
}
