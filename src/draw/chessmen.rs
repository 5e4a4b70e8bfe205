//! The shapes of the pieces that stand still, each in a box 100 wide like the knight's.

use super::colour::Rgb;
use super::knight::{self, Hop};
use super::painter::Segment::{Curve, Line, Move};
use super::painter::{Figure, Paint, Painter, Point, Segment, Shape};
use super::tones::Tones;
use crate::board::Square;
use crate::chess::{Piece, PieceKind};

struct Design {
    outlines: &'static [&'static [Segment]],
    /// The centre and the radius of each.
    balls: &'static [[f64; 3]],
    /// The two ends of each.
    grooves: &'static [[f64; 4]],
}

#[rustfmt::skip]
const BASE: &[Segment] = &[
    Move([21.0, 91.0]), Curve([20.0, 84.0, 23.0, 80.5, 28.0, 80.5]),
    Line([72.0, 80.5]), Curve([77.0, 80.5, 80.0, 84.0, 79.0, 91.0]),
];

#[rustfmt::skip]
const PAWN: Design = Design {
    outlines: &[&[
        Move([31.0, 81.0]), Curve([33.0, 70.0, 43.0, 65.0, 44.0, 54.0]), Line([37.0, 54.0]),
        Curve([35.0, 50.0, 39.0, 46.0, 44.0, 45.0]), Line([56.0, 45.0]),
        Curve([61.0, 46.0, 65.0, 50.0, 63.0, 54.0]), Line([56.0, 54.0]),
        Curve([57.0, 65.0, 67.0, 70.0, 69.0, 81.0]),
    ]],
    balls: &[[50.0, 34.0, 12.0]],
    grooves: &[],
};

#[rustfmt::skip]
const ROOK: Design = Design {
    outlines: &[&[
        Move([29.0, 81.0]), Line([35.0, 71.0]), Line([36.0, 42.0]), Line([27.0, 34.0]), Line([27.0, 17.0]),
        Line([37.0, 17.0]), Line([37.0, 25.0]), Line([45.0, 25.0]), Line([45.0, 17.0]), Line([55.0, 17.0]),
        Line([55.0, 25.0]), Line([63.0, 25.0]), Line([63.0, 17.0]), Line([73.0, 17.0]), Line([73.0, 34.0]),
        Line([64.0, 42.0]), Line([65.0, 71.0]), Line([71.0, 81.0]),
    ]],
    balls: &[],
    grooves: &[[36.0, 42.0, 64.0, 42.0], [35.0, 71.0, 65.0, 71.0]],
};

#[rustfmt::skip]
const BISHOP: Design = Design {
    outlines: &[&[
        Move([31.0, 81.0]), Curve([35.0, 75.0, 41.0, 72.0, 41.0, 65.0]),
        Curve([24.0, 54.0, 34.0, 33.0, 50.0, 20.0]), Curve([66.0, 33.0, 76.0, 54.0, 59.0, 65.0]),
        Curve([59.0, 72.0, 65.0, 75.0, 69.0, 81.0]),
    ]],
    balls: &[[50.0, 15.0, 5.5]],
    grooves: &[[41.0, 65.0, 59.0, 65.0], [60.0, 32.0, 50.0, 47.0]],
};

#[rustfmt::skip]
const QUEEN: Design = Design {
    outlines: &[&[
        Move([29.0, 81.0]), Line([31.0, 69.0]), Line([15.0, 30.0]), Line([34.0, 53.0]), Line([31.0, 20.0]),
        Line([44.0, 50.0]), Line([50.0, 15.0]), Line([56.0, 50.0]), Line([69.0, 20.0]), Line([66.0, 53.0]),
        Line([85.0, 30.0]), Line([69.0, 69.0]), Line([71.0, 81.0]),
    ]],
    balls: &[[15.0, 30.0, 5.0], [31.0, 20.0, 5.0], [50.0, 15.0, 5.0], [69.0, 20.0, 5.0], [85.0, 30.0, 5.0]],
    grooves: &[[31.0, 69.0, 69.0, 69.0]],
};

#[rustfmt::skip]
const KING: Design = Design {
    outlines: &[
        &[
            Move([46.5, 29.0]), Line([46.5, 20.0]), Line([40.0, 20.0]), Line([40.0, 13.0]), Line([46.5, 13.0]),
            Line([46.5, 7.0]), Line([53.5, 7.0]), Line([53.5, 13.0]), Line([60.0, 13.0]), Line([60.0, 20.0]),
            Line([53.5, 20.0]), Line([53.5, 29.0]),
        ],
        &[Move([50.0, 52.0]), Curve([37.0, 37.0, 41.0, 27.0, 50.0, 27.0]), Curve([59.0, 27.0, 63.0, 37.0, 50.0, 52.0])],
        &[
            Move([29.0, 81.0]), Line([31.0, 69.0]), Curve([7.0, 54.0, 18.0, 32.0, 36.0, 37.0]),
            Curve([43.0, 39.0, 47.0, 44.0, 50.0, 50.0]), Curve([53.0, 44.0, 57.0, 39.0, 64.0, 37.0]),
            Curve([82.0, 32.0, 93.0, 54.0, 69.0, 69.0]), Line([71.0, 81.0]),
        ],
    ],
    balls: &[],
    grooves: &[[50.0, 50.0, 50.0, 69.0], [31.0, 69.0, 69.0, 69.0]],
};

/// The knight has a file of its own.
fn design(kind: PieceKind) -> Option<Design> {
    match kind {
        PieceKind::King => Some(KING),
        PieceKind::Queen => Some(QUEEN),
        PieceKind::Rook => Some(ROOK),
        PieceKind::Bishop => Some(BISHOP),
        PieceKind::Knight => None,
        PieceKind::Pawn => Some(PAWN),
    }
}

/// `side` is that of the box round it, in squares.
pub(super) fn paint(painter: &mut dyn Painter, square: Square, piece: Piece, side: f64) {
    let Some(design) = design(piece.kind) else {
        let hop = Hop {
            colour: Some(piece.colour),
            ..Hop::standing(square)
        };
        return knight::paint(painter, hop, side);
    };
    let (centre, tones, scale) = (Point::centre(square), Tones::of(piece.colour), side / 100.0);
    let shadow = Shape::Ellipse {
        centre: centre.moved(0.0, 0.4 * side),
        width: 0.74 * side,
        height: 0.15 * side,
    };
    painter.fill(shadow, Paint::new(Rgb::INK, 0.3));
    let origin = centre.moved(-side / 2.0, -side / 2.0);
    let at = |x: f64, y: f64| origin.moved(x * scale, y * scale);
    let figure = |segments| {
        Shape::Figure(Figure {
            segments,
            origin,
            scale,
        })
    };
    let outlines = design
        .outlines
        .iter()
        .map(|segments| (figure(segments), tones.body));
    let balls = design
        .balls
        .iter()
        .map(|&[x, y, radius]| (Shape::circle(at(x, y), radius * scale), tones.body));
    let width = tones.outline_width * scale;
    for (shape, colour) in outlines.chain(balls).chain([(figure(BASE), tones.shaded)]) {
        painter.fill(shape, colour.into());
        painter.stroke(shape, tones.outline.into(), width);
    }
    for &[x, y, to_x, to_y] in design.grooves {
        painter.stroke(
            Shape::Line(at(x, y), at(to_x, to_y)),
            tones.outline.into(),
            0.8 * width,
        );
    }
}
