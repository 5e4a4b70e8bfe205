//! The first step of reading: taking off what is never data. Lines and columns stay as a terminal would show them.

use std::borrow::Cow;

use itertools::Itertools;

use super::{
    error::{ReadError, Result, refuse, require},
    notes::Notes,
    remark::remarks,
    session::{dates_and_times, prompts},
    text::{ERASED, after, is_blank, lines, offset, span},
    vocabulary::Vocabulary,
};
use crate::{board::MAX_SQUARES, words::grouped};

pub const NOT_TEXT: &str =
    "this is not text that can be read; save it as UTF-8, or UTF-16 with a byte-order mark";
pub const SECOND_GRID: &str = "a second grid begins here, so the text holds two; keep one";
pub const BETWEEN_ROWS: &str = "this line stands between rows, and is not one; remove it, or if a second grid follows it, keep one";
const MAX_NESTING: usize = 64;

/// Gives `read` the text without colour codes, and with blanks over its fences, remarks, prompts and dates.
pub fn read_clean<T>(
    text: &str,
    vocabulary: Vocabulary,
    read: impl FnOnce(&str, Notes) -> Result<T>,
) -> Result<T, ReadError> {
    check_height(text).map_err(|refusal| refusal.locate(text))?;
    let mut notes = Notes::default();
    let mut text = Cow::from(text);
    if !is_bare(&text) {
        let has_colours = text.contains("\x1b[");
        notes.pass_over(has_colours, "colours");
        let plain = if has_colours {
            anstream::adapter::strip_str(&text).to_string().into()
        } else {
            text
        };
        text = cleaned(&plain, vocabulary, &mut notes)
            .map_err(|refusal| refusal.locate(&plain))?
            .into();
    }
    read(&text, notes).map_err(|refusal| refusal.locate(&text))
}

/// Refuses at once what every later step would be slow to go through.
fn check_height(text: &str) -> Result<()> {
    /// The tallest board, and room for what stands round it.
    const MOST_LINES: usize = MAX_SQUARES + (1 << 16);
    if text.len() > 2 * MOST_LINES {
        let is_end = |byte: u8| (byte == b'\n') | (byte == b'\r');
        let ends = text
            .bytes()
            .zip(text.bytes().skip(1))
            .filter(|&(last, next)| !is_end(last) & is_end(next));
        require!(
            ends.count() <= MOST_LINES,
            "",
            "these rows are past the limit of {} squares",
            grouped(MAX_SQUARES)
        );
    }
    Ok(())
}

/// Whether it has only capitals, digits, spaces, `.` and `#`, as a large saved board has. With no early exit, many bytes are
/// tested at once.
fn is_bare(text: &str) -> bool {
    text.bytes().fold(true, |is_bare, byte| {
        let is_symbol =
            byte.is_ascii_uppercase() | byte.is_ascii_digit() | (byte == b'.') | (byte == b'#');
        is_bare & (is_symbol | (byte == b'\n') | (byte == b'\r') | (byte == b' '))
    })
}

fn cleaned(text: &str, vocabulary: Vocabulary, notes: &mut Notes) -> Result<String> {
    if let Some(at) = text.find('\0') {
        refuse!(&text[at..], "{NOT_TEXT}");
    }
    if let Some(gap) = text.matches("empty item").next() {
        refuse!(
            gap,
            "this array has items that were never set; fill them before you print it"
        );
    }
    let fences = fences(text)?;
    let mut clean = text.to_owned();
    for remark in remarks(text, vocabulary) {
        erase(&mut clean, text, remark);
        notes.pass_over(true, "remarks");
        notes.squares_in_remarks += vocabulary.squares_in(remark);
    }
    require!(
        !clean.chars().all(is_blank) || notes.squares_in_remarks == 0,
        text,
        "all of this text is a remark; take it out of its comment"
    );
    for prompt in prompts(text, vocabulary)? {
        erase(&mut clean, text, prompt);
        notes.pass_over(true, "prompts");
    }
    for date in dates_and_times(text) {
        erase(&mut clean, text, date);
        notes.pass_over(true, "dates and times");
    }
    open_long_string(&mut clean, text, notes);
    // Neither `Row 3` nor `np.int64(3)` says more than its number.
    let row_names = lines(text).filter_map(|line| {
        line.get(..4)
            .filter(|word| word.eq_ignore_ascii_case("row "))
    });
    let calls = text.split_inclusive(')').filter_map(|call| {
        let name = call[call.rfind("np.int")?..].split_inclusive('(').next()?;
        Some([name, call.matches(')').next()?])
    });
    for part in row_names.chain(calls.flatten()).chain(fences) {
        erase(&mut clean, text, part);
    }
    bar_boxes(&mut clean);
    Ok(clean)
}

/// The two lines round a block of Markdown, or none.
fn fences(text: &str) -> Result<Vec<&str>> {
    let is_fence = |line: &&str| {
        let without_language =
            line.trim_end_matches(|last: char| last.is_alphanumeric() || last == '+');
        matches!(without_language, "```" | "~~~")
    };
    let fences = lines(text)
        .map(str::trim)
        .filter(is_fence)
        .take(3)
        .collect_vec();
    match fences[..] {
        [only] => refuse!(
            only,
            "this block is never closed, so rows may be missing; copy all of it"
        ),
        [_, _, third] => refuse!(third, "{SECOND_GRID}"),
        _ => Ok(fences),
    }
}

/// The brackets of `[ 1][12][  ]` divide cells, so they become bars.
fn bar_boxes(text: &mut String) {
    if !text.contains("][") && !text.contains("] [") {
        return;
    }
    let is_boxed = |line: &&str| {
        let is_one_square = |cell: &str| cell.trim_matches(['[', ']']).len() == 1;
        let is_spaced = line.contains("] [") && line.split("] [").all(is_one_square);
        line.starts_with('[') && (line.contains("][") || is_spaced) && !line.contains([',', '='])
    };
    let boxed = text.clone();
    for line in lines(&boxed).map(str::trim).filter(is_boxed) {
        let barred = line
            .replace("] [", "  |")
            .replace("][", " |")
            .replace(['[', ']'], "|");
        text.replace_range(span(&boxed, line), &barred);
    }
}

/// A string of several lines holds rows as plain text does, so the code on its first and last lines is taken off.
fn open_long_string(clean: &mut String, text: &str, notes: &mut Notes) -> Option<()> {
    let (opening, closing) = ["\"\"\"", "'''", "`"]
        .into_iter()
        .find_map(|quotes| text.matches(quotes).collect_tuple())?;
    let line_of = |part| lines(text).find(|line| span(text, line).end > offset(text, part));
    let (first, last) = (line_of(opening)?, line_of(closing)?);
    if first.as_ptr() == last.as_ptr() {
        return None;
    }
    erase(clean, text, &last[offset(last, closing)..]);
    // The first row moves to the margin, where the others are.
    let row = clean
        .get(span(text, after(first, opening)))?
        .trim_end_matches('\\');
    let line = format!("{row}{}", ERASED.repeat(first.len() - row.len()));
    clean.replace_range(span(text, first), &line);
    notes.pass_over(true, "source code");
    Some(())
}

/// Puts blanks in `copy` where `text` has `part`.
pub fn erase(copy: &mut String, text: &str, part: &str) {
    let mut rest_of_line = after(text, part)
        .chars()
        .take_while(|&next| next != '\n' && next != '\r');
    let blank = if rest_of_line.all(is_blank) {
        ERASED
    } else {
        " "
    };
    copy.replace_range(span(text, part), &blank.repeat(part.len()));
}

/// Refuses lists that are cut short, or nested without end.
pub fn check_brackets(text: &str) -> Result<()> {
    let mut open = Vec::new();
    for at in text
        .bytes()
        .positions(|byte| matches!(byte, b'[' | b'{' | b']' | b'}'))
    {
        let bracket = &text[at..=at];
        if matches!(bracket, "[" | "{") {
            open.push(bracket);
            require!(
                open.len() <= MAX_NESTING,
                bracket,
                "these brackets are nested past the limit of {MAX_NESTING}"
            );
        } else {
            require!(
                open.pop().is_some(),
                bracket,
                "this bracket was never opened, so rows may be missing; copy the whole list"
            );
        }
    }
    require!(
        open.is_empty(),
        open[0],
        "this bracket is never closed, so rows may be missing; copy the whole list"
    );
    Ok(())
}
