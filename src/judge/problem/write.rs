//! The input that a judge would give.

use super::{Case, Cases, Field, Naming, Problem, Symbols};
use crate::board::Square;

impl Problem {
    pub fn input(&self, cases: &[Case]) -> String {
        let mut text = match self.cases {
            Cases::Counted => format!("{}\n", cases.len()),
            Cases::One | Cases::ToTheEnd => String::new(),
        };
        for case in cases {
            for line in &self.input {
                for (at, &field) in line.0.iter().enumerate() {
                    text += &self.field(field, case);
                    text.push(if at + 1 < line.0.len() { ' ' } else { '\n' });
                }
            }
        }
        text
    }

    fn field(&self, field: Field, case: &Case) -> String {
        match field {
            Field::Side | Field::Rows => case.size.height.to_string(),
            Field::Columns => case.size.width.to_string(),
            Field::Leap => {
                let (short, long) = case.leaper.sides();
                // A judge gives them in either order.
                if case.size.width % 2 == 0 {
                    format!("{long} {short}")
                } else {
                    format!("{short} {long}")
                }
            }
            Field::Start => self.name(case, case.start),
            Field::End => self.name(case, case.end.unwrap_or_default()),
            Field::Blocks => {
                let blocks = case
                    .blocks
                    .iter()
                    .map(|&block| format!("\n{}", self.name(case, block)));
                case.blocks.len().to_string() + &blocks.collect::<String>()
            }
            Field::Grid => self.rows(case, "").join("\n"),
            Field::SpacedGrid => self.rows(case, " ").join("\n"),
            Field::BracedGrid => format!("{{\"{}\"}}", self.rows(case, "").join("\",\n \"")),
            Field::BracedLine => format!("{{\"{}\"}}", self.rows(case, "").join("\", \"")),
        }
    }

    pub(super) fn name(&self, case: &Case, square: Square) -> String {
        match self.squares {
            Naming::FromZero | Naming::FromOne => {
                let [first, second] = self.pairs(case.start).numbers(square);
                format!("{first} {second}")
            }
            Naming::Algebraic => case.size.name(square),
        }
    }

    /// A square's name as the judge has it, fit for a sentence.
    pub fn mention(&self, case: &Case, square: Square) -> String {
        match self.squares {
            Naming::Algebraic => self.name(case, square),
            Naming::FromZero | Naming::FromOne => format!("({})", self.name(case, square)),
        }
    }

    fn rows(&self, case: &Case, gap: &str) -> Vec<String> {
        let symbols = self.symbols.clone().unwrap_or_else(Symbols::plain);
        let [open, blocked] =
            [&symbols.open, &symbols.blocked].map(|choices| Vec::from_iter(choices.chars()));
        let mut blocks = case.blocks.iter().peekable();
        let mut rows = vec![String::new(); case.size.height as usize];
        for square in case.size.squares() {
            let start = symbols.start.filter(|_| square == case.start);
            let end = symbols.end.filter(|_| Some(square) == case.end);
            let choices = if blocks.next_if_eq(&&square).is_some() {
                &blocked
            } else {
                &open
            };
            // Where several symbols mean the same, all are used.
            let choice = choices[(square.row + square.col / 2) as usize % choices.len()];
            let row = &mut rows[square.row as usize];
            if square.col > 0 {
                *row += gap;
            }
            row.push(start.or(end).unwrap_or(choice));
        }
        rows
    }
}
