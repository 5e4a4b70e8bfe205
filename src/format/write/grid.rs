//! Boards and paths as text.

use std::io::{self, Write};

use crate::{Board, Size, Square, board::bits::Bits, chess::Position, path::Distances};

/// What a square of a printed grid shows.
#[derive(Clone, Copy, Debug)]
pub enum Cell {
    Number(usize),
    Symbol(char),
}

/// What stands between squares of one character. Wider ones are always right-aligned, one space apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spacing {
    Tight,
    Wide,
}

/// Writes a grid whose numbers go up to `highest`.
pub fn write_grid(
    out: &mut dyn Write,
    size: Size,
    highest: usize,
    spacing: Spacing,
    mut cell: impl FnMut(Square) -> Cell,
) -> io::Result<()> {
    let mut digits = itoa::Buffer::new();
    let width = digits.format(highest).len();
    let gap = usize::from(spacing == Spacing::Wide || width > 1);
    let mut pending = Vec::new();
    for square in size.squares() {
        let mut encoded = [0; 4];
        let (text, length) = match cell(square) {
            Cell::Number(number) => {
                let text = digits.format(number);
                (text, text.len())
            }
            Cell::Symbol(symbol) => (&*symbol.encode_utf8(&mut encoded), 1),
        };
        let padding = width.saturating_sub(length) + if square.col > 0 { gap } else { 0 };
        pending.extend(std::iter::repeat_n(b' ', padding).chain(text.bytes()));
        if square.col == size.width - 1 {
            pending.push(b'\n');
        }
        if pending.len() >= 1 << 16 {
            out.write_all(&std::mem::take(&mut pending))?;
        }
    }
    out.write_all(&pending)
}

/// What each square shows when the squares of `path` bear their move numbers. One that is crossed twice bears
/// the first.
pub fn numbered(position: &Position, path: &[Square]) -> impl Fn(Square) -> Cell {
    let size = position.board().size();
    let mut steps: Vec<(Square, usize)> = path.iter().copied().zip(0..).collect();
    steps.sort_unstable();
    let mut on_path = Bits::zeros(size.area());
    for &square in path {
        on_path.set(size.index(square), true);
    }
    move |square| {
        if on_path.get(size.index(square)) {
            Cell::Number(steps[steps.partition_point(|step| step.0 < square)].1)
        } else {
            Cell::Symbol(position.symbol(square))
        }
    }
}

/// The board with the move numbers of `path` on it; with no path, the board as it is.
pub fn write_numbered(out: &mut dyn Write, position: &Position, path: &[Square]) -> io::Result<()> {
    write_grid(
        out,
        position.board().size(),
        path.len().saturating_sub(1),
        Spacing::Tight,
        numbered(position, path),
    )
}

pub fn write_distances(
    out: &mut dyn Write,
    board: &Board,
    distances: &Distances,
) -> io::Result<()> {
    write_grid(
        out,
        board.size(),
        distances.farthest(),
        Spacing::Tight,
        |square| match distances.get(square) {
            Some(distance) => Cell::Number(distance),
            None => Cell::Symbol(if board.is_open(square) { '.' } else { 'X' }),
        },
    )
}

/// One line of names. The infinite board, which has no size, has only `ROW,COL`.
pub fn write_squares(
    out: &mut dyn Write,
    size: Option<Size>,
    squares: impl IntoIterator<Item = Square>,
) -> io::Result<()> {
    for (at, square) in squares.into_iter().enumerate() {
        let name = size.map_or_else(|| square.to_string(), |size| size.name(square));
        write!(out, "{}{name}", if at == 0 { "" } else { " " })?;
    }
    writeln!(out)
}
