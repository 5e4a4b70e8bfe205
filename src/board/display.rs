//! A board as rows of symbols.

use std::fmt;

use super::{Board, Square};

impl Board {
    /// `S`, `D`, `X` or `.`.
    pub(crate) fn symbol(&self, square: Square) -> char {
        match Some(square) {
            end if end == self.start() => 'S',
            end if end == self.destination() => 'D',
            _ if self.is_open(square) => '.',
            _ => 'X',
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let size = self.size();
        let mut line = Vec::new();
        for row in 0..size.height {
            let first = size.index(Square::new(row, 0));
            line.clear();
            for col in (0..size.width as usize).step_by(64) {
                let blocked = self.blocked_bits().window(first + col);
                let count = (size.width as usize - col).min(64);
                line.extend(
                    (0..count).map(|bit| if blocked >> bit & 1 == 1 { b'X' } else { b'.' }),
                );
            }
            for end in [self.start(), self.destination()]
                .into_iter()
                .flatten()
                .filter(|end| end.row == row)
            {
                line[end.col as usize] = self.symbol(end) as u8;
            }
            line.push(b'\n');
            out.write_str(str::from_utf8(&line).map_err(|_| fmt::Error)?)?;
        }
        Ok(())
    }
}
