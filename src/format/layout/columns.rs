//! Numbers that all end, or all begin, at evenly spaced columns leave their gaps plain to see.

use super::axes::strip_ranks;
use super::{Grid, Row, lines};
use crate::format::reading::Attempt;
use crate::format::scan::Line;
use crate::format::text::offset;
use crate::format::vocabulary::Vocabulary;

/// A grid with gaps was printed for people, and has no more rows or columns than this.
const LONGEST_SIDE: usize = 2048;

#[derive(Clone, Copy)]
enum Alignment {
    Right,
    Left,
}

pub(super) fn read<'a>(lines: &[Line<'a>], vocabulary: Vocabulary) -> Attempt<'a, Grid<'a>> {
    if !matches!(vocabulary, Vocabulary::Numbers) || lines.len() > LONGEST_SIDE {
        return None;
    }
    let mut grid = lines::unchecked(lines, vocabulary)?.ok()?;
    let beginnings: Vec<&str> = grid
        .rows
        .iter()
        .map(|row| beginning(lines, row))
        .collect::<Option<_>>()?;
    if strip_ranks(&mut grid.rows, None, vocabulary) {
        grid.notes.pass_over("labels");
    }
    let filled = [Alignment::Right, Alignment::Left]
        .into_iter()
        .find_map(|alignment| fill(&grid.rows, &beginnings, alignment))?;
    Some(Ok(Grid {
        layout: "columns with gaps",
        rows: filled,
        ..grid
    }))
}

/// The line that a row is on.
fn beginning<'a>(lines: &[Line<'a>], row: &Row) -> Option<&'a str> {
    let after = lines.partition_point(|line| line.text.as_ptr() <= row.place.as_ptr());
    Some(lines.get(after.checked_sub(1)?)?.text).filter(|_| row.cells.len() <= LONGEST_SIDE)
}

fn fill<'a>(rows: &[Row<'a>], lines: &[&'a str], alignment: Alignment) -> Option<Vec<Row<'a>>> {
    let edge = |line: &str, cell: &str| match alignment {
        Alignment::Right => offset(line, cell) + cell.len(),
        Alignment::Left => offset(line, cell),
    };
    let edges = || {
        rows.iter()
            .zip(lines)
            .flat_map(|(row, line)| row.cells.iter().map(|cell| edge(line, cell)))
    };
    let mut columns: Vec<usize> = edges().collect();
    columns.sort_unstable();
    columns.dedup();
    let pitch = columns.get(1)? - columns[0];
    let is_even = columns.windows(2).all(|pair| pair[1] - pair[0] == pitch)
        && rows
            .iter()
            .flat_map(|row| row.cells.iter())
            .all(|cell| cell.len() < pitch);
    // A row that merely stops short may have been cut off.
    let has_gap = rows.iter().zip(lines).any(|(row, line)| {
        row.cells
            .iter()
            .zip(&columns)
            .any(|(cell, &column)| edge(line, cell) != column)
    });
    if !is_even || !has_gap || 4 * edges().count() < rows.len() * columns.len() {
        return None;
    }
    let filled = rows.iter().zip(lines).map(|(row, line)| {
        let mut cells = vec![&row.place[..0]; columns.len()];
        for &cell in row.cells.iter() {
            cells[(edge(line, cell) - columns[0]) / pitch] = cell;
        }
        Row {
            place: row.place,
            cells: cells.into(),
        }
    });
    Some(filled.collect())
}
