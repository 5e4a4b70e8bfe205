//! The editor. `app` holds the state, `input` changes it, `view` draws it, and `terminal` runs the three in turn.

mod app;
mod camera;
mod dialog;
mod document;
mod examples;
mod input;
mod job;
mod layout;
mod modes;
mod recovery;
mod replay;
mod saving;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod view;

use std::hash::{BuildHasher, RandomState};

pub use app::{Exhibit, Launch};
pub use document::Opened;
pub use modes::Attempt;
pub use terminal::run;
pub use theme::{Appearance, colour_is_unwanted};

/// A seed short enough to type again.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000_000
}
