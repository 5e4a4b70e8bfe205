//! Someone's own program, put to the test by `stress` and by the editor.

mod hunt;

use std::sync::Arc;

use anyhow::Result;
pub use hunt::{Found, Hunt, HuntResult};
use knightpath::internal::Budget;
use knightpath::internal::format::{decode, read_answer};
use knightpath::internal::puzzle::{Case, Problem, judge};
use knightpath::{Board, Leaper, Square, shortest_path};

use crate::program::{Ending, Program, Run};

/// How a board is given where no problem is named.
#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Form {
    /// A line "ROWS COLS", then the rows
    #[default]
    Sized,
    /// The rows alone
    Rows,
    /// {"S..", "..D"}
    Braces,
}

impl Form {
    pub fn render(self, board: &Board) -> String {
        match self {
            Self::Sized => format!("{} {}\n{board}", board.size().height, board.size().width),
            Self::Rows => board.to_string(),
            Self::Braces => format!(
                "{{\"{}\"}}\n",
                board.to_string().trim_end().replace('\n', "\", \"")
            ),
        }
    }
}

/// What the program reads and writes.
#[derive(Clone)]
pub enum Protocol {
    Boards(Form),
    Problem(Arc<Problem>),
}

#[derive(Clone)]
pub struct Solver {
    pub program: Program,
    pub protocol: Protocol,
}

/// One run, judged.
pub struct Tried {
    pub run: Run,
    /// What is wrong with it, if anything.
    pub fault: Option<String>,
    /// The case in which the output first differs.
    pub case: Option<usize>,
    /// The path that it printed, if any, and the place in it of the first bad move.
    pub path: Vec<Square>,
    pub fault_step: Option<usize>,
}

impl Solver {
    /// `board` has both its ends.
    pub fn try_board(
        &self,
        form: Form,
        board: &Board,
        leaper: Leaper,
        budget: &Budget,
    ) -> Result<Tried> {
        self.try_input(form.render(board), budget, |output, tried| {
            let answer = match read_answer(output, board) {
                Ok(answer) => answer,
                Err(error) => return Some(format!("its output is no answer: {error}")),
            };
            let fewest = shortest_path(board, leaper).map(|path| path.len() - 1);
            let mistake = judge(board, leaper, fewest, &answer).err()?;
            tried.path = answer.path.and_then(Result::ok).unwrap_or_default();
            tried.fault_step = mistake.step();
            Some(mistake.describe(board.size(), leaper))
        })
    }

    pub fn try_cases(&self, problem: &Problem, cases: &[Case], budget: &Budget) -> Result<Tried> {
        self.try_input(problem.input(cases), budget, |output, tried| {
            let difference = problem.difference(cases, output)?;
            tried.case = Some(difference.case);
            Some(match cases {
                [_] => difference.to_string(),
                _ => format!("in case {}, {difference}", difference.case + 1),
            })
        })
    }

    /// `find_fault` is given the output of a program that ended well.
    fn try_input(
        &self,
        input: String,
        budget: &Budget,
        find_fault: impl FnOnce(&str, &mut Tried) -> Option<String>,
    ) -> Result<Tried> {
        let run = self.program.run(input, budget)?;
        let output = decode(&run.output).into_owned();
        let mut tried = Tried {
            run,
            fault: None,
            case: None,
            path: Vec::new(),
            fault_step: None,
        };
        tried.fault = match tried.run.ending {
            Ending::Hung => Some(format!(
                "it hung: no answer within the time limit of {} s",
                self.program.time_limit.as_secs_f64()
            )),
            Ending::Flooded => Some("it flooded its output, and was stopped".into()),
            Ending::Exited(status) if !status.success() => Some(format!("it crashed ({status})")),
            Ending::Exited(_) => find_fault(&output, &mut tried),
        };
        if let Some(fault) = tried.fault.as_mut().filter(|_| !tried.run.read_its_input) {
            *fault += ". It never read its input";
        }
        Ok(tried)
    }
}
