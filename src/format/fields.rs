//! Version 2 of the saved form: the rows, and under them a `name: value` line for all that rows cannot say.

use std::fmt::Write;

use strum::VariantArray;

use super::Cause;
use super::legend::Alphabet;
use super::reading::Fault;
use super::scan::Line;
use super::text::is_separator;
use crate::board::{Board, Square, file_and_rank};
use crate::chess::{Attacked, Colour, MAX_PIECES, MAX_STOPS, Piece, Setup, TooManyStops};
use crate::words::excerpt;

pub const STOP: char = '$';
const VERSION: &str = "2";

#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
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

pub(super) struct Field<'a> {
    name: Name,
    value: &'a str,
}

impl<'a> Field<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let (name, value) = line.split_once(':')?;
        Some(Self {
            name: name.trim_matches(is_separator).parse().ok()?,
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

/// The field that `line` would be but for a slip: its first word is nearly a name, and the others are values.
fn nearly_a_field(line: &str) -> Option<Name> {
    const MOST_SLIPS: usize = 2;
    let mut words = line
        .split(|symbol| is_separator(symbol) || ":=".contains(symbol))
        .filter(|word| !word.is_empty());
    let first = words.next().filter(|word| word.len() < 12)?.to_lowercase();
    let is_value = |word: &str| {
        file_and_rank(word).is_some()
            || [VERSION, "white", "black", "avoided", "allowed", "defended"]
                .contains(&&*word.to_lowercase())
    };
    let mut values = words.peekable();
    let has_values = values.peek().is_some() && values.all(is_value);
    let slips = |name: &Name| strsim::osa_distance(&first, &name.to_string());
    let name = Name::VARIANTS.iter().copied().min_by_key(slips)?;
    (has_values && slips(&name) <= MOST_SLIPS.min(name.to_string().len() / 3)).then_some(name)
}

/// Takes the fields' lines out.
pub(super) fn take<'a>(
    lines: &mut Vec<Line<'a>>,
    alphabet: &Alphabet,
) -> Result<Vec<Field<'a>>, Fault<'a>> {
    let (mut fields, mut others, mut stranger) = (Vec::new(), Vec::new(), None);
    let mut is_under_rows = false;
    for line in lines.drain(..) {
        let text = line.text.trim_start();
        match Field::of(line.code) {
            Some(field) if is_under_rows || field.names_squares() => fields.push(field),
            _ => {
                if let Some(name) = nearly_a_field(line.code) {
                    return Err(Fault::at(text, Cause::NearlyAField(name.to_string())));
                }
                stranger =
                    stranger.or(Some(text).filter(|_| is_under_rows && line.code.contains(':')));
                is_under_rows = is_under_rows || alphabet.spells_row(line.code);
                others.push(line);
            }
        }
        if fields.len() > MAX_STOPS {
            return Err(Fault::at(text, TooManyStops::InAll));
        }
    }
    *lines = others;
    match stranger {
        Some(line) if !fields.is_empty() => Err(Fault::at(line, Cause::UnknownField)),
        _ => Ok(fields),
    }
}

pub(super) fn add<'a>(
    fields: &[Field<'a>],
    setup: &mut Setup,
    board: &Board,
) -> Result<(), Fault<'a>> {
    for field in fields {
        for word in field.words() {
            add_word(field.name, word, setup, board).map_err(|cause| Fault::at(word, cause))?;
        }
    }
    Ok(())
}

fn add_word(name: Name, word: &str, setup: &mut Setup, board: &Board) -> Result<(), Cause> {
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
        (Name::Attacked, rule) => {
            setup.attacked = rule
                .parse()
                .map_err(|_| expected("avoided, defended or allowed"))?;
        }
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
    if setup.attacked != Attacked::Avoided {
        field(Name::Attacked, vec![setup.attacked.to_string()]);
    }
    field(Name::Via, names(&setup.via));
    field(Name::Targets, names(&under_ends));
    text
}
