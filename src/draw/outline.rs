//! Points, rectangles and outlines. Lengths are in squares, from the board's top-left corner.

use crate::Square;

/// Of radius 1, in four curves.
const CIRCLE: &str = "M1 0 C1 .5523 .5523 1 0 1 C-.5523 1 -1 .5523 -1 0 \
                      C-1 -.5523 -.5523 -1 0 -1 C.5523 -1 1 -.5523 1 0 Z";

#[derive(Clone, Copy, Debug, Default, PartialEq, derive_more::Constructor)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn corner(square: Square) -> Self {
        Self::new(square.col as f64, square.row as f64)
    }

    pub fn centre(square: Square) -> Self {
        Self::corner(square).moved(0.5, 0.5)
    }

    pub fn moved(self, right: f64, down: f64) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    pub fn towards(self, other: Self, share: f64) -> Self {
        self.moved((other.x - self.x) * share, (other.y - self.y) * share)
    }

    /// The rectangle that has it as its top-left corner.
    pub fn area(self, width: f64, height: f64) -> Area {
        Area {
            corner: self,
            width,
            height,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub corner: Point,
    pub width: f64,
    pub height: f64,
}

impl Area {
    pub fn grown(self, by: f64) -> Self {
        self.corner
            .moved(-by, -by)
            .area(self.width + 2.0 * by, self.height + 2.0 * by)
    }
}

/// A part of an outline, which goes on from where the last one ended.
#[derive(Clone, Copy, Debug)]
pub enum Segment {
    Move(Point),
    Line(Point),
    /// Two control points and the end of a cubic curve.
    Curve([Point; 3]),
    Close,
}

impl Segment {
    /// With every point moved to another `place`.
    pub fn map(self, place: impl Fn(Point) -> Point) -> Self {
        match self {
            Self::Move(to) => Self::Move(place(to)),
            Self::Line(to) => Self::Line(place(to)),
            Self::Curve(points) => Self::Curve(points.map(place)),
            Self::Close => Self::Close,
        }
    }
}

/// Reads SVG path data, each of whose units is `scale` squares long. `O x y radius` is a circle.
pub fn outline(data: &str, origin: Point, scale: f64) -> Vec<Segment> {
    let mut segments = Vec::new();
    let commands = data.chars().filter(char::is_ascii_uppercase);
    for (command, numbers) in commands.zip(data.split(char::is_uppercase).skip(1)) {
        let numbers: Vec<f64> = numbers.split(' ').flat_map(str::parse).collect();
        let point = |at: usize| origin.moved(numbers[at] * scale, numbers[at + 1] * scale);
        match command {
            'M' => segments.push(Segment::Move(point(0))),
            'L' => segments.push(Segment::Line(point(0))),
            'C' => segments.push(Segment::Curve([0, 2, 4].map(point))),
            'O' => segments.extend(circle(point(0), numbers[2] * scale)),
            _ => segments.push(Segment::Close),
        }
    }
    segments
}

pub fn circle(centre: Point, radius: f64) -> Vec<Segment> {
    outline(CIRCLE, centre, radius)
}
