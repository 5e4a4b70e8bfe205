//! The shortest path between two near squares of a large board, at the cost of their surroundings alone.

use super::shortest_path_within;
use crate::{Board, Budget, Leaper, Square, Stoppable, board::Rectangle};

const FIRST_MARGIN: i64 = 16;

/// The path that a search of the whole board would give. The two squares count as open.
pub fn shortest_path_between(
    board: &Board,
    leaper: Leaper,
    from: Square,
    to: Square,
    budget: &Budget,
) -> Stoppable<Option<Vec<Square>>> {
    let (whole, mut margin) = (board.size(), FIRST_MARGIN);
    let (rows, cols) = from.gaps(to);
    loop {
        budget.check()?;
        let Rectangle { first, last } = Rectangle::between(from, to);
        let first = Square::new((first.row - margin).max(0), (first.col - margin).max(0));
        let last = Square::new(
            (last.row + margin).min(whole.height - 1),
            (last.col + margin).min(whole.width - 1),
        );
        let mut part = board.part(Rectangle { first, last });
        part.set_ends(Some(from - first), Some(to - first));
        let path = shortest_path_within(&part, leaper, budget)?;
        // No path so short could go past the margin and come back.
        let is_certain = |path: &Vec<Square>| {
            (path.len() as i64 - 1) * i64::from(leaper.sides().1) <= rows.min(cols) + 2 * margin
        };
        if part.size() == whole || path.as_ref().is_some_and(is_certain) {
            return Ok(path.map(|path| path.into_iter().map(|square| square + first).collect()));
        }
        // A part that is much of the board would save too little.
        margin = if 16 * part.area() < whole.area() {
            4 * margin
        } else {
            whole.longer()
        };
    }
}
