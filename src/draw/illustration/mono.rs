//! The look for a photocopier: lines on white, with shapes in place of colours.

use super::Illustration;
use crate::{
    Square,
    draw::{Area, Floor, Ground, Point, Progress, Rgb, Role, Text},
};

/// In pixels: the least square that has lines round it, and that has hatching.
const RULED: f64 = 12.0;
const RULED_UNDER_LINES: f64 = 36.0;
const HATCHED: f64 = 9.0;
const RULE: Rgb = Rgb::hex(0x808080);
/// For walls too small to hatch.
const SHADE: Rgb = Rgb::hex(0xb8b8b8);
/// How much of its colour a fill keeps.
pub const WASH: f64 = 0.6;

impl Illustration<'_> {
    pub fn mono_walls(&mut self, floor: Floor, area: Area) {
        if HATCHED * self.pixel > 1.0 {
            return self.runs(|square| floor.is_wall(square), SHADE, |run| run);
        }
        let fine = (0.8 * self.pixel).max(0.018);
        let least = match floor.ground {
            Ground::Checkered => RULED,
            Ground::Quiet => RULED_UNDER_LINES,
            Ground::Wood => f64::INFINITY,
        };
        if least * self.pixel <= 1.0 {
            let at = |x, y| area.corner.moved(x, y);
            for y in (1..area.height as u32).map(f64::from) {
                self.pen.line(at(0.0, y), at(area.width, y), fine, RULE);
            }
            for x in (1..area.width as u32).map(f64::from) {
                self.pen.line(at(x, 0.0), at(x, area.height), fine, RULE);
            }
        }
        for square in self
            .window
            .samples()
            .filter(|&square| floor.is_wall(square))
        {
            self.hatch(floor, square, fine);
        }
    }

    /// Diagonals that run on into the next wall, and an edge towards each open square.
    fn hatch(&mut self, floor: Floor, square: Square, fine: f64) {
        let at = |x, y| Point::corner(square).moved(x, y);
        let count = (1.0 / (7.0 * self.pixel)).clamp(2.0, 4.0) as i64;
        for line in 1..2 * count {
            let sum = line as f64 / count as f64;
            let (low, high) = ((sum - 1.0).max(0.0), sum.min(1.0));
            self.pen.line(at(low, high), at(high, low), fine, Rgb::INK);
        }
        for (side, from, to) in [
            ((-1, 0), at(0.0, 0.0), at(1.0, 0.0)),
            ((1, 0), at(0.0, 1.0), at(1.0, 1.0)),
            ((0, -1), at(0.0, 0.0), at(0.0, 1.0)),
            ((0, 1), at(1.0, 0.0), at(1.0, 1.0)),
        ] {
            if floor.is_open(square.offset(side)) {
                self.pen.line(from, to, 1.5 * fine, Rgb::INK);
            }
        }
    }

    /// The start is a black disc and the destination a black square. All else is a ring.
    pub fn mono_token(&mut self, square: Square, text: Text, role: Role, radius: f64) {
        let centre = Point::centre(square);
        let is_an_end = role.is_an_end();
        let radius = if is_an_end {
            radius.max(0.36).max(5.0 * self.pixel)
        } else {
            radius
        };
        match role {
            Role::Start => self.pen.disc(centre, radius, Rgb::INK),
            Role::Destination => self
                .pen
                .rect(centre.area(0.0, 0.0).grown(0.92 * radius), Rgb::INK),
            _ if text.width() > self.window.digits => return,
            _ => {
                let is_faint = role.progress() == Progress::Ahead
                    || matches!(role, Role::Seen | Role::FarSeen);
                let half_rim = (0.45 * self.pixel).max(0.0125);
                self.pen.disc(
                    centre,
                    radius + half_rim,
                    if is_faint { SHADE } else { Rgb::INK },
                );
                self.pen.disc(centre, radius - half_rim, Rgb::PAPER);
            }
        }
        // The knight would hide the end's shape.
        if self.is_under_knight(square) {
            if is_an_end {
                self.knight = None;
            }
            self.badge = Some((text, Rgb::INK));
        }
        let size = radius * (2.3 / text.width() as f64).min(1.3);
        if size >= 5.0 * self.pixel {
            let colour = if is_an_end { Rgb::PAPER } else { Rgb::INK };
            self.pen.label(centre, size, text, colour);
        }
    }
}
