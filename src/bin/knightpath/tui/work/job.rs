//! Work on another thread, for which only the latest question counts.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use knightpath::{Budget, Done, Stopped};

use super::threads::Threads;

/// A search of so many squares is over before another thread has woken.
const TRIVIAL: usize = 1 << 12;
/// Long enough to be sure of any search that counts as quick.
const SEARCH_PATIENCE: Duration = Duration::from_millis(150);

/// How the next frame and the work wait for each other.
#[derive(Clone, Copy)]
pub enum Pace {
    /// It is done on the editor's own thread.
    AtOnce,
    /// The frame waits for it so long, so that a quick answer is in the very next one.
    Awaited(Duration),
    AfterFrame,
}

impl Pace {
    /// For work that costs no more than a search of `area` squares. A frame waits for up to `quick` squares.
    pub fn linear(area: usize, quick: usize) -> Self {
        if area <= TRIVIAL {
            Self::AtOnce
        } else {
            Self::awaited_up_to(area, quick)
        }
    }

    pub fn awaited_up_to(area: usize, quick: usize) -> Self {
        if area <= quick {
            Self::Awaited(SEARCH_PATIENCE)
        } else {
            Self::AfterFrame
        }
    }
}

/// Work that is going on.
#[derive(Clone, Copy)]
pub struct Activity {
    pub what: &'static str,
    pub since: Instant,
    pub done: Option<Done>,
}

/// The answer to the question that `K` names. Asking another question cancels the work and drops the answer,
/// so a stale one cannot be shown.
pub struct Job<K, T> {
    key: Option<K>,
    running: Option<Running<T>>,
    answer: Option<T>,
    /// Whether the answer came from another thread, and so may be large.
    is_remote: bool,
    threads: Threads,
}

type Work<T> = Box<dyn FnOnce(&Budget) -> Result<T, Stopped> + Send>;

struct Running<T> {
    budget: Budget,
    /// A channel for each type of answer would be a tenth of the program's build.
    answer: Arc<Mutex<Option<T>>>,
    answered: Receiver<()>,
    since: Instant,
}

impl<T> Drop for Running<T> {
    fn drop(&mut self) {
        self.budget.cancel();
    }
}

impl<K: PartialEq, T: Send + 'static> Job<K, T> {
    pub(super) fn new(threads: Threads) -> Self {
        Self {
            key: None,
            running: None,
            answer: None,
            is_remote: false,
            threads,
        }
    }

    /// Starts `work` unless `key` is already the question, and takes in the answer if it has come.
    pub fn ask(
        &mut self,
        key: K,
        pace: Pace,
        work: impl FnOnce(&Budget) -> Result<T, Stopped> + Send + 'static,
    ) {
        if self.key() == Some(&key) {
            self.collect(Duration::ZERO);
        } else {
            self.start(key, pace, Box::new(work));
        }
    }

    fn start(&mut self, key: K, pace: Pace, work: Work<T>) {
        self.forget();
        self.key = Some(key);
        match pace {
            Pace::AtOnce => self.answer = work(&Budget::default()).ok(),
            Pace::Awaited(patience) => {
                std::thread::spawn(self.prepare(Budget::default(), patience, work));
                self.collect(patience);
            }
            Pace::AfterFrame => {
                let budget = Budget::default();
                let run = self.prepare(budget.clone(), Duration::ZERO, work);
                self.threads.defer(budget, run);
            }
        }
    }

    /// Returns what the other thread is to run.
    fn prepare(
        &mut self,
        budget: Budget,
        patience: Duration,
        work: Work<T>,
    ) -> Box<dyn FnOnce() + Send> {
        let (sender, answered) = mpsc::channel();
        let answer = Arc::new(Mutex::new(None));
        let (waker, since) = (self.threads.waker.clone(), Instant::now());
        self.running = Some(Running {
            budget: budget.clone(),
            answer: answer.clone(),
            answered,
            since,
        });
        Box::new(move || {
            let Ok(found) = work(&budget) else { return };
            *answer.lock().expect("nothing panics while it is held") = Some(found);
            // Within half the patience, the asker is certainly still waiting.
            if sender.send(()).is_ok() && since.elapsed() >= patience / 2 {
                waker();
            }
        })
    }

    fn collect(&mut self, patience: Duration) {
        if let Some(running) = &self.running
            && running.answered.recv_timeout(patience).is_ok()
        {
            self.answer = running
                .answer
                .lock()
                .ok()
                .and_then(|mut answer| answer.take());
            self.is_remote = true;
            self.running = None;
        }
    }

    /// Takes the answer that there is as the answer to `key` too.
    pub fn carry_over(&mut self, key: K) {
        if self.answer.is_some() {
            self.key = Some(key);
        }
    }

    pub fn answer(&self) -> Option<&T> {
        self.answer.as_ref()
    }

    pub fn key(&self) -> Option<&K> {
        self.key.as_ref()
    }

    /// Hands the answer over, if it has come.
    pub fn take(&mut self) -> Option<T> {
        self.collect(Duration::ZERO);
        self.answer.take()
    }

    /// The work, under the name `what`, if it is still going.
    pub fn activity(&self, what: &'static str) -> Option<Activity> {
        let running = self.running.as_ref()?;
        Some(Activity {
            what,
            since: running.since,
            done: running.budget.done(),
        })
    }

    pub(super) fn cancel(&self) {
        if let Some(running) = &self.running {
            running.budget.cancel();
        }
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.running
            .as_ref()
            .is_some_and(|running| running.budget.is_cancelled())
    }

    /// Drops the question if it has no answer yet.
    pub fn rest(&mut self) {
        if self.running.is_some() {
            self.forget();
        }
    }

    pub fn forget(&mut self) {
        self.key = None;
        self.running = None;
        let answer = self.answer.take();
        // Freeing a large answer takes milliseconds, which the screen cannot spare.
        if std::mem::take(&mut self.is_remote) {
            self.threads.defer(Budget::default(), move || drop(answer));
        }
    }
}
