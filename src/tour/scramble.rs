//! Obfuscation: switching rails at random all over a two-way table.

use rayon::prelude::*;

use super::MoveTable;
use super::moves::{LEAPS, index_shifts};
use crate::board::{Size, Square};
use crate::budget::{Budget, Stopped};
use crate::random::Random;

const PASSES: usize = 20;
/// The first passes switch only half the rails. Switching all of a regular pattern gives another one.
const HALF_PASSES: usize = 8;
/// A pass works on bands of this many rows at once. It leaves the rails between them to the other passes, whose
/// bands lie elsewhere.
const BAND: usize = 128;
/// The two downward moves, by digit, of each shape of rail.
const SHAPES: [[usize; 2]; 6] = [[4, 5], [4, 6], [4, 7], [5, 6], [5, 7], [6, 7]];

pub(super) fn scramble(
    table: &mut MoveTable,
    random: &mut Random,
    budget: &Budget,
) -> Result<(), Stopped> {
    let Size { width, height } = table.size();
    let (width, height) = (width as usize, height as usize);
    for pass in 0..PASSES {
        if height <= BAND {
            Band::new(&mut table.cells, width).pass(pass, random, budget)?;
            continue;
        }
        let (first, rest) = table.cells.split_at_mut(random.below(BAND) * width);
        // Each band has a seed of its own, so the threads cannot change the result.
        let bands = std::iter::once(first).chain(rest.chunks_mut(BAND * width));
        let seeded: Vec<_> = bands.map(|cells| (cells, random.bits())).collect();
        seeded.into_par_iter().try_for_each(|(cells, seed)| {
            Band::new(cells, width).pass(pass, &mut Random::new(seed), budget)
        })?;
    }
    Ok(())
}

struct Band<'a> {
    size: Size,
    cells: &'a mut [u8],
    /// The cells as the pass found them.
    before: Vec<u8>,
    /// For each square of a row: a bit for each shape, set if it may be switched.
    coins: Vec<u8>,
    /// For each square of a row: all ones if its rail is switched.
    switched: Vec<u8>,
}

impl<'a> Band<'a> {
    fn new(cells: &'a mut [u8], width: usize) -> Self {
        Self {
            size: Size::new(width as i64, (cells.len() / width) as i64),
            before: cells.to_vec(),
            cells,
            coins: vec![0; width.next_multiple_of(8)],
            switched: vec![0; width],
        }
    }

    /// As in Parberry's shattering, it switches the rails that were there when it began: a random half of them,
    /// then those of the others that are still whole.
    fn pass(mut self, pass: usize, random: &mut Random, budget: &Budget) -> Result<(), Stopped> {
        budget.check()?;
        for row in 0..self.size.height {
            for run in self.coins.chunks_exact_mut(8) {
                run.copy_from_slice(&random.bits().to_le_bytes());
            }
            self.switch_row(row, random);
        }
        if pass >= HALF_PASSES {
            self.coins.fill(u8::MAX);
            for row in 0..self.size.height {
                self.switch_row(row, random);
            }
        }
        Ok(())
    }

    fn switch_row(&mut self, row: i64, random: &mut Random) {
        let mut shapes = SHAPES;
        random.shuffle(&mut shapes);
        for (coin, shape) in shapes.into_iter().enumerate() {
            self.switch_shape(row, shape, 1 << coin);
        }
    }

    /// Rails of one shape with their top corners in one row share no move, so the whole row is decided first and
    /// switched after, in loops that vectorise.
    fn switch_shape(&mut self, row: i64, [a, b]: [usize; 2], heads: u8) {
        let (size, shifts) = (self.size, index_shifts(self.size));
        let cols = [0, LEAPS[a].1, LEAPS[b].1, LEAPS[a].1 + LEAPS[b].1];
        let left = -cols.into_iter().fold(0, i64::min);
        let count = size.width - left - cols.into_iter().fold(0, i64::max);
        if count <= 0 || row + LEAPS[a].0 + LEAPS[b].0 >= size.height {
            return;
        }
        let (out_a, out_b) = (1u8 << a, 1u8 << b);
        let (in_a, in_b) = (out_a.rotate_left(4), out_b.rotate_left(4));
        let top = size.index(Square::new(row, left));
        let bottom = top.wrapping_add_signed(shifts[a] + shifts[b]);
        let switched = &mut self.switched[..count as usize];
        let tops = self.cells[top..].iter().zip(&self.before[top..]);
        let bottoms = self.cells[bottom..].iter().zip(&self.before[bottom..]);
        for ((switch, coin), (top, bottom)) in
            switched.iter_mut().zip(&self.coins).zip(tops.zip(bottoms))
        {
            // The rail's four sides, now and before: the top's are the high bits, and the bottom's the low.
            let sides = |top: &u8, bottom: &u8| top & (out_a | out_b) | bottom & (in_a | in_b);
            let (now, before) = (sides(top.0, bottom.0), sides(top.1, bottom.1));
            let is_rail = (now == out_a | in_a) | (now == out_b | in_b);
            *switch = u8::from(is_rail & (now == before) & (coin & heads != 0)).wrapping_neg();
        }
        let corners = [
            (0, out_a | out_b),
            (shifts[a], in_a | out_b),
            (shifts[b], out_a | in_b),
            (shifts[a] + shifts[b], in_a | in_b),
        ];
        for (shift, moves) in corners {
            let cells = &mut self.cells[top.wrapping_add_signed(shift)..];
            for (cell, switch) in cells.iter_mut().zip(&*switched) {
                *cell ^= switch & moves;
            }
        }
    }
}
