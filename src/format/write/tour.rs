//! Tours as text.

use std::{
    fmt,
    io::{self, Write},
};

use super::grid::{Cell, Spacing, write_grid};
use crate::tour::{Form, MoveTable, Tour};

impl fmt::Display for MoveTable {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let symbols: [u8; 256] =
            std::array::from_fn(|cell| b"01234567E"[(cell as u8).trailing_zeros() as usize]);
        let table = self.in_form(Form::OneWay);
        let mut holes = table.board().blocked_bits().ones().peekable();
        let width = table.size().width as usize;
        let mut line = Vec::new();
        for (row, cells) in table.rows().enumerate() {
            line.clear();
            line.extend(cells.iter().map(|&cell| symbols[usize::from(cell)]));
            while let Some(hole) = holes.next_if(|hole| hole / width == row) {
                line[hole % width] = b'X';
            }
            line.push(b'\n');
            out.write_str(str::from_utf8(&line).map_err(|_| fmt::Error)?)?;
        }
        Ok(())
    }
}

/// The visiting order from 1, as a grid.
pub fn write_tour_numbers(out: &mut dyn Write, tour: &Tour) -> io::Result<()> {
    let (board, numbers) = (tour.table.board(), tour.numbers());
    write_grid(
        out,
        board.size(),
        board.open_count(),
        Spacing::Wide,
        |square| match numbers[square] {
            0 => Cell::Symbol('X'),
            number => Cell::Number(number as usize),
        },
    )
}

/// The names of the squares, a line for each cycle.
pub fn write_tour_squares(out: &mut dyn Write, tour: &Tour) -> io::Result<()> {
    for (at, visit) in tour.visits().enumerate() {
        if at > 0 {
            out.write_all(if visit.begins_cycle { b"\n" } else { b" " })?;
        }
        out.write_all(tour.table.size().name(visit.square).as_bytes())?;
    }
    writeln!(out)
}
