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

mod board;
mod budget;
mod draw;
mod format;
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
    pub mod board {
        pub use crate::board::{MAX_SQUARES, NAMED_LEAPERS, file_name, is_dark, size_digits};
    }
    pub mod draw {
pub use crate::draw::{Rgb, window, Hop, knight_dots, Ground, Mark, Picture, Progress, Role, Surface, Text, show, Palette, Shade, GamePicture, ObstaclePicture, Overlay, PathPicture, Signs, TourPicture, TourStyle, Motion, Scene, moves_per_second, write_svg, Lines, Window};
#[cfg(feature = "cli")]
pub use crate::draw::{Canvas, Format, Image, Indexed, Region, TooLarge, write_picture};
    }
    pub mod format {
pub use crate::format::{Answer, implied_board, read_answer, Reading, read_board, Cause, Cell, Spacing, numbered, symbol, write_distances, write_grid, write_numbered, write_squares, JsonSquares, write_json, Legend, cause_of, decode, TourFile, read_tour, write_tour_json, write_tour_numbers, write_tour_squares};
    }
    pub mod path {
pub use crate::path::{Count, fewest_to_block, Distances, Turn, OpenBoard, Routes, shortest_path_within, fewest_to_open};
    }
    pub mod puzzle {
pub use crate::puzzle::{Recipe, generate, generate_tour_puzzle, Leap, Mistake, judge, shrink, Trials};
    }
    pub mod tour {
pub use crate::tour::{Kind, Tour, IndexedTour, Cause, Obstacle, Goal, Method, NoTour, Request, find_tour, joining_stages, Shares, measure, Flaw, verify_order};
    }
    pub mod words {
pub use crate::words::{counted, grouped, listed, printable, excerpt};
    }
    pub use crate::budget::{Budget, Done, Stopped, unbounded};
    pub use crate::random::Random;
}
