//! Boards, paths and tours as text.

mod grid;
mod tour;

pub use grid::{
    Cell, Spacing, numbered, write_distances, write_grid, write_numbered, write_squares,
};
pub use tour::{write_tour_numbers, write_tour_squares};
