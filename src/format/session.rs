//! What a terminal or a log puts round a program's output: prompts, dates and times.

use super::{
    atoms::{Atom, atoms},
    error::{Result, require},
    text::{after, filled_lines, has_byte, is_separator, offset, parts},
    vocabulary::Vocabulary,
};

/// The lines of a shell's prompts, above and below what the program printed, and Python's own signs.
pub fn prompts<'a>(text: &'a str, vocabulary: Vocabulary) -> Result<Vec<&'a str>> {
    if !has_byte(text, b"$%#>") && text.is_ascii() {
        return Ok(Vec::new());
    }
    let is_prompt = |line: &&str| is_prompt(text, line, vocabulary);
    let has_data = |line: &str| {
        vocabulary.is_row(line) || atoms(line, 26).any(|(atom, _)| matches!(atom, Atom::Square(..)))
    };
    let is_data = |line: &&str| !is_prompt(line) && has_data(line);
    let lines = filled_lines(text);
    let above = lines.clone().take_while(|line| !is_data(line));
    let below = lines.clone().rev().take_while(|line| !is_data(line));
    let mut found = Vec::from_iter(above.chain(below).filter(is_prompt));
    // Output that has no last line break runs into the prompt.
    for (name, _) in found.iter().filter_map(|prompt| prompt.split_once('@')) {
        let output = name.trim_end_matches(char::is_alphanumeric);
        require!(
            !has_data(output) && !after(name, output).starts_with(char::is_numeric),
            name,
            "a shell's prompt follows the output on this line; put it on a line of its own"
        );
    }
    // `...` is a row too, so it is a prompt only in a statement that began after `>>>`.
    let mut is_in_statement = false;
    for line in lines {
        let goes_on =
            is_in_statement && line.starts_with("... ") && !is_spaced_row(line, vocabulary);
        is_in_statement = goes_on || line.starts_with(">>>");
        found.extend(line.get(..3).filter(|_| is_in_statement));
    }
    Ok(found)
}

fn is_spaced_row(line: &str, vocabulary: Vocabulary) -> bool {
    line.chars()
        .all(|symbol| symbol == ' ' || vocabulary.knows(symbol))
}

/// `$ ./a.out`, `ann@desk:~$`, or `PS C:\work> py a.py`.
fn is_prompt(text: &str, line: &str, vocabulary: Vocabulary) -> bool {
    let line = line.trim();
    let is_windows = line.trim_start_matches("PS ").get(1..3) == Some(":\\");
    if is_windows {
        return line.contains('>');
    }
    let Some(sign) = line.matches(['$', '%', '#', '❯', '➜']).next() else {
        return false;
    };
    let (name, command) = (&line[..offset(line, sign)], after(line, sign));
    if !command.is_empty() && !command.starts_with(' ') {
        return false;
    }
    if name.contains('@') || name.contains("sh-") || name.contains('~') {
        return name.contains(char::is_lowercase);
    }
    if !name.is_empty() || sign == "#" {
        return false;
    }
    // On a board a `$` is a stop, if it begins a row or the board is one square wide.
    let is_row = match command {
        "" => filled_lines(text)
            .take(3)
            .any(|other| other.trim() != sign && vocabulary.has_symbol(other.trim())),
        _ => !command.contains(char::is_lowercase) || is_spaced_row(command, vocabulary),
    };
    !(is_row && line.starts_with(|first| vocabulary.knows(first)))
}

/// `2026-03-04`, `04.03.2026`, `09:15:02.5`, or `9:05` beside one of those or before `pm`.
pub fn dates_and_times(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |symbol| is_separator(symbol) || "[]()TZ".contains(symbol);
    let mut follows_date = false;
    let text = if has_byte(text, b":/-.") { text } else { "" };
    parts(text, is_gap).filter(move |&word| {
        const LENGTHS: std::ops::RangeInclusive<usize> = 4..=24;
        let may_be = LENGTHS.contains(&word.len())
            && has_byte(word, b":/-.")
            && word.starts_with(|first: char| first.is_ascii_digit());
        let has_half = || {
            ["am", "pm", "AM", "PM"]
                .iter()
                .any(|half| after(text, word).trim_start().starts_with(half))
        };
        let is_one = may_be && (is_date(word) || is_time(word, follows_date || has_half()));
        follows_date = is_one;
        is_one
    })
}

fn figures(word: &str, between: char) -> Option<Vec<u32>> {
    let figure = |part: &str| {
        part.parse()
            .ok()
            .filter(|_| part.bytes().all(|byte| byte.is_ascii_digit()))
    };
    word.split(between).map(figure).collect()
}

fn is_date(word: &str) -> bool {
    let dates = ['-', '/', '.']
        .into_iter()
        .filter(|&between| word.contains(between));
    dates
        .filter_map(|between| figures(word.trim_end_matches(':'), between))
        .any(|figures| {
            matches!(
                figures[..],
                [1900..=2099, 1..=12, 1..=31] | [1..=31, 1..=31, 1900..=2099]
            )
        })
}

/// Without its seconds, a time could be a label and a number, so it needs `is_expected`.
fn is_time(word: &str, is_expected: bool) -> bool {
    let whole = word
        .split(['.', '+'])
        .next()
        .unwrap_or(word)
        .trim_end_matches(':');
    match figures(whole, ':').as_deref() {
        Some([..24, ..60, ..=60]) => true,
        Some([..24, ..60]) => is_expected,
        _ => false,
    }
}
