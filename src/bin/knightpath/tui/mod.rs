//! The editor. Each of its rooms uses only those that are listed after it:
//!
//! `terminal`, `app`, `input`, `view`, `mouse`, `modes`, `storage`, `editing`, `editor`, `dialog`, `jobs`, `action`, and
//! then `pen`, `document`, `replay`, `camera` and `theme`.

mod action;
mod app;
mod camera;
mod dialog;
mod document;
mod editing;
mod editor;
mod input;
mod jobs;
mod modes;
mod mouse;
mod pen;
mod replay;
mod storage;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod view;

pub use terminal::run;

/// The item `by` places on from `current`, round and round.
fn cycled<T: Copy + PartialEq>(all: &[T], current: T, by: isize) -> T {
    let at = all.iter().position(|&item| item == current).unwrap_or(0);
    all[(at as isize + by).rem_euclid(all.len() as isize) as usize]
}
