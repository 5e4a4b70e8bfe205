//! Making someone's own board a better puzzle, only ever by adding blocks.

use itertools::Itertools;

use super::{PuzzleError, Recipe, recipe::blocks, reopen::reopen, stretch::stretch};
use crate::{
    Board, Budget, Leaper, Random, Square, Stoppable,
    path::{Distances, shortest_path_within},
};

/// Several ways are tried and the one with the fewest blocks is kept: at most this many, and fewer on a board so
/// large that they would look at more squares than this.
const MOST_TRIES: usize = 24;
const MOST_SQUARES_TRIED: usize = 1 << 18;

/// A shortest path of the board, if blocks might stretch it to `moves`.
pub fn stretchable(
    board: &Board,
    leaper: Leaper,
    moves: Option<usize>,
    budget: &Budget,
) -> Result<Vec<Square>, PuzzleError> {
    if board.ends().is_none() {
        return Err(PuzzleError::NoEnds);
    }
    let path = shortest_path_within(board, leaper, budget)?.ok_or(PuzzleError::NoPath)?;
    let now = path.len() - 1;
    // Every leaper's moves join squares of two classes, as the knight's join light and dark.
    match moves.unwrap_or(now) {
        moves if moves < now => Err(PuzzleError::Longer(now)),
        moves if moves % 2 != now % 2 => Err(PuzzleError::Parity(now)),
        moves if moves > now && now < 2 => Err(PuzzleError::Adjacent),
        moves if moves >= board.open_count() => Err(PuzzleError::Cramped),
        _ => Ok(path),
    }
}

/// `board` with as few more blocks as are readily found to meet the recipe.
pub fn refine(board: &Board, recipe: &Recipe, budget: &Budget) -> Result<Board, PuzzleError> {
    let (leaper, random) = (recipe.leaper, &mut Random::new(recipe.seed));
    let shortest = stretchable(board, leaper, recipe.moves, budget)?;
    let moves = recipe.moves.unwrap_or(shortest.len() - 1);
    let area = board.area();
    let most_open = recipe
        .density
        .map(|density| area - blocks(board.size(), density));
    if most_open.is_some_and(|open| open > board.open_count()) {
        return Err(PuzzleError::Denser);
    }
    let tries = (MOST_SQUARES_TRIED / area).clamp(2, MOST_TRIES);
    let mut best: Option<Board> = None;
    for attempt in 0.. {
        if attempt >= tries && best.is_some() {
            break;
        }
        // Closing narrow places takes few blocks, but cannot aim; a path laid first always can.
        let path = if attempt % 3 != 1 {
            path_round_narrows(board, leaper, moves, random, budget)?
        } else {
            stretch(board, leaper, shortest.clone(), moves, random, budget)?
        };
        let Some(path) = path else { continue };
        let made = enforce(board, recipe, &path, random, budget)?;
        let is_open_enough =
            most_open.is_none_or(|open| made.open_count() >= open && path.len() <= open);
        let is_better = best
            .as_ref()
            .is_none_or(|best| made.open_count() > best.open_count());
        if is_open_enough && is_better {
            best = Some(made);
        }
    }
    let best = best.ok_or(PuzzleError::NotFound)?;
    Ok(match most_open {
        Some(open) => filled_up(&best, leaper, open, random, budget)?,
        None => best,
    })
}

/// The board with its answer made the next longer that can be had, by the fewest blocks readily found.
pub fn lengthen(
    board: &Board,
    leaper: Leaper,
    seed: u64,
    budget: &Budget,
) -> Result<Board, PuzzleError> {
    let now = stretchable(board, leaper, None, budget)?.len() - 1;
    if now < 2 {
        return Err(PuzzleError::Adjacent);
    }
    let (mut levels, random) = (levels(board, leaper, budget)?, &mut Random::new(seed));
    let recipe = |moves| Recipe {
        leaper,
        density: None,
        moves: Some(moves),
        unique: false,
        seed,
    };
    random.shuffle(&mut levels);
    levels.sort_by_key(Vec::len);
    for level in &levels {
        let longer = board.blocking(level.iter().copied());
        if let Some(path) = shortest_path_within(&longer, leaper, budget)? {
            let recipe = recipe(path.len() - 1);
            return Ok(enforce(board, &recipe, &path, random, budget)?);
        }
    }
    if levels.iter().all(|level| level.len() == 1) {
        return Err(PuzzleError::Longest);
    }
    refine(board, &recipe(now + 2), budget)
}

/// The squares of all shortest paths, by their distance from the start, without the two ends.
fn levels(board: &Board, leaper: Leaper, budget: &Budget) -> Stoppable<Vec<Vec<Square>>> {
    let Some((start, destination)) = board.ends() else {
        return Ok(Vec::new());
    };
    let distances = Distances::new(board, leaper, start, budget)?;
    let mut levels = vec![vec![destination]];
    for _ in 1..distances.get(destination).unwrap_or(0) {
        let parents = levels[levels.len() - 1]
            .iter()
            .flat_map(|&square| distances.nearer(square));
        levels.push(parents.sorted_unstable().dedup().collect());
    }
    Ok(levels.into_iter().skip(1).rev().collect())
}

/// Closes narrow levels until the answer is `moves`, and gives one of the shortest paths that then remain.
fn path_round_narrows(
    board: &Board,
    leaper: Leaper,
    moves: usize,
    random: &mut Random,
    budget: &Budget,
) -> Stoppable<Option<Vec<Square>>> {
    /// How many levels may fail at one stage.
    const PATIENCE: usize = 12;
    let mut board = board.clone();
    loop {
        let mut levels = levels(&board, leaper, budget)?;
        if levels.len() + 1 >= moves {
            return Ok(Some(leanest_path(&board, leaper, &levels, random)));
        }
        levels.sort_by_cached_key(|level| level.len() * (2 + random.below(3)) + random.below(3));
        let mut closed = None;
        for level in levels.iter().take(PATIENCE) {
            let tried = board.blocking(level.iter().copied());
            if shortest_path_within(&tried, leaper, budget)?
                .is_some_and(|path| path.len() <= moves + 1)
            {
                closed = Some(tried);
                break;
            }
        }
        let Some(closed) = closed else {
            return Ok(None);
        };
        board = closed;
    }
}

/// The squares of `level`, which is sorted, that are a move from `from`.
fn onward(leaper: Leaper, from: Square, level: &[Square]) -> impl Iterator<Item = Square> {
    leaper
        .destinations(from)
        .filter(|to| level.binary_search(to).is_ok())
}

/// A shortest path that tends to have few others branching from it.
fn leanest_path(
    board: &Board,
    leaper: Leaper,
    levels: &[Vec<Square>],
    random: &mut Random,
) -> Vec<Square> {
    let mut path = Vec::from_iter(board.start());
    for (place, level) in levels.iter().enumerate() {
        let next_level = levels.get(place + 1).map_or(&[][..], Vec::as_slice);
        let choices = onward(leaper, path[place], level);
        path.extend(choices.min_by_key(|&square| {
            2 * onward(leaper, square, next_level).count() + random.below(3)
        }));
    }
    if board.destination() != board.start() {
        path.extend(board.destination());
    }
    path
}

/// Blocks until `path`, which has no shortcuts, is a shortest path, or the only one; then opens what it can again.
fn enforce(
    board: &Board,
    recipe: &Recipe,
    path: &[Square],
    random: &mut Random,
    budget: &Budget,
) -> Stoppable<Board> {
    let (leaper, moves) = (recipe.leaper, path.len() - 1);
    let mut kept = path.to_vec();
    kept.sort_unstable();
    let is_spare = |square: &Square| kept.binary_search(square).is_err();
    let (mut made, mut added) = (board.clone(), Vec::new());
    loop {
        budget.check()?;
        let levels = levels(&made, leaper, budget)?;
        let closed: Vec<Square> = if levels.len() + 1 < moves {
            // A level that the path does not use closes every shortest path at once.
            let mut cost = |level: &Vec<Square>| {
                let spares = level.iter().filter(|square| is_spare(square)).count();
                (spares < level.len(), spares + random.below(2))
            };
            let closable = levels.iter().filter(|level| level.iter().any(is_spare));
            let cheapest = closable.min_by_key(|level| cost(level));
            cheapest
                .into_iter()
                .flatten()
                .copied()
                .filter(is_spare)
                .collect()
        } else if recipe.unique {
            let branches = levels
                .iter()
                .zip(path)
                .flat_map(|(level, &from)| onward(leaper, from, level));
            branches.filter(is_spare).collect()
        } else {
            Vec::new()
        };
        if closed.is_empty() {
            break;
        }
        for &square in &closed {
            made.set_blocked(square, true);
        }
        added.extend(closed);
    }
    random.shuffle(&mut added);
    let least = recipe.least_for_other_paths(moves);
    reopen(
        &mut made,
        leaper,
        added.into_iter(),
        least,
        usize::MAX,
        budget,
    )?;
    Ok(made)
}

/// Blocks squares off one shortest path, at random, until only `open` are left.
fn filled_up(
    board: &Board,
    leaper: Leaper,
    open: usize,
    random: &mut Random,
    budget: &Budget,
) -> Stoppable<Board> {
    let mut path = shortest_path_within(board, leaper, budget)?.unwrap_or_default();
    path.sort_unstable();
    let mut spare = board
        .open_squares()
        .filter(|square| path.binary_search(square).is_err())
        .collect_vec();
    random.shuffle(&mut spare);
    Ok(board.blocking(spare.into_iter().take(board.open_count() - open)))
}
