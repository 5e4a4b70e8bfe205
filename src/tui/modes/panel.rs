//! What a mode has to say, in words. The view lays it out.

use knightpath::Square;
use knightpath::internal::chess::{Contents, Position};
use knightpath::internal::draw::Role;

pub struct Panel<'a> {
    pub title: &'static str,
    pub headline: String,
    pub tone: Tone,
    pub notes: Vec<Note>,
    pub moves: Option<Moves<'a>>,
    /// About the square under the cursor.
    pub status: String,
    pub controls: Controls,
}

impl Panel<'_> {
    pub fn new(title: &'static str, headline: impl Into<String>, tone: Tone) -> Self {
        Self {
            title,
            headline: headline.into(),
            tone,
            notes: Vec::new(),
            moves: None,
            status: String::new(),
            controls: Controls::Shown,
        }
    }

    /// What to say of a board that lacks its start or its destination.
    pub fn missing_end(title: &'static str, position: &Position) -> Option<Self> {
        if position.has_ends() {
            return None;
        }
        let board = position.board();
        let mut panel = match board.start() {
            Some(_) => Self::new(title, "No destination", Tone::Quiet),
            None => Self::new(title, "No start", Tone::Quiet),
        };
        if board.start().is_none() {
            panel
                .notes
                .push(Note::Key("place the start", "places the start".into()));
        }
        if board.destination().is_none() {
            panel.notes.push(Note::Key(
                "place the destination",
                "places destination".into(),
            ));
        }
        Some(panel)
    }

    pub fn unsupported(title: &'static str, contents: Contents) -> Self {
        let notes = vec![
            Note::Text(format!(
                "This mode cannot take {contents} into account. Path and Play can."
            )),
            Note::Gap,
            Note::Key("next mode", "next mode".into()),
        ];
        Self {
            notes,
            ..Self::new(title, "Not on this board", Tone::Bad)
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Answer,
    Good,
    Bad,
    Quiet,
    Plain,
}

/// The replay's bar.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Controls {
    Shown,
    Hidden,
}

pub enum Note {
    Text(String),
    Quiet(String),
    Warning(String),
    /// The key of the command so named, and what it would do.
    Key(&'static str, String),
    /// A line of a legend.
    Swatch(Swatch, String),
    /// One line, in pieces.
    Row(Vec<(String, Tone)>),
    /// Short items that run on over exactly so many rows, so that what follows stays put.
    Flow {
        items: Vec<(String, Tone)>,
        rows: usize,
    },
    /// A share of the width.
    Bar(f64, Tone),
    Gap,
}

/// A mark as it looks on the board.
#[derive(Clone, Copy)]
pub enum Swatch {
    Fill(char, Role),
    Disc(char, Role),
}

pub struct Moves<'a> {
    pub count: usize,
    pub current: Option<usize>,
    /// The number of the first square.
    pub first: usize,
    /// The square at a place, and a word about it.
    pub entry: Box<dyn Fn(usize) -> (Square, &'static str) + 'a>,
}
