//! Marks as shapes: the one look that SVG, PDF and pixels share.

mod mono;
mod walls;

use super::{
    Area, Floor, Hop, Ink, Lines, Mark, Paint, Painter, Palette, Pen, Point, Rgb, Role, Scene,
    Segment, Surface, Text, Window, chessmen,
};
use crate::{
    Size, Square,
    chess::{Piece, PieceKind},
};

/// In pixels: the room that a digit needs, and the least square that shows its colour, or a line of its own.
const DIGIT: f64 = 4.6;
const CHECKERED: f64 = 4.0;
const LINED: f64 = 3.0;
/// In pixels: the ends and the knight grow past their squares rather than be smaller than this.
const LEAST_MARKER: f64 = 12.0;
const LEAST_KNIGHT: f64 = 26.0;
const LEAST_BADGE_TEXT: f64 = 8.0;

/// Of the square that the knight rests on.
const GLOW: Rgb = Rgb::hex(0xfff3c4);

/// What can be seen of `span` squares from `corner`, when a square is `pixels` wide.
pub fn window(corner: Square, span: Size, pixels: f64) -> Window {
    Window {
        corner,
        span,
        grain: (LINED / 2.0 / pixels).ceil().max(1.0) as i64,
        digits: if pixels < 2.0 * DIGIT {
            0
        } else {
            (pixels / DIGIT) as usize
        },
        lines: if pixels >= LINED {
            Lines::Many
        } else {
            Lines::Few
        },
    }
}

/// How high `text` is on a token of radius 1.
fn text_size(text: Text) -> f64 {
    (2.5 / text.width() as f64).min(1.3)
}

pub struct Illustration<'a> {
    pen: Pen<'a>,
    palette: &'a Palette,
    window: Window,
    /// One pixel, in squares.
    pixel: f64,
    knight: Option<Hop>,
    /// The token that the standing knight would hide, and wears instead.
    badge: Option<(Text, Rgb)>,
}

impl<'a> Illustration<'a> {
    pub fn new(
        painter: &'a mut dyn Painter,
        palette: &'a Palette,
        window: Window,
        pixels: f64,
    ) -> Self {
        Self {
            pen: Pen {
                painter,
                ink: palette.ink,
            },
            palette,
            window,
            pixel: 1.0 / pixels,
            knight: None,
            badge: None,
        }
    }

    /// The floor, the marks, and the knight on top.
    pub fn show(mut self, scene: &Scene, time: f64) {
        self.knight = scene.knight(time);
        self.lay(scene.floor());
        scene.draw(time as usize, &mut self);
        let Some(hop) = self.knight else { return };
        self.paint_knight(hop);
        if let Some((text, colour)) = self.badge {
            self.paint_badge(hop.from, text, colour);
        }
    }

    pub fn lay(&mut self, floor: Floor) {
        let Window { corner, span, .. } = self.window;
        let area = Point::corner(corner).area(span.width as f64, span.height as f64);
        let mut colours = self.palette.ground(floor.ground);
        if floor.is_dark(Square::default()) {
            colours.reverse();
        }
        if CHECKERED * self.pixel > 1.0 || colours[0] == colours[1] {
            self.pen.rect(area, colours[0].mix(colours[1], 0.5));
        } else {
            self.pen.painter.checker(area, colours);
        }
        if self.is_mono() {
            self.mono_walls(floor, area);
        } else {
            self.walls(floor);
        }
    }

    /// At the knight's shoulder. It grows rather than be too small to read, and stays on the board.
    pub fn paint_badge(&mut self, square: Square, text: Text, colour: Rgb) {
        let text = match text {
            Text::Sum(moves, guess) => Text::Number(moves + guess),
            other => other,
        };
        let radius = (LEAST_BADGE_TEXT * self.pixel / text_size(text)).max(0.19);
        let offset = (0.11 + radius).max(0.3 * LEAST_KNIGHT * self.pixel);
        let Window { corner, span, .. } = self.window;
        let mut centre = Point::centre(square).moved(offset, -offset);
        centre.x = centre.x.min((corner.col + span.width) as f64 - radius);
        centre.y = centre.y.max(corner.row as f64 + radius);
        self.token(centre, radius, text, colour);
    }

    pub fn paint_knight(&mut self, hop: Hop) {
        let knight = Piece::new(hop.colour.unwrap_or_default(), PieceKind::Knight);
        let side = (LEAST_KNIGHT * self.pixel).max(0.94);
        chessmen::paint(&mut self.pen, knight, hop.over(), hop.height(), side);
    }

    fn is_under_knight(&self, square: Square) -> bool {
        self.knight.and_then(Hop::square) == Some(square)
    }

    /// A wash of the role's colour, at `strength` times the usual.
    fn wash(&mut self, square: Square, role: Role, strength: f64) {
        let paint = Paint::new(self.palette.colour(role), strength * Palette::opacity(role));
        self.pen.rect(self.patch(square), paint);
    }

    fn is_mono(&self) -> bool {
        self.palette.ink == Ink::Mono
    }

    /// The squares of the dot that `square` lies in.
    fn patch(&self, square: Square) -> Area {
        let Window { corner, grain, .. } = self.window;
        let snapped = |at: i64, first: i64| (at - (at - first).rem_euclid(grain)) as f64;
        let corner = Point::new(
            snapped(square.col, corner.col),
            snapped(square.row, corner.row),
        );
        corner.area(grain as f64, grain as f64)
    }

    fn disc(&mut self, square: Square, text: Text, role: Role, radius: f64) {
        let colour = self.palette.colour(role);
        if let Text::Sum(moves, guess) = text {
            return self.sum(square, moves, guess, role, radius);
        }
        if self.is_mono() {
            return self.mono_token(square, text, role, radius);
        }
        if role.is_landmark() {
            self.wash(square, role, 1.0);
        }
        if self.is_under_knight(square) {
            if !role.is_landmark() {
                self.pen.rect(self.patch(square), Paint::new(GLOW, 0.7));
            }
            self.badge = Some((text, colour));
            return;
        }
        let centre = Point::centre(square);
        if role.is_landmark() {
            self.token(
                centre,
                radius.max(LEAST_MARKER / 2.0 * self.pixel),
                text,
                colour,
            );
        } else if text.width() <= self.window.digits {
            self.token(centre, radius, text, colour);
        } else if self.window.lines == Lines::Many {
            self.pen.disc(centre, 0.36, colour);
        }
    }

    /// The total on a token, and its terms under it if they can be read.
    fn sum(&mut self, square: Square, moves: usize, guess: usize, role: Role, radius: f64) {
        self.disc(square, Text::Number(moves + guess), role, radius);
        let terms = format!("{moves}+{guess}");
        let size = (0.95 - 2.0 * radius)
            .min(0.24)
            .min(1.2 / terms.len() as f64);
        if size >= 7.0 * self.pixel && !self.is_under_knight(square) {
            let centre = Point::centre(square).moved(0.0, 0.5 - 0.55 * size);
            let width = 0.76 * size * terms.len() as f64;
            let plate = centre.moved(-width / 2.0, -size / 2.0).area(width, size);
            let ink = self.palette.plain;
            self.pen.rect(plate, Paint::new(ink.text(), 0.75));
            self.pen.label(centre, size, terms, ink);
        }
    }

    fn token(&mut self, centre: Point, radius: f64, text: Text, colour: Rgb) {
        let rim = (radius * 0.1).max(0.7 * self.pixel);
        if radius > 8.0 * self.pixel {
            self.pen.disc(
                centre.moved(0.0, rim),
                radius + rim,
                Paint::new(Rgb::INK, 0.3),
            );
            self.pen
                .disc(centre, radius + rim, colour.mix(Rgb::PAPER, 0.8));
        }
        self.pen.disc(centre, radius, colour);
        let size = radius * text_size(text);
        if size >= 5.0 * self.pixel {
            self.pen.label(centre, size, text, colour.text());
        }
    }

    fn frame(&mut self, first: Square, last: Square, colour: Rgb) {
        let width = (1.6 * self.pixel).max(0.055);
        // Round small squares it stands off, so that it can be found.
        let inset = (width / 2.0).min(0.5 - 5.0 * self.pixel);
        let (near, far) = (
            Point::corner(first).moved(inset, inset),
            Point::corner(last).moved(1.0 - inset, 1.0 - inset),
        );
        let corners = [
            near,
            Point::new(far.x, near.y),
            far,
            Point::new(near.x, far.y),
            near,
        ];
        for (paint, width) in [
            (Paint::new(colour.text(), 0.6), width + 2.0 * self.pixel),
            (colour.into(), width),
        ] {
            for side in corners.windows(2) {
                self.pen.line(side[0], side[1], width, paint);
            }
        }
    }

    fn arrow(&mut self, from: Square, to: Square, colour: Rgb) {
        let (tail, target) = (Point::centre(from), Point::centre(to));
        let length = (target.x - tail.x).hypot(target.y - tail.y);
        // It stops short of the tokens at both ends.
        let back = |gap: f64| target.towards(tail, gap / length);
        self.pen.line(
            back(length - 0.24),
            back(0.48),
            self.pixel.max(0.04),
            colour,
        );

        let (tip, base) = (back(0.3), back(0.52));
        let wing = |side: f64| base.moved(side * (tip.y - base.y), side * (base.x - tip.x));
        let head = [
            Segment::Move(tip),
            Segment::Line(wing(0.36)),
            Segment::Line(wing(-0.36)),
        ];
        self.pen.fill(&head, colour);
    }
}

impl Surface for Illustration<'_> {
    fn window(&self) -> Window {
        self.window
    }

    fn mark(&mut self, mark: Mark, role: Role) {
        let (colour, pixel, is_mono) = (self.palette.colour(role), self.pixel, self.is_mono());
        match mark {
            // A heat map is pale already.
            Mark::Fill(square) if is_mono && !matches!(role, Role::Heat(_)) => {
                self.wash(square, role, mono::WASH)
            }
            Mark::Fill(square) => self.wash(square, role, 1.0),
            Mark::Label(_, text) if text.width() > self.window.digits => {}
            Mark::Label(square, text) => {
                let size = (1.25 / text.width() as f64).min((9.0 * pixel).clamp(0.36, 0.75));
                self.pen.label(Point::centre(square), size, text, colour);
            }
            // On small squares a disc takes more of the room, to keep its number legible.
            Mark::Disc(square, text) => {
                self.disc(square, text, role, (10.0 * pixel).clamp(0.29, 0.56))
            }
            Mark::Pin(square, text) => {
                self.disc(square, text, role, (8.0 * pixel).clamp(0.22, 0.48))
            }
            Mark::Piece(square, piece) => {
                let side = (LEAST_MARKER * pixel).max(0.86);
                chessmen::paint(&mut self.pen, piece, Point::centre(square), 0.0, side);
            }
            Mark::Move(from, to) => {
                let [from, to] = [from, to].map(Point::centre);
                let width = (2.2 * pixel).max(if is_mono { 0.05 } else { 0.11 });
                if self.window.digits >= 4 {
                    let casing = colour.mix(self.palette.plain.text(), 0.8);
                    self.pen
                        .line(from, to, width + 0.05, Paint::new(casing, 0.7));
                }
                self.pen.line(from, to, width, colour);
            }
            Mark::Thread(from, to) => {
                let width = (1.5 * pixel).clamp(0.065, if is_mono { 0.09 } else { 0.2 });
                self.pen
                    .line(Point::centre(from), Point::centre(to), width, colour);
            }
            Mark::Arrow(from, to) => self.arrow(from, to, colour),
            Mark::Frame(first, last) => self.frame(first, last, colour),
        }
    }
}
