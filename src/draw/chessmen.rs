//! The shapes of the pieces, each in a box 100 wide.

use Part::*;

use super::{Paint, Pen, Point, Rgb, outline::outline};
use crate::chess::{Colour, Piece};

/// How an outline is painted.
#[derive(Clone, Copy)]
enum Part {
    Body,
    Base,
    Shade,
    Mane,
    Eye,
    /// These two are only lines.
    Edge,
    Groove,
}

/// From the back to the front.
type Design = &'static [(Part, &'static str)];

/// Round its own centre.
const SHADOW: &str = "M39 0 C39 10 -39 10 -39 0 C-39 -10 39 -10 39 0 Z";
const BASE: &str = "M21 91 C20 84 23 80.5 28 80.5 L72 80.5 C77 80.5 80 84 79 91 Z";

#[rustfmt::skip]
const PAWN: Design = &[
    (Body, "M31 81 C33 70 43 65 44 54 L37 54 C35 50 39 46 44 45 L56 45 \
         C61 46 65 50 63 54 L56 54 C57 65 67 70 69 81 Z"),
    (Body, "O50 34 12"),
];

#[rustfmt::skip]
const ROOK: Design = &[
    (Body, "M29 81 L35 71 L36 42 L27 34 L27 17 L37 17 L37 25 L45 25 L45 17 L55 17 \
         L55 25 L63 25 L63 17 L73 17 L73 34 L64 42 L65 71 L71 81 Z"),
    (Groove, "M36 42 L64 42 M35 71 L65 71"),
];

#[rustfmt::skip]
const BISHOP: Design = &[
    (Body, "M31 81 C35 75 41 72 41 65 C24 54 34 33 50 20 C66 33 76 54 59 65 \
         C59 72 65 75 69 81 Z"),
    (Body, "O50 15 5.5"),
    (Groove, "M41 65 L59 65 M60 32 L50 47"),
];

#[rustfmt::skip]
const QUEEN: Design = &[
    (Body, "M29 81 L31 69 L15 30 L34 53 L31 20 L44 50 L50 15 L56 50 L69 20 L66 53 \
         L85 30 L69 69 L71 81 Z"),
    (Body, "O15 30 5 O31 20 5 O50 15 5 O69 20 5 O85 30 5"),
    (Groove, "M31 69 L69 69"),
];

#[rustfmt::skip]
const KING: Design = &[
    (Body, "M46.5 29 L46.5 20 L40 20 L40 13 L46.5 13 L46.5 7 L53.5 7 L53.5 13 L60 13 \
         L60 20 L53.5 20 L53.5 29 Z"),
    (Body, "M50 52 C37 37 41 27 50 27 C59 27 63 37 50 52 Z"),
    (Body, "M29 81 L31 69 C7 54 18 32 36 37 C43 39 47 44 50 50 C53 44 57 39 64 37 \
         C82 32 93 54 69 69 L71 81 Z"),
    (Groove, "M50 50 L50 69 M31 69 L69 69"),
];

/// In profile, facing left.
const HORSE: &str = "M26 81 C26 68 35 62 41 55 C44 51.5 45.5 47.5 45.5 43.5 C42 48 37 49.5 33 51 \
         C29 53 27 59 22.5 59 C18 59 10 55.5 10 50 C10 46 17 37 21 30 \
         C23 26 26 22.5 30 20.5 L29 9 C33 10.5 37 13.5 39 17 L43 8 \
         C46 11 48 14 49 18 C71 21 79 48 75 81 Z";

#[rustfmt::skip]
const KNIGHT: Design = &[
    (Body, HORSE),
    (Shade, "M26 81 C26 68 35 62 41 55 C44 51.5 46.5 46 47 37 C55 52 37 66 35 81 Z"),
    (Mane, "M49 18 C71 21 79 48 75 81 L65 81 C70 54 65 31 47 25 Z"),
    (Edge, HORSE),
    (Eye, "O31 32 2.9 O17 49.5 1.7"),
];

/// A piece and its shadow, `height` squares above `spot`. `side` is that of the box round it, in squares.
pub fn paint(pen: &mut Pen, piece: Piece, spot: Point, height: f64, side: f64) {
    let shadow = outline(
        SHADOW,
        spot.moved(0.0, 0.4 * side),
        (1.0 - height / 2.0) * side / 100.0,
    );
    pen.fill(&shadow, Paint::new(Rgb::INK, 0.3));

    // It looms a little as it rises.
    let scale = side * (1.0 + 0.3 * height) / 100.0;
    let corner = spot.moved(-50.0 * scale, -50.0 * scale - height);
    let (tones, width) = match piece.colour {
        Colour::White => ([0xfffcf2, 0xe2d9c6, 0xbfb39c, 0x23222b], 3.2),
        Colour::Black => ([0x26252e, 0x1a1920, 0x4a4855, 0xe9e3d5], 2.2),
    };
    let [body, shade, mane, line] = tones.map(Rgb::hex);
    let design = [KING, QUEEN, ROOK, BISHOP, KNIGHT, PAWN][piece.kind as usize];

    for &(part, data) in design.iter().chain(&[(Base, BASE)]) {
        let shape = outline(data, corner, scale);
        match part {
            Body => pen.fill(&shape, body),
            Base | Shade => pen.fill(&shape, shade),
            Mane => pen.fill(&shape, mane),
            Eye => pen.fill(&shape, line),
            Edge | Groove => {}
        }
        match part {
            Body | Base | Edge => pen.stroke(&shape, width * scale, line),
            Groove => pen.stroke(&shape, 0.8 * width * scale, line),
            Shade | Mane | Eye => {}
        }
    }
}
