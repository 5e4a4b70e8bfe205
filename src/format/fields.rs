//! Version 2 of the saved form: the rows, and under them a `name: value` line for all that rows cannot say.

use std::fmt::Write;

use strum::VariantArray;

use super::{
    error::{Refusal, Result, refuse, require},
    text::{filled_lines, is_separator, offset, parts, words},
};
use crate::{
    Board, Square,
    board::file_and_rank,
    chess::{Attacked, Colour, MAX_PIECES, MAX_STOPS, Piece, Setup, TooManyStops},
    words::{excerpt, grouped},
};

const VERSION: &str = "2";

#[derive(Clone, Copy, PartialEq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
enum Name {
    Version,
    White,
    Black,
    Side,
    Attacked,
    Via,
    Targets,
}

/// Its name and its values.
fn field(line: &str) -> Option<(Name, &str)> {
    let (name, values) = line.split_once(':')?;
    Some((name.trim_matches(is_separator).parse().ok()?, values))
}

/// Whether it is a field wherever it stands, and no title such as "White: to play".
pub fn is_field(line: &str) -> bool {
    field(line)
        .and_then(|(_, values)| words(values).next())
        .and_then(file_and_rank)
        .is_some()
}

/// The field that `line` would be but for a slip: its first word is nearly a name, and the others are values.
fn nearly_a_field(line: &str) -> Option<String> {
    let mut words = parts(line, |symbol| is_separator(symbol) || ":=".contains(symbol));
    let first = words.next().filter(|word| word.len() < 12)?.to_lowercase();
    let is_value = |word: &str| {
        file_and_rank(word).is_some()
            || [VERSION, "white", "black", "avoided", "allowed", "defended"]
                .contains(&&*word.to_lowercase())
    };
    let has_values = words.clone().next().is_some() && words.all(is_value);
    let is_near = |name: &String| strsim::osa_distance(&first, name) <= name.len() / 3;
    Name::VARIANTS
        .iter()
        .map(Name::to_string)
        .find(is_near)
        .filter(|_| has_values)
}

/// The text up to the first field under the last row, and the rest.
pub fn split(text: &str, is_row: impl Fn(&str) -> bool) -> (&str, &str) {
    let mut end = text.len();
    for line in filled_lines(text).rev() {
        if field(line).is_some() {
            end = offset(text, line);
        } else if is_row(line) {
            break;
        }
    }
    text.split_at(end)
}

/// Adds the fields of `under`, and any in the lines `round` the rows, which come before it.
pub fn read<'a>(
    round: impl Iterator<Item = &'a str>,
    under: &'a str,
    setup: &mut Setup,
    board: &Board,
) -> Result<()> {
    for line in round.chain(filled_lines(under)) {
        let is_under = line.as_ptr() >= under.as_ptr();
        if let Some((name, values)) = field(line).filter(|_| is_under || is_field(line)) {
            words(values).try_for_each(|word| add_word(name, word, setup, board))?;
        } else if let Some(name) = nearly_a_field(line) {
            refuse!(
                line,
                "this line looks like a misspelt field; write \"{name}:\" before its values, or remove it"
            );
        } else if is_under && line.contains(':') {
            refuse!(
                line,
                "this line is not a field; they are version, white, black, side, attacked, via and targets"
            );
        }
    }
    Ok(())
}

fn add_word(name: Name, word: &str, setup: &mut Setup, board: &Board) -> Result<()> {
    let expected = |what| {
        Refusal::at(
            word,
            format!("expected {what}, but found \"{}\"", excerpt(word)),
        )
    };
    let open_square = |text| {
        let square = board
            .size()
            .parse_square(text)
            .map_err(|error| Refusal::at(word, error))?;
        board
            .is_open(square)
            .then_some(square)
            .ok_or_else(|| expected("an open square"))
    };
    let value = word.to_lowercase();
    match name {
        Name::Version => require!(
            word == VERSION,
            word,
            "this board is saved as version {}, which needs a later knightpath",
            excerpt(word)
        ),
        Name::Side => setup.side = value.parse().map_err(|_| expected("white or black"))?,
        Name::Attacked => {
            setup.attacked = value
                .parse()
                .map_err(|_| expected("avoided, defended or allowed"))?
        }
        Name::Via => setup.via.push(open_square(word)?),
        Name::Targets => setup.targets.extend([open_square(word)?]),
        Name::White | Name::Black => {
            let letter = word.chars().next().filter(char::is_ascii_uppercase);
            let mut piece = letter
                .and_then(Piece::from_letter)
                .ok_or_else(|| expected("a piece and its square, such as Qd5 or Pe4"))?;
            if name == Name::Black {
                piece.colour = Colour::Black;
            }
            let square = open_square(&word[1..])?;
            if setup.pieces.insert(square, piece).is_some() {
                return Err(expected("a square without a piece"));
            }
            if board.start() == Some(square) && setup.other_than_knight(square).is_some() {
                return Err(expected("a knight on the start"));
            }
        }
    }
    require!(
        setup.pieces.len() <= MAX_PIECES,
        word,
        "the pieces are past the limit of {}; remove some",
        grouped(MAX_PIECES)
    );
    require!(
        setup.via.len() + setup.targets.len() <= MAX_STOPS,
        word,
        "{}",
        TooManyStops::InAll
    );
    Ok(())
}

/// The saved form: version 1 if there are no pieces or stops, and else version 2.
pub fn saved_form(board: &Board, setup: &Setup) -> String {
    let mut text = board.to_string();
    if setup.is_plain() {
        return text;
    }
    let size = board.size();
    let (under_ends, in_rows): (Vec<Square>, Vec<Square>) = setup
        .targets
        .iter()
        .partition(|&&target| board.end_at(target).is_some());
    for square in in_rows {
        let at = size.index(square) + square.row as usize;
        text.replace_range(at..=at, "$");
    }
    let mut field = |name: Name, words: Vec<String>| {
        if !words.is_empty() {
            let _ = writeln!(text, "{name}: {}", words.join(" "));
        }
    };
    let names = |squares: &[Square]| squares.iter().map(|&square| size.name(square)).collect();
    field(Name::Version, vec![VERSION.into()]);
    for (name, colour) in [(Name::White, Colour::White), (Name::Black, Colour::Black)] {
        let pieces = setup
            .pieces
            .iter()
            .filter(|(_, piece)| piece.colour == colour);
        field(
            name,
            pieces
                .map(|(&square, piece)| format!("{}{}", piece.kind.letter(), size.name(square)))
                .collect(),
        );
    }
    if setup.side == Colour::Black {
        field(Name::Side, vec![setup.side.to_string()]);
    }
    if setup.attacked != Attacked::Avoided {
        field(Name::Attacked, vec![setup.attacked.to_string()]);
    }
    field(Name::Via, names(&setup.via));
    field(Name::Targets, names(&under_ends));
    text
}
