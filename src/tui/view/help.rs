//! The help screen, made from the table of keys.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::dialogs::{centred, open_box};
use crate::tui::app::App;
use crate::tui::input::commands::{Group, groups};
use crate::tui::modes::Mode;
use crate::tui::theme::Theme;

const COLUMN: u16 = 38;

/// The groups of each column. There are two where the screen is wide enough.
fn columns(app: &App) -> Vec<Vec<&'static Group>> {
    let mut all: Vec<&Group> = groups(app.mode).collect();
    if app.screen.width < 2 * COLUMN + 4 {
        return vec![all];
    }
    let general = all.split_off(
        all.iter()
            .position(|group| group.modes.len() == Mode::ALL.len())
            .unwrap_or(0),
    );
    vec![all, general]
}

fn mouse_lines(mode: Mode) -> [(&'static str, &'static str); 3] {
    let click = if mode == Mode::Play {
        ("click", "jump")
    } else {
        ("click, drag", "paint; move S and D")
    };
    [click, ("wheel", "zoom"), ("right drag", "pan")]
}

/// Each column's lines, as keys and what they do. A heading has no keys.
fn text(app: &App) -> Vec<Vec<(&'static str, &'static str)>> {
    let lines = |group: &&'static Group| {
        [("", ""), ("", group.title)]
            .into_iter()
            .chain(group.entries.iter().map(|entry| (entry.shown, entry.does)))
    };
    let mut text: Vec<Vec<_>> = columns(app)
        .iter()
        .map(|column| column.iter().flat_map(lines).skip(1).collect())
        .collect();
    text.last_mut().into_iter().for_each(|last| {
        last.extend(
            [("", ""), ("", "Mouse")]
                .into_iter()
                .chain(mouse_lines(app.mode)),
        )
    });
    text
}

fn height(app: &App) -> usize {
    text(app).iter().map(Vec::len).max().unwrap_or(0)
}

/// How far the help can scroll.
pub fn help_overflow(app: &App) -> u16 {
    (height(app) as u16 + 2).saturating_sub(app.screen.height)
}

pub fn draw(app: &App, theme: &Theme, scroll: u16, buffer: &mut Buffer) {
    let text = text(app);
    let title = if help_overflow(app) > 0 {
        "Help · ↑↓ scroll"
    } else {
        "Help"
    };
    let inside = open_box(
        centred(app.screen, text.len() as u16 * COLUMN + 4, height(app)),
        title,
        theme.accent,
        buffer,
    );
    for (at, column) in (0..).zip(text) {
        let line = |(keys, does): (&str, &'static str)| match keys {
            "" => Line::from(does).bold(),
            _ => Line::from_iter([format!("{keys:<15}").fg(theme.accent), does.into()]),
        };
        let area = Rect {
            x: inside.x + at * COLUMN,
            width: COLUMN,
            ..inside
        }
        .intersection(inside);
        Paragraph::new(column.into_iter().map(line).collect::<Vec<_>>())
            .scroll((scroll, 0))
            .render(area, buffer);
    }
}
