//! Puzzles with long answers. Lay a path that has no shortcuts through solid rock, then open every other square
//! that offers none either. What gets opened becomes the false trails.

use super::{Recipe, reopen::reopen};
use crate::{Board, Budget, Random, Square, Stopped};

/// A board whose answer is `moves`, opened until only `blocks` are left or nothing more can be.
pub(crate) fn carve(
    blank: &Board,
    recipe: &Recipe,
    moves: usize,
    blocks: usize,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<Board>, Stopped> {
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
    let (least, most) = (
        moves + usize::from(recipe.unique),
        rock.len().saturating_sub(blocks),
    );
    let rock = rock.into_iter().map(|index| size.square(index as usize));
    reopen(&mut board, recipe.leaper, rock, least, most, budget)?;
    Ok(Some(board))
}

/// A path of `moves` moves on which no square is a move from any but the two beside it. Where there is room it
/// drifts from one random square to another, so that it crosses the board instead of coiling up.
fn wander(
    blank: &Board,
    leaps: &[(i64, i64)],
    moves: usize,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<Vec<Square>>, Stopped> {
    let size = blank.size();
    let anywhere = |random: &mut Random| size.square(random.below(size.area()));
    // For each square, how many squares of the path are on it or a move from it.
    let mut touches = vec![0u8; size.area()];
    let touch = |touches: &mut [u8], square, change| {
        for near in blank.neighbours(square, leaps).chain([square]) {
            touches[size.index(near)] = touches[size.index(near)].wrapping_add_signed(change);
        }
    };
    let is_roomy = moves * 12 < size.area();
    let (mut path, mut goal) = (Vec::new(), anywhere(random));
    let mut next = Some(anywhere(random));
    let (mut longest, mut setback) = (0, 1);
    for step in 0..1000 + 40 * moves {
        budget.check_at(step)?;
        match next {
            Some(square) => {
                path.push(square);
                touch(&mut touches, square, 1);
            }
            None => {
                // Each dead end that gains nothing sends the walk further back, out of the pocket it is in.
                setback = if path.len() > longest { 1 } else { setback + 1 };
                longest = longest.max(path.len());
                let kept = path.len().saturating_sub(1 + random.below(setback)).max(1);
                for square in path.drain(kept..) {
                    touch(&mut touches, square, -1);
                }
                goal = anywhere(random);
            }
        }
        if path.len() > moves {
            return Ok(Some(path));
        }
        let here = path[path.len() - 1];

        let free = |square: &Square| touches[size.index(*square)] == 1;
        let spoils = |square| {
            blank
                .neighbours(square, leaps)
                .filter(|&near| touches[size.index(near)] == 0)
                .count()
        };
        next = blank
            .neighbours(here, leaps)
            .filter(free)
            .min_by_key(|&square| match spoils(square) {
                0 => usize::MAX,
                _ if is_roomy => square.taxicab(goal) + random.below(8),
                spoiled => spoiled + random.below(3),
            });
        if here.taxicab(goal) < 6 {
            goal = anywhere(random);
        }
    }
    Ok(None)
}
