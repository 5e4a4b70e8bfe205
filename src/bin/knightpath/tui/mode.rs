//! What a mode is. It owns its state, jobs and replay, and nothing outside it asks which mode it is.

use std::sync::Arc;

use knightpath::draw::Picture;
use knightpath::{Leaper, Square};

use super::dialog::{Primer, Section};
use super::editor::Editor;
use super::files::content::Content;
use super::files::export::Slide;
use super::input::command::{About, Group, keys_of_line};
use super::input::key::Key;
use super::modes::panel::Panel;
use super::modes::replay::Replay;
use super::tools::Ends;
use super::view::layout::Wishes;
use super::work::Activity;

/// What became of a click on a square.
#[derive(PartialEq, Eq)]
pub enum Click {
    Taken,
    LeftForEditing,
}

/// The names of commands, and what they do.
pub type Basic = (&'static [&'static str], &'static str);

/// They end every mode's list.
const COMMON_BASICS: [Basic; 4] = [
    (&["next mode"], "next mode: Path, Search, Tour, Play"),
    (&["save"], "save"),
    (&["palette"], "find any command by name"),
    (&["quit"], "quit"),
];

pub trait Mode {
    fn commands() -> Vec<Group<Self>>
    where
        Self: Sized;

    /// What it does, for the first page of the help.
    fn about() -> &'static str
    where
        Self: Sized;

    /// The few things that a newcomer does first.
    fn basics() -> &'static [Basic]
    where
        Self: Sized;

    /// Catches up with the document. It runs before every frame, so it starts work only when something changed.
    fn update(&mut self, editor: &Editor);

    /// For the screen and for export alike.
    fn picture(&self, editor: &Editor) -> Arc<dyn Picture>;

    fn panel<'a>(&'a self, editor: &'a Editor) -> Panel<'a>;

    fn replay(&self) -> &Replay;

    fn replay_mut(&mut self) -> &mut Replay;

    /// What it is still working out.
    fn activity(&self) -> Option<Activity>;

    /// What it can write besides its picture. The first is what `Y` copies.
    fn exports(&self, editor: &Editor) -> Vec<Content>;

    /// Its picture with words beside it, if it has such a thing.
    fn slide(&self, _editor: &Editor) -> Option<Slide> {
        None
    }

    /// What the user has made in it, outside the document, and not yet written.
    fn unsaved(&self) -> Option<&Content> {
        None
    }

    /// The piece whose moves it shows.
    fn leaper(&self, editor: &Editor) -> Leaper {
        editor.leaper()
    }

    fn wishes(&self, _editor: &Editor) -> Wishes {
        Wishes::default()
    }

    fn ends(&self) -> Ends {
        Ends::Protected
    }

    fn click(&mut self, _editor: &mut Editor, _square: Square) -> Click {
        Click::LeftForEditing
    }

    /// Whether `key` is text for [`Self::type_key`] just now, and not a command.
    fn takes_key(&self, _editor: &Editor, _key: Key) -> bool {
        false
    }

    fn type_key(&mut self, _editor: &mut Editor, _key: Key) {}

    /// Whether it shows a running clock, which needs frames when nothing else does.
    fn is_timing(&self) -> bool {
        false
    }

    /// Another mode is taking over, so work that nobody will see can stop.
    fn rest(&mut self) {}

    /// Esc: puts away overlays and the like.
    fn close(&mut self) {}
}

/// A mode with its commands, whatever its type. Commands are named by their place in [`Self::commands`].
pub trait Tab {
    fn mode(&self) -> &dyn Mode;
    fn mode_mut(&mut self) -> &mut dyn Mode;
    fn commands(&self) -> Vec<&About>;
    fn run(&mut self, command: usize, editor: &mut Editor);
    /// The commands that the footer may name just now.
    fn hinted(&self, editor: &Editor) -> Vec<&About>;
    fn primer(&self) -> Primer;
    fn help(&self) -> Vec<Section>;
}

struct Bound<M> {
    mode: M,
    groups: Vec<Group<M>>,
}

pub fn tab<M: Mode + 'static>(mode: M) -> Box<dyn Tab> {
    Box::new(Bound {
        mode,
        groups: M::commands(),
    })
}

impl<M: Mode> Tab for Bound<M> {
    fn mode(&self) -> &dyn Mode {
        &self.mode
    }

    fn mode_mut(&mut self) -> &mut dyn Mode {
        &mut self.mode
    }

    fn commands(&self) -> Vec<&About> {
        self.groups
            .iter()
            .flat_map(|group| &group.commands)
            .map(|command| &command.about)
            .collect()
    }

    fn run(&mut self, command: usize, editor: &mut Editor) {
        if let Some(command) = self
            .groups
            .iter()
            .flat_map(|group| &group.commands)
            .nth(command)
        {
            (command.run)(&mut self.mode, editor);
        }
    }

    fn hinted(&self, editor: &Editor) -> Vec<&About> {
        let commands = self.groups.iter().flat_map(|group| &group.commands);
        commands
            .filter(|command| command.about.hint.is_some() && (command.is_apt)(&self.mode, editor))
            .map(|command| &command.about)
            .collect()
    }

    fn primer(&self) -> Primer {
        let commands = self.commands();
        let line = |&(names, does): &Basic| {
            let named = names.iter().map(|&name| {
                commands
                    .iter()
                    .find(|command| command.name == name)
                    .expect("a test opens every help")
            });
            (keys_of_line(&Vec::from_iter(named.copied())), does)
        };
        Primer {
            about: M::about(),
            lines: M::basics().iter().chain(&COMMON_BASICS).map(line).collect(),
        }
    }

    fn help(&self) -> Vec<Section> {
        self.groups
            .iter()
            .map(|group| Section {
                title: group.title,
                lines: group.help_lines(),
            })
            .collect()
    }
}

/// The item `by` places on from `current`, round and round.
pub fn cycled<T: Copy + PartialEq>(all: &[T], current: T, by: isize) -> T {
    let at = all.iter().position(|&item| item == current).unwrap_or(0);
    all[(at as isize + by).rem_euclid(all.len() as isize) as usize]
}
