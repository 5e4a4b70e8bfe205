//! Marks as shapes: the one look that SVG, PDF and pixels share.

mod mono;
mod walls;

use super::chessmen;
use super::colour::Rgb;
use super::ink::{Ink, Inked};
use super::knight::{self, Hop};
use super::mark::{Mark, Picture, Role, Surface, Text};
use super::painter::{Anchor, Area, Figure, Paint, Painter, Point, Segment, Shape};
use super::palette::Palette;
use super::window::{Lines, Window};
use crate::board::{Size, Square};

/// In pixels: the room that a digit needs, and the least square that shows its colour, or a line of its own.
const DIGIT: f64 = 4.6;
const CHECKERED: f64 = 4.0;
const LINED: f64 = 3.0;
/// In pixels: the ends and the knight grow past their squares rather than be smaller than this.
const LEAST_MARKER: f64 = 12.0;
const LEAST_KNIGHT: f64 = 26.0;
const LEAST_BADGE_TEXT: f64 = 8.0;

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
    painter: Inked<'a>,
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
            painter: Inked {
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

    /// Puts the knight on top.
    pub fn finish(mut self) {
        let Some(hop) = self.knight else { return };
        self.paint_knight(hop);
        if let Some((text, colour)) = self.badge {
            self.paint_badge(hop.from, text, colour);
        }
    }

    /// At the knight's shoulder. It grows rather than be too small to read, and stays on the board.
    pub(super) fn paint_badge(&mut self, square: Square, text: Text, colour: Rgb) {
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

    /// The square that the knight rests on.
    fn light(&mut self, square: Square) {
        let glow = Paint::new(Rgb::hex(0xfff3c4), 0.7);
        self.painter.fill(Shape::Rect(self.patch(square)), glow);
    }

    pub(super) fn paint_knight(&mut self, hop: Hop) {
        knight::paint(
            &mut self.painter,
            hop,
            (LEAST_KNIGHT * self.pixel).max(0.94),
        );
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
        Area::new(corner, grain as f64, grain as f64)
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
            self.painter.fill(
                Shape::Rect(self.patch(square)),
                Paint::new(colour, Palette::opacity(role)),
            );
        }
        if self.knight.and_then(Hop::square) == Some(square) {
            if !role.is_landmark() {
                self.light(square);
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
            self.painter
                .fill(Shape::circle(centre, 0.36), colour.into());
        }
    }

    /// The total on a token, and its terms under it if they can be read.
    fn sum(&mut self, square: Square, moves: usize, guess: usize, role: Role, radius: f64) {
        self.disc(square, Text::Number(moves + guess), role, radius);
        let terms = format!("{moves}+{guess}");
        let size = (0.95 - 2.0 * radius)
            .min(0.24)
            .min(1.2 / terms.len() as f64);
        if size >= 7.0 * self.pixel && self.knight.and_then(Hop::square) != Some(square) {
            let centre = Point::centre(square).moved(0.0, 0.5 - 0.55 * size);
            let width = 0.76 * size * terms.len() as f64;
            let plate = Area::new(centre.moved(-width / 2.0, -size / 2.0), width, size);
            let ink = self.palette.plain;
            self.painter
                .fill(Shape::Rect(plate), Paint::new(ink.text(), 0.75));
            self.painter.text(Anchor::Centre(centre), size, &terms, ink);
        }
    }

    fn token(&mut self, centre: Point, radius: f64, text: Text, colour: Rgb) {
        let rim = (radius * 0.1).max(0.7 * self.pixel);
        if radius > 8.0 * self.pixel {
            self.painter.fill(
                Shape::circle(centre.moved(0.0, rim), radius + rim),
                Paint::new(Rgb::INK, 0.3),
            );
            self.painter.fill(
                Shape::circle(centre, radius + rim),
                colour.mix(Rgb::PAPER, 0.8).into(),
            );
        }
        self.painter
            .fill(Shape::circle(centre, radius), colour.into());
        let size = radius * text_size(text);
        if size >= 5.0 * self.pixel {
            self.painter.text(
                Anchor::Centre(centre),
                size,
                &text.to_string(),
                colour.text(),
            );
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
                self.painter
                    .stroke(Shape::Line(side[0], side[1]), paint, width);
            }
        }
    }

    fn arrow(&mut self, from: Square, to: Square, colour: Rgb) {
        let (tail, target) = (Point::centre(from), Point::centre(to));
        let length = (target.x - tail.x).hypot(target.y - tail.y);
        let (x, y) = ((target.x - tail.x) / length, (target.y - tail.y) / length);
        // It stops short of the tokens at both ends.
        let tip = tail.towards(target, 1.0 - 0.3 / length);
        let neck = tail.towards(target, 1.0 - 0.48 / length);
        let line = Shape::Line(tail.towards(target, 0.24 / length), neck);
        self.painter
            .stroke(line, colour.into(), self.pixel.max(0.04));
        let head = [
            Segment::Move([0.0, 0.0]),
            Segment::Line([-x + 0.36 * y, -y - 0.36 * x]),
            Segment::Line([-x - 0.36 * y, -y + 0.36 * x]),
        ];
        self.painter.fill(
            Shape::Figure(Figure {
                segments: &head,
                origin: tip,
                scale: 0.22,
            }),
            colour.into(),
        );
    }
}

impl Surface for Illustration<'_> {
    fn window(&self) -> Window {
        self.window
    }

    fn begin(&mut self, picture: &dyn Picture, knight: Option<Hop>) {
        let (board, ground) = (picture.board(), picture.ground());
        self.knight = knight;
        let Window { corner, span, .. } = self.window;
        let area = Area::new(Point::corner(corner), span.width as f64, span.height as f64);
        if self.is_mono() {
            return self.mono_board(board, ground, area);
        }
        let [light, dark] = self.palette.ground(ground);
        if CHECKERED * self.pixel > 1.0 {
            self.painter
                .fill(Shape::Rect(area), light.mix(dark, 0.5).into());
        } else if picture.is_dark(Square::default()) {
            self.painter.checker(area, [dark, light]);
        } else {
            self.painter.checker(area, [light, dark]);
        }
        self.walls(board);
    }

    fn mark(&mut self, mark: Mark, role: Role) {
        let colour = self.palette.colour(role);
        let line = |from, to| Shape::Line(Point::centre(from), Point::centre(to));
        match mark {
            Mark::Fill(square) if self.is_mono() => self.mono_fill(square, role),
            Mark::Fill(square) => {
                self.painter.fill(
                    Shape::Rect(self.patch(square)),
                    Paint::new(colour, Palette::opacity(role)),
                );
            }
            Mark::Label(square, text) => {
                if text.width() <= self.window.digits {
                    let size =
                        (1.25 / text.width() as f64).min((9.0 * self.pixel).clamp(0.36, 0.75));
                    self.painter.text(
                        Anchor::Centre(Point::centre(square)),
                        size,
                        &text.to_string(),
                        colour,
                    );
                }
            }
            // On small squares a disc takes more of the room, to keep its number legible.
            Mark::Disc(square, text) => {
                self.disc(square, text, role, (10.0 * self.pixel).clamp(0.29, 0.56))
            }
            Mark::Pin(square, text) => {
                self.disc(square, text, role, (8.0 * self.pixel).clamp(0.22, 0.48))
            }
            Mark::Piece(square, piece) => chessmen::paint(
                &mut self.painter,
                square,
                piece,
                (LEAST_MARKER * self.pixel).max(0.86),
            ),
            Mark::Move(from, to) => {
                let width = (2.2 * self.pixel).max(if self.is_mono() { 0.05 } else { 0.11 });
                if self.window.digits >= 4 {
                    let casing = colour.mix(self.palette.plain.text(), 0.8);
                    self.painter
                        .stroke(line(from, to), Paint::new(casing, 0.7), width + 0.05);
                }
                self.painter.stroke(line(from, to), colour.into(), width);
            }
            Mark::Thread(from, to) => {
                let widest = if self.is_mono() { 0.09 } else { 0.2 };
                let width = (1.5 * self.pixel).clamp(0.065, widest);
                self.painter.stroke(line(from, to), colour.into(), width);
            }
            Mark::Arrow(from, to) => self.arrow(from, to, colour),
            Mark::Frame(first, last) => self.frame(first, last, colour),
        }
    }
}
