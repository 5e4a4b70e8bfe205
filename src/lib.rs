//! Shortest knight paths and move tables, on boards with blocked squares.
//!
//! ```
//! use knightpath::{Board, Leaper, shortest_path};
//!
//! let board: Board = "..X..\nS...D\n..X..\n.....".parse()?;
//! let moves = shortest_path(&board, Leaper::KNIGHT).map(|path| path.len() - 1);
//! assert_eq!(moves, Some(4));
//! # Ok::<(), knightpath::ReadError>(())
//! ```
//!
//! What is documented here keeps working in every later release. For analysis, tours and puzzles, the stable
//! interface is the `knightpath` command and its JSON.

mod analysis;
mod board;
mod budget;
mod chess;
mod draw;
mod format;
mod judge;
mod path;
mod puzzle;
mod random;
mod tour;
mod words;

pub use board::{Board, BoardError, Leaper, Size, Square};
pub use format::ReadError;
pub use path::shortest_path;
pub use tour::{Form, Move, MoveError, MoveTable};

/// Not public API. A binary can reach its own library only through `pub` items, and these are the ones that the
/// `knightpath` binary needs. They may change in any release.
#[doc(hidden)]
pub mod internal {
    pub mod analysis {
        pub use crate::analysis::{Analysis, Finding, Hindrance, InTheWay, Inapplicable};
    }
    pub mod board {
        pub use crate::board::{
            MAX_SQUARES, NAMED_LEAPERS, blocked_beyond, file_name, is_dark, size_digits,
        };
    }
    pub mod chess {
        pub use crate::chess::{
            Attacked, Bar, Colour, Contents, MAX_PIECES, MAX_STOPS, Piece, PieceKind, Position,
            Route, Setup, TooManyStops,
        };
    }
    pub mod draw {
        pub use crate::draw::{
            Aside, AsideLine, Disclosure, GamePicture, Ground, Hop, Ink, Lines, Mark, Motion,
            ObstaclePicture, Overlay, Palette, PathPicture, Picture, PositionPicture, Progress,
            Rgb, Role, Scene, SearchPicture, Shade, Signs, Surface, Text, TourPicture, TourStyle,
            View, Window, moves_per_second, show, window, write_svg,
        };
        #[cfg(feature = "cli")]
        pub use crate::draw::{
            Canvas, Format, Image, Indexed, MAX_PDF_SQUARES, Puzzle, Region, Worksheet,
            write_picture,
        };
    }
    pub mod format {
        pub use crate::format::{
            Asked, CHESSBOARD, Cause, Cell, JsonSquares, Legend, Reading, Spacing, TourFile,
            cause_of, decode, fen, has_fen, implied_board, numbered, position_symbol, read_answer,
            read_board, read_tour, saved_form, write_distances, write_grid, write_json,
            write_numbered, write_squares, write_steps, write_tour_json, write_tour_numbers,
            write_tour_squares,
        };
    }
    pub mod path {
        pub use crate::path::{
            Algorithm, Change, Distances, Effort, MAX_TRACED_SQUARES, OpenBoard, Precision, Routes,
            Side, Step, Trace, Try, TryOutcome, Turn, answer_stands, fewest_to_block,
            fewest_to_open, moves_to_each, shortest_path_within, what_if,
        };
    }
    pub mod judge {
        pub use crate::judge::{
            BoardForm, Case, Fault, Leap, Mistake, PROBLEMS, Problem, ProblemError, Trials, judge,
            judge_infinite, judge_position, shrink,
        };
    }
    pub mod puzzle {
        pub use crate::puzzle::{
            Difficulty, Recipe, Unfit, fresh_target, generate, generate_graded, generate_maze,
            generate_tour_puzzle, lengthen, pawn_drill, queen_drill, refine, safe_square_drill,
            star_puzzle,
        };
    }
    pub mod tour {
        pub use crate::tour::{
            Cause, Description, Flaw, Goal, IndexedTour, Method, NoTour, Request, Shares, Symmetry,
            Tour, TourKind, Uncounted, count_tours, describe, find_tour, finish_tour,
            joining_stages, last_finishable, measure, verify_beginning, verify_order,
        };
    }
    pub mod words {
        pub use crate::words::{counted, excerpt, grouped, listed, printable};
    }
    pub use crate::budget::{Budget, Done, Stopped, unbounded};
    pub use crate::random::Random;
}
