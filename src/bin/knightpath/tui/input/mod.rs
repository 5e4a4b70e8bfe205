//! Keys, the mouse, and the commands that they run.

pub mod command;
pub mod command_palette;
pub mod commands;
pub mod key;
pub mod mouse;
