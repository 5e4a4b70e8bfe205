//! The labels of files and ranks, on any side of a grid.

use super::{Data, Line, Span};
use crate::board::file_and_rank;

/// A label's place in its series: letters and numbers are two series.
#[derive(Clone, Copy, PartialEq)]
enum Label {
    Letter(i64),
    Number(i64),
}

fn label(word: &str) -> Option<Label> {
    let word = word
        .trim_end_matches([':', ')', ',', ';'])
        .trim_start_matches([',', ';']);
    match word.parse() {
        Ok(number) => Some(Label::Number(number)),
        Err(_) if word.chars().all(char::is_alphabetic) => {
            file_and_rank(&format!("{word}1")).map(|(col, _)| Label::Letter(col))
        }
        Err(_) => None,
    }
}

/// Whether the words count by ones, up from `a`, 0 or 1, or down to one of them.
fn is_series(words: impl Iterator<Item = String>, least_length: usize) -> bool {
    let Some(labels) = words.map(|word| label(&word)).collect::<Option<Vec<_>>>() else {
        return false;
    };
    let counts = |labels: &mut dyn Iterator<Item = &Label>| match labels.next() {
        Some(Label::Letter(0)) => labels
            .zip(1..)
            .all(|(&label, at)| label == Label::Letter(at)),
        Some(&Label::Number(first @ (0 | 1))) => labels
            .zip(first + 1..)
            .all(|(&label, at)| label == Label::Number(at)),
        _ => false,
    };
    labels.len() >= least_length && (counts(&mut labels.iter()) || counts(&mut labels.iter().rev()))
}

/// Among numbers, two that count up are more likely a pair than an axis.
fn least_length(data: Data) -> usize {
    match data {
        Data::Board(_) => 2,
        Data::Tour | Data::Answer => 3,
    }
}

/// Where digits are squares, a line of them is a row.
fn is_squares(text: &str, data: Data) -> bool {
    matches!(data, Data::Board(alphabet) if alphabet.spells_row(text))
}

/// Above the grid, perhaps under a title, and below it.
pub(super) fn erase_files(lines: &mut [&mut Line], data: Data) {
    let is_axis = |line: &Line| {
        let words = line.words();
        let is_spaced = is_series(
            words.iter().map(|word| line.text(word.clone())),
            least_length(data).max(3),
        );
        let is_solid = matches!((&words[..], data), ([word], Data::Board(_)) if is_series(line.symbols[word.clone()].iter().map(char::to_string), 3));
        let is_two_letters = line
            .whole()
            .replace([' ', '|'], "")
            .eq_ignore_ascii_case("ab");
        (is_spaced || is_solid || is_two_letters) && !is_squares(&line.whole(), data)
    };
    let [above @ .., last] = lines else { return };
    if above.is_empty() {
        return;
    }
    if is_axis(last) {
        last.erase_all();
    }
    let depth = if let Data::Board(_) = data { 3 } else { 1 };
    if let Some(line) = above.iter_mut().take(depth).find(|line| is_axis(line)) {
        line.erase_all();
    }
}

/// At the left and at the right.
pub(super) fn erase_ranks(lines: &mut [&mut Line], data: Data) {
    let is_title = |line: &Line| matches!(data, Data::Board(alphabet) if !line.words().iter().any(|word| alphabet.spells_row(&line.text(word.clone()))));
    let titles = lines.iter().take_while(|line| is_title(line)).count();
    let rows = &mut lines[titles..];
    let sides: [fn(&mut Vec<Span>) -> Span; 2] = [
        |words| words.swap_remove(0),
        |words| words.swap_remove(words.len() - 1),
    ];
    for side in sides {
        // A row of a grid is longer than a pair with its number.
        if !matches!(data, Data::Board(_)) && rows.iter().all(|line| line.words().len() < 4) {
            return;
        }
        let outermost = |line: &&mut Line| {
            Some(line.words())
                .filter(|words| words.len() > 1)
                .map(|mut words| side(&mut words))
        };
        let Some(labels) = rows.iter().map(outermost).collect::<Option<Vec<Span>>>() else {
            return;
        };
        let words = || {
            rows.iter()
                .zip(&labels)
                .map(|(line, label)| line.text(label.clone()))
        };
        if is_series(words(), least_length(data)) && !is_squares(&words().collect::<String>(), data)
        {
            for (line, label) in rows.iter_mut().zip(labels) {
                line.erase(label);
            }
        }
    }
}
