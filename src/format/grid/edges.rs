//! What stands at the edges of a grid: labels, rules and a size line.

use crate::format::{
    text::{is_bar, is_blank, size_line},
    vocabulary::{Class, Vocabulary, label},
};

/// Whether labels count by ones, up from `a`, 0 or 1, or down to one of them.
pub fn counts<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
    let mut values = labels.map(label);
    let Some(Some(first)) = values.next() else {
        return false;
    };
    let mut last = first;
    for (distance, value) in (1..).zip(values) {
        match value {
            Some(value) if value.abs_diff(last) == 1 && value.abs_diff(first) == distance => {
                last = value
            }
            _ => return false,
        }
    }
    first.min(last) <= 1
}

/// How many cells a line labels, if it names the files. A word may stand in the corner.
pub fn files_named(line: &str, vocabulary: Vocabulary) -> Option<usize> {
    let mut labels: Vec<&str> = vocabulary.tokens(line).collect();
    let first = *labels.first()?;
    let is_no_square = vocabulary.class(first) != Class::Squares;
    if labels.len() == 1 {
        // Past the ninth file, only the last digit is written.
        let series = ["abcdefghijklmnopqrstuvwxyz", "0123456789", "1234567890"];
        let is_series = series
            .iter()
            .any(|series| first.starts_with(series) || series.starts_with(&first.to_lowercase()));
        return (is_series && is_no_square && first.len() >= 3).then_some(1);
    }
    if is_no_square && label(first).is_none() {
        labels.remove(0);
    }
    // Two numbers are more likely a size, or a label and a move's number.
    let is_long = labels.len() > 2
        || (labels.len() == 2
            && size_line(line).is_none()
            && vocabulary.class(labels[1]) != Class::Squares);
    (is_long && counts(labels.iter().copied())).then_some(labels.len())
}

/// Whether it is a line drawn across the page, such as `+---+---+`.
pub fn is_rule(line: &str, vocabulary: Vocabulary) -> bool {
    let is_stroke = |symbol| {
        matches!(symbol, '-' | '_' | '+' | '=' | '─'..='╿')
            && !is_bar(symbol)
            && !vocabulary.knows(symbol)
    };
    line.chars()
        .all(|symbol| is_stroke(symbol) || is_blank(symbol) || is_bar(symbol) || symbol == ':')
        && line
            .split(|symbol| !is_stroke(symbol))
            .any(|stroke| stroke.len() >= 3)
}
