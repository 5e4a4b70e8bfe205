//! Small pieces of English that messages share.

use std::fmt::Display;

/// "1 move", "1,200 moves".
pub fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    let ending = if count == N::from(1) { "" } else { "s" };
    format!("{} {noun}{ending}", grouped(count))
}

/// A whole number with commas between its thousands.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && (digits.len() - place).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// "a1, b3 and c5"; past `most` names, "a1, b3 and 7 more".
pub fn listed(names: impl ExactSizeIterator<Item = String>, most: usize) -> String {
    let more = names.len().saturating_sub(most);
    let mut names: Vec<String> = names.take(most).collect();
    if more > 0 {
        names.push(format!("{} more", grouped(more)));
    }
    match names.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}

pub fn capitalised(text: impl Display) -> String {
    let text = text.to_string();
    let mut symbols = text.chars();
    symbols
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(symbols)
        .collect()
}

/// Someone's text, with whatever a terminal or an XML parser would act on spelled out as an escape.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for symbol in text.chars() {
        let reorders = matches!(symbol, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if symbol.is_control() || reorders || matches!(symbol, '\u{fffe}' | '\u{ffff}') {
            shown.extend(symbol.escape_default());
        } else {
            shown.push(symbol);
        }
    }
    shown
}

/// The printable beginning of someone's text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    let text = text.trim_end();
    match text.char_indices().nth(48) {
        Some((cut, _)) => printable(&text[..cut]) + "...",
        None => printable(text),
    }
}

/// "4 moves", or "no path".
pub fn answer(moves: Option<usize>) -> String {
    moves.map_or("no path".into(), |moves| counted(moves, "move"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_and_lists_read_as_english() {
        assert_eq!(counted(1, "move"), "1 move");
        assert_eq!(counted(1_234_567, "move"), "1,234,567 moves");
        let names = || ["a", "b", "c", "d"].map(String::from).into_iter();
        assert_eq!(listed(names(), 4), "a, b, c and d");
        assert_eq!(listed(names(), 2), "a, b and 2 more");
    }

    #[test]
    fn escape_sequences_become_text() {
        assert_eq!(printable("é\x1b[2J\n\u{202e}"), "é\\u{1b}[2J\\n\\u{202e}");
    }
}
