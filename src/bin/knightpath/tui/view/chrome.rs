//! What surrounds the board: the header and the coordinates.

use knightpath::Square;
use knightpath::board::file_name;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::camera::Viewport;
use super::theme::Theme;
use super::widgets::capitalised;
use crate::tui::app::App;
use crate::tui::modes::MODES;

pub fn header(app: &App, theme: &Theme, buffer: &mut Buffer) {
    let (regions, names) = (app.regions(), MODES.map(|(name, _)| name));
    let tabs: Vec<Rect> = regions.tabs(names).collect();
    if tabs[0].x > 0 {
        Line::from_iter([" ♞ ".fg(theme.accent), "knightpath".bold()])
            .render(regions.header, buffer);
    }
    for (at, name) in names.into_iter().enumerate() {
        let style = if at == app.current() {
            theme.chosen()
        } else {
            theme.dim.into()
        };
        Span::styled(format!(" {} ", capitalised(name)), style).render(tabs[at], buffer);
    }
    let taken = tabs[tabs.len() - 1].right() + 1;
    let room = Rect {
        x: taken,
        width: regions.header.width.saturating_sub(taken + 1),
        ..regions.header
    };
    let (size, piece) = (app.editor.board().size(), app.mode().leaper(&app.editor));
    let facts = Some(format!("  {}×{}  {piece}", size.width, size.height))
        .filter(|facts| facts.len() + 10 < room.width.into());
    let (facts, unsaved) = (
        facts.unwrap_or_default(),
        if app.editor.document().is_modified() {
            " •"
        } else {
            ""
        },
    );
    let (mut name, spare) = (
        app.editor.document().name(),
        usize::from(room.width).saturating_sub(facts.chars().count() + 2),
    );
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
pub fn coordinates(app: &App, theme: &Theme, view: &Viewport, buffer: &mut Buffer) {
    if view.gutter == 0 {
        return;
    }
    let turned = |square| app.editor.view().square(view.size, square);
    let (cursor, corner, span, cells) = (
        turned(app.editor.cursor()),
        view.corner,
        view.span,
        view.cells,
    );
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
        if x + name.len() as u16 <= app.regions().board.area.right() {
            buffer.set_string(x, cells.bottom(), name, style(col == cursor.col));
        }
    }
}
