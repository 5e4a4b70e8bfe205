//! The hunt for a small input that a program gets wrong.

use std::sync::Arc;

use anyhow::{Result, ensure};
use knightpath::internal::Budget;
use knightpath::internal::puzzle::{Case, CaseTrials, Problem, Trials, shrink, shrink_cases};
use knightpath::{Board, Leaper, Size};

use super::{Form, Protocol, Solver, Tried};
use crate::program::Ending;

/// Shrinking stops after this many runs, or this many that had to wait out the time limit.
const MAX_SHRINKING_RUNS: usize = 5000;
const MAX_SHRINKING_HANGS: usize = 8;
/// A failure that will not shrink to this size is sought again among boards of this size.
const SMALL: Size = Size::new(6, 6);
const SMALL_TRIALS: usize = 600;
const USUAL_LARGEST: Size = Size::new(50, 50);
/// One run has up to this many cases, and is closed early once they hold this many squares.
const MOST_IN_A_RUN: usize = 20;
const SQUARES_IN_A_RUN: usize = 20_000;

pub struct Hunt<'a> {
    pub solver: &'a Solver,
    /// For boards. A problem says its own.
    pub leaper: Leaper,
    pub largest: Option<Size>,
    pub cases: usize,
    pub seed: u64,
    pub budget: &'a Budget,
    /// Hears how many cases have passed.
    pub progress: &'a dyn Fn(usize),
}

pub enum HuntResult {
    Passed { cases: usize, largest: Size },
    Board(Form, Found<Board>),
    Cases(Arc<Problem>, Found<Vec<Case>>),
}

/// A failure, shrunk.
pub struct Found<T> {
    pub input: T,
    pub tried: Tried,
    /// The trial that failed first, before it was shrunk.
    pub first: T,
    pub number: usize,
    pub kind: &'static str,
}

/// The last failure that shrinking has met.
struct Shrinking {
    tried: Tried,
    runs: usize,
    hangs: usize,
}

impl Shrinking {
    fn from(tried: Tried) -> Self {
        Self {
            tried,
            runs: 0,
            hangs: 0,
        }
    }

    fn fails(&mut self, run: impl FnOnce() -> Result<Tried>) -> Option<bool> {
        self.runs += 1;
        if self.runs > MAX_SHRINKING_RUNS || self.hangs >= MAX_SHRINKING_HANGS {
            return None;
        }
        let tried = run().ok()?;
        if tried.fault.is_none() {
            return Some(false);
        }
        self.hangs += usize::from(matches!(tried.run.ending, Ending::Hung));
        self.tried = tried;
        Some(true)
    }
}

impl Hunt<'_> {
    pub fn run(&self) -> Result<HuntResult> {
        match &self.solver.protocol {
            Protocol::Boards(form) => self.among_boards(*form),
            Protocol::Problem(problem) => self.among_cases(problem),
        }
    }

    fn among_boards(&self, form: Form) -> Result<HuntResult> {
        let largest = self.largest.unwrap_or(USUAL_LARGEST);
        let Some(mut found) = self.first_failure(form, largest, self.cases, self.progress)? else {
            return Ok(HuntResult::Passed {
                cases: self.cases,
                largest,
            });
        };
        let small = Size::new(
            SMALL.width.min(largest.width),
            SMALL.height.min(largest.height),
        );
        if found.input.size().area() > SMALL.area()
            && let Some(smaller) = self.first_failure(form, small, SMALL_TRIALS, &|_| {})?
        {
            found.input = smaller.input;
            found.tried = smaller.tried;
        }
        Ok(HuntResult::Board(form, found))
    }

    fn first_failure(
        &self,
        form: Form,
        largest: Size,
        count: usize,
        progress: &dyn Fn(usize),
    ) -> Result<Option<Found<Board>>> {
        let run = |board: &Board| self.solver.try_board(form, board, self.leaper, self.budget);
        for (number, (kind, first)) in (1..=count).zip(Trials::new(largest, self.leaper, self.seed))
        {
            let tried = run(&first)?;
            if tried.fault.is_some() {
                let mut shrinking = Shrinking::from(tried);
                let input = shrink(first.clone(), self.leaper, |board| {
                    shrinking.fails(|| run(board))
                });
                return Ok(Some(Found {
                    input,
                    tried: shrinking.tried,
                    first,
                    number,
                    kind,
                }));
            }
            progress(number);
        }
        Ok(None)
    }

    fn among_cases(&self, problem: &Arc<Problem>) -> Result<HuntResult> {
        let run = |cases: &[Case]| self.solver.try_cases(problem, cases, self.budget);
        let mut trials = CaseTrials::new(problem, self.largest, self.seed).take(self.cases);
        let (mut passed, mut largest) = (0, Size::new(0, 0));
        for length in (1..=MOST_IN_A_RUN.min(problem.most_cases())).cycle() {
            let (mut kinds, mut first, mut squares) = (Vec::new(), Vec::new(), 0usize);
            while first.len() < length
                && squares < SQUARES_IN_A_RUN
                && let Some((kind, case)) = trials.next()
            {
                squares = squares.saturating_add(problem.work(&case));
                if case.size.area() > largest.area() {
                    largest = case.size;
                }
                kinds.push(kind);
                first.push(case);
            }
            if first.is_empty() {
                break;
            }
            let tried = run(&first)?;
            if tried.fault.is_some() {
                let at = tried.case.unwrap_or(first.len() - 1);
                let mut shrinking = Shrinking::from(tried);
                let input = shrink_cases(problem, first.clone(), |cases| {
                    shrinking.fails(|| run(cases))
                });
                return Ok(HuntResult::Cases(
                    problem.clone(),
                    Found {
                        input,
                        tried: shrinking.tried,
                        first,
                        number: passed + at + 1,
                        kind: kinds[at],
                    },
                ));
            }
            passed += first.len();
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
}
