//! Whether the board is in pixels: by the flags, by what the terminal is, and by what the user has seen there.

use super::graphics::{Probe, Protocol};
use crate::tui::dialog::Question;
use crate::tui::editor::{Editor, Order, Request, Sight};
use crate::tui::files::notebook::Notebook;
use crate::tui::view::theme::{Appearance, Depth, GraphicsChoice};

/// What the notebook says of a terminal. The second is for one in which `P` has only been offered.
const VISIBLE: &str = "pixels";
const OFFERED: &str = "text";
const UNNAMED: &str = "unnamed";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wish {
    /// Pixels where they are known to work.
    Safe,
    Pixels,
    Text,
}

pub struct Pixels {
    pub probe: Probe,
    choice: GraphicsChoice,
    wish: Wish,
    terminals: Notebook,
}

impl Pixels {
    pub fn new(appearance: Appearance) -> Self {
        let wish = match appearance.graphics {
            GraphicsChoice::Auto if appearance.ascii || appearance.depth == Depth::None => {
                Wish::Text
            }
            GraphicsChoice::Auto => Wish::Safe,
            GraphicsChoice::Text => Wish::Text,
            GraphicsChoice::Kitty | GraphicsChoice::Sixel | GraphicsChoice::Iterm => Wish::Pixels,
        };
        Self {
            probe: Probe::of_environment(),
            choice: appearance.graphics,
            wish,
            terminals: Notebook::open("terminals"),
        }
    }

    fn is_confirmed(&self) -> bool {
        self.probe
            .family()
            .is_some_and(|family| self.terminals.get(family) == Some(VISIBLE))
    }

    pub fn protocol(&self) -> Option<Protocol> {
        match self.wish {
            Wish::Safe if !self.is_confirmed() => self.probe.trusted(),
            Wish::Safe | Wish::Pixels => self.probe.protocol(self.choice),
            Wish::Text => None,
        }
    }

    /// Whether they were asked for and cannot be had.
    pub fn are_lacking(&self) -> bool {
        self.wish == Wish::Pixels && self.protocol().is_none()
    }

    /// Says once in each kind of terminal that pixels can be tried there.
    pub fn offer(&mut self, editor: &mut Editor) {
        let family = self.probe.family().unwrap_or(UNNAMED);
        let is_untried = self.wish == Wish::Safe
            && self.protocol().is_none()
            && self.terminals.get(family).is_none();
        if is_untried && self.probe.protocol(self.choice).is_some() && editor.notice().is_none() {
            editor.say("This terminal may have pixels. P tries them");
            self.terminals.set(family, OFFERED);
        }
    }

    pub fn switch(&mut self, editor: &mut Editor) {
        self.wish = if self.protocol().is_some() {
            Wish::Text
        } else {
            Wish::Pixels
        };
        let may_be_remembered = self.probe.family().is_some() && self.probe.trusted().is_none();
        match self.protocol() {
            Some(_) if may_be_remembered && !self.is_confirmed() => ask_if_visible(editor),
            Some(_) => editor.say("Pixels. If the board is blank, P goes back to text"),
            None if self.wish == Wish::Text => self.judge(Sight::Blank, editor),
            None if self.probe.is_multiplexed => editor.say("tmux and its like pass no pixels on"),
            None => editor.say("This terminal claims no pixels; --graphics can insist"),
        }
    }

    pub fn judge(&mut self, sight: Sight, editor: &mut Editor) {
        let (wish, entry, words) = match sight {
            Sight::Visible => (
                Wish::Pixels,
                VISIBLE,
                "Pixels in this terminal from now on. P goes back to text",
            ),
            Sight::Blank => (Wish::Text, OFFERED, "Text. P goes back to pixels"),
        };
        self.wish = wish;
        self.terminals
            .set(self.probe.family().unwrap_or(UNNAMED), entry);
        editor.say(words);
    }
}

fn ask_if_visible(editor: &mut Editor) {
    let judge = |sight| {
        move |editor: &mut Editor| editor.request(Request::Terminal(Order::JudgePixels(sight)))
    };
    let question = Question::new("Pixels", "Can you see the board round this box?".into())
        .answer("y", "yes, and remember it", judge(Sight::Visible))
        .answer("n P", "no, back to text", judge(Sight::Blank));
    editor.ask(question);
}
