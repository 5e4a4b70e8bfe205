//! Sentences above and below the data, and the names that programs print before it.

use super::{Data, Line};
use crate::board::file_and_rank;
use crate::format::notation::is_sentence;

const OPENING: [char; 3] = ['[', '{', '('];

/// Returns what they said. A board keeps the lines above it, which may be its title and size.
pub(super) fn erase_sentences(lines: &mut [&mut Line], data: Data) -> Vec<String> {
    let (above, below) = match data {
        Data::Board(alphabet) => {
            let length = |line: &Line| line.whole().trim().chars().count();
            let last_row = lines
                .iter()
                .rfind(|line| alphabet.resembles_row(&line.whole()))
                .map(|line| length(line));
            // A line as wide as the rows is a row, whatever is wrong with it.
            let is_remark = |line: &Line| {
                is_sentence(&line.whole())
                    && !alphabet.resembles_row(&line.whole())
                    && last_row.is_some_and(|width| width != length(line))
            };
            (
                0,
                lines
                    .iter()
                    .rev()
                    .take_while(|line| is_remark(line))
                    .count(),
            )
        }
        Data::Tour | Data::Answer => {
            for line in lines.iter_mut() {
                erase_name(line);
            }
            // A shell's prompt is often copied with the output.
            let is_remark = |line: &Line| {
                is_sentence(&line.whole()) || line.whole().trim_start().starts_with(['$', '%'])
            };
            let above = lines.iter().take_while(|line| is_remark(line)).count();
            (
                above,
                lines[above..]
                    .iter()
                    .rev()
                    .take_while(|line| is_remark(line))
                    .count(),
            )
        }
    };
    let mut sentences = Vec::new();
    for at in (0..above).chain(lines.len() - below..lines.len()) {
        sentences.push(lines[at].whole());
        lines[at].erase_all();
    }
    sentences
}

/// The `path =` or `Tour:` before a list, and a function or macro such as `vec!` before a bracket.
fn erase_name(line: &mut Line) {
    let is_part_of_name = |symbol: char| symbol.is_alphanumeric() || "_.!".contains(symbol);
    for run in line.runs(is_part_of_name) {
        let is_called = line
            .symbols
            .get(run.end)
            .is_some_and(|next| OPENING.contains(next));
        if is_called
            && line.symbols[run.start].is_alphabetic()
            && file_and_rank(&line.text(run.clone())).is_none()
        {
            line.erase(run);
        }
    }
    // Some languages print a list's type after it.
    if let Some(end) = line
        .symbols
        .iter()
        .rposition(|&symbol| symbol == ']')
        .map(|at| at + 1)
        && !line.symbols[end..].iter().any(|symbol| symbol.is_numeric())
        && line.symbols[end..]
            .iter()
            .any(|symbol| symbol.is_alphabetic())
    {
        line.erase(end..line.symbols.len());
    }
    let is_arrow = |at: usize| {
        line.symbols
            .get(at + 1)
            .is_some_and(|next| "=>".contains(*next))
    };
    let Some(sign) =
        (0..line.symbols.len()).rfind(|&at| ":=".contains(line.symbols[at]) && !is_arrow(at))
    else {
        return;
    };
    let (name, rest) = (line.text(0..sign), line.text(sign + 1..line.symbols.len()));
    let words = || {
        rest.split(|symbol: char| !symbol.is_alphanumeric())
            .filter(|word| !word.is_empty())
    };
    let names = words().filter(|word| file_and_rank(word).is_some()).count();
    // One square, as in `Start: (0, 0)`, is a remark.
    let is_list =
        names > 1 || words().count() > 2 || (rest.contains(OPENING) && words().count() == 0);
    if is_list && name.contains(char::is_alphabetic) && !is_sentence(&rest) {
        line.erase(0..sign + 1);
    }
}

/// The dot of Lisp's `(3 . 4)`, and the number of `12. b3` or `12: (3, 4)`.
pub(super) fn erase_notation(lines: &mut [&mut Line]) {
    for line in lines {
        let words = line.words();
        for at in 1..words.len() {
            let (before, word) = (
                line.text(words[at - 1].clone()),
                line.text(words[at].clone()),
            );
            let is_closed = words
                .get(at + 1)
                .is_some_and(|after| line.symbols[after.clone()].contains(&')'));
            let is_ordinal = before
                .strip_suffix(['.', ':'])
                .is_some_and(|number| number.parse::<u32>().is_ok());
            if word == "." && before.contains('(') && is_closed {
                line.erase(words[at].clone());
            } else if is_ordinal
                && (word.starts_with(OPENING)
                    || file_and_rank(word.trim_end_matches(',')).is_some())
            {
                line.erase(words[at - 1].clone());
            }
        }
    }
}
