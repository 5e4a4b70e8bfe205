//! Things to choose from, a line to type, or both: then the list narrows as one types.

use std::cmp::Reverse;

use crossterm::event::{
    KeyCode::{BackTab, Char, Down, Enter, Tab, Up},
    KeyEvent,
};
use nucleo_matcher::{
    Config, Matcher, Utf32Str,
    pattern::{AtomKind, CaseMatching, Normalization, Pattern},
};

use super::{Outcome, Prompt};
use crate::tui::action::{Action, Key};

#[derive(Debug)]
pub struct Item {
    pub label: String,
    /// Shown at the right.
    pub detail: String,
    /// Other words by which it is found.
    pub synonyms: &'static str,
    pub action: Action,
}

impl Item {
    pub fn new(label: impl Into<String>, action: impl Into<Action>) -> Self {
        Self {
            label: label.into(),
            detail: String::new(),
            synonyms: "",
            action: action.into(),
        }
    }
}

/// How well an item answers what is typed. The last is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Match {
    Letters(u32),
    Synonym,
    Words(u32),
}

#[derive(Debug)]
pub struct List {
    pub title: &'static str,
    pub prompt: Option<Prompt>,
    pub items: Vec<Item>,
    /// Places in `items`, the best first.
    pub matches: Vec<usize>,
    /// A place in `matches`.
    pub selected: usize,
}

impl List {
    pub fn menu(title: &'static str, items: impl IntoIterator<Item = Item>) -> Self {
        let items = Vec::from_iter(items);
        Self {
            title,
            prompt: None,
            matches: (0..items.len()).collect(),
            items,
            selected: 0,
        }
    }

    pub fn prompt(
        title: &'static str,
        prompt: Prompt,
        items: impl IntoIterator<Item = Item>,
    ) -> Self {
        Self {
            prompt: Some(prompt),
            ..Self::menu(title, items)
        }
    }

    /// Of the item at a place in `matches`.
    pub fn action(&self, place: usize) -> Option<&Action> {
        self.matches.get(place).map(|&at| &self.items[at].action)
    }

    pub fn press(&mut self, event: KeyEvent) -> Outcome {
        let count = self.matches.len().max(1);
        let chosen = self.action(self.selected).cloned();
        match (&mut self.prompt, Key::from(event).alone()) {
            (_, Some(Down)) | (None, Some(Tab | Char('j'))) => {
                self.selected = (self.selected + 1) % count
            }
            (_, Some(Up)) | (None, Some(BackTab | Char('k'))) => {
                self.selected = (self.selected + count - 1) % count
            }
            (Some(prompt), Some(Enter)) if chosen.is_none() => return prompt.submit(),
            (_, Some(Enter)) | (None, Some(Char(' '))) => return Outcome::Closed(chosen),
            (None, Some(Char('q'))) => return Outcome::Closed(None),
            (None, Some(Char(digit @ '1'..='9'))) => {
                if let Some(action) = self.action(digit as usize - '1' as usize) {
                    return Outcome::Closed(Some(action.clone()));
                }
            }
            (None, _) => {}
            (Some(prompt), _) => {
                prompt.press(event);
                self.narrow();
            }
        }
        Outcome::Open
    }

    pub fn paste(&mut self, text: &str) {
        if let Some(prompt) = &mut self.prompt {
            prompt.insert(text.trim());
            self.narrow();
        }
    }

    fn narrow(&mut self) {
        let Some(prompt) = &self.prompt else { return };
        let typed = prompt.input.value().trim().to_lowercase();
        let pattern = Pattern::new(
            &typed,
            CaseMatching::Ignore,
            Normalization::Smart,
            AtomKind::Fuzzy,
        );
        let mut matcher = Matcher::new(Config::DEFAULT);
        let begins_words = |words: &str| {
            let mut parts = typed.split_whitespace();
            parts.all(|part| words.split(' ').any(|word| word.starts_with(part)))
        };
        let mut rate = |item: &Item| {
            let score = pattern.score(Utf32Str::new(&item.label, &mut Vec::new()), &mut matcher);
            if score.is_some() && begins_words(&item.label) {
                score.map(Match::Words)
            } else if begins_words(&format!("{} {}", item.label, item.synonyms)) {
                Some(Match::Synonym)
            } else {
                score.map(Match::Letters)
            }
        };
        let rated = self
            .items
            .iter()
            .enumerate()
            .filter_map(|(at, item)| Some((Reverse(rate(item)?), item.label.len(), at)));
        let mut rated = Vec::from_iter(rated);
        if prompt.names_a_path() {
            rated.clear();
        } else if !typed.is_empty() {
            rated.sort();
        }
        self.matches = rated.into_iter().map(|(.., at)| at).collect();
        self.selected = 0;
    }
}
