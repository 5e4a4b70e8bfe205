//! Reading one line of a scan.

use super::{
    Scan,
    mention::{Mention, Parting},
};
use crate::format::{
    atoms::{Atom, Style, atoms},
    text::{after, offset},
};

/// What one line holds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Line<'a> {
    pub text: &'a str,
    pub files: i64,
    pub squares: usize,
    pub words: usize,
    /// The numbers that stand before a square, and the first of them.
    pub(super) move_numbers: usize,
    pub(super) first_move_number: Option<&'a str>,
    /// Other numbers, and marks.
    pub(super) strays: usize,
    pub(super) first_stray: Option<&'a str>,
    /// The first word that stands between two of its squares, or that is nearly a name.
    pub(super) intruder: Option<&'a str>,
    pub(super) misnamed: usize,
    pub(super) garbled: Option<&'a str>,
    /// Whether its brackets are sure to be in order.
    pub(super) is_balanced: bool,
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

impl<'a> Scan<'a> {
    /// Adds the line's squares to the scan, and counts all else that it holds.
    pub(super) fn read_line(&mut self, text: &'a str) -> Line<'a> {
        let mut line = Line {
            text,
            files: self.files,
            ..Line::default()
        };
        let first = self.mentions.len();
        // These tell of what has come since the last square.
        let mut lead = 0;
        let mut parting = Parting::Line;
        let mut last_word = None;
        // How many brackets are open, and how many were outside the last call.
        let mut depth = 0;
        let mut call_depth = None;
        let mut is_shallow = true;
        for (atom, own) in atoms(text, self.files) {
            is_shallow &= (0..8).contains(&depth);
            match atom {
                Atom::Square(style, square) => {
                    if line.squares > 0 {
                        line.intruder = line.intruder.or(last_word);
                    }
                    line.squares += 1;
                    self.squares.push(square);
                    self.mentions.push(Mention {
                        at: offset(self.text, own) as u32,
                        style,
                        lead,
                        is_in_prose: false,
                        parting,
                    });
                    lead = 0;
                    parting = Parting::Nothing;
                    last_word = None;
                    // A call that holds a square's own numbers, or a list, only makes one: `Point(1, 2)`.
                    let outside = depth - i64::from(style == Style::Bracketed);
                    let is_argument = call_depth == Some(outside - 1);
                    if is_argument {
                        line.words += 1;
                        parting = Parting::Words;
                    }
                }
                Atom::Word | Atom::Misnamed => {
                    line.words += 1;
                    line.misnamed += usize::from(atom == Atom::Misnamed);
                    last_word = Some(own);
                    lead = own.bytes().fold(lead, hash);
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
        for mention in &mut self.mentions[first..] {
            mention.is_in_prose = line.words > 0 && !line.is_step();
        }
        line
    }
}

/// Never 0, which stands for no words.
fn hash(so_far: u16, byte: u8) -> u16 {
    so_far.wrapping_mul(31).wrapping_add(byte.into()) | 1 << 15
}
