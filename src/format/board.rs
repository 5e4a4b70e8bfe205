//! The board reader.

use std::str::FromStr;

use super::fen::{self, CHESSBOARD};
use super::fields::{self, STOP};
use super::layout::{CODE, Grid, LAYOUTS, Row, size_line};
use super::legend::{Alphabet, Legend};
use super::reading::{Fault, choose};
use super::rows::Rows;
use super::scan::{Line, Scan, Token};
use super::text::{filled_lines, is_separator, lines, unfenced};
use super::vocabulary::{Vocabulary, without_point};
use super::{Cause, ReadError, map};
use crate::board::{Board, Size, coordinate};
use crate::chess::Setup;
use crate::words::excerpt;

/// A longer text is not read again and again to find the best advice.
const MOST_DIAGNOSED: usize = 1 << 20;
const MAX_STRANGE_SYMBOLS: usize = 6;

/// A board, and what else its text held.
#[derive(Debug, Clone)]
pub struct Reading {
    pub board: Board,
    pub setup: Setup,
    pub title: Option<String>,
    /// The FEN that it was read from, with the fields that a board does not hold.
    pub fen: Option<String>,
    /// What saving plain rows over the text would destroy, such as "title".
    pub extra: Option<&'static str>,
    /// How the text was read, if that needs saying.
    pub note: Option<String>,
}

impl Reading {
    pub fn of(board: Board) -> Self {
        Self {
            board,
            setup: Setup::default(),
            title: None,
            fen: None,
            extra: None,
            note: None,
        }
    }

    /// It has no start yet, since the knight is still to be chosen.
    pub fn of_fen(text: &str) -> Result<Self, ReadError> {
        let board = Board::new(CHESSBOARD).map_err(ReadError::whole)?;
        let fen::Found {
            setup,
            whole,
            has_moves,
        } = fen::read(text)?;
        Ok(Self {
            fen: Some(whole),
            setup,
            note: has_moves.then(|| "The moves after the FEN were not played.".into()),
            extra: Some("FEN"),
            ..Self::of(board)
        })
    }
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let Reading { board, setup, .. } = read_board(text, &Legend::default())?;
        match setup.contents() {
            Some(contents) => Err(ReadError::whole(Cause::NotPlain(contents))),
            None => Ok(board),
        }
    }
}

pub fn read_board(text: &str, legend: &Legend) -> Result<Reading, ReadError> {
    let alphabet = Alphabet::for_boards(legend);
    if let Some(reading) = read_clean(text, &alphabet).or_else(|| read_sized(text, &alphabet)) {
        return Ok(reading);
    }
    let read = read_any(text, &alphabet, legend);
    // A game's result, `*`, can pass for a board of one square.
    let is_board = read
        .as_ref()
        .is_ok_and(|reading| reading.board.size().height > 1);
    if is_board || text.len() > MOST_DIAGNOSED {
        return read.map_err(|fault| fault.in_text(text));
    }
    if fen::has_fen(text) {
        return read_position(text, &alphabet);
    }
    read.or_else(|fault| {
        // A title such as `$$$` is no row of stops.
        let without_stops = text
            .contains(STOP)
            .then(|| read_any(text, &Alphabet::without_stops(legend), legend).ok());
        without_stops
            .flatten()
            .ok_or_else(|| diagnosed(fault, text, legend).in_text(text))
    })
}

/// The short cut, for rows alone: their squares side by side, or all one separator apart.
fn read_clean(text: &str, alphabet: &Alphabet) -> Option<Reading> {
    let (mut rows, mut extra) = (Rows::new(text, alphabet), None);
    for line in lines(text).filter(|line| !line.is_empty()) {
        match line.as_bytes() {
            bytes @ [_, gap @ (b' ' | b',' | b';' | b'\t'), ..]
                if !alphabet.knows(char::from(*gap)) =>
            {
                let is_even = line.is_ascii()
                    && bytes.len() % 2 == 1
                    && bytes[1..].iter().step_by(2).all(|byte| byte == gap);
                is_even.then_some(())?;
                (0..bytes.len())
                    .step_by(2)
                    .try_for_each(|at| rows.push_square(&line[at..=at]))
                    .ok()?;
                extra = extra.or((*gap != b' ').then_some("separators"));
            }
            _ => rows.push_run(line).ok()?,
        }
        rows.end_row(line).ok()?;
    }
    Some(Reading {
        extra: extra.or(alphabet.has_own_symbols().then_some("own symbols")),
        ..rows.finish().ok()?
    })
}

/// The same under a size line, as judges give a board.
fn read_sized(text: &str, alphabet: &Alphabet) -> Option<Reading> {
    let (first, rows) = text.split_once('\n')?;
    let numbers = size_line(first)?;
    let reading = read_clean(rows, alphabet)?;
    check_size(first, &numbers, reading.board.size()).ok()?;
    Some(Reading {
        extra: Some("size line"),
        ..reading
    })
}

fn read_any<'a>(text: &'a str, alphabet: &Alphabet, legend: &Legend) -> Result<Reading, Fault<'a>> {
    if let Some(at) = text.find('\0') {
        return Err(Fault::at(&text[at..], Cause::NotText));
    }
    let body = unfenced(text, |line| alphabet.spells_row(line))?;
    if let Some(map) = map::read(text, body, legend) {
        return map;
    }
    let vocabulary = Vocabulary::Board(alphabet);
    let scan = Scan::new(body, vocabulary)?;
    let read = || {
        let mut lines = scan.lines(vocabulary);
        let fields = fields::take(&mut lines, alphabet)?;
        let attempts = LAYOUTS.map(|layout| {
            let grid = layout(&lines, vocabulary)?;
            Some(grid.and_then(|grid| Ok((grid.layout, read_grid(text, grid, alphabet)?))))
        });
        let chosen = choose(
            attempts,
            |a, b| a.1.board == b.1.board,
            |(layout, reading)| format!("{} in {layout}", reading.board.size()),
        );
        let (_, mut reading) =
            chosen.unwrap_or_else(|| Err(first_stranger(text, &lines, alphabet)))?;
        fields::add(&fields, &mut reading.setup, &reading.board)?;
        let has_frame =
            body.len() < text.len() || lines.len() + fields.len() < filled_lines(body).count();
        reading.extra = reading.extra.or(has_frame.then_some("surrounding text"));
        Ok(reading)
    };
    read().map_err(|fault: Fault| fault.within(text))
}

/// A FEN, with any fields under it.
fn read_position(text: &str, alphabet: &Alphabet) -> Result<Reading, ReadError> {
    let (mut reading, vocabulary) = (Reading::of_fen(text)?, Vocabulary::Board(alphabet));
    let scan = Scan::new(text, vocabulary).map_err(|fault| fault.in_text(text))?;
    let fields = fields::take(&mut scan.lines(vocabulary), alphabet);
    fields
        .and_then(|fields| fields::add(&fields, &mut reading.setup, &reading.board))
        .map_err(|fault| fault.in_text(text))?;
    Ok(reading)
}

/// Why a text with no line like a row is no board.
fn first_stranger<'a>(text: &'a str, lines: &[Line<'a>], alphabet: &Alphabet) -> Fault<'a> {
    let like_row = lines.iter().find(|line| alphabet.resembles_row(line.code));
    let line = like_row
        .or_else(|| {
            lines
                .iter()
                .find(|line| size_line(line.text).is_none() && !line.is_blank())
        })
        .or(lines.first());
    let vocabulary = Vocabulary::Board(alphabet);
    let words = line
        .into_iter()
        .flat_map(|line| line.tokens)
        .filter(|token| vocabulary.token(token) == Token::Word);
    let mut rows = Rows::new(text, alphabet);
    for (at, word) in words.enumerate() {
        match rows.push_run(word) {
            Ok(()) => {}
            Err(_) if at > 1 && !vocabulary.is_single(word) => {
                return Fault::at(word, Cause::CrowdedCell);
            }
            Err(fault) => return fault,
        }
    }
    Fault::whole(Cause::EmptyBoard)
}

/// A strange symbol is worth a `--legend` only if that would make the text a board.
fn diagnosed<'a>(mut fault: Fault<'a>, text: &str, legend: &Legend) -> Fault<'a> {
    if let Some(cause) = fen::why_not_a_position(text) {
        return Fault::whole(cause);
    }
    let (Cause::UnknownSymbol(first) | Cause::Binary(first)) = fault.cause else {
        return fault;
    };
    let mut legend = legend.clone().with_open(first);
    for _ in 0..MAX_STRANGE_SYMBOLS {
        match read_any(text, &Alphabet::for_boards(&legend), &legend).map_err(|fault| fault.cause) {
            Ok(reading) if reading.board.size().height > 1 || filled_lines(text).count() == 1 => {
                return fault;
            }
            Err(Cause::UnknownSymbol(symbol) | Cause::Binary(symbol)) => {
                legend = legend.with_open(symbol)
            }
            _ => break,
        }
    }
    fault.cause = if filled_lines(text).all(|line| numbers_in(line) > 0) {
        Cause::Numbers
    } else {
        Cause::NoBoard(first)
    };
    fault
}

fn read_grid<'a>(
    text: &'a str,
    mut grid: Grid<'a>,
    alphabet: &Alphabet,
) -> Result<Reading, Fault<'a>> {
    let vocabulary = Vocabulary::Board(alphabet);
    let mut rows = Rows::new(text, alphabet);
    let mut is_divided = false;
    for Row { place, cells } in &grid.rows {
        is_divided |= cells.len() > 1;
        for cell in cells.iter().map(|cell| vocabulary.content(cell)) {
            if cell.is_empty() {
                grid.notes.infer("Blank cells were taken as open squares.");
                rows.push_open();
            } else if cells.len() == 1 {
                rows.push_run(cell)?;
            } else if vocabulary.is_single(cell) {
                rows.push_square(without_point(cell))?;
            } else if cells
                .iter()
                .all(|cell| alphabet.spells(vocabulary.content(cell)))
            {
                return Err(Fault::at(place, Cause::Groups));
            } else {
                // A symbol that is no square says more.
                Rows::new(text, alphabet).push_run(cell).or_else(|fault| {
                    if alphabet.has_ground(cell) {
                        Err(fault)
                    } else {
                        Ok(())
                    }
                })?;
                return Err(Fault::at(cell, Cause::CrowdedCell));
            }
        }
        rows.end_row(place)?;
    }
    let reading = rows.finish()?;
    let head = Head::of(&grid, reading.board.size())?;
    grid.note_surroundings();
    let note = grid
        .notes
        .told(&format!("a board of {}", reading.board.size()));
    let extras = [
        (grid.layout == CODE, "source code"),
        (head.title.is_some(), "title"),
        (head.has_size, "size line"),
        (
            is_divided && text.contains([',', ';', '\t', '|', '│']),
            "separators",
        ),
        (note.is_some(), "surrounding text"),
        (alphabet.has_own_symbols(), "own symbols"),
    ];
    let extra = extras
        .into_iter()
        .find_map(|(is_there, name)| is_there.then_some(name));
    Ok(Reading {
        title: head.title,
        extra,
        note,
        ..reading
    })
}

/// What the lines round the rows say.
struct Head {
    title: Option<String>,
    has_size: bool,
}

impl Head {
    fn of<'a>(grid: &Grid<'a>, size: Size) -> Result<Self, Fault<'a>> {
        let mut head = Self {
            title: None,
            has_size: false,
        };
        for line in grid.above.iter().map(|line| line.text.trim()) {
            if let Some(numbers) = size_line(line).filter(|_| !head.has_size) {
                check_size(line, &numbers, size)?;
                head.has_size = true;
            } else if numbers_in(line) > usize::from(!head.has_size) {
                // They say something that a board cannot hold, such as a leap.
                return Err(Fault::at(line, Cause::Numbers));
            } else {
                head.title.get_or_insert_with(|| {
                    excerpt(line.trim_matches(|symbol| is_separator(symbol) || symbol == '"'))
                });
            }
        }
        match grid
            .below
            .iter()
            .find(|line| numbers_in(line.text) > 0 && grid.layout != CODE)
        {
            Some(line) => Err(Fault::at(line.text.trim(), Cause::Numbers)),
            None => Ok(head),
        }
    }
}

/// Two numbers go in either order, and one is the number of rows.
pub(super) fn check_size<'a>(line: &'a str, numbers: &[i64], size: Size) -> Result<(), Fault<'a>> {
    let Size { width, height } = size;
    if [&[height][..], &[height, width], &[width, height]].contains(&numbers) {
        return Ok(());
    }
    Err(Fault::at(
        line,
        Cause::SizeLine {
            said: excerpt(line),
            size,
        },
    ))
}

/// How many numbers a line holds; 0 if it holds anything else.
fn numbers_in(line: &str) -> usize {
    let words = || line.split(is_separator).filter(|word| !word.is_empty());
    if words().all(|word| coordinate(word).is_some()) {
        words().count()
    } else {
        0
    }
}
