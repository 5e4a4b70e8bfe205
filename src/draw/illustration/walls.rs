//! Blocked squares, as solid blocks that stand on the board.

use super::Illustration;
use crate::board::{Board, Square};
use crate::draw::colour::Rgb;
use crate::draw::painter::{Area, Paint, Painter, Point, Shape};

/// In pixels: the least square on which a block has sides, and courses of stone.
const RAISED: f64 = 7.0;
const COURSED: f64 = 22.0;
/// In squares.
const SHADOW: f64 = 0.1;
const FRONT: f64 = 0.16;
const BEVEL: f64 = 0.05;

impl Illustration<'_> {
    pub(super) fn walls(&mut self, board: &Board) {
        if board.open_count() == board.size().area() {
            return;
        }
        let wall = self.palette.wall;
        let is_wall = |square| board.size().contains(square) && !board.is_open(square);
        let has_side = |square: Square, side| is_wall(square) && !is_wall(square.offset(side));
        let whole = |run| run;
        if RAISED * self.pixel > 1.0 {
            return self.runs(is_wall, wall.into(), whole);
        }
        let shade = Paint::new(Rgb::INK, 0.22);
        let casts = |square: Square| is_wall(square) && board.is_open(square.offset((1, 0)));
        self.runs(casts, shade, |run| {
            Area::new(run.corner.moved(0.0, 1.0), run.width, SHADOW)
        });
        self.runs(is_wall, wall.into(), whole);
        if COURSED * self.pixel <= 1.0 {
            self.courses(is_wall);
        }

        let bevel = BEVEL.max(self.pixel);
        let (lit, dim) = (wall.mix(Rgb::PAPER, 0.25), wall.mix(Rgb::INK, 0.22));
        self.runs(
            |square| has_side(square, (0, -1)),
            lit.into(),
            |run| Area {
                width: bevel,
                ..run
            },
        );
        self.runs(
            |square| has_side(square, (0, 1)),
            dim.into(),
            |run| Area::new(run.corner.moved(1.0 - bevel, 0.0), bevel, 1.0),
        );
        self.runs(
            |square| has_side(square, (-1, 0)),
            lit.into(),
            |run| Area {
                height: bevel,
                ..run
            },
        );
        self.runs(
            |square| has_side(square, (1, 0)),
            wall.mix(Rgb::INK, 0.42).into(),
            |run| Area::new(run.corner.moved(0.0, 1.0 - FRONT), run.width, FRONT),
        );
    }

    /// Two courses of stones to a square, with their joints staggered.
    fn courses(&mut self, is_wall: impl Fn(Square) -> bool) {
        let mortar = Paint::new(self.palette.mortar, 0.55);
        let joint = self.pixel.max(0.022);
        for square in self.window.samples().filter(|&square| is_wall(square)) {
            let corner = Point::corner(square);
            for area in [
                Area::new(corner, 1.0, joint),
                Area::new(corner.moved(0.0, 0.5), 1.0, joint),
                Area::new(corner, joint, 0.5),
                Area::new(corner.moved(0.5, 0.5), joint, 0.5),
            ] {
                self.painter.fill(Shape::Rect(area), mortar);
            }
        }
    }

    /// Paints some `part` of each row of neighbouring squares that are `wanted`.
    pub(super) fn runs(
        &mut self,
        wanted: impl Fn(Square) -> bool,
        paint: Paint,
        part: impl Fn(Area) -> Area,
    ) {
        let mut squares = self.window.samples().peekable();
        while let Some(first) = squares.find(|&square| wanted(square)) {
            let mut run = self.patch(first);
            while squares
                .next_if(|&next| next.row == first.row && wanted(next))
                .is_some()
            {
                run.width += self.window.grain as f64;
            }
            self.painter.fill(Shape::Rect(part(run)), paint);
        }
    }
}
