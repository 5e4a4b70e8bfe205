//! The foot of the panel.

use knightpath::{Square, chess::Position, draw::Disclosure};
use ratatui::{style::Stylize, text::Line};

use super::{board::Digits, widgets::wrapped};
use crate::tui::{camera::Scale, editor::Editor, modes::panel::Panel, theme::Theme};

/// What the view leaves out, and the square under the cursor.
pub fn lines<'a>(
    editor: &Editor,
    theme: &Theme,
    panel: &Panel,
    digits: Digits,
    width: u16,
) -> Vec<Line<'a>> {
    let view = editor.viewport();
    let remark = match view.scale {
        Scale::Far(squares) => Some(format!("1:{squares} · + zooms in")),
        _ if digits == Digits::Last => Some("last digits · + zooms".into()),
        _ => (!view.shows_all()).then(|| "0 fits the board".into()),
    };
    let parts = what_is_on(editor.position(), editor.cursor(), panel.disclosure);
    let mut lines = Vec::from_iter(remark.map(|remark| Line::from(remark.fg(theme.dim))));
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

fn what_is_on(position: &Position, square: Square, disclosure: Disclosure) -> Vec<String> {
    let setup = &position.setup;
    if !position.board.is_open(square) {
        return vec!["blocked".into()];
    }
    let mut parts = Vec::from_iter(position.board.end_at(square).map(|end| end.to_string()));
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
