//! Someone's own program, put to the test by `stress` and by the editor.

mod hunt;
mod outcome;

use std::sync::Arc;

use anyhow::Result;
pub use hunt::Hunt;
use knightpath::Leaper;
use knightpath::internal::Budget;
use knightpath::internal::format::decode;
use knightpath::internal::judge::{Case, Fault, Problem};
pub use outcome::{Failure, HuntResult, Shrinking};

use crate::program::{Program, Run};

#[derive(Clone)]
pub struct Solver {
    pub program: Program,
    /// What it reads and writes.
    pub problem: Arc<Problem>,
}

/// One run, judged.
pub struct Tried {
    pub run: Run,
    pub fault: Option<Fault>,
    /// How a right output was read, if that needs saying.
    pub note: Option<String>,
}

impl Solver {
    pub fn offered(&self, leaper: Leaper) -> Self {
        Self {
            problem: self.problem.offered(leaper).into(),
            ..self.clone()
        }
    }

    pub fn try_cases(&self, cases: &[Case], budget: &Budget) -> Result<Tried> {
        let run = self.run(&self.program, cases, budget)?;
        let judged = match self.program.mishap(&run) {
            Some(mishap) => Err(format!("it {mishap}").into()),
            None => self
                .problem
                .judge(cases, &self.problem.outputs(cases)?, &decode(&run.output)),
        };
        let (note, mut fault) = match judged {
            Ok(note) => (note, None),
            Err(fault) => (None, Some(fault)),
        };
        if let Some(Fault { description, .. }) = fault.as_mut().filter(|_| !run.read_its_input) {
            *description += ". It never read its input";
        }
        Ok(Tried { run, fault, note })
    }

    /// A right output.
    pub fn expected(&self, cases: &[Case]) -> Result<String> {
        Ok(self.problem.outputs(cases)?.concat())
    }

    fn run(&self, program: &Program, cases: &[Case], budget: &Budget) -> Result<Run> {
        let squares = cases.iter().map(|case| self.problem.work(case)).sum();
        program.run(self.problem.input(cases), squares, budget)
    }
}
