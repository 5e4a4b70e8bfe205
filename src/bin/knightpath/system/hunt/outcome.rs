//! How a hunt ended.

use std::time::Duration;

use knightpath::{
    judge::{AnswerError, Case, Problem},
    words::{counted, grouped},
};

use super::Solver;
use crate::system::program::Run;

#[derive(Debug)]
pub enum HuntResult {
    Passed(Pass),
    Failed(Box<Failure>),
}

/// No case failed.
#[derive(Debug, Default)]
pub struct Pass {
    pub small_cases: usize,
    pub cases_at_limit: usize,
    /// The largest case that passed.
    pub largest: Option<Case>,
    /// Of the runs at the limit.
    pub slowest: Duration,
    pub unfinished: Option<Unfinished>,
    /// How an output was read, the first time that it needed saying.
    pub note: Option<String>,
}

/// Who took too long for a run at the limit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unfinished {
    Program,
    Reference,
}

impl Pass {
    pub fn add(&mut self, cases: Vec<Case>, note: Option<String>) {
        self.largest = cases
            .into_iter()
            .chain(self.largest.take())
            .max_by_key(|case| (case.size.area(), case.span()));
        self.note = self.note.take().or(note);
    }

    pub fn is_too_slow(&self, solver: &Solver) -> bool {
        self.unfinished == Some(Unfinished::Program) || self.slowest > solver.program.time_limit
    }

    pub fn describe(&self, solver: &Solver) -> String {
        let extent = self
            .largest
            .as_ref()
            .map_or(String::new(), |case| solver.problem.extent(case));
        let passed = format!(
            "{} and {} at the limit, up to {extent}",
            counted(self.small_cases, "case"),
            grouped(self.cases_at_limit)
        );
        let slowest = self.slowest.as_secs_f64();
        let limit = solver.program.time_limit.as_secs_f64();
        match self.unfinished {
            Some(Unfinished::Program) => format!(
                "Undecided: your program was right on {passed}, but a run at full size was given up after {} s. \
                 To allow more time, raise --time-limit; such a run gets ten times that.",
                solver.program.given_more_time().time_limit.as_secs_f64()
            ),
            _ if self.is_too_slow(solver) => format!(
                "Too slow: your program was right on {passed}, but a run took {slowest:.2} s, \
                 which is {:.1} times the --time-limit of {limit} s.",
                slowest / limit
            ),
            Some(Unfinished::Reference) => {
                format!("Passed {passed}. The reference was too slow to check the larger ones.")
            }
            None => format!("Passed {passed}. The slowest run took {slowest:.2} s."),
        }
    }
}

/// An input, and the run that failed on it.
#[derive(Debug)]
pub struct Failure {
    pub cases: Vec<Case>,
    pub run: Run,
    pub error: AnswerError,
    /// The number, from 1, of the case that failed first. A run at the limit has none.
    pub number: Option<usize>,
    pub shrinking: Shrinking,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shrinking {
    /// Nothing smaller fails.
    Needless,
    Finished,
    OutOfTime,
    /// By the user.
    Stopped,
}

impl Failure {
    /// The place of the case that goes wrong.
    pub fn culprit(&self) -> usize {
        self.error.case.unwrap_or(self.cases.len() - 1)
    }

    /// Where it was found.
    pub fn place(&self) -> String {
        match self.number {
            Some(number) => format!("on case {}", grouped(number)),
            None => "at full size".into(),
        }
    }

    pub fn label(&self, problem: &Problem) -> String {
        match &self.cases[..] {
            [case] => problem.label(case),
            cases => counted(cases.len(), "case") + " together",
        }
    }

    /// What it means that the input still has several cases.
    pub fn advice(&self) -> Option<&'static str> {
        match self.cases.len() {
            1 => None,
            _ if matches!(self.shrinking, Shrinking::OutOfTime | Shrinking::Stopped) => {
                Some("Fewer cases may fail too")
            }
            2..=4 => {
                Some("No case of these fails alone, so look for state that one leaves to the next")
            }
            _ => Some(
                "Fewer of these cases pass, so look for an array that is too small for them all",
            ),
        }
    }
}
