//! Each search in a few lines.

use knightpath::path::Algorithm;

use crate::tui::modes::panel::{Note, Tone};

/// Before the line that has just run.
pub const POINTER: char = '▶';

/// What a line does. They are in the order of the lines.
#[derive(Clone, Copy, PartialEq, Eq)]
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

fn lines(algorithm: Algorithm) -> [&'static str; 8] {
    let usual = |begin, repeat, take, test, add| {
        [
            begin,
            repeat,
            take,
            "  if here == D: walk back",
            "  for to in moves(here):",
            test,
            "      parent[to] = here",
            add,
        ]
    };
    let is_new = "    if open and not seen:";
    match algorithm {
        Algorithm::Bfs => usual(
            "queue = [S]",
            "while queue:",
            "  here = queue.popleft()",
            is_new,
            "      queue.append(to)",
        ),
        Algorithm::Dfs => {
            let mut lines = usual(
                "stack = [S]",
                "while stack:",
                "  here = stack.pop()",
                "    if open and not taken:",
                "      put to on top",
            );
            lines[Line::Moves as usize] = "  for to in moves[::-1]:";
            lines
        }
        Algorithm::Greedy => usual(
            "heap = [S]",
            "while heap:",
            "  here = least guess",
            is_new,
            "      heap.push(to)",
        ),
        Algorithm::Astar => usual(
            "heap = [S]",
            "while heap:",
            "  here = least moves+guess",
            "    if new or shorter:",
            "      heap.push(to)",
        ),
        Algorithm::Bidirectional => {
            let mut lines = usual(
                "queue = [S, D]",
                "while sides have not met:",
                "  here = queue.popleft()",
                is_new,
                "      queue.append(to)",
            );
            lines[Line::Finish as usize] = "  if sides meet: walk back";
            lines
        }
    }
}

pub fn notes(algorithm: Algorithm, current: Line) -> impl Iterator<Item = Note> {
    lines(algorithm)
        .into_iter()
        .enumerate()
        .map(move |(at, line)| {
            Note::Row(vec![if at == current as usize {
                (format!("{POINTER} {line}"), Tone::Answer)
            } else {
                (format!("  {line}"), Tone::Quiet)
            }])
        })
}
