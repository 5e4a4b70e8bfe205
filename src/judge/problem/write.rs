//! The input that a judge would give.

use itertools::Itertools;

use super::{Case, Cases, Field, Naming, Problem};
use crate::Square;

impl Problem {
    pub fn input(&self, cases: &[Case]) -> String {
        let count = (self.cases == Cases::Counted).then(|| format!("{}\n", cases.len()));
        let last_line = self.last_line.iter().map(|line| format!("{line}\n"));
        count
            .into_iter()
            .chain(cases.iter().map(|case| self.case_input(case)))
            .chain(last_line)
            .collect()
    }

    pub fn case_input(&self, case: &Case) -> String {
        let line =
            |fields: &[Field]| fields.iter().map(|field| self.field(field, case)).join(" ") + "\n";
        self.input.iter().map(|fields| line(&fields.0)).collect()
    }

    /// The place of one of the further numbers among a case's.
    pub fn number_at(&self, name: &str) -> usize {
        self.numbers.keys().take_while(|own| *own != name).count()
    }

    fn field(&self, field: &Field, case: &Case) -> String {
        match field {
            Field::Number(name) => case.numbers[self.number_at(name)].to_string(),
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
                let blocks = case.blocks.iter().map(|&block| self.name(case, block));
                [case.blocks.len().to_string()]
                    .into_iter()
                    .chain(blocks)
                    .join("\n")
            }
            Field::Grid => self.rows(case, "").join("\n"),
            Field::SpacedGrid => self.rows(case, " ").join("\n"),
            // Topcoder gives each row a line.
            Field::BracedGrid => {
                let gap = if self.is_plain() {
                    "\", \""
                } else {
                    "\",\n \""
                };
                format!("{{\"{}\"}}", self.rows(case, "").join(gap))
            }
        }
    }

    pub fn name(&self, case: &Case, square: Square) -> String {
        match self.squares {
            Naming::Algebraic => case.size.name(square),
            Naming::AlgebraicCapitals => case.size.name(square).to_uppercase(),
            Naming::FromZero | Naming::FromOne => {
                let [first, second] = self.pairs(case.start).numbers(square);
                format!("{first} {second}")
            }
        }
    }

    /// A square's name as the judge has it, fit for a sentence.
    pub fn mention(&self, case: &Case, square: Square) -> String {
        let name = self.name(case, square);
        if self.is_algebraic() {
            name
        } else {
            format!("({name})")
        }
    }

    fn rows(&self, case: &Case, gap: &str) -> Vec<String> {
        let symbols = &self.symbols;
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
