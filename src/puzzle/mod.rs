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

pub use self::{
    difficulty::Difficulty,
    drill::{fresh_target, pawn_drill, queen_drill, safe_square_drill, star_puzzle},
    error::PuzzleError,
    game::{Advice, Game, GameKind},
    generate::{generate, generate_tour_puzzle},
    grade::generate_graded,
    maze::generate_maze,
    recipe::Recipe,
    refine::{lengthen, refine},
    set::{PuzzleKind, generate_set},
};
