//! A question that one key answers.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::Action;
use crate::tui::input::key::Key;
use crate::tui::view::theme::Theme;
use crate::tui::view::widgets::{DIALOG_WIDTH, centred, dialog_room, key_hint, open_box, wrapped};

struct Answer<E> {
    keys: Vec<Key>,
    /// Empty for an answer that is not offered.
    words: &'static str,
    action: Action<E>,
}

pub struct Question<E> {
    title: &'static str,
    text: String,
    answers: Vec<Answer<E>>,
}

impl<E> Question<E> {
    pub fn new(title: &'static str, text: String) -> Self {
        Self {
            title,
            text,
            answers: Vec::new(),
        }
    }

    pub fn answer(
        mut self,
        keys: &str,
        words: &'static str,
        action: impl FnOnce(&mut E) + 'static,
    ) -> Self {
        self.answers.push(Answer {
            keys: keys.split(' ').map(Key::named).collect(),
            words,
            action: Box::new(action),
        });
        self
    }

    pub(super) fn takes(&self, name: &str) -> bool {
        self.answers
            .iter()
            .any(|answer| answer.keys.contains(&Key::named(name)))
    }

    pub(super) fn press(mut self, mut key: Key, editor: &mut E) -> Option<Self> {
        let is_exact = self.answers.iter().any(|answer| answer.keys.contains(&key));
        if !is_exact && let KeyCode::Char(letter) = &mut key.code {
            letter.make_ascii_lowercase();
        }
        let Some(at) = self
            .answers
            .iter()
            .position(|answer| answer.keys.contains(&key))
        else {
            return Some(self);
        };
        (self.answers.swap_remove(at).action)(editor);
        None
    }

    pub(super) fn draw(&self, theme: &Theme, buffer: &mut Buffer) -> Rect {
        let offered = self
            .answers
            .iter()
            .filter(|answer| !answer.words.is_empty());
        let keys = offered.flat_map(|answer| {
            key_hint(
                theme,
                &answer.keys[0].short_name(),
                &format!("{}   ", answer.words),
            )
        });
        let mut lines = wrapped(&self.text, dialog_room(buffer.area), Style::new());
        lines.extend([Line::default(), Line::from_iter(keys)]);
        let area = centred(buffer.area, DIALOG_WIDTH, lines.len());
        let inside = open_box(area, self.title, theme.accent, buffer);
        // If something must be cut off, it is not the keys.
        let hidden = (lines.len() as u16).saturating_sub(inside.height);
        Paragraph::new(lines)
            .scroll((hidden, 0))
            .render(inside, buffer);
        area
    }
}
