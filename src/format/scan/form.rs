//! A first look at a text, to tell a list from a grid.

use super::{Scan, long_lines};
use crate::format::{
    atoms::Style,
    source::check_brackets,
    text::{after, filled_lines, lone_number, offset, sample},
    vocabulary::{Vocabulary, is_null, length},
};

/// So many squares among words may be only a heading.
pub const MOST_IN_A_HEADING: usize = 2;
const LONGEST_HEADING: usize = 200;

/// Whether a text has more squares in lists than it has cells of a grid.
pub fn is_list(text: &str, files: i64) -> bool {
    let (mut listed, mut in_prose, mut cells) = (0, 0, 0);
    let mut has_count = false;
    for text in long_lines(sample(text)) {
        let line = Scan::new(text, files).read_line(text);
        // `X1` is a name, and also a row that begins with a hole.
        let is_row_too = line.squares == 1 && text.trim_start().starts_with(['X', 'x']);
        // One number may be that of the moves, and a null may be what a function gave back.
        let is_count = !has_count && lone_number(text).is_some();
        has_count |= is_count;
        if line.words > 0 && line.strays <= MOST_IN_A_HEADING {
            in_prose += line.squares;
        } else if line.squares > line.strays && !is_row_too {
            listed += line.squares;
        } else if is_count || is_null(line.value()) {
            continue;
        } else if line.strays == 1 && line.squares == 0 {
            cells += length(text.trim());
        } else {
            cells += line.strays + line.squares;
        }
    }
    listed + in_prose.saturating_sub(MOST_IN_A_HEADING) > cells || (cells == 0 && in_prose > 0)
}

/// The lines down to the last heading at the top, those from the first heading at the bottom, and what lies between.
pub fn split_headings(text: &str) -> [&str; 3] {
    let is_outside = |line: &&str| {
        line.len() < LONGEST_HEADING && (is_heading(line) || !Vocabulary::Numbers.is_row(line))
    };
    let above = filled_lines(text).take_while(is_outside);
    let last_above = above.filter(|line| is_heading(line)).last();
    let rest = last_above.map_or(text, |line| after(text, line));
    let below = filled_lines(rest).rev().take_while(is_outside);
    let first_below = below.filter(|line| is_heading(line)).last();
    let (middle, bottom) = rest.split_at(first_below.map_or(rest.len(), |line| offset(rest, line)));
    [&text[..offset(text, rest)], middle, bottom]
}

/// Whether it is a sentence with a pair or two, which could pass for a row of a grid: `From (0, 0) to (1, 2)`.
fn is_heading(text: &str) -> bool {
    let mut scan = Scan::new(text, 0);
    let line = scan.read_line(text);
    let begins_with_words = text.trim_start().starts_with(char::is_alphabetic) && line.words > 0;
    let has_small_word = text.split(' ').any(|word| {
        word.starts_with(char::is_lowercase)
            && !is_null(word)
            && word.chars().all(char::is_alphabetic)
    });
    let are_bracketed = scan
        .mentions
        .iter()
        .all(|own| own.style == Style::Bracketed);
    begins_with_words
        && (1..=MOST_IN_A_HEADING).contains(&line.squares)
        && (are_bracketed || (line.strays == 0 && has_small_word))
        && check_brackets(text).is_ok()
}
