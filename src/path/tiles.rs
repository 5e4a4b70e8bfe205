//! The board as 8×8 tiles of one `u64` each: a byte a row, the top-left square lowest.

use crate::{Board, Size, Square, board::Leap};

const EVERY_ROW: u64 = 0x0101_0101_0101_0101;

/// Where each tile is kept. Empty tiles surround the board, so a leap needs no test for the edge.
#[derive(Clone, Copy, Debug)]
pub struct Tiling {
    stride: usize,
    margin: usize,
    len: usize,
}

/// Part of a tile's leaps: those from its squares in `from` land in `to`, `offset` tiles further on.
#[derive(Debug)]
pub struct Spill {
    pub offset: isize,
    pub from: u64,
    pub to: u64,
}

impl Tiling {
    pub fn new(size: Size, leaps: &[Leap]) -> Self {
        let padding =
            |side: fn(&Leap) -> i64| leaps.iter().map(side).max().unwrap_or(0) as usize / 8 + 1;
        let pad_rows = padding(|leap| leap.0);
        let pad_cols = padding(|leap| leap.1);
        let stride = (size.width as usize).div_ceil(8) + pad_cols;
        let margin = pad_rows * stride + pad_cols;
        Self {
            stride,
            margin,
            len: (size.height as usize).div_ceil(8) * stride + 2 * margin,
        }
    }

    pub fn len(self) -> usize {
        self.len
    }

    /// The tile that holds `square`, and the square's bit in it.
    pub fn locate(self, square: Square) -> (usize, u64) {
        let (row, col) = (square.row as usize, square.col as usize);
        (
            self.margin + row / 8 * self.stride + col / 8,
            1 << (row % 8 * 8 + col % 8),
        )
    }

    /// The top-left square of `tile`.
    pub fn corner(self, tile: usize) -> Square {
        let place = (tile - self.margin) as u32;
        let stride = self.stride as u32;
        Square::new(i64::from(place / stride) * 8, i64::from(place % stride) * 8)
    }

    pub fn open_squares(self, board: &Board) -> Vec<u64> {
        let mut tiles = vec![0; self.len];
        let width = board.size().width as usize;
        let height = board.size().height as usize;
        for row in 0..height {
            let band = &mut tiles[self.margin + row / 8 * self.stride..][..width.div_ceil(8)];
            for (run, col) in band.chunks_mut(8).zip((0..width).step_by(64)) {
                let on_board = u64::MAX >> 64usize.saturating_sub(width - col);
                let open = !board.blocked_bits().window(row * width + col) & on_board;
                for (tile, byte) in run.iter_mut().zip(open.to_le_bytes()) {
                    *tile |= u64::from(byte) << (row % 8 * 8);
                }
            }
        }
        tiles
    }

    /// The squares of `tile` from which `leap` lands on a set bit of `plane`.
    #[inline(always)]
    pub fn window(self, plane: &[u64], tile: usize, (rows, cols): Leap) -> u64 {
        let down = rows.rem_euclid(8) as u32;
        let right = cols.rem_euclid(8) as u32;
        let first = tile.wrapping_add_signed(self.offset(rows.div_euclid(8), cols.div_euclid(8)));
        let kept = (0xff >> right) * EVERY_ROW;
        let across =
            |left: usize| (plane[left] >> right) & kept | (plane[left + 1] << (8 - right)) & !kept;
        across(first) >> (8 * down)
            | across(first + self.stride)
                .checked_shl(64 - 8 * down)
                .unwrap_or(0)
    }

    /// Every tile that `leaps` reach from one tile.
    pub fn spills(self, leaps: &[Leap]) -> Vec<Spill> {
        let mut spills: Vec<Spill> = Vec::new();
        for &(rows, cols) in leaps {
            for down in split(rows) {
                for right in split(cols) {
                    let offset = self.offset(down.tiles, right.tiles);
                    let from = rectangle(down.from, right.from);
                    let to = rectangle(down.to, right.to);
                    match spills.iter_mut().find(|spill| spill.offset == offset) {
                        Some(spill) => {
                            spill.from |= from;
                            spill.to |= to;
                        }
                        None => spills.push(Spill { offset, from, to }),
                    }
                }
            }
        }
        spills
    }

    fn offset(self, down: i64, right: i64) -> isize {
        down as isize * self.stride as isize + right as isize
    }
}

/// Some of a tile's eight lines, a bit for each, and where a shift along one axis sends them.
struct Lines {
    tiles: i64,
    from: u8,
    to: u8,
}

/// A shift sends a tile's lines to two tiles.
fn split(shift: i64) -> [Lines; 2] {
    let (tiles, lines) = (shift.div_euclid(8), shift.rem_euclid(8));
    let near = Lines {
        tiles,
        from: 0xff >> lines,
        to: 0xff << lines,
    };
    let far = Lines {
        tiles: tiles + 1,
        from: !near.from,
        to: !near.to,
    };
    [near, far]
}

fn rectangle(rows: u8, cols: u8) -> u64 {
    u64::from_le_bytes(std::array::from_fn(|row| {
        if rows >> row & 1 == 1 { cols } else { 0 }
    }))
}
