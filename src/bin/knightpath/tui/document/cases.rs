//! The cases of a judge's input, one of which is on the board.

use std::sync::Arc;

use knightpath::judge::{Case, Problem};
use knightpath::words::grouped;

#[derive(Clone)]
pub struct Cases {
    pub problem: Arc<Problem>,
    /// There is at least one.
    pub all: Arc<[Case]>,
    pub current: usize,
}

impl Cases {
    pub fn title(&self) -> String {
        format!(
            "case {} of {}",
            grouped(self.current + 1),
            grouped(self.all.len())
        )
    }

    pub fn case(&self) -> &Case {
        &self.all[self.current]
    }

    /// So many cases on, round and round.
    pub fn turned(&self, by: i64) -> Self {
        let current = (self.current as i64 + by).rem_euclid(self.all.len() as i64) as usize;
        Self {
            current,
            ..self.clone()
        }
    }
}
