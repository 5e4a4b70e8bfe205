//! Making boards, judging answers, and finding the board that breaks a solver.

mod carve;
mod drill;
mod generate;
mod judge;
mod maze;
mod problem;
mod refine;
mod reopen;
mod shrink;
mod stretch;
mod trials;

pub use drill::{fresh_target, pawn_drill, queen_drill, star_puzzle};
pub use generate::{Recipe, generate, generate_tour_puzzle};
pub use judge::{Leap, Mistake, judge, judge_infinite, judge_position};
pub use maze::generate_maze;
pub use problem::{
    Breach, Case, CaseTrials, Difference, PROBLEMS, Problem, ProblemError, shrink_cases,
};
pub use refine::{Unfit, lengthen, refine};
pub use shrink::shrink;
pub use trials::Trials;

fn has_two_ends(board: &crate::Board) -> bool {
    board
        .start()
        .zip(board.destination())
        .is_some_and(|(start, destination)| start != destination)
}
