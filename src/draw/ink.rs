//! Colour, or black and white for a photocopier.

use super::colour::Rgb;
use super::painter::{Anchor, Area, Paint, Painter, Shape};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ink {
    #[default]
    Colour,
    Mono,
}

/// A painter that keeps to an ink, whatever it is asked for.
pub(super) struct Inked<'a> {
    pub painter: &'a mut dyn Painter,
    pub ink: Ink,
}

impl Inked<'_> {
    fn colour(&self, colour: Rgb) -> Rgb {
        match self.ink {
            Ink::Colour => colour,
            Ink::Mono => colour.grey(),
        }
    }

    fn paint(&self, paint: Paint) -> Paint {
        Paint::new(self.colour(paint.colour), paint.opacity)
    }
}

impl Painter for Inked<'_> {
    fn fill(&mut self, shape: Shape, paint: Paint) {
        self.painter.fill(shape, self.paint(paint));
    }

    fn stroke(&mut self, shape: Shape, paint: Paint, width: f64) {
        self.painter.stroke(shape, self.paint(paint), width);
    }

    fn text(&mut self, anchor: Anchor, size: f64, text: &str, colour: Rgb) {
        self.painter.text(anchor, size, text, self.colour(colour));
    }

    fn checker(&mut self, area: Area, colours: [Rgb; 2]) {
        self.painter
            .checker(area, colours.map(|colour| self.colour(colour)));
    }
}
