//! The first step of reading: taking off what is never data. Lines and columns stay as a terminal would show them.

use std::borrow::Cow;

use itertools::Itertools;

use super::{
    error::{ReadError, Result, refuse, require},
    session::{dates_and_times, prompts},
    text::{after, has_byte, is_blank, is_quote, lines, lone_number, offset},
    vocabulary::{Class, Vocabulary},
};
use crate::{
    board::MAX_SQUARES,
    words::{grouped, listed},
};

pub const NOT_TEXT: &str =
    "this is not text that can be read; save it as UTF-8, or UTF-16 with a byte-order mark";
pub const SECOND_GRID: &str = "a second grid begins here, so the text holds two; keep one";
pub const BETWEEN_ROWS: &str = "this line stands between rows, and is not one; remove it, or if a second grid follows it, keep one";
const MAX_NESTING: usize = 64;

/// Gives `read` the text without colour codes, and with spaces over its fences, remarks, prompts and dates.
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
    let is_fence = |line: &&str| {
        matches!(
            line.trim_end_matches(|last: char| last.is_alphanumeric() || last == '+'),
            "```" | "~~~"
        )
    };
    let fences: Vec<&str> = lines(text)
        .map(str::trim)
        .filter(is_fence)
        .take(3)
        .collect();
    require!(
        fences.len() != 1,
        fences[0],
        "this block is never closed, so rows may be missing; copy all of it"
    );
    require!(fences.len() != 3, fences[2], "{SECOND_GRID}");
    let mut clean = text.to_owned();
    let comments = text
        .split_inclusive("*/")
        .filter_map(|part| part.strip_suffix("*/")?.find("/*").map(|at| &part[at..]));
    let may_have_remarks = has_byte(text, b"/#<") || !text.is_ascii();
    for remark in lines(if may_have_remarks { text } else { "" })
        .filter_map(|line| remark(text, line, vocabulary))
        .chain(comments.flat_map(lines))
    {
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
    // The brackets of `[ 1][12][  ]` divide cells, as bars do.
    let is_boxed = |line: &&str| {
        let is_one_square = |cell: &str| cell.trim_matches(['[', ']']).len() == 1;
        let is_spaced = line.contains("] [") && line.split("] [").all(is_one_square);
        line.starts_with('[') && (line.contains("][") || is_spaced) && !line.contains([',', '='])
    };
    if !clean.contains("][") && !clean.contains("] [") {
        return Ok(clean);
    }
    let mut barred = clean.clone();
    for line in lines(&clean).map(str::trim).filter(is_boxed) {
        let at = offset(&clean, line);
        barred.replace_range(
            at..at + line.len(),
            &line
                .replace("] [", "  |")
                .replace("][", " |")
                .replace(['[', ']'], "|"),
        );
    }
    Ok(barred)
}

/// A string of several lines holds rows as plain text does, so the code on its first and last lines is taken off.
fn open_long_string(clean: &mut String, text: &str, notes: &mut Notes) -> Option<()> {
    let (opening, closing) = ["\"\"\"", "'''", "`"]
        .into_iter()
        .find_map(|quotes| text.matches(quotes).collect_tuple())?;
    let line_of =
        |part| lines(text).find(|line| offset(text, line) + line.len() > offset(text, part));
    let (first, last) = (line_of(opening)?, line_of(closing)?);
    if first.as_ptr() == last.as_ptr() {
        return None;
    }
    erase(clean, text, &last[offset(last, closing)..]);
    // The first row moves to the margin, where the others are.
    let code = first.len() - after(first, opening).len();
    let at = offset(text, first);
    let row = clean
        .get(at + code..at + first.len())?
        .trim_end_matches('\\');
    let line = format!("{row}{}", " ".repeat(first.len() - row.len()));
    clean.replace_range(at..at + first.len(), &line);
    notes.pass_over(true, "source code");
    Some(())
}

/// Puts spaces in `copy` where `text` has `part`.
pub fn erase(copy: &mut String, text: &str, part: &str) {
    let at = offset(text, part);
    copy.replace_range(at..at + part.len(), &" ".repeat(part.len()));
}

/// It runs to the end of the line from `//`, or from `#` or `<-` before a word or a row of source code.
fn remark<'a>(text: &str, line: &'a str, vocabulary: Vocabulary) -> Option<&'a str> {
    let is_prose = |rest: &str| {
        // A `#` may be a wall, with the rest of its row and then a real remark after it.
        let own = rest.split(['/', '#', '<', '←']).next().unwrap_or(rest);
        let classes = Vec::from_iter(
            vocabulary
                .tokens(own)
                .map(|token| vocabulary.class(token))
                .take(4),
        );
        let word = classes.iter().position(|&class| class == Class::Word);
        let squares = |before: usize| {
            classes[..before]
                .iter()
                .filter(|&&class| class == Class::Squares)
                .count()
        };
        word.is_some_and(|word| squares(word) <= 1)
    };
    let is_code = |before: &str, rest: &str| {
        let opens = |first| (is_quote(first) || "[{(".contains(first)) && !vocabulary.knows(first);
        rest.trim_start().starts_with(opens)
            && (before.trim().is_empty() || before.trim_end().ends_with([',', '[', '{']))
    };
    // `# of moves: 4` is part of an answer.
    let gives_a_count = |rest: &str| {
        let value = rest
            .rsplit_once([':', '='])
            .and_then(|(_, value)| lone_number(value));
        matches!(vocabulary, Vocabulary::Numbers) && value.is_some()
    };
    // `#.... row 4` begins with a wall.
    let begins_row = |rest: &str| {
        let first = rest.split(is_blank).next().unwrap_or(rest);
        vocabulary.knows('#') && first.len() > 1 && vocabulary.is_row(first)
    };
    let (at, _) = line.match_indices(['/', '#', '<', '←']).find(|&(at, _)| {
        let (before, rest) = line.split_at(at);
        // `# Week 3` at the very top is kept, as a title.
        let is_set_off = before.ends_with(is_blank) || (at == 0 && offset(text, line) > 0);
        match ["#", "<-", "←"]
            .iter()
            .find_map(|sign| rest.strip_prefix(sign))
        {
            Some(rest) if begins_row(rest) || (at == 0 && gives_a_count(rest)) => false,
            Some(rest) => is_set_off && (is_prose(rest) || is_code(before, rest)),
            None => rest.starts_with("//") && !vocabulary.knows('/'),
        }
    })?;
    Some(&line[at..])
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

/// What a reading passed over or inferred, and must therefore tell.
#[derive(Debug, Default)]
pub struct Notes {
    passed: Vec<&'static str>,
    inferred: String,
    pub squares_in_remarks: usize,
}

impl Notes {
    pub fn pass_over(&mut self, is_so: bool, what: &'static str) {
        if is_so && !self.passed.contains(&what) {
            self.passed.push(what);
        }
    }

    pub fn has_passed_over(&self) -> bool {
        !self.passed.is_empty()
    }

    /// `sentence` has its full stop.
    pub fn infer(&mut self, is_so: bool, sentence: &str) {
        if is_so {
            self.inferred.extend([" ", sentence]);
        }
    }

    /// One line, if there is anything to tell. `what` the text was read as follows "Read as".
    pub fn told(self, what: &str) -> Option<String> {
        if self.passed.is_empty() {
            return self.inferred.strip_prefix(' ').map(String::from);
        }
        let passed = listed(self.passed.into_iter().map(String::from), usize::MAX);
        Some(format!(
            "Read as {what}, passing over {passed}.{}",
            self.inferred
        ))
    }
}
