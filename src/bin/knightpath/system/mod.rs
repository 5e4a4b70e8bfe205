//! What the commands and the editor both need of the machine: files, signals, the clipboard, and the user's own program.

pub mod clipboard;
pub mod command_line;
pub mod files;
pub mod hunt;
pub mod process;
pub mod program;
pub mod signals;

/// A seed short enough to type again.
pub fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(0) % 1_000_000_000
}

pub fn is_set(name: &str) -> bool {
    !variable(name).is_empty()
}

/// Empty if it is not set.
pub fn variable(name: &str) -> String {
    std::env::var(name).unwrap_or_default()
}

pub fn is_remote() -> bool {
    ["SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"]
        .into_iter()
        .any(is_set)
}
