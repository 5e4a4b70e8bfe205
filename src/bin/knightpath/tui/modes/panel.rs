//! What a mode has to say, in words. The view lays it out.

use knightpath::chess::{Contents, Position};
use knightpath::draw::{Disclosure, Role};
use knightpath::{Board, Leaper, Square};

pub struct Panel<'a> {
    pub headline: String,
    pub tone: Tone,
    /// Right under the headline.
    pub notes: Vec<Note>,
    pub moves: Option<Moves<'a>>,
    /// Under the route and the replay's bar.
    pub details: Vec<Note>,
    /// What the marks on the board mean. It is shown only in spare room.
    pub legend: Vec<Note>,
    /// About the square under the cursor.
    pub status: String,
    /// Whether the rest that is known of that square may be told.
    pub disclosure: Disclosure,
    pub controls: Controls,
}

impl Panel<'_> {
    pub fn new(headline: impl Into<String>, tone: Tone) -> Self {
        Self {
            headline: headline.into(),
            tone,
            notes: Vec::new(),
            moves: None,
            details: Vec::new(),
            legend: Vec::new(),
            status: String::new(),
            disclosure: Disclosure::All,
            controls: Controls::Shown,
        }
    }

    /// What to say of a board that lacks its start or its destination.
    pub fn missing_end(position: &Position) -> Option<Self> {
        if position.has_ends() {
            return None;
        }
        let board = position.board();
        let mut panel = match board.start() {
            Some(_) => Self::new("No destination", Tone::Quiet),
            None => Self::new("No start", Tone::Quiet),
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

    /// The line of a legend for blocks, if `board` may have any.
    pub fn explain_blocks(&mut self, board: &Board, leaper: Leaper) {
        if may_have_blocks(board) {
            self.legend.push(Note::Swatch(
                Swatch::Wall,
                format!("blocked: the {leaper} jumps it, never lands"),
            ));
        }
    }

    pub fn unsupported(contents: Contents) -> Self {
        let notes = vec![
            Note::Text(format!(
                "This mode cannot take {contents} into account. Path and Play can."
            )),
            Note::Gap,
            Note::Key("next mode", "next mode".into()),
        ];
        Self {
            notes,
            ..Self::new("Not on this board", Tone::Bad)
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
    Fill(&'static str, Role),
    Disc(char, Role),
    Wall,
}

pub struct Moves<'a> {
    pub count: usize,
    pub current: usize,
    /// The square at a place, and the sign that follows its name.
    pub entry: Box<dyn Fn(usize) -> (Square, char) + 'a>,
}

pub fn may_have_blocks(board: &Board) -> bool {
    /// Counting the blocks of a larger board would slow every frame.
    const MOST_COUNTED: usize = 1 << 16;
    let area = board.size().area();
    area > MOST_COUNTED || board.open_count() < area
}
