//! The foot of the panel.

use knightpath::{Square, chess::Position, draw::Disclosure};
use ratatui::{style::Stylize, text::Line};

use super::{board::Digits, widgets::wrapped};
use crate::tui::{
    camera::{Scale, Viewport},
    editor::Editor,
    modes::panel::Panel,
    theme::Theme,
};

/// What the view leaves out, and the square under the cursor.
pub fn lines<'a>(
    editor: &Editor,
    theme: &Theme,
    panel: &Panel,
    digits: Digits,
    width: u16,
) -> Vec<Line<'a>> {
    let view = editor.viewport();
    let parts = what_is_on(editor.position(), editor.cursor(), panel.disclosure);
    let zoom = match view.scale {
        Scale::Far(squares) => Some(format!("1:{squares} · + zooms in")),
        Scale::Near { .. } if digits == Digits::Last => Some("last digits · + zooms".into()),
        Scale::Near { .. } | Scale::Pixels(..) => None,
    };
    let mut lines = Vec::from_iter(zoom.map(|zoom| Line::from(zoom.fg(theme.dim))));
    lines.extend(way_to_fit(&view, theme));
    let name = view.size.name(editor.cursor());
    let mut square = Line::from(name.clone().bold());
    let mut more = Vec::new();
    for part in parts
        .iter()
        .chain([&panel.status])
        .filter(|part| !part.is_empty())
    {
        if more.is_empty() && square.width() + part.chars().count() + 3 <= width.into() {
            square.push_span(format!(" · {part}").fg(theme.dim));
        } else {
            more.extend(wrapped(part, width, theme.dim));
        }
    }
    lines.push(square);
    lines.extend(more);
    lines
}

/// If part of the board is out of sight.
pub fn way_to_fit<'a>(view: &Viewport, theme: &Theme) -> Option<Line<'a>> {
    let line = "0".fg(theme.accent).bold() + " fits the board".fg(theme.dim);
    (!view.shows_all()).then_some(line)
}

fn what_is_on(position: &Position, square: Square, disclosure: Disclosure) -> Vec<String> {
    let setup = position.setup();
    if !position.board().is_open(square) {
        return vec!["blocked".into()];
    }
    let mut parts = Vec::from_iter(position.board().end_at(square).map(|end| end.to_string()));
    parts.extend(position.piece_on(square).map(|piece| piece.to_string()));
    if disclosure == Disclosure::TargetOnly {
        return parts;
    }
    if let Some(turn) = setup.via.iter().position(|&stop| stop == square) {
        parts.push(format!("stop {} of {}", turn + 1, setup.via.len()));
    } else if setup.targets.contains(&square) {
        parts.push("stop".into());
    }
    parts.extend(position.contest(square));
    if parts.is_empty() {
        parts.push("open".into());
    }
    parts
}
