//! Words in rows, each with its tone. The editor's panel colours them, and a slide sets them beside its picture.

pub mod lesson;
mod pseudocode;

use std::fmt::Display;

use knightpath::draw::{AsideLine, Role};

/// The columns that a slide has for its words.
pub const SLIDE_WIDTH: usize = 28;

pub type Row = Vec<Phrase>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Plain,
    Quiet,
    Answer,
    Good,
    Bad,
    Key,
    /// The square of the route that the knight is on.
    Current,
    /// These three look as on the board.
    Fill(Role),
    Tile(Role),
    Wall,
}

#[derive(Debug)]
pub struct Phrase {
    pub text: String,
    pub tone: Tone,
}

impl Tone {
    pub fn of(self, text: impl Display) -> Phrase {
        Phrase {
            text: text.to_string(),
            tone: self,
        }
    }
}

pub fn wrapped(tone: Tone, text: impl Display, width: usize) -> Vec<Row> {
    let text = text.to_string();
    textwrap::wrap(&text, width)
        .into_iter()
        .map(|line| vec![tone.of(line)])
        .collect()
}

/// Short items, each with its own space after it, over exactly `count` rows, so that what follows stays put.
pub fn flow(items: impl IntoIterator<Item = Phrase>, width: usize, count: usize) -> Vec<Row> {
    let mut items = items.into_iter().peekable();
    let mut rows = Vec::new();
    for left in (0..count).rev() {
        let mut row = Vec::new();
        let mut used = 0;
        while let Some(item) =
            items.next_if(|item| used + item.text.trim_end().chars().count() <= width)
        {
            used += item.text.chars().count();
            row.push(item);
        }
        if left == 0 && items.peek().is_some() {
            if used >= width {
                row.pop();
            }
            row.push(Tone::Quiet.of('…'));
        }
        rows.push(row);
    }
    rows
}

pub fn on_a_slide(row: Row) -> AsideLine {
    let text: String = row.iter().map(|phrase| &*phrase.text).collect();
    if text.starts_with(pseudocode::POINTER) {
        AsideLine::Lit(text.replace(pseudocode::POINTER, " "))
    } else if row.iter().all(|phrase| phrase.tone == Tone::Quiet) {
        AsideLine::Quiet(text)
    } else {
        AsideLine::Plain(text)
    }
}
