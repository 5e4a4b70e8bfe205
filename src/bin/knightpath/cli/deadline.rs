//! Keeping to `--time-limit`.

use std::{sync::mpsc, time::Duration};

/// The work watches the clock itself, and gets this long to notice.
const GRACE: Duration = Duration::from_millis(200);

/// `None` if `work` is late. On the largest boards one pass over the squares takes seconds and cannot stop, so it is
/// left to end with the process.
pub fn unless_late<T: Send + 'static>(
    limit: Duration,
    work: impl FnOnce() -> T + Send + 'static,
) -> Option<T> {
    let (sender, reply) = mpsc::channel();
    let worker = std::thread::spawn(move || sender.send(work()).is_ok());
    let result = reply.recv_timeout(limit.saturating_add(GRACE));
    if matches!(result, Err(mpsc::RecvTimeoutError::Timeout)) {
        return None;
    }
    if let Err(panic) = worker.join() {
        std::panic::resume_unwind(panic);
    }
    result.ok()
}
