//! Boards whose blocks make them hard.

use crate::{Board, Leaper, Random, Size, Square, path::Winding, shortest_path};

/// A long path from the top-left square on which no square is a move from any but the two beside it. With every
/// other square blocked, it is the only way, and the answer is about as long as a board of this size can have.
pub fn snake(size: Size, leaper: Leaper, random: &mut Random) -> Option<Vec<Square>> {
    (0..tries(size))
        .filter_map(|_| wind(size, leaper, random))
        .max_by_key(Vec::len)
}

/// How often a board of this size is made, so that the hardest can be kept.
pub fn tries(size: Size) -> usize {
    (100_000 / size.area()).clamp(1, 24)
}

/// Walks on while it can, and backs out of dead ends.
fn wind(size: Size, leaper: Leaper, random: &mut Random) -> Option<Vec<Square>> {
    let (board, leaps) = (Board::new(size).ok()?, leaper.leaps());
    let mut winding = Winding::new(&board, &leaps);
    let mut longest = Vec::new();
    // How much of `path` is in `longest` too, and how many dead ends have gained nothing.
    let (mut shared, mut setbacks) = (0, 0);
    let mut next = Some(Square::default());
    for _ in 0..100 + 4 * size.area() {
        if let Some(square) = next {
            winding.push(square);
        } else {
            setbacks += 1;
            if winding.path.len() > longest.len() {
                longest.splice(shared.., winding.path[shared..].iter().copied());
                shared = longest.len();
                setbacks = 1;
            }
            winding.go_back(1 + random.below(1 + setbacks / 4));
            shared = shared.min(winding.path.len());
        }
        // It keeps to the squares that spoil the fewest others, and to the corner that it began in.
        next = winding.next(|square, spoiled| {
            2 * spoiled + random.below(8) + (square.row + square.col) as usize
        });
    }
    Some(longest)
}

/// Blocks a square of the shortest path, again and again, unless that leaves no other.
pub fn divert(board: &mut Board, leaper: Leaper, times: usize, random: &mut Random) {
    for _ in 0..times {
        let Some(path) = shortest_path(board, leaper).filter(|path| path.len() > 2) else {
            return;
        };
        // Near the ends, a few blocks do the most.
        let depth = (path.len() - 2).min(2 << random.below(4));
        let step = 1 + random.below(depth);
        let square = [path[step], path[path.len() - 1 - step]][random.below(2)];
        board.set_blocked(square, true);
        if shortest_path(board, leaper).is_none() {
            board.set_blocked(square, false);
        }
    }
}
