//! A long list that narrows as one types.

use std::rc::Rc;

use crossterm::event::{KeyCode, KeyEvent};
use knightpath::words::printable;
use nucleo_matcher::pattern::{AtomKind, CaseMatching, Normalization, Pattern};
use nucleo_matcher::{Config, Matcher, Utf32Str};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::{Drawn, Prompt};
use crate::tui::view::theme::Theme;
use crate::tui::view::widgets::open_box;

const WIDTH: u16 = 35;
const WIDE: u16 = 44;

pub struct Item {
    pub label: String,
    /// Shown at the right.
    pub detail: String,
    /// Other words by which it is found.
    pub synonyms: &'static str,
}

/// How well an item answers what is typed. The last is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Match {
    Letters(u32),
    Synonym,
    Words(u32),
}

/// Whether each typed word begins one of `words`.
fn begins_words(typed: &str, words: &str) -> bool {
    typed.split_whitespace().all(|part| {
        words
            .split(' ')
            .any(|word| word.starts_with(&part.to_lowercase()))
    })
}

/// Told the label that is chosen for now.
type Watcher<E> = Rc<dyn Fn(&mut E, Option<&str>)>;

pub struct Picker<E> {
    /// It is given the chosen label or, if there is none, what was typed.
    prompt: Prompt<E>,
    items: Vec<Item>,
    /// Places in `items`, the best first.
    matches: Vec<usize>,
    selected: usize,
    /// Whether what was typed is meant as it stands.
    is_literal: fn(&str) -> bool,
    watcher: Option<Watcher<E>>,
}

impl<E> Picker<E> {
    pub fn new(prompt: Prompt<E>, items: Vec<Item>) -> Self {
        Self {
            prompt,
            matches: (0..items.len()).collect(),
            items,
            selected: 0,
            is_literal: |_| false,
            watcher: None,
        }
    }

    pub fn unless(self, is_literal: fn(&str) -> bool) -> Self {
        Self { is_literal, ..self }
    }

    pub fn watched(self, watcher: impl Fn(&mut E, Option<&str>) + 'static) -> Self {
        Self {
            watcher: Some(Rc::new(watcher)),
            ..self
        }
    }

    fn chosen(&self) -> Option<&str> {
        self.matches
            .get(self.selected)
            .map(|&at| self.items[at].label.as_str())
    }

    fn narrow(&mut self, editor: &mut E) {
        let typed = self.prompt.text().trim();
        let pattern = Pattern::new(
            typed,
            CaseMatching::Ignore,
            Normalization::Smart,
            AtomKind::Fuzzy,
        );
        let (mut matcher, mut letters) = (Matcher::new(Config::DEFAULT), Vec::new());
        let mut scored: Vec<(Match, usize)> = Vec::new();
        for (at, item) in self
            .items
            .iter()
            .enumerate()
            .filter(|_| !(self.is_literal)(typed))
        {
            let score = pattern.score(Utf32Str::new(&item.label, &mut letters), &mut matcher);
            let found = match score {
                Some(score) if begins_words(typed, &item.label) => Some(Match::Words(score)),
                _ if begins_words(typed, &format!("{} {}", item.label, item.synonyms)) => {
                    Some(Match::Synonym)
                }
                score => score.map(Match::Letters),
            };
            scored.extend(found.map(|found| (found, at)));
        }
        if !typed.is_empty() {
            scored
                .sort_by_key(|&(score, at)| (std::cmp::Reverse(score), self.items[at].label.len()));
        }
        self.matches = scored.into_iter().map(|(_, at)| at).collect();
        self.select(0, editor);
    }

    fn select(&mut self, place: usize, editor: &mut E) {
        self.selected = place.min(self.matches.len().saturating_sub(1));
        if let Some(watcher) = &self.watcher {
            watcher(editor, self.chosen());
        }
    }

    pub(super) fn insert(&mut self, text: &str, editor: &mut E) {
        self.prompt.insert(text);
        self.narrow(editor);
    }

    pub(super) fn press(mut self, key: KeyEvent, editor: &mut E) -> Option<Self> {
        match key.code {
            KeyCode::Down => self.select(self.selected + 1, editor),
            KeyCode::Up => self.select(self.selected.saturating_sub(1), editor),
            KeyCode::Enter => {
                let text = self.chosen().unwrap_or(self.prompt.text()).to_owned();
                self.prompt = self.prompt.submit(&text, editor)?;
            }
            _ => {
                self.prompt = self.prompt.press(key, editor)?;
                self.narrow(editor);
            }
        }
        Some(self)
    }

    /// It stands at the right, over the panel, so that the board stays in sight.
    pub(super) fn draw(&self, theme: &Theme, buffer: &mut Buffer) -> Drawn {
        let screen = buffer.area;
        let width = if screen.width > 100 || self.watcher.is_none() {
            WIDE
        } else {
            WIDTH
        }
        .min(screen.width);
        let top = u16::from(screen.height > 8);
        let area = Rect::new(screen.right() - width, top, width, screen.height - 2 * top);
        let inside = open_box(area, self.prompt.title, theme.accent, buffer);
        let (mut lines, caret) = self.prompt.lines(theme, inside);
        let room = usize::from(inside.height).saturating_sub(lines.len());
        for (place, &at) in self
            .matches
            .iter()
            .enumerate()
            .skip((self.selected + 1).saturating_sub(room))
        {
            let Item { label, detail, .. } = &self.items[at];
            let (label, spare) = (
                printable(label),
                usize::from(inside.width).saturating_sub(detail.chars().count() + 2),
            );
            // The end of a path says more than its beginning.
            let label: String = label
                .chars()
                .skip(label.chars().count().saturating_sub(spare))
                .collect();
            lines.push(if place == self.selected {
                Line::styled(format!("▶ {label:spare$}{detail}"), theme.chosen())
            } else {
                Line::from_iter([
                    format!("  {label:spare$}").into(),
                    detail.clone().fg(theme.dim),
                ])
            });
        }
        Paragraph::new(lines).render(inside, buffer);
        Drawn { area, caret }
    }
}
