//! Puzzles of a chosen difficulty. Length alone makes corridors, so the harder ones must also have forks.

use super::{Difficulty, PuzzleError, Recipe, generate::try_once, refine, refine::stretchable};
use crate::{
    Board, Budget, Leaper, Random, Size, Stoppable,
    path::{Distances, Precision, Routes},
};

/// A length is tried so many times before another is drawn, or the shortest would nearly always win.
const TRIES_AT_A_LENGTH: usize = 400;

impl Difficulty {
    /// Hard puzzles grow with the board.
    fn draw_moves(self, size: Size, random: &mut Random) -> usize {
        let (least, most) = self.moves().into_inner();
        let that_fit = (2 * size.area().isqrt() - 1).clamp(least + 1, 60);
        let most = most.min(that_fit.max(12));
        let least = least.max(most * 2 / 3);
        least + random.below(most - least + 1)
    }

    /// For a board with one shortest path: whether it has a fork for every second move.
    fn has_forks_enough(self, board: &Board, leaper: Leaper, budget: &Budget) -> Stoppable<bool> {
        let Some((start, end)) = board.ends().filter(|_| self != Self::Easy) else {
            return Ok(true);
        };
        let distances = Distances::new(board, leaper, start, budget)?;
        let routes = Routes::new(board.size(), &distances, end, Precision::Rounded, budget)?;
        Ok(routes.forks(board, leaper, end).map(|forks| 2 * forks) >= distances.get(end))
    }
}

/// From a blank board, or by adding blocks to someone's own.
pub fn generate_graded(
    given: &Board,
    recipe: &Recipe,
    difficulty: Difficulty,
    budget: &Budget,
) -> Result<Board, PuzzleError> {
    if recipe
        .moves
        .is_some_and(|moves| !difficulty.moves().contains(&moves))
    {
        return Err(PuzzleError::Length(difficulty));
    }
    let random = &mut Random::new(recipe.seed);
    let is_blank = given.is_blank();
    let mut aim = Recipe {
        unique: true,
        moves: recipe.moves.or(Some(*difficulty.moves().start())),
        ..*recipe
    };
    if aim.is_hopeless(given.size()) {
        return Err(PuzzleError::Cramped);
    }
    if !is_blank && recipe.moves.is_none() {
        aim.moves = Some(nearest_length(given, recipe.leaper, difficulty, budget)?);
    }
    let mut attempt = 0;
    loop {
        let board = if is_blank {
            if attempt == 0 && recipe.moves.is_none() {
                aim.moves = Some(difficulty.draw_moves(given.size(), random));
            }
            try_once(given, &aim, attempt, random, budget)?
        } else {
            aim.seed = random.bits();
            Some(refine(given, &aim, budget)?)
        };
        if let Some(board) = board
            && difficulty.has_forks_enough(&board, recipe.leaper, budget)?
        {
            return Ok(board);
        }
        attempt = (attempt + 1) % TRIES_AT_A_LENGTH;
    }
}

/// The least that blocks could give `board`, and that suits the difficulty.
fn nearest_length(
    board: &Board,
    leaper: Leaper,
    difficulty: Difficulty,
    budget: &Budget,
) -> Result<usize, PuzzleError> {
    let now = stretchable(board, leaper, None, budget)?.len() - 1;
    let mut lengths = difficulty.moves();
    lengths
        .find(|&moves| moves >= now && moves % 2 == now % 2)
        .ok_or(PuzzleError::Longer(now))
}
