//! The hunt for a small input that a program gets wrong.

mod outcome;
mod solver;

use std::time::Duration;

use anyhow::{Result, ensure};
use knightpath::{
    Budget, Size,
    judge::{Trials, shrink},
};

use outcome::Pass;
pub use outcome::{Failure, HuntResult, Shrinking, Unfinished};
pub use solver::{BadReference, Solver, Tried, is_slow_reference};

use crate::system::program::Ending;

/// Shrinking stops after this many runs, or this many that had to wait out the time limit.
const MAX_SHRINKING_RUNS: usize = 5000;
const MAX_SHRINKING_HANGS: usize = 8;
const TIME_TO_SHRINK_AT_LIMIT: Duration = Duration::from_secs(20);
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
        let mut pass = Pass::default();
        let failure = match self.small_runs(&mut trials, &mut pass)? {
            Some(failure) => Some(self.sought_again(&failure).unwrap_or(failure)),
            None => self.runs_at_the_limit(trials, &mut pass)?,
        };
        Ok(failure.map_or(HuntResult::Passed(pass), HuntResult::Failed))
    }

    fn small_runs(&self, trials: &mut Trials, pass: &mut Pass) -> Result<Option<Box<Failure>>> {
        let problem = &self.solver.problem;
        let mut trials = trials.take(self.cases);
        for length in (1..=MOST_IN_A_RUN.min(problem.most_cases())).cycle() {
            let (mut cases, mut squares) = (Vec::new(), 0);
            while cases.len() < length
                && squares < SQUARES_IN_A_RUN
                && let Some(case) = trials.next()
            {
                squares += problem.work(&case);
                cases.push(case);
            }
            if cases.is_empty() {
                break;
            }
            let Tried { run, error, note } = self.solver.try_cases(&cases, self.budget)?;
            if let Some(error) = error {
                let number = Some(pass.small_cases + error.case.unwrap_or(cases.len() - 1) + 1);
                return Ok(Some(self.shrunk(Failure {
                    cases,
                    run,
                    error,
                    number,
                    shrinking: Shrinking::Needless,
                })));
            }
            pass.small_cases += cases.len();
            pass.add(cases, note);
            (self.progress)(pass.small_cases);
        }
        ensure!(
            pass.small_cases > 0,
            "no case keeps to this problem's limits at these sizes"
        );
        Ok(None)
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
        let mut smaller = again.small_runs(&mut trials, &mut Pass::default()).ok()??;
        smaller.number = failure.number;
        smaller.shrinking = Shrinking::Finished;
        Some(smaller)
    }

    fn runs_at_the_limit(&self, trials: Trials, pass: &mut Pass) -> Result<Option<Box<Failure>>> {
        let solver = &Solver {
            program: self.solver.program.given_more_time(),
            ..self.solver.clone()
        };
        for cases in trials.at_the_limit() {
            let Tried { run, error, note } = match solver.try_cases(&cases, self.budget) {
                Err(error) if is_slow_reference(&error) => {
                    pass.unfinished = Some(Unfinished::Reference);
                    break;
                }
                tried => tried?,
            };
            if matches!(run.ending, Ending::Hung) {
                pass.unfinished = Some(Unfinished::Program);
                break;
            }
            if let Some(error) = error {
                let shrinker = Hunt {
                    solver,
                    budget: &self.budget.within(TIME_TO_SHRINK_AT_LIMIT),
                    ..*self
                };
                return Ok(Some(shrinker.shrunk(Failure {
                    cases,
                    run,
                    error,
                    number: None,
                    shrinking: Shrinking::Needless,
                })));
            }
            pass.slowest = pass.slowest.max(run.time);
            pass.cases_at_limit += cases.len();
            pass.add(cases, note);
        }
        Ok(None)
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
            let Some(error) = tried.error.filter(|_| !(is_hung && is_from_full_size)) else {
                return Some(false);
            };
            failure.run = tried.run;
            failure.error = error;
            failure.shrinking = Shrinking::Finished;
            Some(true)
        });
        failure.into()
    }
}
