//! A line to type.

use std::path::{PathBuf, is_separator};

use anyhow::{Result, anyhow};
use crossterm::event::{Event, KeyCode, KeyEvent};
use knightpath::words::capitalised;
use tui_input::{Input, InputRequest, backend::crossterm::to_input_request};

use super::{Outcome, paths};
use crate::tui::action::Action;

const MAX_TYPED: usize = 4096;

/// An error keeps the prompt open, with what was typed.
type Parse = Box<dyn Fn(&str) -> Result<Action>>;

#[derive(derive_more::Debug)]
pub struct Prompt {
    /// A line on what to type.
    pub advice: &'static str,
    pub input: Input,
    /// Whether the text is still our suggestion, which typing replaces.
    pub is_suggested: bool,
    is_path: bool,
    pub error: Option<String>,
    pub completions: Vec<String>,
    #[debug(skip)]
    parse: Parse,
}

impl Prompt {
    pub fn new<A: Into<Action>>(
        advice: &'static str,
        parse: impl Fn(&str) -> Result<A> + 'static,
    ) -> Self {
        Self {
            advice,
            input: Input::default(),
            is_suggested: false,
            is_path: false,
            error: None,
            completions: Vec::new(),
            parse: Box::new(move |text| parse(text).map(A::into)),
        }
    }

    pub fn for_path(parse: impl Fn(PathBuf) -> Result<Action> + 'static) -> Self {
        Self {
            is_path: true,
            ..Self::new("Tab completes; ~ is your home folder", move |text| {
                parse(paths::expand(text))
            })
        }
    }

    pub fn suggesting(self, text: impl ToString) -> Self {
        Self {
            input: Input::new(text.to_string()),
            is_suggested: true,
            ..self
        }
    }

    /// Whether what is typed is meant as it stands, and not as a search among files.
    pub fn names_a_path(&self) -> bool {
        let typed = self.input.value().trim();
        self.is_path && (typed.contains(is_separator) || paths::expand(typed).is_file())
    }

    pub fn insert(&mut self, text: &str) {
        for symbol in text
            .chars()
            .filter(|symbol| !symbol.is_control())
            .take(MAX_TYPED)
        {
            self.edit(InputRequest::InsertChar(symbol));
        }
    }

    fn edit(&mut self, request: InputRequest) {
        if self.is_suggested && matches!(request, InputRequest::InsertChar(_)) {
            self.input.reset();
        }
        self.input.handle(request);
        self.is_suggested = false;
        self.error = None;
        self.completions.clear();
    }

    pub fn press(&mut self, key: KeyEvent) {
        if key.code == KeyCode::Tab && self.is_path {
            let (completed, names) = paths::complete(self.input.value());
            self.input = Input::new(completed);
            self.edit(InputRequest::GoToEnd);
            self.completions = names;
        } else if let Some(request) = to_input_request(&Event::Key(key)) {
            self.edit(request);
        }
    }

    pub fn submit(&mut self) -> Outcome {
        let parsed = match self.input.value().trim() {
            "" => Err(anyhow!("type something, or press Esc")),
            text => (self.parse)(text),
        };
        match parsed {
            Ok(action) => return Outcome::Closed(Some(action)),
            Err(error) => self.error = Some(capitalised(format!("{error:#}"))),
        }
        Outcome::Open
    }
}
