//! Someone's own program, put to the test by `stress` and by the editor.

mod hunt;

use std::sync::Arc;

use anyhow::Result;
pub use hunt::{Failure, Hunt, HuntResult};
use knightpath::Leaper;
use knightpath::internal::Budget;
use knightpath::internal::format::decode;
use knightpath::internal::judge::{Case, Fault, Problem};

use crate::program::{Ending, Program, Run};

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
}

impl Solver {
    pub fn offered(&self, leaper: Leaper) -> Self {
        Self {
            problem: self.problem.offered(leaper).into(),
            ..self.clone()
        }
    }

    pub fn try_cases(&self, cases: &[Case], budget: &Budget) -> Result<Tried> {
        let run = self.program.run(self.problem.input(cases), budget)?;
        let limit = self.program.time_limit.as_secs_f64();
        let mut fault = match run.ending {
            Ending::Hung => {
                Some(format!("it hung: no answer within the time limit of {limit} s").into())
            }
            Ending::Flooded => Some("it flooded its output, and was stopped".to_owned().into()),
            Ending::Exited(status) if !status.success() => {
                Some(format!("it crashed ({status})").into())
            }
            Ending::Exited(_) => self.problem.fault(cases, &decode(&run.output)),
        };
        if let Some(Fault { description, .. }) = fault.as_mut().filter(|_| !run.read_its_input) {
            *description += ". It never read its input";
        }
        Ok(Tried { run, fault })
    }
}
