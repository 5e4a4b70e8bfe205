//! Boards: rows of symbols, a Moving AI map, or a FEN.

use std::str::FromStr;

use itertools::Itertools;
use unicode_segmentation::UnicodeSegmentation;

use super::{
    error::{ReadError, Refusal, Result, refuse, require},
    fen, fields,
    grid::{GROUPS, Grid},
    legend::{Alphabet, Legend, Meaning},
    maze,
    notes::Notes,
    source::{NOT_TEXT, check_brackets, read_clean},
    spelling::Spelling,
    text::{after, filled_lines, is_divider, is_separator, number, sample, size_line, words},
    vocabulary::{Vocabulary, length},
};
use crate::{
    Board, Size,
    board::{CHESSBOARD, bits::Bits},
    chess::{MAX_STOPS, Setup, TooManyStops},
    words::excerpt,
};

const NUMBERS: &str = "these numbers are neither a size nor squares. For a grid of digits, say what they mean, such as \
    --legend open=0 --legend blocked=1. For a judge's input, name its format with --problem. For a tour, use `knightpath replay`. For chess, give the position's FEN";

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
    pub spelling: Spelling,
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
            spelling: Spelling::default(),
            note: None,
        }
    }

    /// It has no start yet, since the knight is still to be chosen. Fields may stand under it.
    pub fn of_fen(text: &str) -> Result<Self, ReadError> {
        let read = || -> Result<Self> {
            let mut reading = Self::of(Board::new(CHESSBOARD)?);
            let (position, under) = fields::split(text, fen::has_fen);
            let found = fen::read(position, &mut reading.setup)?;
            fields::read(
                filled_lines(position),
                under,
                &mut reading.setup,
                &reading.board,
            )?;
            reading.note = found
                .has_moves
                .then(|| "The moves after the FEN were not played.".into());
            reading.fen = Some(found.whole);
            reading.extra = Some("FEN");
            Ok(reading)
        };
        read().map_err(|refusal| refusal.locate(text))
    }
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let Reading { board, setup, .. } = read_board(text, &Legend::default())?;
        match setup.contents() {
            Some(contents) => Err(Refusal::from(format!(
                "this board has {contents}, which a plain board cannot hold; remove them"
            ))
            .locate(text)),
            None => Ok(board),
        }
    }
}

pub fn read_board(text: &str, legend: &Legend) -> Result<Reading, ReadError> {
    let alphabet = Alphabet::for_boards(legend);
    let vocabulary = Vocabulary::Board(&alphabet);
    // Above rows, even a FEN is a title.
    let mut rows = filled_lines(sample(text)).filter(|line| vocabulary.is_row(line));
    if rows.nth(1).is_none() && fen::has_fen(sample(text)) {
        return Reading::of_fen(text);
    }
    read_clean(text, vocabulary, |text, notes| {
        match words(text).take(2).collect_vec()[..] {
            ["type", "octile"] => read_map(text, &Alphabet::for_maps(legend)),
            _ => match maze::dotted(text, &alphabet)? {
                Some(dotted) => read_maze(text, &dotted, &alphabet, notes),
                None => read_rows(text, &alphabet, notes),
            },
        }
    })
}

/// `dotted` is `text` with a dot for each space that is a square.
fn read_maze(text: &str, dotted: &str, alphabet: &Alphabet, mut notes: Notes) -> Result<Reading> {
    notes.infer(true, "Spaces were taken as open squares.");
    let mut reading =
        read_rows(dotted, alphabet, notes).map_err(|refusal| refusal.moved(dotted, text))?;
    reading.spelling.write_open_as_space();
    Ok(reading)
}

fn read_rows(text: &str, alphabet: &Alphabet, mut notes: Notes) -> Result<Reading> {
    let vocabulary = Vocabulary::Board(alphabet);
    let (rows, under) = fields::split(text, |line| vocabulary.is_row(line));
    let mut grid =
        Grid::find(rows, vocabulary, &mut notes)?.ok_or_else(|| no_rows(text, vocabulary))?;
    let has_open_symbol = grid.has_cell(|cell| alphabet.meaning(cell) == Some(Meaning::Open));
    if has_open_symbol {
        grid.trim_margins();
    } else if let Some(row) = grid.ambiguous_spaces() {
        refuse!(row, "{}", maze::AMBIGUOUS_SPACES);
    } else if let Some(row) = grid.unclear_edge() {
        refuse!(
            row,
            "every row has a separator at one edge, which may or may not have a blank square beyond it; write . for each open square"
        );
    }
    let mut reading = read_squares(&mut grid, alphabet, has_open_symbol)?;
    if reading.board.size().width == 1 && reading.board.open_count() <= 2 {
        require!(
            grid.is_one_column(),
            grid.model,
            "{}",
            maze::AMBIGUOUS_SPACES
        );
    }
    let size = reading.board.size();

    // Other numbers than a size say something that a board cannot hold, such as a leap.
    let is_numbers = |line: &&str| words(line).all(|word| number(word).is_some());
    let has_size = grid.above().find(is_numbers).and_then(size_line).is_some();
    let outside = grid.above().chain(grid.below().filter(|_| !grid.is_code));
    if let Some(line) = outside.filter(is_numbers).nth(has_size.into()) {
        refuse!(line, "{NUMBERS}");
    }
    fields::read(
        grid.surroundings(),
        under,
        &mut reading.setup,
        &reading.board,
    )?;
    grid.check_surroundings(size, &mut notes)?;
    notes.infer(
        !has_open_symbol && grid.has_cell(str::is_empty),
        "Blank cells were taken as open squares.",
    );
    let has_passed_over = notes.has_passed_over();
    reading.note = notes.told(&format!("a board of {size}"));
    let title = grid
        .above()
        .find(|line| size_line(line).is_none() && !fields::is_field(line));
    reading.title =
        title.map(|title| excerpt(title.trim_matches(|symbol| vocabulary.pads(symbol))));
    let has_layout = grid
        .model
        .contains(|symbol| is_divider(symbol) || symbol == '\t')
        || has_size
        || filled_lines(sample(rows)).count() > grid.height;
    let extras = [
        (grid.is_code, "source code"),
        (title.is_some(), "title"),
        (has_layout || has_passed_over, "layout"),
    ];
    reading.extra = extras
        .into_iter()
        .find_map(|(is_there, name)| is_there.then_some(name));
    Ok(reading)
}

/// Why a text with no line like a row is no board. A token some way in is the least likely to be of a title.
fn no_rows(text: &str, vocabulary: Vocabulary) -> Refusal {
    let strangers: Vec<&str> = vocabulary
        .tokens(text)
        .flat_map(|token| token.matches(|symbol| !vocabulary.knows(symbol)).next())
        .collect();
    let Some(stranger) = strangers.get(strangers.len() / 2) else {
        return check_brackets(text).err().unwrap_or(
            "the board is empty; give rows of S (start), D (destination), X (blocked) and . (open)"
                .into(),
        );
    };
    unknown(stranger)
}

fn unknown(symbol: &str) -> Refusal {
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

/// A Moving AI map: `type octile`, a height and a width, `map`, and the rows.
fn read_map(text: &str, alphabet: &Alphabet) -> Result<Reading> {
    let (width, height, last) = match words(text).skip(2).take(5).collect_vec()[..] {
        ["height", height, "width", width, last @ "map"]
        | ["width", width, "height", height, last @ "map"] => (width, height, last),
        _ => refuse!(
            text,
            "a map's header has four lines: type octile, height N, width N, map"
        ),
    };
    let said = format!("{width}x{height}")
        .parse()
        .and_then(Size::storable)
        .map_err(|error| Refusal::at(width, error))?;
    let grid = Grid::find(
        after(text, last),
        Vocabulary::Board(alphabet),
        &mut Notes::default(),
    )?;
    let mut reading = read_squares(&mut grid.ok_or("this map has no rows")?, alphabet, true)?;
    let found = reading.board.size();
    require!(
        found == said,
        text,
        "the header says {said}, but the rows make {found}; correct one of them"
    );
    reading.extra = Some("map header");
    Ok(reading)
}

/// On a board with no open symbol, blank cells are the open squares.
fn read_squares(grid: &mut Grid, alphabet: &Alphabet, has_open_symbol: bool) -> Result<Reading> {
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
            // The spelling is taken from single squares.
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

    fn add(&mut self, symbol: &str) -> Result<usize> {
        const KEEP_ONE: &str = "keep one, or if the text holds two grids, keep one of those";
        let index = self.blocked.len();
        let meaning = self.alphabet.meaning(symbol);
        match meaning {
            None if length(symbol) == 1 => return Err(unknown(symbol)),
            None => refuse!(
                symbol,
                "this is more than one square; give each square a cell of its own, and begin a remark with //"
            ),
            Some(Meaning::Start) => require!(
                self.start.replace(index).is_none(),
                symbol,
                "a second start; {KEEP_ONE}"
            ),
            Some(Meaning::Destination) => require!(
                self.destination.replace(index).is_none(),
                symbol,
                "a second destination; {KEEP_ONE}"
            ),
            Some(Meaning::Stop) => {
                self.stops.push(index);
                require!(
                    self.stops.len() <= MAX_STOPS,
                    symbol,
                    "{}",
                    TooManyStops::InAll
                );
            }
            Some(_) => {}
        }
        if let Some(meaning) = meaning {
            self.spelling.note(meaning, symbol);
        }
        self.blocked
            .push(u64::from(meaning == Some(Meaning::Blocked)), 1);
        Ok(1)
    }
}
