//! The editor. `editor` is what the modes share, `app` hands them input, `view` draws them, and `terminal` runs
//! it all in a loop.

mod app;
mod camera;
mod cases;
mod command;
mod commands;
mod content;
mod dialog;
mod document;
mod drawing;
mod editor;
mod examples;
mod export;
mod generating;
mod job;
mod key;
mod layout;
mod mode;
mod modes;
mod mouse;
mod opening;
mod overwrite;
mod palette;
mod panel;
mod paths;
mod pen;
mod recent;
mod recovery;
mod replay;
mod saving;
mod surface;
mod task;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod tools;
mod view;
mod widgets;

pub use app::Launch;
pub use cases::Cases;
pub use document::Opened;
pub use modes::{Attempt, MODES, Review};
pub use terminal::run;
pub use theme::{Appearance, colour_is_unwanted};

/// A seed short enough to type again.
pub fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(0) % 1_000_000_000
}
