//! Drawing. It reads the [`App`] and changes nothing.

mod canvas;
mod chrome;
mod dialogs;
mod help;
mod knight;
mod panel;
mod path;
mod play;
mod tour;

use canvas::Canvas;
pub use dialogs::menu_item_at;
pub use help::help_overflow;
use ratatui::Frame;
use ratatui::style::{Color, Stylize};
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType};

use super::app::App;
use super::modes::Mode;
use super::theme::Theme;

pub fn draw(app: &App, theme: &Theme, frame: &mut Frame) {
    let (regions, view, buffer) = (app.regions(), app.viewport(), frame.buffer_mut());
    let squares = if app.mode == Mode::Tour {
        theme.quiet_squares
    } else {
        theme.squares
    };
    let mut canvas = Canvas::new(buffer, view, theme, app.board(), squares);
    let (summary, status) = match app.mode {
        Mode::Path => (path::summary(app, theme), path::status(app)),
        Mode::Tour => (tour::summary(app, theme), tour::status(app)),
        Mode::Play => (play::summary(app, theme), String::new()),
    };
    match app.mode {
        Mode::Path => path::paint(app, &mut canvas),
        Mode::Tour => tour::paint(app, &mut canvas),
        Mode::Play => play::paint(app, &mut canvas),
    }
    let is_abridged = canvas.finish(Some(app.cursor));
    chrome::coordinates(app, theme, &view, buffer);
    chrome::frame(app, theme, &view, &status, is_abridged, buffer);
    chrome::header(app, theme, buffer);
    chrome::footer(app, theme, &summary.keys, buffer);
    panel::draw(app, theme, &summary, &regions, buffer);
    let caret = dialogs::draw(app, theme, buffer);
    theme.finish(buffer);
    caret
        .into_iter()
        .for_each(|caret| frame.set_cursor_position(caret));
}

fn boxed<'a>(title: &str, border: Color, text: Color) -> Block<'a> {
    let title = vec!["─".fg(border), format!(" {title} ").fg(text)];
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(border)
        .title(title)
}

/// A key, and what it does.
fn key_hint<'a>(theme: &Theme, key: &str, does: &str) -> [Span<'a>; 2] {
    [
        key.to_owned().fg(theme.accent).bold(),
        format!(" {does}").fg(theme.dim),
    ]
}

/// Breaks text at spaces, and inside any word that is longer than a line.
fn wrap(text: &str, width: u16) -> Vec<String> {
    let lines = textwrap::wrap(text, usize::from(width.max(1)));
    lines.into_iter().map(String::from).collect()
}

fn capitalised(text: &str) -> String {
    text.chars()
        .take(1)
        .flat_map(char::to_uppercase)
        .chain(text.chars().skip(1))
        .collect()
}
