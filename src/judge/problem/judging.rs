//! What is wrong with someone's output.

use itertools::Itertools;

use super::{Case, Edges, Output, Problem};
use crate::{
    Board,
    format::{Holes, Question, read_answer, read_tour},
    judge::{AnswerError, judge},
    tour::{Tour, TourError},
    words::{excerpt, grouped},
};

/// Beside a reference, numbers with a decimal point may differ by so much, or by so large a part.
const TOLERANCE: f64 = 1e-6;

/// For a right output, how it was read, if that needs saying.
type Judged = Result<Option<String>, AnswerError>;

impl Problem {
    /// `right` is a right output for each of the `cases`, or one for them all.
    pub fn judge(&self, cases: &[Case], right: &[String], output: &str) -> Judged {
        if !self.has_many_answers() {
            return self.compare(cases, right, output);
        }
        let case = &cases[0];
        let no_path = self.filled(self.no_path(), case, 1);
        let denies = |text: &str| text.split_whitespace().eq(no_path.split_whitespace());
        if denies(&right[0]) && denies(output) {
            return Ok(None);
        }
        let board = self.board(case).map_err(|error| error.to_string())?;
        if self.output != Output::Tour {
            return self.judge_path(case, board, if denies(output) { "-1" } else { output });
        }
        if denies(output) {
            return Err("there is a tour".into());
        }
        self.judge_tour(case, &board, output)
    }

    fn judge_path(&self, case: &Case, board: Board, output: &str) -> Judged {
        let question = Question {
            size: (self.edges == Edges::All).then_some(case.size),
            pairs: self.pairs(case.start),
            ..Question::on(&board, case.leaper)
        };
        let mut answer = read_answer(output, question)
            .map_err(|error| format!("its output is no answer: {error}"))?;
        let (note, has_path) = (answer.note.take(), answer.path.is_some());
        let position = question.size.map(|_| board.into());
        let fewest = judge(position.as_ref(), question, answer, &|square| {
            self.mention(case, square)
        })?;
        if self.output == Output::Path && fewest.is_some() && !has_path {
            return Err(
                "the problem asks for the path, and this is only its number of moves".into(),
            );
        }
        Ok(note)
    }

    fn judge_tour(&self, case: &Case, board: &Board, output: &str) -> Judged {
        let mut claim = read_tour(output, Holes::Of(board), self.pairs(case.start))
            .map_err(|error| format!("its output is no tour: {error}"))?;
        let note = claim.note.take();
        let checked = claim.check(board.start(), None);
        let error = match checked.verdict.as_ref().map(first_jump) {
            Ok(None) => return Ok(note),
            Ok(Some(jump)) => jump,
            Err(error) => error.clone(),
        };
        let mut path = checked.order;
        let step = error.step(&path);
        let mut description = error.describe(&|square| self.mention(case, square));
        if let Some(number @ 1..) = step {
            description = format!("at move {}, {description}", grouped(number));
            // The rest of a tour would bury its bad move.
            path.truncate(number + 1);
        }
        Err(AnswerError {
            path,
            step,
            ..description.into()
        })
    }

    /// Word by word, as judges do.
    fn compare(&self, cases: &[Case], right: &[String], output: &str) -> Judged {
        let mut found = output.split_whitespace();
        for (number, text) in right.iter().enumerate() {
            // Words after the end count to the last case.
            let end = (number + 1 == right.len()).then_some(None);
            for (place, expected) in text.split_whitespace().map(Some).chain(end).enumerate() {
                let found = found.next();
                if found == expected
                    || (self.is_referred && are_close(found, expected) == Some(true))
                {
                    continue;
                }
                let mut description = format!("word {}", grouped(place + 1));
                if right.len() > 1 {
                    description = format!("in case {}, {description}", grouped(number + 1));
                }
                if self.asks_distances() && expected.is_some() {
                    let square = self.mention(&cases[number], cases[number].size.square(place));
                    description += &format!(", the distance of {square},");
                }
                let quoted = |word| format!("\"{}\"", excerpt(word));
                description += &format!(
                    " is {}, and should be {}",
                    found.map_or("missing".into(), quoted),
                    expected.map_or("left out".into(), quoted)
                );
                return Err(AnswerError {
                    is_evident: right.len() == 1
                        && !self.asks_distances()
                        && text.len() < 80
                        && !text.trim().contains('\n'),
                    case: (right.len() == cases.len()).then_some(number),
                    ..description.into()
                });
            }
        }
        Ok(None)
    }
}

/// `None` unless both are numbers, and one has a decimal point.
fn are_close(found: Option<&str>, expected: Option<&str>) -> Option<bool> {
    let (found, expected) = found
        .zip(expected)
        .filter(|(found, expected)| found.contains('.') || expected.contains('.'))?;
    let (found, expected): (f64, f64) = (found.parse().ok()?, expected.parse().ok()?);
    // A whisker more, since a difference of just the tolerance has no exact value in binary.
    Some(
        expected.is_finite()
            && (found - expected).abs() <= 1.000_001 * TOLERANCE * expected.abs().max(1.0),
    )
}

/// Where a tourney leaves its first cycle.
fn first_jump(tour: &Tour) -> Option<TourError> {
    let (last, next) = tour
        .visits()
        .tuple_windows()
        .find(|(_, next)| next.begins_cycle)?;
    Some(TourError::NotAMove(last.square, next.square))
}
