//! The hunt for a small input that a program gets wrong.

mod outcome;
mod solver;

use std::time::Duration;

use anyhow::{Result, ensure};
use knightpath::{
    Budget, Size,
    judge::{Case, Trials, shrink},
};

pub use outcome::{Failure, HuntResult, Shrinking};
use outcome::{Pass, Unfinished};
pub use solver::{BadReference, Solver, Tried, is_slow_reference};

use crate::system::program::Ending;

/// Shrinking stops after so long, or after this many runs that had to wait out the time limit.
const TIME_TO_SHRINK: Duration = Duration::from_secs(20);
const MOST_SHRINKING_HANGS: usize = 8;
/// A failure among blocks that will not shrink to this size is sought again on boards of this size.
const SMALL: Size = Size::new(6, 6);
const SMALL_TRIALS: usize = 100;
/// A small run has up to this many cases, and is closed early once they hold this many squares.
const MOST_IN_A_RUN: usize = 20;
const SQUARES_IN_A_RUN: usize = 20_000;

#[derive(Clone, Copy, derive_more::Debug)]
pub struct Hunt<'a> {
    pub solver: &'a Solver,
    pub largest: Option<Size>,
    pub cases: usize,
    pub seed: u64,
    pub budget: &'a Budget,
    #[debug(skip)]
    pub progress: &'a dyn Fn(Progress),
}

#[derive(Debug)]
pub enum Progress<'a> {
    /// So many small cases.
    Passed(usize),
    /// The smallest failure so far.
    Failed(&'a Failure),
    /// One more run to shrink it.
    Tried,
}

impl Hunt<'_> {
    /// Once there is a failure, the end of the budget only ends the shrinking.
    pub fn run(&self) -> Result<HuntResult> {
        let mut trials = Trials::new(&self.solver.problem, self.largest, self.seed);
        let mut pass = Pass::default();
        let patient = Solver {
            program: self.solver.program.given_more_time(),
            ..self.solver.clone()
        };
        let (solver, failure) = match self.small_runs(&mut trials, &mut pass)? {
            Some(failure) => (self.solver, Some(failure)),
            None => (
                &patient,
                self.runs_at_the_limit(&patient, trials, &mut pass)?,
            ),
        };
        let Some(failure) = failure else {
            ensure!(
                pass.largest.is_some() || pass.unfinished.is_some(),
                "no case keeps to this problem's limits at these sizes"
            );
            return Ok(HuntResult::Passed(pass));
        };
        let shrinker = Hunt {
            solver,
            budget: &self.budget.within(TIME_TO_SHRINK),
            ..*self
        };
        let failure = shrinker.shrunk(failure);
        let smaller = shrinker.sought_again(&failure);
        Ok(HuntResult::Failed(smaller.unwrap_or(failure).into()))
    }

    fn small_runs(&self, trials: &mut Trials, pass: &mut Pass) -> Result<Option<Failure>> {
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
                return Ok(Some(Failure {
                    cases,
                    run,
                    error,
                    number,
                    shrinking: Shrinking::Needless,
                }));
            }
            pass.small_cases += cases.len();
            pass.add(cases, note);
            (self.progress)(Progress::Passed(pass.small_cases));
        }
        Ok(None)
    }

    /// Looks for the same kind of failure on small boards, if this one has stayed large.
    fn sought_again(&self, failure: &Failure) -> Option<Failure> {
        let [case] = &failure.cases[..] else {
            return None;
        };
        if failure.number.is_none() || case.blocks.is_empty() || case.size.area() <= SMALL.area() {
            return None;
        }
        let limit = self.largest.unwrap_or(SMALL);
        let largest = Size::new(SMALL.width.min(limit.width), SMALL.height.min(limit.height));
        let again = Hunt {
            cases: SMALL_TRIALS,
            progress: &|_| (self.progress)(Progress::Tried),
            ..*self
        };
        let mut trials = Trials::new(&self.solver.problem, Some(largest), self.seed).at_random();
        let smaller = again.small_runs(&mut trials, &mut Pass::default()).ok()??;
        Some(self.shrunk(Failure {
            number: failure.number,
            shrinking: Shrinking::Finished,
            ..smaller
        }))
    }

    fn runs_at_the_limit(
        &self,
        solver: &Solver,
        trials: Trials,
        pass: &mut Pass,
    ) -> Result<Option<Failure>> {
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
                return Ok(Some(Failure {
                    cases,
                    run,
                    error,
                    number: None,
                    shrinking: Shrinking::Needless,
                }));
            }
            pass.slowest = pass.slowest.max(run.time);
            pass.cases_at_limit += cases.len();
            pass.add(cases, note);
        }
        Ok(None)
    }

    fn shrunk(&self, mut failure: Failure) -> Failure {
        (self.progress)(Progress::Failed(&failure));
        let mut hangs = 0;
        let is_from_full_size = failure.number.is_none();
        let first = failure.cases.clone();
        let fails = |cases: &[Case]| {
            let may_go_on = hangs < MOST_SHRINKING_HANGS;
            let Some(Ok(tried)) = may_go_on.then(|| self.solver.try_cases(cases, self.budget))
            else {
                failure.shrinking = if self.budget.is_cancelled() {
                    Shrinking::Stopped
                } else {
                    Shrinking::OutOfTime
                };
                return None;
            };
            (self.progress)(Progress::Tried);
            let is_hung = matches!(tried.run.ending, Ending::Hung);
            hangs += usize::from(is_hung);
            // A large input may be slow without being wrong.
            let Some(error) = tried.error.filter(|_| !(is_hung && is_from_full_size)) else {
                return Some(false);
            };
            failure = Failure {
                cases: cases.to_vec(),
                run: tried.run,
                error,
                number: failure.number,
                shrinking: Shrinking::Finished,
            };
            (self.progress)(Progress::Failed(&failure));
            Some(true)
        };
        shrink(&self.solver.problem, first, fails);
        failure
    }
}
