//! The ways people write down an order of squares: lists of names or pairs, and grids of numbers.

use super::text::{filled_lines, has_empty_cell, is_separator, offset, unfenced};
use super::{Cause, ReadError};
use crate::board::{BoardError, MAX_SQUARES, Size, Square, coordinate, file_and_rank};
use crate::tour::Flaw;
use crate::words::excerpt;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token {
    Number(i64),
    /// A column from 0 and a rank from 1.
    Name(i64, i64),
    Hole,
    /// The end of a line, a bracket or an arrow.
    Break,
    Unknown,
}

fn tokens(text: &str) -> impl Iterator<Item = (Token, &str)> {
    // Rules drawn between the rows of a grid say nothing.
    let is_rule = |line: &&str| {
        line.contains(['+', '=']) && line.chars().all(|symbol| "+-=| \t".contains(symbol))
    };
    filled_lines(text)
        .filter(move |line| !is_rule(line))
        .flat_map(|line| {
            let mut rest = line;
            let within_line = std::iter::from_fn(move || {
                let trimmed = rest
                    .trim_start_matches(|symbol| is_separator(symbol) || "\"'`".contains(symbol));
                let is_attached = trimmed.len() == rest.len() && rest.len() < line.len();
                let (token, length) = first_token(trimmed, is_attached)?;
                rest = &trimmed[length..];
                Some((token, &trimmed[..length]))
            });
            within_line.chain([(Token::Break, &line[line.len()..])])
        })
}

/// `is_attached` tells the dash of `a1-b3` from a minus sign or a hole.
fn first_token(text: &str, is_attached: bool) -> Option<(Token, usize)> {
    let first = text.chars().next()?;
    let run = |from: usize, goes_on: fn(char) -> bool| {
        text[from..]
            .find(|next| !goes_on(next))
            .map_or(text.len(), |at| from + at)
    };
    let is_negative = first == '-' && text[1..].starts_with(|next: char| next.is_ascii_digit());
    Some(if first.is_alphanumeric() || is_negative {
        let word = &text[..run(first.len_utf8(), char::is_alphanumeric)];
        let name = || file_and_rank(word).map(|(col, rank)| Token::Name(col, rank));
        let other = if word.chars().all(|symbol| symbol == 'X' || symbol == 'x') {
            Token::Hole
        } else {
            Token::Unknown
        };
        let number = coordinate(word).map(Token::Number);
        // Spreadsheets and numpy write 7 as 7.0 or 7. Any other fraction is no move number.
        let end = if number.is_some() && text[word.len()..].starts_with('.') {
            run(word.len() + 1, char::is_alphanumeric)
        } else {
            word.len()
        };
        let is_whole = text[word.len()..end].trim_matches(['.', '0']).is_empty();
        (
            number.filter(|_| is_whole).or_else(name).unwrap_or(other),
            end,
        )
    } else if "[]{}()→⇒>".contains(first) || (is_attached && first == '-') {
        (Token::Break, first.len_utf8())
    } else if "-=".contains(first) && text.trim_start_matches(first).starts_with('>') {
        (Token::Break, run(0, |next| "-=".contains(next)) + 1)
    } else if ".-_#*".contains(first) {
        (Token::Hole, run(0, |next| ".-_#*".contains(next)))
    } else {
        (Token::Unknown, first.len_utf8())
    })
}

/// What is inside the fence, if `text` has one.
pub(super) fn unwrapped(text: &str) -> Result<&str, ReadError> {
    unfenced(text, |line| {
        line.contains(char::is_numeric) && tokens(line).all(|(token, _)| token != Token::Unknown)
    })
}

/// Whether `line` is mostly words. A row with a word in one cell is no sentence.
pub(super) fn is_sentence(line: &str) -> bool {
    let is_word = |word: &str| {
        word.len() > 2
            && word.chars().all(char::is_alphabetic)
            && !word.trim_matches(['X', 'E']).is_empty()
    };
    let words = tokens(line)
        .take(64)
        .filter(|&(token, word)| token == Token::Unknown && is_word(word))
        .count();
    let squares = tokens(line)
        .take(64)
        .filter(|(token, _)| matches!(token, Token::Number(_) | Token::Name(..)))
        .count();
    words > 0 && squares <= words + 2
}

/// `text` without its title, however large the text is.
pub(super) fn below_title(text: &str) -> &str {
    let is_title =
        |line: &str| is_sentence(line) || tokens(line).all(|(token, _)| token == Token::Break);
    filled_lines(text)
        .take(8)
        .find(|line| !is_title(line))
        .map_or(text, |line| &text[offset(text, line)..])
}

/// How a list writes its squares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    Algebraic,
    Pairs,
}

/// `None` if `body` is no list, and so may be a grid. Rows of two numbers are pairs: a board two squares wide
/// has no tour.
pub(super) fn list_style(body: &str) -> Option<Style> {
    let mut in_group = 0;
    let mut all_pairs = true;
    let mut any = false;
    for (token, _) in tokens(body).take(4096) {
        match token {
            Token::Name(..) => return Some(Style::Algebraic),
            Token::Number(_) => {
                in_group += 1;
                any = true;
            }
            Token::Break => all_pairs &= matches!(std::mem::take(&mut in_group), 0 | 2),
            Token::Hole => all_pairs = false,
            Token::Unknown => {}
        }
    }
    let are_joined = || {
        body.split_whitespace()
            .all(|word| Square::from_pair(word.trim_matches([',', ';'])).is_some())
    };
    (any && (all_pairs || are_joined())).then_some(Style::Pairs)
}

/// Reads a list. Ranks count up from the bottom of a board `height` high.
pub(super) fn read_list(
    text: &str,
    body: &str,
    style: Style,
    height: i64,
) -> Result<Vec<Square>, ReadError> {
    let (mut squares, mut row) = (Vec::new(), None);
    for (token, word) in tokens(body) {
        if squares.len() == MAX_SQUARES && token != Token::Break {
            return Err(ReadError::at(
                text,
                word,
                BoardError::TooManySquares("the list".into()),
            ));
        }
        match (token, style, row.take()) {
            (Token::Name(col, rank), Style::Algebraic, _) => {
                squares.push(Square::new(height - rank, col))
            }
            (Token::Number(number), Style::Pairs, None) => row = Some(number),
            (Token::Number(col), Style::Pairs, Some(row)) => squares.push(Square::new(row, col)),
            (Token::Break, _, None) => {}
            (Token::Hole, Style::Algebraic, _) if word == "-" || word == "." => {}
            (Token::Break, ..) => {
                return Err(ReadError::at(text, word, Cause::HalfPair));
            }
            _ => {
                return Err(ReadError::at(
                    text,
                    word,
                    BoardError::NotASquare(excerpt(word)),
                ));
            }
        }
    }
    Ok(squares)
}

/// Shifts pairs that make sense only when counted from 1, and is then true. `fits` says whether they do.
pub(super) fn shift_if_from_one(squares: &mut [Square], fits: impl Fn(&[Square]) -> bool) -> bool {
    let shifted: Vec<Square> = squares
        .iter()
        .map(|square| square.offset((-1, -1)))
        .collect();
    let is_from_one = !fits(squares) && fits(&shifted);
    if is_from_one {
        squares.copy_from_slice(&shifted);
    }
    is_from_one
}

/// The row at which a second numbered grid begins: the number 1 comes again, below a break or below rows that
/// are numbered to the end.
pub(super) fn second_grid(body: &str) -> Option<&str> {
    let (mut count, mut highest, mut rows) = (0, 0, 0);
    let (mut has_one, mut is_after_break, mut is_spaced_out) = (false, false, false);
    let mut beginning = None;
    for line in body.lines() {
        let numbers: Vec<i64> = tokens(line)
            .filter_map(|(token, _)| match token {
                Token::Number(number @ 1..) => Some(number),
                _ => None,
            })
            .collect();
        if tokens(line).any(|(token, _)| token == Token::Unknown)
            || tokens(line).all(|(token, _)| token == Token::Break)
        {
            is_after_break = rows > 0;
            continue;
        }
        is_spaced_out |= is_after_break && rows == 1;
        if has_one && rows >= 3 && (highest == count || (is_after_break && !is_spaced_out)) {
            beginning.get_or_insert(line.trim_start());
        }
        if beginning.is_some() && numbers.contains(&1) {
            return beginning;
        }
        has_one |= numbers.contains(&1);
        highest = numbers.iter().copied().fold(highest, i64::max);
        count += numbers.len() as i64;
        rows += 1;
        is_after_break = false;
    }
    None
}

/// A grid of numbers. Holes are `None`.
pub(super) fn read_grid(text: &str, body: &str) -> Result<(Size, Vec<Option<u32>>), ReadError> {
    let mut cells = Vec::new();
    let mut width = None;
    let mut row = None;
    for (token, word) in tokens(body) {
        if cells.len() == MAX_SQUARES && token != Token::Break {
            return Err(ReadError::at(
                text,
                word,
                BoardError::TooManySquares("the grid".into()),
            ));
        }
        let cell = match token {
            Token::Hole | Token::Number(-1) => None,
            Token::Number(number @ 0..=0xffff_ffff) => Some(number as u32),
            Token::Break => {
                if let Some((first, before)) = row.take() {
                    check_width(text, first, cells.len() - before, &mut width)?;
                }
                continue;
            }
            _ => {
                let cause = Cause::NotANumber(excerpt(word));
                return Err(ReadError::at(text, word, cause));
            }
        };
        let before = &text[..offset(text, word)];
        let gap = &before[before.trim_end_matches(is_separator).len()..];
        if row.is_some() && has_empty_cell(gap) {
            return Err(ReadError::at(text, gap, Cause::EmptyNumber));
        }
        row.get_or_insert((word, cells.len()));
        cells.push(cell);
    }
    let width = width.ok_or_else(|| ReadError::whole(Cause::EmptyTour))?;
    Ok((Size::new(width as i64, (cells.len() / width) as i64), cells))
}

/// The first row sets `width`; later ones must match it.
pub(super) fn check_width(
    text: &str,
    row: &str,
    found: usize,
    width: &mut Option<usize>,
) -> Result<(), ReadError> {
    match *width.get_or_insert(found) {
        width if width == found => Ok(()),
        width => Err(ReadError::at(text, row, Cause::Ragged { found, width })),
    }
}

/// The numbered squares of a grid, in order. Numbers run from 0 or from 1.
pub(super) fn in_number_order(size: Size, cells: &[Option<u32>]) -> Result<Vec<Square>, Flaw> {
    let numbered = || {
        size.squares()
            .zip(cells)
            .filter_map(|(square, number)| Some((square, (*number)? as usize)))
    };
    let lowest = usize::from(!cells.contains(&Some(0)));
    const GAP: Square = Square::new(-1, -1);
    let mut order = vec![GAP; numbered().count()];
    let mut too_high = None;
    for (square, number) in numbered() {
        match order.get_mut(number - lowest) {
            Some(place) if *place == GAP => *place = square,
            Some(_) => return Err(Flaw::NumberRepeated(square, number as i64)),
            None => too_high = too_high.or(Some(square)),
        }
    }
    match too_high.zip(order.iter().position(|&square| square == GAP)) {
        Some((square, gap)) => Err(Flaw::NumberSkipped(square, (gap + lowest) as i64)),
        None => Ok(order),
    }
}
