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
pub use mark::{Ground, Mark, Picture, Progress, Role, Surface, Text};
use outline::{Area, Point, Segment};
use painter::{Anchor, Paint, Painter, Shape, Style};
pub use palette::{Palette, Shade};
pub use pen::{Ink, Pen};
pub use scene::{Scene, moves_per_second};
pub use sheet::{Motion, Sheet, USUAL_PIXELS};
pub use view::{Floor, View, Viewer};
pub use window::{Lines, Window};
#[cfg(feature = "cli")]
pub use {
    export::{Export, Format, check_pdf},
    pdf::{Handout, Puzzle, Worksheet},
    pictures::{
        Disclosure, MAX_COMPARED_SQUARES, ObstaclePicture, Overlay, Partial, PathPicture,
        PositionPicture, SearchPicture, TourPicture, TourStyle, comparison, exercise, journey,
    },
    pixels::{Canvas, Image, Indexed, Region},
};
