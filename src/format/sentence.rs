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

/// A number before one of these, or its plural, counts moves.
const MOVES: &str = "move step turn jump hop leap";
/// So does one after one of those or of these, and so may any other number on their line.
const ANSWERS: &str =
    "distance dist length answer ans result output returns fewest minimum shortest";
/// These may be of anything, but their number may not disagree with a path.
const SUMS: &str = "cost count total depth needs";
/// A number before one of these counts squares.
const SQUARES: &str = "square node cell position";
const DENYING: &str = "no not never none cannot impossible unreachable unable unsolvable nothing neither stuck gave nan inf infinity undefined";
const MISHAPS: &str = "error exception panic panicked traceback fault abort aborted killed assertion fail failed expected overflow";
/// A number after one of these is that of something else, unless it is of moves.
const OTHERS: &str = "n size explored visited expanded searched tried";
/// So is one right after one of these, with no colon between.
const TITLES: &str = "lab week exercise assignment homework task test";
/// A number before one of these is a time, or counts paths.
const UNITS: &str = "shortest path s ms µs us ns sec second millisecond microsecond nanosecond";
/// A number after one of these is half of a square.
const AXES: &str = "y col column";

/// A word such as `minMoves` is followed by its last part, `Moves`.
fn words(text: &str) -> impl Iterator<Item = &str> {
    parts(text, |symbol| !symbol.is_alphabetic()).flat_map(|word| {
        let last = word
            .rfind(char::is_uppercase)
            .filter(|&at| at > 0 && word.ends_with(char::is_lowercase));
        std::iter::once(word).chain(last.map(|at| &word[at..]))
    })
}

fn has_word(list: &str, text: &str) -> bool {
    words(text).any(|word| {
        let singular = word.strip_suffix(['s', 'S']).unwrap_or(word);
        list.split(' ')
            .any(|own| own.eq_ignore_ascii_case(word) || own.eq_ignore_ascii_case(singular))
    })
}

fn has_counting_word(text: &str) -> bool {
    has_word(MOVES, text) || has_word(ANSWERS, text)
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Unit {
    Moves,
    /// It is the answer if there is no path, and must not disagree with one.
    Likely,
    /// It is never the answer, but must not disagree with a path.
    Doubtful,
    /// Beside a path, a length may be either.
    MovesOrSquares,
    Squares,
}

#[derive(Clone, Copy, Debug)]
struct Count<'a> {
    value: i64,
    unit: Unit,
    line: &'a str,
}

#[derive(Debug, Default)]
pub struct Claims<'a> {
    /// The first of each unit.
    counts: Vec<Count<'a>>,
    denial: Option<&'a str>,
    /// A line such as `None`. Beside a count it denies that there is a path. Under a path it is only a function's value.
    null: Option<&'a str>,
    /// A line with so many numbers that it may be a path in some other notation.
    unread: Option<&'a str>,
}

/// A number of a line, and the words on either side of it.
struct Figure<'a> {
    value: i64,
    before: &'a str,
    after: &'a str,
    /// As in `Case #1: 4`.
    is_all_after_a_label: bool,
    /// As in `Array(3) [`.
    is_a_lists_length: bool,
    /// As in `4/2` or `2-4`.
    is_joined_to_another: bool,
}

impl Figure<'_> {
    /// What it counts, if anything. `is_only_one` says whether its line has no other.
    fn unit(&self, line: Line, is_only_one: bool) -> Option<Unit> {
        let is_counting = has_counting_word(line.text);
        let is_of_moves = has_word(MOVES, self.after);
        let is_sure = line.words == 0
            || self.is_all_after_a_label
            || is_of_moves
            || has_counting_word(self.before);
        let is_heading = line.text.trim_end().ends_with(':');
        let is_length = self.is_a_lists_length || (has_word("length", line.text) && !is_of_moves);
        if has_word(SQUARES, self.after) {
            is_counting.then_some(Unit::Squares)
        } else if is_length && (is_sure || is_only_one) {
            Some(Unit::MovesOrSquares)
        } else if is_sure {
            Some(Unit::Moves)
        } else if is_only_one && is_counting && !is_heading {
            Some(Unit::Likely)
        } else {
            (is_only_one && (is_counting || has_word(SUMS, self.before))).then_some(Unit::Doubtful)
        }
    }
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
        let word_before = word(before);
        let word_after = Some(word(next))
            .filter(|word| rest.trim_start().starts_with(word))
            .unwrap_or_default();
        let is_run = atom == Atom::Number
            && rest
                .trim_start_matches(is_separator)
                .starts_with(char::is_numeric);
        require!(
            !is_run && !has_word(AXES, word_before) && figures.len() < MOST,
            own,
            "{STRAY_NUMBERS}"
        );
        let is_place = word_before.eq_ignore_ascii_case("line")
            || (head.ends_with(':') && is_file_name(word_before));
        require!(
            !is_place,
            own,
            "this is a place in a source file, so the text seems to tell of an error"
        );
        let is_label = head.ends_with('#')
            || rest.starts_with("]:")
            || (rest.starts_with(':') && !head.ends_with([':', '=']));
        let is_in_a_title = has_word(TITLES, word_before) && !head.ends_with([':', '=']);
        let is_of_another =
            (is_in_a_title || has_word(OTHERS, word_before)) && !has_word(MOVES, word_after);
        if is_label || is_of_another || has_word(UNITS, word_after) {
            continue;
        }
        figures.extend(number(own).map(|value| Figure {
            value,
            before: word_before,
            after: word_after,
            is_all_after_a_label: before.0 == Atom::Number
                && text[..offset(text, own)].ends_with(": ")
                && rest.trim().is_empty(),
            is_a_lists_length: head.ends_with('(') && rest.starts_with(") ["),
            is_joined_to_another: is_joined(text[..offset(text, own)].chars().rev())
                || is_joined(rest.chars()),
        }));
    }
    Ok(figures)
}

/// Whether the symbols on one side of a number, the nearest first, are a sign of arithmetic and a digit.
fn is_joined(mut beside: impl Iterator<Item = char>) -> bool {
    matches!(
        beside.next_tuple(),
        Some(('/' | '+' | '-' | '–' | '*' | '^', '0'..='9'))
    )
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
            "\"{}\" tells of an error or of a test, and so is no answer",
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
        let count = |value, unit| Count {
            value,
            unit,
            line: text,
        };
        let mut counts = Vec::new();
        if line.squares == 0 && text.ends_with("[]") {
            counts.push(count(-1, Unit::Moves));
        }
        let figures = if line.has_numbers() {
            figures(line)?
        } else {
            Vec::new()
        };
        let says_no_path = denies && figures.iter().any(|figure| figure.value == -1);
        for figure in &figures {
            let unit = if says_no_path {
                Some(Unit::Moves)
            } else {
                figure.unit(line, figures.len() == 1)
            };
            require!(
                unit.is_none() || !figure.is_joined_to_another,
                text,
                "{STRAY_NUMBERS}"
            );
            counts.extend(unit.map(|unit| count(figure.value, unit)));
        }
        if counts.is_empty() && line.squares == 0 && figures.len() > 2 {
            self.unread.get_or_insert(text);
        }
        counts.into_iter().try_for_each(|count| self.note(count))
    }

    fn note(&mut self, count: Count<'a>) -> Result<()> {
        match self.counts.iter().find(|other| other.unit == count.unit) {
            Some(_) if count.unit == Unit::Doubtful => {}
            Some(other) => agree(other.value, count)?,
            None => self.counts.push(count),
        }
        Ok(())
    }

    pub fn has_count(&self) -> bool {
        self.counts
            .iter()
            .any(|count| !matches!(count.unit, Unit::Squares | Unit::Doubtful))
    }

    /// The number of moves that is claimed, beside a path of so many `squares` if there is one.
    pub fn moves(&self, squares: Option<usize>) -> Result<Option<i64>> {
        let mut claim = None;
        for &count in &self.counts {
            let counts_the_path = squares.is_some_and(|squares| squares as i64 == count.value);
            match count.unit {
                Unit::Squares | Unit::MovesOrSquares | Unit::Doubtful if counts_the_path => {}
                Unit::Squares if squares.is_some() => refuse!(
                    count.line,
                    "this number of squares is not that of the path; print only one of them"
                ),
                Unit::Likely | Unit::Doubtful if squares.is_some() => require!(
                    squares == usize::try_from(count.value + 1).ok(),
                    count.line,
                    "this number may be the answer, and is not that of the path's moves; print only one of them"
                ),
                Unit::Squares | Unit::Doubtful => {}
                Unit::Moves | Unit::Likely | Unit::MovesOrSquares => {
                    agree(*claim.get_or_insert(count.value), count)?
                }
            }
        }
        if let Some(line) = self.unread.filter(|_| squares.is_none()) {
            refuse!(line, "{STRAY_NUMBERS}");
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
