//! Whether the board is in pixels: by the flags, by what the terminal is, and by what the user has seen there.

use super::graphics::{Probe, Protocol};
use crate::{
    launch::settings::{Appearance, Depth, GraphicsChoice},
    tui::{
        action::{Action, TerminalAction},
        dialog::Question,
        editor::Editor,
        storage::state_folder::{self, Notebook},
    },
};

/// What the notebook says of a terminal. The second is for one in which `P` has only been offered.
const VISIBLE: &str = "pixels";
const OFFERED: &str = "text";
const UNNAMED: &str = "unnamed";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Preference {
    /// Pixels where they are known to work.
    Safe,
    Pixels,
    Text,
}

#[derive(Debug)]
pub struct Pixels {
    pub probe: Probe,
    choice: GraphicsChoice,
    preference: Preference,
    terminals: Notebook,
}

impl Pixels {
    pub fn new(appearance: Appearance) -> Self {
        let preference = match appearance.graphics {
            GraphicsChoice::Auto if appearance.ascii || appearance.depth == Depth::None => {
                Preference::Text
            }
            GraphicsChoice::Auto => Preference::Safe,
            GraphicsChoice::Text => Preference::Text,
            GraphicsChoice::Kitty | GraphicsChoice::Sixel | GraphicsChoice::Iterm => {
                Preference::Pixels
            }
        };
        Self {
            probe: Probe::of_environment(),
            choice: appearance.graphics,
            preference,
            terminals: Notebook::open(state_folder::find().as_deref(), "terminals"),
        }
    }

    /// The terminal outside a multiplexer may be another each time, so what was seen through one says nothing.
    fn lasting_name(&self) -> Option<&str> {
        self.probe.family().filter(|_| !self.probe.is_multiplexed)
    }

    fn is_confirmed(&self) -> bool {
        self.lasting_name()
            .and_then(|name| self.terminals.get(name))
            == Some(VISIBLE)
    }

    pub fn protocol(&self) -> Option<Protocol> {
        match self.preference {
            Preference::Safe if !self.is_confirmed() => self.probe.trusted(),
            Preference::Safe | Preference::Pixels => self.probe.protocol(self.choice),
            Preference::Text => None,
        }
    }

    /// Whether they were asked for and cannot be had.
    pub fn are_lacking(&self) -> bool {
        self.preference == Preference::Pixels && self.protocol().is_none()
    }

    /// Says once in each kind of terminal that pixels can be tried there.
    pub fn offer(&mut self, editor: &mut Editor) {
        let family = self.probe.family().unwrap_or(UNNAMED);
        let is_untried = self.preference == Preference::Safe
            && self.protocol().is_none()
            && self.terminals.get(family).is_none();
        if is_untried && self.probe.protocol(self.choice).is_some() && editor.notice.is_none() {
            editor.say("This terminal may have pixels. P tries them");
            self.note(OFFERED);
        }
    }

    pub fn switch(&mut self, editor: &mut Editor) {
        self.preference = if self.protocol().is_some() {
            Preference::Text
        } else {
            Preference::Pixels
        };
        let is_in_doubt = self.probe.trusted().is_none() && !self.is_confirmed();
        match self.protocol() {
            Some(_) if is_in_doubt && !self.probe.is_multiplexed => self.ask_if_visible(editor),
            Some(_) => editor.say("Pixels. If the board is blank, P goes back to text"),
            None if self.preference == Preference::Text => self.reject(editor),
            None if self.probe.is_multiplexed => editor.say("tmux and its like pass no pixels on"),
            None => editor.say("This terminal claims no pixels; --graphics can insist"),
        }
    }

    /// The user can see them.
    pub fn confirm(&mut self, editor: &mut Editor) {
        if self.lasting_name().is_none() {
            return editor.say("Pixels until you quit. P goes back to text");
        }
        self.note(VISIBLE);
        editor.say("Pixels in this terminal from now on. P goes back to text");
    }

    pub fn reject(&mut self, editor: &mut Editor) {
        self.preference = Preference::Text;
        self.note(OFFERED);
        editor.say("Text. P goes back to pixels");
    }

    fn note(&mut self, entry: &str) {
        self.terminals
            .update(self.probe.family().unwrap_or(UNNAMED), |_| entry.into());
    }

    fn ask_if_visible(&self, editor: &mut Editor) {
        let yes = if self.lasting_name().is_some() {
            "yes, and remember it"
        } else {
            "yes"
        };
        let question = Question::new("Pixels", "Can you see the board round this box?")
            .answer("y", yes, Action::Terminal(TerminalAction::KeepPixels))
            .answer(
                "n P",
                "no, back to text",
                Action::Terminal(TerminalAction::DropPixels),
            );
        editor.ask(question);
    }
}
