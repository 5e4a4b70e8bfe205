//! Opening, saving and exporting, and what the editor keeps for itself in the state folder.

pub mod export;
pub mod opening;
pub mod recovery;
pub mod state_folder;
pub mod writing;
