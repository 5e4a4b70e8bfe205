//! Someone's own program, put to the test by `stress` and by the editor.

use std::sync::Arc;

use anyhow::{Context, Result, bail};
use knightpath::{
    Budget, Leaper,
    format::decode,
    judge::{AnswerError, Case, Problem},
};

use crate::system::program::{Ending, Program, Run};

pub fn is_slow_reference(error: &anyhow::Error) -> bool {
    error
        .downcast_ref()
        .is_some_and(|bad: &BadReference| bad.is_slow)
}

#[derive(Clone, Debug)]
pub struct Solver {
    pub program: Program,
    /// The slow, trusted program whose output is right. The problem is then a referred one.
    pub reference: Option<Program>,
    /// What they read and write.
    pub problem: Arc<Problem>,
}

/// One run, judged.
#[derive(Debug)]
pub struct Tried {
    pub run: Run,
    pub error: Option<AnswerError>,
    /// How a right output was read, if that needs saying.
    pub note: Option<String>,
}

/// The reference did not run to a good end, so nothing can be said of the program.
#[derive(Debug, thiserror::Error)]
#[error("the reference {mishap}")]
pub struct BadReference {
    mishap: String,
    is_slow: bool,
    pub input: String,
    pub messages: Vec<u8>,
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
            None => {
                let right = self.right_outputs(cases, budget)?;
                self.problem.judge(cases, &right, &decode(&run.output))
            }
        };
        let (note, mut error) = match judged {
            Ok(note) => (note, None),
            Err(error) => (None, Some(error)),
        };
        if let Some(error) = error.as_mut().filter(|_| !run.read_its_input) {
            error.description += ". It never read its input";
            error.is_evident = false;
        }
        Ok(Tried { run, error, note })
    }

    /// A right output.
    pub fn expected(&self, cases: &[Case], budget: &Budget) -> Result<String> {
        Ok(self.right_outputs(cases, budget)?.concat())
    }

    fn right_outputs(&self, cases: &[Case], budget: &Budget) -> Result<Vec<String>> {
        let Some(reference) = &self.reference else {
            return Ok(self.problem.outputs(cases).collect::<Result<_, _>>()?);
        };
        let run = self.run(reference, cases, budget).context("--reference")?;
        match reference.mishap(&run) {
            None => Ok(vec![decode(&run.output).into()]),
            Some(mishap) => bail!(BadReference {
                mishap,
                is_slow: matches!(run.ending, Ending::Hung),
                input: self.problem.input(cases),
                messages: run.messages,
            }),
        }
    }

    fn run(&self, program: &Program, cases: &[Case], budget: &Budget) -> Result<Run> {
        let squares = cases.iter().map(|case| self.problem.work(case)).sum();
        program.run(self.problem.input(cases), squares, budget)
    }
}
