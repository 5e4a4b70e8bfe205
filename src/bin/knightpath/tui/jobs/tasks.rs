//! Long work that the user asked for. Each task ends in an action.

use std::time::Duration;

use anyhow::Result;
use knightpath::{Budget, words::capitalised};

use super::{Activity, Job};
use crate::tui::action::{Action, Notice};

/// Work that ends this soon seems to have been done at once.
const PATIENCE: Duration = Duration::from_millis(60);

#[derive(Clone, Copy, strum::IntoStaticStr)]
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
    /// The others have their own copy of what they write, so editing goes on beside them.
    fn replaces_board(self) -> bool {
        !matches!(self, Self::Saving | Self::Exporting | Self::Copying)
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
        let text = capitalised(format!("{error:#}"));
        Action::Tell(Notice { title, text })
    }
}

struct Running {
    task: Task,
    job: Job<(), Action>,
    was_quick: bool,
}

/// What a task has ended in.
pub enum Finished {
    /// Before another key could be taken.
    AtOnce(Action),
    Later(Action),
}

/// The oldest first.
#[derive(Default)]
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
        // Nobody can tell beforehand whether a hunt will find a board.
        let was_quick = job.answer().is_some() && !matches!(task, Task::Hunting);
        self.0.push(Running {
            task,
            job,
            was_quick,
        });
    }

    pub fn take_finished(&mut self) -> Option<Finished> {
        let at = self
            .0
            .iter_mut()
            .position(|running| running.job.poll().is_some())?;
        let Running { job, was_quick, .. } = self.0.remove(at);
        let action = job.answer()?.clone();
        Some(if was_quick {
            Finished::AtOnce(action)
        } else {
            Finished::Later(action)
        })
    }

    /// Stops the latest, and returns its name if that is the last of it. One that writes a file stays, since only it
    /// can tell what became of the file.
    pub fn stop_latest(&mut self) -> Option<&'static str> {
        for (at, running) in self.0.iter().enumerate().rev() {
            let budget = &running.job.worker.as_ref()?.budget;
            if !budget.is_cancelled() {
                budget.cancel();
                return running
                    .task
                    .replaces_board()
                    .then(|| self.0.remove(at).task.into());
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

    pub fn is_board_coming(&self) -> bool {
        self.0.iter().any(|running| running.task.replaces_board())
    }
}
