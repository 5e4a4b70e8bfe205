//! What wakes the event loop.

use crossterm::event::Event;
use knightpath::draw::Shade;

use crate::tui::view::camera::CellSize;

#[derive(Debug, PartialEq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "Windows has no signals"))]
pub enum Message {
    Input(Event),
    Reply(Reply),
    /// A background job has finished, or the window has changed.
    Wake,
    Signal(i32),
    Suspend,
    /// The process has been stopped and continued, and a shell may have had the terminal meanwhile.
    Continued,
}

/// The terminal's answer to a query.
#[derive(Debug, PartialEq)]
pub enum Reply {
    Background(Shade),
    /// With its version, as in `kitty(0.41.1)`.
    Name(String),
    Cell(CellSize),
    /// Its device attributes. Every terminal gives these, so they mark the end of its answers.
    Attributes(Vec<u16>),
}

pub const HANG_UP: Message = Message::Signal(1);
