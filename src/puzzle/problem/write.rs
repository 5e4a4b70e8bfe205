//! The input that a judge would give, the output that it wants, and where another output differs.

use super::{Case, Cases, Field, Naming, Problem, Symbols};
use crate::board::Square;
use crate::budget::unbounded;
use crate::path::Distances;
use crate::words::{excerpt, grouped};

/// The first word of an output that is wrong.
#[derive(Debug, PartialEq, Eq)]
pub struct Difference {
    /// From 0. Words after the end count to the last case.
    pub case: usize,
    /// From 0, within the case.
    pub word: usize,
    /// The square whose distance it is.
    pub square: Option<String>,
    pub expected: Option<String>,
    pub found: Option<String>,
}

impl std::fmt::Display for Difference {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "word {}", grouped(self.word + 1))?;
        if let Some(square) = &self.square {
            write!(out, ", the distance of {square},")?;
        }
        match &self.found {
            Some(found) => write!(out, " is \"{found}\"")?,
            None => write!(out, " is missing")?,
        }
        match &self.expected {
            Some(expected) => write!(out, ", and should be \"{expected}\""),
            None => write!(out, ", and should not be there"),
        }
    }
}

impl Problem {
    pub fn input(&self, cases: &[Case]) -> String {
        let mut text = match self.cases {
            Cases::Counted => format!("{}\n", cases.len()),
            Cases::One | Cases::ToTheEnd => String::new(),
        };
        for case in cases {
            for line in &self.input {
                let fields: Vec<String> = line
                    .0
                    .iter()
                    .map(|&field| self.field(field, case))
                    .collect();
                text += &fields.join(" ");
                text += "\n";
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
        }
    }

    fn name(&self, case: &Case, square: Square) -> String {
        match self.squares {
            Naming::FromZero => format!("{} {}", square.row, square.col),
            Naming::FromOne => format!("{} {}", square.row + 1, square.col + 1),
            Naming::Algebraic => case.size.name(square),
        }
    }

    fn rows(&self, case: &Case, gap: &str) -> Vec<String> {
        let usual = Symbols {
            open: ".".into(),
            blocked: "X".into(),
            start: Some('S'),
            end: Some('D'),
        };
        let symbols = self.symbols.as_ref().unwrap_or(&usual);
        let symbol = |square: Square| {
            let start = symbols.start.filter(|_| square == case.start);
            let end = symbols.end.filter(|_| Some(square) == case.end);
            let choices = if case.is_open(square) {
                &symbols.open
            } else {
                &symbols.blocked
            };
            // Where several symbols mean the same, all are used.
            let choice = choices
                .chars()
                .cycle()
                .nth((square.row + square.col / 2) as usize % choices.len());
            String::from_iter(start.or(end).or(choice))
        };
        let row = |row| {
            (0..case.size.width)
                .map(|col| symbol(Square::new(row, col)))
                .collect::<Vec<_>>()
                .join(gap)
        };
        (0..case.size.height).map(row).collect()
    }

    /// The right output for one case, with its last line ended.
    pub fn output(&self, case: &Case) -> String {
        let no_path = self.no_path.as_deref().unwrap_or("-1");
        if self.asks_distances() {
            return self.distances(case, no_path);
        }
        let line = match (self.moves(case), self.output.as_deref()) {
            (None, _) => no_path.into(),
            (Some(moves), output) => output
                .unwrap_or("{moves}")
                .replace("{moves}", &moves.to_string()),
        };
        line.replace("{start}", &self.name(case, case.start))
            .replace("{end}", &self.name(case, case.end.unwrap_or_default()))
            + "\n"
    }

    fn distances(&self, case: &Case, no_path: &str) -> String {
        let mut text = String::new();
        let Ok(board) = self.board(case) else {
            return text;
        };
        let distances = unbounded(|budget| Distances::new(&board, case.leaper, case.start, budget));
        let mut digits = itoa::Buffer::new();
        for square in case.size.squares() {
            text += distances
                .get(square)
                .map_or(no_path, |moves| digits.format(moves));
            text.push(if square.col + 1 == case.size.width {
                '\n'
            } else {
                ' '
            });
        }
        text
    }

    /// Compares word by word, as judges do.
    pub fn difference(&self, cases: &[Case], output: &str) -> Option<Difference> {
        let mut words = output.split_whitespace();
        let mut count = 0;
        for (number, case) in cases.iter().enumerate() {
            count = 0;
            for expected in self.output(case).split_whitespace() {
                let found = words.next();
                if found != Some(expected) {
                    let square = case
                        .size
                        .squares()
                        .take(if self.asks_distances() { usize::MAX } else { 0 })
                        .nth(count);
                    return Some(Difference {
                        case: number,
                        word: count,
                        square: square.map(|square| case.size.name(square)),
                        expected: Some(expected.into()),
                        found: found.map(excerpt),
                    });
                }
                count += 1;
            }
        }
        words.next().map(|extra| Difference {
            case: cases.len().saturating_sub(1),
            word: count,
            square: None,
            expected: None,
            found: Some(excerpt(extra)),
        })
    }
}
