//! Shapes as SVG elements, one to a line.

use std::io::{self, Write};

use crate::draw::colour::Rgb;
use crate::draw::painter::{Anchor, Area, Paint, Painter, Point, Segment, Shape, Style};

/// The side of a square in the picture's units. Coordinates are whole numbers of them.
pub const UNIT: f64 = 100.0;
/// XML parsers refuse very long attributes (libxml2 from 10 MB), so a longer path becomes several.
const LONGEST_PATH: usize = 1 << 16;

pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

pub fn units(length: f64) -> i64 {
    (length * UNIT).round() as i64
}

pub struct Writer<'a> {
    out: &'a mut dyn Write,
    /// Rectangles and lines of one style that follow each other share a path.
    style: Option<Style>,
    path: String,
    /// Where the path's last line ended.
    pen: Option<Point>,
    /// After a failure nothing more is written.
    result: io::Result<()>,
}

impl<'a> Writer<'a> {
    pub fn new(out: &'a mut dyn Write) -> Self {
        Self {
            out,
            style: None,
            path: String::new(),
            pen: None,
            result: Ok(()),
        }
    }

    pub fn element(&mut self, element: &str) {
        self.end_path();
        if self.result.is_ok() {
            self.result = writeln!(self.out, "{element}");
        }
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.end_path();
        self.result
    }

    fn end_path(&mut self) {
        let Some(style) = self.style.take() else {
            return;
        };
        if self.result.is_ok() {
            self.result = writeln!(
                self.out,
                r#"<path {} d="{}"/>"#,
                attributes(style),
                self.path
            );
        }
        self.path.clear();
        self.pen = None;
    }

    fn push(&mut self, command: char, lengths: &[f64]) {
        let mut digits = itoa::Buffer::new();
        self.path.push(command);
        for (at, &length) in lengths.iter().enumerate() {
            if at > 0 {
                self.path.push(' ');
            }
            self.path.push_str(digits.format(units(length)));
        }
    }

    fn shape(&mut self, shape: Shape, style: Style) {
        if self.result.is_err() {
            return;
        }
        if self.style != Some(style) || self.path.len() > LONGEST_PATH {
            self.end_path();
        }
        match shape {
            Shape::Rect(Area {
                corner,
                width,
                height,
            }) => {
                self.push('M', &[corner.x, corner.y]);
                self.push('h', &[width]);
                self.push('v', &[height]);
                self.push('h', &[-width]);
                self.push('z', &[]);
            }
            Shape::Line(from, to) => {
                if self.pen != Some(from) {
                    self.push('M', &[from.x, from.y]);
                }
                self.push('l', &[to.x - from.x, to.y - from.y]);
                self.pen = Some(to);
            }
            Shape::Figure(figure) => {
                for segment in figure.segments {
                    let command = match segment {
                        Segment::Move(_) => 'M',
                        Segment::Line(_) => 'L',
                        Segment::Curve(_) => 'C',
                    };
                    let lengths: Vec<f64> = figure
                        .points(segment)
                        .flat_map(|point| [point.x, point.y])
                        .collect();
                    self.push(command, &lengths);
                }
                self.push('z', &[]);
            }
            Shape::Ellipse {
                centre,
                width,
                height,
            } => {
                let [x, y, rx, ry] = [centre.x, centre.y, width / 2.0, height / 2.0].map(units);
                let style = attributes(style);
                return self.element(&format!(
                    r#"<ellipse cx="{x}" cy="{y}" rx="{rx}" ry="{ry}" {style}/>"#
                ));
            }
        }
        self.style = Some(style);
    }
}

fn attributes(style: Style) -> String {
    let (mut text, opacity) = match style {
        Style::Fill(paint) => (format!(r#"fill="{}""#, paint.colour), paint.opacity),
        Style::Stroke(paint, width) => (
            format!(
                r#"fill="none" stroke="{}" stroke-width="{:.1}""#,
                paint.colour,
                width * UNIT
            ),
            paint.opacity,
        ),
    };
    if opacity < 1.0 {
        text += &format!(r#" opacity="{opacity}""#);
    }
    text
}

impl Painter for Writer<'_> {
    fn fill(&mut self, shape: Shape, paint: Paint) {
        self.shape(shape, Style::Fill(paint));
    }

    fn stroke(&mut self, shape: Shape, paint: Paint, width: f64) {
        self.shape(shape, Style::Stroke(paint, width));
    }

    fn text(&mut self, anchor: Anchor, size: f64, text: &str, colour: Rgb) {
        // The reader measures the text.
        let point = anchor.pen(size, 0.0);
        let side = match anchor {
            Anchor::Left(_) => r#" text-anchor="start""#,
            Anchor::Centre(_) => "",
        };
        let [x, y, size] = [point.x, point.y, size].map(units);
        let text = escaped(text);
        self.element(&format!(
            r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}"{side}>{text}</text>"#
        ));
    }

    fn checker(&mut self, area: Area, [first, second]: [Rgb; 2]) {
        let [x, y, width, height, one, two] = [
            area.corner.x,
            area.corner.y,
            area.width,
            area.height,
            1.0,
            2.0,
        ]
        .map(units);
        self.element(&format!(
            r#"<pattern id="squares" width="{two}" height="{two}" patternUnits="userSpaceOnUse">"#
        ));
        self.element(&format!(
            r#"<path fill="{second}" d="M0 0h{two}v{two}H0z"/>"#
        ));
        self.element(&format!(
            r#"<path fill="{first}" d="M0 0h{one}v{two}h{one}V{one}H0z"/></pattern>"#
        ));
        self.element(&format!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="url(#squares)"/>"#
        ));
    }
}
