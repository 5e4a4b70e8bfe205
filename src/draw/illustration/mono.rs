//! The look for a photocopier: lines on white, with shapes in place of colours.

use super::Illustration;
use crate::board::{Board, Square};
use crate::draw::colour::Rgb;
use crate::draw::knight::Hop;
use crate::draw::mark::{Ground, Progress, Role, Text};
use crate::draw::painter::{Anchor, Area, Paint, Painter, Point, Shape};
use crate::draw::palette::Palette;

/// In pixels: the least square that has lines round it, and that has hatching.
const RULED: f64 = 12.0;
const RULED_UNDER_LINES: f64 = 36.0;
const HATCHED: f64 = 9.0;
const RULE: Rgb = Rgb::hex(0x808080);
/// For walls too small to hatch.
const SHADE: Rgb = Rgb::hex(0xb8b8b8);
/// How much of its colour a fill keeps.
const WASH: f64 = 0.6;

impl Illustration<'_> {
    pub(super) fn mono_board(&mut self, board: &Board, ground: Ground, area: Area) {
        self.painter.fill(Shape::Rect(area), Rgb::PAPER.into());
        if HATCHED * self.pixel > 1.0 {
            return self.runs(|square| !board.is_open(square), SHADE.into(), |run| run);
        }
        let fine = (0.8 * self.pixel).max(0.018);
        let least = if ground == Ground::Quiet {
            RULED_UNDER_LINES
        } else {
            RULED
        };
        if least * self.pixel <= 1.0 {
            self.rules(area, fine);
        }
        for square in self
            .window
            .samples()
            .filter(|&square| !board.is_open(square))
        {
            self.hatch(board, square, fine);
        }
    }

    fn rules(
        &mut self,
        Area {
            corner,
            width,
            height,
        }: Area,
        fine: f64,
    ) {
        let across = (1..height as i64).map(|row| (corner.moved(0.0, row as f64), width, 0.0));
        let down = (1..width as i64).map(|col| (corner.moved(col as f64, 0.0), 0.0, height));
        for (from, right, down) in across.chain(down) {
            self.painter.stroke(
                Shape::Line(from, from.moved(right, down)),
                RULE.into(),
                fine,
            );
        }
    }

    /// Diagonals that run on into the next wall, and an edge towards each open square.
    fn hatch(&mut self, board: &Board, square: Square, fine: f64) {
        let at = |x: f64, y: f64| Point::corner(square).moved(x, y);
        let count = (1.0 / (7.0 * self.pixel)).clamp(2.0, 4.0) as i64;
        for line in 1..2 * count {
            let sum = line as f64 / count as f64;
            let (low, high) = ((sum - 1.0).max(0.0), sum.min(1.0));
            self.painter.stroke(
                Shape::Line(at(low, high), at(high, low)),
                Rgb::INK.into(),
                fine,
            );
        }
        for (side, from, to) in [
            ((-1, 0), at(0.0, 0.0), at(1.0, 0.0)),
            ((1, 0), at(0.0, 1.0), at(1.0, 1.0)),
            ((0, -1), at(0.0, 0.0), at(0.0, 1.0)),
            ((0, 1), at(1.0, 0.0), at(1.0, 1.0)),
        ] {
            if board.is_open(square.offset(side)) {
                self.painter
                    .stroke(Shape::Line(from, to), Rgb::INK.into(), 1.5 * fine);
            }
        }
    }

    pub(super) fn mono_fill(&mut self, square: Square, role: Role) {
        // A heat map is pale already.
        let share = if matches!(role, Role::Heat(_)) {
            1.0
        } else {
            WASH
        };
        let paint = Paint::new(self.palette.colour(role), share * Palette::opacity(role));
        self.painter.fill(Shape::Rect(self.patch(square)), paint);
    }

    /// The start is a black disc and the destination a black square. All else is a ring.
    pub(super) fn mono_token(&mut self, square: Square, text: Text, role: Role, radius: f64) {
        let centre = Point::centre(square);
        let is_an_end = matches!(role, Role::Start | Role::Destination);
        let radius = if is_an_end {
            radius.max(0.36).max(5.0 * self.pixel)
        } else {
            radius
        };
        let ring = Shape::circle(centre, radius);
        match role {
            Role::Start => self.painter.fill(ring, Rgb::INK.into()),
            Role::Destination => {
                let area = Area::new(centre, 0.0, 0.0).grown(0.92 * radius);
                self.painter.fill(Shape::Rect(area), Rgb::INK.into());
            }
            _ if text.width() > self.window.digits => return,
            _ => {
                let is_faint = role.progress() == Progress::Ahead
                    || matches!(role, Role::Seen | Role::FarSeen);
                let rim = if is_faint { SHADE } else { Rgb::INK };
                self.painter.fill(ring, Rgb::PAPER.into());
                self.painter
                    .stroke(ring, rim.into(), (0.9 * self.pixel).max(0.025));
            }
        }
        // The knight would hide the end's shape.
        if self.knight.and_then(Hop::square) == Some(square) {
            self.knight.take_if(|_| is_an_end);
            self.badge = Some((text, Rgb::INK));
        }
        let size = radius * (2.3 / text.width() as f64).min(1.3);
        if size >= 5.0 * self.pixel {
            let colour = if is_an_end { Rgb::PAPER } else { Rgb::INK };
            self.painter
                .text(Anchor::Centre(centre), size, &text.to_string(), colour);
        }
    }
}
