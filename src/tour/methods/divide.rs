//! Divide and conquer: cover the board with small tiles that each hold a tour, and splice each tile to those
//! before it by a rail across the border. On an odd board, one odd tile holds an open tour.

use super::{solve_tile, until_it_fits};
use crate::{
    Board, Budget, Random, Size, Square,
    tour::{Aim, Goal, Move, MoveTable, NoTour},
};

/// How many different tours, each in both directions, a tile may try before the whole board is begun again.
const MAX_VARIANTS: usize = 2 * 24;

/// Both sides are at least 5, or 4 for a tourney. The table is one-way: giving a finished tour its direction would
/// take several times as long as laying it.
pub fn build(
    board: &Board,
    aim: Aim,
    random: &mut Random,
    budget: &Budget,
) -> Result<MoveTable, NoTour> {
    until_it_fits(|| lay_tiles(board, aim, random, budget))
}

fn lay_tiles(
    board: &Board,
    aim: Aim,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<MoveTable>, NoTour> {
    let anchor = aim
        .from
        .filter(|_| board.area() % 2 == 1)
        .unwrap_or_default();
    let columns = pieces(board.size().width, anchor.col);
    let mut table = MoveTable::for_board(board);
    let mut stock: Vec<(Size, Vec<Tile>)> = Vec::new();
    let untimed = budget.untimed();
    for (top, height) in pieces(board.size().height, anchor.row) {
        untimed.check()?;
        for &(left, width) in &columns {
            let size = Size::new(width, height);
            let corner = Square::new(top, left);
            let shelf = stock
                .iter()
                .position(|(shape, _)| *shape == size)
                .unwrap_or_else(|| {
                    stock.push((size, Vec::new()));
                    stock.len() - 1
                });
            let variants = &mut stock[shelf].1;
            let stands_alone = aim.goal == Goal::Tourney || corner == Square::default();
            for variant in 0.. {
                if variant == MAX_VARIANTS {
                    return Ok(None);
                }
                if variant == variants.len() {
                    let solved = solve_tile(size, tile_aim(size, corner, aim), random, budget)?;
                    variants.extend(solved.both_ways().map(Tile::new));
                }
                if stands_alone {
                    table.stamp(&variants[variant].table, corner);
                    break;
                }
                if variants[variant].splice(&mut table, corner) {
                    break;
                }
            }
        }
    }
    Ok(Some(table))
}

fn tile_aim(size: Size, corner: Square, aim: Aim) -> Aim {
    if size.area() % 2 == 1 {
        Aim::new(Goal::Open, aim.from.map(|from| from - corner))
    } else if size.shorter() == 4 {
        Aim::new(Goal::Tourney, None)
    } else {
        Aim::new(Goal::Closed, None)
    }
}

/// Cuts a side into (start, length) pieces of 6, 8 or 10. An odd side has one odd piece, which holds `anchor`.
fn pieces(side: i64, anchor: i64) -> Vec<(i64, i64)> {
    let mut pieces = Vec::new();
    let mut fill = |mut start: i64, end: i64| {
        while start < end {
            let length = match end - start {
                12 => 6,
                left if left < 14 => left,
                _ => 8,
            };
            pieces.push((start, length));
            start += length;
        }
    };
    if side % 2 == 0 {
        fill(0, side);
    } else {
        // What is left on either side of the odd piece is nothing, or enough for a tile.
        let start = (anchor / 2 * 2).min(side - 5);
        let start = if start >= 6 { start } else { 0 };
        let end = (start + 5).max((anchor + 1) | 1);
        let end = if side - end >= 6 { end } else { side };
        for (start, end) in [(0, start), (start, end), (end, side)] {
            fill(start, end);
        }
    }
    pieces
}

struct Tile {
    table: MoveTable,
    /// Rails that have one side in the tile and would have the other above it or to its left.
    half_rails: Vec<HalfRail>,
}

struct HalfRail {
    square: Square,
    along: Move,
    across: Move,
}

impl Tile {
    fn new(table: MoveTable) -> Self {
        let mut half_rails = Vec::new();
        for square in table.size().squares() {
            for along in Move::among(table.cell(square)) {
                let ends = [square, along.destination(square)];
                let leaves = |across: &Move| {
                    ends.iter()
                        .map(|&end| across.destination(end))
                        .all(|to| to.row < 0 || to.col < 0)
                };
                half_rails.extend(Move::ALL.into_iter().filter(leaves).map(|across| HalfRail {
                    square,
                    along,
                    across,
                }));
            }
        }
        Self { table, half_rails }
    }

    /// False, with nothing changed, if no rail would join the tile to those already laid.
    fn splice(&self, table: &mut MoveTable, corner: Square) -> bool {
        for &HalfRail {
            square,
            along,
            across,
        } in &self.half_rails
        {
            let square = square + corner;
            // The other side must run the other way, for the two tours to flow into each other.
            let beyond = across.destination(along.destination(square));
            if table.cell(beyond) == along.reversed().bit() {
                table.stamp(&self.table, corner);
                table.redirect(square, across);
                table.redirect(beyond, across.reversed());
                return true;
            }
        }
        false
    }
}
