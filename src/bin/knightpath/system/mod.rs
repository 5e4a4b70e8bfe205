//! What the commands and the editor both need of the machine: files, signals, and the user's own program.

pub mod command_line;
pub mod files;
pub mod process;
pub mod program;
pub mod signals;
pub mod solver;
