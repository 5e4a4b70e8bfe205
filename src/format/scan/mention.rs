//! What stands round each square of a scan, and what that says of it.

use super::Scan;
use crate::format::{
    atoms::{Atom, Style, atoms},
    text::parts,
};

/// What stands round a square.
#[derive(Clone, Copy, Debug)]
pub struct Mention {
    /// Where it is in the text.
    pub(super) at: u32,
    pub style: Style,
    /// A hash of the words before it, back to the last square or the beginning of its line. 0 if there are none.
    pub(super) lead: u16,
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
    pub(super) fn at_least_words(self) -> Self {
        if self == Self::Nothing {
            Self::Words
        } else {
            self
        }
    }
}

impl<'a> Scan<'a> {
    /// In `a1-b3, b3-d4` the squares come in twos, and other signs stand between the moves than within one.
    pub(super) fn begins_move(&self, place: usize, first: usize) -> bool {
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
}
