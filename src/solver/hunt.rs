//! The hunt for a small input that a program gets wrong.

use anyhow::{Result, ensure};
use knightpath::Size;
use knightpath::internal::Budget;
use knightpath::internal::judge::{Case, Fault, Problem, Trials, shrink};
use knightpath::internal::words::counted;

use super::{Solver, Tried};
use crate::program::{Ending, Run};

/// Shrinking stops after this many runs, or this many that had to wait out the time limit.
const MAX_SHRINKING_RUNS: usize = 5000;
const MAX_SHRINKING_HANGS: usize = 8;
/// A failure among blocks that will not shrink to this size is sought again on boards of this size.
const SMALL: Size = Size::new(6, 6);
const SMALL_TRIALS: usize = 600;
/// One run has up to this many cases, and is closed early once they hold this many squares.
const MOST_IN_A_RUN: usize = 20;
const SQUARES_IN_A_RUN: usize = 20_000;

#[derive(Clone, Copy)]
pub struct Hunt<'a> {
    pub solver: &'a Solver,
    pub largest: Option<Size>,
    pub cases: usize,
    pub seed: u64,
    pub budget: &'a Budget,
    /// Hears how many cases have passed.
    pub progress: &'a dyn Fn(usize),
}

pub enum HuntResult {
    Passed { cases: usize, largest: Size },
    Failed(Box<Failure>),
}

/// An input, shrunk, and the run that failed on it.
pub struct Failure {
    pub cases: Vec<Case>,
    pub run: Run,
    pub fault: Fault,
    /// The case that failed first, and its number from 1.
    pub first: Case,
    pub number: usize,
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
}

impl Hunt<'_> {
    pub fn run(&self) -> Result<HuntResult> {
        let mut result = self.first_failure()?;
        if let HuntResult::Failed(failure) = &mut result
            && let [case] = &failure.cases[..]
            && !case.blocks.is_empty()
            && case.size.area() > SMALL.area()
        {
            let limit = self.largest.unwrap_or(SMALL);
            let largest = Some(Size::new(
                SMALL.width.min(limit.width),
                SMALL.height.min(limit.height),
            ));
            let again = Self {
                largest,
                cases: SMALL_TRIALS,
                progress: &|_| {},
                ..*self
            };
            if let Ok(HuntResult::Failed(smaller)) = again.first_failure() {
                failure.cases = smaller.cases;
                failure.run = smaller.run;
                failure.fault = smaller.fault;
            }
        }
        Ok(result)
    }

    fn first_failure(&self) -> Result<HuntResult> {
        let problem = &self.solver.problem;
        let mut trials = Trials::new(problem, self.largest, self.seed).take(self.cases);
        let (mut passed, mut largest) = (0, Size::new(0, 0));
        for length in (1..=MOST_IN_A_RUN.min(problem.most_cases())).cycle() {
            let (mut batch, mut squares) = (Vec::new(), 0usize);
            while batch.len() < length
                && squares < SQUARES_IN_A_RUN
                && let Some(trial) = trials.next()
            {
                squares = squares.saturating_add(problem.work(&trial));
                largest = std::cmp::max_by_key(trial.size, largest, |size| size.area());
                batch.push(trial);
            }
            if batch.is_empty() {
                break;
            }
            let cases: Vec<Case> = batch.clone();
            if let Tried {
                run,
                fault: Some(fault),
                ..
            } = self.solver.try_cases(&cases, self.budget)?
            {
                let at = fault.case.unwrap_or(cases.len() - 1);
                let failure = Failure {
                    cases,
                    run,
                    fault,
                    first: batch.swap_remove(at),
                    number: passed + at + 1,
                };
                return Ok(HuntResult::Failed(self.shrunk(failure).into()));
            }
            passed += batch.len();
            (self.progress)(passed);
        }
        ensure!(
            passed > 0,
            "no case keeps to this problem's limits at these sizes"
        );
        Ok(HuntResult::Passed {
            cases: passed,
            largest,
        })
    }

    fn shrunk(&self, mut failure: Failure) -> Failure {
        let (mut runs, mut hangs) = (0, 0);
        failure.cases = shrink(
            &self.solver.problem,
            std::mem::take(&mut failure.cases),
            |cases| {
                runs += 1;
                if runs > MAX_SHRINKING_RUNS || hangs >= MAX_SHRINKING_HANGS {
                    return None;
                }
                let Tried {
                    run,
                    fault: Some(fault),
                    ..
                } = self.solver.try_cases(cases, self.budget).ok()?
                else {
                    return Some(false);
                };
                hangs += usize::from(matches!(run.ending, Ending::Hung));
                failure.run = run;
                failure.fault = fault;
                Some(true)
            },
        );
        failure
    }
}
