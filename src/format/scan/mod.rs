//! The one scan of a list or an answer: every square that the text names, in order, wherever it stands.

mod form;
mod line;
mod mention;

pub use form::{MOST_IN_A_HEADING, is_list, split_headings};
pub use line::Line;
pub use mention::{Mention, Parting};

use super::{
    atoms::Style,
    error::{Refusal, Result, refuse, require},
    notes::Notes,
    source::check_brackets,
    text::{is_blank, lone_number, number},
    vocabulary::is_null,
};
use crate::{BoardError, Square, board::MAX_SQUARES, words::excerpt};

pub const STRAY_NUMBERS: &str = "these numbers are neither squares nor a count; put each pair in brackets, or if the text has a grid and a list, keep one";

pub const IN_A_SENTENCE: &str =
    "this square is in a sentence, and could be part of the list or not; give the list alone";

#[derive(Debug, Default)]
pub struct Scan<'a> {
    text: &'a str,
    /// A named square's row is its rank, negated.
    pub squares: Vec<Square>,
    /// One for each square.
    pub mentions: Vec<Mention>,
    /// Whether a line or a move began with the square where the last one ended.
    has_steps: bool,
    pub has_words: bool,
    /// The first line of words that stands between two lines of bare squares.
    pub interruption: Option<&'a str>,
    /// The first word that stands in a row of squares.
    pub intruder: Option<&'a str>,
    /// How many files a name may have. `python3` is no square of a chessboard.
    files: i64,
    next_move_number: Option<i64>,
    /// Whether there has been a line of bare squares.
    has_bare_line: bool,
    /// The first line of words since the last of those.
    pause: Option<&'a str>,
}

/// Lines, but one goes on for as long as a list in brackets does.
fn long_lines(text: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    let lines = text.split(move |symbol| {
        depth += i64::from(matches!(symbol, '[' | '{')) - i64::from(matches!(symbol, ']' | '}'));
        depth <= 0 && matches!(symbol, '\n' | '\r')
    });
    lines.filter(|line| !line.chars().all(is_blank))
}

impl<'a> Scan<'a> {
    /// Of lines that are parts of `text`.
    pub fn new(text: &'a str, files: i64) -> Self {
        Self {
            text,
            files,
            ..Self::default()
        }
    }

    /// Scans a part of the text, and hands on each of its lines.
    pub fn add(
        &mut self,
        part: &'a str,
        mut hand_on: impl FnMut(Line<'a>) -> Result<()>,
    ) -> Result<()> {
        for text in long_lines(part) {
            let before = self.squares.len();
            let line = self.read_line(text);
            require!(
                self.squares.len() <= MAX_SQUARES + 1,
                text,
                "this list has more squares than any board"
            );
            if line.squares > 0 && !line.is_balanced {
                check_brackets(text)?;
            }
            check_only_words_are_left(&line)?;
            self.check_move_number(&line)?;
            self.note_words(&line);
            self.join_steps(before);
            hand_on(line)?;
        }
        Ok(())
    }

    /// Notes any words that break into a list, for readers that allow none.
    fn note_words(&mut self, line: &Line<'a>) {
        self.has_words |= line.words > 0;
        if line.squares > line.words + 2 {
            self.intruder = self.intruder.or(line.intruder);
        }
        if line.squares > 0 && line.words == 0 {
            self.interruption = self.interruption.or(self.pause.take());
            self.has_bare_line = true;
        } else if line.squares == 0 && self.has_bare_line {
            self.pause.get_or_insert(line.text);
        }
    }

    fn check_move_number(&mut self, line: &Line) -> Result<()> {
        if let Some(own) = line.first_move_number
            && line.is_step()
            && line.move_numbers == 1
        {
            let found = number(own).unwrap_or_default();
            let expected = self.next_move_number.unwrap_or(found);
            require!(
                found == expected,
                own,
                "this should be move number {expected}"
            );
            self.next_move_number = Some(found + 1);
        }
        Ok(())
    }

    /// A move that begins where the last one ended does not visit that square twice. The line began at `first`.
    fn join_steps(&mut self, first: usize) {
        let count = self.squares.len();
        let mut kept = first;
        for place in first..count {
            let is_repeated = kept > 0 && self.squares[kept - 1] == self.squares[place];
            if is_repeated
                && place + 1 < count
                && self.squares[place + 1] != self.squares[place]
                && (place == first || self.begins_move(place, first))
            {
                self.has_steps = true;
                self.mentions[place + 1].parting = self.mentions[place].parting;
                continue;
            }
            self.squares[kept] = self.squares[place];
            self.mentions[kept] = self.mentions[place];
            kept += 1;
        }
        self.squares.truncate(kept);
        self.mentions.truncate(kept);
    }

    /// Notes how the text was read. `has_dropped` says whether some of its squares were no part of the list.
    pub fn tell(&self, has_dropped: bool, notes: &mut Notes) {
        notes.pass_over(self.next_move_number.is_some(), "the moves' numbers");
        notes.pass_over(self.has_words || has_dropped, "the words round it");
        notes.infer(
            self.has_steps,
            "Each move was read as going from one square to another.",
        );
    }

    /// Takes off a first pair that only gives a size, as `is_size` says of its two numbers.
    pub fn drop_size_line(&mut self, is_size: impl Fn(Square) -> bool) {
        let is_alone = self
            .mentions
            .get(1)
            .is_none_or(|next| next.parting == Parting::Line);
        let is_bare = self
            .mentions
            .first()
            .is_some_and(|first| first.style == Style::Bare);
        if is_alone && is_bare && is_size(self.squares[0]) {
            self.keep(1..self.squares.len());
        }
    }

    pub fn keep(&mut self, places: std::ops::Range<usize>) {
        self.squares.truncate(places.end);
        self.mentions.truncate(places.end);
        self.squares.drain(..places.start);
        self.mentions.drain(..places.start);
    }

    /// The one way in which the squares are written.
    pub fn style(&self) -> Result<Style> {
        let style = self.mentions.first().map_or(Style::Bare, |own| own.style);
        let Some(odd) = self.mentions.iter().position(|own| own.style != style) else {
            return Ok(style);
        };
        if style == Style::Name || self.mentions[odd].style == Style::Name {
            refuse!(
                self.text_at(odd),
                "this list mixes names and pairs; keep to one"
            );
        }
        refuse!(
            self.text_at(odd),
            "some pairs are in brackets and some are not; keep to one way"
        )
    }
}

/// Only words may be passed over.
fn check_only_words_are_left(line: &Line) -> Result<()> {
    if let Some(odd) = line.garbled {
        return Err(not_a_square(odd));
    }
    let is_one_value = || lone_number(line.value()).is_some() || is_null(line.value());
    if let Some(odd) = line.first_stray
        && line.words == 0
        && !is_one_value()
    {
        require!(
            line.squares > line.strays || number(odd).is_none(),
            odd,
            "{STRAY_NUMBERS}"
        );
        return Err(not_a_square(odd));
    }
    match line.intruder {
        Some(odd) if line.words == line.misnamed => Err(not_a_square(odd)),
        _ => Ok(()),
    }
}

pub fn not_a_square(word: &str) -> Refusal {
    Refusal::at(word, BoardError::NotASquare(excerpt(word)))
}
