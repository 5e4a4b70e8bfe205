//! A spreadsheet whose open squares were left empty.

use super::legend::{Alphabet, Meaning};
use super::rows::Rows;
use super::{Cause, ReadError, text};

/// What a spreadsheet puts between cells.
const DELIMITERS: [char; 3] = [',', ';', '\t'];

pub(super) struct Sheet<'a> {
    /// The lines above the rows.
    pub head: Vec<&'a str>,
    rows: &'a str,
    delimiter: char,
}

fn cells(line: &str, delimiter: char) -> impl Iterator<Item = &str> {
    line.split(delimiter)
        .map(|cell| cell.trim_matches(|symbol| symbol == '"' || text::is_blank(symbol)))
}

impl<'a> Sheet<'a> {
    /// `None` unless `body` is rows of cells, some of them empty and none holding an open symbol.
    pub fn find(body: &'a str, alphabet: &Alphabet, most_head_lines: usize) -> Option<Self> {
        let last = body
            .trim_end_matches(['\r', '\n', ' '])
            .rsplit(['\r', '\n'])
            .next()?;
        let delimiter = DELIMITERS
            .into_iter()
            .find(|&delimiter| last.contains(delimiter) && !alphabet.knows(delimiter))?;
        let is_row = |line: &str| {
            line.contains(delimiter)
                && cells(line, delimiter).all(|cell| cell.chars().nth(1).is_none())
        };
        let is_size = |line: &str| {
            cells(line, delimiter)
                .flat_map(str::chars)
                .next()
                .is_some_and(|first| first.is_ascii_digit() && !alphabet.knows(first))
        };
        let lines = || text::lines(body).filter(|line| !line.trim_matches(' ').is_empty());
        let head: Vec<&str> = lines()
            .take_while(|line| !is_row(line) || is_size(line))
            .take(most_head_lines)
            .collect();
        let first = lines().nth(head.len())?;
        let is_open = |cell: &str| {
            cell.chars()
                .any(|symbol| alphabet.meaning(symbol) == Some(Meaning::Open))
        };
        let mut has_empty_cell = false;
        for line in lines() {
            if cells(line, delimiter).any(|cell| is_open(cell) && alphabet.resembles_row(cell)) {
                return None;
            }
            has_empty_cell |= is_row(line) && cells(line, delimiter).any(str::is_empty);
        }
        let has_row_above = head.iter().any(|line| alphabet.spells_row(line));
        (has_empty_cell && !has_row_above).then(|| Self {
            head,
            rows: &body[text::offset(body, first)..],
            delimiter,
        })
    }

    /// Every row counts, even one of nothing but delimiters.
    pub fn read(&self, text: &'a str, rows: &mut Rows<'a>) -> Result<(), ReadError> {
        for line in text::lines(self.rows).filter(|line| !line.trim_matches(' ').is_empty()) {
            for cell in cells(line, self.delimiter) {
                match cell.chars().count() {
                    0 => rows.push_open(),
                    1 => {
                        rows.push_run(cell)?;
                    }
                    _ => return Err(ReadError::at(text, cell, Cause::CrowdedCell)),
                }
            }
            rows.end_row(line)?;
        }
        rows.delimited = true;
        Ok(())
    }
}
