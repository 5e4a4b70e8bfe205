//! One mode's help: a page for a newcomer, and then all its keys, in as many columns as the screen has room for.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Style, Stylize},
    text::{Line, Span},
    widgets::{Paragraph, Widget},
};

use super::{
    Placement,
    widgets::{DIALOG_WIDTH, centred, dialog_room, key_hint, open_box, wrapped},
};
use crate::{
    launch::ModeName,
    tui::{
        action::{basics, table},
        theme::Theme,
    },
};

const COLUMN: u16 = 38;
/// The room for keys, unless a section has longer ones.
const USUAL_KEYS: usize = 12;

fn key_lines<'a>(theme: &Theme, lines: Vec<(String, &'a str)>) -> impl Iterator<Item = Line<'a>> {
    let width = lines
        .iter()
        .map(|(keys, _)| keys.len())
        .fold(USUAL_KEYS, usize::max);
    lines
        .into_iter()
        .map(move |(keys, does)| format!("{keys:<width$} ").fg(theme.accent) + Span::raw(does))
}

pub fn draw_basics(mode: ModeName, theme: &Theme, buffer: &mut Buffer) -> Rect {
    let basics = basics::of(mode);
    let about = format!(
        "{} The knight jumps over blocked squares, but it cannot land on one.\n",
        basics.about
    );
    let mut lines = wrapped(&about, dialog_room(buffer.area), Style::new());
    let keyed = [&basics::MOVING]
        .into_iter()
        .chain(basics.lines)
        .chain(&basics::LAST)
        .map(|&(commands, does)| {
            let entries = Vec::from_iter(
                commands
                    .iter()
                    .filter_map(|&command| table::find(mode, command)),
            );
            (table::keys_of_line(&entries), does)
        });
    lines.extend(key_lines(theme, keyed.collect()));
    lines.push(Line::default());
    let onward = [
        key_hint(theme, "↓", "all the keys "),
        key_hint(theme, "Esc", "close"),
    ];
    lines.push(onward.concat().into());
    let area = centred(buffer.area, DIALOG_WIDTH, lines.len());
    Paragraph::new(lines).render(open_box(area, "Help", theme.accent, buffer), buffer);
    area
}

pub fn draw_keys(
    mode: ModeName,
    scroll: u16,
    theme: &Theme,
    buffer: &mut Buffer,
    placement: &mut Placement,
) -> Rect {
    let screen = buffer.area;
    let sections = table::sections(mode);
    let count = usize::from(screen.width.saturating_sub(4) / COLUMN).clamp(1, sections.len());
    // Each section goes to the column that is shortest so far.
    let mut columns = vec![Vec::new(); count];
    for section in sections {
        if let Some(column) = columns.iter_mut().min_by_key(|column| column.len()) {
            column.push(Line::from(section.title).bold());
            column.extend(key_lines(theme, section.help()));
            column.push(Line::default());
        }
    }
    let height = columns.iter().map(Vec::len).max().unwrap_or(1) - 1;
    placement.most_scroll = (height as u16 + 2).saturating_sub(screen.height);
    let title = if placement.most_scroll > 0 {
        "All the keys · ↑↓ scroll"
    } else {
        "All the keys"
    };
    let area = centred(screen, count as u16 * COLUMN + 4, height);
    let inside = open_box(area, title, theme.accent, buffer);
    for (at, column) in (0..).zip(columns) {
        let place = Rect {
            x: inside.x + at * COLUMN,
            width: COLUMN,
            ..inside
        };
        Paragraph::new(column)
            .scroll((scroll, 0))
            .render(place.intersection(inside), buffer);
    }
    area
}
