//! The few shapes that SVG, PDF and pixels all have.

use super::{Area, Point, Rgb, Segment};

/// How far a digit's middle lies above its baseline, as a share of its size.
const TEXT_MIDDLE: f64 = 0.36;

pub trait Painter {
    fn draw(&mut self, shape: Shape, style: Style);

    /// One line of bold text.
    fn text(&mut self, anchor: Anchor, size: f64, text: &str, colour: Rgb);

    /// Fills `area` with squares. The first colour is that of the board's top-left square.
    fn checker(&mut self, area: Area, [first, second]: [Rgb; 2]) {
        self.draw(Shape::Rect(area), Style::fill(first));
        let (left, top) = (area.corner.x as i64, area.corner.y as i64);
        for row in top..top + area.height as i64 {
            for col in (left + (left + row + 1) % 2..left + area.width as i64).step_by(2) {
                let square = Point::new(col as f64, row as f64).area(1.0, 1.0);
                self.draw(Shape::Rect(square), Style::fill(second));
            }
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Shape<'a> {
    /// These two are only filled, and a line is only stroked.
    Rect(Area),
    Disc(Point, f64),
    Line(Point, Point),
    Outline(&'a [Segment]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub paint: Paint,
    /// The width of a stroke, whose ends and corners are round. Without one, the shape is filled.
    pub stroke: Option<f64>,
}

impl Style {
    pub fn fill(colour: Rgb) -> Self {
        Self {
            paint: colour.into(),
            stroke: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, derive_more::Constructor)]
pub struct Paint {
    pub colour: Rgb,
    pub opacity: f64,
}

impl From<Rgb> for Paint {
    fn from(colour: Rgb) -> Self {
        Self::new(colour, 1.0)
    }
}

/// A point of a line of text, half way up its digits.
#[derive(Clone, Copy, Debug)]
pub enum Anchor {
    Left(Point),
    Centre(Point),
}

impl Anchor {
    /// Where a text of `size` and `width` begins, on its baseline.
    pub fn pen(self, size: f64, width: f64) -> Point {
        match self {
            Self::Left(point) => point.moved(0.0, size * TEXT_MIDDLE),
            Self::Centre(point) => point.moved(-width / 2.0, size * TEXT_MIDDLE),
        }
    }
}
