//! Move tables: a digit for each square, which says where the knight goes next.

use std::str::FromStr;

use super::{Read, TourFile, check_size_lines, covered, is_after_break, judged, place_in_grid};
use crate::board::{Board, Size, file_and_rank};
use crate::format::layout::{LAYOUTS, Row};
use crate::format::numbers::check_width;
use crate::format::reading::{Attempt, Fault};
use crate::format::scan::Line;
use crate::format::text::{filled_lines, is_separator};
use crate::format::vocabulary::Vocabulary;
use crate::format::{Cause, ReadError};
use crate::tour::{Entry, Move, MoveTable, verify_cover, verify_moves};

/// A table's rows have no separators. Neither have a column of numbers and a column of names such as `e4`.
pub(super) fn as_move_table<'a>(
    text: &'a str,
    lines: &[Line<'a>],
    board: Option<&Board>,
) -> Attempt<'a, Read> {
    let mut grid = LAYOUTS
        .iter()
        .find_map(|layout| layout(lines, Vocabulary::MoveTable))?
        .ok()?;
    let run = |row: &Row<'a>| {
        Some(Vocabulary::MoveTable.content(row.cells.first()?)).filter(|_| row.cells.len() == 1)
    };
    let rows: Vec<&str> = grid.rows.iter().map(run).collect::<Option<_>>()?;
    let is_number = |row: &&str| row.len() == 1 && !row.eq_ignore_ascii_case("E");
    if rows.iter().all(is_number) || rows.iter().all(|row| file_and_rank(row).is_some()) {
        return None;
    }
    let is_whole = |rows: &[&'a str]| {
        read_table(rows.iter().copied(), None).is_ok_and(|file| file.verdict.is_ok())
    };
    let second = (1..rows.len())
        .find(|&at| is_after_break(text, rows[at]))
        .filter(|&at| at > 1 && is_whole(&rows[..at]));
    if let Some(at) = second {
        return Some(Err(Fault::at(rows[at], Cause::SecondGrid)));
    }
    grid.note_surroundings();
    Some(read_table(rows.into_iter(), board).and_then(|file| {
        check_size_lines(&grid, file.board.size())?;
        Ok(Read::of(file, "a move table", &grid.notes, "a move table"))
    }))
}

pub(super) fn read_table<'a>(
    rows: impl Iterator<Item = &'a str>,
    board: Option<&Board>,
) -> Result<TourFile, Fault<'a>> {
    let (size, entries) = read_entries(rows)?;
    let board = covered(size, board, |square| {
        entries[size.index(square)] == Entry::Hole
    })
    .map_err(Fault::whole)?;
    let verdict = verify_moves(&board, |square| entries[size.index(square)]).and_then(verify_cover);
    Ok(judged(board, Vec::new(), verdict, &|square| {
        place_in_grid(size, square)
    }))
}

pub(super) fn table_rows(body: &str) -> impl Iterator<Item = &str> {
    filled_lines(body)
        .map(|line| line.trim_matches(is_separator))
        .filter(|row| !row.is_empty())
}

fn read_entries<'a>(rows: impl Iterator<Item = &'a str>) -> Result<(Size, Vec<Entry>), Fault<'a>> {
    let (mut entries, mut width) = (Vec::new(), None);
    for row in rows {
        for (at, byte) in row.bytes().enumerate() {
            entries.push(match byte {
                b'0'..=b'7' => Entry::Step(Move::ALL[usize::from(byte - b'0')]),
                b'E' | b'e' => Entry::End,
                b'X' | b'x' | b'.' | b'_' | b'#' => Entry::Hole,
                _ => {
                    let symbol = row[at..].chars().next().unwrap_or_default();
                    let cause = Cause::NotADigit(symbol);
                    return Err(Fault::at(&row[at..], cause));
                }
            });
        }
        check_width(row, row.len(), &mut width)?;
    }
    let width = width
        .filter(|&width| width > 0)
        .ok_or(Fault::whole(Cause::EmptyTour))?;
    let size = Size::new(width as i64, (entries.len() / width) as i64);
    Ok((size.storable().map_err(Fault::whole)?, entries))
}

impl FromStr for MoveTable {
    type Err = ReadError;

    /// Reads a one-way table. It may be unfinished: any number of squares may have `E`, for no move.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        let (size, entries) =
            read_entries(table_rows(text)).map_err(|fault| fault.in_text(text))?;
        let board = covered(size, None, |square| {
            entries[size.index(square)] == Entry::Hole
        })
        .map_err(ReadError::whole)?;
        verify_moves(&board, |square| entries[size.index(square)])
            .map_err(|flaw| ReadError::whole(Cause::IllegalTable(flaw, size)))
    }
}
