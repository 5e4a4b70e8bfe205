//! The user's own program, whose answer stands beside ours.

use std::time::Duration;

use anyhow::{Result, anyhow};
use knightpath::{
    Budget, Done, Leaper,
    chess::Position,
    format::{Reading, decode},
    words::{capitalised, counted, excerpt},
};

use crate::{
    launch::{Attempt, Cases, Members, Opened, Series},
    prose::Tone,
    system::hunt::{Failure, Hunt, HuntResult, Progress, Shrinking, Solver, Tried},
    tui::{
        action::{Action, Command, PathCommand},
        document::Revision,
        editor::Editor,
        jobs::{Job, Task},
        modes::Panel,
    },
};

const HUNTED_CASES: usize = 1000;

#[derive(Debug)]
struct Report {
    tried: Tried,
    /// The right output, if this case fails alone.
    expected: Option<String>,
    wrong_path: Option<Attempt>,
}

/// Runs the program whenever the board or the program changes. No frame or key waits for it.
#[derive(Debug)]
pub struct UserProgram {
    solver: Solver,
    /// How often the program's files have changed.
    version: usize,
    /// It answers when they change again.
    watch: Job<usize, ()>,
    job: Job<(Revision, Leaper, usize), Result<Report>>,
    /// Whether its wrong path has been put away, until the next run.
    pub is_put_away: bool,
}

impl UserProgram {
    pub fn new(solver: Solver) -> Self {
        Self {
            solver,
            version: 0,
            watch: Job::default(),
            job: Job::default(),
            is_put_away: false,
        }
    }

    pub fn rest(&mut self) {
        self.job.rest();
    }

    pub fn update(&mut self, editor: &Editor) {
        if self.watch.poll().is_some() {
            self.version += 1;
        }
        if !self.watch.is_about(&self.version) {
            self.watch.ask(
                self.version,
                Duration::ZERO,
                self.solver.program.await_change(),
            );
        }
        let leaper = editor.leaper;
        let key = (editor.revision(), leaper, self.version);
        if !self.job.is_about(&key) {
            self.is_put_away = false;
        }
        let solver = self.solver.offered(leaper);
        let position = editor.position().clone();
        let series = editor.document().series().cloned();
        self.job.ask(key, Duration::ZERO, move |budget| {
            Ok(run(&solver, &position, leaper, series.as_ref(), budget))
        });
    }

    pub fn wrong_path(&self) -> Option<&Attempt> {
        let report = self.job.answer()?.as_ref().ok()?;
        report.wrong_path.as_ref().filter(|_| !self.is_put_away)
    }

    pub fn describe(&self, panel: &mut Panel) {
        let hunt = Command::Path(PathCommand::Hunt);
        panel.hints.insert(0, (hunt, "hunt"));
        panel.gap();
        let verdict = match self.job.answer() {
            None => Tone::Quiet.of("running…"),
            Some(Err(_)) => Tone::Quiet.of("not run"),
            Some(Ok(report)) if report.tried.error.is_none() => Tone::Good.of("is right"),
            Some(Ok(_)) => Tone::Bad.of("is wrong"),
        };
        panel.row([Tone::Plain.of("Your program "), verdict]);
        let Report {
            tried, expected, ..
        } = match self.job.answer() {
            None => return,
            Some(Err(why)) => return panel.quiet(capitalised(format!("{why:#}."))),
            Some(Ok(report)) => report,
        };
        let first_line = |text: &str| text.trim().lines().next().map_or("nothing".into(), excerpt);
        panel.text(format!("says {}", first_line(&decode(&tried.run.output))));
        let Some(error) = &tried.error else {
            return panel.key(hunt, "hunts for a failure");
        };
        if let (Some(expected), None) = (expected, error.step) {
            panel.quiet(format!("should say {}", first_line(expected)));
        }
        panel.say(Tone::Bad, capitalised(&error.description) + ".");
        if let Some(last_message) = decode(&tried.run.messages).trim().lines().last() {
            panel.quiet(excerpt(last_message));
        }
        if self.wrong_path().is_some() {
            panel.key(Command::Close, "hides its path");
        }
    }

    pub fn hunt(&self, editor: &mut Editor) {
        let solver = self.solver.offered(editor.leaper);
        let seed = editor.random.bits();
        editor.tasks.start(Task::Hunting, move |budget| {
            let progress = &|progress: Progress| match progress {
                Progress::Passed(cases) => {
                    budget.report(Done::Share(cases as f64 / HUNTED_CASES as f64))
                }
                Progress::Failed(_) => budget.report(Done::Stage("found one, shrinking it")),
                Progress::Tried => {}
            };
            let hunt = Hunt {
                solver: &solver,
                largest: None,
                cases: HUNTED_CASES,
                seed,
                budget,
                progress,
            };
            Ok(match hunt.run()? {
                HuntResult::Passed(pass) => Action::say(pass.describe(&solver)),
                HuntResult::Failed(failure) => opened(*failure, &solver)?.into(),
            })
        });
    }
}

fn opened(failure: Failure, solver: &Solver) -> Result<Opened> {
    let problem = solver.problem.clone();
    let mut note = format!("Found one: {}", failure.label(&problem));
    if matches!(failure.shrinking, Shrinking::OutOfTime | Shrinking::Stopped) {
        note += ", not fully shrunk";
    }
    if let Some(advice) = failure.advice() {
        note += &format!(
            ". Given them in one input: {}. {advice}.",
            failure.error.description
        );
    }
    let current = failure.culprit();
    let mut opened = if problem.is_plain() {
        Reading::of(problem.board(&failure.cases[current])?).into()
    } else {
        let all = failure.cases.into();
        let series = Series::new(Members::Cases(Cases { problem, all }), None);
        Series { current, ..series }.open()?
    };
    opened.reading.note = Some(note);
    Ok(opened)
}

/// Runs the board alone and then, if that passes, in the place of the case shown among those of the `series`.
fn run(
    solver: &Solver,
    position: &Position,
    leaper: Leaper,
    series: Option<&Series>,
    budget: &Budget,
) -> Result<Report> {
    let board = position
        .plain()
        .map_err(|contents| anyhow!("its input cannot hold {contents}"))?;
    let mut case = solver
        .problem
        .case(board, leaper)
        .map_err(|limit| anyhow!("this board is no legal input: {limit}"))?;
    // A board does not show a problem's further numbers.
    let cases = series.and_then(Series::cases);
    let current = series.map_or(0, |series| series.current);
    if let Some(cases) = cases {
        case.numbers.clone_from(&cases.all[current].numbers);
    }
    let alone = std::slice::from_ref(&case);
    let mut tried = solver.try_cases(alone, budget)?;
    let (mut expected, mut wrong_path) = (None, None);
    if let Some(error) = &tried.error {
        expected = Some(solver.expected(alone, budget)?);
        // A board without edges is cut to fit its case, which may move every square.
        let shift = board.start().unwrap_or(case.start) - case.start;
        let path = error.path.iter().map(|&square| square + shift).collect();
        if error.step.is_some() {
            wrong_path = Some(Attempt::wrong(
                "Your program's path",
                String::new(),
                path,
                error.step,
                Some(board.size()),
            ));
        }
    }
    if let Some(cases) = cases.filter(|cases| tried.error.is_none() && cases.all.len() > 1) {
        let mut all = cases.all.to_vec();
        all[current] = case;
        let given = counted(all.len(), "case");
        let together = solver.try_cases(&all, budget)?.error;
        tried.error = together.map(|error| {
            format!(
                "this case passes alone, but given the input's {given}, {}",
                error.description
            )
            .into()
        });
    }
    Ok(Report {
        tried,
        expected,
        wrong_path,
    })
}
