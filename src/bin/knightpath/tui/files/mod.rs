//! Opening, saving and exporting, and what the editor keeps for itself.

pub mod content;
pub mod export;
pub mod notebook;
pub mod opening;
pub mod paths;
pub mod recent;
pub mod records;
pub mod recovery;
pub mod saving;
pub mod settings;
pub mod writing;
