//! Puzzles with long answers. Lay a path that has no shortcuts through solid rock, then open every other square
//! that offers none either. What gets opened becomes the false trails.

use super::{Recipe, reopen::reopen};
use crate::{Board, Budget, Random, Square, Stoppable, board::Leap, path::Winding};

/// A board whose answer is `moves`, opened until only `blocks` are left or nothing more can be.
pub fn carve(
    blank: &Board,
    recipe: &Recipe,
    moves: usize,
    blocks: usize,
    random: &mut Random,
    budget: &Budget,
) -> Stoppable<Option<Board>> {
    let (size, leaps) = (blank.size(), recipe.leaper.leaps());
    let Some(path) = wander(blank, &leaps, moves, random, budget)? else {
        return Ok(None);
    };
    let mut board = blank.solid_but(&path);
    board.set_ends(Some(path[0]), Some(path[moves]));

    let mut rock: Vec<u32> = board
        .blocked_bits()
        .ones()
        .map(|index| index as u32)
        .collect();
    random.shuffle(&mut rock);
    let least = recipe.least_for_other_paths(moves);
    let most = rock.len().saturating_sub(blocks);
    let rock = rock.into_iter().map(|index| size.square(index as usize));
    reopen(&mut board, recipe.leaper, rock, least, most, budget)?;
    Ok(Some(board))
}

/// A winding path of `moves` moves. Where there is room it drifts from one random square to another, so that it
/// crosses the board instead of coiling up.
fn wander(
    blank: &Board,
    leaps: &[Leap],
    moves: usize,
    random: &mut Random,
    budget: &Budget,
) -> Stoppable<Option<Vec<Square>>> {
    let size = blank.size();
    let mut winding = Winding::new(blank, leaps);
    let is_roomy = moves * 12 < size.area();
    let mut goal = random.square(size);
    let mut next = Some(random.square(size));
    let (mut longest, mut setback) = (0, 1);
    for step in 0..1000 + 40 * moves {
        budget.check_at(step)?;
        let length = winding.path.len();
        if let Some(square) = next {
            winding.push(square);
        } else {
            // Each dead end that gains nothing sends the walk further back, out of the pocket it is in.
            setback = if length > longest { 1 } else { setback + 1 };
            longest = longest.max(length);
            winding.go_back(1 + random.below(setback));
            goal = random.square(size);
        }
        if winding.path.len() > moves {
            return Ok(Some(winding.path));
        }
        next = winding.next(|square, spoiled| {
            if is_roomy {
                square.taxicab(goal) + random.below(8)
            } else {
                spoiled + random.below(3)
            }
        });
        if winding.path[winding.path.len() - 1].taxicab(goal) < 6 {
            goal = random.square(size);
        }
    }
    Ok(None)
}
