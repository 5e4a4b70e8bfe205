//! Forsyth-Edwards notation. Only the pieces and the side to move matter here.

use super::text::{filled_lines, is_blank, offset};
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

pub fn has_fen(text: &str) -> bool {
    find(text).next().is_some()
}

pub fn read_fen(text: &str) -> Result<Setup, ReadError> {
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
    setup.side = match rest.split(is_blank).find(|word| !word.is_empty()) {
        None | Some("w" | "W") => Colour::White,
        Some("b" | "B") => Colour::Black,
        Some(word) => return Err(ReadError::at(text, word, Cause::NotASide(excerpt(word)))),
    };
    Ok(setup)
}

/// `None` unless the board is 8×8 and has no blocks. An empty start gets its knight.
pub fn fen(position: &Position) -> Option<String> {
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
    let side = match position.side() {
        Colour::White => 'w',
        Colour::Black => 'b',
    };
    Some(format!("{field} {side} - - 0 1"))
}
