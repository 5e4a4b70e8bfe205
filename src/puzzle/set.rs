//! Several different puzzles from one seed.

use super::{Difficulty, PuzzleError, Recipe, generate, generate_graded, generate_maze, refine};
use crate::{Board, Budget, Random};

#[derive(Clone, Copy, Debug)]
pub enum PuzzleKind {
    Plain,
    Maze,
    Graded(Difficulty),
}

/// One for each of `kinds`. The first is the one that the recipe's seed gives alone.
pub fn generate_set(
    given: &Board,
    mut recipe: Recipe,
    kinds: &[PuzzleKind],
    budget: &Budget,
) -> Result<Vec<Board>, PuzzleError> {
    let mut seeds = Random::new(recipe.seed);
    let mut boards = Vec::new();
    while let Some(&kind) = kinds.get(boards.len()) {
        let board = match kind {
            PuzzleKind::Graded(difficulty) => generate_graded(given, &recipe, difficulty, budget)?,
            PuzzleKind::Maze => generate_maze(given, &recipe, budget)?,
            PuzzleKind::Plain if given.is_blank() => generate(given, &recipe, budget)?,
            PuzzleKind::Plain => refine(given, &recipe, budget)?,
        };
        if boards.contains(&board) {
            budget.check()?;
        } else {
            boards.push(board);
        }
        recipe.seed = seeds.bits();
    }
    Ok(boards)
}
