//! The files that the editor keeps for itself.

use super::notebook::Notebook;
use super::recent::Recent;
use super::recovery::Recovery;

/// The default keeps nothing on disk.
#[derive(Default)]
pub struct Records {
    pub recent: Recent,
    pub recovery: Option<Recovery>,
    /// Play takes it.
    pub drills: Notebook,
}

impl Records {
    pub fn load() -> Self {
        Self {
            recent: Recent::load(),
            drills: Notebook::open("drills"),
            recovery: super::recovery::state_folder().map(Recovery::new),
        }
    }
}
