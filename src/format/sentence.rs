//! What the words and numbers of an answer claim, apart from its squares.

use itertools::Itertools;

use super::{
    atoms::{Atom, atoms},
    error::{Result, refuse, require},
    scan::{Line, STRAY_NUMBERS},
    text::{after, is_separator, number, offset, parts},
    vocabulary::is_null,
};
use crate::words::excerpt;

/// Any of these, or its plural, makes a sentence count moves.
const COUNTING: &str = "move step turn jump hop leap distance dist length answer ans result output returns fewest minimum shortest";
/// A number before one of these counts squares.
const SQUARES: &str = "square node cell position";
const DENYING: &str = "no not never none cannot impossible unreachable unable unsolvable nothing neither nan inf infinity undefined";
const MISHAPS: &str =
    "error exception panic panicked traceback fault abort aborted killed assertion failed overflow";
/// A number after one of these is that of something else, unless a counting word follows it.
const OTHERS: &str = "n size lab week exercise explored visited expanded searched";
/// A number before one of these is a time, or counts paths.
const UNITS: &str = "shortest path s ms µs us ns sec second millisecond microsecond nanosecond";
/// A number after one of these is half of a square.
const AXES: &str = "y col column";

/// Each capital may begin a word, as in `minMoves`.
fn words(text: &str) -> impl Iterator<Item = &str> {
    parts(text, |symbol| !symbol.is_alphabetic()).flat_map(|word| {
        let last = word
            .rfind(char::is_uppercase)
            .filter(|&at| at > 0 && word.ends_with(char::is_lowercase));
        [Some(word), last.map(|at| &word[at..])]
            .into_iter()
            .flatten()
    })
}

fn has_word(list: &str, text: &str) -> bool {
    words(text).any(|word| {
        let singular = word.strip_suffix(['s', 'S']).unwrap_or(word);
        list.split(' ')
            .any(|own| own.eq_ignore_ascii_case(word) || own.eq_ignore_ascii_case(singular))
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Unit {
    Moves,
    /// Beside a path, a length may be either.
    MovesOrSquares,
    Squares,
}

#[derive(Clone, Copy)]
struct Count<'a> {
    value: i64,
    unit: Unit,
    line: &'a str,
}

#[derive(Default)]
pub struct Claims<'a> {
    /// No two are alike.
    counts: Vec<Count<'a>>,
    denial: Option<&'a str>,
    /// It denies a count. Under a path, it is what Python prints for a function that has only printed.
    null: Option<&'a str>,
}

/// A number of a line, and the words on either side of it.
struct Figure<'a> {
    value: i64,
    before: &'a str,
    after: &'a str,
    /// As in `Case #1: 4`.
    is_all_after_a_label: bool,
}

/// The numbers of a line that could count moves: no label such as `Case 3:`, and no time.
fn figures<'a>(line: Line<'a>) -> Result<Vec<Figure<'a>>> {
    /// No sentence that gives an answer has more.
    const MOST: usize = 8;
    let text = line.text;
    let all = atoms(text, line.files).filter(|(atom, _)| *atom != Atom::Sign);
    let edge = [(Atom::Sign, "")];
    let word = |(atom, own)| {
        if matches!(atom, Atom::Word | Atom::Call) {
            own
        } else {
            ""
        }
    };
    let mut figures = Vec::new();
    for (before, (atom, own), next) in edge.into_iter().chain(all).chain(edge).tuple_windows() {
        if atom != Atom::Number && (atom != Atom::MoveNumber || line.is_step()) {
            continue;
        }
        let (head, rest) = (text[..offset(text, own)].trim_end(), after(text, own));
        let is_run = atom == Atom::Number
            && rest
                .trim_start_matches(is_separator)
                .starts_with(char::is_numeric);
        require!(
            !is_run && !has_word(AXES, word(before)) && figures.len() < MOST,
            own,
            "{STRAY_NUMBERS}"
        );
        let is_place = word(before).eq_ignore_ascii_case("line")
            || (head.ends_with(':') && is_file_name(word(before)));
        require!(
            !is_place,
            own,
            "this is a place in a source file, so the text seems to tell of an error"
        );
        let is_label =
            head.ends_with('#') || (rest.starts_with(':') && !head.ends_with([':', '=']));
        let is_beside = |word: &'a str| {
            if rest.trim_start().starts_with(word) {
                word
            } else {
                ""
            }
        };
        let is_of_another =
            has_word(OTHERS, word(before)) && !has_word(COUNTING, is_beside(word(next)));
        if !is_label && !is_of_another && !has_word(UNITS, is_beside(word(next))) {
            figures.extend(number(own).map(|value| Figure {
                value,
                before: word(before),
                after: is_beside(word(next)),
                is_all_after_a_label: before.0 == Atom::Number
                    && text[..offset(text, own)].ends_with(": ")
                    && rest.trim().is_empty(),
            }));
        }
    }
    Ok(figures)
}

fn is_file_name(word: &str) -> bool {
    word.trim_end_matches('.').contains('.')
}

impl<'a> Claims<'a> {
    pub fn add(&mut self, line: Line<'a>) -> Result<()> {
        let text = line.text.trim();
        require!(
            !has_word(MISHAPS, text),
            text,
            "\"{}\" tells of an error, and so is no answer",
            excerpt(text)
        );
        let is_number_of = |(no, of): (&str, &str)| no.eq_ignore_ascii_case("no") && of == "of";
        let denies = (has_word(DENYING, text) && !words(text).tuple_windows().any(is_number_of))
            || text.contains("n't")
            || text.contains("n’t");
        if is_null(line.value()) {
            self.null = Some(text);
        } else if denies {
            self.denial.get_or_insert(text);
        }
        let mut counts = Vec::new();
        if line.squares == 0 && text.ends_with("[]") {
            counts.push((-1, Unit::Moves));
        }
        let figures = if line.has_numbers() {
            figures(line)?
        } else {
            Vec::new()
        };
        let is_counting = has_word(COUNTING, text);
        for &Figure {
            value,
            before,
            after,
            is_all_after_a_label,
        } in &figures
        {
            let is_alone = line.words == 0 || is_all_after_a_label;
            let is_beside_the_word = has_word(COUNTING, before) || has_word(COUNTING, after);
            if has_word(SQUARES, after) {
                counts.extend(is_counting.then_some((value, Unit::Squares)));
            } else if is_alone
                || is_beside_the_word
                || (is_counting && figures.len() == 1)
                || (denies && value == -1)
            {
                let is_length = has_word("length", text) && !has_word(COUNTING, after);
                counts.push((
                    value,
                    if is_length {
                        Unit::MovesOrSquares
                    } else {
                        Unit::Moves
                    },
                ));
            }
        }
        for &(value, unit) in &counts {
            self.note(Count {
                value,
                unit,
                line: text,
            })?;
        }
        Ok(())
    }

    fn note(&mut self, count: Count<'a>) -> Result<()> {
        match self.counts.iter().find(|other| other.unit == count.unit) {
            Some(other) => agree(other.value, count)?,
            None => self.counts.push(count),
        }
        Ok(())
    }

    pub fn has_count(&self) -> bool {
        self.counts.iter().any(|count| count.unit != Unit::Squares)
    }

    /// The number of moves that is claimed, beside a path of so many `squares` if there is one.
    pub fn moves(&self, squares: Option<usize>) -> Result<Option<i64>> {
        let mut claim = None;
        for &count in &self.counts {
            let counts_the_path = squares.is_some_and(|squares| squares as i64 == count.value);
            match count.unit {
                Unit::Squares | Unit::MovesOrSquares if counts_the_path => {}
                Unit::Squares if squares.is_some() => refuse!(
                    count.line,
                    "this number of squares is not that of the path; print only one of them"
                ),
                Unit::Squares => {}
                Unit::Moves | Unit::MovesOrSquares => {
                    agree(*claim.get_or_insert(count.value), count)?
                }
            }
        }
        let denies_all = squares.is_none() && claim.is_none_or(|claim| claim == -1);
        let denial = self.denial.or(self.null.filter(|_| squares.is_none()));
        if let Some(line) = denial.filter(|_| !denies_all) {
            refuse!(
                line,
                "\"{}\" seems to say that there is no path, but the answer is not -1; print the answer alone",
                excerpt(line)
            );
        }
        Ok(claim)
    }
}

fn agree(earlier: i64, count: Count) -> Result<()> {
    require!(
        earlier == count.value,
        count.line,
        "the answer could be {earlier} or {}; print only one number",
        count.value
    );
    Ok(())
}
