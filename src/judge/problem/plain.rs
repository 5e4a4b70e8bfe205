//! Plain boards, as one more problem.

use super::file::File;
use super::{Field, Line, Naming, Output, Problem, Symbols};
use crate::board::{Leaper, MAX_SQUARES, Size};

const USUAL_LIMIT: Size = Size::new(50, 50);

/// How a plain board is given.
#[derive(Clone, Copy, Default)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum BoardForm {
    /// A line "ROWS COLS", then the rows
    #[default]
    Sized,
    /// The rows alone
    Rows,
    /// {"S..", "..D"}
    Braces,
}

impl Symbols {
    pub(super) fn plain() -> Self {
        Self {
            open: ".".into(),
            blocked: "X".into(),
            start: Some('S'),
            end: Some('D'),
        }
    }
}

impl Problem {
    /// One board with two different ends, to be answered in any form.
    pub fn plain(form: BoardForm) -> Self {
        let input = match form {
            BoardForm::Sized => vec![
                Line(vec![Field::Rows, Field::Columns]),
                Line(vec![Field::Grid]),
            ],
            BoardForm::Rows => vec![Line(vec![Field::Grid])],
            BoardForm::Braces => vec![Line(vec![Field::BracedLine])],
        };
        Self {
            input,
            symbols: Some(Symbols::plain()),
            sides: 1..=MAX_SQUARES as i64,
            is_plain: true,
            output: Output::Answer,
            squares: Naming::Algebraic,
            has_start: true,
            has_end: true,
            ..File::default().into()
        }
    }

    pub fn is_plain(&self) -> bool {
        self.is_plain
    }

    /// The word for one of its cases.
    pub fn noun(&self) -> &'static str {
        if self.is_plain() { "board" } else { "case" }
    }

    /// Plain boards are for the piece that the user has chosen. A judge's problem keeps its own.
    pub fn offered(&self, leaper: Leaper) -> Self {
        Self {
            piece: if self.is_plain() { leaper } else { self.piece },
            ..self.clone()
        }
    }

    /// The largest size that is tried unasked.
    pub(in crate::judge) fn usual_limit(&self) -> Size {
        if self.is_plain() {
            USUAL_LIMIT
        } else {
            self.largest()
        }
    }
}
