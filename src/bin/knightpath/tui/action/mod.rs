//! Everything that can happen in the editor, as data. A key, the palette, the mouse, a dialog's answer and a finished
//! task each give an [`Action`], and `App::apply` carries it out.

pub mod basics;
mod command;
mod keys;
mod output;
pub mod table;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

pub use command::{
    ChessCommand, Command, Dealing, Direction, EditCommand, FileCommand, Making, Overlay,
    PathCommand, PlayCommand, ReplayCommand, SearchCommand, TourCommand, ViewCommand,
};
use crossterm::event::MouseEvent;
pub use keys::{Key, keys};
use knightpath::{chess::Position, tour::Tour};
pub use output::{Output, TextForm, Writing};

use super::document::Version;
use crate::launch::{FileState, Opened};

#[derive(Clone, Debug, derive_more::From)]
pub enum Action {
    #[from]
    Run(Command),
    /// One that was chosen in the palette, which remembers it.
    RunByName(Command),
    Point(MouseEvent),
    Paste(String),
    /// A key that is part of a move typed in Play.
    Type(Key),
    Tell(Notice),
    /// The keys that are waiting counted on what has failed, so they are dropped.
    Fail(Notice),
    /// One that would lose unsaved work, once the user has agreed to that.
    Confirmed(Box<Action>),
    /// Likewise for a tour that was finished in Play. The document may still be asked about.
    WithoutTour(Box<Action>),

    Open(PathBuf),
    /// Leaves this document for another.
    #[from(Opened)]
    Show(Arc<Opened>),
    /// Takes up a recovery file, or deletes it.
    Recover(PathBuf),
    DeleteRecovery(PathBuf),

    /// What a tool has made of the board, and what the user would not expect of it.
    Reshaped(Arc<Position>, Option<&'static str>),
    Resized(Arc<Position>),
    Generated(Arc<Position>),

    /// Asks for a name, and suggests the one that it has.
    AskPath(Writing),
    Write(Writing),
    /// With the reason, which follows the file's name.
    AskOverwrite(Writing, String),
    Overwrite(Writing),
    Saved(Version, Box<FileState>, Option<Box<Action>>),
    /// What to say, and the tour that is now safe, if it was one.
    Exported(String, Option<Arc<Tour>>),

    Terminal(TerminalAction),
}

/// What only the event loop can do.
#[derive(Clone, Debug, PartialEq)]
pub enum TerminalAction {
    Copy(Copied),
    /// By way of the terminal, since no command took it.
    SendCopy(Copied),
    SwitchPixels,
    /// The user's word on whether the pixels can be seen.
    KeepPixels,
    DropPixels,
    Redraw,
    /// The user has saved, or chosen not to.
    Exit,
    /// Unsaved work stays in its recovery file.
    Abort,
}

/// Text for the clipboard.
#[derive(Clone, Debug, PartialEq)]
pub struct Copied {
    pub text: String,
    /// Its name in the notice.
    pub what: &'static str,
}

/// Shown until the next key: in the footer, or with a title in a box.
#[derive(Clone, Debug)]
pub struct Notice {
    pub title: Option<&'static str>,
    pub text: String,
}

/// The tasks that must be over before an action is carried out. Until then it waits, and so do the keys typed after it.
#[derive(Clone, Copy, Debug)]
pub enum Wait {
    Nothing,
    /// Those that will replace the board.
    Board,
    /// A save as well, since that decides the document's name and whether it is unsaved.
    Save,
    /// All that write anything as well.
    Writing,
}

impl Action {
    pub fn say(text: impl Into<String>) -> Self {
        let text = text.into();
        Self::Tell(Notice { title: None, text })
    }

    pub fn confirmed(self) -> Self {
        Self::Confirmed(self.into())
    }

    /// Whether the document, with all its history, would be gone afterwards.
    pub fn leaves_document(&self) -> bool {
        matches!(
            self,
            Self::Open(_)
                | Self::Show(_)
                | Self::Run(Command::Quit | Command::Play(PlayCommand::Deal(_)))
        )
    }

    pub fn waits_for(&self) -> Wait {
        match self {
            Self::Run(command) => command.waits_for(),
            Self::Open(_) | Self::Show(_) => Wait::Save,
            Self::Write(Writing {
                output: Output::Board(_),
                ..
            }) => Wait::Save,
            Self::Point(_) | Self::Paste(_) | Self::Type(_) => Wait::Board,
            _ => Wait::Nothing,
        }
    }

    /// The file that it reads or writes.
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::Open(path)
            | Self::Write(Writing { path, .. })
            | Self::Overwrite(Writing { path, .. }) => Some(path),
            _ => None,
        }
    }
}
