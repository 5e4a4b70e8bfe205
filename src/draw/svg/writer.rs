//! Shapes as SVG elements, one to a line.

use std::io::{self, Write};

use crate::draw::{Anchor, Area, Paint, Painter, Point, Rgb, Segment, Shape, Style};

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
}

impl Painter for Writer<'_> {
    fn draw(&mut self, shape: Shape, style: Style) {
        if self.result.is_err() {
            return;
        }
        if self.style != Some(style) || self.path.len() > LONGEST_PATH {
            self.end_path();
        }
        match shape {
            Shape::Rect(area) => {
                self.push('M', &[area.corner.x, area.corner.y]);
                self.push('h', &[area.width]);
                self.push('v', &[area.height]);
                self.push('h', &[-area.width]);
                self.push('z', &[]);
            }
            Shape::Line(from, to) => {
                if self.pen != Some(from) {
                    self.push('M', &[from.x, from.y]);
                }
                self.push('l', &[to.x - from.x, to.y - from.y]);
                self.pen = Some(to);
            }
            Shape::Outline(segments) => {
                for &segment in segments {
                    match segment {
                        Segment::Move(to) => self.push('M', &[to.x, to.y]),
                        Segment::Line(to) => self.push('L', &[to.x, to.y]),
                        Segment::Curve([a, b, to]) => {
                            self.push('C', &[a.x, a.y, b.x, b.y, to.x, to.y])
                        }
                        Segment::Close => self.push('Z', &[]),
                    }
                }
            }
            Shape::Disc(centre, radius) => {
                let [x, y, r] = [centre.x, centre.y, radius].map(units);
                let style = attributes(style);
                return self.element(&format!(r#"<circle cx="{x}" cy="{y}" r="{r}" {style}/>"#));
            }
        }
        self.style = Some(style);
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

    /// A file holds the whole board, so `area` begins at 0,0. A square is [`UNIT`] wide.
    fn checker(&mut self, area: Area, [first, second]: [Rgb; 2]) {
        let [width, height] = [area.width, area.height].map(units);
        self.element(&format!(
            r#"<pattern id="squares" width="200" height="200" patternUnits="userSpaceOnUse">
<path fill="{second}" d="M0 0h200v200H0z"/>
<path fill="{first}" d="M0 0h100v200h100V100H0z"/></pattern>
<rect width="{width}" height="{height}" fill="url(#squares)"/>"#
        ));
    }
}

fn attributes(style: Style) -> String {
    let Paint { colour, opacity } = style.paint;
    let mut text = match style.stroke {
        None => format!(r#"fill="{colour}""#),
        Some(width) => format!(
            r#"fill="none" stroke="{colour}" stroke-width="{:.1}""#,
            width * UNIT
        ),
    };
    if opacity < 1.0 {
        text += &format!(r#" opacity="{opacity}""#);
    }
    text
}
