//! What things look like. A [`Picture`] says what is on the board, in marks; a [`Surface`] turns marks into text
//! cells, pixels, SVG or PDF; the [`Palette`] colours them.

mod aside;
mod chessmen;
mod colour;
#[cfg(feature = "cli")]
mod export;
#[cfg(feature = "cli")]
mod font;
mod illustration;
mod ink;
mod knight;
mod mark;
mod painter;
mod palette;
#[cfg(feature = "cli")]
mod pdf;
mod pictures;
#[cfg(feature = "cli")]
mod pixels;
mod sheet;
mod svg;
mod tones;
mod view;
mod window;

pub use aside::{Aside, AsideLine};
pub use colour::Rgb;
#[cfg(feature = "cli")]
pub use export::{Format, MAX_PDF_SQUARES, write_picture};
pub use illustration::window;
pub use ink::Ink;
pub use knight::Hop;
pub use mark::{Ground, Mark, Picture, Progress, Role, Surface, Text, show};
pub use palette::{Palette, Shade};
#[cfg(feature = "cli")]
pub use pdf::{Puzzle, Worksheet};
pub use pictures::{
    Disclosure, GamePicture, ObstaclePicture, Overlay, PathPicture, PositionPicture, SearchPicture,
    Signs, TourPicture, TourStyle,
};
#[cfg(feature = "cli")]
pub use pixels::{Canvas, Image, Indexed, Region};
pub use sheet::{Motion, Scene, moves_per_second};
pub use svg::write_svg;
pub use view::View;
pub use window::{Lines, Window};
