//! Long work that the user asked for. Each task ends in an action.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::Result;
use knightpath::{Budget, Done, words::capitalised};

use super::{Activity, Job};
use crate::{
    system::files,
    tui::action::{Action, Notice},
};

/// Work that ends this soon seems to have been done at once.
const PATIENCE: Duration = Duration::from_millis(60);

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Task {
    Opening,
    Drawing,
    Resizing,
    Generating,
    Hunting,
    Saving,
    Exporting,
    Copying,
}

impl Task {
    /// Whether its result takes the board's place with no question, so that an edit made meanwhile would be lost.
    fn replaces_board(self) -> bool {
        match self {
            Self::Opening | Self::Drawing | Self::Resizing | Self::Generating => true,
            Self::Hunting | Self::Saving | Self::Exporting | Self::Copying => false,
        }
    }

    /// Whether the cursor is put on a new board afterwards.
    fn moves_cursor(self) -> bool {
        matches!(self, Self::Opening | Self::Generating | Self::Resizing)
    }

    /// These have their own copy of what they write.
    fn writes(self) -> bool {
        matches!(self, Self::Saving | Self::Exporting | Self::Copying)
    }

    /// What to tell the user of an error. The failure of an edit is only a line in the footer.
    pub fn failure(self, error: &anyhow::Error) -> Action {
        let title = match self {
            Self::Opening => Some("Not opened"),
            Self::Hunting => Some("No hunt"),
            Self::Saving => Some("Not saved"),
            Self::Exporting => Some("Not exported"),
            Self::Copying => Some("Not copied"),
            Self::Drawing | Self::Resizing | Self::Generating => None,
        };
        // A title has the capital, so that a file's name keeps its own spelling.
        let text = format!("{error:#}");
        let text = if title.is_some() {
            text
        } else {
            capitalised(text)
        };
        let notice = Notice { title, text };
        if self.moves_cursor() || self == Self::Saving {
            Action::Fail(notice)
        } else {
            Action::Tell(notice)
        }
    }
}

#[derive(Debug)]
struct Running {
    task: Task,
    job: Job<(), Action>,
    was_quick: bool,
    /// The file that it writes.
    target: Option<PathBuf>,
}

/// What a task has ended in.
#[derive(Debug)]
pub enum Finished {
    /// Before another key could be taken.
    AtOnce(Action),
    Later(Action),
    /// What a hunt has found. It can wait until the user is in the middle of nothing.
    Unhurried(Action),
}

/// The oldest first.
#[derive(Debug, Default)]
pub struct Tasks(Vec<Running>);

impl Tasks {
    pub fn start(
        &mut self,
        task: Task,
        work: impl FnOnce(&Budget) -> Result<Action> + Send + 'static,
    ) {
        let mut job = Job::default();
        job.ask((), PATIENCE, move |budget| {
            Ok(work(budget).unwrap_or_else(|error| task.failure(&error)))
        });
        let was_quick = job.answer().is_some();
        self.0.push(Running {
            task,
            job,
            was_quick,
            target: None,
        });
    }

    pub fn start_writing(
        &mut self,
        task: Task,
        target: PathBuf,
        work: impl FnOnce(&Budget) -> Result<Action> + Send + 'static,
    ) {
        self.start(task, work);
        if let Some(running) = self.0.last_mut() {
            running.target = Some(target);
        }
    }

    pub fn take_finished(&mut self) -> Option<Finished> {
        let at = self
            .0
            .iter_mut()
            .position(|running| running.job.poll().is_some())?;
        let running = self.0.remove(at);
        let action = running.job.answer()?.clone();
        Some(if running.task == Task::Hunting {
            Finished::Unhurried(action)
        } else if running.was_quick {
            Finished::AtOnce(action)
        } else {
            Finished::Later(action)
        })
    }

    /// Stops the latest, and returns its name if that is the last of it. One that writes a file stays, since only it
    /// can tell what became of the file. So does a hunt that has found something.
    pub fn stop_latest(&mut self) -> Option<&'static str> {
        for (at, running) in self.0.iter().enumerate().rev() {
            let budget = &running.job.worker.as_ref()?.budget;
            if !budget.is_cancelled() {
                budget.cancel();
                if running.task.writes() || matches!(budget.done(), Some(Done::Stage(_))) {
                    return None;
                }
                return Some(self.0.remove(at).task.into());
            }
        }
        None
    }

    /// Of the latest.
    pub fn activity(&self) -> Option<Activity> {
        let latest = self.0.last()?;
        latest.job.activity(latest.task.into())
    }

    pub fn is_idle(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_running(&self, task: Task) -> bool {
        self.0.iter().any(|running| running.task == task)
    }

    pub fn is_writing(&self) -> bool {
        self.0.iter().any(|running| running.task.writes())
    }

    pub fn is_writing_to(&self, path: &Path) -> bool {
        let mut targets = self.0.iter().filter_map(|running| running.target.as_ref());
        targets.any(|target| files::is_same(target, path))
    }

    pub fn will_move_cursor(&self) -> bool {
        self.0.iter().any(|running| running.task.moves_cursor())
    }

    pub fn is_board_coming(&self) -> bool {
        self.0.iter().any(|running| running.task.replaces_board())
    }
}
