//! Turns rows of text, however they were found, into a board.

use std::collections::BTreeSet;

use super::legend::{Alphabet, Meaning};
use super::text::{DELIMITERS, has_empty_cell, offset, place};
use super::{Cause, ReadError, Reading};
use crate::board::bits::Bits;
use crate::board::{Board, BoardError, MAX_SQUARES, Size, Square};
use crate::chess::{MAX_STOPS, Setup, TooManyStops};

pub(super) struct Rows<'a> {
    text: &'a str,
    alphabet: &'a Alphabet<'a>,
    blocked: Bits,
    height: usize,
    /// Of the first row.
    width: Option<usize>,
    /// The number of empty cells before the first row that has cells.
    indent: Option<usize>,
    /// The start and destination, and where the text has them.
    ends: [Option<(Square, &'a str)>; 2],
    targets: BTreeSet<Square>,
    /// Whether any row is divided into cells.
    pub delimited: bool,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, alphabet: &'a Alphabet<'a>) -> Self {
        let blocked = Bits::default();
        Self {
            text,
            alphabet,
            blocked,
            height: 0,
            width: None,
            indent: None,
            ends: [None; 2],
            targets: BTreeSet::new(),
            delimited: false,
        }
    }

    pub fn height(&self) -> usize {
        self.height
    }

    /// Adds a whole row: squares side by side, or each apart from the next.
    pub fn push(&mut self, line: &'a str) -> Result<(), ReadError> {
        let row = line.trim_matches(|symbol| self.alphabet.separates(symbol));
        let rest = self.push_run(row)?;
        if !rest.is_empty() {
            self.push_separated(line, row, rest)?;
        }
        self.end_row(row)
    }

    /// Adds the squares that `text` begins with, and returns what follows from the first separator on.
    pub fn push_run(&mut self, mut text: &'a str) -> Result<&'a str, ReadError> {
        while !text.is_empty() {
            let run = &text.as_bytes()[..text.len().min(64)];
            let separated = text
                .as_bytes()
                .get(1)
                .is_some_and(|&byte| self.alphabet.separates(byte.into()));
            if !separated && let Some(bits) = self.alphabet.blocked_bits(run) {
                self.blocked.push(bits, run.len());
                text = &text[run.len()..];
                continue;
            }
            for symbol in text.chars().take(64) {
                if self.alphabet.separates(symbol) {
                    return Ok(text);
                }
                self.push_square(symbol, text)?;
                text = &text[symbol.len_utf8()..];
            }
        }
        Ok(text)
    }

    fn push_separated(
        &mut self,
        line: &'a str,
        row: &'a str,
        mut rest: &'a str,
    ) -> Result<(), ReadError> {
        let alphabet = self.alphabet;
        let delimiters = |gap: &str| gap.matches(DELIMITERS).count();

        let (mut words, mut has_cells) = (1, false);
        while !rest.is_empty() {
            let word = rest.trim_start_matches(|symbol| alphabet.separates(symbol));
            let gap = &rest[..rest.len() - word.len()];
            if has_empty_cell(gap) {
                return Err(ReadError::at(self.text, gap, Cause::EmptyCell));
            }
            has_cells |= delimiters(gap) > 0;
            rest = self.push_run(word)?;
            words += 1;
        }
        if words != self.column() {
            let cause = Cause::Groups;
            return Err(ReadError::at(self.text, row, cause));
        }
        let indent = delimiters(&line[..offset(line, row)]);
        if has_cells && *self.indent.get_or_insert(indent) != indent {
            return Err(ReadError::at(self.text, line, Cause::EmptyCell));
        }
        self.delimited |= has_cells;
        Ok(())
    }

    fn push_square(&mut self, symbol: char, here: &'a str) -> Result<(), ReadError> {
        let meaning = self
            .alphabet
            .meaning(symbol)
            .ok_or_else(|| ReadError::at(self.text, here, unknown(symbol)))?;
        if let Meaning::Start | Meaning::Destination = meaning {
            let (end, name) = if meaning == Meaning::Start {
                (0, "start")
            } else {
                (1, "destination")
            };
            let square = Square::new(self.height as i64, self.column() as i64);
            if let Some((_, first)) = self.ends[end].replace((square, here)) {
                let (line, column) = place(self.text, first);
                let cause = Cause::SecondEnd {
                    end: name,
                    line,
                    column,
                };
                return Err(ReadError::at(self.text, here, cause));
            }
        }
        if meaning == Meaning::Stop {
            self.targets
                .insert(Square::new(self.height as i64, self.column() as i64));
            if self.targets.len() > MAX_STOPS {
                return Err(ReadError::at(self.text, here, TooManyStops::InAll));
            }
        }
        self.blocked.push(u64::from(meaning == Meaning::Blocked), 1);
        Ok(())
    }

    pub fn push_open(&mut self) {
        self.blocked.push(0, 1);
    }

    fn column(&self) -> usize {
        self.blocked.len() - self.width.unwrap_or(0) * self.height
    }

    /// Ends the row whose squares have been added since the last one. `row` is where it began.
    pub fn end_row(&mut self, row: &'a str) -> Result<(), ReadError> {
        if self.blocked.len() > MAX_SQUARES {
            return Err(ReadError::at(
                self.text,
                row,
                BoardError::TooManySquares("the board".into()),
            ));
        }
        let found = self.column();
        let width = *self.width.get_or_insert(found);
        if found != width {
            let cause = Cause::Ragged { found, width };
            let parting = row
                .char_indices()
                .nth(width)
                .map_or(row.len(), |(at, _)| at);
            let side_by_side = row.chars().count() == found;
            return Err(ReadError::at(
                self.text,
                if side_by_side { &row[parting..] } else { row },
                cause,
            ));
        }
        self.height += 1;
        Ok(())
    }

    pub fn finish(self) -> Result<Reading, ReadError> {
        let Some(width @ 1..) = self.width else {
            return Err(ReadError::whole(Cause::EmptyBoard));
        };
        let mut board = Board::from_bits(Size::new(width as i64, self.height as i64), self.blocked);
        board.set_start(self.ends[0].map(|(square, _)| square));
        board.set_destination(self.ends[1].map(|(square, _)| square));
        Ok(Reading {
            setup: Setup {
                targets: self.targets,
                ..Setup::default()
            },
            ..Reading::of(board)
        })
    }
}

fn unknown(symbol: char) -> Cause {
    match symbol {
        '0' | '1' => Cause::Binary(symbol),
        char::REPLACEMENT_CHARACTER => Cause::NotText,
        '…' => Cause::Ellipsis,
        _ => Cause::UnknownSymbol(symbol),
    }
}
