//! The one scan of a list or an answer: every square that the text names, in order, wherever it stands.

use super::{
    atoms::{Atom, Style, atoms},
    error::{Refusal, Result, refuse, require},
    source::{Notes, check_brackets},
    text::{after, filled_lines, is_blank, lone_number, number, offset, parts, sample},
    vocabulary::{Vocabulary, is_null, length},
};
use crate::{BoardError, Square, board::MAX_SQUARES, words::excerpt};

pub const STRAY_NUMBERS: &str = "these numbers are neither squares nor a count; put each pair in brackets, or if the text has a grid and a list, keep one";

pub const IN_A_SENTENCE: &str =
    "this square is in a sentence, and could be part of the list or not; give the list alone";

const LONGEST_HEADING: usize = 200;

/// What stands round a square.
#[derive(Clone, Copy, Debug)]
pub struct Mention {
    /// Where it is in the text.
    at: u32,
    pub style: Style,
    /// Stands for the words before it, back to the last square or the beginning of its line. 0 if there are none.
    lead: u16,
    /// Whether its line is a sentence or a call, and no numbered step.
    pub is_in_prose: bool,
    pub parting: Parting,
}

/// What parts a square from the one before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Parting {
    /// They are neighbours in a list.
    Nothing,
    /// A word, a colon, or the comma between a call's arguments.
    Words,
    Line,
}

impl Parting {
    fn at_least_words(self) -> Self {
        if self == Self::Nothing {
            Self::Words
        } else {
            self
        }
    }
}

#[derive(Debug, Default)]
pub struct Scan<'a> {
    text: &'a str,
    /// A named square's row is its rank, negated.
    pub squares: Vec<Square>,
    /// One for each square.
    pub mentions: Vec<Mention>,
    /// Whether a line or a move began with the square where the last one ended.
    has_steps: bool,
    has_move_numbers: bool,
    pub has_words: bool,
    /// The first line of words that stands between two lines of bare squares.
    pub interruption: Option<&'a str>,
    /// The first word that stands in a row of squares.
    pub intruder: Option<&'a str>,
    /// How many files a name may have. `python3` is no square of a chessboard.
    files: i64,
    next_move_number: Option<i64>,
    /// The line of words that has come since the last line of bare squares.
    pause: Option<&'a str>,
}

/// What one line holds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Line<'a> {
    pub text: &'a str,
    pub files: i64,
    pub squares: usize,
    pub words: usize,
    /// The numbers that stand before a square, and the first of them.
    move_numbers: usize,
    first_move_number: Option<&'a str>,
    /// Other numbers, and marks.
    strays: usize,
    first_stray: Option<&'a str>,
    /// The first word that stands between two of its squares, or that is nearly a name.
    intruder: Option<&'a str>,
    misnamed: usize,
    garbled: Option<&'a str>,
    /// Whether its brackets are sure to be in order.
    is_balanced: bool,
}

impl Line<'_> {
    /// Without the arrow with which some languages show a value.
    pub fn value(&self) -> &str {
        self.text.trim_start_matches(['=', '>', ' ']).trim_end()
    }

    pub fn has_numbers(&self) -> bool {
        self.move_numbers + self.strays > 0
    }

    /// Whether its numbers only label its squares, as in `3. d4`. One before many squares is said of them all, and
    /// so is one such as `Moves: 1`.
    pub fn is_step(&self) -> bool {
        let Some(first) = self.first_move_number else {
            return false;
        };
        let is_value = self.text[..offset(self.text, first)]
            .trim_end()
            .ends_with([':', '=', '(']);
        self.move_numbers > 1 || (self.squares <= 2 && !is_value)
    }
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

/// Whether a text has more squares in lists than it has cells of a grid.
pub fn is_list(text: &str, files: i64) -> bool {
    /// So many squares among words may be only a heading.
    const IN_A_HEADING: usize = 2;
    let (mut listed, mut in_prose, mut cells) = (0, 0, 0);
    let mut has_count = false;
    for text in long_lines(sample(text)) {
        let line = Scan::new(text, files).read_line(text);
        // `X1` is a name, and also a row that begins with a hole.
        let is_row_too = line.squares == 1 && text.trim_start().starts_with(['X', 'x']);
        // One value may be the number of moves, or what a function gave back.
        let is_count = !has_count && lone_number(text).is_some();
        has_count |= is_count;
        let is_count = is_count || is_null(line.value());
        if line.words > 0 && line.strays <= IN_A_HEADING {
            in_prose += line.squares;
        } else if line.squares > line.strays && !is_row_too {
            listed += line.squares;
        } else if line.strays == 1 && line.squares == 0 && !is_count {
            cells += length(text.trim());
        } else if !is_count {
            cells += line.strays + line.squares;
        }
    }
    listed + in_prose.saturating_sub(IN_A_HEADING) > cells || (cells == 0 && in_prose > 0)
}

/// The lines at the top and at the bottom that end in a sentence with a pair or two, and what lies between them. Such a
/// sentence could pass for a row of a grid: `From (0, 0) to (1, 2)`.
pub fn split_headings(text: &str) -> [&str; 3] {
    let is_heading = |line: &&str| {
        let mut scan = Scan::new(line, 0);
        let read = scan.read_line(line);
        let begins_with_words =
            line.trim_start().starts_with(char::is_alphabetic) && read.words > 0;
        let has_small_word = line.split(' ').any(|word| {
            word.starts_with(char::is_lowercase)
                && !is_null(word)
                && word.chars().all(char::is_alphabetic)
        });
        let are_bracketed = scan
            .mentions
            .iter()
            .all(|mention| mention.style == Style::Bracketed);
        begins_with_words
            && (1..=2).contains(&read.squares)
            && (are_bracketed || (read.strays == 0 && has_small_word))
            && check_brackets(line).is_ok()
    };
    let is_outside = |line: &&str| {
        line.len() < LONGEST_HEADING && (is_heading(line) || !Vocabulary::Numbers.is_row(line))
    };
    let last_above = filled_lines(text)
        .take_while(is_outside)
        .filter(is_heading)
        .last();
    let rest = last_above.map_or(text, |line| after(text, line));
    let first_below = filled_lines(rest)
        .rev()
        .take_while(is_outside)
        .filter(is_heading)
        .last();
    let (middle, below) = rest.split_at(first_below.map_or(rest.len(), |line| offset(rest, line)));
    [&text[..offset(text, rest)], middle, below]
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
            self.check_line(&line)?;
            self.join_steps(before);
            hand_on(line)?;
        }
        Ok(())
    }

    fn read_line(&mut self, text: &'a str) -> Line<'a> {
        let mut line = Line {
            text,
            files: self.files,
            ..Line::default()
        };
        let before = self.mentions.len();
        let (mut lead, mut parting, mut last_word) = (0, Parting::Line, None);
        // How many brackets are open, and how many were outside the last call.
        let (mut depth, mut call_depth) = (0, None);
        let mut is_shallow = true;
        for (atom, own) in atoms(text, self.files) {
            is_shallow &= (0..8).contains(&depth);
            match atom {
                Atom::Square(style, square) => {
                    line.intruder = line
                        .intruder
                        .or(last_word.take().filter(|_| line.squares > 0));
                    line.squares += 1;
                    self.squares.push(square);
                    self.mentions.push(Mention {
                        at: offset(self.text, own) as u32,
                        style,
                        lead: std::mem::take(&mut lead),
                        is_in_prose: false,
                        parting,
                    });
                    // A call that holds a square's own numbers, or a list, only makes one: `Point(1, 2)`.
                    let outside = depth - i64::from(style == Style::Bracketed);
                    let is_argument = call_depth == Some(outside - 1);
                    line.words += usize::from(is_argument);
                    parting = if is_argument {
                        Parting::Words
                    } else {
                        Parting::Nothing
                    };
                }
                Atom::Word | Atom::Misnamed => {
                    line.words += 1;
                    line.misnamed += usize::from(atom == Atom::Misnamed);
                    last_word = Some(own);
                    lead = own.bytes().fold(lead, |lead: u16, byte| {
                        lead.wrapping_mul(31).wrapping_add(byte.into()) | 1 << 15
                    });
                    parting = parting.at_least_words();
                }
                Atom::Garbled => line.garbled = line.garbled.or(Some(own)),
                Atom::Call => call_depth = after(text, own).starts_with('(').then_some(depth),
                Atom::MoveNumber => {
                    line.move_numbers += 1;
                    line.first_move_number.get_or_insert(own);
                }
                Atom::Number | Atom::Mark => {
                    line.strays += 1;
                    line.first_stray.get_or_insert(own);
                }
                Atom::Sign => match own {
                    "(" | "[" | "{" => depth += 1,
                    ")" | "]" | "}" => {
                        depth -= 1;
                        call_depth.take_if(|outside| *outside >= depth);
                    }
                    ":" | "=" => parting = parting.at_least_words(),
                    _ => {}
                },
            }
        }
        line.is_balanced = is_shallow && depth == 0;
        for mention in &mut self.mentions[before..] {
            mention.is_in_prose = line.words > 0 && !line.is_step();
        }
        line
    }

    /// Only words may be passed over.
    fn check_line(&mut self, line: &Line<'a>) -> Result<()> {
        let not_a_square = |odd| Refusal::at(odd, BoardError::NotASquare(excerpt(odd)));
        if let Some(odd) = line.garbled {
            return Err(not_a_square(odd));
        }
        if let Some(odd) = line.first_stray.filter(|_| line.words == 0) {
            let is_alone = lone_number(line.value()).is_some() || is_null(line.value());
            if !is_alone {
                require!(
                    line.squares > line.strays || number(odd).is_none(),
                    odd,
                    "{STRAY_NUMBERS}"
                );
                return Err(not_a_square(odd));
            }
        }
        if let Some(odd) = line.intruder {
            if line.words == line.misnamed {
                return Err(not_a_square(odd));
            }
            self.intruder = self
                .intruder
                .or((line.squares > line.words + 2).then_some(odd));
        }
        self.has_words |= line.words > 0;
        if line.words == 0 && line.squares > 0 {
            self.interruption = self
                .interruption
                .or(self.pause.take().filter(|pause| !pause.is_empty()));
            self.pause = Some("");
        } else if line.squares == 0 && self.pause == Some("") {
            self.pause = Some(line.text);
        }
        if let Some(own) = line
            .first_move_number
            .filter(|_| line.is_step() && line.move_numbers == 1)
        {
            let found = number(own).unwrap_or_default();
            let expected = self.next_move_number.replace(found + 1).unwrap_or(found);
            require!(
                found == expected,
                own,
                "this should be move number {expected}"
            );
            self.has_move_numbers = true;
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

    /// In `a1-b3, b3-d4` the squares come in twos, and other signs stand between the moves than within one.
    fn begins_move(&self, place: usize, first: usize) -> bool {
        let signs_before = |place: usize| {
            let [from, to] = [place - 1, place].map(|place| self.mentions[place].at as usize);
            let between = self.text.get(from..to).unwrap_or_default();
            between.matches(|symbol: char| !symbol.is_alphanumeric() && !symbol.is_whitespace())
        };
        let has_other_words = self.mentions[place].lead != self.mentions[place + 1].lead;
        (place - first).is_multiple_of(2)
            && (has_other_words || signs_before(place).ne(signs_before(place + 1)))
    }

    /// The text from a square on, for a refusal.
    pub fn text_at(&self, place: usize) -> &'a str {
        self.text
            .get(self.mentions[place].at as usize..)
            .unwrap_or_default()
    }

    /// Whether the square at `place` has the same words before it as an earlier one, and so goes on with their list.
    pub fn goes_on(&self, place: usize) -> bool {
        /// A line for each move has two squares.
        const LOOKED_BACK: usize = 2;
        let own = self.mentions[place];
        let earlier = &self.mentions[place.saturating_sub(LOOKED_BACK)..place];
        own.parting == Parting::Nothing
            || (own.lead != 0 && earlier.iter().any(|earlier| earlier.lead == own.lead))
    }

    /// Whether words in the middle of a line lead to the square at `place`, and the same words to the next: `a1 to b3 to d4`.
    pub fn ends_move(&self, place: usize) -> bool {
        let own = self.mentions[place];
        let has_same_lead = |next: &Mention| own.lead != 0 && next.lead == own.lead;
        own.parting == Parting::Words && self.mentions.get(place + 1).is_some_and(has_same_lead)
    }

    /// Whether the last word before it is "path" or "route".
    pub fn is_called_a_path(&self, place: usize) -> bool {
        let before = &self.text[..self.mentions[place].at as usize];
        let word = parts(before, |symbol| !symbol.is_alphabetic()).next_back();
        word.is_some_and(|word| ["path", "route"].contains(&&*word.to_lowercase()))
    }

    /// Whether a colon or an equals sign closes the list that ends at `place`, as in `a1 -> d4: 2 moves`.
    pub fn is_heading(&self, place: usize) -> bool {
        let mut signs = atoms(self.text_at(place), self.files)
            .skip(1)
            .take_while(|(atom, _)| *atom == Atom::Sign)
            .take(2);
        signs.any(|(_, sign)| matches!(sign, ":" | "="))
    }

    /// Where the last line's squares begin, if that is a sentence with one or two of them, under a list.
    pub fn last_sentence(&self) -> Option<usize> {
        let count = self.squares.len();
        let begins_sentence = |&place: &usize| {
            let own = self.mentions[place];
            own.parting == Parting::Line && own.is_in_prose && !self.goes_on(place)
        };
        (count.saturating_sub(2).max(1)..count)
            .rev()
            .find(begins_sentence)
    }

    /// Whether the sentence at `place` stands apart from the list above it. It does not if the start had such a line too.
    pub fn stands_apart(&self, place: usize) -> bool {
        let last = self.mentions[place - 1];
        let is_start_labelled =
            self.mentions[0].is_in_prose && self.mentions[1].parting == Parting::Line;
        !is_start_labelled && (!last.is_in_prose || last.parting == Parting::Nothing)
    }

    /// Notes how the text was read. `has_dropped` says whether some of its squares were no part of the list.
    pub fn tell(&self, has_dropped: bool, notes: &mut Notes) {
        notes.pass_over(self.has_move_numbers, "the moves' numbers");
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
        let style = self
            .mentions
            .first()
            .map_or(Style::Bare, |first| first.style);
        match self
            .mentions
            .iter()
            .position(|mention| mention.style != style)
        {
            None => Ok(style),
            Some(place) if style == Style::Name || self.mentions[place].style == Style::Name => {
                refuse!(
                    self.text_at(place),
                    "this list mixes names and pairs; keep to one"
                )
            }
            Some(place) => refuse!(
                self.text_at(place),
                "some pairs are in brackets and some are not; keep to one way"
            ),
        }
    }
}
