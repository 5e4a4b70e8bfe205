//! The language in which pictures speak to surfaces.

use std::fmt::Debug;

use super::{Hop, Window};
use crate::{Board, Square, chess::Piece};

/// Something that can be shown: a path, a search, a tour, a game.
pub trait Picture: Debug + Send + Sync {
    fn board(&self) -> &Board;

    /// A few words to stand over an export.
    fn caption(&self, step: usize) -> String;

    /// What its marks mean, for under several of its kind.
    fn key(&self) -> &'static str {
        ""
    }

    /// How long the replay is. Time runs from 0 to this.
    fn steps(&self) -> usize {
        0
    }

    /// Marks the squares in the surface's window as they are at `step`: fills first, then lines, then discs.
    fn draw(&self, step: usize, surface: &mut dyn Surface);

    /// Where the knight is. It alone moves between steps.
    fn knight(&self, _time: f64) -> Option<Hop> {
        None
    }

    /// Whether its lines are the point, so that a file shows them clear of the knight once the replay is over.
    fn is_figure(&self) -> bool {
        false
    }

    fn ground(&self) -> Ground {
        Ground::Checkered
    }
}

/// Something to draw on: text cells, pixels, SVG or PDF.
pub trait Surface {
    fn window(&self) -> Window;

    /// A mark may lie partly or wholly outside the window.
    fn mark(&mut self, mark: Mark, role: Role);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ground {
    Checkered,
    /// Fainter squares, for under many lines.
    Quiet,
    /// For under white and black pieces.
    Wood,
}

#[derive(Clone, Copy, Debug)]
pub enum Mark {
    /// A wash of colour over a square.
    Fill(Square),
    /// Text straight on a square.
    Label(Square, Text),
    /// A token that stands out however small the squares are.
    Disc(Square, Text),
    /// A small token, for when every square has one.
    Pin(Square, Text),
    /// A piece that stands still.
    Piece(Square, Piece),
    /// A move of the route.
    Move(Square, Square),
    /// One move among very many.
    Thread(Square, Square),
    /// A pointer from one square to another.
    Arrow(Square, Square),
    /// An outline round the squares from a top-left to a bottom-right one, as for the cursor.
    Frame(Square, Square),
}

#[derive(Clone, Copy, Debug, derive_more::Display)]
pub enum Text {
    Number(usize),
    /// A*'s moves so far and its guess, and what they come to.
    #[display("{_0}+{_1}={}", _0 + _1)]
    Sum(usize, usize),
    Sign(char),
}

impl Text {
    /// In characters.
    pub fn width(self) -> usize {
        match self {
            Self::Number(number) => number.checked_ilog10().unwrap_or(0) as usize + 1,
            Self::Sum(..) => self.to_string().len(),
            Self::Sign(_) => 1,
        }
    }
}

/// What a mark means. The palette gives each role its colour.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Role {
    Start,
    Destination,
    Stop,
    /// Where the enemy could capture.
    Attacked,
    Route(Progress),
    /// A tour, this share of the way along.
    Ribbon(f64, Progress),
    Cycle(usize, Progress),
    /// A distance that is this share of the greatest.
    Heat(f64),
    /// Within reach, or next in line.
    Reach,
    /// Reached earlier.
    Seen,
    /// The same two, for a search from the destination.
    FarReach,
    FarSeen,
    /// To a square's parent.
    Pointer,
    Warning,
    /// What an edit would change.
    Selection,
    /// Whatever reads best on the square.
    #[default]
    Plain,
}

impl Role {
    pub fn progress(self) -> Progress {
        match self {
            Self::Route(progress) | Self::Ribbon(_, progress) | Self::Cycle(_, progress) => {
                progress
            }
            _ => Progress::Reached,
        }
    }

    pub fn is_an_end(self) -> bool {
        matches!(self, Self::Start | Self::Destination)
    }

    /// Whether its square must be found at a glance, however small it is and whatever stands on it.
    pub fn is_landmark(self) -> bool {
        matches!(
            self,
            Self::Start | Self::Destination | Self::Stop | Self::Warning
        )
    }

    /// As it will be once the replay has come this far.
    pub fn reached(self) -> Self {
        match self {
            Self::Route(_) => Self::Route(Progress::Reached),
            Self::Ribbon(share, _) => Self::Ribbon(share, Progress::Reached),
            Self::Cycle(cycle, _) => Self::Cycle(cycle, Progress::Reached),
            other => other,
        }
    }
}

/// Whether the replay has come this far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Reached,
    Ahead,
}

impl Progress {
    pub fn of(place: usize, step: usize) -> Self {
        if place <= step {
            Self::Reached
        } else {
            Self::Ahead
        }
    }
}
