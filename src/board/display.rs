//! A board as rows of symbols.

use std::fmt;

use super::{Board, End, Square};

impl Board {
    /// `S`, `D`, `X` or `.`.
    pub(crate) fn symbol(&self, square: Square) -> char {
        match self.end_at(square) {
            Some(End::Start) => 'S',
            Some(End::Destination) => 'D',
            None if self.is_open(square) => '.',
            None => 'X',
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
            for end in self.end_squares().filter(|end| end.row == row) {
                line[end.col as usize] = self.symbol(end) as u8;
            }
            line.push(b'\n');
            out.write_str(str::from_utf8(&line).map_err(|_| fmt::Error)?)?;
        }
        Ok(())
    }
}
