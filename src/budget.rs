//! When long work must stop, and how far it has come.

use std::{
    io,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

/// A deadline, and a flag with which another thread can end the work early. The default has no deadline.
#[derive(Clone, Debug, Default)]
pub struct Budget {
    deadline: Option<Instant>,
    cancelled: Arc<AtomicBool>,
    done: Arc<Mutex<Option<Done>>>,
}

/// How much of the work is done.
#[derive(Clone, Copy, Debug, derive_more::Display)]
pub enum Done {
    /// From 0 to 1.
    #[display("{:.0}%", _0 * 100.0)]
    Share(f64),
    /// Of a total that is not known.
    #[display("{:.1} MB", *_0 as f64 / 1e6)]
    Bytes(u64),
    /// The work has gone on to something else, which this names.
    Stage(&'static str),
}

/// The budget ran out before there was an answer.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("stopped before there was an answer")]
pub struct Stopped;

/// The result of work that a [`Budget`] can end.
pub type Stoppable<T> = Result<T, Stopped>;

impl From<Stopped> for io::Error {
    fn from(stopped: Stopped) -> Self {
        Self::other(stopped)
    }
}

impl Budget {
    /// The same cancel flag, with a deadline `limit` from now unless it has an earlier one.
    pub fn within(&self, limit: Duration) -> Self {
        Self {
            deadline: Instant::now()
                .checked_add(limit)
                .into_iter()
                .chain(self.deadline)
                .min(),
            ..self.clone()
        }
    }

    /// The same cancel flag, with no deadline.
    pub fn untimed(&self) -> Self {
        Self {
            deadline: None,
            ..self.clone()
        }
    }

    pub fn report(&self, done: Done) {
        if let Ok(mut last) = self.done.lock() {
            *last = Some(done);
        }
    }

    pub fn done(&self) -> Option<Done> {
        *self.done.lock().ok()?
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    pub fn check(&self) -> Stoppable<()> {
        let late = self
            .deadline
            .is_some_and(|deadline| Instant::now() >= deadline);
        if late || self.is_cancelled() {
            Err(Stopped)
        } else {
            Ok(())
        }
    }

    /// For tight loops: looks at the clock only when `step` is a multiple of 4096. A loop with dearer steps multiplies
    /// its count by a power of two, to look more often.
    pub fn check_at(&self, step: usize) -> Stoppable<()> {
        if step.is_multiple_of(4096) {
            self.check()
        } else {
            Ok(())
        }
    }
}

/// Runs `work` with a budget that nothing can end.
pub fn unbounded<T>(work: impl FnOnce(&Budget) -> Stoppable<T>) -> T {
    work(&Budget::default()).expect("this budget has no deadline and nobody else holds it")
}
