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
        pub use crate::draw::*;
    }
    pub mod format {
        pub use crate::format::*;
    }
    pub mod path {
        pub use crate::path::*;
    }
    pub mod puzzle {
        pub use crate::puzzle::*;
    }
    pub mod tour {
        pub use crate::tour::*;
    }
    pub mod words {
        pub use crate::words::*;
    }
    pub use crate::budget::{Budget, Done, Stopped, unbounded};
    pub use crate::random::Random;
}
