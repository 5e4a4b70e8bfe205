//! Mazes. From solid rock, a square is opened only if just one open square is a move from it. The open squares
//! then form a tree: all can be reached, every solution is the only one, and no 4×4 patch is open.

use itertools::Itertools;

use super::{
    PuzzleError, Recipe, generate::random_open_square, refine::stretchable, stretch::stretch,
};
use crate::{Board, Budget, Random, Square, Stoppable, path::Distances};

/// The solution passes through at least this many ninths of the board.
const NINTHS: usize = 7;
/// How many starts are tried in one tree, and how many destinations for each.
const STARTS: usize = 8;
const DESTINATIONS: usize = 16;

/// A maze on the open squares of `plot`, between its ends if it has both.
pub fn generate_maze(plot: &Board, recipe: &Recipe, budget: &Budget) -> Result<Board, PuzzleError> {
    let is_too_long = recipe
        .moves
        .is_some_and(|moves| 2 * (moves + 1) > plot.open_count());
    if recipe.is_hopeless(plot.size()) || is_too_long {
        return Err(PuzzleError::Cramped);
    }
    let shortest = plot
        .ends()
        .map(|_| stretchable(plot, recipe.leaper, recipe.moves, budget))
        .transpose()?;
    let random = &mut Random::new(recipe.seed);
    for attempt in 0.. {
        budget.check()?;
        let trunk = match (&shortest, recipe.moves) {
            // A random tree seldom has two given squares a given distance apart, so every other try lays the solution first.
            (Some(shortest), Some(moves)) if attempt % 2 == 1 => {
                stretch(plot, recipe.leaper, shortest.clone(), moves, random, budget)?
            }
            _ => plot
                .start()
                .or(plot.destination())
                .or_else(|| random_open_square(plot, random))
                .map(|root| vec![root]),
        };
        let Some(trunk) = trunk else { continue };
        let tree = grow(plot, recipe, &trunk, random, budget)?;
        if let Some(maze) = choose_ends(tree, plot, recipe, random, budget)? {
            return Ok(maze);
        }
    }
    Err(PuzzleError::NotFound)
}

/// Grows a tree from `trunk`, depth first, drifting from one random goal to another so that it crosses the board.
fn grow(
    plot: &Board,
    recipe: &Recipe,
    trunk: &[Square],
    random: &mut Random,
    budget: &Budget,
) -> Stoppable<Board> {
    let (size, leaps) = (plot.size(), recipe.leaper.leaps());
    let mut maze = plot.solid_but(trunk);
    // How far a step may stray from the way to the goal, and how often the tree branches from an older square.
    let whim = 2 << random.below(5);
    let branching = [0, 0, 40, 12][random.below(4)];
    let (mut tips, mut goal) = (trunk.to_vec(), random.square(size));
    let mut step = 0;
    while let Some(&here) = tips.last() {
        budget.check_at(step)?;
        step += 1;

        let is_free = |&square: &Square| {
            !maze.is_open(square) && maze.reached_by(square, &leaps).nth(1).is_none()
        };
        let choices = plot.reached_by(here, &leaps).filter(is_free);
        // The destination is taken as soon as it can be.
        let cost = |&square: &Square| {
            (
                Some(square) != plot.destination(),
                square.taxicab(goal) + random.below(whim),
            )
        };
        let Some(next) = choices.min_by_key(cost) else {
            tips.pop();
            continue;
        };
        maze.set_blocked(next, false);
        tips.push(next);
        if next.taxicab(goal) < 4 {
            goal = random.square(size);
        }
        if branching > 0 && random.below(branching) == 0 {
            let (older, last) = (random.below(tips.len()), tips.len() - 1);
            tips.swap(older, last);
        }
    }
    Ok(maze)
}

/// Ends whose solution is long, wanders widely, and leaves at least as many squares to false trails.
fn choose_ends(
    mut maze: Board,
    plot: &Board,
    recipe: &Recipe,
    random: &mut Random,
    budget: &Budget,
) -> Stoppable<Option<Board>> {
    let size = maze.size();
    let longest = (maze.open_count() / 2).saturating_sub(1);
    let open: Vec<Square> = maze.open_squares().collect();
    // A given destination is where the search begins, if no start is given.
    let root = plot.start().or(plot.destination());
    let starts = if root.is_some() { 1 } else { STARTS };
    for _ in 0..starts {
        let Some(from) = root.or(random.pick(&open)) else {
            break;
        };
        let distances = Distances::new(&maze, recipe.leaper, from, budget)?;
        let mut ends = match plot.ends() {
            Some((_, destination)) => vec![destination],
            None => {
                let wanted = recipe.moves.unwrap_or(distances.farthest().min(longest));
                open.iter()
                    .copied()
                    .filter(|&square| distances.get(square) == Some(wanted))
                    .collect()
            }
        };
        ends.retain(|&end| {
            distances.get(end).is_some_and(|moves| {
                moves <= longest && recipe.moves.is_none_or(|wanted| wanted == moves)
            })
        });
        random.shuffle(&mut ends);
        let ninth = |square: Square| (3 * square.row / size.height, 3 * square.col / size.width);
        let wanders =
            |&to: &Square| distances.way_back(to).map(ninth).dedup().unique().count() >= NINTHS;
        if let Some(to) = ends.into_iter().take(DESTINATIONS).find(wanders) {
            if plot.start().is_none() && root.is_some() {
                maze.set_ends(Some(to), Some(from));
            } else {
                maze.set_ends(Some(from), Some(to));
            }
            return Ok(Some(maze));
        }
    }
    Ok(None)
}
