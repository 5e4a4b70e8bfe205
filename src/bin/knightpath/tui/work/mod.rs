//! The owner of all work in the background. A [`Job`] answers a mode's question, and gives way to the next. A
//! [`Task`] does what the user asked for, and ends only when it is done or the user stops it.

mod job;
mod task;
mod threads;

pub use job::{Activity, Job, Pace};
use knightpath::Budget;
pub use task::Effect;
use task::{Finish, Task};
use threads::Threads;
pub use threads::Waker;

/// `E` is the editor, which a task changes once it is done.
pub struct Work<E> {
    threads: Threads,
    /// The oldest first.
    tasks: Vec<Task<E>>,
}

impl<E: 'static> Work<E> {
    pub fn new(waker: Waker) -> Self {
        Self {
            threads: Threads::new(waker),
            tasks: Vec::new(),
        }
    }

    pub fn job<K: PartialEq, T: Send + 'static>(&self) -> Job<K, T> {
        Job::new(self.threads.clone())
    }

    /// Starts what has been kept back so as not to delay the frame.
    pub fn frame_shown(&self) {
        self.threads.start_deferred();
    }

    /// `finish` is given the result of `work`, back on the editor's thread.
    pub fn start<T: Send + 'static>(
        &mut self,
        what: &'static str,
        effect: Effect,
        work: impl FnOnce(&Budget) -> T + Send + 'static,
        finish: impl FnOnce(&mut E, T) + Send + 'static,
    ) {
        self.tasks
            .push(Task::start(self.job(), what, effect, work, finish));
    }

    pub fn take_finished(&mut self) -> Option<Finish<E>> {
        let (at, finish) = self
            .tasks
            .iter_mut()
            .enumerate()
            .find_map(|(at, task)| Some((at, task.take_result()?)))?;
        self.tasks.remove(at);
        Some(finish)
    }

    /// Stops the task that [`Self::activity`] shows, and returns its name if that is the last of it. One that writes
    /// a file stays, since only it can tell what became of the file.
    pub fn stop_latest(&mut self) -> Option<&'static str> {
        let at = self.tasks.iter().rposition(|task| !task.is_stopping())?;
        match self.tasks[at].effect {
            Effect::ReplacesBoard => Some(self.tasks.remove(at).what),
            Effect::WritesFile => {
                self.tasks[at].stop();
                None
            }
        }
    }

    /// Of the latest task.
    pub fn activity(&self) -> Option<Activity> {
        self.tasks.last().and_then(Task::activity)
    }

    pub fn is_idle(&self) -> bool {
        self.tasks.is_empty()
    }

    /// Until it has come, an edit would be lost.
    pub fn is_board_coming(&self) -> bool {
        self.tasks
            .iter()
            .any(|task| task.effect == Effect::ReplacesBoard)
    }
}
