//! Lines and outlines.

use itertools::Itertools;
use knightpath::Square;

use super::{Rectangle, ToolInput, ToolOutput};

pub fn outline(input: &ToolInput) -> ToolOutput {
    let Rectangle { first, last } = input.region();
    let corners = [
        first,
        Square::new(first.row, last.col),
        last,
        Square::new(last.row, first.col),
    ];
    let sides = corners.into_iter().circular_tuple_windows();
    input.painted(sides.flat_map(|(from, to)| between(from, to)), true)
}

/// The squares along a straight line, both ends included.
pub fn between(from: Square, to: Square) -> impl Iterator<Item = Square> {
    let (rows, cols) = from.gaps(to);
    let steps = rows.max(cols).max(1);
    let along = move |from: i64, to: i64, step: i64| {
        from + (2 * (to - from) * step + steps).div_euclid(2 * steps)
    };
    (0..=steps)
        .map(move |step| Square::new(along(from.row, to.row, step), along(from.col, to.col, step)))
}
