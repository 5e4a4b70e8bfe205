//! `solve --queries`: many pairs of squares on one board.

use anyhow::{Context, Result, bail, ensure};
use knightpath::path::moves_to_each;
use knightpath::words::{counted, excerpt};
use knightpath::{Board, Leaper, Size, Square, unbounded};

use super::input::Source;

/// What the first line may be, besides a query.
#[derive(Clone, Copy, PartialEq)]
enum Header {
    None,
    Count(usize),
    Scenario,
}

/// Every line is read before any is answered, so that a bad one leaves nothing on standard output.
pub fn read_queries(
    source: &Source,
    size: Option<Size>,
    square: impl Fn(&str) -> Result<Square>,
) -> Result<Vec<(Square, Square)>> {
    source.parse(|text| {
        let lines = (1..)
            .zip(text.lines().flat_map(|line| line.split('\r')))
            .filter(|(_, line)| words(line).next().is_some());
        let header = match lines
            .clone()
            .next()
            .map(|(_, line)| words(line).take(3).collect::<Vec<_>>())
            .as_deref()
        {
            Some(["version", _]) => Header::Scenario,
            Some([count]) => count.parse().map_or(Header::None, Header::Count),
            _ => Header::None,
        };
        // A query takes at least six bytes. Growing by doubling could need twice the memory.
        let mut pairs = Vec::with_capacity(lines.clone().count().min(text.len() / 6 + 1));
        for (number, line) in lines.skip(usize::from(header != Header::None)) {
            let pair = if header == Header::Scenario {
                scenario(line, size, &square)
            } else {
                query(line, &square)
            };
            pairs.push(pair.with_context(|| format!("line {number}"))?);
        }
        if let Header::Count(count) = header {
            ensure!(
                count == pairs.len(),
                "the first line counts {count}, but there follow {}; correct one of them",
                counted(pairs.len(), "pair")
            );
        }
        Ok(pairs)
    })
}

fn words(line: &str) -> impl DoubleEndedIterator<Item = &str> {
    let is_gap = |symbol: char| symbol.is_whitespace() || ",;()[]\"".contains(symbol);
    line.split(is_gap).filter(|word| !word.is_empty())
}

fn query(line: &str, square: impl Fn(&str) -> Result<Square>) -> Result<(Square, Square)> {
    let pair = |row: &str, col: &str| square(&format!("{row},{col}"));
    match words(line).take(5).collect::<Vec<_>>()[..] {
        [from, to] if from.starts_with(char::is_alphabetic) => Ok((square(from)?, square(to)?)),
        [from, row, col] if from.starts_with(char::is_alphabetic) => {
            Ok((square(from)?, pair(row, col)?))
        }
        [row, col, to] => Ok((pair(row, col)?, square(to)?)),
        [from_row, from_col, row, col] => Ok((pair(from_row, from_col)?, pair(row, col)?)),
        _ => bail!("a query is two squares, such as \"a1 h8\" or \"0,0 7,7\""),
    }
}

/// A line of a Moving AI scenario. It is read from the end, since the map's name may have spaces.
fn scenario(
    line: &str,
    size: Option<Size>,
    square: impl Fn(&str) -> Result<Square>,
) -> Result<(Square, Square)> {
    let [_length, to_y, to_x, from_y, from_x, height, width, _map] =
        words(line).rev().take(8).collect::<Vec<_>>()[..]
    else {
        bail!(
            "a scenario's line has a bucket, a map, its width and height, two squares as x and y, and a length"
        )
    };
    let said = format!("{width}x{height}");
    if let Some(size) = size {
        ensure!(
            said == size.to_string(),
            "this is for a {} map, but the board is {size}",
            excerpt(&said)
        );
    }
    Ok((
        square(&format!("{from_y},{from_x}"))?,
        square(&format!("{to_y},{to_x}"))?,
    ))
}

/// Queries that share a start share one search, which stops when their destinations are found.
pub fn answer_queries(
    board: &Board,
    leaper: Leaper,
    pairs: &[(Square, Square)],
) -> Vec<Option<u64>> {
    let mut order: Vec<usize> = (0..pairs.len()).collect();
    order.sort_by_key(|&query| pairs[query].0);
    let mut counts = vec![None; pairs.len()];
    for group in order.chunk_by(|&a, &b| pairs[a].0 == pairs[b].0) {
        let from = pairs[group[0]].0;
        let ends: Vec<Square> = group.iter().map(|&query| pairs[query].1).collect();
        let found = unbounded(|budget| moves_to_each(board, leaper, from, &ends, budget));
        for (&query, moves) in group.iter().zip(found) {
            counts[query] = moves.map(|moves| moves as u64);
        }
    }
    counts
}
