//! Remarks, as source code and people write them.

use itertools::Itertools;

use super::{
    text::{has_byte, is_blank, is_quote, lines, lone_number, offset},
    vocabulary::{Class, Vocabulary},
};

/// None runs over the end of a line.
pub fn remarks<'a>(text: &'a str, vocabulary: Vocabulary) -> impl Iterator<Item = &'a str> {
    // A quick look spares a large board the slow one.
    let text = if has_byte(text, b"/#<") || !text.is_ascii() {
        text
    } else {
        ""
    };
    let blocks = text
        .split_inclusive("*/")
        .filter_map(|part| part.strip_suffix("*/")?.find("/*").map(|at| &part[at..]));
    lines(text)
        .filter_map(move |line| remark(text, line, vocabulary))
        .chain(blocks.flat_map(lines))
}

/// It runs to the end of the line from `//`, or from `#` or `<-` before a word or a row of source code.
fn remark<'a>(text: &str, line: &'a str, vocabulary: Vocabulary) -> Option<&'a str> {
    let (at, _) = line.match_indices(['/', '#', '<', '←']).find(|&(at, _)| {
        let (before, rest) = line.split_at(at);
        let Some(rest) = ["#", "<-", "←"]
            .iter()
            .find_map(|sign| rest.strip_prefix(sign))
        else {
            return rest.starts_with("//") && !vocabulary.knows('/');
        };
        if goes_on_with_row(rest, vocabulary) || (at == 0 && gives_a_count(rest, vocabulary)) {
            return false;
        }
        // `# Week 3` at the very top is kept, as a title.
        let is_set_off = before.ends_with(is_blank) || (at == 0 && offset(text, line) > 0);
        is_set_off && (is_prose(rest, vocabulary) || is_code(before, rest, vocabulary))
    })?;
    // Where a space is a square, the one that sets off a remark is not.
    let gap = usize::from(vocabulary.knows(' ') && line[..at].ends_with(' '));
    Some(&line[at - gap..])
}

/// `#.... row 4` begins with a wall.
fn goes_on_with_row(rest: &str, vocabulary: Vocabulary) -> bool {
    let first = rest.split(is_blank).next().unwrap_or(rest);
    vocabulary.knows('#') && first.len() > 1 && vocabulary.is_row(first)
}

/// `# of moves: 4` is part of an answer.
fn gives_a_count(rest: &str, vocabulary: Vocabulary) -> bool {
    let value = rest
        .rsplit_once([':', '='])
        .and_then(|(_, value)| lone_number(value));
    matches!(vocabulary, Vocabulary::Numbers) && value.is_some()
}

/// Whether a word comes soon, with at most one run of squares before it.
fn is_prose(rest: &str, vocabulary: Vocabulary) -> bool {
    // A `#` may be a wall, with the rest of its row and then a real remark after it.
    let own = rest.split(['/', '#', '<', '←']).next().unwrap_or(rest);
    let classes = vocabulary
        .tokens(own)
        .take(4)
        .map(|token| vocabulary.class(token));
    classes
        .filter(|&class| class != Class::Other)
        .take(2)
        .contains(&Class::Word)
}

fn is_code(before: &str, rest: &str, vocabulary: Vocabulary) -> bool {
    let opens = |first| (is_quote(first) || "[{(".contains(first)) && !vocabulary.knows(first);
    // A maze's row ends in a wall, whatever slip it has.
    rest.trim_start().starts_with(opens)
        && !rest.trim_end().ends_with('#')
        && (before.trim().is_empty() || before.trim_end().ends_with([',', '[', '{']))
}
