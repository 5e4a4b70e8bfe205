//! The groups of commands that several modes have. A mode lists those that it wants beside its own.

mod boards;
mod chess;
mod draw;
mod edit;
mod piece;
mod replay;
mod view;

pub use boards::boards;
pub use chess::chess;
pub use draw::draw;
pub use edit::edit;
pub use piece::piece;
pub use replay::replay;
pub use view::view;

/// For a mode's basics.
pub const MOVES: &[&str] = &["move up", "move down", "move left", "move right"];
pub const ENDS: &[&str] = &["place the start", "place the destination"];
