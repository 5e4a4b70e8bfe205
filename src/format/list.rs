//! A list of squares, by name or as pairs: in one line or many, perhaps with a number for each move; or in JSON.

use super::{
    atoms::{Atom, Style, atoms},
    error::{Refusal, Result, refuse, require},
    source::{BETWEEN_ROWS, Notes, check_brackets},
    text::{after, number, offset, sample},
};
use crate::{Board, BoardError, Square, words::excerpt};

#[derive(Default)]
pub struct List<'a> {
    pub style: Style,
    pub squares: Vec<Square>,
    /// Whether it is just two squares among words, which may be no more than the question: `route(a1, d4)`.
    pub is_heading: bool,
    /// What stands round the squares, on their lines and on others.
    pub sentences: Vec<&'a str>,
    /// Only JSON gives these.
    pub moves: Option<i64>,
    pub board: Option<Board>,
}

/// What one line holds.
#[derive(Default)]
struct Line<'a> {
    squares: usize,
    words: usize,
    calls: usize,
    strays: usize,
    /// How many squares have a move's number before them, and the first such number.
    numbered: usize,
    number: Option<&'a str>,
    style: Style,
    first: &'a str,
    last: &'a str,
    /// The first word, stray or square of another style that stands between two squares.
    intruder: Option<&'a str>,
    first_stray: Option<&'a str>,
}

impl<'a> Line<'a> {
    /// Adds its squares to `squares`.
    fn read(text: &'a str, squares: &mut Vec<Square>) -> Self {
        let mut line = Self::default();
        let mut stranger = None;
        let (mut depth, mut ends_heading) = (0, false);
        for (atom, own) in atoms(text) {
            match atom {
                Atom::Square(style, square) => {
                    // The squares of `From a1 to d4:` or of `route(a1, d4)` are no part of what follows.
                    if std::mem::take(&mut ends_heading) {
                        squares.truncate(squares.len() - line.squares);
                        line = Self {
                            words: 1,
                            ..Self::default()
                        };
                    }
                    if line.squares == 0 {
                        (line.style, line.first, stranger) = (style, own, None);
                    }
                    line.intruder = line
                        .intruder
                        .or(stranger)
                        .or((style != line.style).then_some(own));
                    line.squares += 1;
                    line.last = own;
                    squares.push(square);
                }
                Atom::MoveNumber => {
                    line.numbered += 1;
                    line.number.get_or_insert(own);
                }
                Atom::Word => {
                    line.words += 1;
                    stranger.get_or_insert(own);
                }
                Atom::Stray => {
                    line.strays += 1;
                    line.first_stray.get_or_insert(own);
                    stranger.get_or_insert(own);
                }
                Atom::Call => line.calls += 1,
                Atom::Sign => match own {
                    "(" => depth += 1,
                    ")" => {
                        depth -= 1;
                        ends_heading |= depth == 0 && line.calls == 1 && line.squares == 2;
                    }
                    ":" | "=" => {
                        ends_heading |=
                            line.words > 0 && line.numbered == 0 && matches!(line.squares, 1 | 2)
                    }
                    _ => {}
                },
            }
        }
        line
    }

    /// Whether it is a line of the list, rightly written or not, and not something said about it.
    fn is_listed(&self, text: &str) -> bool {
        if self.words == 0 || self.squares == 0 {
            return self.squares > self.strays;
        }
        if self.intruder.is_some() {
            return self.squares > self.words + self.strays + 2;
        }
        // One square among words is part of a sentence, unless it has a number or a short remark: `d4 end`.
        let is_first = !text[..offset(text, self.first)].contains(char::is_alphabetic);
        self.squares > 1 || self.numbered > 0 || (is_first && self.words <= 2)
    }
}

/// Lines, but one goes on for as long as a list in brackets does.
fn long_lines(text: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    let lines = text.split(move |symbol| {
        depth += i64::from(matches!(symbol, '[' | '{')) - i64::from(matches!(symbol, ']' | '}'));
        depth <= 0 && matches!(symbol, '\n' | '\r')
    });
    lines.filter(|line| !line.trim().is_empty())
}

/// Whether a text has more squares in lists than it has cells of a grid.
fn is_list(text: &str) -> bool {
    let (mut squares, mut cells) = (0, 0);
    for (at, text) in long_lines(sample(text)).enumerate() {
        let line = Line::read(text, &mut Vec::new());
        // `X1` is a name, and also a row that begins with a hole.
        let is_row_too = line.squares == 1 && line.last.starts_with(['X', 'x']);
        // The number of moves may come first.
        let is_count = at == 0 && number(text).is_some();
        if line.is_listed(text) && !is_row_too {
            squares += line.squares;
        } else if line.words == 0 && !is_count {
            cells += line.strays + line.squares;
        }
    }
    squares > cells
}

impl<'a> List<'a> {
    /// `None` if the text is no list.
    pub fn find(text: &'a str, notes: &mut Notes) -> Result<Option<Self>> {
        #[cfg(feature = "cli")]
        if let Some(record) = super::json::Record::read(text)? {
            return Ok(Some(Self {
                style: Style::Pair,
                moves: record.moves,
                board: record.board()?,
                squares: record.into_path(),
                ..Self::default()
            }));
        }
        is_list(text).then(|| Self::read(text, notes)).transpose()
    }

    fn read(text: &'a str, notes: &mut Notes) -> Result<Self> {
        check_brackets(text)?;
        let mut list = Self::default();
        let (mut interruption, mut next_number) = (None, None);
        let (mut has_heading, mut has_steps) = (false, false);
        for text in long_lines(text) {
            let mut before = list.squares.len();
            let line = Line::read(text, &mut list.squares);
            let is_listed = line.is_listed(text);
            let is_nearly_listed = line.words == 0 && line.squares + line.strays > 1;
            if let Some(odd) = line
                .intruder
                .filter(|_| is_listed)
                .or(line.first_stray.filter(|_| is_nearly_listed))
            {
                return Err(Refusal::at(odd, BoardError::NotASquare(excerpt(odd))));
            }
            if !is_listed {
                list.squares.truncate(before);
                if text.contains(char::is_alphanumeric) {
                    list.sentences.push(text.trim());
                    interruption = interruption.or((before > 0).then_some(text));
                }
                continue;
            }
            // What stands between a heading and more squares shows that it was no part of them.
            if list.is_heading && (interruption.is_some() || line.style != list.style) {
                list.squares.drain(..before);
                (before, interruption, has_heading) = (0, None, false);
            }
            if let Some(interruption) = interruption {
                refuse!(interruption, "{BETWEEN_ROWS}");
            }
            require!(
                before == 0 || line.style == list.style,
                line.first,
                "this list mixes names and pairs; keep to one"
            );
            list.style = line.style;
            list.is_heading = before == 0
                && line.squares == 2
                && line.numbered == 0
                && (line.words > 0 || line.calls == 1);
            has_heading |= list.is_heading;
            match line.number {
                Some(own) if line.numbered == 1 && line.squares <= 2 => {
                    let found = number(own).unwrap_or_default();
                    let expected = next_number.replace(found + 1).unwrap_or(found);
                    require!(
                        found == expected,
                        own,
                        "this should be move number {expected}"
                    );
                    notes.pass_over(true, "the moves' numbers");
                }
                _ if list.is_heading => list.sentences.push(text),
                // A number before many squares is said of them all.
                _ if line.numbered <= 1 => {
                    let head =
                        text[..offset(text, line.first)].trim_end_matches([' ', '[', '(', '{']);
                    list.sentences.extend(
                        [head, after(text, line.last)]
                            .into_iter()
                            .filter(|part| part.contains(char::is_alphanumeric)),
                    );
                }
                _ => {}
            }
            // A line for each move names the square that it leaves, too.
            if before > 0 && line.squares == 2 && list.squares[before - 1] == list.squares[before] {
                list.squares.remove(before);
                has_steps = true;
            }
        }
        if let [start, destination, next, ..] = list.squares[..]
            && has_heading
            && !has_steps
            && (next == start || list.squares.ends_with(&[destination]))
        {
            list.squares.drain(..2);
        }
        notes.pass_over(list.sentences.len() > 1, "the text round it");
        notes.infer(
            has_steps,
            "Each line was read as a move from one square to another.",
        );
        Ok(list)
    }

    /// Shifts pairs that make sense only when counted from 1, and is then true. `fits` says whether they do.
    pub fn shift_if_from_one(
        &mut self,
        notes: &mut Notes,
        fits: impl Fn(&[Square]) -> bool,
    ) -> bool {
        if fits(&self.squares) {
            return false;
        }
        self.shift(-1, -1);
        let is_from_one = fits(&self.squares);
        if !is_from_one {
            self.shift(1, 1);
        }
        notes.infer(
            is_from_one,
            "The pairs were read as counting from 1, since they fit only so.",
        );
        is_from_one
    }

    pub fn shift(&mut self, rows: i64, cols: i64) {
        for square in &mut self.squares {
            *square = square.offset((rows, cols));
        }
    }
}
