//! The board reader: it takes off what surrounds the rows (a fence, a map header, titles, a size line) and
//! hands the rows on.

use std::str::FromStr;

use super::fen::{CHESSBOARD, has_fen, read_fen};
use super::fields::{Fields, STOP};
use super::legend::{Alphabet, Legend};
use super::rows::Rows;
use super::sheet::Sheet;
use super::text::{filled_lines, is_separator, lines, offset, unfenced};
use super::tidy::{Data, MAX_TIDIED, tidy};
use super::{Cause, ReadError, cause_of, source};
use crate::board::{Board, BoardError, Size, coordinate};
use crate::chess::Setup;
use crate::words::excerpt;

/// More lines than this above the rows are no title.
const MAX_HEAD_LINES: usize = 8;
const MAX_STRANGE_SYMBOLS: usize = 6;

/// A board, and what else its text held.
#[derive(Debug)]
pub struct Reading {
    pub board: Board,
    pub setup: Setup,
    pub title: Option<String>,
    /// What saving plain rows over the text would destroy, such as "title".
    pub extra: Option<&'static str>,
}

impl Reading {
    pub fn of(board: Board) -> Self {
        Self {
            board,
            setup: Setup::default(),
            title: None,
            extra: None,
        }
    }

    /// It has no start yet, since the knight is still to be chosen.
    pub fn of_fen(text: &str) -> Result<Self, ReadError> {
        let board = Board::new(CHESSBOARD).map_err(ReadError::whole)?;
        Ok(Self {
            setup: read_fen(text)?,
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
    let fields = Fields::find(text, |line| alphabet.spells_row(line))?;
    let rest = fields.rest();
    let mut reading = read_grid(&rest, legend).or_else(|error| {
        if rest.len() > MAX_TIDIED {
            Err(error)
        } else if has_fen(&rest) {
            Reading::of_fen(&rest)
        } else if rest.contains(STOP) {
            // A title such as `$$$` is no row of stops.
            read_as_it_is(&rest, &legend.clone().without_stops()).map_err(|_| error)
        } else {
            Err(error)
        }
    })?;
    fields.add_to(&mut reading.setup, &reading.board)?;
    Ok(reading)
}

fn read_grid(text: &str, legend: &Legend) -> Result<Reading, ReadError> {
    read_tidied(text, legend).map_err(|error| match *cause_of(&error) {
        Cause::UnknownSymbol(symbol) | Cause::Binary(symbol)
            if text.len() <= MAX_TIDIED && !would_legend_help(text, legend.clone()) =>
        {
            let is_numbers = filled_lines(text).all(|line| numbers_in(line) > 0);
            error.because(if is_numbers {
                Cause::Numbers
            } else {
                Cause::NoBoard(symbol)
            })
        }
        _ => error,
    })
}

/// Whether the text is a board once its few strange symbols mean something.
fn would_legend_help(text: &str, mut legend: Legend) -> bool {
    for _ in 0..=MAX_STRANGE_SYMBOLS {
        match read_tidied(text, &legend).as_ref().map_err(cause_of) {
            Ok(_) => return true,
            Err(&(Cause::UnknownSymbol(symbol) | Cause::Binary(symbol))) => {
                legend = legend.with_open(symbol)
            }
            Err(_) => break,
        }
    }
    false
}

fn read_tidied(text: &str, legend: &Legend) -> Result<Reading, ReadError> {
    read_as_it_is(text, legend).or_else(|error| {
        let tidied = tidy(text, Data::Board(&Alphabet::for_boards(legend))).ok_or(error)?;
        Ok(Reading {
            extra: Some("surrounding text"),
            ..read_as_it_is(&tidied.text, legend)?
        })
    })
}

/// A text, and the part of it that is inside any fence.
struct Input<'a> {
    text: &'a str,
    body: &'a str,
    legend: &'a Legend,
    alphabet: Alphabet<'a>,
}

/// `None` if the text is in another format.
type Format = fn(&Input) -> Option<Result<Reading, ReadError>>;

/// What is in none of these is rows, plain or in code.
const FORMATS: [Format; 2] = [as_map, as_sheet];

fn read_as_it_is(text: &str, legend: &Legend) -> Result<Reading, ReadError> {
    if let Some(at) = text.find('\0') {
        return Err(ReadError::at(text, &text[at..], Cause::NotText));
    }
    let alphabet = Alphabet::for_boards(legend);
    let body = unfenced(text, |line| alphabet.spells_row(line))?;
    let input = Input {
        text,
        body,
        legend,
        alphabet,
    };
    FORMATS
        .iter()
        .find_map(|format| format(&input))
        .unwrap_or_else(|| as_rows(input))
}

fn as_map(input: &Input) -> Option<Result<Reading, ReadError>> {
    field(filled_lines(input.body).next()?, "type").filter(|&kind| kind == "octile")?;
    Some(
        read_map(input.text, input.body, input.legend).map(|board| Reading {
            extra: Some("map header"),
            ..Reading::of(board)
        }),
    )
}

fn as_sheet(input: &Input) -> Option<Result<Reading, ReadError>> {
    Sheet::find(input.body, &input.alphabet, MAX_HEAD_LINES).map(|sheet| {
        let mut head = Head::default();
        for &line in &sheet.head {
            head.add(line);
        }
        let mut rows = Rows::new(input.text, &input.alphabet);
        sheet.read(input.text, &mut rows)?;
        let reading = rows.finish()?;
        head.check_size(input.text, reading.board.size())?;
        Ok(Reading {
            title: head.title(),
            extra: Some("separators"),
            ..reading
        })
    })
}

fn as_rows(input: Input) -> Result<Reading, ReadError> {
    let Input {
        text,
        body,
        legend,
        alphabet,
    } = input;
    let code = source::find_code(body, &alphabet);
    let plain = code.map_or(body, |code| &body[..offset(body, code)]);
    let lines = lines(plain).filter(|line| !line.chars().all(|symbol| alphabet.separates(symbol)));
    let head = Head::of(lines.clone(), &alphabet, code.is_some());

    let mut rows = Rows::new(text, &alphabet);
    lines
        .clone()
        .skip(head.lines)
        .try_for_each(|line| rows.push(line))?;
    if let Some(code) = code {
        source::read_rows(text, code, &alphabet, &mut rows)?;
    }
    let extras = [
        (code.is_some(), "source code"),
        (body.len() < text.len(), "surrounding text"),
        (head.title.is_some(), "title"),
        (head.size.is_some(), "size line"),
        (rows.delimited, "separators"),
        (!legend.is_empty(), "own symbols"),
    ];
    let reading = rows.finish()?;
    let size = reading.board.size();
    head.check_size(text, size)?;
    if code.is_some() {
        // Only now is the width known, and a line as wide as the rows is a row.
        let titles = lines
            .take(head.lines)
            .filter(|&line| size_line(line).is_none() && !line.trim_end().ends_with(')'));
        if let Some(row) = titles
            .map(source::unquoted)
            .find(|line| line.chars().count() as i64 == size.width)
        {
            Rows::new(text, &alphabet).push(row)?;
        }
    }
    let title = head.title();
    Ok(Reading {
        title,
        extra: extras
            .iter()
            .find(|(present, _)| *present)
            .map(|&(_, name)| name),
        ..reading
    })
}

/// The lines above the rows.
#[derive(Default)]
struct Head<'a> {
    lines: usize,
    title: Option<&'a str>,
    size: Option<(&'a str, Vec<i64>)>,
    /// A line of numbers besides the size. It says something that a board cannot hold, such as a leap.
    numbers: Option<&'a str>,
}

impl<'a> Head<'a> {
    fn of(lines: impl Iterator<Item = &'a str>, alphabet: &Alphabet, above_code: bool) -> Self {
        let lines: Vec<&str> = lines.take(MAX_HEAD_LINES + 1).collect();
        let squares = |line: &'a str| line.chars().filter(|&symbol| !alphabet.separates(symbol));
        let length = |line: &str| {
            line.trim_matches(|symbol| alphabet.separates(symbol))
                .chars()
                .count()
        };
        let is_as_wide = |line: &'a str, row: &'a str| match squares(row).count() {
            width if width == length(row) => length(line) == width,
            width => squares(line).count() == width,
        };
        let mut head = Self::default();
        for (at, &line) in lines.iter().enumerate() {
            let below = &lines[at + 1..];
            let row = below
                .iter()
                .copied()
                .rfind(|line| alphabet.resembles_row(line));
            let like_rows = row.is_some_and(|row| is_as_wide(line, row));
            if head.size.is_none() && size_line(line).is_some() {
                // Where digits are squares, a line of them is a row if it fits.
                if !above_code && (below.is_empty() || like_rows && alphabet.spells_row(line)) {
                    break;
                }
            } else if row.is_some() && numbers_in(line) > 1 && !alphabet.resembles_row(line) {
                // However wide it is, it is no row of these symbols.
            } else if alphabet.resembles_row(line) || like_rows || (row.is_none() && !above_code) {
                break;
            }
            head.add(line);
        }
        head
    }

    fn add(&mut self, line: &'a str) {
        self.lines += 1;
        if self.size.is_none()
            && let Some(numbers) = size_line(line)
        {
            self.size = Some((line, numbers));
        } else if numbers_in(line) > usize::from(self.size.is_none()) {
            self.numbers.get_or_insert(line);
        } else {
            self.title.get_or_insert(line);
        }
    }

    fn title(&self) -> Option<String> {
        self.title.map(|title| excerpt(source::unquoted(title)))
    }

    fn check_size(&self, text: &str, Size { width, height }: Size) -> Result<(), ReadError> {
        if let Some(line) = self.numbers {
            return Err(ReadError::at(text, line.trim(), Cause::Numbers));
        }
        let Some((line, numbers)) = &self.size else {
            return Ok(());
        };
        if [&[height][..], &[height, width], &[width, height]].contains(&&numbers[..]) {
            return Ok(());
        }
        let said = line.trim();
        let cause = Cause::SizeLine {
            said: excerpt(said),
            size: Size::new(width, height),
        };
        Err(ReadError::at(text, said, cause))
    }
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

/// The one or two numbers of a line such as `8`, `10 11` or `10x11`.
fn size_line(line: &str) -> Option<Vec<i64>> {
    let line = line.trim_matches(is_separator);
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    if !line.starts_with(is_digit) || !line.ends_with(is_digit) {
        return None;
    }
    let words = line
        .split(|symbol| is_separator(symbol) || "xX×".contains(symbol))
        .filter(|word| !word.is_empty());
    let number = |word: &str| {
        (word.chars().all(is_digit) && !word.starts_with('0')).then(|| coordinate(word))?
    };
    words
        .take(3)
        .map(number)
        .collect::<Option<Vec<_>>>()
        .filter(|numbers| numbers.len() <= 2)
}

/// The value of a map header's line, if it is the line called `name`.
fn field<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    let (key, value) = line.trim().split_once([' ', '\t'])?;
    key.eq_ignore_ascii_case(name).then(|| value.trim())
}

/// A Moving AI map: `type octile`, its height and width, `map`, and the rows.
fn read_map(text: &str, body: &str, legend: &Legend) -> Result<Board, ReadError> {
    let mut lines = filled_lines(body);
    let header: Vec<&str> = lines.by_ref().take(4).collect();
    let error = |cause: Cause| ReadError::at(text, header[0], cause);
    let side = |name| header.iter().find_map(|line| field(line, name));
    let ends_header = header
        .get(3)
        .is_some_and(|line| line.trim().eq_ignore_ascii_case("map"));
    let (Some(width), Some(height), true) = (side("width"), side("height"), ends_header) else {
        return Err(error(Cause::MapHeader));
    };
    let size = format!("{width}x{height}").parse().and_then(Size::storable);
    let size = size.map_err(|cause: BoardError| ReadError::at(text, width, cause))?;
    let alphabet = Alphabet::for_maps(legend);
    let mut rows = Rows::new(text, &alphabet);
    lines.try_for_each(|line| rows.push(line))?;
    let board = rows.finish()?.board;
    if board.size() != size {
        return Err(error(Cause::MapSize {
            said: size,
            found: board.size(),
        }));
    }
    Ok(board)
}
