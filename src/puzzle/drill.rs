//! Exercises for a player: rounds of the safe squares, stars to collect, and a fresh target.

use std::cmp::Reverse;

use super::PuzzleError;
use crate::{
    Board, Budget, Leaper, Random, Size, Square,
    board::CHESSBOARD,
    chess::{Colour, MAX_STOPS, Piece, PieceKind, Position, Setup},
    path::Distances,
};

const STARS: usize = 6;
/// One square in so many is blocked among the stars.
const SQUARES_PER_BLOCK: usize = 7;
const TRIES: usize = 200;
/// A nearer target is dealt only if there is no other.
const LEAST_MOVES: usize = 3;

/// Every safe square round a queen on d5: from h8, each rank from right to left, and downward.
pub fn queen_drill() -> Position {
    let queen = [Square::new(3, 3)];
    drill(PieceKind::Queen, &queen, |square| {
        (square.row, Reverse(square.col))
    })
}

/// Every safe square round pawns on c3, c6, f3 and f6: from a1, snaking upward.
pub fn pawn_drill() -> Position {
    let pawns = [(2, 2), (2, 5), (5, 2), (5, 5)].map(|(row, col)| Square::new(row, col));
    drill(PieceKind::Pawn, &pawns, snaking_upward)
}

fn snaking_upward(Square { row, col }: Square) -> (Reverse<i64>, i64) {
    (Reverse(row), if row % 2 == 1 { col } else { -col })
}

/// Every safe square of `position` that one route can reach, snaking upward. `None` if the knight cannot move.
pub fn safe_square_drill(
    position: &Position,
    leaper: Leaper,
    budget: &Budget,
) -> Result<Option<Position>, PuzzleError> {
    let start = position.board().start().ok_or(PuzzleError::NoEnds)?;
    let mut board = Board::clone(position.board());
    board.set_destination(None);
    let mut setup = Setup::clone(position.setup());
    setup.targets.clear();
    setup.via.clear();
    let grid = Position::new(board.clone(), setup.clone()).crossable();
    // There is no way back through an attacked start, so each first move may lead to a region of its own.
    for first in leaper
        .destinations(start)
        .filter(|&first| grid.is_open(first))
    {
        let distances = Distances::new(&grid, leaper, first, budget)?;
        let is_stop = |&square: &Square| square != start && distances.get(square).is_some();
        let region: Vec<Square> = grid
            .open_squares()
            .filter(is_stop)
            .take(MAX_STOPS + 1)
            .collect();
        if region.len() > setup.via.len() {
            setup.via = region;
        }
    }
    setup.via.sort_by_key(|&square| snaking_upward(square));
    Ok(setup.has_stops().then(|| Position::new(board, setup)))
}

fn drill<K: Ord>(kind: PieceKind, enemies: &[Square], order: impl Fn(Square) -> K) -> Position {
    let mut board = Board::new(CHESSBOARD).expect("8×8 is a size");
    let pieces = enemies
        .iter()
        .map(|&square| (square, Piece::new(Colour::Black, kind)))
        .collect();
    let mut setup = Setup {
        pieces,
        ..Setup::default()
    };
    setup.via = Position::new(board.clone(), setup.clone())
        .grid()
        .open_squares()
        .collect();
    setup.via.sort_by_key(|&square| order(square));
    board.set_start(Some(setup.via.remove(0)));
    Position::new(board, setup)
}

/// A board with a few blocks, and stars that can all be reached.
pub fn star_puzzle(
    size: Size,
    leaper: Leaper,
    seed: u64,
    budget: &Budget,
) -> Result<Position, PuzzleError> {
    let random = &mut Random::new(seed);
    let mut squares: Vec<Square> = size.squares().collect();
    for _ in 0..TRIES {
        random.shuffle(&mut squares);
        let (blocks, open) = squares.split_at(size.area() / SQUARES_PER_BLOCK);
        let mut board = Board::new(size)
            .map_err(|_| PuzzleError::NotFound)?
            .blocking(blocks.iter().copied());
        board.set_start(Some(open[0]));
        let distances = Distances::new(&board, leaper, open[0], budget)?;
        let reached = open[1..]
            .iter()
            .copied()
            .filter(|&square| distances.get(square).is_some());
        let setup = Setup {
            targets: reached.take(STARS).collect(),
            ..Setup::default()
        };
        if setup.targets.len() == STARS {
            return Ok(Position::new(board, setup));
        }
    }
    Err(PuzzleError::NotFound)
}

/// Another destination, which the knight can reach. `None` if there is no other.
pub fn fresh_target(
    position: &Position,
    leaper: Leaper,
    seed: u64,
    budget: &Budget,
) -> Result<Option<Square>, PuzzleError> {
    let start = position.board().start().ok_or(PuzzleError::NoEnds)?;
    let mut grid = Board::clone(position.grid());
    // A piece that could be captured as the old destination is in the way of any other.
    if let Some(old) = grid
        .destination()
        .filter(|&old| old != start && !position.is_crossable(old))
    {
        grid.set_blocked(old, true);
    }
    let distances = Distances::new(&grid, leaper, start, budget)?;
    let least = distances.farthest().clamp(1, LEAST_MOVES);
    let choices = |least: usize| {
        let distances = &distances;
        grid.open_squares().filter(move |&square| {
            distances.get(square) >= Some(least) && Some(square) != position.board().destination()
        })
    };
    Ok([least, 1].into_iter().find_map(|least| {
        let count = choices(least).count();
        choices(least).nth(Random::new(seed).below(count.max(1)))
    }))
}
