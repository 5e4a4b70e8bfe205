//! Shapes as the operators of one page.

use std::collections::{BTreeMap, BTreeSet};

use pdf_writer::{
    Content, Name, Str,
    types::{LineCapStyle, LineJoinStyle},
};

use crate::draw::{
    Anchor, Painter, Point, Rgb, Segment, Shape, Style, font::Face, outline::circle,
};

pub const FONT: Name = Name(b"F");

/// What the pages have called for.
#[derive(Debug, Default)]
pub struct Used {
    pub face: Face,
    pub letters: BTreeMap<u16, char>,
    /// In percent.
    pub opacities: BTreeSet<u8>,
}

pub fn opacity_name(percent: u8) -> String {
    format!("A{percent}")
}

pub struct Page<'a> {
    content: Content,
    used: &'a mut Used,
    /// In points. A PDF counts upward from the bottom.
    height: f64,
    /// Where on the page the painter's 0,0 is, from the top-left, and the points in one of its units.
    origin: Point,
    scale: f64,
    style: Option<Style>,
}

/// Short numbers keep the file small.
fn rounded(number: f64) -> f32 {
    ((number * 1000.0).round() / 1000.0) as f32
}

impl<'a> Page<'a> {
    /// It paints in points until it is placed.
    pub fn new(height: f64, used: &'a mut Used) -> Self {
        let mut content = Content::new();
        content
            .set_line_cap(LineCapStyle::RoundCap)
            .set_line_join(LineJoinStyle::RoundJoin);
        Self {
            content,
            used,
            height,
            origin: Point::default(),
            scale: 1.0,
            style: None,
        }
    }

    pub fn place(&mut self, origin: Point, scale: f64) {
        self.origin = origin;
        self.scale = scale;
    }

    /// `size`, or less if `text` would then be wider than `room`.
    pub fn fitting(&self, text: &str, size: f64, room: f64) -> f64 {
        let width = size * self.used.face.width(text);
        if width > room {
            size * room / width
        } else {
            size
        }
    }

    pub fn finish(self) -> Vec<u8> {
        self.content.finish().into_vec()
    }

    fn at(&self, point: Point) -> [f32; 2] {
        let Point { x, y } = self
            .origin
            .moved(point.x * self.scale, point.y * self.scale);
        [x, self.height - y].map(rounded)
    }

    fn choose(&mut self, style: Style) {
        if self.style == Some(style) {
            return;
        }
        self.style = Some(style);
        let Style { paint, stroke } = style;
        let Rgb(red, green, blue) = paint.colour;
        let [red, green, blue] = [red, green, blue].map(|level| rounded(f64::from(level) / 255.0));
        // A printer may mix a grey that is given as a colour from three inks.
        let is_grey = red == green && green == blue;
        if let Some(width) = stroke {
            self.content.set_line_width(rounded(width));
        }
        match stroke {
            None if is_grey => self.content.set_fill_gray(red),
            None => self.content.set_fill_rgb(red, green, blue),
            Some(_) if is_grey => self.content.set_stroke_gray(red),
            Some(_) => self.content.set_stroke_rgb(red, green, blue),
        };
        let percent = (paint.opacity * 100.0).round() as u8;
        self.used.opacities.insert(percent);
        self.content
            .set_parameters(Name(opacity_name(percent).as_bytes()));
    }

    fn trace(&mut self, segments: &[Segment]) {
        for &segment in segments {
            match segment {
                Segment::Move(to) => {
                    let [x, y] = self.at(to);
                    self.content.move_to(x, y)
                }
                Segment::Line(to) => {
                    let [x, y] = self.at(to);
                    self.content.line_to(x, y)
                }
                Segment::Curve(points) => {
                    let [[x1, y1], [x2, y2], [x, y]] = points.map(|point| self.at(point));
                    self.content.cubic_to(x1, y1, x2, y2, x, y)
                }
                Segment::Close => self.content.close_path(),
            };
        }
    }
}

impl Painter for Page<'_> {
    fn draw(&mut self, shape: Shape, style: Style) {
        let stroke = style.stroke.map(|width| width * self.scale);
        self.choose(Style { stroke, ..style });
        match shape {
            Shape::Rect(area) => {
                let [x, y] = self.at(area.corner.moved(0.0, area.height));
                let [width, height] =
                    [area.width, area.height].map(|side| rounded(side * self.scale));
                self.content.rect(x, y, width, height);
            }
            Shape::Line(from, to) => self.trace(&[Segment::Move(from), Segment::Line(to)]),
            Shape::Disc(centre, radius) => self.trace(&circle(centre, radius)),
            Shape::Outline(segments) => self.trace(segments),
        }
        match stroke {
            Some(_) => self.content.stroke(),
            None => self.content.fill_nonzero(),
        };
    }

    fn text(&mut self, anchor: Anchor, size: f64, text: &str, colour: Rgb) {
        self.choose(Style::fill(colour));
        let [x, y] = self.at(anchor.pen(size, size * self.used.face.width(text)));
        let mut glyphs = Vec::new();
        for letter in text.chars() {
            let glyph = self.used.face.glyph(letter);
            self.used.letters.entry(glyph).or_insert(letter);
            glyphs.extend(glyph.to_be_bytes());
        }
        self.content
            .begin_text()
            .set_font(FONT, rounded(size * self.scale))
            .next_line(x, y)
            .show(Str(&glyphs))
            .end_text();
    }
}
