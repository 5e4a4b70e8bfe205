//! What things look like. A [`Picture`] says what is on the board, in marks; a [`Surface`] turns marks into text
//! cells, pixels or SVG; the [`Palette`] colours them.

mod aside;
mod chessmen;
mod colour;
mod illustration;
mod knight;
mod mark;
mod painter;
mod palette;
mod pictures;
#[cfg(feature = "cli")]
mod pixels;
mod sheet;
mod svg;
mod tones;
mod view;
mod window;

pub use aside::{Aside, AsideLine};
pub use chessmen::piece_dots;
pub use colour::Rgb;
pub use illustration::window;
pub use knight::Hop;
pub use mark::{Ground, Mark, Picture, Progress, Role, Surface, Text, show};
pub use palette::{Palette, Shade};
pub use pictures::{
    Disclosure, GamePicture, ObstaclePicture, Overlay, PathPicture, PositionPicture, SearchPicture,
    Signs, TourPicture, TourStyle,
};
#[cfg(feature = "cli")]
pub use pixels::{Canvas, Format, Image, Indexed, Region, write_picture};
pub use sheet::{Motion, Scene, moves_per_second};
pub use svg::write_svg;
pub use view::View;
pub use window::{Lines, Window};
