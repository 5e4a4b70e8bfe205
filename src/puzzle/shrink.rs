//! Makes a board on which a solver fails as small and plain as it can be.

use std::ops::Range;

use crate::board::{Board, Leaper, Size, Square};
use crate::path::shortest_path;

/// Drops rows and columns, moves the ends towards each other and opens blocks, for as long as the board `fails`.
/// `fails` answers `None` to give up, which keeps the best board so far.
pub fn shrink(
    mut board: Board,
    leaper: Leaper,
    mut fails: impl FnMut(&Board) -> Option<bool>,
) -> Board {
    loop {
        let candidates = simpler(&board, leaper).filter(super::has_two_ends);
        let Some(smaller) = first_failing(candidates, &mut fails) else {
            return board;
        };
        board = smaller;
    }
}

/// `None` if all pass, or `fails` gives up first.
pub(super) fn first_failing<T>(
    candidates: impl Iterator<Item = T>,
    mut fails: impl FnMut(&T) -> Option<bool>,
) -> Option<T> {
    for candidate in candidates {
        if fails(&candidate)? {
            return Some(candidate);
        }
    }
    None
}

/// Halves, then quarters, and so on down to single items.
pub(super) fn stretches(count: i64) -> impl Iterator<Item = Range<i64>> + Clone {
    let lengths = std::iter::successors(Some((count + 1) / 2), |&length| {
        (length > 1).then_some((length + 1) / 2)
    });
    lengths
        .filter(|&length| length > 0)
        .flat_map(move |length| {
            (0..count)
                .step_by(length as usize)
                .map(move |start| start..(start + length).min(count))
        })
}

/// Boards one change simpler, the boldest changes first. Each is smaller, or has a shorter answer, or has fewer
/// blocks, so shrinking ends.
fn simpler(board: &Board, leaper: Leaper) -> impl Iterator<Item = Board> {
    let Size { width, height } = board.size();
    let rows = stretches(height).filter_map(|rows| without(board, rows, 0..0));
    let cols = stretches(width).filter_map(|cols| without(board, 0..0, cols));
    let path = shortest_path(board, leaper).unwrap_or_default();
    let nearer = stretches(path.len() as i64 - 1).flat_map(move |moves| {
        let from = path[moves.start as usize];
        let to = path[moves.end as usize];
        let last = path.len() as i64 - 1;
        let ends = [
            (moves.start == 0).then(|| (to, path[last as usize])),
            (moves.end == last).then(|| (path[0], from)),
        ];
        ends.into_iter().flatten().map(|(start, destination)| {
            let mut moved = board.clone();
            moved.set_start(Some(start));
            moved.set_destination(Some(destination));
            moved
        })
    });
    let blocked: Vec<Square> = board.blocked_squares().collect();
    let opened = stretches(blocked.len() as i64).map(move |some| {
        let mut opened = board.clone();
        for block in some {
            opened.set_blocked(blocked[block as usize], false);
        }
        opened
    });
    // Dropping a row and a column together keeps the colours of the squares beyond both.
    let both = board
        .size()
        .squares()
        .take(if width * height <= 144 { usize::MAX } else { 0 });
    let both = both.filter_map(|Square { row, col }| without(board, row..row + 1, col..col + 1));
    rows.chain(cols).chain(nearer).chain(both).chain(opened)
}

fn without(board: &Board, rows: Range<i64>, cols: Range<i64>) -> Option<Board> {
    let shift = |at: i64, gone: &Range<i64>| {
        (!gone.contains(&at)).then(|| {
            if at < gone.start {
                at
            } else {
                at - (gone.end - gone.start)
            }
        })
    };
    let moved = |square: Square| {
        Some(Square::new(
            shift(square.row, &rows)?,
            shift(square.col, &cols)?,
        ))
    };
    let start = moved(board.start()?)?;
    let destination = moved(board.destination()?)?;
    let size = Size::new(
        board.size().width - (cols.end - cols.start),
        board.size().height - (rows.end - rows.start),
    );
    let mut smaller = Board::new(size).ok()?;
    for square in board.blocked_squares().filter_map(moved) {
        smaller.set_blocked(square, true);
    }
    smaller.set_start(Some(start));
    smaller.set_destination(Some(destination));
    Some(smaller)
}
