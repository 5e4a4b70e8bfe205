//! Long work that the user asked for: opening, saving, exporting, resizing, generating. It runs on its own
//! thread, and dropping it cancels it.

use std::time::Duration;

use knightpath::internal::Budget;

use super::job::{Activity, Job, Waker};

/// Work that ends this soon seems to have been done at once.
const PATIENCE: Duration = Duration::from_millis(60);

/// What is left to do to the editor, `E`, once the work is done.
pub type Finish<E> = Box<dyn FnOnce(&mut E) + Send>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    /// Edits wait for it, since they would be lost.
    ReplacesBoard,
    WritesFile,
}

pub struct Task<E> {
    what: &'static str,
    pub effect: Effect,
    job: Job<(), Finish<E>>,
}

impl<E: 'static> Task<E> {
    /// `finish` is given the result of `work`, back on the editor's thread.
    pub fn new<T: Send + 'static>(
        what: &'static str,
        effect: Effect,
        waker: &Waker,
        work: impl FnOnce(&Budget) -> T + Send + 'static,
        finish: impl FnOnce(&mut E, T) + Send + 'static,
    ) -> Self {
        let mut job = Job::new(waker);
        job.ask((), PATIENCE, move |budget| {
            let result = work(budget);
            Ok(Box::new(move |editor: &mut E| finish(editor, result)) as Finish<E>)
        });
        Self { what, effect, job }
    }

    pub fn take_result(&mut self) -> Option<Finish<E>> {
        self.job.take()
    }

    pub fn activity(&self) -> Activity {
        self.job
            .activity(self.what)
            .unwrap_or_else(|| Activity::begun(self.what))
    }
}
