//! Forsyth-Edwards notation. Only the pieces and the side to move matter here; the other fields are just kept.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::{
    error::{Result, refuse, require},
    text::{after, filled_lines, lines, sample, words},
};
use crate::{
    Square,
    chess::{Colour, Piece, Setup},
    words::{counted, excerpt},
};

/// With fewer slashes a word is more likely a date or a file's name.
const LEAST_SLASHES: usize = 4;
/// What castling rights, the square for en passant and the two clocks are made of.
const LATER_FIELDS: [&str; 4] = [
    "KQkqABCDEFGHabcdefgh-",
    "abcdefgh36-",
    "0123456789",
    "0123456789",
];

#[derive(Debug)]
pub struct Fen {
    /// Its fields as they were given, one space apart.
    pub whole: String,
    /// Whether moves follow it.
    pub has_moves: bool,
}

/// Each first field in `text`, and the rest of its FEN.
fn find(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let is_field = |word: &&str| {
        word.matches('/').count() >= LEAST_SLASHES
            && word
                .chars()
                .all(|symbol| symbol == '/' || symbol.is_alphanumeric())
    };
    // A FEN may stand in quotes, as in a PGN tag, or in a spreadsheet's cell.
    let phrases =
        filled_lines(text).flat_map(|line| line.split(|symbol| "\"'`,;[]:=?&#".contains(symbol)));
    phrases.filter_map(move |phrase| {
        words(phrase)
            .find(is_field)
            .map(|field| (field, after(phrase, field)))
    })
}

/// A link that holds a FEN has its escapes undone, and all before its last eight ranks taken off.
fn unlinked(text: &str) -> Cow<'_, str> {
    if find(text).next().is_some() || !(text.contains("://") || text.contains("%2")) {
        return text.into();
    }
    let link = percent_decode_str(sample(text))
        .decode_utf8_lossy()
        .replace(['_', '+'], " ");
    let path = link.rmatch_indices('/').nth(7).map_or(0, |(at, _)| at + 1);
    link[path..].to_owned().into()
}

pub fn has_fen(text: &str) -> bool {
    find(&unlinked(text)).next().is_some()
}

pub fn read(text: &str, setup: &mut Setup) -> Result<Fen> {
    let text = &*unlinked(text);
    let mut fens = find(text);
    let (field, rest) = fens
        .next()
        .ok_or("a FEN has eight ranks with / between, such as 8/8/8/3q4/8/8/8/N7")?;
    if let Some((second, _)) = fens.next() {
        refuse!(second, "a second FEN begins here; keep one");
    }
    let field = field.trim_end_matches('/');
    let ranks = field.split('/').count();
    require!(
        ranks == 8,
        field,
        "this FEN has {}, and needs 8",
        counted(ranks, "rank")
    );
    for (row, rank) in (0..).zip(field.split('/')) {
        let mut col = 0;
        for (at, symbol) in rank.char_indices() {
            match (symbol.to_digit(10), Piece::from_letter(symbol)) {
                (Some(empty @ 1..), _) => col += i64::from(empty),
                (_, Some(piece)) => {
                    // A rank that is too long is refused below, and meanwhile takes no more room.
                    setup.pieces.insert(Square::new(row, col.min(8)), piece);
                    col += 1;
                }
                _ => refuse!(
                    &rank[at..],
                    "{symbol:?} is not a piece; a FEN's ranks have KQRBNP for White, kqrbnp for Black, and 1 to 8"
                ),
            }
        }
        require!(
            col == 8,
            rank,
            "rank {} of this FEN has {}, and needs 8",
            8 - row,
            counted(col, "square")
        );
    }
    let mut words = words(rest);
    let side = words.next().unwrap_or("w");
    setup.side = match side {
        "w" | "W" => Colour::White,
        "b" | "B" => Colour::Black,
        _ => refuse!(
            side,
            "\"{}\" is not the side to move; write w or b",
            excerpt(side)
        ),
    };
    let mut whole = format!("{field} {}", side.to_lowercase());
    let mut last = field;
    for (word, _) in words
        .zip(LATER_FIELDS)
        .take_while(|(word, symbols)| word.chars().all(|symbol| symbols.contains(symbol)))
    {
        whole.extend([" ", word]);
        last = word;
    }
    Ok(Fen {
        whole,
        has_moves: has_moves(after(text, last)),
    })
}

/// On the FEN's own line, the moves of EPD's operations are none that follow it: `bm Nb3;`.
fn has_moves(rest: &str) -> bool {
    let own_line = lines(rest).next().unwrap_or_default();
    let is_operation = |part| {
        words(part)
            .find(|word| word.len() > 1)
            .is_some_and(|first| first != "moves" && first.chars().all(char::is_lowercase))
    };
    let parts = own_line
        .split([',', ';'])
        .filter(|&part| !is_operation(part));
    parts
        .chain([after(rest, own_line)])
        .flat_map(words)
        .any(is_move)
}

/// As a PGN or an engine writes one: `1.Nxf3+`, `O-O`, `e7e8q`.
fn is_move(word: &str) -> bool {
    let word = word
        .trim_start_matches(|symbol| "0123456789.\"".contains(symbol))
        .trim_end_matches(|symbol| "+#!?=QRBNqrbn\"".contains(symbol));
    (word.len() <= 6 && matches!(word.as_bytes(), [.., b'a'..=b'h', b'1'..=b'8']))
        || word.starts_with("O-O")
}
