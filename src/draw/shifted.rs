//! Painting one of several boards, each of which counts from its own corner.

use super::{Anchor, Painter, Point, Rgb, Segment, Shape, Style};

pub struct Shifted<'a> {
    pub painter: &'a mut dyn Painter,
    pub origin: Point,
}

impl Shifted<'_> {
    fn at(&self, point: Point) -> Point {
        point.moved(self.origin.x, self.origin.y)
    }
}

impl Painter for Shifted<'_> {
    fn draw(&mut self, shape: Shape, style: Style) {
        let moved: Vec<Segment>;
        let shape = match shape {
            Shape::Rect(area) => Shape::Rect(self.at(area.corner).area(area.width, area.height)),
            Shape::Disc(centre, radius) => Shape::Disc(self.at(centre), radius),
            Shape::Line(from, to) => Shape::Line(self.at(from), self.at(to)),
            Shape::Outline(segments) => {
                moved = segments
                    .iter()
                    .map(|own| own.map(|point| self.at(point)))
                    .collect();
                Shape::Outline(&moved)
            }
        };
        self.painter.draw(shape, style);
    }

    fn text(&mut self, anchor: Anchor, size: f64, text: &str, colour: Rgb) {
        let anchor = match anchor {
            Anchor::Left(point) => Anchor::Left(self.at(point)),
            Anchor::Centre(point) => Anchor::Centre(self.at(point)),
        };
        self.painter.text(anchor, size, text, colour);
    }
}
