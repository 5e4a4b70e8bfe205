//! Blocked squares, as solid blocks that stand on the board.

use super::Illustration;
use crate::{
    Square,
    draw::{Area, Floor, Paint, Point, Rgb},
};

/// In pixels: the least square on which a block has sides, and courses of stone.
const RAISED: f64 = 7.0;
const COURSED: f64 = 22.0;
/// In squares.
const SHADOW: f64 = 0.1;
const FRONT: f64 = 0.16;
const BEVEL: f64 = 0.05;

impl Illustration<'_> {
    pub fn walls(&mut self, floor: Floor) {
        if !floor.board.has_blocks() {
            return;
        }
        let wall = self.palette.wall;
        let is_wall = |square| floor.is_wall(square);
        self.runs(is_wall, wall, |run| run);
        if RAISED * self.pixel > 1.0 {
            return;
        }
        let casts = |square: Square| is_wall(square) && floor.is_open(square.offset((1, 0)));
        self.runs(casts, Paint::new(Rgb::INK, 0.22), |run| {
            run.corner.moved(0.0, 1.0).area(run.width, SHADOW)
        });
        if COURSED * self.pixel <= 1.0 {
            self.courses(is_wall);
        }

        let facing = |side| move |square: Square| is_wall(square) && !is_wall(square.offset(side));
        let bevel = BEVEL.max(self.pixel);
        let lit = wall.mix(Rgb::PAPER, 0.25);
        self.runs(facing((0, -1)), lit, |run| run.corner.area(bevel, 1.0));
        self.runs(facing((0, 1)), wall.mix(Rgb::INK, 0.22), |run| {
            run.corner.moved(1.0 - bevel, 0.0).area(bevel, 1.0)
        });
        self.runs(facing((-1, 0)), lit, |run| {
            run.corner.area(run.width, bevel)
        });
        self.runs(facing((1, 0)), wall.mix(Rgb::INK, 0.42), |run| {
            run.corner.moved(0.0, 1.0 - FRONT).area(run.width, FRONT)
        });
    }

    /// Two courses of stones to a square, with their joints staggered.
    fn courses(&mut self, is_wall: impl Fn(Square) -> bool) {
        let mortar = Paint::new(self.palette.mortar, 0.55);
        let joint = self.pixel.max(0.022);
        for square in self.window.samples().filter(|&square| is_wall(square)) {
            let corner = Point::corner(square);
            for offset in [0.0, 0.5] {
                self.pen
                    .rect(corner.moved(0.0, offset).area(1.0, joint), mortar);
                self.pen
                    .rect(corner.moved(offset, offset).area(joint, 0.5), mortar);
            }
        }
    }

    /// Paints some `part` of each row of neighbouring squares that are `wanted`.
    pub fn runs(
        &mut self,
        wanted: impl Fn(Square) -> bool,
        paint: impl Into<Paint> + Copy,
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
            self.pen.rect(part(run), paint);
        }
    }
}
