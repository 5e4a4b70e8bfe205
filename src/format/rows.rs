//! Turns rows of symbols, however they were found, into a board.

use std::collections::BTreeSet;

use unicode_segmentation::UnicodeSegmentation;

use super::legend::{Alphabet, Meaning};
use super::reading::Fault;
use super::text::place;
use super::{Cause, Reading};
use crate::board::bits::Bits;
use crate::board::{Board, BoardError, MAX_SQUARES, Size, Square};
use crate::chess::{MAX_STOPS, Setup, TooManyStops};

pub(super) struct Rows<'a, 'l> {
    text: &'a str,
    alphabet: &'l Alphabet<'l>,
    blocked: Bits,
    height: usize,
    /// Of the first row.
    width: Option<usize>,
    /// The start and destination, and where the text has them.
    ends: [Option<(Square, &'a str)>; 2],
    targets: BTreeSet<Square>,
}

impl<'a, 'l> Rows<'a, 'l> {
    pub fn new(text: &'a str, alphabet: &'l Alphabet<'l>) -> Self {
        Self {
            text,
            alphabet,
            blocked: Bits::default(),
            height: 0,
            width: None,
            ends: [None; 2],
            targets: BTreeSet::new(),
        }
    }

    /// Adds squares that stand side by side.
    pub fn push_run(&mut self, run: &'a str) -> Result<(), Fault<'a>> {
        if !run.is_ascii() {
            return run
                .graphemes(true)
                .try_for_each(|symbol| self.push_square(symbol));
        }
        for (at, part) in (0..).step_by(64).zip(run.as_bytes().chunks(64)) {
            match self.alphabet.blocked_bits(part) {
                Some(bits) => self.blocked.push(bits, part.len()),
                None => (at..at + part.len()).try_for_each(|at| self.push_square(&run[at..=at]))?,
            }
        }
        Ok(())
    }

    pub fn push_square(&mut self, symbol: &'a str) -> Result<(), Fault<'a>> {
        let meaning = self
            .alphabet
            .meaning(symbol)
            .ok_or_else(|| Fault::at(symbol, unknown(symbol)))?;
        let square = || Square::new(self.height as i64, self.column() as i64);
        match meaning {
            Meaning::Start | Meaning::Destination => {
                let (end, name) = if meaning == Meaning::Start {
                    (0, "start")
                } else {
                    (1, "destination")
                };
                let square = square();
                if let Some((_, first)) = self.ends[end].replace((square, symbol)) {
                    let (line, column) = place(self.text, first);
                    return Err(Fault::at(
                        symbol,
                        Cause::SecondEnd {
                            end: name,
                            line,
                            column,
                        },
                    ));
                }
            }
            Meaning::Stop => {
                self.targets.insert(square());
                if self.targets.len() > MAX_STOPS {
                    return Err(Fault::at(symbol, TooManyStops::InAll));
                }
            }
            Meaning::Open | Meaning::Blocked => {}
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
    pub fn end_row(&mut self, row: &'a str) -> Result<(), Fault<'a>> {
        if self.blocked.len() > MAX_SQUARES {
            return Err(Fault::at(
                row,
                BoardError::TooManySquares("the board".into()),
            ));
        }
        let found = self.column();
        let width = *self.width.get_or_insert(found);
        if found != width {
            // Where the squares stand side by side, this is where the rows part.
            let parting = row.get(width.min(found)..).filter(|_| row.len() == found);
            return Err(Fault::at(
                parting.unwrap_or(row),
                Cause::Ragged { found, width },
            ));
        }
        self.height += 1;
        Ok(())
    }

    pub fn finish(self) -> Result<Reading, Fault<'a>> {
        let Some(width @ 1..) = self.width else {
            return Err(Fault::whole(Cause::EmptyBoard));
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

fn unknown(symbol: &str) -> Cause {
    match symbol.chars().next().unwrap_or_default() {
        digit @ ('0' | '1') => Cause::Binary(digit),
        char::REPLACEMENT_CHARACTER => Cause::NotText,
        '…' => Cause::Ellipsis,
        other => Cause::UnknownSymbol(other),
    }
}
