//! Drawing on a painter, in colour or in black and white for a photocopier.

use super::{Anchor, Area, Paint, Painter, Point, Rgb, Segment, Shape, Style};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    Colour,
    Mono,
}

/// It keeps to its ink, whatever colour it is asked for.
#[derive(derive_more::Debug)]
pub struct Pen<'a> {
    #[debug(skip)]
    pub painter: &'a mut dyn Painter,
    pub ink: Ink,
}

impl Pen<'_> {
    fn inked(&self, colour: Rgb) -> Rgb {
        match self.ink {
            Ink::Colour => colour,
            Ink::Mono => colour.grey(),
        }
    }

    fn draw(&mut self, shape: Shape, stroke: Option<f64>, paint: impl Into<Paint>) {
        let mut paint = paint.into();
        paint.colour = self.inked(paint.colour);
        self.painter.draw(shape, Style { paint, stroke });
    }

    pub fn rect(&mut self, area: Area, paint: impl Into<Paint>) {
        self.draw(Shape::Rect(area), None, paint);
    }

    pub fn disc(&mut self, centre: Point, radius: f64, paint: impl Into<Paint>) {
        self.draw(Shape::Disc(centre, radius), None, paint);
    }

    pub fn line(&mut self, from: Point, to: Point, width: f64, paint: impl Into<Paint>) {
        self.draw(Shape::Line(from, to), Some(width), paint);
    }

    pub fn fill(&mut self, outline: &[Segment], paint: impl Into<Paint>) {
        self.draw(Shape::Outline(outline), None, paint);
    }

    pub fn stroke(&mut self, outline: &[Segment], width: f64, colour: Rgb) {
        self.draw(Shape::Outline(outline), Some(width), colour);
    }

    pub fn text(&mut self, anchor: Anchor, size: f64, text: &str, colour: Rgb) {
        self.painter.text(anchor, size, text, self.inked(colour));
    }

    /// Text round a point.
    pub fn label(&mut self, centre: Point, size: f64, text: impl ToString, colour: Rgb) {
        self.text(Anchor::Centre(centre), size, &text.to_string(), colour);
    }
}
