//! The ways in which a grid is laid out. Each finds the rows and their cells, whatever those mean.

mod axes;
mod cells;
mod code;
mod columns;
mod lines;
mod shape;

use std::borrow::Cow;

pub(super) use cells::{Divider, check_no_blank};
pub(super) use lines::size_line;

use super::reading::{Attempt, Notes};
use super::scan::Line;
use super::vocabulary::Vocabulary;

pub(super) struct Row<'a> {
    /// Where it begins.
    pub place: &'a str,
    /// Tokens. A blank cell is an empty one, and a lone cell may hold a run of squares.
    pub cells: Cow<'a, [&'a str]>,
}

pub(super) struct Grid<'a> {
    /// What the layout is called.
    pub layout: &'static str,
    pub rows: Vec<Row<'a>>,
    /// The lines round the rows. None has the shape of one.
    pub above: Vec<Line<'a>>,
    pub below: Vec<Line<'a>>,
    pub notes: Notes,
}

type Layout = for<'a> fn(&[Line<'a>], Vocabulary) -> Attempt<'a, Grid<'a>>;

pub(super) const CODE: &str = "lists in brackets or quotes";

pub(super) const LAYOUTS: [Layout; 4] = [
    lines::plain,
    lines::with_blank_cells,
    columns::read,
    code::read,
];

impl Grid<'_> {
    /// Only a title and a size line go without saying.
    pub fn note_surroundings(&mut self) {
        if self
            .above
            .iter()
            .filter(|line| size_line(line.text).is_none())
            .count()
            > 1
        {
            self.notes.pass_over("the lines above it");
        }
        if !self.below.is_empty() {
            self.notes.pass_over("the text below it");
        }
    }
}
