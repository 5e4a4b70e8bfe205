//! Version 2 of the saved form: the rows, and under them a `name: value` line for all that rows cannot say.

use std::borrow::Cow;
use std::fmt::Write;

use strum::VariantArray;

use super::text::{filled_lines, is_separator, offset};
use super::{Cause, ReadError};
use crate::board::{Board, Square, file_and_rank};
use crate::chess::{Attacked, Colour, MAX_PIECES, MAX_STOPS, Piece, Setup, TooManyStops};
use crate::words::excerpt;

pub const STOP: char = '$';
const VERSION: &str = "2";

#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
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

struct Field<'a> {
    name: Name,
    line: &'a str,
    value: &'a str,
}

pub(super) struct Fields<'a> {
    text: &'a str,
    fields: Vec<Field<'a>>,
}

impl<'a> Field<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let (name, value) = line.split_once(':')?;
        Some(Self {
            name: name.trim_matches(is_separator).parse().ok()?,
            line,
            value,
        })
    }

    fn words(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.value
            .split(is_separator)
            .filter(|word| !word.is_empty())
    }

    /// Otherwise it may be a title, such as "White: to play".
    fn names_squares(&self) -> bool {
        self.name != Name::Version
            && self
                .words()
                .next()
                .is_some_and(|word| file_and_rank(word).is_some())
    }
}

impl<'a> Fields<'a> {
    pub fn find(text: &'a str, is_row: impl Fn(&str) -> bool) -> Result<Self, ReadError> {
        let mut fields = Vec::new();
        let mut stranger = None;
        if text.as_bytes().contains(&b':') {
            let mut is_under_rows = false;
            for line in filled_lines(text) {
                match Field::of(line) {
                    Some(field) if is_under_rows || field.names_squares() => fields.push(field),
                    _ if is_under_rows && line.contains(':') => stranger = stranger.or(Some(line)),
                    _ => is_under_rows = is_under_rows || is_row(line),
                }
                if fields.len() > MAX_STOPS {
                    return Err(ReadError::at(text, line, TooManyStops::InAll));
                }
            }
        }
        match stranger {
            Some(line) if !fields.is_empty() => Err(ReadError::at(text, line, Cause::UnknownField)),
            _ => Ok(Self { text, fields }),
        }
    }

    /// The text with spaces in their place, so that lines and columns stay true.
    pub fn rest(&self) -> Cow<'a, str> {
        let mut rest = Cow::from(self.text);
        for Field { line, .. } in &self.fields {
            let at = offset(self.text, line);
            rest.to_mut()
                .replace_range(at..at + line.len(), &" ".repeat(line.len()));
        }
        rest
    }

    pub fn add_to(&self, setup: &mut Setup, board: &Board) -> Result<(), ReadError> {
        for field in &self.fields {
            for word in field.words() {
                add(field.name, word, setup, board)
                    .map_err(|cause| ReadError::at(self.text, word, cause))?;
            }
        }
        Ok(())
    }
}

fn add(name: Name, word: &str, setup: &mut Setup, board: &Board) -> Result<(), Cause> {
    let expected = |what: &str| Cause::Expected {
        what: what.into(),
        found: format!("\"{}\"", excerpt(word)),
    };
    let open_square = |text: &str| match board.size().parse_square(text)? {
        square if board.is_open(square) => Ok(square),
        _ => Err(expected("an open square")),
    };
    match (name, &*word.to_ascii_lowercase()) {
        (Name::Version, VERSION) => {}
        (Name::Version, _) => return Err(Cause::LaterVersion(excerpt(word))),
        (Name::Side, "white") => setup.side = Colour::White,
        (Name::Side, "black") => setup.side = Colour::Black,
        (Name::Side, _) => return Err(expected("white or black")),
        (Name::Attacked, "avoided") => setup.attacked = Attacked::Avoided,
        (Name::Attacked, "allowed") => setup.attacked = Attacked::Allowed,
        (Name::Attacked, _) => return Err(expected("avoided or allowed")),
        (Name::Via, _) => setup.via.push(open_square(word)?),
        (Name::Targets, _) => setup.targets.extend([open_square(word)?]),
        (Name::White | Name::Black, _) => {
            let mut symbols = word.chars();
            let letter = symbols.next().filter(char::is_ascii_uppercase);
            let kind = letter
                .and_then(Piece::from_letter)
                .ok_or_else(|| expected("a piece and its square, such as Qd5 or Pe4"))?
                .kind;
            let colour = if name == Name::White {
                Colour::White
            } else {
                Colour::Black
            };
            let square = open_square(symbols.as_str())?;
            if setup
                .pieces
                .insert(square, Piece::new(colour, kind))
                .is_some()
            {
                return Err(expected("a square without a piece"));
            }
            if board.start() == Some(square) && setup.other_than_knight(square).is_some() {
                return Err(expected("a knight on the start"));
            }
        }
    }
    if setup.pieces.len() > MAX_PIECES {
        return Err(Cause::TooManyPieces);
    }
    if setup.via.len() + setup.targets.len() > MAX_STOPS {
        return Err(TooManyStops::InAll.into());
    }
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
        .partition(|&&target| [board.start(), board.destination()].contains(&Some(target)));
    for square in in_rows {
        let at = size.index(square) + square.row as usize;
        text.replace_range(at..=at, &STOP.to_string());
    }
    let mut field = |name: Name, words: Vec<String>| {
        if !words.is_empty() {
            let _ = writeln!(text, "{name}: {}", words.join(" "));
        }
    };
    let names = |squares: &[Square]| squares.iter().map(|&square| size.name(square)).collect();
    field(Name::Version, vec![VERSION.into()]);
    for (name, &colour) in [Name::White, Name::Black].into_iter().zip(Colour::VARIANTS) {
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
    if setup.attacked == Attacked::Allowed {
        field(Name::Attacked, vec!["allowed".into()]);
    }
    field(Name::Via, names(&setup.via));
    field(Name::Targets, names(&under_ends));
    text
}
