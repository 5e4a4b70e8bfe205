//! What surrounds the board: the header and the coordinates.

use knightpath::{Square, board::file_name};
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Style, Stylize},
    text::{Line, Span},
    widgets::{Clear, Widget},
};

use crate::tui::{camera::Viewport, editor::Editor, modes::Mode, theme::Theme};

pub fn header(editor: &Editor, mode: &dyn Mode, theme: &Theme, buffer: &mut Buffer) {
    let header = editor.regions.header;
    (" ♞ ".fg(theme.accent) + "knightpath".bold()).render(header, buffer);
    let mut taken = 0;
    // In a narrow window they stand over the name.
    for (name, tab) in editor.regions.tabs() {
        let style = if name == editor.mode {
            theme.chosen()
        } else {
            theme.dim.into()
        };
        Clear.render(tab, buffer);
        Span::styled(format!(" {name} "), style).render(tab, buffer);
        taken = tab.right() + 1;
    }
    let room = Rect {
        x: taken,
        width: header.width.saturating_sub(taken + 1),
        ..header
    };
    let size = editor.size();
    let mut facts = format!("  {}×{}  {}", size.width, size.height, mode.leaper(editor));
    if facts.len() + 10 >= room.width.into() {
        facts.clear();
    }
    let unsaved = if editor.document().is_modified() {
        " •"
    } else {
        ""
    };
    let mut name = editor.document().name();
    let spare = usize::from(room.width).saturating_sub(facts.chars().count() + 2);
    while Span::raw(&name).width() > spare.max(1) {
        name = name.trim_end_matches('…').into();
        name.pop();
        name.push('…');
    }
    Line::from_iter([name.into(), unsaved.fg(theme.accent), facts.fg(theme.dim)])
        .right_aligned()
        .render(room, buffer);
}

/// Files and ranks, as many as have room. They are counted from the cursor, whose own are lit.
pub fn coordinates(editor: &Editor, theme: &Theme, view: &Viewport, buffer: &mut Buffer) {
    if view.gutter == 0 {
        return;
    }
    let turned = |square| editor.view.square(view.size, square);
    let cursor = turned(editor.cursor());
    let Viewport {
        corner,
        span,
        cells,
        ..
    } = *view;
    let file = |col| file_name(turned(Square::new(0, col)).col);
    let style = |is_cursor| {
        if is_cursor {
            Style::new().fg(theme.accent).bold()
        } else {
            theme.dim.into()
        }
    };
    let every = |first: i64, count: i64, anchor: i64, stride: f64| {
        let stride = stride.ceil().max(1.0) as i64;
        (first + (anchor - first).rem_euclid(stride)..first + count).step_by(stride as usize)
    };
    let (square_cols, square_rows) = view.scale.extent();
    let spacing = if view.is_clickable() { 1.0 } else { 2.0 };
    for row in every(corner.row, span.height, cursor.row, spacing / square_rows) {
        let Some(at) = view.position(Square::new(row, corner.col)) else {
            continue;
        };
        let rank = format!(
            "{:>1$}",
            view.size.height - turned(Square::new(row, 0)).row,
            usize::from(view.gutter) - 1
        );
        buffer.set_string(cells.x - view.gutter, at.y, rank, style(row == cursor.row));
    }
    let longest = file(corner.col)
        .len()
        .max(file(corner.col + span.width - 1).len()) as f64;
    for col in every(
        corner.col,
        span.width,
        cursor.col,
        (longest + spacing) / square_cols,
    ) {
        let Some(at) = view.position(Square::new(corner.row, col)) else {
            continue;
        };
        let name = file(col);
        let x = at.x.saturating_sub(name.len() as u16 / 2);
        if x + name.len() as u16 <= editor.regions.board.area.right() {
            buffer.set_string(x, cells.bottom(), name, style(col == cursor.col));
        }
    }
}
