//! Small pieces of text layout that the panel and the dialogs share.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::theme::Theme;

/// The usual width of a dialog.
pub const DIALOG_WIDTH: u16 = 60;

/// The place for a box of so many lines.
pub fn centred(screen: Rect, width: u16, lines: usize) -> Rect {
    screen.centered(
        Constraint::Length(width),
        Constraint::Length(lines.min(1000) as u16 + 2),
    )
}

/// Clears `area`, draws a border, and returns the inside.
pub fn open_box(area: Rect, title: &str, colour: Color, buffer: &mut Buffer) -> Rect {
    Clear.render(area, buffer);
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(colour)
        .title(format!("─ {title} ").fg(colour))
        .title_style(Style::new().bold())
        .render(area, buffer);
    area.inner(Margin::new(2, 1))
}

/// The width of the text in a dialog.
pub fn dialog_room(screen: Rect) -> u16 {
    DIALOG_WIDTH.min(screen.width).saturating_sub(4)
}

/// A key, and what it does.
pub fn key_hint<'a>(theme: &Theme, key: &str, does: &str) -> [Span<'a>; 2] {
    [
        key.to_owned().fg(theme.accent).bold(),
        format!(" {does}").fg(theme.dim),
    ]
}

pub fn wrapped<'a>(text: &str, width: u16, style: impl Into<Style>) -> Vec<Line<'a>> {
    let (lines, style) = (
        textwrap::wrap(text, usize::from(width.max(1))),
        style.into(),
    );
    lines
        .into_iter()
        .map(|line| Span::styled(line.into_owned(), style).into())
        .collect()
}

pub fn capitalised(text: &str) -> String {
    text.chars()
        .take(1)
        .flat_map(char::to_uppercase)
        .chain(text.chars().skip(1))
        .collect()
}
