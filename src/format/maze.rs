//! Boards with no symbol for an open square, in which a space is one, as in the usual text maze.

use itertools::Itertools;

use super::{
    enclosure::Enclosure,
    error::{Result, require},
    legend::{Alphabet, Meaning},
    text::{characters, is_divider, offset, sample, span},
};

pub const AMBIGUOUS_SPACES: &str = "these spaces could be open squares or only gaps; write . for each open square, or give --legend 'open= '";

/// `text` with a dot for each space that is an open square. `None` if no space is one.
pub fn dotted(text: &str, alphabet: &Alphabet) -> Result<Option<String>> {
    let are_spaces_free = !alphabet.knows(' ') && alphabet.meaning(".") == Some(Meaning::Open);
    if !are_spaces_free || !sample(text).contains(' ') {
        return Ok(None);
    }
    let has_open_symbol =
        |row: &&str| characters(row).any(|symbol| alphabet.meaning(symbol) == Some(Meaning::Open));
    let may_be_maze = |rows: &[&str]| {
        rows.iter().any(|row| row.contains(' ')) && !rows.iter().any(has_open_symbol)
    };
    // A look at the beginning spares a large board the rest.
    let enclosure = Enclosure::of(sample(text), alphabet);
    if !may_be_maze(&enclosure.rows(sample(text), alphabet)) {
        return Ok(None);
    }
    let rows = enclosure.rows(text, alphabet);
    if !may_be_maze(&rows) {
        return Ok(None);
    }
    let squares = if enclosure == Enclosure::None {
        bare_squares(text, rows)?
    } else if rows.iter().any(|row| row.contains(divides)) {
        divided_squares(&rows)?
    } else {
        enclosed_squares(rows, enclosure)?
    };
    let mut dotted = text.to_owned();
    for square in squares {
        dotted.replace_range(span(text, square), ".");
    }
    Ok((dotted != text).then_some(dotted))
}

fn divides(symbol: char) -> bool {
    is_divider(symbol) || symbol == '\t'
}

fn is_filled(row: &str) -> bool {
    !row.trim().is_empty()
}

fn do_squares_touch(rows: &[&str]) -> bool {
    let mut runs = rows.iter().flat_map(|row| row.split(' '));
    runs.any(|run| run.chars().count() > 1)
}

/// The spaces among one in every `pitch` characters of each row.
fn spaces<'a>(rows: &[&'a str], pitch: usize) -> Vec<&'a str> {
    let squares = rows.iter().flat_map(|row| characters(row).step_by(pitch));
    squares.filter(|&square| square == " ").collect()
}

/// With nothing round the rows, spaces are squares if the walls touch and the spaces are more than an indent.
fn bare_squares<'a>(text: &'a str, mut rows: Vec<&'a str>) -> Result<Vec<&'a str>> {
    let has_gaps = rows.iter().any(|row| row.trim().contains(' '));
    let is_ragged = !rows.iter().map(|row| row.trim().len()).all_equal();
    if !do_squares_touch(&rows) || !(has_gaps || is_ragged) {
        return Ok(Vec::new());
    }
    trim_margins(text, &mut rows)?;
    Ok(spaces(&rows, 1))
}

/// A space of each blank cell, as in `[S,  , #]`. One at an edge is a cell only if it is as wide as the others.
fn divided_squares<'a>(rows: &[&'a str]) -> Result<Vec<&'a str>> {
    let widths = rows.iter().flat_map(|row| row.split(divides).skip(1));
    if widths.map(|cell| cell.chars().count()).all_equal() {
        let cells = rows.iter().flat_map(|row| row.split(divides));
        let blanks = cells.filter(|cell| !is_filled(cell));
        return Ok(blanks.filter_map(|cell| cell.get(..1)).collect());
    }
    for row in rows {
        let inner = row.trim_matches(' ');
        require!(
            !inner.starts_with(divides) && !inner.ends_with(divides),
            row,
            "{AMBIGUOUS_SPACES}"
        );
    }
    Ok(Vec::new())
}

/// The squares of enclosed rows stand side by side, or all one space apart.
fn enclosed_squares(mut rows: Vec<&str>, enclosure: Enclosure) -> Result<Vec<&str>> {
    let has_padding = |row: &&str| row.len() > 2 && row.starts_with(' ') && row.ends_with(' ');
    let is_padded = enclosure != Enclosure::Quotes && rows.iter().all(has_padding);
    if do_squares_touch(&rows) || rows.iter().all(|row| row.chars().count() == 1) {
        require!(!is_padded, rows[0], "{AMBIGUOUS_SPACES}");
        return Ok(spaces(&rows, 1));
    }
    if is_padded {
        for row in &mut rows {
            *row = &row[1..row.len() - 1];
        }
    }
    // Every other space is a gap only if a full row shows it, and no row says otherwise.
    let length = rows[0].chars().count();
    let is_full = |row: &&str| row.chars().step_by(2).all(|square| square != ' ');
    require!(
        length % 2 == 1 && rows.iter().any(is_full),
        rows[0],
        "{AMBIGUOUS_SPACES}"
    );
    for row in &rows {
        let has_gaps = row.chars().skip(1).step_by(2).all(|gap| gap == ' ');
        require!(
            is_filled(row) && has_gaps && row.chars().count() == length,
            row,
            "{AMBIGUOUS_SPACES}"
        );
    }
    Ok(spaces(&rows, 2))
}

/// Spaces before or after all the rows are a margin only if the first and the last row have none of their own there.
fn trim_margins(text: &str, rows: &mut [&str]) -> Result<()> {
    let indent = |row: &str| row.len() - row.trim_start().len();
    let length = |row: &str| row.chars().count();
    let filled = rows.iter().filter(|row| is_filled(row));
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
