//! Boards: rows of symbols, a Moving AI map, or a FEN.

use std::str::FromStr;

use itertools::Itertools;

use super::{
    error::{ReadError, Refusal, Result, refuse, require},
    fen, fields,
    grid::Grid,
    legend::{Alphabet, Legend, Meaning},
    maze,
    notes::Notes,
    reading::Reading,
    source::{check_brackets, read_clean},
    squares::{NUMBERS, read_squares, unknown},
    text::{after, filled_lines, is_divider, number, sample, size_line, words},
    vocabulary::Vocabulary,
};
use crate::{Board, Size, words::excerpt};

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
    let size = reading.board.size();
    if !reading.spelling.has_open_symbol()
        && let Some(row) = grid.uneven_indent()
    {
        refuse!(row, "{}", maze::AMBIGUOUS_SPACES);
    }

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
    if grid.is_code {
        reading.extra = Some("source code");
    } else if title.is_some() {
        reading.extra = Some("title");
    } else if has_layout || has_passed_over {
        reading.extra = Some("layout");
    }
    Ok(reading)
}

/// Why a text with no line like a row is no board. It blames a symbol from the middle, which is unlikely to be in a title.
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
