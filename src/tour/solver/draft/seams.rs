//! The moves between the tiles of a large board. A move joins two colours, so a region that holes have left with more
//! of one must send the spare moves over its edge. Once those are laid, spread along each seam, every tile can be
//! settled by itself. Left to chance, they crowd into lanes where no rail joins the cycles.

use super::Draft;
use crate::{
    Budget, Random, Size, Square, Stoppable,
    board::{Leap, Rectangle, bits::ones},
    tour::{moves::LEAPS, solver::graph::colour},
};

/// A power of two, so that a tile's squares come together in the order in which they are paired.
const TILE: i64 = 64;

/// Each square's `moves`, less those that leave its tile.
pub fn moves_within_tiles(size: Size, moves: &[u8]) -> Vec<u8> {
    let masks = |axis: fn(Leap) -> i64| -> [u8; TILE as usize] {
        std::array::from_fn(|place| {
            let stays = |&digit: &usize| (0..TILE).contains(&(place as i64 + axis(LEAPS[digit])));
            (0..8).filter(stays).map(|digit| 1 << digit).sum()
        })
    };
    let (by_row, by_col) = (masks(|leap| leap.0), masks(|leap| leap.1));
    let mut moves = moves.to_vec();
    for (row, row_mask) in moves
        .chunks_mut(size.width as usize)
        .zip(by_row.iter().cycle())
    {
        for (moves, col_mask) in row.iter_mut().zip(by_col.iter().cycle()) {
            *moves &= row_mask & col_mask;
        }
    }
    moves
}

/// The part of `region` from `start` to `end` of its longer side.
fn slice(region: Rectangle, start: i64, end: i64) -> Rectangle {
    let Size { width, height } = region.size();
    if height >= width {
        Rectangle::at(
            region.first.offset((start, 0)),
            Size::new(width, end - start),
        )
    } else {
        Rectangle::at(
            region.first.offset((0, start)),
            Size::new(end - start, height),
        )
    }
}

/// For each tile, how many more moves its squares of colour 0 lack than those of colour 1.
struct Surpluses {
    tiles: Size,
    by_tile: Vec<i64>,
}

impl Surpluses {
    fn tiles_in(size: Size) -> Size {
        Size::new(
            (size.width + TILE - 1) / TILE,
            (size.height + TILE - 1) / TILE,
        )
    }

    fn place(&self, square: Square) -> usize {
        self.tiles
            .index(Square::new(square.row / TILE, square.col / TILE))
    }

    fn add(&mut self, square: Square, lacking: i64) {
        let place = self.place(square);
        self.by_tile[place] += if colour(square) == 0 {
            lacking
        } else {
            -lacking
        };
    }

    fn sum(&self, region: Rectangle) -> i64 {
        let corners = Self::tiles_in(region.size())
            .squares()
            .map(|tile| region.first.offset((tile.row * TILE, tile.col * TILE)));
        corners.map(|corner| self.by_tile[self.place(corner)]).sum()
    }
}

impl Draft<'_> {
    /// The board, which has no moves yet, is halved again and again, and each half is evened out against the other.
    pub fn link_across_seams(&mut self, random: &mut Random, budget: &Budget) -> Stoppable<()> {
        let tiles = Surpluses::tiles_in(self.size);
        let mut surpluses = Surpluses {
            tiles,
            by_tile: vec![0; tiles.area()],
        };
        for (square, &moves) in self.size.squares().zip(self.moves) {
            surpluses.add(square, if moves == 0 { 0 } else { 2 });
        }
        let mut regions = vec![Rectangle::of(self.size)];
        while let Some(region) = regions.pop() {
            let length = region.size().longer();
            if length <= TILE {
                continue;
            }
            budget.check()?;
            let half = 1 << (length - 1).ilog2();
            let (near, far) = (slice(region, 0, half), slice(region, half, length));
            let surplus = surpluses.sum(near);
            let mut crossings =
                self.crossings(slice(region, half - 2, half), far, usize::from(surplus < 0));
            random.shuffle(&mut crossings);
            let mut spare = surplus.abs();
            for (square, digit) in crossings {
                let index = self.size.index(square);
                if spare > 0 && self.has_room(index) && self.has_room(self.through(index, digit)) {
                    self.toggle(index, digit);
                    surpluses.add(square, -1);
                    surpluses.add(square.offset(LEAPS[digit]), -1);
                    spare -= 1;
                }
            }
            regions.extend([near, far]);
        }
        Ok(())
    }

    /// The moves into `far` from those squares of `seam` that have the `wanted` colour.
    fn crossings(&self, seam: Rectangle, far: Rectangle, wanted: usize) -> Vec<(Square, usize)> {
        let mut crossings = Vec::new();
        for square in seam.squares().filter(|&square| colour(square) == wanted) {
            let digits = ones(self.moves[self.size.index(square)]);
            let crossing = digits.filter(|&digit| far.contains(square.offset(LEAPS[digit])));
            crossings.extend(crossing.map(|digit| (square, digit)));
        }
        crossings
    }
}
