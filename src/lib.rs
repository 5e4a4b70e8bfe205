//! Shortest knight paths and knight's tours, on boards with blocked squares.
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
//! | to get | use |
//! |---|---|
//! | a path between the board's own ends | [`shortest_path`] |
//! | a path between any two squares | [`path_between`] |
//! | every square's distance and parent | [`distances_from`] |
//! | a closed or open tour, as squares in order | [`TourSearch`] |
//! | a closed tour, as a table of moves | [`closed_tour`] |
//!
//! Set `default-features = false`, or you will also build all that the `knightpath` command needs.
//!
//! What is documented here keeps working in every later release. For all else, such as analysis and puzzles, the stable
//! interface is the `knightpath` command and its JSON.

// The hidden modules are not public API, and may change in any release. They are `pub` only because a binary can
// reach its own library in no other way.
#[doc(hidden)]
#[cfg(feature = "cli")]
pub mod analysis;
#[doc(hidden)]
pub mod board;
#[doc(hidden)]
pub mod chess;
#[doc(hidden)]
pub mod draw;
#[doc(hidden)]
pub mod format;
#[doc(hidden)]
#[cfg(feature = "cli")]
pub mod judge;
#[doc(hidden)]
pub mod path;
#[doc(hidden)]
#[cfg(feature = "cli")]
pub mod puzzle;
#[doc(hidden)]
pub mod tour;
#[doc(hidden)]
pub mod words;

mod budget;
mod random;

pub use board::{Board, BoardError, Leaper, Size, Square};
pub use format::ReadError;
pub use path::{Distances, distances_from, path_between, shortest_path};
pub use tour::{Form, Move, MoveError, MoveTable, NoTour, Obstacle, TourSearch, closed_tour};
#[doc(hidden)]
pub use {
    budget::{Budget, Done, Stoppable, Stopped, unbounded},
    random::Random,
};
