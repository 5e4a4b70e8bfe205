//! The shortest path between two near squares of a large board, at the cost of their surroundings alone.

use super::shortest_path_within;
use crate::board::{Board, Leaper, Size, Square};
use crate::budget::{Budget, Stopped};

const FIRST_MARGIN: i64 = 16;

/// The path that a search of the whole board would give. The two squares count as open.
pub fn shortest_path_between(
    board: &Board,
    leaper: Leaper,
    from: Square,
    to: Square,
    budget: &Budget,
) -> Result<Option<Vec<Square>>, Stopped> {
    let (whole, mut margin) = (board.size(), FIRST_MARGIN);
    let least_gap = (from.row - to.row).abs().min((from.col - to.col).abs());
    loop {
        budget.check()?;
        let top = (from.row.min(to.row) - margin).max(0);
        let left = (from.col.min(to.col) - margin).max(0);
        let bottom = (from.row.max(to.row) + margin + 1).min(whole.height);
        let right = (from.col.max(to.col) + margin + 1).min(whole.width);
        let mut part = board.part(
            Square::new(top, left),
            Size::new(right - left, bottom - top),
        );
        part.set_start(Some(from.offset((-top, -left))));
        part.set_destination(Some(to.offset((-top, -left))));
        let path = shortest_path_within(&part, leaper, budget)?;
        // No path so short could go past the margin and come back.
        let is_certain = |path: &Vec<Square>| {
            (path.len() as i64 - 1) * i64::from(leaper.sides().1) <= least_gap + 2 * margin
        };
        if part.size() == whole || path.as_ref().is_some_and(is_certain) {
            let placed = |path: Vec<Square>| {
                path.into_iter()
                    .map(|square| square.offset((top, left)))
                    .collect()
            };
            return Ok(path.map(placed));
        }
        // A part that is much of the board would save too little.
        margin = if 16 * part.size().area() < whole.area() {
            4 * margin
        } else {
            whole.width.max(whole.height)
        };
    }
}
