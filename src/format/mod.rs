//! Text in and out. Reading is two steps: `scan` cuts the text into lines of tokens, and then each of the `layout`s
//! and the `list` either explains every line or says where it fails. `reading` chooses among them.

mod answer;
mod atoms;
mod board;
mod cause;
mod fen;
mod fields;
mod grid;
mod json;
mod layout;
mod legend;
mod list;
mod map;
mod numbers;
mod pairs;
mod reading;
mod rows;
mod scan;
mod sentence;
mod steps;
mod text;
mod tour_read;
mod tour_write;
mod vocabulary;

pub use answer::{Answer, Asked, implied_board, read_answer};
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
pub use pairs::{Order, Pairs};

pub use steps::write_steps;
pub use text::{ReadError, cause_of, decode};
pub use tour_read::{TourFile, read_tour, read_tour_in};
pub use tour_write::{write_tour_json, write_tour_numbers, write_tour_squares};
