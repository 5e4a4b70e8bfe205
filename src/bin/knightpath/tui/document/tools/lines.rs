//! Inserting and deleting rows and columns: the cursor's, or as many as the selection covers.

use knightpath::{Board, Size, Square};

use super::{Rectangle, Refusal, ToolInput, ToolOutput};

/// From one row or column on, so many are added, or taken away if that is negative.
#[derive(Clone, Copy, Default)]
struct Shift {
    at: i64,
    by: i64,
}

impl Shift {
    fn moved(self, line: i64) -> Option<i64> {
        if line < self.at {
            Some(line)
        } else {
            (line + self.by >= self.at).then_some(line + self.by)
        }
    }
}

/// `sign` is 1 to insert, and -1 to delete.
pub fn shift_rows(input: &ToolInput, sign: i64) -> Result<ToolOutput, Refusal> {
    let covered = input.covered();
    let rows = Shift {
        at: covered.first.row,
        by: sign * covered.size().height,
    };
    shifted(input, rows, Shift::default())
}

pub fn shift_columns(input: &ToolInput, sign: i64) -> Result<ToolOutput, Refusal> {
    let covered = input.covered();
    let columns = Shift {
        at: covered.first.col,
        by: sign * covered.size().width,
    };
    shifted(input, Shift::default(), columns)
}

fn shifted(input: &ToolInput, rows: Shift, columns: Shift) -> Result<ToolOutput, Refusal> {
    let old = &input.board;
    let size = Size::new(old.size().width + columns.by, old.size().height + rows.by);
    if size.area() == 0 {
        return Err(Refusal::NothingLeft);
    }
    let mut board = Board::new(size)?;
    let moved = |square: Square| {
        Some(Square::new(
            rows.moved(square.row)?,
            columns.moved(square.col)?,
        ))
    };
    for square in input
        .until_stopped(old.size().squares())
        .filter(|&square| !old.is_open(square))
        .filter_map(moved)
    {
        board.set_blocked(square, true);
    }
    let deleted = |shift: Shift, length: i64| {
        if shift.by < 0 {
            (shift.at, -shift.by)
        } else {
            (0, length)
        }
    };
    let (row, height) = deleted(rows, old.size().height);
    let (col, width) = deleted(columns, old.size().width);
    let cleared = Rectangle::at(Square::new(row, col), Size::new(width, height));
    Ok(ToolOutput {
        cleared: (size.area() < old.area()).then_some(cleared),
        ..input.carried_to(board, moved)
    })
}
