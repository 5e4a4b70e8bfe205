//! Forsyth-Edwards notation. Only the pieces and the side to move matter here; the other fields are just kept.

use percent_encoding::percent_decode_str;

use super::text::{filled_lines, is_blank, offset};
use super::vocabulary::is_figurine;
use super::{Cause, ReadError};
use crate::board::{Size, Square};
use crate::chess::{Colour, Piece, PieceKind, Position, Setup};
use crate::words::excerpt;

pub const CHESSBOARD: Size = Size::new(8, 8);
/// With fewer slashes a word is more likely a date or a file's name.
const LEAST_SLASHES: usize = 4;

/// Each first field in `text`, and the rest of its FEN.
fn find(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let is_field = |word: &&str| {
        word.matches('/').count() >= LEAST_SLASHES
            && word
                .chars()
                .all(|symbol| symbol == '/' || symbol.is_alphanumeric())
    };
    // A FEN may stand in quotes, as in a PGN tag, or in a spreadsheet's cell.
    let phrases = filled_lines(text)
        .flat_map(|line| line.split(['"', '\'', '`', ',', ';', '[', ']', ':', '=']));
    phrases.filter_map(move |phrase| {
        let field = phrase.split(is_blank).find(is_field)?;
        Some((field, &phrase[offset(phrase, field) + field.len()..]))
    })
}

/// A link, and what it says with its escapes undone and its path taken off the FEN.
fn link(text: &str) -> Option<(&str, String)> {
    let link = text
        .split(is_blank)
        .find(|word| word.contains("://") || word.contains("%2F") || word.contains("%2f"))?;
    let decoded = percent_decode_str(link)
        .decode_utf8_lossy()
        .replace(['_', '+', '&', '?', '#'], " ");
    let without_path = |word: &str| {
        let ranks: Vec<&str> = word
            .trim_end_matches('/')
            .rsplit('/')
            .take(CHESSBOARD.height as usize)
            .collect();
        ranks.into_iter().rev().collect::<Vec<_>>().join("/")
    };
    // The link's other parts, such as `color=white`, are none of the FEN's fields.
    let is_field = |word: &&str| {
        word.contains('/')
            || word
                .chars()
                .all(|symbol| symbol.is_ascii_digit() || "wKQkqabcdefgh-".contains(symbol))
    };
    let words: Vec<String> = decoded
        .split([' ', '='])
        .filter(is_field)
        .map(without_path)
        .collect();
    Some((link, words.join(" "))).filter(|(_, words)| find(words).next().is_some())
}

pub fn has_fen(text: &str) -> bool {
    find(text).next().is_some() || link(text).is_some()
}

/// For a text that is about chess, and has no FEN.
pub(super) fn why_not_a_position(text: &str) -> Option<Cause> {
    let words: Vec<&str> = text
        .split(|symbol| is_blank(symbol) || symbol == '.')
        .filter(|word| !word.is_empty())
        .collect();
    let is_game = text.contains("[Event ")
        || words
            .windows(3)
            .any(|words| words[0] == "1" && is_move(words[1]) && is_move(words[2]));
    let is_rank = |line: &&str| {
        let squares = || {
            line.chars()
                .filter(|&symbol| !is_blank(symbol) && !"|│12345678".contains(symbol))
        };
        squares().count() <= 8
            && squares().all(|symbol| {
                Piece::from_letter(symbol).is_some()
                    || is_figurine(symbol)
                    || ".·-_⭘".contains(symbol)
            })
    };
    let has_piece =
        |line: &str| line.contains(|symbol| "QRBNPqrbnp".contains(symbol) || is_figurine(symbol));
    let ranks: Vec<&str> = filled_lines(text).filter(is_rank).collect();
    if is_game || text.trim().starts_with("http") {
        return Some(Cause::GameWithoutFen);
    }
    (ranks.len() >= 8 && ranks.into_iter().any(has_piece) && filled_lines(text).count() <= 20)
        .then_some(Cause::Diagram)
}

/// As a PGN or an engine writes one: `Nxf3+`, `O-O`, `e7e8q`.
fn is_move(word: &str) -> bool {
    let word = word
        .trim_end_matches(['+', '#', '!', '?'])
        .trim_end_matches(|symbol| "QRBNqrbn=".contains(symbol));
    match word.as_bytes() {
        [before @ .., b'a'..=b'h', b'1'..=b'8'] => {
            before.len() <= 4
                && before
                    .iter()
                    .all(|byte| b"KQRBNabcdefgh12345678x-".contains(byte))
        }
        _ => word.starts_with("O-O"),
    }
}

pub(super) struct Found {
    pub setup: Setup,
    /// Its fields as they were given, one space apart.
    pub whole: String,
    /// Whether moves follow it.
    pub has_moves: bool,
}

pub(super) fn read(text: &str) -> Result<Found, ReadError> {
    match link(text).filter(|_| find(text).next().is_none()) {
        Some((link, words)) => read_plain(&words)
            .map_err(|error| ReadError::at(text, link, super::cause_of(&error).clone())),
        None => read_plain(text),
    }
}

fn read_plain(text: &str) -> Result<Found, ReadError> {
    let mut fens = find(text);
    let (field, rest) = fens
        .next()
        .ok_or_else(|| ReadError::whole(Cause::NotAFen))?;
    if let Some((second, _)) = fens.next() {
        return Err(ReadError::at(text, second, Cause::SecondFen));
    }
    let ranks: Vec<&str> = field.trim_end_matches('/').split('/').collect();
    if ranks.len() as i64 != CHESSBOARD.height {
        return Err(ReadError::at(text, field, Cause::Ranks(ranks.len())));
    }
    let mut setup = Setup::default();
    for (row, rank) in (0..).zip(ranks) {
        let mut col = 0;
        for (at, symbol) in rank.char_indices() {
            if let Some(empty @ 1..) = symbol.to_digit(10) {
                col += i64::from(empty);
                continue;
            }
            let piece = Piece::from_letter(symbol)
                .ok_or_else(|| ReadError::at(text, &rank[at..], Cause::NotAChessman(symbol)))?;
            if col < CHESSBOARD.width {
                setup.pieces.insert(Square::new(row, col), piece);
            }
            col += 1;
        }
        if col != CHESSBOARD.width {
            return Err(ReadError::at(
                text,
                rank,
                Cause::RankLength {
                    rank: CHESSBOARD.height - row,
                    found: col,
                },
            ));
        }
    }
    let mut words = rest.split(is_blank).filter(|word| !word.is_empty());
    setup.side = match words.next() {
        None | Some("w" | "W") => Colour::White,
        Some("b" | "B") => Colour::Black,
        Some(word) => return Err(ReadError::at(text, word, Cause::NotASide(excerpt(word)))),
    };
    // The square after the castling rights is where a pawn can be taken, and no move.
    let fields_end = words
        .nth(1)
        .map_or(offset(text, field) + field.len(), |word| {
            offset(text, word) + word.len()
        });
    let after = filled_lines(&text[fields_end..]).filter(|line| !line.contains(':'));
    let has_moves = after
        .flat_map(|line| line.split(|symbol| is_blank(symbol) || ",;.\"".contains(symbol)))
        .any(is_move);
    let whole = format!(
        "{} {}{}",
        field.trim_end_matches('/'),
        side_letter(setup.side),
        later_fields(rest)
    );
    Ok(Found {
        setup,
        whole,
        has_moves,
    })
}

/// Castling rights, the square for en passant and the two clocks, as far as `rest` has them, each after a space.
fn later_fields(rest: &str) -> String {
    let alphabets = [
        "KQkqABCDEFGHabcdefgh-",
        "abcdefgh36-",
        "0123456789",
        "0123456789",
    ];
    let words = rest.split(is_blank).filter(|word| !word.is_empty()).skip(1);
    words
        .zip(alphabets)
        .take_while(|(word, alphabet)| word.chars().all(|symbol| alphabet.contains(symbol)))
        .map(|(word, _)| format!(" {word}"))
        .collect()
}

fn side_letter(side: Colour) -> char {
    match side {
        Colour::White => 'w',
        Colour::Black => 'b',
    }
}

/// `None` unless the board is 8×8 and has no blocks. An empty start gets its knight. The FEN that was `given` comes
/// back whole if it is still true.
pub fn fen(position: &Position, given: Option<&str>) -> Option<String> {
    let board = position.board();
    if board.size() != CHESSBOARD || board.open_count() < CHESSBOARD.area() {
        return None;
    }
    let letter = |square| {
        if board.start() == Some(square) {
            Piece::new(position.side(), PieceKind::Knight).letter()
        } else {
            position.piece_on(square).map_or('1', Piece::letter)
        }
    };
    let rank = |row| {
        (0..CHESSBOARD.width)
            .map(|col| letter(Square::new(row, col)))
            .collect()
    };
    let mut field = (0..CHESSBOARD.height)
        .map(rank)
        .collect::<Vec<String>>()
        .join("/");
    for empty in (2..=CHESSBOARD.width as usize).rev() {
        field = field.replace(&"1".repeat(empty), &empty.to_string());
    }
    let known = format!("{field} {} ", side_letter(position.side()));
    Some(match given {
        Some(given) if given.starts_with(&known) => given.into(),
        _ => known + "- - 0 1",
    })
}
