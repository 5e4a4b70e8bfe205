//! A short list to choose from, by arrows, number or mouse.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::Action;
use crate::tui::input::key::Key;
use crate::tui::view::theme::Theme;
use crate::tui::view::widgets::{centred, open_box};

const WIDTH: u16 = 44;

pub struct Menu<E> {
    title: &'static str,
    items: Vec<(String, Action<E>)>,
    selected: usize,
}

impl<E> Menu<E> {
    pub fn new(title: &'static str) -> Self {
        Self {
            title,
            items: Vec::new(),
            selected: 0,
        }
    }

    pub fn item(mut self, label: impl Into<String>, action: impl FnOnce(&mut E) + 'static) -> Self {
        self.items.push((label.into(), Box::new(action)));
        self
    }

    fn choose(self, item: usize, editor: &mut E) {
        if let Some((_, action)) = self.items.into_iter().nth(item) {
            action(editor);
        }
    }

    pub(super) fn press(mut self, key: Key, editor: &mut E) -> Option<Self> {
        let count = self.items.len();
        let number = key
            .symbol()
            .and_then(|digit| digit.to_digit(10))
            .map(|number| number as usize);
        if let Some(number) = number.filter(|number| (1..=count).contains(number)) {
            self.choose(number - 1, editor);
            return None;
        }
        match key.code {
            KeyCode::Enter | KeyCode::Char(' ') => {
                let selected = self.selected;
                self.choose(selected, editor);
                return None;
            }
            KeyCode::Char('q') => return None,
            KeyCode::Down | KeyCode::Tab | KeyCode::Char('j') => {
                self.selected = (self.selected + 1) % count
            }
            KeyCode::Up | KeyCode::BackTab | KeyCode::Char('k') => {
                self.selected = (self.selected + count - 1) % count
            }
            _ => {}
        }
        Some(self)
    }

    /// The box, and the first item that it shows.
    fn place(&self, screen: Rect) -> (Rect, usize) {
        let area = centred(screen, WIDTH, self.items.len());
        (area, (self.selected + 3).saturating_sub(area.height.into()))
    }

    pub(super) fn click(self, position: Position, screen: Rect, editor: &mut E) {
        let (area, first) = self.place(screen);
        if area.inner(Margin::new(1, 1)).contains(position) {
            self.choose(first + usize::from(position.y - area.y - 1), editor);
        }
    }

    pub(super) fn draw(&self, theme: &Theme, buffer: &mut Buffer) -> Rect {
        let (area, first) = self.place(buffer.area);
        let inside = open_box(area, self.title, theme.accent, buffer);
        for ((at, (label, _)), row) in self.items.iter().enumerate().skip(first).zip(inside.rows())
        {
            let shortcut = if at < 9 {
                (at + 1).to_string()
            } else {
                " ".into()
            };
            let line = if at == self.selected {
                Line::styled(format!("▶ {shortcut} {label}"), theme.chosen())
            } else {
                Line::from_iter([format!("  {shortcut} ").fg(theme.dim), label.into()])
            };
            line.render(row, buffer);
        }
        area
    }
}
