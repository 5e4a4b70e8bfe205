//! Each search in a few lines.

use knightpath::path::Algorithm;
use strum::VariantArray;

use super::{Row, Tone};

/// Before the line that has just run.
pub const POINTER: char = '▶';

/// What a line does. They are in the order of the lines.
#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum Line {
    Begin,
    Loop,
    Take,
    Finish,
    Moves,
    Test,
    Point,
    Add,
}

const BREADTH_FIRST: [&str; 8] = [
    "queue = [S]",
    "while queue:",
    "  here = queue.popleft()",
    "  if here == D: walk back",
    "  for to in moves(here):",
    "    if open and not seen:",
    "      parent[to] = here",
    "      queue.append(to)",
];

/// The others differ from breadth-first only in some lines.
fn own_line(algorithm: Algorithm, line: Line) -> Option<&'static str> {
    Some(match (algorithm, line) {
        (Algorithm::Dfs, Line::Begin) => "stack = [S]",
        (Algorithm::Dfs, Line::Loop) => "while stack:",
        (Algorithm::Dfs, Line::Take) => "  here = stack.pop()",
        (Algorithm::Dfs, Line::Moves) => "  for to in moves[::-1]:",
        (Algorithm::Dfs, Line::Test) => "    if open and not taken:",
        (Algorithm::Dfs, Line::Add) => "      put to on top",
        (Algorithm::Greedy | Algorithm::Astar, Line::Begin) => "heap = [S]",
        (Algorithm::Greedy | Algorithm::Astar, Line::Loop) => "while heap:",
        (Algorithm::Greedy | Algorithm::Astar, Line::Add) => "      heap.push(to)",
        (Algorithm::Greedy, Line::Take) => "  here = least guess",
        (Algorithm::Astar, Line::Take) => "  here = least moves+guess",
        (Algorithm::Astar, Line::Test) => "    if new or shorter:",
        (Algorithm::Bidirectional, Line::Begin) => "queue = [S, D]",
        (Algorithm::Bidirectional, Line::Loop) => "while sides have not met:",
        (Algorithm::Bidirectional, Line::Finish) => "  if sides meet: walk back",
        _ => return None,
    })
}

pub fn rows(algorithm: Algorithm, current: Line) -> Vec<Row> {
    let row = |(&line, usual)| {
        let code = own_line(algorithm, line).unwrap_or(usual);
        vec![if line == current {
            Tone::Answer.of(format!("{POINTER} {code}"))
        } else {
            Tone::Quiet.of(format!("  {code}"))
        }]
    };
    Line::VARIANTS.iter().zip(BREADTH_FIRST).map(row).collect()
}
