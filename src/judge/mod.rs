//! Judging answers, and finding the small input that breaks a solver.

mod problem;
mod shrink;
mod trials;
mod verdict;

pub use self::{
    problem::{BoardForm, Case, PROBLEMS, Problem},
    shrink::shrink,
    trials::Trials,
    verdict::{AnswerError, judge},
};
