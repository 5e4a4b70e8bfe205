//! The shortest path between two near squares of a large board, at the cost of their surroundings alone.

use super::shortest_path_within;
use crate::{Board, BoardError, Budget, Leaper, Square, Stoppable, board::Rectangle, unbounded};

const FIRST_MARGIN: i64 = 16;

/// The shortest path from one square to another, both included, or `None` if there is no path. The board's own ends are
/// not used. Of several paths it is the one that [`shortest_path`](super::shortest_path) would give.
///
/// ```
/// use knightpath::{Board, Leaper, Size, Square, path_between};
///
/// let board = Board::new(Size::new(3, 3))?;
/// let from_the_corner = |to| path_between(&board, Leaper::KNIGHT, Square::new(0, 0), to);
/// assert_eq!(from_the_corner(Square::new(2, 2))?.map(|path| path.len() - 1), Some(4));
/// assert_eq!(from_the_corner(Square::new(1, 1))?, None);
/// assert!(from_the_corner(Square::new(3, 3)).is_err());
/// # Ok::<(), knightpath::BoardError>(())
/// ```
///
/// # Errors
///
/// If either square is blocked or off the board.
pub fn path_between(
    board: &Board,
    leaper: Leaper,
    from: Square,
    to: Square,
) -> Result<Option<Vec<Square>>, BoardError> {
    board.check_open(from)?;
    board.check_open(to)?;
    Ok(unbounded(|budget| {
        shortest_path_between(board, leaper, from, to, budget)
    }))
}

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
            (path.len() as i64 - 1) * leaper.reach() <= rows.min(cols) + 2 * margin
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
