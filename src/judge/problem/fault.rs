//! What is wrong with someone's output.

use super::{Case, Edges, Output, Problem};
use crate::board::{Board, Square};
use crate::format::{Holes, Question, read_answer, read_tour};
use crate::judge::{judge, judge_infinite};
use crate::tour::{Tour, TourError};
use crate::words::{excerpt, grouped};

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

/// For a right output, how it was read, if that needs saying.
pub type Judged = Result<Option<String>, Fault>;

impl Problem {
    /// `right` is a right output for each of the `cases`, or one for them all.
    pub fn judge(&self, cases: &[Case], right: &[String], output: &str) -> Judged {
        if !self.has_many_answers() {
            return self.compare(cases, right, output).map(|()| None);
        }
        let (case, right) = (&cases[0], &right[0]);
        let denies = |text: &str| text.split_whitespace().eq(self.no_path.split_whitespace());
        if denies(right) && denies(output) {
            return Ok(None);
        }
        let board = self.board(case).map_err(|error| error.to_string())?;
        match self.output {
            Output::Tour if denies(output) => Err("there is a tour".to_owned().into()),
            Output::Tour => self.judge_tour(case, &board, output),
            _ if denies(output) => self.judge_path(case, &board, "-1"),
            _ => self.judge_path(case, &board, output),
        }
    }

    fn judge_path(&self, case: &Case, board: &Board, output: &str) -> Judged {
        let asked = Question {
            size: (self.edges == Edges::All).then_some(case.size),
            pairs: self.pairs(case.start),
            ..Question::on(board, case.leaper)
        };
        let answer = read_answer(output, asked)
            .map_err(|error| format!("its output is no answer: {error}"))?;
        let fewest = self.moves(case).map(|moves| moves as usize);
        let verdict = match asked.size {
            Some(_) => judge(board, case.leaper, fewest, &answer),
            None => judge_infinite(asked.start, asked.destination, fewest, &answer),
        };
        match verdict {
            Ok(()) if answer.path.is_none() && self.output == Output::Path => Ok(Some(
                "The output gave a number of moves and no path, so only that was judged.".into(),
            )),
            Ok(()) => Ok(answer.note),
            Err(mistake) => Err(Fault {
                description: mistake.describe_by(&|square| self.mention(case, square), case.leaper),
                case: Some(0),
                path: answer.path.and_then(Result::ok).unwrap_or_default(),
                step: mistake.step(),
            }),
        }
    }

    fn judge_tour(&self, case: &Case, board: &Board, output: &str) -> Judged {
        let mut claim = read_tour(output, Holes::Of(board), self.pairs(case.start))
            .map_err(|error| format!("its output is no tour: {error}"))?;
        let note = claim.note.take();
        let file = claim.check(board.start(), None);
        let (flaw, mut path) = match file.verdict {
            Err(error) => (error, file.order),
            Ok(tour) => match first_jump(&tour) {
                None => return Ok(note),
                Some(jump) => (jump, tour.visits().map(|visit| visit.square).collect()),
            },
        };
        let step = flaw.step(&path);
        let mut description = flaw.describe(&|square| self.mention(case, square));
        if let Some(number @ 1..) = step {
            description = format!("at move {}, {description}", grouped(number));
            // The rest of a tour would bury its bad move.
            path.truncate(number + 1);
        }
        Err(Fault {
            description,
            case: Some(0),
            path,
            step,
        })
    }

    /// Word by word, as judges do.
    fn compare(&self, cases: &[Case], right: &[String], output: &str) -> Result<(), Fault> {
        let mut found = output.split_whitespace();
        for (number, text) in right.iter().enumerate() {
            // Words after the end count to the last case.
            let end = (number + 1 == right.len()).then_some(None);
            for (place, expected) in text.split_whitespace().map(Some).chain(end).enumerate() {
                let found = found.next();
                if found == expected {
                    continue;
                }
                let mut description = format!("word {}", grouped(place + 1));
                if right.len() > 1 {
                    description = format!("in case {}, {description}", grouped(number + 1));
                }
                if self.asks_distances() && expected.is_some() {
                    let case = &cases[number];
                    let square = self.mention(case, case.size.square(place));
                    description += &format!(", the distance of {square},");
                }
                description += &match found {
                    Some(found) => format!(" is \"{}\"", excerpt(found)),
                    None => " is missing".into(),
                };
                description += &match expected {
                    Some(expected) => format!(", and should be \"{}\"", excerpt(expected)),
                    None => ", and should not be there".into(),
                };
                return Err(Fault {
                    case: (right.len() == cases.len()).then_some(number),
                    ..description.into()
                });
            }
        }
        Ok(())
    }
}

/// Where a tourney leaves its first cycle.
fn first_jump(tour: &Tour) -> Option<TourError> {
    let (last, next) = tour
        .visits()
        .zip(tour.visits().skip(1))
        .find(|(_, next)| next.begins_cycle)?;
    Some(TourError::NotAMove(last.square, next.square))
}
