//! The modes, a folder each: its state, its own commands, its panel and its picture.

pub mod panel;
pub mod path;
pub mod play;
pub mod search;
pub mod tour;

use std::sync::Arc;

use knightpath::{
    Leaper,
    chess::Position,
    draw::{PathPicture, Picture, PositionPicture},
};
use panel::{Describe, Panel};

use super::{
    action::{Action, Command, Key, TextForm},
    camera::Sizing,
    editor::{Editor, Manner},
    jobs::Activity,
    storage::export::Slide,
};
use crate::launch::ModeName;

pub trait Mode: Describe {
    fn manner(&self) -> Manner {
        Manner::default()
    }

    /// What a key does here, if the mode takes it ahead of the table of commands.
    fn take_key(&self, _: &Editor, _: Key) -> Option<Action> {
        None
    }

    /// What `Ctrl-S` saves, if that is not the board.
    fn save(&self, _: &Editor) -> Option<Action> {
        None
    }

    /// Catches up with the document, and sets the replay. It runs before every frame, so it starts work only when
    /// something changed.
    fn update(&mut self, editor: &mut Editor);

    /// For the screen and for export alike.
    fn picture(&self, editor: &Editor) -> Arc<dyn Picture>;

    /// What it is still working out.
    fn activity(&self) -> Option<Activity>;

    /// Whether `command` needs something that is still being worked out. Keys wait for nothing else.
    fn holds_up(&self, command: Command) -> bool;

    /// What it can write besides its picture. The first is what `Y` copies.
    fn exports(&self, editor: &Editor) -> Vec<TextForm>;

    fn slide(&self, _: &Editor) -> Option<Slide> {
        None
    }

    /// The piece whose moves it shows.
    fn leaper(&self, editor: &Editor) -> Leaper {
        editor.leaper
    }

    fn sizing(&self, _: &Editor) -> Sizing {
        Sizing::default()
    }

    /// Another mode is taking over, so work that nobody will see can stop.
    fn rest(&mut self);

    /// Esc: puts away overlays and the like.
    fn close(&mut self);
}

#[derive(Debug)]
pub struct Modes {
    pub path: path::PathMode,
    pub search: search::SearchMode,
    pub tour: tour::TourMode,
    pub play: play::PlayMode,
}

impl Modes {
    pub fn get(&self, name: ModeName) -> &dyn Mode {
        match name {
            ModeName::Path => &self.path,
            ModeName::Search => &self.search,
            ModeName::Tour => &self.tour,
            ModeName::Play => &self.play,
        }
    }

    pub fn get_mut(&mut self, name: ModeName) -> &mut dyn Mode {
        match name {
            ModeName::Path => &mut self.path,
            ModeName::Search => &mut self.search,
            ModeName::Tour => &mut self.tour,
            ModeName::Play => &mut self.play,
        }
    }
}

/// A position with no answer on it.
pub fn bare_picture(position: &Arc<Position>, leaper: Leaper) -> Arc<dyn Picture> {
    let picture = PathPicture::unsolved(position.board().clone(), leaper);
    PositionPicture::around(picture, position)
}
