//! Dividing one line into cells.

use std::borrow::Cow;

use super::axes::{is_axis, label};
use crate::format::Cause;
use crate::format::reading::Fault;
use crate::format::scan::{Line, is_boxed};
use crate::format::text::{is_bar, offset};
use crate::format::vocabulary::Vocabulary;

/// What stands between cells that may be blank.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::format) enum Divider {
    /// Bars, commas and semicolons. Among them, a tab only pads.
    Mark,
    Tab,
}

impl Divider {
    pub const ALL: [Self; 2] = [Self::Mark, Self::Tab];

    pub fn count(self, gap: &str) -> usize {
        match self {
            // Only the brackets of boxes ever lie in a gap.
            Self::Mark => gap
                .matches(|symbol| is_bar(symbol) || ",;[".contains(symbol))
                .count(),
            Self::Tab => gap.matches('\t').count(),
        }
    }
}

/// Each token, with the separators before it.
fn with_gaps<'a>(line: &Line<'a>) -> impl Iterator<Item = (&'a str, &'a str)> {
    let (code, mut end) = (line.code, 0);
    line.tokens.iter().map(move |&token| {
        let start = offset(code, token);
        (
            &code[std::mem::replace(&mut end, start + token.len())..start],
            token,
        )
    })
}

/// The words of a line, after any name such as `Row 3:`, and without the bracket of a label such as `3)`.
pub(super) fn words<'a>(line: &Line<'a>) -> Cow<'a, [&'a str]> {
    /// A name has no more tokens than this.
    const LONGEST_NAME: usize = 6;
    let tokens = line.tokens;
    let name_ends = tokens
        .iter()
        .take(LONGEST_NAME)
        .rposition(|token| token.ends_with([':', '=']));
    match (name_ends, tokens) {
        (Some(end), _) if tokens[0].starts_with(char::is_alphabetic) && tokens[0].len() > 2 => {
            tokens[end + 1..].into()
        }
        (_, [label, ")", rest @ ..]) => [&[*label], rest].concat().into(),
        _ => tokens.into(),
    }
}

/// Refuses what would be a blank cell between words.
pub(in crate::format) fn check_no_blank<'a>(
    line: &Line<'a>,
    divider: Divider,
) -> Result<(), Fault<'a>> {
    match with_gaps(line)
        .skip(1)
        .find(|(gap, _)| gap.len() > 1 && divider.count(gap) > 1)
    {
        Some((gap, _)) => Err(Fault::at(gap, Cause::EmptyCell)),
        None => Ok(()),
    }
}

/// How many dividers come before the first word, if any come after it.
pub(super) fn indent(line: &Line) -> Option<usize> {
    let mut counts =
        with_gaps(line).map(|(gap, _)| Divider::Mark.count(gap) + Divider::Tab.count(gap));
    counts.next().filter(|_| counts.any(|count| count > 0))
}

/// Refuses marks and tabs that could each be the divider.
pub(super) fn check_undivided_by_tabs<'a>(line: &Line<'a>) -> Result<(), Fault<'a>> {
    let mut parts = line
        .code
        .split(|symbol| is_bar(symbol) || ",;".contains(symbol));
    match parts.find(|part| {
        part.len() < line.code.len() && Divider::Tab.count(part.trim_start_matches('\t')) > 1
    }) {
        Some(part) => Err(Fault::at(part, Cause::EmptyCell)),
        None => Ok(()),
    }
}

/// The cells between dividers. A frame's outer bars have no cells beyond them.
pub(super) fn divided<'a>(line: &Line<'a>, divider: Divider, frame: Frame) -> Vec<&'a str> {
    let code = line.code;
    let mut cells = vec![&code[..0]];
    let mut end = 0;
    for (gap, token) in with_gaps(line) {
        cells.extend(std::iter::repeat_n(&token[..0], divider.count(gap)));
        end = offset(code, token) + token.len();
        if let Some(cell) = cells.last_mut() {
            *cell = if cell.is_empty() {
                token
            } else {
                &code[offset(code, cell)..end]
            };
        }
    }
    cells.extend(std::iter::repeat_n(
        &code[code.len()..],
        divider.count(&code[end..]),
    ));
    if frame.has_right {
        cells.pop_if(|cell| cell.is_empty());
    }
    if frame.has_left && cells.first().is_some_and(|cell| cell.is_empty()) {
        cells.remove(0);
    }
    cells
}

#[derive(Clone, Copy, Default)]
pub(super) struct Frame {
    has_left: bool,
    has_right: bool,
}

impl Frame {
    /// A side has one if every row has a bar there. A bar on one side only, with room beyond it, ends a blank cell.
    pub fn of(lines: &[Line], vocabulary: Vocabulary) -> Self {
        let is_row = |line: &&Line| {
            line.tokens.is_empty()
                || (line.tokens.iter().any(|token| vocabulary.is_square(token))
                    && !is_axis(line, vocabulary))
        };
        let barred = lines
            .iter()
            .filter(|line| line.code.contains(is_bar) || is_boxed(line.code));
        let rows: Vec<&str> = barred.filter(is_row).map(|line| line.code).collect();
        let all =
            |test: &dyn Fn(&str) -> bool| !rows.is_empty() && rows.iter().all(|row| test(row));
        let left = all(&|row| row.trim_start().starts_with(is_bar) || is_boxed(row));
        let right = all(&|row| row.trim_end().ends_with(is_bar));
        let has_labels = all(&|row| {
            row.split(is_bar)
                .next()
                .is_some_and(|cell| label(cell.trim()).is_some())
        });
        Self {
            has_left: left && (right || !all(&|row| row.starts_with(' ') && !is_boxed(row))),
            has_right: right && (left || has_labels || !all(&|row| row.ends_with(' '))),
        }
    }
}
