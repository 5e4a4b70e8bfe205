//! A search as a table, for a student to hold against their own program.

use std::io::{self, Write};

use itertools::Itertools;

use super::{Algorithm, Trace};
use crate::{
    Square,
    words::{counted, grouped},
};

/// Of a longer frontier, only this many squares are named.
const MOST_NAMED: usize = 10;

pub fn write_steps(out: &mut dyn Write, trace: &Trace) -> io::Result<()> {
    let size = trace.board.size();
    let names = |squares: &mut dyn Iterator<Item = Square>| {
        squares.map(|square| size.name(square)).join(" ")
    };
    let name_width = size.last_name().len();
    let (numbers, squares) = (trace.expanded().to_string().len().max(5), name_width.max(6));
    let added_width = 8 * (name_width + 1) - 1;
    let container = trace.algorithm.container().to_lowercase();
    let (heading, largest) = (format!("{container}, next first"), trace.largest_frontier());
    let frontier_width = heading
        .len()
        .max(largest.min(MOST_NAMED) * (name_width + 1) + 1 + largest.to_string().len());
    let rating_columns = match trace.algorithm {
        Algorithm::Astar => 2,
        Algorithm::Greedy => 1,
        _ => 0,
    };
    let mut write_row = |[step, take, moves, parent, adds, frontier]: [String; 6],
                         ratings: [String; 2]| {
        let mut line = format!(
            "{step:>numbers$}  {take:squares$}  {moves:>numbers$}  {parent:squares$}  {adds:added_width$}  {frontier:frontier_width$}"
        );
        line.extend(
            ratings[..rating_columns]
                .iter()
                .map(|rating| format!("  {rating:>numbers$}")),
        );
        writeln!(out, "{}", line.trim_end())
    };
    write_row(
        ["step", "take", "moves", "parent", "adds", &heading].map(String::from),
        ["guess", "sum"].map(String::from),
    )?;
    // Listing the frontier takes a search of its own, which on a large board would be quadratic.
    let lists_frontier = trace.expanded() <= 1 << 14;
    for number in 1..=trace.expanded() {
        let step = trace.step(number);
        let Some(taken) = step.taken() else { continue };
        let parent = taken.parent.map_or("-".into(), |parent| size.name(parent));
        let added = names(
            &mut step
                .tries()
                .into_iter()
                .filter(|next| !next.outcome.is_refusal())
                .map(|next| next.to),
        );
        let named = if lists_frontier {
            step.waiting().min(MOST_NAMED)
        } else {
            0
        };
        let mut frontier = names(&mut step.frontier().take(named));
        if step.waiting() > named {
            frontier += &format!(" +{}", step.waiting() - named);
        }
        let guess = trace.guess(taken.square).unwrap_or(0);
        write_row(
            [
                number.to_string(),
                size.name(taken.square),
                taken.depth.to_string(),
                parent,
                added,
                frontier.trim().into(),
            ],
            [guess, taken.depth + guess].map(|rating| rating.to_string()),
        )?;
    }
    let answer = match &trace.path[..] {
        [] => "No path".into(),
        path => format!(
            "{}: {}",
            counted(path.len() - 1, "move"),
            names(&mut path.iter().copied())
        ),
    };
    let seen = grouped(trace.step(trace.expanded()).seen());
    writeln!(
        out,
        "\n{answer}\n{} expanded, {seen} seen, at most {} in the {container}",
        grouped(trace.expanded()),
        grouped(largest)
    )
}
