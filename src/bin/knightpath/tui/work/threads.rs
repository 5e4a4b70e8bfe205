//! Each piece of work gets a thread, which ends with it.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use knightpath::Budget;

/// Tells the event loop that an answer has come.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

struct Deferred {
    budget: Budget,
    run: Box<dyn FnOnce() + Send>,
}

#[derive(Clone)]
pub(super) struct Threads {
    pub waker: Waker,
    deferred: Rc<RefCell<Vec<Deferred>>>,
}

impl Threads {
    pub fn new(waker: Waker) -> Self {
        Self {
            waker,
            deferred: Rc::default(),
        }
    }

    /// Keeps work back until the frame is out. On few cores, it would otherwise delay it.
    pub fn defer(&self, budget: Budget, run: impl FnOnce() + Send + 'static) {
        self.deferred.borrow_mut().push(Deferred {
            budget,
            run: Box::new(run),
        });
    }

    pub fn start_deferred(&self) {
        for Deferred { budget, run } in self.deferred.take() {
            if !budget.is_cancelled() {
                std::thread::spawn(run);
            }
        }
    }
}
