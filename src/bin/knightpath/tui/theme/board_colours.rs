//! The board's colours in text. Whole cells of colour need other values than the shapes of a picture do.

use knightpath::draw::{Palette, Rgb, Shade};

use super::indexed;
use crate::launch::settings::Depth;

/// Each pair is for a light square, and then a dark one.
#[derive(Debug)]
pub struct BoardColours {
    pub palette: Palette,
    pub wood: [Rgb; 2],
    /// Of the route behind the knight, and ahead of it.
    pub tiles: [Rgb; 2],
    pub dim_tiles: [Rgb; 2],
    /// Ahead of the knight on wood, where dim ones would be lost.
    pub pale_tiles: [Rgb; 2],
}

impl BoardColours {
    pub fn new(shade: Shade, depth: Depth) -> Self {
        // The nearest of the 256 colours would all be grey, so each has one that is picked by hand.
        let pick = |exact: u32, index: u8| match depth {
            Depth::Indexed => indexed::colour(index),
            Depth::True | Depth::None => Rgb::hex(exact),
        };
        let mut palette = Palette::new(shade);
        let pale_tiles = [pick(0xe9dcb8, 187), pick(0xdcc296, 180)];
        let dim_tiles = match shade {
            Shade::Dark => {
                palette.squares = [pick(0x4a5780, 61), pick(0x3b4668, 60)];
                palette.quiet_squares = [pick(0x36405f, 61), pick(0x2c344e, 60)];
                palette.wall = pick(0x14151c, 233);
                palette.route = pick(0xffd76e, 221);
                palette.destination = pick(0xff7d70, 203);
                if depth == Depth::Indexed {
                    palette.heat = [29, 25, 55, 89].map(indexed::colour);
                }
                [pick(0xb5a26f, 137), pick(0xb08745, 136)]
            }
            Shade::Light => {
                palette.squares = [pick(0xcbd5ee, 153), pick(0xb0bde0, 110)];
                palette.quiet_squares = [pick(0xd9e0f2, 189), pick(0xc8d2ea, 153)];
                palette.wall = pick(0x3a3f52, 238);
                palette.route = pick(0xc96a00, 166);
                pale_tiles
            }
        };
        Self {
            palette,
            wood: [pick(0xa3835c, 137), pick(0x876742, 94)],
            tiles: [pick(0xffd76e, 221), pick(0xf0a92e, 214)],
            dim_tiles,
            pale_tiles,
        }
    }
}
