//! The modes, a folder each.

pub mod panel;
mod path;
mod play;
pub mod replay;
mod search;
mod start;
mod tour;

use path::PathMode;
use play::PlayMode;
use search::SearchMode;
pub use start::{Attempt, Review, Start};
use tour::TourMode;

use super::mode::{Tab, tab};

type Make = fn(&mut Start) -> Box<dyn Tab>;

/// By name, in the order that Tab goes round them.
pub const MODES: [(&str, Make); 4] = [
    ("path", |start| tab(PathMode::new(start))),
    ("search", |start| tab(SearchMode::new(start))),
    ("tour", |start| tab(TourMode::new(start))),
    ("play", |start| tab(PlayMode::new(start))),
];
