//! A text that holds several boards, with blank lines between them.

use super::{
    board::read_board,
    error::{ReadError, Refusal},
    fen::has_fen,
    fields::is_field,
    legend::{Alphabet, Legend, Meaning},
    reading::Reading,
    text::{characters, filled_lines, has_blank_line, is_blank, offset},
    vocabulary::Vocabulary,
};
use crate::words::grouped;

pub const MAX_BOARDS: usize = 1000;

/// One board, unless blank lines part the text into several that have their own ends.
pub fn read_boards(text: &str, legend: &Legend) -> Result<Vec<Reading>, ReadError> {
    let alphabet = Alphabet::for_boards(legend);
    let parts = parts(text, &alphabet);
    let with_ends = || parts.iter().filter(|part| has_ends(part, &alphabet));
    if parts.len() < 2 || with_ends().nth(1).is_none() {
        return Ok(vec![read_board(text, legend)?]);
    }
    if let Some(part) = parts.get(MAX_BOARDS) {
        let message = format!(
            "this board is past the limit of {} in one text",
            grouped(MAX_BOARDS)
        );
        return Err(Refusal::at(part, message).locate(text));
    }
    let read = |&part: &&str| {
        let reading = read_board(part, legend).map_err(|error| error.within(text, part))?;
        let has_goal = reading.board.destination().is_some() || reading.setup.has_stops();
        if reading.board.start().is_none() || !has_goal {
            let message =
                "this board lacks its start or its destination, which each of several must have";
            return Err(Refusal::at(part, message).locate(text));
        }
        Ok(reading)
    };
    parts.iter().map(read).collect()
}

/// Each has rows. Words that stand by themselves go with the rows below them, or else with the last.
fn parts<'a>(text: &'a str, alphabet: &Alphabet) -> Vec<&'a str> {
    let vocabulary = Vocabulary::Board(alphabet);
    let mut beginnings = vec![0];
    let (mut has_rows, mut last_end) = (false, 0);
    for line in filled_lines(text) {
        let at = offset(text, line);
        let is_under_rows = || is_field(line) || line.starts_with("version:");
        if has_rows && has_blank_line(&text[last_end..at]) && !is_under_rows() {
            beginnings.push(at);
            has_rows = false;
        }
        has_rows = has_rows || vocabulary.is_row(line) || has_fen(line);
        last_end = at + line.len();
        if beginnings.len() > MAX_BOARDS + 1 {
            break;
        }
    }
    if !has_rows && beginnings.len() > 1 {
        beginnings.pop();
    }
    beginnings.push(text.len());
    let parts = beginnings.windows(2).map(|ends| &text[ends[0]..ends[1]]);
    parts.map(|part| part.trim_end_matches(is_blank)).collect()
}

/// Whether its rows seem to have a start and somewhere to go, even if they have a fault.
fn has_ends(part: &str, alphabet: &Alphabet) -> bool {
    let has = |wanted: &[Meaning]| {
        let rows = filled_lines(part).filter(|line| Vocabulary::Board(alphabet).is_row(line));
        rows.flat_map(characters).any(|symbol| {
            alphabet
                .meaning(symbol)
                .is_some_and(|own| wanted.contains(&own))
        })
    };
    has(&[Meaning::Start]) && has(&[Meaning::Destination, Meaning::Stop])
}
