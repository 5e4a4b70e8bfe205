//! Obfuscation: switching rails at random all over a two-way table, 64 squares at a time.

use super::{MoveTable, moves::LEAPS};
use crate::{Budget, Random, Stoppable};

const PASSES: usize = 20;
/// The first passes switch only half the rails. Switching all of a regular pattern gives another one.
const HALF_PASSES: usize = 8;
/// The digit of the first downward move. The others follow it.
const DOWN: usize = 4;
/// The two downward moves, by digit, of each shape of rail.
const SHAPES: [[usize; 2]; 6] = [[4, 5], [4, 6], [4, 7], [5, 6], [5, 7], [6, 7]];

/// As in Parberry's shattering, a pass switches the rails that were there when it began: a random half of them, then
/// those of the others that are still whole.
pub fn scramble(table: &mut MoveTable, random: &mut Random, budget: &Budget) -> Stoppable<()> {
    let mut planes = Planes::of(table);
    let mut before = planes.clone();
    let mut chosen = vec![0; planes.stride + 2];
    for pass in 0..PASSES {
        before.words.clone_from(&planes.words);
        let shares: &[Share] = if pass < HALF_PASSES {
            &[Share::Half]
        } else {
            &[Share::Half, Share::All]
        };
        for share in shares {
            for row in 0..table.size().height as usize {
                budget.check_at(row * 16)?;
                let mut shapes = SHAPES;
                random.shuffle(&mut shapes);
                for shape in shapes {
                    let rails = &mut chosen[1..=planes.stride];
                    match share {
                        Share::Half => rails.fill_with(|| random.bits()),
                        Share::All => rails.fill(u64::MAX),
                    }
                    planes.keep_old_rails(&before, row, shape, rails);
                    planes.switch(row, shape, &chosen);
                }
            }
        }
    }
    planes.store(table);
    Ok(())
}

enum Share {
    Half,
    All,
}

/// For each downward move, a bit for each square that has it.
#[derive(Clone)]
struct Planes {
    /// Row by row, each move's words in turn. A spare word lies at each end, and two spare rows at the bottom.
    words: Vec<u64>,
    /// The words of one row and move. They have two bits to spare, so that no move reaches round into the next.
    stride: usize,
}

/// The words of a row that has one more at each end, moved so that each square has the bit of the one `cols` further.
fn shifted(padded: &[u64], cols: i64) -> impl Iterator<Item = u64> {
    let (words, by) = (&padded[usize::from(cols > 0)..], cols.rem_euclid(64));
    words
        .iter()
        .zip(&words[1..])
        .map(move |(low, high)| low >> by | high << (64 - by))
}

impl Planes {
    fn of(table: &MoveTable) -> Self {
        let stride = (table.size().width as usize + 2).div_ceil(64);
        let mut words = vec![0];
        for cells in table.rows() {
            for digit in DOWN..8 {
                let packed = |run: &[u8]| {
                    run.iter()
                        .rfold(0, |word, cell| word << 1 | u64::from(cell >> digit & 1))
                };
                words.extend(cells.chunks(64).map(packed).chain([0]).take(stride));
            }
        }
        words.resize(words.len() + 2 * 4 * stride + 1, 0);
        Self { words, stride }
    }

    fn store(&self, table: &mut MoveTable) {
        let width = table.size().width as usize;
        table.cells.fill(0);
        for (row, cells) in table.cells.chunks_mut(width).enumerate() {
            for digit in DOWN..8 {
                for (run, word) in cells
                    .chunks_mut(64)
                    .zip(&self.words[self.start(row, digit)..])
                {
                    for (bit, cell) in run.iter_mut().enumerate() {
                        *cell |= (word >> bit & 1) as u8 * (1 << digit);
                    }
                }
            }
        }
        table.add_reversed_moves();
    }

    fn start(&self, row: usize, digit: usize) -> usize {
        1 + (4 * row + digit - DOWN) * self.stride
    }

    /// For each top corner in a row: whether it has the move `along`, and whether the square `across` from it has.
    fn sides(&self, row: usize, along: usize, across: usize) -> impl Iterator<Item = (u64, u64)> {
        let (rows, cols) = LEAPS[across];
        let near = &self.words[self.start(row, along)..];
        let far = &self.words[self.start(row + rows as usize, along) - 1..];
        near.iter().copied().zip(shifted(far, cols))
    }

    /// Of the top corners in `rails`, keeps those of a rail that is as it was `before`.
    fn keep_old_rails(&self, before: &Self, row: usize, [a, b]: [usize; 2], rails: &mut [u64]) {
        for (along, across) in [(a, b), (b, a)] {
            let sides = self
                .sides(row, along, across)
                .zip(before.sides(row, along, across));
            for (rails, ((near, far), (old_near, old_far))) in rails.iter_mut().zip(sides) {
                *rails &= !(near ^ far) & !(near ^ old_near) & !(far ^ old_far);
            }
        }
        let tops = self.words[self.start(row, a)..]
            .iter()
            .zip(&self.words[self.start(row, b)..]);
        for (rails, (has_a, has_b)) in rails.iter_mut().zip(tops) {
            *rails &= has_a ^ has_b;
        }
    }

    /// Rails of one shape with their top corners in one row share no move, so they are switched together.
    fn switch(&mut self, row: usize, [a, b]: [usize; 2], padded_rails: &[u64]) {
        let stride = self.stride;
        for (along, across) in [(a, b), (b, a)] {
            let (rows, cols) = LEAPS[across];
            let (near, far) = (
                self.start(row, along),
                self.start(row + rows as usize, along),
            );
            for (word, rails) in self.words[near..][..stride]
                .iter_mut()
                .zip(&padded_rails[1..])
            {
                *word ^= rails;
            }
            for (word, rails) in self.words[far..][..stride]
                .iter_mut()
                .zip(shifted(padded_rails, -cols))
            {
                *word ^= rails;
            }
        }
    }
}
