//! Someone's answer to a board: a number, a path, or a number with a path under it.

use std::borrow::Cow;

use super::json::Record;
use super::notation;
use super::text::{filled_lines, is_separator, offset};
use super::tidy::{Data, tidy};
use super::{Cause, ReadError};
use crate::board::{Board, Size, Square, coordinate};
use crate::tour::Flaw;
use crate::words::excerpt;

/// On a wider board, x is a file.
const WIDEST_FOR_NOTATION: i64 = 23;
const WORDS_FOR_MOVES: [&str; 5] = ["move", "jump", "hop", "step", "distance"];

#[derive(Debug)]
pub struct Answer {
    pub moves: Option<i64>,
    /// A numbered board may be legible and yet spell no path.
    pub path: Option<Result<Vec<Square>, Flaw>>,
    /// Whether its pairs were read as counting from 1.
    pub is_from_one: bool,
}

impl Answer {
    fn new(moves: Option<i64>, path: Option<Result<Vec<Square>, Flaw>>) -> Self {
        Self {
            moves,
            path,
            is_from_one: false,
        }
    }

    fn of_pairs(moves: Option<i64>, mut path: Vec<Square>, board: Option<&Board>) -> Self {
        let Some(board) = board else {
            return Self::new(moves, Some(Ok(path)));
        };
        let is_on_board =
            |path: &[Square]| path.iter().all(|&square| board.size().contains(square));
        let has_an_end = |path: &[Square]| {
            path.first().copied() == board.start() || path.last().copied() == board.destination()
        };
        let is_from_one =
            notation::shift_if_from_one(&mut path, |path| is_on_board(path) && has_an_end(path));
        Self {
            moves,
            path: Some(Ok(path)),
            is_from_one,
        }
    }
}

pub fn read_answer(text: &str, board: &Board) -> Result<Answer, ReadError> {
    read_tidied(&without_chess_signs(text, board.size()), Some(board))
}

/// `Nb1-d2xf1` with spaces for its letters and signs, on a board too narrow for those to be files.
fn without_chess_signs(text: &str, size: Size) -> Cow<'_, str> {
    let is_a_square = |name: &str| {
        name.starts_with(|file: char| file.is_ascii_lowercase()) && size.parse_square(name).is_ok()
    };
    let is_notation = |word: &str| {
        let word = word.trim_end_matches(['+', '#']);
        word.strip_prefix('N').is_some_and(|moves| {
            moves
                .trim_start_matches('x')
                .split(['-', 'x'])
                .all(is_a_square)
        })
    };
    if size.width > WIDEST_FOR_NOTATION || !text.split(is_separator).any(is_notation) {
        return text.into();
    }
    let blanked = |word: &str| {
        if is_notation(word.trim_end_matches(is_separator)) {
            word.replace(['N', '-', 'x', '+', '#'], " ")
        } else {
            word.into()
        }
    };
    text.split_inclusive(is_separator).map(blanked).collect()
}

/// A number, or a list of pairs.
pub fn read_infinite_answer(text: &str) -> Result<Answer, ReadError> {
    read_tidied(text, None)
}

fn read_tidied(text: &str, board: Option<&Board>) -> Result<Answer, ReadError> {
    let plain = read_as_it_is(text, board);
    let Some(tidied) = plain.is_err().then(|| tidy(text, Data::Answer)).flatten() else {
        return plain;
    };
    let has_data = filled_lines(&tidied.text).next().is_some();
    // Beside a path, a sentence may as well be about the time taken.
    let is_claim = |sentence: &&String| {
        !has_data
            || WORDS_FOR_MOVES
                .iter()
                .any(|word| sentence.to_lowercase().contains(word))
    };
    let mut numbers: Vec<i64> = tidied
        .sentences
        .iter()
        .filter(is_claim)
        .flat_map(|sentence| numbers_in_sentence(sentence))
        .collect();
    let mut answer = match numbers[..] {
        _ if has_data => read_as_it_is(&tidied.text, board)?,
        [] => return plain,
        _ => Answer::new(None, None),
    };
    numbers.extend(answer.moves);
    numbers.dedup();
    if let [first, second, ..] = numbers[..] {
        return Err(ReadError::whole(Cause::TwoNumbers(first, second)));
    }
    answer.moves = numbers.pop();
    Ok(answer)
}

/// Those that stand alone, and so are no part of a square, a size, a fraction or `Case 3:`.
fn numbers_in_sentence(sentence: &str) -> Vec<i64> {
    let outside_brackets = sentence.split(['(', '[']).enumerate().map(|(at, part)| {
        match part.split_once([')', ']']) {
            Some((_, after)) if at > 0 => after,
            _ => part,
        }
    });
    let words = outside_brackets
        .flat_map(|part| part.split(|symbol: char| symbol.is_whitespace() || symbol == '='));
    words
        .filter_map(|word| {
            coordinate(
                &word
                    .rsplit(':')
                    .next()?
                    .trim_end_matches(['.', ',', '!'])
                    .replace('−', "-"),
            )
        })
        .collect()
}

fn read_as_it_is(text: &str, board: Option<&Board>) -> Result<Answer, ReadError> {
    if let Some(record) = Record::read(text) {
        let record = record?;
        let moves = record.moves;
        let path = record.into_path().filter(|path| !path.is_empty());
        if moves.is_none() && path.is_none() {
            return Err(ReadError::whole(Cause::JsonWithoutAnswer));
        }
        return Ok(match path {
            Some(path) => Answer::of_pairs(moves, path, board),
            None => Answer::new(moves, None),
        });
    }

    let first = filled_lines(text)
        .next()
        .ok_or_else(|| ReadError::whole(Cause::EmptyAnswer))?;
    if let Some(path) = board.and_then(|board| numbered_board(text, board)) {
        let path = path.ok_or_else(|| ReadError::whole(Cause::Unnumbered))?;
        return Ok(Answer::new(None, Some(path)));
    }
    let moves = coordinate(&first.replace('−', "-"));
    let body = if moves.is_some() {
        &text[offset(text, first) + first.len()..]
    } else {
        text
    };
    if body
        .chars()
        .all(|symbol| is_separator(symbol) || "[]".contains(symbol))
        && moves.is_some()
    {
        return Ok(Answer::new(moves, None));
    }
    if let Some(path) = board.and_then(|board| numbered_board(body, board)) {
        return Ok(Answer::new(moves, path));
    }
    let size = board.map(Board::size);
    let Some(style) = notation::list_style(body)
        .filter(|&style| size.is_some() || style == notation::Style::Pairs)
    else {
        let line = filled_lines(body).next().unwrap_or(first).trim();
        let cause = Cause::NotAnAnswer(excerpt(line), size);
        return Err(ReadError::at(text, line, cause));
    };
    let path = notation::read_list(text, body, style, size.map_or(0, |size| size.height))?;
    Ok(match style {
        notation::Style::Pairs => Answer::of_pairs(moves, path, board),
        notation::Style::Algebraic => Answer::new(moves, Some(Ok(path))),
    })
}

/// The board that an answer implies, for when none is given: a numbered board's own, or an open one, at least
/// 8×8, under a list of squares. The path's ends become the start and destination.
pub fn implied_board(text: &str) -> Option<Board> {
    let first = filled_lines(text).next()?;
    let body = if coordinate(first).is_some() {
        &text[offset(text, first) + first.len()..]
    } else {
        text
    };
    let (mut board, path) = if let Some(drawn) = Drawn::read(body, None) {
        let mut board = Board::new(drawn.size).ok()?;
        for &square in drawn.blocked.iter() {
            board.set_blocked(square, true);
        }
        let path = notation::in_number_order(drawn.size, &drawn.numbers).ok();
        (
            board,
            path.filter(|_| drawn.numbers.contains(&Some(0)) && body.contains('.'))?,
        )
    } else {
        let listed = |height| match Record::read(text) {
            Some(record) => record
                .ok()
                .filter(|record| record.moves.is_some())?
                .into_path(),
            None => notation::read_list(text, body, notation::list_style(body)?, height).ok(),
        };
        // On a board of no height, ranks come out as negative rows.
        let reach = |size: Size, square: &Square| {
            Size::new(
                size.width.max(square.col + 1),
                size.height.max(square.row + 1).max(-square.row),
            )
        };
        let size = listed(0)?.iter().fold(Size::new(8, 8), reach);
        (Board::new(size).ok()?, listed(size.height)?)
    };
    board.set_start(path.first().copied());
    board.set_destination(path.last().copied());
    board.start().and(board.destination()).map(|_| board)
}

/// `None` unless `body` is a drawing of the board; then the path that its numbers spell, if it has any.
fn numbered_board(body: &str, board: &Board) -> Option<Option<Result<Vec<Square>, Flaw>>> {
    let Drawn {
        size,
        numbers,
        ends,
        ..
    } = Drawn::read(body, Some(board.size()))?;
    let path = || {
        Ok(ends[0]
            .into_iter()
            .chain(notation::in_number_order(size, &numbers)?)
            .chain(ends[1])
            .collect())
    };
    (size == board.size()).then(|| numbers.iter().any(Option::is_some).then(path))
}

/// A board as `solve` prints it. Its ends may keep their letters instead of bearing numbers.
struct Drawn {
    size: Size,
    numbers: Vec<Option<u32>>,
    blocked: Vec<Square>,
    ends: [Option<Square>; 2],
}

impl Drawn {
    fn read(body: &str, expected: Option<Size>) -> Option<Self> {
        // A shortest path covers only a board of one line. Elsewhere, numbers alone are a count or pairs.
        let has_symbols = body.contains(['.', 'X', 'x', '#', 'S', 'D']);
        if !has_symbols && expected.is_none_or(|size| size.width.min(size.height) > 1) {
            return None;
        }
        let mut drawn = Self {
            size: Size::new(0, 0),
            numbers: Vec::new(),
            blocked: Vec::new(),
            ends: [None; 2],
        };
        for line in filled_lines(body).map(str::trim) {
            let is_spaced =
                line.contains(is_separator) || expected.is_some_and(|size| size.width == 1);
            let words = line.split_inclusive(|symbol| !is_spaced || is_separator(symbol));
            let mut square = Square::new(drawn.size.height, 0);
            for word in words
                .map(|word| word.trim_matches(is_separator))
                .filter(|word| !word.is_empty())
            {
                match word {
                    "X" | "x" | "#" => drawn.blocked.push(square),
                    piece if piece.contains(|symbol| ('♔'..='♟').contains(&symbol)) => {
                        drawn.blocked.push(square)
                    }
                    "S" | "D" => drawn.ends[usize::from(word == "D")] = Some(square),
                    number if number != "." && number.parse::<u32>().is_err() => return None,
                    _ => {}
                }
                drawn.numbers.push(word.parse().ok());
                square.col += 1;
            }
            if square.row > 0 && square.col != drawn.size.width {
                return None;
            }
            drawn.size = Size::new(square.col, square.row + 1).storable().ok()?;
        }
        let is_numbered = drawn.numbers.contains(&Some(0))
            && notation::in_number_order(drawn.size, &drawn.numbers).is_ok();
        (has_symbols || is_numbered).then_some(drawn)
    }
}
