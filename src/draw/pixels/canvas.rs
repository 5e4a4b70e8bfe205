//! Shapes as pixels. A frame may hold tens of thousands of rectangles, lines and discs, so those are drawn
//! directly; outlines go to tiny-skia.

use std::ops::Range;

use tiny_skia::{FillRule, LineCap, LineJoin, PathBuilder, PixmapMut, Stroke, Transform};

use super::{
    glyphs::Glyphs,
    image::{CLEAR, Image, Pixel},
};
use crate::draw::{
    Anchor, Area, Illustration, Paint, Painter, Palette, Point, Rgb, Scene, Segment, Shape, Style,
    Window,
};

/// It keeps its letters from one frame to the next.
#[derive(Debug, Default)]
pub struct Canvas {
    image: Image,
    glyphs: Glyphs,
    /// The point of the board at the image's top-left corner, and the pixels in a square.
    origin: Point,
    scale: f64,
    /// Nothing is drawn from this column or this row on.
    limit: [usize; 2],
}

fn blend(pixel: &mut Pixel, Rgb(red, green, blue): Rgb, opacity: f32) {
    let weight = (opacity * 256.0) as u32;
    let mixed = |under: u8, over: u8| {
        ((u32::from(under) * (256 - weight) + u32::from(over) * weight) >> 8) as u8
    };
    *pixel = [
        mixed(pixel[0], red),
        mixed(pixel[1], green),
        mixed(pixel[2], blue),
        u8::MAX,
    ];
}

fn cover(run: &mut [Pixel], Paint { colour, opacity }: Paint) {
    if opacity >= 1.0 {
        run.fill([colour.0, colour.1, colour.2, u8::MAX]);
    } else {
        for pixel in run {
            blend(pixel, colour, opacity as f32);
        }
    }
}

impl Canvas {
    /// The squares of `window`, each `side` pixels, from the top-left of an image that is otherwise clear.
    pub fn show(
        &mut self,
        [width, height]: [usize; 2],
        window: Window,
        side: f64,
        palette: &Palette,
        scene: &Scene,
    ) -> Image {
        self.begin([width, height], Point::corner(window.corner), side);
        let covered = |squares: i64| (squares as f64 * side).round() as usize;
        self.limit = [
            covered(window.span.width).min(width),
            covered(window.span.height).min(height),
        ];
        Illustration::new(self, palette, window, side).show(scene, scene.time);

        // tiny-skia draws outlines past the limit, so that part is cleared again.
        let [right, bottom] = self.limit;
        for y in 0..height {
            let kept = if y < bottom { right } else { 0 };
            self.row(y)[kept..].fill(CLEAR);
        }
        self.finish()
    }

    /// Takes an image back, to draw the next one in its memory. Fresh pages cost as much as the drawing.
    pub fn reuse(&mut self, image: Image) {
        self.image = image;
    }

    pub fn begin(&mut self, [width, height]: [usize; 2], origin: Point, scale: f64) {
        self.image.width = width;
        self.image.height = height;
        self.image.pixels.clear();
        self.image.pixels.resize(width * height, CLEAR);
        self.origin = origin;
        self.scale = scale;
        self.limit = [width, height];
    }

    pub fn finish(&mut self) -> Image {
        std::mem::take(&mut self.image)
    }

    fn place(&self, point: Point) -> Point {
        Point::new(
            (point.x - self.origin.x) * self.scale,
            (point.y - self.origin.y) * self.scale,
        )
    }

    fn span(&self, axis: usize, from: f64, to: f64) -> Range<usize> {
        let end = (to.round() as usize).min(self.limit[axis]);
        (from.round() as usize).min(end)..end
    }

    fn row(&mut self, y: usize) -> &mut [Pixel] {
        let width = self.image.width;
        &mut self.image.pixels[y * width..][..width]
    }

    /// Edges fall on whole pixels, so that neighbours meet without a seam.
    fn rect(&mut self, area: Area, paint: Paint) {
        let (near, far) = (
            self.place(area.corner),
            self.place(area.corner.moved(area.width, area.height)),
        );
        let across = self.span(0, near.x, far.x);
        for y in self.span(1, near.y, far.y) {
            cover(&mut self.row(y)[across.clone()], paint);
        }
    }

    /// Only the rim needs a distance for each pixel.
    fn disc(&mut self, centre: Point, radius: f64, paint: Paint) {
        let centre = self.place(centre);
        let (inner, outer) = ((radius - 0.5).max(0.0), radius + 0.5);
        for y in self.span(1, centre.y - outer, centre.y + outer) {
            let down = y as f64 + 0.5 - centre.y;
            let [solid, touched] = [inner, outer].map(|radius| {
                let half = (radius * radius - down * down).max(0.0).sqrt();
                self.span(0, centre.x - half, centre.x + half)
            });
            let row = self.row(y);
            for x in (touched.start..solid.start).chain(solid.end..touched.end) {
                let right = x as f64 + 0.5 - centre.x;
                let covered = (outer - (right * right + down * down).sqrt()).clamp(0.0, 1.0);
                blend(&mut row[x], paint.colour, (covered * paint.opacity) as f32);
            }
            cover(&mut row[solid], paint);
        }
    }

    /// All that lies within `radius` pixels of a line.
    fn capsule(&mut self, from: Point, to: Point, radius: f64, paint: Paint) {
        let (from, to, reach) = (self.place(from), self.place(to), radius + 1.0);
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let inverse = (1.0 / (dx * dx + dy * dy).max(1e-9)) as f32;
        let slanted_reach = reach * dx.hypot(dy) / dy.abs();
        for y in self.span(1, from.y.min(to.y) - reach, from.y.max(to.y) + reach) {
            let down = y as f64 + 0.5 - from.y;
            // The stretch of the line that can touch this row.
            let [a, b] = if dy.abs() < 1.0 {
                [0.0, dx]
            } else {
                [down - reach, down + reach].map(|at| (at / dy).clamp(0.0, 1.0) * dx)
            };
            let (mut left, mut right) = (a.min(b) - reach, a.max(b) + reach);
            if dy.abs() >= 1.0 {
                let middle = down / dy * dx;
                left = left.max(middle - slanted_reach);
                right = right.min(middle + slanted_reach);
            }
            let across = self.span(0, from.x + left, from.x + right);
            let (first, down, dx, dy) = (
                (across.start as f64 + 0.5 - from.x) as f32,
                down as f32,
                dx as f32,
                dy as f32,
            );
            for (step, pixel) in self.row(y)[across].iter_mut().enumerate() {
                let right = first + step as f32;
                let along = ((right * dx + down * dy) * inverse).clamp(0.0, 1.0);
                let (off_x, off_y) = (right - along * dx, down - along * dy);
                let covered = radius as f32 + 0.5 - (off_x * off_x + off_y * off_y).sqrt();
                if covered > 0.0 {
                    blend(pixel, paint.colour, covered.min(1.0) * paint.opacity as f32);
                }
            }
        }
    }

    fn outline(&mut self, segments: &[Segment], style: Style) -> Option<()> {
        let mut path = PathBuilder::new();
        for segment in segments {
            match segment.map(|point| self.place(point)) {
                Segment::Move(to) => path.move_to(to.x as f32, to.y as f32),
                Segment::Line(to) => path.line_to(to.x as f32, to.y as f32),
                Segment::Curve(points) => {
                    let [[x1, y1], [x2, y2], [x, y]] = points.map(|at| [at.x as f32, at.y as f32]);
                    path.cubic_to(x1, y1, x2, y2, x, y);
                }
                Segment::Close => path.close(),
            }
        }
        let mut path = path.finish()?;
        if let Some(width) = style.stroke {
            let stroke = Stroke {
                width: (width * self.scale) as f32,
                line_join: LineJoin::Round,
                line_cap: LineCap::Round,
                ..Stroke::default()
            };
            path = path.stroke(&stroke, 1.0)?;
        }

        let Rgb(red, green, blue) = style.paint.colour;
        let mut brush = tiny_skia::Paint::default();
        brush.set_color_rgba8(red, green, blue, (style.paint.opacity * 255.0) as u8);
        let image = &mut self.image;
        let bytes = image.pixels.as_flattened_mut();
        let mut pixmap = PixmapMut::from_bytes(bytes, image.width as u32, image.height as u32)?;
        pixmap.fill_path(
            &path,
            &brush,
            FillRule::Winding,
            Transform::identity(),
            None,
        );
        Some(())
    }
}

impl Painter for Canvas {
    fn draw(&mut self, shape: Shape, style: Style) {
        let Style { paint, stroke } = style;
        match shape {
            Shape::Rect(area) => self.rect(area, paint),
            Shape::Disc(centre, radius) => self.disc(centre, radius * self.scale, paint),
            Shape::Line(from, to) => self.capsule(
                from,
                to,
                stroke.unwrap_or_default() * self.scale / 2.0,
                paint,
            ),
            // It fails only where there is nothing to draw.
            Shape::Outline(segments) => self.outline(segments, style).unwrap_or_default(),
        }
    }

    fn text(&mut self, anchor: Anchor, size: f64, text: &str, colour: Rgb) {
        let size = size * self.scale;
        let width: f64 = text
            .chars()
            .map(|symbol| self.glyphs.get(symbol, size).advance)
            .sum();
        let first = self.place(anchor.pen(size / self.scale, width / self.scale));
        let (mut pen, baseline) = (first.x, first.y.round() as i64);
        for symbol in text.chars() {
            let glyph = self.glyphs.get(symbol, size);
            for (y, row) in (baseline + glyph.top..).zip(glyph.coverage.chunks(glyph.width)) {
                for (x, &covered) in (pen.round() as i64 + glyph.left..).zip(row) {
                    if covered > 0.0
                        && (0..self.limit[0] as i64).contains(&x)
                        && (0..self.limit[1] as i64).contains(&y)
                    {
                        blend(
                            &mut self.image.pixels[y as usize * self.image.width + x as usize],
                            colour,
                            covered,
                        );
                    }
                }
            }
            pen += glyph.advance;
        }
    }
}
