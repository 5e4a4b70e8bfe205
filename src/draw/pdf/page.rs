//! Shapes as the operators of one page.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str};

use super::document::Used;
use crate::draw::colour::Rgb;
use crate::draw::painter::{Anchor, Area, Figure, Paint, Painter, Point, Segment, Shape, Style};

pub const FONT: Name = Name(b"F");
/// How far along its tangent a control point lies, for a quarter of a unit circle.
const BULGE: f64 = 0.552_284_75;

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
        size.min(room / self.used.face.width(text))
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
        if self.style.replace(style) == Some(style) {
            return;
        }
        let (Style::Fill(paint) | Style::Stroke(paint, _)) = style;
        let Rgb(red, green, blue) = paint.colour;
        let [red, green, blue] = [red, green, blue].map(|level| rounded(f64::from(level) / 255.0));
        // A printer may mix a grey that is given as a colour from three inks.
        let is_grey = red == green && green == blue;
        match style {
            Style::Fill(_) if is_grey => self.content.set_fill_gray(red),
            Style::Fill(_) => self.content.set_fill_rgb(red, green, blue),
            Style::Stroke(_, width) if is_grey => self
                .content
                .set_line_width(rounded(width))
                .set_stroke_gray(red),
            Style::Stroke(_, width) => self
                .content
                .set_line_width(rounded(width))
                .set_stroke_rgb(red, green, blue),
        };
        let percent = (paint.opacity * 100.0).round() as u8;
        self.used.opacities.insert(percent);
        self.content
            .set_parameters(Name(opacity_name(percent).as_bytes()));
    }

    fn trace(&mut self, shape: Shape) {
        match shape {
            Shape::Rect(Area {
                corner,
                width,
                height,
            }) => {
                let [x, y] = self.at(corner.moved(0.0, height));
                let [width, height] = [width, height].map(|side| rounded(side * self.scale));
                self.content.rect(x, y, width, height);
            }
            Shape::Line(from, to) => {
                let ([x, y], [to_x, to_y]) = (self.at(from), self.at(to));
                self.content.move_to(x, y).line_to(to_x, to_y);
            }
            Shape::Figure(figure) => self.trace_figure(figure),
            Shape::Ellipse {
                centre,
                width,
                height,
            } => {
                let (x, y) = (width / 2.0, height / 2.0);
                let (near_x, near_y) = (x * BULGE, y * BULGE);
                let segments = &[
                    Segment::Move([x, 0.0]),
                    Segment::Curve([x, near_y, near_x, y, 0.0, y]),
                    Segment::Curve([-near_x, y, -x, near_y, -x, 0.0]),
                    Segment::Curve([-x, -near_y, -near_x, -y, 0.0, -y]),
                    Segment::Curve([near_x, -y, x, -near_y, x, 0.0]),
                ];
                self.trace_figure(Figure {
                    segments,
                    origin: centre,
                    scale: 1.0,
                });
            }
        }
    }

    fn trace_figure(&mut self, figure: Figure) {
        for segment in figure.segments {
            let at: Vec<f32> = figure
                .points(segment)
                .flat_map(|point| self.at(point))
                .collect();
            match segment {
                Segment::Move(_) => self.content.move_to(at[0], at[1]),
                Segment::Line(_) => self.content.line_to(at[0], at[1]),
                Segment::Curve(_) => self
                    .content
                    .cubic_to(at[0], at[1], at[2], at[3], at[4], at[5]),
            };
        }
        self.content.close_path();
    }
}

impl Painter for Page<'_> {
    fn fill(&mut self, shape: Shape, paint: Paint) {
        self.choose(Style::Fill(paint));
        self.trace(shape);
        self.content.fill_nonzero();
    }

    fn stroke(&mut self, shape: Shape, paint: Paint, width: f64) {
        self.choose(Style::Stroke(paint, width * self.scale));
        self.trace(shape);
        self.content.stroke();
    }

    fn text(&mut self, anchor: Anchor, size: f64, text: &str, colour: Rgb) {
        self.choose(Style::Fill(colour.into()));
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

    fn checker(&mut self, area: Area, [first, second]: [Rgb; 2]) {
        self.fill(Shape::Rect(area), first.into());
        for square in area.odd_squares() {
            self.fill(Shape::Rect(square), second.into());
        }
    }
}
