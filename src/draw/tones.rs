//! The paints of the white and the black pieces.

use super::colour::Rgb;
use crate::chess::Colour;

#[derive(Clone, Copy)]
pub(super) struct Tones {
    pub body: Rgb,
    pub shaded: Rgb,
    pub darkest: Rgb,
    pub outline: Rgb,
    pub outline_width: f64,
}

impl Tones {
    pub fn of(colour: Colour) -> Self {
        let (tones, outline_width) = match colour {
            Colour::White => ([0xfffcf2, 0xe2d9c6, 0xbfb39c, 0x23222b], 3.2),
            Colour::Black => ([0x26252e, 0x1a1920, 0x4a4855, 0xe9e3d5], 2.2),
        };
        let [body, shaded, darkest, outline] = tones.map(Rgb::hex);
        Self {
            body,
            shaded,
            darkest,
            outline,
            outline_width,
        }
    }
}
