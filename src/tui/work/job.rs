//! Work on another thread, for which only the latest question counts.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use knightpath::internal::{Budget, Done, Stopped};

/// Work that no frame waits for lets the frame go first: on few cores, it would otherwise delay it.
const HEAD_START: Duration = Duration::from_millis(3);

/// A search of so many squares is over before another thread has woken.
const TRIVIAL: usize = 1 << 12;

/// Tells the event loop that an answer has come.
pub type Waker = Arc<dyn Fn() + Send + Sync>;
type Task = Box<dyn FnOnce() + Send>;

/// The answer to the question that `K` names. Asking another question cancels the work and drops the answer,
/// so a stale one cannot be shown.
pub struct Job<K, T> {
    asked: Option<Asked<K, T>>,
    answer: Option<T>,
    tasks: Sender<Task>,
    waker: Waker,
}

/// Work that is going on.
#[derive(Clone, Copy)]
pub struct Activity {
    pub what: &'static str,
    pub since: Instant,
    pub done: Option<Done>,
}

impl Activity {
    pub fn begun(what: &'static str) -> Self {
        Self {
            what,
            since: Instant::now(),
            done: None,
        }
    }
}

struct Asked<K, T> {
    key: K,
    budget: Budget,
    reply: Receiver<T>,
    since: Instant,
}

impl<K: PartialEq, T: Send + 'static> Job<K, T> {
    pub fn new(waker: &Waker) -> Self {
        let (tasks, queue) = mpsc::channel::<Task>();
        std::thread::spawn(move || {
            for task in queue {
                task();
            }
        });
        Self {
            asked: None,
            answer: None,
            tasks,
            waker: waker.clone(),
        }
    }

    /// Starts `work` unless `key` is already the question, and waits up to `patience`, so that a quick answer
    /// is in the very next frame. True if the answer arrived during this call.
    pub fn ask(
        &mut self,
        key: K,
        patience: Duration,
        work: impl FnOnce(&Budget) -> Result<T, Stopped> + Send + 'static,
    ) -> bool {
        if self.asked.as_ref().is_some_and(|asked| asked.key == key) {
            return self.collect(Duration::ZERO);
        }
        self.forget();
        let budget = Budget::default();
        let waker = self.waker.clone();
        let (sender, reply) = mpsc::channel();
        self.asked = Some(Asked {
            key,
            budget: budget.clone(),
            reply,
            since: Instant::now(),
        });
        let began = Instant::now();
        let _ = self.tasks.send(Box::new(move || {
            if patience.is_zero() {
                std::thread::sleep(HEAD_START);
            }
            if let Ok(answer) = budget.check().and_then(|()| work(&budget)) {
                // Within half the patience, the asker is certainly still waiting.
                if sender.send(answer).is_ok() && began.elapsed() >= patience / 2 {
                    waker();
                }
            }
        }));
        self.collect(patience)
    }

    /// [`Self::ask`] for work that costs no more than a search of `area` squares. A frame waits up to `quick`.
    pub fn ask_linear(
        &mut self,
        key: K,
        area: usize,
        quick: usize,
        work: impl FnOnce(&Budget) -> Result<T, Stopped> + Send + 'static,
    ) {
        if area > TRIVIAL {
            self.ask(key, patience(area, quick), work);
        } else if self.key() != Some(&key) {
            self.forget();
            self.answer = work(&Budget::default()).ok();
            self.asked = Some(Asked {
                key,
                budget: Budget::default(),
                reply: mpsc::channel().1,
                since: Instant::now(),
            });
        }
    }

    /// Takes the answer that there is as the answer to `key` too.
    pub fn carry_over(&mut self, key: K) {
        if let Some(asked) = self.asked.as_mut().filter(|_| self.answer.is_some()) {
            asked.key = key;
        }
    }

    /// True if the answer arrived during this call.
    pub fn collect(&mut self, patience: Duration) -> bool {
        let Some(asked) = self.asked.as_ref().filter(|_| self.answer.is_none()) else {
            return false;
        };
        self.answer = asked.reply.recv_timeout(patience).ok();
        self.answer.is_some()
    }

    pub fn answer(&self) -> Option<&T> {
        self.answer.as_ref()
    }

    pub fn key(&self) -> Option<&K> {
        self.asked.as_ref().map(|asked| &asked.key)
    }

    /// Hands the answer over, if it has come.
    pub fn take(&mut self) -> Option<T> {
        self.collect(Duration::ZERO);
        self.answer.take()
    }

    /// The work, under the name `what`, if it is still going.
    pub fn activity(&self, what: &'static str) -> Option<Activity> {
        let asked = self.asked.as_ref().filter(|_| self.answer.is_none())?;
        Some(Activity {
            what,
            since: asked.since,
            done: asked.budget.done(),
        })
    }

    pub fn forget(&mut self) {
        if let Some(asked) = self.asked.take() {
            asked.budget.cancel();
        }
        // Freeing a large answer takes milliseconds, which the worker can spare better than the screen.
        if let Some(answer) = self.answer.take() {
            let _ = self.tasks.send(Box::new(move || drop(answer)));
        }
    }
}

impl<K, T> Drop for Job<K, T> {
    fn drop(&mut self) {
        if let Some(asked) = &self.asked {
            asked.budget.cancel();
        }
    }
}

/// How long a frame may wait for work on a board of `area` squares: long enough to be sure of it up to `quick`
/// squares, and not at all beyond.
pub fn patience(area: usize, quick: usize) -> Duration {
    if area <= quick {
        Duration::from_millis(150)
    } else {
        Duration::ZERO
    }
}
