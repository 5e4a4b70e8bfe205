//! What wakes the event loop.

use std::time::Instant;

use crossterm::event::Event;
use knightpath::draw::Shade;

use crate::{system::signals::Signal, tui::camera::CellSize};

#[derive(Debug, PartialEq)]
pub enum Message {
    Input(Event),
    Reply(Reply),
    /// A background job has finished.
    Wake,
    Signal(Signal),
}

/// A message, and when it reached us. It may wait a while for the event loop.
#[derive(Debug)]
pub struct Stamped {
    pub message: Message,
    pub arrived: Instant,
}

impl From<Message> for Stamped {
    fn from(message: Message) -> Self {
        Self {
            message,
            arrived: Instant::now(),
        }
    }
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

pub const HANG_UP: Message = Message::Signal(Signal::End(1));
