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

/// A command of an SVG path, with its points: `M` moves, `L` is a line, `C` a cubic curve, and `Z` closes.
#[derive(Debug)]
pub struct Segment {
    pub command: char,
    pub points: Vec<Point>,
}

/// Reads SVG path data, each of whose units is `scale` squares long. `O x y radius` is a circle.
pub fn outline(data: &str, origin: Point, scale: f64) -> Vec<Segment> {
    let mut segments = Vec::new();
    let commands = data.chars().filter(char::is_ascii_uppercase);
    for (command, numbers) in commands.zip(data.split(char::is_uppercase).skip(1)) {
        let lengths = numbers
            .split(' ')
            .flat_map(str::parse)
            .map(|units: f64| units * scale);
        let lengths = Vec::from_iter(lengths);
        let points = lengths
            .chunks_exact(2)
            .map(|pair| origin.moved(pair[0], pair[1]));
        let points = Vec::from_iter(points);
        match command {
            'O' => segments.extend(circle(points[0], lengths[2])),
            _ => segments.push(Segment { command, points }),
        }
    }
    segments
}

pub fn circle(centre: Point, radius: f64) -> Vec<Segment> {
    outline(CIRCLE, centre, radius)
}
