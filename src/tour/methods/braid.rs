//! Tourneys of braided rings: concentric ones, or one in each 4×4 tile.

use super::solve_tile;
use crate::{
    Board, Budget, Random, Size, Square,
    tour::{Aim, Goal, MoveTable, NoTour},
};

/// The board is an even square of at least 6.
pub fn concentric(
    board: &Board,
    random: &mut Random,
    budget: &Budget,
) -> Result<MoveTable, NoTour> {
    let mut table = MoveTable::two_way(board);
    for inset in (0..board.size().width / 2 - 1).step_by(2) {
        let corner = Square::new(inset, inset);
        let side = board.size().width - 2 * inset;
        if side == 6 {
            // A ring here would leave 2×2 squares, which have no moves.
            let aim = Aim::new(Goal::Tourney, None);
            table.stamp(&solve_tile(Size::new(6, 6), aim, random, budget)?, corner);
            break;
        }
        ring(&mut table, corner, side);
    }
    Ok(table)
}

/// Both sides are multiples of 4. The smallest ring fills its tile with four cycles of four squares.
pub fn four_cover(board: &Board) -> MoveTable {
    let mut tile = MoveTable::two_way(&Board::new(Size::new(4, 4)).expect("4×4 is a size"));
    ring(&mut tile, Square::default(), 4);
    let mut table = MoveTable::two_way(board);
    for place in Size::new(board.size().width / 4, board.size().height / 4).squares() {
        table.stamp(&tile, Square::new(place.row * 4, place.col * 4));
    }
    table
}

/// Along each side of a ring two squares wide, every move that goes two along and one across.
fn ring(table: &mut MoveTable, corner: Square, side: i64) {
    for (line, other) in [(0, 1), (1, 0), (side - 2, side - 1), (side - 1, side - 2)] {
        for along in 0..side - 2 {
            table.toggle_along([
                corner.offset((line, along)),
                corner.offset((other, along + 2)),
            ]);
            table.toggle_along([
                corner.offset((along, line)),
                corner.offset((along + 2, other)),
            ]);
        }
    }
}
