//! What surrounds the board: header, border and coordinates.

use knightpath::Square;
use knightpath::internal::board::file_name;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use crate::tui::app::App;
use crate::tui::camera::Viewport;
use crate::tui::modes::MODES;
use crate::tui::theme::Theme;
use crate::tui::widgets::capitalised;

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
        if app.editor.document.is_modified() {
            " •"
        } else {
            ""
        },
    );
    let (mut name, spare) = (
        app.editor.document.name(),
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

/// The border, with the cursor's square on its lower edge and scroll bars where the view leaves some out.
pub fn frame(
    app: &App,
    theme: &Theme,
    view: &Viewport,
    status: &str,
    is_abridged: bool,
    buffer: &mut Buffer,
) {
    let area = app.regions().frame;
    if area.is_empty() {
        return;
    }
    let ground = if app.editor.board().is_open(app.editor.cursor) {
        "open"
    } else {
        "blocked"
    };
    let ground = app
        .editor
        .document
        .end_at(app.editor.cursor)
        .map_or(ground, |end| end.name());
    let facts = if status.is_empty() {
        format!(" · {ground} ")
    } else {
        format!(" · {ground} · {status} ")
    };
    let remark = match view.square_height() {
        0 => format!(" 1:{} · + to zoom in ", view.grain()),
        _ if is_abridged => " last digits only · + to zoom in ".into(),
        _ => String::new(),
    };
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme.border);
    block.render(area, buffer);
    let thumb = |first: i64, shown: i64, side: i64, track: u16| {
        let scaled = |at: i64| (at * i64::from(track - 2) / side) as u16;
        (shown < side)
            .then(|| scaled(first) + 1..=scaled(first + shown - 1) + 1)
            .into_iter()
            .flatten()
    };
    for y in thumb(
        view.corner.row,
        view.span.height,
        view.size.height,
        area.height,
    ) {
        buffer[(area.right() - 1, area.y + y)]
            .set_char('┃')
            .set_fg(theme.dim);
    }
    for x in thumb(
        view.corner.col,
        view.span.width,
        view.size.width,
        area.width,
    ) {
        buffer[(area.x + x, area.y)].set_char('━').set_fg(theme.dim);
    }
    let edge = |y| Rect::new(area.x + 2, y, area.width - 4, 1);
    Line::from(remark.fg(theme.dim))
        .right_aligned()
        .render(edge(area.y), buffer);
    let name = format!(" {}", view.size.name(app.editor.cursor))
        .reset()
        .bold();
    Line::from_iter([name, facts.fg(theme.dim)]).render(edge(area.bottom() - 1), buffer);
}

/// Files and ranks, as many as have room. The cursor's are lit.
pub fn coordinates(app: &App, theme: &Theme, view: &Viewport, buffer: &mut Buffer) {
    if view.gutter == 0 {
        return;
    }
    let style = |is_cursor| {
        if is_cursor {
            Style::new().fg(theme.accent).bold()
        } else {
            theme.dim.into()
        }
    };
    let (corner, cells, is_near) = (view.corner, view.cells, view.square_height() > 0);
    let stride = if is_near {
        1
    } else {
        view.grain() as usize * 4
    };
    for row in (corner.row..corner.row + view.span.height).step_by(stride) {
        let Some(rect) = view.rect(Square::new(row, corner.col)) else {
            continue;
        };
        let rank = format!(
            "{:>1$}",
            view.size.height - row,
            usize::from(view.gutter) - 1
        );
        buffer.set_string(
            cells.x - view.gutter,
            rect.y + (rect.height - 1) / 2,
            rank,
            style(is_near && row == app.editor.cursor.row),
        );
    }
    let (longest, width) = (
        file_name(corner.col + view.span.width - 1).len(),
        usize::from(view.square_height()) * 2,
    );
    let stride = if is_near {
        (longest + 1).div_ceil(width) as i64
    } else {
        view.grain() * (longest as i64 + 3)
    };
    // Counted from the cursor, so that its own file is always named.
    let anchor = if is_near {
        app.editor.cursor.col
    } else {
        corner.col
    };
    for col in (corner.col + (anchor - corner.col).rem_euclid(stride)..corner.col + view.span.width)
        .step_by(stride as usize)
    {
        let (Some(rect), name) = (view.rect(Square::new(corner.row, col)), file_name(col)) else {
            continue;
        };
        let x = rect.x + rect.width.saturating_sub(name.len() as u16).div_ceil(2);
        if x + name.len() as u16 <= app.regions().board.right() {
            buffer.set_string(
                x,
                cells.bottom(),
                name,
                style(is_near && col == app.editor.cursor.col),
            );
        }
    }
}
