//! The hunt for a small input that a program gets wrong.

use std::time::Duration;

use anyhow::{Context, Result};
use knightpath::judge::{Case, Trials, shrink};
use knightpath::{Budget, Size};

use super::outcome::{Failure, FullSize, HuntResult, Pass, Shrinking};
use super::{Solver, Tried, is_slow_reference};
use crate::system::program::Ending;

/// Shrinking stops after this many runs, or this many that had to wait out the time limit.
const MAX_SHRINKING_RUNS: usize = 5000;
const MAX_SHRINKING_HANGS: usize = 8;
const TIME_TO_SHRINK_FULL_SIZE: Duration = Duration::from_secs(20);
/// A failure among blocks that will not shrink to this size is sought again on boards of this size.
const SMALL: Size = Size::new(6, 6);
const SMALL_TRIALS: usize = 600;
/// A small run has up to this many cases, and is closed early once they hold this many squares.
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

impl Hunt<'_> {
    pub fn run(&self) -> Result<HuntResult> {
        let mut trials = Trials::new(&self.solver.problem, self.largest, self.seed);
        match self.small_runs(&mut trials)? {
            HuntResult::Passed(pass) => self.full_size_run(trials.full_size(), pass),
            HuntResult::Failed(failure) => {
                let smaller = self.sought_again(&failure);
                Ok(HuntResult::Failed(smaller.unwrap_or(failure)))
            }
        }
    }

    fn small_runs(&self, trials: &mut Trials) -> Result<HuntResult> {
        let problem = &self.solver.problem;
        let mut trials = trials.take(self.cases).peekable();
        let first = trials
            .peek()
            .context("no case keeps to this problem's limits at these sizes")?;
        let mut pass = Pass {
            cases: 0,
            largest: first.clone(),
            full_size: None,
            note: None,
        };
        for length in (1..=MOST_IN_A_RUN.min(problem.most_cases())).cycle() {
            let (mut cases, mut squares) = (Vec::new(), 0);
            while cases.len() < length
                && squares < SQUARES_IN_A_RUN
                && let Some(case) = trials.next()
            {
                squares += problem.work(&case);
                if problem.magnitude(&case) > problem.magnitude(&pass.largest) {
                    pass.largest = case.clone();
                }
                cases.push(case);
            }
            if cases.is_empty() {
                break;
            }
            let Tried { run, fault, note } = self.solver.try_cases(&cases, self.budget)?;
            if let Some(fault) = fault {
                let failure = Failure {
                    number: Some(pass.cases + fault.case.unwrap_or(cases.len() - 1) + 1),
                    cases,
                    run,
                    fault,
                    shrinking: Shrinking::Needless,
                };
                return Ok(HuntResult::Failed(self.shrunk(failure)));
            }
            pass.cases += cases.len();
            pass.note = pass.note.or(note);
            (self.progress)(pass.cases);
        }
        Ok(HuntResult::Passed(pass))
    }

    fn sought_again(&self, failure: &Failure) -> Option<Box<Failure>> {
        let [case] = &failure.cases[..] else {
            return None;
        };
        if case.blocks.is_empty() || case.size.area() <= SMALL.area() {
            return None;
        }
        let limit = self.largest.unwrap_or(SMALL);
        let largest = Size::new(SMALL.width.min(limit.width), SMALL.height.min(limit.height));
        let again = Self {
            cases: SMALL_TRIALS,
            progress: &|_| {},
            ..*self
        };
        let mut trials = Trials::new(&self.solver.problem, Some(largest), self.seed);
        let Ok(HuntResult::Failed(mut smaller)) = again.small_runs(&mut trials) else {
            return None;
        };
        smaller.number = failure.number;
        smaller.shrinking = Shrinking::Finished;
        Some(smaller)
    }

    fn full_size_run(&self, cases: Vec<Case>, mut pass: Pass) -> Result<HuntResult> {
        if cases.is_empty() {
            return Ok(HuntResult::Passed(pass));
        }
        let solver = Solver {
            program: self.solver.program.given_more_time(),
            ..self.solver.clone()
        };
        let Tried { run, fault, .. } = match solver.try_cases(&cases, self.budget) {
            Err(error) if is_slow_reference(&error) => {
                pass.full_size = Some(FullSize::Unchecked);
                return Ok(HuntResult::Passed(pass));
            }
            tried => tried?,
        };
        pass.full_size = Some(match (fault, run.ending) {
            (None, _) => {
                pass.largest = cases[0].clone();
                FullSize::Passed {
                    cases: cases.len(),
                    time: run.time,
                }
            }
            (Some(_), Ending::Hung) => FullSize::GivenUp {
                after: solver.program.time_limit,
            },
            (Some(fault), Ending::Exited(_) | Ending::Flooded) => {
                let shrinker = Hunt {
                    solver: &solver,
                    budget: &self.budget.within(TIME_TO_SHRINK_FULL_SIZE),
                    ..*self
                };
                return Ok(HuntResult::Failed(shrinker.shrunk(Failure {
                    cases,
                    run,
                    fault,
                    number: None,
                    shrinking: Shrinking::Needless,
                })));
            }
        });
        Ok(HuntResult::Passed(pass))
    }

    fn shrunk(&self, mut failure: Failure) -> Box<Failure> {
        let (mut runs, mut hangs) = (0, 0);
        let is_from_full_size = failure.number.is_none();
        let cases = std::mem::take(&mut failure.cases);
        failure.cases = shrink(&self.solver.problem, cases, |cases| {
            runs += 1;
            let may_go_on = runs <= MAX_SHRINKING_RUNS && hangs < MAX_SHRINKING_HANGS;
            let Some(Ok(tried)) = may_go_on.then(|| self.solver.try_cases(cases, self.budget))
            else {
                failure.shrinking = Shrinking::CutShort;
                return None;
            };
            let is_hung = matches!(tried.run.ending, Ending::Hung);
            hangs += usize::from(is_hung);
            // A large input may be slow without being wrong.
            let Some(fault) = tried.fault.filter(|_| !(is_hung && is_from_full_size)) else {
                return Some(false);
            };
            failure.run = tried.run;
            failure.fault = fault;
            failure.shrinking = Shrinking::Finished;
            Some(true)
        });
        failure.into()
    }
}
