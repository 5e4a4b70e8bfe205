//! One mode's help: a page for a newcomer, and then all its keys, in as many columns as the screen has room for.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use crate::tui::input::key::Key;
use crate::tui::view::theme::Theme;
use crate::tui::view::widgets::{DIALOG_WIDTH, centred, dialog_room, key_hint, open_box, wrapped};

const COLUMN: u16 = 38;
/// The room for keys, unless a section has longer ones.
const USUAL_KEYS: usize = 12;
const PAGE: i16 = 10;

#[derive(Clone, PartialEq)]
pub struct Section {
    pub title: &'static str,
    /// Keys, and what they do.
    pub lines: Vec<(String, &'static str)>,
}

pub struct Primer {
    pub about: &'static str,
    pub lines: Vec<(String, &'static str)>,
}

pub struct Help {
    primer: Primer,
    sections: Vec<Section>,
    /// How far down all the keys it is. `None` on the first page.
    scroll: Option<u16>,
}

fn key_lines<'a>(theme: &Theme, lines: &[(String, &'static str)]) -> Vec<Line<'a>> {
    let width = lines
        .iter()
        .map(|(keys, _)| keys.len())
        .fold(USUAL_KEYS, usize::max);
    let line = |(keys, does): &(String, &'static str)| {
        Line::from_iter([format!("{keys:<width$} ").fg(theme.accent), (*does).into()])
    };
    lines.iter().map(line).collect()
}

/// With a blank line between sections.
fn height(column: &[Section]) -> usize {
    column
        .iter()
        .map(|section| section.lines.len() + 2)
        .sum::<usize>()
        .saturating_sub(1)
}

impl Help {
    pub fn new(primer: Primer, sections: Vec<Section>) -> Self {
        Self {
            primer,
            sections,
            scroll: None,
        }
    }

    /// The sections in order, cut into the shortest columns that fit side by side.
    fn columns(&self, screen: Rect) -> Vec<&[Section]> {
        let most = usize::from(screen.width.saturating_sub(4) / COLUMN).max(1);
        let cut = |limit: usize| {
            let (mut columns, mut rest) = (Vec::new(), &self.sections[..]);
            while !rest.is_empty() {
                let fitting = (1..=rest.len()).rfind(|&count| height(&rest[..count]) <= limit);
                let (column, after) = rest.split_at(fitting.unwrap_or(1));
                columns.push(column);
                rest = after;
            }
            columns
        };
        (1..=height(&self.sections))
            .map(cut)
            .find(|columns| columns.len() <= most)
            .unwrap_or_default()
    }

    fn height(&self, screen: Rect) -> usize {
        self.columns(screen)
            .into_iter()
            .map(height)
            .max()
            .unwrap_or(0)
    }

    /// How far it can scroll.
    fn overflow(&self, screen: Rect) -> u16 {
        (self.height(screen) as u16 + 2).saturating_sub(screen.height)
    }

    /// Any key but those that scroll closes it.
    pub(super) fn press(mut self, key: Key, screen: Rect) -> Option<Self> {
        let by = match key.code {
            KeyCode::Down | KeyCode::Char('j') => 1,
            KeyCode::Up | KeyCode::Char('k') => -1,
            KeyCode::PageDown | KeyCode::Right | KeyCode::Char(' ') => PAGE,
            KeyCode::PageUp | KeyCode::Left => -PAGE,
            _ => return None,
        };
        self.scroll = match self.scroll {
            None | Some(0) if by < 0 => None,
            None => Some(0),
            Some(scroll) => Some(scroll.saturating_add_signed(by).min(self.overflow(screen))),
        };
        Some(self)
    }

    pub(super) fn draw(&self, theme: &Theme, buffer: &mut Buffer) -> Rect {
        match self.scroll {
            None => self.draw_primer(theme, buffer),
            Some(scroll) => self.draw_keys(scroll, theme, buffer),
        }
    }

    fn draw_primer(&self, theme: &Theme, buffer: &mut Buffer) -> Rect {
        let mut lines = wrapped(self.primer.about, dialog_room(buffer.area), Style::new());
        lines.push(Line::default());
        lines.extend(key_lines(theme, &self.primer.lines));
        lines.push(Line::default());
        lines.push(Line::from_iter(
            [
                key_hint(theme, "↓", "all the keys   "),
                key_hint(theme, "Esc", "close"),
            ]
            .concat(),
        ));
        let area = centred(buffer.area, DIALOG_WIDTH, lines.len());
        Paragraph::new(lines).render(open_box(area, "Help", theme.accent, buffer), buffer);
        area
    }

    fn draw_keys(&self, scroll: u16, theme: &Theme, buffer: &mut Buffer) -> Rect {
        let (screen, columns) = (buffer.area, self.columns(buffer.area));
        let title = if self.overflow(screen) > 0 {
            "All the keys · ↑↓ scroll"
        } else {
            "All the keys"
        };
        let area = centred(
            screen,
            columns.len() as u16 * COLUMN + 4,
            self.height(screen),
        );
        let inside = open_box(area, title, theme.accent, buffer);
        for (at, column) in (0..).zip(columns) {
            let mut lines = Vec::new();
            for section in column {
                lines.push(Line::from(section.title).bold());
                lines.extend(key_lines(theme, &section.lines));
                lines.push(Line::default());
            }
            let place = Rect {
                x: inside.x + at * COLUMN,
                width: COLUMN,
                ..inside
            };
            Paragraph::new(lines)
                .scroll((scroll, 0))
                .render(place.intersection(inside), buffer);
        }
        area
    }
}
