//! Small pieces of text layout that the panel, the footer and the dialogs share.

use std::time::Instant;

use knightpath::{Done, words::capitalised};
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Margin, Rect},
    style::{Color, Style, Stylize},
    text::{Line, Span},
    widgets::{Block, BorderType, Clear, Widget},
};

use crate::tui::{jobs::Activity, theme::Theme};

/// The usual width of a dialog.
pub const DIALOG_WIDTH: u16 = 60;
const SPINNER: [&str; 4] = ["●··", "·●·", "··●", "·●·"];
const SPINS_PER_SECOND: f64 = 8.0;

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
    let border = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(colour);
    border
        .title(format!("─ {title} ").fg(colour).bold())
        .render(area, buffer);
    area.inner(Margin::new(2, 1))
}

/// The width of the text in a dialog.
pub fn dialog_room(screen: Rect) -> u16 {
    DIALOG_WIDTH.min(screen.width).saturating_sub(4)
}

/// A key, what it does, and a gap.
pub fn key_hint<'a>(theme: &Theme, key: &str, does: &str) -> [Span<'a>; 2] {
    [
        key.to_owned().fg(theme.accent).bold(),
        format!(" {does}  ").fg(theme.dim),
    ]
}

pub fn wrapped<'a>(text: &str, width: u16, style: impl Into<Style> + Copy) -> Vec<Line<'a>> {
    let lines = textwrap::wrap(text, usize::from(width.max(1))).into_iter();
    lines
        .map(|line| Span::styled(line.into_owned(), style).into())
        .collect()
}

/// A spinner, the work's name, and how far it has come.
pub fn progress<'a>(activity: Activity, now: Instant, theme: &Theme) -> Line<'a> {
    let seconds = now.saturating_duration_since(activity.since).as_secs_f64();
    let spinner = SPINNER[(seconds * SPINS_PER_SECOND) as usize % SPINNER.len()];
    let words = match activity.done {
        None => format!("{} {seconds:.0}s", activity.what),
        Some(Done::Stage(stage)) => stage.into(),
        Some(done) => format!("{} {done}", activity.what),
    };
    spinner.fg(theme.accent) + format!(" {}  ", capitalised(words)).fg(theme.dim)
}
