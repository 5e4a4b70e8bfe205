//! Pictures in pixels, for the terminal and for PNG and GIF.

mod canvas;
mod files;
mod font;
mod image;
mod indexed;

pub use canvas::Canvas;
pub use files::{Format, write_picture};
pub use image::{Image, Region};
pub use indexed::Indexed;
