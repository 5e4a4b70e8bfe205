//! The user's own program, whose answer stands beside ours.

use std::ffi::OsString;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use knightpath::format::decode;
use knightpath::judge::Problem;
use knightpath::words::{counted, excerpt};
use knightpath::{Board, Budget, Done, Leaper, Square, Stopped};

use crate::system::solver::{Failure, Hunt, HuntResult, Solver, Tried};
use crate::tui::document::Cases;
use crate::tui::document::Revision;
use crate::tui::editor::Editor;
use crate::tui::modes::Attempt;
use crate::tui::modes::panel::{Note, Tone};
use crate::tui::view::widgets::capitalised;
use crate::tui::work::Effect;
use crate::tui::work::{Job, Pace};

const HUNTED_CASES: usize = 1000;
const LOOK_EVERY: Duration = Duration::from_millis(250);

#[derive(PartialEq)]
struct RunKey {
    revision: Revision,
    leaper: Leaper,
    /// How often the program's files have changed.
    version: usize,
}

pub enum Report {
    Ran {
        tried: Tried,
        /// The right output, if this case fails alone.
        expected: Option<String>,
        wrong_path: Option<Box<Attempt>>,
    },
    NotRun(String),
}

/// Runs the program whenever the board or the program changes. No frame or key waits for it.
pub struct UserProgram {
    solver: Solver,
    job: Job<RunKey, Report>,
    /// It answers when the program's files have changed.
    watch: Job<usize, ()>,
    version: usize,
    /// Whether its wrong path has been put away, until the next run.
    is_put_away: bool,
}

impl UserProgram {
    pub fn new(solver: Solver, editor: &Editor) -> Self {
        Self {
            solver,
            job: editor.job(),
            watch: editor.job(),
            version: 0,
            is_put_away: false,
        }
    }

    pub fn rest(&mut self) {
        self.job.rest();
    }

    fn watch_files(&mut self) {
        if self.watch.take().is_some() {
            self.version += 1;
        }
        if self.watch.key() != Some(&self.version) {
            let command = self.solver.program.command.clone();
            let known = stamps(&command);
            self.watch
                .ask(self.version, Pace::AfterFrame, move |budget| {
                    await_change(&command, &known, budget)
                });
        }
    }

    pub fn update(&mut self, editor: &Editor) {
        self.watch_files();
        let key = RunKey {
            revision: editor.document().revision(),
            leaper: editor.leaper(),
            version: self.version,
        };
        if self.job.key() != Some(&key) {
            self.is_put_away = false;
        }
        let leaper = editor.leaper();
        let (solver, plain) = (
            self.solver.offered(leaper),
            editor.position().plain().cloned(),
        );
        let cases = editor.document().cases().cloned();
        self.job.ask(key, Pace::AfterFrame, move |budget| {
            let board = match plain {
                Ok(board) => board,
                Err(contents) => {
                    return Ok(Report::NotRun(format!("its input cannot hold {contents}")));
                }
            };
            let report = run(&solver, &board, leaper, cases.as_ref(), budget);
            budget.check()?;
            Ok(report.unwrap_or_else(|error| Report::NotRun(format!("{error:#}"))))
        });
    }

    pub fn put_away(&mut self) {
        self.is_put_away = true;
    }

    pub fn wrong_path(&self) -> Option<&Attempt> {
        match self.job.answer()? {
            Report::Ran { wrong_path, .. } if !self.is_put_away => wrong_path.as_deref(),
            _ => None,
        }
    }

    pub fn notes(&self) -> Vec<Note> {
        let heading = |verdict: &str, tone| {
            Note::Row(vec![
                ("Your program ".into(), Tone::Plain),
                (verdict.into(), tone),
            ])
        };
        let mut notes = vec![Note::Gap];
        match self.job.answer() {
            None => notes.push(heading("running…", Tone::Quiet)),
            Some(Report::NotRun(why)) => notes.extend([
                heading("not run", Tone::Quiet),
                Note::Quiet(capitalised(why) + "."),
            ]),
            Some(Report::Ran {
                tried, expected, ..
            }) => {
                let first_line = |bytes: &[u8]| decode(bytes).trim().lines().next().map(excerpt);
                let last_message = decode(&tried.run.messages)
                    .trim()
                    .lines()
                    .last()
                    .map(excerpt);
                notes.push(match tried.fault {
                    None => heading("is right", Tone::Good),
                    Some(_) => heading("is wrong", Tone::Bad),
                });
                notes.push(Note::Text(format!(
                    "says {}",
                    first_line(&tried.run.output).unwrap_or_else(|| "nothing".into())
                )));
                if let Some(fault) = &tried.fault {
                    notes.extend(
                        expected
                            .as_ref()
                            .and_then(|output| first_line(output.as_bytes()))
                            .filter(|_| fault.step.is_none())
                            .map(|line| Note::Quiet(format!("should say {line}"))),
                    );
                    notes.push(Note::Warning(capitalised(&fault.description) + "."));
                    notes.extend(last_message.map(Note::Quiet));
                }
                if self.wrong_path().is_some() {
                    notes.push(Note::Key("close", "hides its path".into()));
                } else if tried.fault.is_none() {
                    notes.push(Note::Key(
                        "hunt for a failing board",
                        "hunts for a failure".into(),
                    ));
                }
            }
        }
        notes
    }

    pub fn hunt(&self, editor: &mut Editor) {
        let (solver, seed) = (self.solver.offered(editor.leaper()), editor.random().bits());
        let hunter = solver.clone();
        let work = move |budget: &Budget| {
            let progress =
                &|passed| budget.report(Done::Share(passed as f64 / HUNTED_CASES as f64));
            Hunt {
                solver: &hunter,
                largest: None,
                cases: HUNTED_CASES,
                seed,
                budget,
                progress,
            }
            .run()
        };
        let finish = move |editor: &mut Editor, outcome| match outcome {
            Ok(HuntResult::Passed(pass)) => {
                editor.say(format!("Your program passed {}", pass.describe(&solver)));
            }
            Ok(HuntResult::Failed(failure)) => show_failure(editor, solver.problem, *failure),
            Err(error) => editor.fail("No hunt", &error),
        };
        editor.start("hunting", Effect::ReplacesBoard, work, finish);
    }
}

fn show_failure(editor: &mut Editor, problem: Arc<Problem>, failure: Failure) {
    let found = format!("Found one: {}", failure.label(&problem));
    editor.say(&found);
    let (current, advice) = (failure.culprit(), failure.advice());
    let given = counted(failure.cases.len(), "case");
    if problem.is_plain()
        && let Ok(board) = problem.board(&failure.cases[current])
    {
        editor.change_board(|document| document.substitute(board.into(), None));
        return editor.say(format!("{found}. u goes back"));
    }
    editor.show_case(Cases {
        problem,
        current,
        all: failure.cases.into(),
    });
    if let Some(advice) = advice {
        let fault = failure.fault.description;
        let cause = anyhow::anyhow!("Given these {given} in one input: {fault}. {advice}");
        editor.fail("It takes several cases", &cause);
    }
}

/// Runs the board alone and then, if that passes, in the place of the case shown among the `cases`.
fn run(
    solver: &Solver,
    board: &Board,
    leaper: Leaper,
    cases: Option<&Cases>,
    budget: &Budget,
) -> anyhow::Result<Report> {
    let case = match solver.problem.case(board, leaper) {
        Ok(case) => case,
        Err(breach) => {
            return Ok(Report::NotRun(format!(
                "this board is no legal input: {breach}"
            )));
        }
    };
    let alone = std::slice::from_ref(&case);
    let mut tried = solver.try_cases(alone, budget)?;
    let expected = tried
        .fault
        .is_some()
        .then(|| solver.expected(alone, budget))
        .transpose()?;
    // A board without edges is cut to fit its case, which may move every square.
    let shift = board.start().map_or(Square::default(), |start| {
        Square::new(start.row - case.start.row, start.col - case.start.col)
    });
    let on_the_board =
        |square: &Square| Square::new(square.row + shift.row, square.col + shift.col);
    if let Some(cases) = cases.filter(|cases| tried.fault.is_none() && cases.all.len() > 1) {
        let mut all = cases.all.to_vec();
        all[cases.current] = case;
        let given = counted(all.len(), "case");
        tried.fault = solver.try_cases(&all, budget)?.fault.map(|fault| {
            format!(
                "this case passes alone, but given the input's {given}, {}",
                fault.description
            )
            .into()
        });
    }
    let wrong_path = tried
        .fault
        .as_ref()
        .filter(|fault| fault.step.is_some())
        .map(|fault| {
            Box::new(Attempt::wrong(
                "Your program's path",
                String::new(),
                fault.path.iter().map(on_the_board).collect(),
                fault.step,
                board.size(),
            ))
        });
    Ok(Report::Ran {
        tried,
        expected,
        wrong_path,
    })
}

#[derive(PartialEq)]
struct Stamp {
    modified: Option<SystemTime>,
    bytes: u64,
}

/// Of those words of the command that name files.
fn stamps(command: &[OsString]) -> Vec<Stamp> {
    let files = command
        .iter()
        .flat_map(std::fs::metadata)
        .filter(|file| file.is_file());
    files
        .map(|file| Stamp {
            modified: file.modified().ok(),
            bytes: file.len(),
        })
        .collect()
}

fn await_change(command: &[OsString], known: &[Stamp], budget: &Budget) -> Result<(), Stopped> {
    let mut last = stamps(command);
    loop {
        std::thread::sleep(LOOK_EVERY);
        budget.check()?;
        let now = stamps(command);
        // A file that a compiler is still writing cannot be run yet.
        if now == last && now != known {
            return Ok(());
        }
        last = now;
    }
}
