//! Judging answers, and finding the small input that breaks a solver.

mod crafted;
mod problem;
mod shrink;
mod trials;
mod verdict;

pub use problem::{BoardForm, Case, PROBLEMS, Problem};
pub use shrink::shrink;
pub use trials::Trials;
pub use verdict::{AnswerError, judge};
