//! The few shapes that SVG, PDF and pixels all have. Lengths are in squares, from the board's top-left corner.

use super::colour::Rgb;
use crate::board::Square;

/// How far a digit's middle lies above its baseline, as a share of its size.
const TEXT_MIDDLE: f64 = 0.36;

pub trait Painter {
    fn fill(&mut self, shape: Shape, paint: Paint);

    /// With round ends and corners.
    fn stroke(&mut self, shape: Shape, paint: Paint, width: f64);

    /// One line of bold text.
    fn text(&mut self, anchor: Anchor, size: f64, text: &str, colour: Rgb);

    /// Fills `area` with squares. The first colour is that of the board's top-left square.
    fn checker(&mut self, area: Area, colours: [Rgb; 2]);
}

/// A point of a line of text, half way up its digits.
#[derive(Clone, Copy)]
pub enum Anchor {
    Left(Point),
    Centre(Point),
}

impl Anchor {
    /// Where a text of `size` and `width` begins, on its baseline.
    pub(super) fn pen(self, size: f64, width: f64) -> Point {
        match self {
            Self::Left(point) => point.moved(0.0, size * TEXT_MIDDLE),
            Self::Centre(point) => point.moved(-width / 2.0, size * TEXT_MIDDLE),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub(super) fn corner(square: Square) -> Self {
        Self::new(square.col as f64, square.row as f64)
    }

    pub(super) fn centre(square: Square) -> Self {
        Self::corner(square).moved(0.5, 0.5)
    }

    pub(super) fn moved(self, right: f64, down: f64) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    pub(super) fn towards(self, other: Self, share: f64) -> Self {
        self.moved((other.x - self.x) * share, (other.y - self.y) * share)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub corner: Point,
    pub width: f64,
    pub height: f64,
}

impl Area {
    pub(super) fn new(corner: Point, width: f64, height: f64) -> Self {
        Self {
            corner,
            width,
            height,
        }
    }

    /// The squares in it that differ in colour from the board's top-left one.
    #[cfg(feature = "cli")]
    pub(super) fn odd_squares(self) -> impl Iterator<Item = Self> {
        let (left, top) = (self.corner.x as i64, self.corner.y as i64);
        (top..top + self.height as i64).flat_map(move |row| {
            let cols = (left + (left + row + 1) % 2..left + self.width as i64).step_by(2);
            cols.map(move |col| Self::new(Point::new(col as f64, row as f64), 1.0, 1.0))
        })
    }

    pub(super) fn grown(self, by: f64) -> Self {
        Self::new(
            self.corner.moved(-by, -by),
            self.width + 2.0 * by,
            self.height + 2.0 * by,
        )
    }
}

/// How a shape is painted. A stroke has its width.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    Fill(Paint),
    Stroke(Paint, f64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub colour: Rgb,
    pub opacity: f64,
}

impl Paint {
    pub(super) fn new(colour: Rgb, opacity: f64) -> Self {
        Self { colour, opacity }
    }
}

impl From<Rgb> for Paint {
    fn from(colour: Rgb) -> Self {
        Self::new(colour, 1.0)
    }
}

#[derive(Clone, Copy)]
pub enum Shape<'a> {
    Rect(Area),
    Ellipse {
        centre: Point,
        width: f64,
        height: f64,
    },
    Line(Point, Point),
    Figure(Figure<'a>),
}

impl Shape<'_> {
    pub(super) fn circle(centre: Point, radius: f64) -> Self {
        Self::Ellipse {
            centre,
            width: 2.0 * radius,
            height: 2.0 * radius,
        }
    }
}

/// A closed outline in units of its own, each `scale` squares long.
#[derive(Clone, Copy)]
pub struct Figure<'a> {
    pub segments: &'a [Segment],
    pub origin: Point,
    pub scale: f64,
}

impl Figure<'_> {
    /// Where the points of one segment lie on the board.
    pub(super) fn points(self, segment: &Segment) -> impl Iterator<Item = Point> {
        let numbers: &[f64] = match segment {
            Segment::Move(numbers) | Segment::Line(numbers) => numbers,
            Segment::Curve(numbers) => numbers,
        };
        let Self { origin, scale, .. } = self;
        numbers
            .chunks(2)
            .map(move |pair| origin.moved(pair[0] * scale, pair[1] * scale))
    }
}

/// As in SVG's `M`, `L` and `C`.
#[derive(Clone, Copy)]
pub enum Segment {
    Move([f64; 2]),
    Line([f64; 2]),
    Curve([f64; 6]),
}
