//! What things look like. A [`Picture`] says what is on the board, in marks; a [`Surface`] turns marks into text
//! cells, pixels, SVG or PDF; the [`Palette`] colours them.

mod aside;
mod chessmen;
mod colour;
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
#[cfg(feature = "cli")]
mod pdf;
mod pen;
#[cfg(feature = "cli")]
mod pictures;
#[cfg(feature = "cli")]
mod pixels;
mod scene;
mod sheet;
mod svg;
mod view;
mod window;

pub use aside::{Aside, AsideLine};
pub use colour::Rgb;
pub use hop::Hop;
pub use illustration::window;
pub use mark::*;
pub use palette::{Palette, Shade};
pub use pen::Ink;

pub use scene::{Scene, moves_per_second};
pub use sheet::Motion;
pub use view::{Floor, View};
pub use window::{Lines, Window};
#[cfg(feature = "cli")]
pub use {
    export::{Export, Format, check_pdf},
    pdf::{Puzzle, Worksheet},
    pictures::*,
    pixels::{Canvas, Image, Indexed, Region},
};
