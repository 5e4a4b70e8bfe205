//! Text in and out. A text is read once, in these steps:
//!
//! 1. `source` takes off fences, colour codes, remarks, and what `session` finds: prompts and dates.
//! 2. A look at the beginning tells its form: a map, a FEN, JSON, a list of squares to `scan`, or a `grid`.
//!    On a board with no open symbol, `maze` first finds the spaces that are squares.
//! 3. That form finds its data, and uses every token in it or says where it fails.
//! 4. `board`, `tour` and `answer` give the tokens their meaning. Verdicts are left to `crate::judge` and `crate::tour`.

mod answer;
mod atoms;
mod board;
mod drawing;
mod enclosure;
pub(crate) mod error;
mod fen;
mod fields;
mod grid;
#[cfg(feature = "cli")]
mod json;
mod legend;
mod list;
mod maze;
mod notes;
mod queries;
mod question;
mod reading;
mod remark;
mod scan;
mod sentence;
mod session;
mod several;
mod source;
mod spelling;
mod squares;
mod text;
mod tour;
mod vocabulary;
mod write;

#[cfg(feature = "cli")]
pub use {
    json::{write_json, write_tour_json},
    text::decode,
};

pub use self::{
    answer::{Answer, implied_board, read_answer},
    board::read_board,
    error::ReadError,
    fen::has_fen,
    fields::saved_form,
    legend::Legend,
    queries::read_queries,
    question::Question,
    reading::Reading,
    several::{MAX_BOARDS, read_boards},
    spelling::Spelling,
    tour::{Holes, read_tour},
    write::{
        Cell, Spacing, numbered, write_distances, write_grid, write_numbered, write_squares,
        write_tour_numbers, write_tour_squares,
    },
};
