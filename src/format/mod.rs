//! Text in and out.

mod answer;
mod board;
mod cause;
mod fen;
mod fields;
mod grid;
mod json;
mod legend;
mod notation;
mod rows;
mod sheet;
mod source;
mod steps;
mod text;
mod tidy;
mod tour_read;
mod tour_write;

pub use answer::{Answer, implied_board, read_answer, read_infinite_answer};
pub use board::{Reading, read_board};
pub use cause::Cause;
pub use fen::{CHESSBOARD, fen, has_fen};
pub use fields::saved_form;
pub use grid::{
    Cell, Spacing, numbered, position_symbol, write_distances, write_grid, write_numbered,
    write_squares,
};

pub use json::{JsonSquares, write_json};
pub use legend::Legend;

pub use steps::write_steps;
pub use text::{ReadError, cause_of, decode};
pub use tour_read::{TourFile, read_tour};
pub use tour_write::{write_tour_json, write_tour_numbers, write_tour_squares};
