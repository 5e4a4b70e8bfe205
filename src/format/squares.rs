//! Turning a grid's cells into a board's squares.

use unicode_segmentation::UnicodeSegmentation;

use super::{
    error::{Refusal, Result, require},
    grid::{GROUPS, Grid},
    legend::{Alphabet, Meaning},
    reading::Reading,
    source::NOT_TEXT,
    spelling::Spelling,
    text::is_separator,
    vocabulary::length,
};
use crate::{
    Board,
    board::bits::Bits,
    chess::{MAX_STOPS, TooManyStops},
};

pub const NUMBERS: &str = "these numbers are neither a size nor squares. For a grid of digits, say what they mean, such as \
    --legend open=0 --legend blocked=1. For a judge's input, name its format with --problem. For a tour, use `knightpath replay`. For chess, give the position's FEN";

/// On a board with no open symbol, blank cells are the open squares.
pub fn read_squares(
    grid: &mut Grid,
    alphabet: &Alphabet,
    has_open_symbol: bool,
) -> Result<Reading> {
    let mut squares = Squares {
        alphabet,
        blocked: Bits::default(),
        start: None,
        destination: None,
        stops: Vec::new(),
        spelling: Spelling::default(),
    };
    let is_spaced = grid.take_spaced_rows_whole();
    let size = grid.read(|cell| match cell {
        "" => {
            require!(!has_open_symbol, cell, "this row has an empty cell, which could be a square or nothing; write . for an open one");
            squares.blocked.push(0, 1);
            Ok(1)
        }
        run if is_spaced => squares.add_run::<2>(run),
        run if grid.is_solid() => squares.add_run::<1>(run),
        cell => squares.add(cell),
    })?;
    let mut reading = Reading::of(Board::from_bits(size, squares.blocked));
    reading.spelling = squares.spelling;
    let square = |index| size.square(index);
    reading
        .board
        .set_ends(squares.start.map(square), squares.destination.map(square));
    reading
        .setup
        .targets
        .extend(squares.stops.into_iter().map(square));
    Ok(reading)
}

/// The squares so far, by their places in reading order.
struct Squares<'a> {
    alphabet: &'a Alphabet<'a>,
    blocked: Bits,
    start: Option<usize>,
    destination: Option<usize>,
    stops: Vec<usize>,
    spelling: Spelling,
}

impl Squares<'_> {
    /// Adds squares that stand side by side, or one in every `PITCH` letters, and counts them.
    fn add_run<const PITCH: usize>(&mut self, run: &str) -> Result<usize> {
        if !run.is_ascii() {
            return run.graphemes(true).map(|symbol| self.add(symbol)).sum();
        }
        for (first, part) in (0..)
            .step_by(64 * PITCH)
            .zip(run.as_bytes().chunks(64 * PITCH))
        {
            let squares = part.chunks(PITCH).map(|cell| cell[0]);
            let count = squares.len();
            // Squares go one by one until the spelling has seen their symbols.
            let bits = self
                .alphabet
                .blocked_bits(squares)
                .filter(|&bits| self.spelling.knows(bits, count));
            match bits {
                Some(bits) => self.blocked.push(bits, count),
                None => (first..first + part.len())
                    .step_by(PITCH)
                    .try_for_each(|at| self.add(&run[at..=at]).map(drop))?,
            }
        }
        Ok(run.len().div_ceil(PITCH))
    }

    /// Adds one square, and so returns 1.
    fn add(&mut self, symbol: &str) -> Result<usize> {
        const KEEP_ONE: &str = "keep one, or if the text holds two grids, keep one of those";
        let Some(meaning) = self.alphabet.meaning(symbol) else {
            require!(
                length(symbol) == 1,
                symbol,
                "this is more than one square; give each square a cell of its own, and begin a remark with //"
            );
            return Err(unknown(symbol));
        };
        let index = self.blocked.len();
        match meaning {
            Meaning::Start => {
                require!(self.start.is_none(), symbol, "a second start; {KEEP_ONE}");
                self.start = Some(index);
            }
            Meaning::Destination => {
                require!(
                    self.destination.is_none(),
                    symbol,
                    "a second destination; {KEEP_ONE}"
                );
                self.destination = Some(index);
            }
            Meaning::Stop => {
                require!(
                    self.stops.len() < MAX_STOPS,
                    symbol,
                    "{}",
                    TooManyStops::InAll
                );
                self.stops.push(index);
            }
            Meaning::Open | Meaning::Blocked => {}
        }
        self.spelling.note(meaning, symbol);
        self.blocked.push(u64::from(meaning == Meaning::Blocked), 1);
        Ok(1)
    }
}

pub fn unknown(symbol: &str) -> Refusal {
    let message = match symbol.chars().next().unwrap_or_default() {
        char::REPLACEMENT_CHARACTER => NOT_TEXT,
        '…' => "'…' is not a square; an editor may have put it in place of three dots",
        '0'..='9' => NUMBERS,
        gap if is_separator(gap) => GROUPS,
        other => &format!(
            "{other:?} is not a square; use S, D, X and ., or say what it means with --legend. A chess position is given by its FEN"
        ),
    };
    Refusal::at(symbol, message)
}
