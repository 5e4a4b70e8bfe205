//! How long a game has taken. It runs from the first move to the last.

use std::time::{Duration, Instant};

#[derive(Debug, Default)]
pub struct Clock {
    elapsed: Duration,
    /// While it runs: the moment that `elapsed` is for.
    since: Option<Instant>,
}

impl Clock {
    pub fn run(&mut self, now: Instant) {
        if let Some(since) = self.since.replace(now) {
            self.elapsed += now.saturating_duration_since(since);
        }
    }

    pub fn pause(&mut self) {
        self.since = None;
    }

    pub fn is_running(&self) -> bool {
        self.since.is_some()
    }

    pub fn seconds(&self) -> u64 {
        self.elapsed.as_secs()
    }
}

pub fn minutes_and_seconds(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
