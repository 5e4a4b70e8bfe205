//! The usual text maze, in which walls touch and a space is an open square.

use super::{
    error::{Result, require},
    legend::{Alphabet, Meaning},
    text::{characters, is_quote, lines, offset, sample, span},
};

pub const AMBIGUOUS_SPACES: &str = "these spaces could be open squares or only gaps; write . for each open square, or give --legend 'open= '";

/// `text` with a dot for each space that is an open square. `None` if it is no such maze.
pub fn dotted(text: &str, alphabet: &Alphabet) -> Result<Option<String>> {
    let has_open_symbol =
        |row: &str| characters(row).any(|symbol| alphabet.meaning(symbol) == Some(Meaning::Open));
    let is_row = |row: &&str| {
        !row.is_empty()
            && row
                .chars()
                .all(|symbol| symbol == ' ' || alphabet.knows(symbol))
    };
    let strings = |text| {
        lines(text)
            .flat_map(|line| line.split(is_quote).skip(1).step_by(2))
            .filter(is_row)
    };
    let is_filled = |row: &&str| !row.trim().is_empty();
    // A look at the beginning spares a large board the rest.
    let early = lines(sample(text))
        .filter(is_row)
        .chain(strings(sample(text)));
    if alphabet.knows(' ')
        || alphabet.meaning(".") != Some(Meaning::Open)
        || early.clone().any(has_open_symbol)
        || !early.clone().any(|row| row.contains(' '))
    {
        return Ok(None);
    }
    let are_quoted = strings(sample(text)).filter(|row| row.len() > 1).count() > 1;
    let mut rows = Vec::new();
    if are_quoted {
        rows.extend(strings(text));
    } else {
        rows.extend(lines(text).filter(is_row).skip_while(|row| !is_filled(row)));
        rows.truncate(rows.iter().rposition(is_filled).map_or(0, |last| last + 1));
    }
    let do_squares_touch = rows
        .iter()
        .any(|row| row.split(' ').any(|run| run.chars().count() > 1));
    let has_spaces = rows
        .iter()
        .any(|row| if are_quoted { row } else { row.trim() }.contains(' '));
    let is_ragged = rows
        .iter()
        .any(|row| row.trim().len() != rows[0].trim().len());
    if !do_squares_touch
        || !(has_spaces || is_ragged)
        || rows.iter().any(|row| has_open_symbol(row))
    {
        return Ok(None);
    }
    if !are_quoted {
        trim_margins(text, &mut rows)?;
    }
    let mut dotted = text.to_owned();
    for row in rows {
        dotted.replace_range(span(text, row), &row.replace(' ', "."));
    }
    Ok(Some(dotted))
}

/// Spaces before or after all the rows are a margin only if the first and the last row have none of their own there.
fn trim_margins(text: &str, rows: &mut [&str]) -> Result<()> {
    let indent = |row: &str| row.len() - row.trim_start().len();
    let length = |row: &str| row.chars().count();
    let filled = rows.iter().filter(|row| !row.trim().is_empty());
    let left = filled.clone().map(|row| indent(row)).min().unwrap_or(0);
    let right = filled.map(|row| length(row.trim_end())).max().unwrap_or(0);
    let is_whole = |row: &str| indent(row) == left && length(row.trim_end()) == right;
    let (first, last) = (rows[0], rows[rows.len() - 1]);
    let has_margin = left > 0 || rows.iter().any(|row| length(row) > right);
    require!(
        !has_margin || (is_whole(first) && is_whole(last)),
        first,
        "{AMBIGUOUS_SPACES}"
    );
    // An editor may have stripped a row of nothing but spaces.
    let between = &text[offset(text, first)..offset(text, last)];
    require!(
        !between.lines().any(str::is_empty),
        first,
        "an empty line divides these rows, and could be a row of open squares; write . for each open square"
    );
    for row in rows {
        let end = row
            .char_indices()
            .nth(right)
            .map_or(row.len(), |(end, _)| end);
        require!(
            length(row) >= right,
            row,
            "this row is shorter than the others; if it ends in open squares, write . for them"
        );
        *row = &row[left..end];
    }
    Ok(())
}
