//! Frames, and the cells that are left blank in a framed or fixed-width grid.

use super::{Data, Line, Span};
use crate::format::text::is_blank;

const UPRIGHTS: &str = "│┃║┆┊¦";

const HOLE: char = 'X';

fn is_box_drawing(symbol: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&symbol)
}

/// A rule goes, and an upright becomes a bar, which every reader takes as a separator.
pub(super) fn erase_frame(line: &mut Line, data: Data) {
    join_brackets(line);
    let is_square = |symbol| matches!(data, Data::Board(alphabet) if alphabet.knows(symbol));
    for symbol in &mut line.symbols {
        if UPRIGHTS.contains(*symbol) && !is_square(*symbol) {
            *symbol = '|';
        }
    }
    let is_stroke =
        |symbol: char| (is_box_drawing(symbol) || "+-=_".contains(symbol)) && !is_square(symbol);
    let strokes = line.runs(is_stroke);
    let is_drawn = line
        .symbols
        .iter()
        .all(|&symbol| is_stroke(symbol) || is_blank(symbol) || "|:".contains(symbol));
    // `-- -- --` is a row of holes.
    let is_unbroken =
        line.runs(|symbol| !is_blank(symbol)).len() == 1 && strokes.iter().any(|run| run.len() > 2);
    let has_joint = line
        .symbols
        .iter()
        .any(|&symbol| is_stroke(symbol) && !"-_".contains(symbol));
    let is_markdown = line.symbols.contains(&'|')
        && !strokes.is_empty()
        && strokes.iter().all(|run| run.len() > 2);
    if is_drawn && (is_unbroken || has_joint || is_markdown) {
        line.erase_all();
    }
}

/// `[ 1][12][  ]` is a row of framed cells.
fn join_brackets(line: &mut Line) {
    let text = line.whole();
    let cells: Vec<&str> = text.trim().split("][").collect();
    let is_single = |cell: &&str| {
        cell.split([' ', ','])
            .filter(|word| !["", "[", "]"].contains(word))
            .count()
            <= 1
    };
    if text.trim().starts_with('[') && cells.len() > 2 && cells.iter().all(is_single) {
        let first = line.symbols.iter().position(|&symbol| symbol == '[');
        for (at, symbol) in line.symbols.iter_mut().enumerate() {
            match symbol {
                '[' if Some(at) != first => *symbol = ' ',
                '[' | ']' => *symbol = '|',
                _ => {}
            }
        }
    }
}

/// True if every square has a cell between bars.
pub(super) fn fill_framed(lines: &mut [&mut Line], data: Data) -> bool {
    let blank = match data {
        Data::Tour => HOLE,
        Data::Board(_) | Data::Answer => '.',
    };
    let lines: Vec<_> = lines
        .iter_mut()
        .filter(|line| line.symbols.contains(&'|'))
        .collect();
    let cells = |line: &Line| -> Vec<Span> {
        let bars: Vec<usize> = (0..line.symbols.len())
            .filter(|&at| line.symbols[at] == '|')
            .collect();
        bars.windows(2).map(|bars| bars[0] + 1..bars[1]).collect()
    };
    let count = lines.first().map_or(0, |line| cells(line).len());
    let is_single = |line: &Line| {
        cells(line)
            .into_iter()
            .all(|cell| line.text(cell).split_whitespace().count() <= 1)
    };
    // Beside open symbols, a blank could be anything.
    let has_open_symbol = |line: &Line| matches!(data, Data::Board(alphabet) if line.symbols.iter().any(|&symbol| alphabet.is_open(symbol)));
    if count < 2
        || !lines
            .iter()
            .all(|line| cells(line).len() == count && is_single(line) && !has_open_symbol(line))
    {
        return false;
    }
    for line in lines {
        for cell in cells(line) {
            if !cell.is_empty() && line.text(cell.clone()).trim().is_empty() {
                line.symbols[cell.start] = blank;
            }
        }
    }
    true
}

/// Numbers that all end, or all begin, at evenly spaced columns leave their gaps plain to see.
pub(super) fn fill_fixed_width(lines: &mut [&mut Line]) {
    let rows: Vec<Vec<Span>> = lines.iter().map(|line| line.words()).collect();
    let edges: [fn(&Span) -> usize; 2] = [|word| word.end - 1, |word| word.start];
    for edge in edges {
        let mut columns: Vec<usize> = rows.iter().flatten().map(edge).collect();
        columns.sort_unstable();
        columns.dedup();
        let [first, second, ..] = columns[..] else {
            continue;
        };
        let pitch = second - first;
        let is_even = columns.windows(2).all(|pair| pair[1] - pair[0] == pitch)
            && rows.iter().flatten().all(|word| word.len() < pitch);
        // A row that merely stops short may have been cut off.
        let has_gap = rows.iter().any(|row| {
            row.iter()
                .zip(&columns)
                .any(|(word, &column)| edge(word) != column)
        });
        let is_mostly_filled =
            4 * rows.iter().map(Vec::len).sum::<usize>() >= rows.len() * columns.len();
        if is_even && has_gap && is_mostly_filled {
            for line in lines {
                let length = line
                    .symbols
                    .len()
                    .max(first + pitch * (columns.len() - 1) + 1);
                line.symbols.resize(length, ' ');
                for &column in &columns {
                    if is_blank(line.symbols[column]) {
                        line.symbols[column] = HOLE;
                    }
                }
            }
            return;
        }
    }
}
