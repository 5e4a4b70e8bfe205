//! Making boards.

mod carve;
mod drill;
mod game;
mod generate;
mod grade;
mod maze;
mod refine;
mod reopen;
mod set;
mod stretch;

pub use drill::{fresh_target, pawn_drill, queen_drill, safe_square_drill, star_puzzle};
pub use game::{Advice, Game, GameKind};
pub use generate::{Recipe, generate, generate_tour_puzzle};
pub use grade::{Difficulty, generate_graded};
pub use maze::generate_maze;
pub use refine::{PuzzleError, lengthen, refine};
pub use set::{PuzzleKind, generate_set};
