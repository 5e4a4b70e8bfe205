//! Boards, paths and tours as text.

mod grid;
mod tour;

pub use grid::*;
pub use tour::*;
