//! Boards whose blocks make them hard: edge cases, detours and long routes.

use crate::board::{Board, Leaper, Size, Square};
use crate::budget::unbounded;
use crate::path::{Distances, shortest_path};
use crate::puzzle::{Recipe, carve, random_open_square, scatter};
use crate::random::Random;

/// Small boards on which solvers commonly go wrong.
pub(super) const EDGE_CASES: [&str; 9] = [
    "SD",
    "S\nD",
    "S.....D",
    "D\n.\n.\n.\nS",
    "S.......D\n.........",
    // A jump over blocks.
    "DX\nXX\nXS",
    // An end that is walled in, or out of reach.
    "S....\n..X..\n.X...\n.....\n....D",
    "S....\n.....\n...X.\n..X..\n....D",
    "S..\n.D.\n...",
];
/// A detour is made longer at most so many times.
const MOST_DIVERSIONS: usize = 24;
const LONGEST_ROUTE: usize = 2000;

/// The ends are close together, but the way between them is long.
pub(super) fn detour(size: Size, leaper: Leaper, random: &mut Random) -> Option<Board> {
    let blocks = size.area() * random.below(60) / 100;
    let mut board = scatter(&Board::new(size).ok()?, blocks, random);
    let start = random_open_square(&board, random)?;
    let distances = unbounded(|budget| Distances::new(&board, leaper, start, budget));
    let is_near = |square: &Square| {
        (square.row - start.row)
            .abs()
            .max((square.col - start.col).abs())
            <= 2
    };
    board.set_start(Some(start));
    board.set_destination(
        board
            .open_squares()
            .filter(is_near)
            .max_by_key(|&square| distances.get(square)),
    );
    // Block each shortest path in turn, for as long as there is another.
    for _ in 0..MOST_DIVERSIONS {
        let path = shortest_path(&board, leaper).filter(|path| path.len() > 2)?;
        let square = path[1 + random.below(path.len() - 2)];
        board.set_blocked(square, true);
        board.set_blocked(square, shortest_path(&board, leaper).is_some());
    }
    Some(board)
}

pub(super) fn long_route(size: Size, leaper: Leaper, random: &mut Random) -> Option<Board> {
    let recipe = Recipe {
        leaper,
        density: None,
        moves: None,
        unique: false,
        seed: 0,
    };
    let (blank, area) = (Board::new(size).ok()?, size.area());
    let lengths = std::iter::successors(Some((area * 2 / 5).min(LONGEST_ROUTE)), |moves| {
        Some(moves * 9 / 10)
    });
    lengths.take_while(|&moves| moves > 0).find_map(|moves| {
        unbounded(|budget| carve(&blank, &recipe, moves, area / 2, random, budget))
    })
}
