//! The knight: its shape, and how it hops.

use std::f64::consts::PI;

use super::colour::Rgb;
use super::painter::{Figure, Paint, Painter, Point, Segment, Shape};
use super::tones::Tones;
use crate::board::Square;
use crate::chess::Colour;

/// The share of each move that the knight spends standing.
pub(super) const REST: f64 = 0.3;
/// The top of its arc, in squares.
const LIFT: f64 = 0.55;

/// A move in progress.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hop {
    pub from: Square,
    pub to: Square,
    /// From 0 to 1.
    pub progress: f64,
    /// Among other pieces, the knight takes a side.
    pub colour: Option<Colour>,
}

impl Hop {
    pub(super) fn standing(square: Square) -> Self {
        Self {
            from: square,
            to: square,
            progress: 0.0,
            colour: None,
        }
    }

    /// On the way along `path` at `time`.
    pub(super) fn along(path: &[Square], time: f64) -> Option<Self> {
        let last = path.len().checked_sub(1)?;
        let place = (time as usize).min(last);
        Some(Self {
            from: path[place],
            to: path[(place + 1).min(last)],
            progress: time.fract(),
            colour: None,
        })
    }

    fn flight(self) -> f64 {
        if self.from == self.to {
            return 0.0;
        }
        ((self.progress - REST) / (1.0 - REST)).clamp(0.0, 1.0)
    }

    /// The square that it stands on, unless it is in the air.
    pub fn square(self) -> Option<Square> {
        (self.flight() == 0.0).then_some(self.from)
    }

    /// How much of the way it has come.
    pub fn share(self) -> f64 {
        (1.0 - (self.flight() * PI).cos()) / 2.0
    }

    /// The point of the board that it is over.
    pub(super) fn over(self) -> Point {
        Point::centre(self.from).towards(Point::centre(self.to), self.share())
    }

    /// How far above the board it is, in squares.
    pub(super) fn height(self) -> f64 {
        (self.flight() * PI).sin() * LIFT
    }
}

// In profile, facing left, in a box 100 wide.
const BODY: &[Segment] = &[
    Segment::Move([29.0, 81.0]),
    Segment::Curve([29.0, 68.0, 38.0, 62.0, 44.0, 55.0]),
    Segment::Curve([47.0, 51.5, 48.5, 47.5, 48.5, 43.5]),
    Segment::Curve([45.0, 48.0, 40.0, 49.5, 36.0, 51.0]),
    Segment::Curve([32.0, 53.0, 30.0, 59.0, 25.5, 59.0]),
    Segment::Curve([21.0, 59.0, 13.0, 55.5, 13.0, 50.0]),
    Segment::Curve([13.0, 46.0, 20.0, 37.0, 24.0, 30.0]),
    Segment::Curve([26.0, 26.0, 29.0, 22.5, 33.0, 20.5]),
    Segment::Line([32.0, 9.0]),
    Segment::Curve([36.0, 10.5, 40.0, 13.5, 42.0, 17.0]),
    Segment::Line([46.0, 8.0]),
    Segment::Curve([49.0, 11.0, 51.0, 14.0, 52.0, 18.0]),
    Segment::Curve([74.0, 21.0, 82.0, 48.0, 78.0, 81.0]),
];
const MANE: &[Segment] = &[
    Segment::Move([52.0, 18.0]),
    Segment::Curve([74.0, 21.0, 82.0, 48.0, 78.0, 81.0]),
    Segment::Line([68.0, 81.0]),
    Segment::Curve([73.0, 54.0, 68.0, 31.0, 50.0, 25.0]),
];
const THROAT: &[Segment] = &[
    Segment::Move([29.0, 81.0]),
    Segment::Curve([29.0, 68.0, 38.0, 62.0, 44.0, 55.0]),
    Segment::Curve([47.0, 51.5, 49.5, 46.0, 50.0, 37.0]),
    Segment::Curve([58.0, 52.0, 40.0, 66.0, 38.0, 81.0]),
];
const BASE: &[Segment] = &[
    Segment::Move([22.0, 91.0]),
    Segment::Curve([21.0, 84.0, 24.0, 80.5, 29.0, 80.5]),
    Segment::Line([78.0, 80.5]),
    Segment::Curve([83.0, 80.5, 86.0, 84.0, 85.0, 91.0]),
];
const EYE: Point = Point { x: 34.0, y: 32.0 };

/// The knight and its shadow. `side` is that of the box round it, in squares.
pub(super) fn paint(painter: &mut dyn Painter, hop: Hop, side: f64) {
    let (over, height) = (hop.over(), hop.height());
    let shadow = Shape::Ellipse {
        centre: over.moved(0.03 * side, 0.4 * side),
        width: (0.8 - 0.4 * height) * side,
        height: 0.16 * side,
    };
    painter.fill(shadow, Paint::new(Rgb::INK, 0.3));

    // It looms a little as it rises.
    let side = side * (1.0 + 0.3 * height);
    let origin = over.moved(-side / 2.0, -side / 2.0 - height);
    let scale = side / 100.0;
    let part = |segments| {
        Shape::Figure(Figure {
            segments,
            origin,
            scale,
        })
    };
    let spot = |x: f64, y: f64, radius: f64| {
        Shape::circle(origin.moved(x * scale, y * scale), radius * scale)
    };
    let tones = Tones::of(hop.colour.unwrap_or_default());
    let (outline, width) = (tones.outline.into(), tones.outline_width * scale);
    painter.fill(part(BODY), tones.body.into());
    painter.fill(part(THROAT), tones.shaded.into());
    painter.fill(part(MANE), tones.darkest.into());
    painter.stroke(part(BODY), outline, width);
    painter.fill(part(BASE), tones.shaded.into());
    painter.stroke(part(BASE), outline, width);
    painter.fill(spot(EYE.x, EYE.y, 2.9), outline);
    painter.fill(spot(20.0, 49.5, 1.7), outline);
}
