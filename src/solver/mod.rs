//! Someone's own program, put to the test by `stress` and by the editor.

mod hunt;

use std::sync::Arc;

use anyhow::Result;
pub use hunt::{Failure, Hunt, HuntResult};
use knightpath::Leaper;
use knightpath::internal::Budget;
use knightpath::internal::format::decode;
use knightpath::internal::judge::{Case, Fault, Problem};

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
    /// A right output.
    pub expected: String,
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
        let right = self.problem.outputs(cases)?;
        let run = self.program.run(self.problem.input(cases), budget)?;
        let judged = match self.program.mishap(&run) {
            Some(mishap) => Err(format!("it {mishap}").into()),
            None => self.problem.judge(cases, &right, &decode(&run.output)),
        };
        let (note, mut fault) = match judged {
            Ok(note) => (note, None),
            Err(fault) => (None, Some(fault)),
        };
        if let Some(Fault { description, .. }) = fault.as_mut().filter(|_| !run.read_its_input) {
            *description += ". It never read its input";
        }
        Ok(Tried {
            run,
            expected: right.concat(),
            fault,
            note,
        })
    }
}
