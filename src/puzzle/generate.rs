//! Random boards, and puzzles with a chosen answer.

use super::{
    carve::carve,
    recipe::{Recipe, blocks},
};
use crate::{
    Board, Budget, Random, Square, Stoppable, Stopped,
    path::Distances,
    tour::{Request, find_tour},
};

pub const DEFAULT_DENSITY: f64 = 25.0;

/// Blocks and marks `blank`, an open board, until it meets the recipe. The result always has a path.
pub fn generate(blank: &Board, recipe: &Recipe, budget: &Budget) -> Stoppable<Board> {
    if recipe.is_hopeless(blank.size()) {
        return Err(Stopped);
    }
    let random = &mut Random::new(recipe.seed);
    let mut attempt = 0;
    loop {
        if let Some(board) = try_once(blank, recipe, attempt, random, budget)? {
            return Ok(board);
        }
        attempt += 1;
    }
}

/// `None` if this attempt has not met the recipe.
pub fn try_once(
    blank: &Board,
    recipe: &Recipe,
    attempt: usize,
    random: &mut Random,
    budget: &Budget,
) -> Stoppable<Option<Board>> {
    budget.check()?;
    let wanted = blocks(blank.size(), recipe.density.unwrap_or(DEFAULT_DENSITY));
    // Scattering finds short answers and exact densities; carving finds long answers and dense boards.
    let board = if attempt.is_multiple_of(2) {
        // After many failures, fewer blocks may be needed.
        let count = if attempt > 64 && recipe.density.is_none() {
            random.below(wanted + 1)
        } else {
            wanted
        };
        choose_ends(scatter(blank, count, random), recipe, random, budget)?
    } else {
        let moves = recipe
            .moves
            .unwrap_or_else(|| 1 + random.below((blank.area() - wanted - 1).min(64)));
        carve(blank, recipe, moves, wanted, random, budget)?
    };
    let is_dense_enough =
        |board: &Board| recipe.density.is_none() || board.area() - board.open_count() == wanted;
    Ok(board.filter(is_dense_enough))
}

/// A board with a few holes on which the knight can visit every square from the start.
pub fn generate_tour_puzzle(blank: &Board, seed: u64, budget: &Budget) -> Stoppable<Board> {
    let random = &mut Random::new(seed);
    loop {
        budget.check()?;
        let mut board = scatter(blank, blank.area() / 8, random);
        board.set_start(random_open_square(&board, random));
        let request = Request::open(seed, board.start());
        if find_tour(&board, &request, budget).is_ok() {
            return Ok(board);
        }
    }
}

/// `blank` with exactly `count` squares blocked.
pub fn scatter(blank: &Board, mut count: usize, random: &mut Random) -> Board {
    let (mut board, size) = (blank.clone(), blank.size());
    for (square, left) in size.squares().zip((1..=size.area()).rev()) {
        let blocked = random.below(left) < count;
        board.set_blocked(square, blocked);
        count -= usize::from(blocked);
    }
    board
}

pub fn random_open_square(board: &Board, random: &mut Random) -> Option<Square> {
    board.open_squares().nth(random.below(board.open_count()))
}

/// A random start, and a destination at the wanted distance, or else as far away as can be.
fn choose_ends(
    mut board: Board,
    recipe: &Recipe,
    random: &mut Random,
    budget: &Budget,
) -> Stoppable<Option<Board>> {
    let Some(start) = random_open_square(&board, random) else {
        return Ok(None);
    };
    let distances = Distances::new(&board, recipe.leaper, start, budget)?;
    let leaps = recipe.leaper.leaps();
    let mut level = vec![start];
    let mut depth = 0;
    if recipe.unique {
        // A square has one shortest path if it has one nearer neighbour, and that has one too.
        while recipe.moves != Some(depth) {
            let children = level
                .iter()
                .flat_map(|&square| board.reached_by(square, &leaps));
            let only: Vec<Square> = children
                .filter(|&child| {
                    distances.get(child) == Some(depth + 1) && distances.nearer(child).count() == 1
                })
                .collect();
            if only.is_empty() {
                break;
            }
            level = only;
            depth += 1;
        }
    } else {
        depth = recipe.moves.unwrap_or(distances.farthest());
        level = board
            .open_squares()
            .filter(|&square| distances.get(square) == Some(depth))
            .collect();
    }
    let destination = random
        .pick(&level)
        .filter(|_| depth > 0 && recipe.moves.is_none_or(|moves| moves == depth));
    board.set_ends(Some(start), destination);
    Ok(destination.map(|_| board))
}
