//! Moving AI maps: `type octile`, a height and a width, `map`, and the rows.

use super::legend::{Alphabet, Legend};
use super::reading::{Attempt, Fault};
use super::rows::Rows;
use super::text::{filled_lines, is_separator};
use super::{Cause, Reading};
use crate::board::{BoardError, Size};

/// The value of a header's line, if it is the line called `name`.
fn field<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    let (key, value) = line.trim().split_once([' ', '\t'])?;
    key.eq_ignore_ascii_case(name).then(|| value.trim())
}

pub(super) fn read<'a>(text: &'a str, body: &'a str, legend: &Legend) -> Attempt<'a, Reading> {
    field(filled_lines(body).next()?, "type").filter(|&kind| kind == "octile")?;
    Some(read_map(text, body, legend))
}

fn read_map<'a>(text: &'a str, body: &'a str, legend: &Legend) -> Result<Reading, Fault<'a>> {
    let mut lines = filled_lines(body);
    let header: Vec<&str> = lines.by_ref().take(4).collect();
    let side = |name| header.iter().find_map(|line| field(line, name));
    let ends_header = header
        .get(3)
        .is_some_and(|line| line.trim().eq_ignore_ascii_case("map"));
    let (Some(width), Some(height), true) = (side("width"), side("height"), ends_header) else {
        return Err(Fault::at(header[0], Cause::MapHeader));
    };
    let size = format!("{width}x{height}").parse().and_then(Size::storable);
    let said = size.map_err(|cause: BoardError| Fault::at(width, cause))?;
    let alphabet = Alphabet::for_maps(legend);
    let mut rows = Rows::new(text, &alphabet);
    for row in lines.map(|line| line.trim_matches(is_separator)) {
        row.split(is_separator)
            .try_for_each(|run| rows.push_run(run))?;
        rows.end_row(row)?;
    }
    let reading = rows.finish()?;
    match reading.board.size() {
        found if found == said => Ok(Reading {
            extra: Some("map header"),
            ..reading
        }),
        found => Err(Fault::at(header[0], Cause::MapSize { said, found })),
    }
}
