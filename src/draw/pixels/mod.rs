//! Pictures in pixels, for the terminal and for PNG and GIF.

mod canvas;
mod files;
mod glyphs;
mod image;
mod indexed;

pub use canvas::Canvas;
pub(super) use files::{write_gif, write_png};
pub use image::{Image, Region};
pub use indexed::Indexed;
