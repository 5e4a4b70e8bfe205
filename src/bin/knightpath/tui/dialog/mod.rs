//! The boxes that open over the board. A dialog takes keys until it has an [`Action`] to give. `view` draws it.

mod list;
pub mod paths;
mod prompt;

use std::time::Instant;

use crossterm::event::{KeyCode, KeyEvent};
pub use list::{Item, List};
pub use prompt::Prompt;

use super::action::{Action, Command, Key, keys};

const PAGE: i16 = 10;

#[derive(Debug, derive_more::From)]
pub enum Dialog {
    /// How far down all the keys it is. `None` on the first page.
    Help(Option<u16>),
    Question(Question),
    List(List),
}

/// What a key has done to a dialog.
#[derive(Debug)]
pub enum Outcome {
    Open,
    Closed(Option<Action>),
}

/// One key answers it.
#[derive(Debug)]
pub struct Question {
    pub title: &'static str,
    pub text: String,
    pub answers: Vec<Answer>,
    pub hearing: Hearing,
}

/// Which keys a question takes. One that was typed for something else must not answer it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hearing {
    /// Even those typed ahead, since no answer loses anything.
    Always,
    /// Those typed ahead too, if it follows its own key at once.
    IfExpected,
    /// None, until it has been drawn.
    OnceDrawn,
    /// Those that arrived after it was drawn.
    Since(Instant),
}

#[derive(Debug)]
pub struct Answer {
    pub keys: Vec<Key>,
    /// Empty for an answer that is not offered.
    pub words: &'static str,
    action: Option<Action>,
}

impl Question {
    pub fn new(title: &'static str, text: impl Into<String>) -> Self {
        Self {
            title,
            text: text.into(),
            answers: Vec::new(),
            hearing: Hearing::IfExpected,
        }
    }

    pub fn answer(
        mut self,
        names: &str,
        words: &'static str,
        action: impl Into<Option<Action>>,
    ) -> Self {
        self.answers.push(Answer {
            keys: keys(names).collect(),
            words,
            action: action.into(),
        });
        self
    }

    pub fn hearing(self, hearing: Hearing) -> Self {
        Self { hearing, ..self }
    }

    /// A capital stands for its small letter, unless it has an answer of its own.
    fn find(&self, key: Key) -> Option<&Answer> {
        let exact = |key: Key| {
            self.answers
                .iter()
                .find(|answer| answer.keys.contains(&key))
        };
        let small = key
            .symbol()
            .map(|letter| KeyCode::Char(letter.to_ascii_lowercase()));
        exact(key).or_else(|| exact(Key::plain(small?)))
    }
}

impl Dialog {
    pub fn hears(&self, arrived: Instant) -> bool {
        let Self::Question(question) = self else {
            return true;
        };
        match question.hearing {
            Hearing::Always | Hearing::IfExpected => true,
            Hearing::OnceDrawn => false,
            Hearing::Since(drawn) => arrived >= drawn,
        }
    }

    /// Has a question go from one way of hearing to another.
    pub fn change_hearing(&mut self, from: Hearing, to: Hearing) {
        if let Self::Question(question) = self
            && question.hearing == from
        {
            question.hearing = to;
        }
    }

    /// `most_scroll` is how far the help can go.
    pub fn press(&mut self, event: KeyEvent, most_scroll: u16) -> Outcome {
        let key = Key::from(event);
        if let Self::Question(question) = self
            && let Some(answer) = question.find(key)
        {
            return Outcome::Closed(answer.action.clone());
        }
        // Where text is typed, Ctrl-C only gives that up.
        let is_typing = matches!(self, Self::List(list) if list.prompt.is_some());
        if key == Key::ESC || (key == Key::CTRL_C && is_typing) {
            return Outcome::Closed(None);
        }
        if key == Key::CTRL_C {
            return Outcome::Closed(Some(Command::Quit.into()));
        }
        match self {
            Self::Question(_) => Outcome::Open,
            Self::List(list) => list.press(event),
            Self::Help(scroll) => {
                let by = match key.alone() {
                    Some(KeyCode::Down | KeyCode::Char('j')) => 1,
                    Some(KeyCode::Up | KeyCode::Char('k')) => -1,
                    Some(KeyCode::PageDown | KeyCode::Right | KeyCode::Char(' ')) => PAGE,
                    Some(KeyCode::PageUp | KeyCode::Left) => -PAGE,
                    _ => return Outcome::Closed(None),
                };
                *scroll = match *scroll {
                    None | Some(0) if by < 0 => None,
                    None => Some(0),
                    Some(scroll) => Some(scroll.saturating_add_signed(by).min(most_scroll)),
                };
                Outcome::Open
            }
        }
    }
}
