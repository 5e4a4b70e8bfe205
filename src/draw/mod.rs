//! What things look like. A [`Picture`] says what is on the board, in marks; a [`Surface`] turns marks into text
//! cells, pixels, SVG or PDF; the [`Palette`] colours them.

mod aside;
mod chessmen;
mod colour;
mod edges;
#[cfg(feature = "cli")]
mod export;
#[cfg(feature = "cli")]
mod font;
mod hop;
mod illustration;
mod mark;
mod outline;
mod painter;
mod palette;
mod panels;
#[cfg(feature = "cli")]
mod pdf;
mod pen;
#[cfg(feature = "cli")]
mod pictures;
#[cfg(feature = "cli")]
mod pixels;
mod scene;
mod sheet;
mod shifted;
mod svg;
mod view;
mod window;

pub use aside::{Aside, AsideLine};
pub use colour::Rgb;
pub use hop::Hop;
use hop::REST;
use illustration::Illustration;
pub use illustration::window;
pub use mark::*;
use outline::*;
use painter::*;
pub use palette::*;
pub use pen::*;
pub use scene::*;
pub use sheet::*;
pub use view::*;
pub use window::*;
#[cfg(feature = "cli")]
pub use {
    export::*,
    pdf::{Handout, Puzzle, Worksheet},
    pictures::*,
    pixels::{Canvas, Image, Indexed, Region},
};
