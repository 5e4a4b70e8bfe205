//! Making boards.

mod carve;
mod difficulty;
mod drill;
mod error;
mod game;
mod generate;
mod grade;
mod maze;
mod recipe;
mod refine;
mod reopen;
mod set;
mod stretch;

pub use difficulty::Difficulty;
pub use drill::{fresh_target, pawn_drill, queen_drill, safe_square_drill, star_puzzle};
pub use error::PuzzleError;
pub use game::{Advice, Game, GameKind};
pub use generate::{generate, generate_tour_puzzle};
pub use grade::generate_graded;
pub use maze::generate_maze;
pub use recipe::Recipe;
pub use refine::{lengthen, refine};
pub use set::{PuzzleKind, generate_set};
