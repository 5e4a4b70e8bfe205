//! Work on another thread. A [`Job`] answers a question, and gives way to the next. A [`Task`] does what the user
//! asked for, and ends only when it is done or the user stops it.

mod tasks;

use std::{
    sync::{
        Arc, OnceLock,
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use knightpath::{Budget, Done, Stoppable};
pub use tasks::{Finished, Task, Tasks};

/// Tells the event loop that an answer has come.
pub static WAKER: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// On few cores, work that no frame waits for would delay the frame. So it lets that go out first.
const HEAD_START: Duration = Duration::from_millis(3);

/// How long a frame waits for work that costs no more than a search of `area` squares. It waits for up to `quick`.
pub fn patience(area: usize, quick: usize) -> Duration {
    match area {
        // So few are searched before another thread has woken.
        ..=4096 => Duration::MAX,
        _ if area <= quick => Duration::from_millis(150),
        _ => Duration::ZERO,
    }
}

/// Work that is going on.
#[derive(Clone, Copy, Debug)]
pub struct Activity {
    pub what: &'static str,
    pub since: Instant,
    pub done: Option<Done>,
}

/// The answer to the question that `K` names.
///
/// One piece of work runs at a time, on a thread of its own. Only [`Job::ask`] waits for it, and only as long as its patience
/// lasts; after that, [`WAKER`] brings a new frame. Asking another question cancels the work and drops the answer, so a
/// stale one cannot be shown.
#[derive(Debug)]
pub struct Job<K, T> {
    key: Option<K>,
    answer: Arc<OnceLock<T>>,
    /// It changes only when the job is asked, so that an answer never arrives in the middle of a frame.
    is_answered: bool,
    worker: Option<Worker>,
}

#[derive(Debug)]
struct Worker {
    budget: Budget,
    since: Instant,
    /// Hears that the work has ended, but only while it is listening.
    finished: Receiver<()>,
    /// Nothing is ever sent. Dropping it tells the thread that its answer is no longer wanted.
    _in_use: Sender<()>,
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.budget.cancel();
    }
}

impl<K, T> Default for Job<K, T> {
    fn default() -> Self {
        Self {
            key: None,
            answer: Arc::default(),
            is_answered: false,
            worker: None,
        }
    }
}

impl<K: PartialEq, T: Send + Sync + 'static> Job<K, T> {
    /// Starts `work` unless `key` is already the question, and waits for it as long as `patience` lasts, so that a
    /// quick answer is in the very next frame.
    pub fn ask(
        &mut self,
        key: K,
        patience: Duration,
        work: impl FnOnce(&Budget) -> Stoppable<T> + Send + 'static,
    ) {
        if !self.is_about(&key) {
            self.forget();
            self.key = Some(key);
            let answer = self.answer.clone();
            let work = move |budget: &Budget| {
                if let Ok(found) = work(budget) {
                    let _ = answer.set(found);
                }
                answer as Held
            };
            if patience == Duration::MAX {
                work(&Budget::default());
            } else {
                let worker = self.worker.insert(spawn(Box::new(work), patience));
                let _ = worker.finished.recv_timeout(patience);
            }
        }
        self.poll();
    }

    pub fn poll(&mut self) -> Option<&T> {
        self.is_answered = self.answer.get().is_some();
        self.answer()
    }

    pub fn answer(&self) -> Option<&T> {
        self.answer.get().filter(|_| self.is_answered)
    }

    pub fn key(&self) -> Option<&K> {
        self.key.as_ref()
    }

    pub fn is_about(&self, key: &K) -> bool {
        self.key() == Some(key)
    }

    /// Takes the answer that there is as the answer to `key` too.
    pub fn carry_over(&mut self, key: K) {
        self.key = Some(key);
    }

    pub fn is_working(&self) -> bool {
        self.worker.is_some() && !self.is_answered
    }

    /// The work, under the name `what`, if it is still going.
    pub fn activity(&self, what: &'static str) -> Option<Activity> {
        let worker = self.worker.as_ref().filter(|_| !self.is_answered)?;
        Some(Activity {
            what,
            since: worker.since,
            done: worker.budget.done(),
        })
    }

    /// Drops the question if it has no answer yet.
    pub fn rest(&mut self) {
        if !self.is_answered {
            self.forget();
        }
    }

    pub fn forget(&mut self) {
        *self = Self::default();
    }
}

/// An answer of any type, held only so that it can be freed.
type Held = Arc<dyn Send + Sync>;
type Work = Box<dyn FnOnce(&Budget) -> Held + Send>;

/// The thread does the work, says so, and then stays to free the answer.
fn spawn(work: Work, patience: Duration) -> Worker {
    let (tell_finished, finished) = mpsc::sync_channel(0);
    let (_in_use, is_in_use) = mpsc::channel();
    let budget = Budget::default();
    let own_budget = budget.clone();
    thread::spawn(move || {
        if patience.is_zero() {
            thread::sleep(HEAD_START);
            if own_budget.is_cancelled() {
                return;
            }
        }
        let answer = work(&own_budget);
        let was_awaited = tell_finished.try_send(()).is_ok();
        if !was_awaited
            && !own_budget.is_cancelled()
            && let Some(wake) = WAKER.get()
        {
            wake();
        }
        // A frame that begins to wait only now must not wait in vain.
        drop(tell_finished);
        free_when_unused(answer, &is_in_use);
    });
    Worker {
        budget,
        since: Instant::now(),
        finished,
        _in_use,
    }
}

/// Freeing a large answer takes milliseconds that the screen cannot spare, so the last hold on it is on this thread.
fn free_when_unused(answer: Held, is_in_use: &Receiver<()>) {
    let _ = is_in_use.recv();
    thread::sleep(HEAD_START);
    drop(answer);
}
