//! Many pairs of squares on one board: a pair a line, or a Moving AI scenario.

use super::{
    error::{ReadError, Refusal, Result, refuse, require},
    source::read_clean,
    text::{filled_lines, is_quote, is_separator},
    vocabulary::Vocabulary,
};
use crate::{
    Size, Square,
    words::{counted, excerpt},
};

/// Reads a name or `ROW,COL`, or says why it is refused.
type ReadSquare<'a> = &'a dyn Fn(&str) -> Result<Square, String>;

/// The infinite board has no `size`.
pub fn read_queries(
    text: &str,
    size: Option<Size>,
    square: ReadSquare,
) -> Result<Vec<[Square; 2]>, ReadError> {
    read_clean(text, Vocabulary::Numbers, |text, _| {
        read(text, size, square)
    })
}

fn read(text: &str, size: Option<Size>, square: ReadSquare) -> Result<Vec<[Square; 2]>> {
    let mut lines = filled_lines(text)
        .filter(|line| words(line).next().is_some())
        .peekable();
    let is_scenario = lines.next_if(|line| line.starts_with("version ")).is_some();
    let count = lines.next_if(|line| line.trim().parse::<usize>().is_ok());
    let mut pairs = Vec::new();
    for line in lines {
        let [from, to] = if is_scenario {
            scenario(line, size)?
        } else {
            query(line)?
        };
        let square = |name| square(name).map_err(|reason| Refusal::at(line, reason));
        pairs.push([square(&from)?, square(&to)?]);
    }
    if let Some(count) = count {
        let found = counted(pairs.len(), "pair");
        require!(
            count.trim().parse() == Ok(pairs.len()),
            count,
            "the first line counts {}, but there follow {found}; correct one of them",
            count.trim()
        );
    }
    Ok(pairs)
}

/// Brackets and arrows say nothing.
fn words(line: &str) -> impl DoubleEndedIterator<Item = &str> {
    let parts = line
        .split(|symbol| is_separator(symbol) || is_quote(symbol) || "()[]{}>→".contains(symbol));
    parts
        .map(|word| word.trim_end_matches(['-', '=']))
        .filter(|word| !word.is_empty())
}

fn query(line: &str) -> Result<[String; 2]> {
    let mut words = words(line);
    let mut name = || match words.next()? {
        name if name.starts_with(char::is_alphabetic) => Some(name.into()),
        row => Some(format!("{row},{}", words.next()?)),
    };
    match (name(), name(), words.next()) {
        (Some(from), Some(to), None) => Ok([from, to]),
        _ => refuse!(
            line,
            "a query is two squares, such as \"a1 h8\" or \"0,0 7,7\""
        ),
    }
}

/// It is read from the end, since the map's name may have spaces.
fn scenario(line: &str, size: Option<Size>) -> Result<[String; 2]> {
    let [_length, to_y, to_x, from_y, from_x, height, width, _map] =
        words(line).rev().take(8).collect::<Vec<_>>()[..]
    else {
        refuse!(
            line,
            "a scenario's line has a bucket, a map, its width and height, two squares as x and y, and a length"
        );
    };
    let said = format!("{width}x{height}");
    if let Some(size) = size {
        require!(
            said == size.to_string(),
            line,
            "this is for a {} map, but the board is {size}",
            excerpt(&said)
        );
    }
    Ok([format!("{from_y},{from_x}"), format!("{to_y},{to_x}")])
}
