//! The editor. `editor` is what the modes share, `app` hands them input, `view` draws them, and `terminal` runs
//! it all in a loop.

mod app;
mod dialog;
mod document;
mod editor;
mod files;
mod input;
mod mode;
mod modes;
mod surface;
mod terminal;
#[cfg(test)]
mod tests;
mod tools;
mod view;
mod work;

pub use app::Launch;
pub use document::{Cases, Opened};
pub use files::settings::AppearanceFlags;
pub use modes::{Attempt, MODES, Review};
pub use terminal::run;
pub use view::theme::colour_is_unwanted;

/// A seed short enough to type again.
pub fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(0) % 1_000_000_000
}
