//! How a hunt ended.

use std::time::Duration;

use knightpath::judge::{Case, Fault, Problem};
use knightpath::words::{counted, grouped};

use super::Solver;
use crate::system::program::Run;

pub enum HuntResult {
    Passed(Pass),
    Failed(Box<Failure>),
}

pub struct Pass {
    /// Apart from those of the run at full size.
    pub cases: usize,
    pub largest: Case,
    pub full_size: Option<FullSize>,
    /// How an output was read, the first time that it needed saying.
    pub note: Option<String>,
}

pub enum FullSize {
    Passed {
        cases: usize,
        time: Duration,
    },
    GivenUp {
        after: Duration,
    },
    /// The program ended well, but the reference took too long.
    Unchecked,
}

impl Pass {
    /// It follows "passed".
    pub fn describe(&self, solver: &Solver) -> String {
        let problem = &solver.problem;
        let passed = format!(
            "{}, up to {}",
            counted(self.cases, problem.noun()),
            problem.extent(&self.largest)
        );
        match self.full_size {
            None => passed,
            Some(FullSize::Unchecked) => {
                passed + ". The reference was too slow to check the run at full size"
            }
            Some(FullSize::Passed { cases, time }) => {
                let mut text = passed + ". The run at full size";
                if cases > 1 {
                    text += &format!(", with {} cases,", grouped(cases));
                }
                text += &format!(" took {:.2} s", time.as_secs_f64());
                if time > solver.program.time_limit {
                    text += ", which a judge may find too slow";
                }
                text
            }
            Some(FullSize::GivenUp { after }) => format!(
                "{passed}. The run at full size was given up after {} s, which a judge would find too slow",
                after.as_secs_f64()
            ),
        }
    }
}

/// An input, and the run that failed on it.
pub struct Failure {
    pub cases: Vec<Case>,
    pub run: Run,
    pub fault: Fault,
    /// The number, from 1, of the case that failed first. The run at full size has none.
    pub number: Option<usize>,
    pub shrinking: Shrinking,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shrinking {
    /// Nothing smaller fails.
    Needless,
    Finished,
    CutShort,
}

impl Failure {
    /// The place of the case that goes wrong.
    pub fn culprit(&self) -> usize {
        self.fault.case.unwrap_or(self.cases.len() - 1)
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
            _ if self.shrinking == Shrinking::CutShort => Some("Fewer cases may fail too"),
            2..=4 => {
                Some("No case of these fails alone, so look for state that one leaves to the next")
            }
            _ => Some(
                "Fewer of these cases pass, so look for an array that is too small for them all",
            ),
        }
    }
}
