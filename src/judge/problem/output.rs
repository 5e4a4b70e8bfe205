//! The output that a judge wants, and what is wrong with another.

use serde::Deserialize;

use super::{Case, Problem};
use crate::board::Square;
use crate::budget::unbounded;
use crate::format::{Asked, read_answer};
use crate::judge::judge;
use crate::path::Distances;
use crate::words::{excerpt, grouped};

const MOVES: &str = "{moves}";

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(from = "String")]
pub(super) enum Output {
    /// With names in braces for what goes in.
    Line(String),
    Distances,
    /// Whatever `check-path` calls right.
    Answer,
}

impl Default for Output {
    fn default() -> Self {
        Self::Line(MOVES.into())
    }
}

impl From<String> for Output {
    fn from(line: String) -> Self {
        match line.as_str() {
            "{distances}" => Self::Distances,
            _ => Self::Line(line),
        }
    }
}

/// The first thing wrong with a run.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Fault {
    pub description: String,
    /// The case in which it lies, from 0, if that is known.
    pub case: Option<usize>,
    /// The path that was printed, if any, and the place in it of the first bad move.
    pub path: Vec<Square>,
    pub step: Option<usize>,
}

impl From<String> for Fault {
    fn from(description: String) -> Self {
        Self {
            description,
            ..Self::default()
        }
    }
}

impl Problem {
    /// The right output for one case, with its last line ended.
    pub fn output(&self, case: &Case) -> String {
        let no_path = self.no_path.as_str();
        let line = match &self.output {
            Output::Distances => return self.distances(case, no_path),
            Output::Line(line) => line,
            Output::Answer => MOVES,
        };
        let line = self.moves(case).map_or(no_path.into(), |moves| {
            line.replace(MOVES, &moves.to_string())
        });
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

    pub fn fault(&self, cases: &[Case], output: &str) -> Option<Fault> {
        match self.output {
            Output::Line(_) | Output::Distances => self.wrong_word(cases, output),
            Output::Answer => self.wrong_answer(cases.first()?, output),
        }
    }

    fn wrong_answer(&self, case: &Case, output: &str) -> Option<Fault> {
        let board = self.board(case).ok()?;
        let answer = match read_answer(output, Asked::on(&board, case.leaper)) {
            Ok(answer) => answer,
            Err(error) => return Some(format!("its output is no answer: {error}").into()),
        };
        let fewest = self.moves(case).map(|moves| moves as usize);
        let mistake = judge(&board, case.leaper, fewest, &answer).err()?;
        Some(Fault {
            description: mistake.describe(board.size(), case.leaper),
            case: Some(0),
            path: answer.path.and_then(Result::ok).unwrap_or_default(),
            step: mistake.step(),
        })
    }

    /// Compares word by word, as judges do.
    fn wrong_word(&self, cases: &[Case], output: &str) -> Option<Fault> {
        let mut found = output.split_whitespace();
        for (number, case) in cases.iter().enumerate() {
            let right = self.output(case);
            // Words after the end count to the last case.
            let end = (number + 1 == cases.len()).then_some(None);
            for (place, expected) in right.split_whitespace().map(Some).chain(end).enumerate() {
                let found = found.next();
                if found == expected {
                    continue;
                }
                let mut description = match cases {
                    [_] => format!("word {}", grouped(place + 1)),
                    _ => format!(
                        "in case {}, word {}",
                        grouped(number + 1),
                        grouped(place + 1)
                    ),
                };
                if self.asks_distances() && expected.is_some() {
                    description += &format!(
                        ", the distance of {},",
                        case.size.name(case.size.square(place))
                    );
                }
                description += &found.map_or(" is missing".into(), |found| {
                    format!(" is \"{}\"", excerpt(found))
                });
                description += &expected.map_or(", and should not be there".into(), |expected| {
                    format!(", and should be \"{}\"", excerpt(expected))
                });
                return Some(Fault {
                    case: Some(number),
                    ..description.into()
                });
            }
        }
        None
    }
}
