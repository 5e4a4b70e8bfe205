//! Long work that the user asked for: opening, saving, exporting, drawing, generating.

use std::time::Duration;

use knightpath::Budget;

use super::job::{Activity, Job, Pace};

/// Work that ends this soon seems to have been done at once.
const PATIENCE: Duration = Duration::from_millis(60);

/// What is left to do to the editor, `E`, once the work is done.
pub type Finish<E> = Box<dyn FnOnce(&mut E) + Send>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    /// Edits wait for it, since they would be lost.
    ReplacesBoard,
    /// It has its own copy of what it writes, so editing goes on.
    WritesFile,
}

/// Dropping it cancels it.
pub(super) struct Task<E> {
    pub what: &'static str,
    pub effect: Effect,
    job: Job<(), Finish<E>>,
}

impl<E: 'static> Task<E> {
    pub fn start<T: Send + 'static>(
        mut job: Job<(), Finish<E>>,
        what: &'static str,
        effect: Effect,
        work: impl FnOnce(&Budget) -> T + Send + 'static,
        finish: impl FnOnce(&mut E, T) + Send + 'static,
    ) -> Self {
        job.ask((), Pace::Awaited(PATIENCE), move |budget| {
            let result = work(budget);
            Ok(Box::new(move |editor: &mut E| finish(editor, result)) as Finish<E>)
        });
        Self { what, effect, job }
    }

    pub fn take_result(&mut self) -> Option<Finish<E>> {
        self.job.take()
    }

    /// The work still gives its result.
    pub fn stop(&self) {
        self.job.cancel();
    }

    pub fn is_stopping(&self) -> bool {
        self.job.is_cancelled()
    }

    pub fn activity(&self) -> Option<Activity> {
        self.job.activity(self.what)
    }
}
