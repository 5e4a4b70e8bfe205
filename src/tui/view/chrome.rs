//! What surrounds the board: header, border, coordinates and footer.

use knightpath::Square;
use knightpath::internal::board::file_name;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use super::key_hint;
use crate::tui::app::{App, Notice};
use crate::tui::camera::Viewport;
use crate::tui::layout::BRAND_WIDTH;
use crate::tui::modes::Mode;
use crate::tui::theme::{Theme, text_on};

pub fn header(app: &App, theme: &Theme, buffer: &mut Buffer) {
    let regions = app.regions();
    if regions.tab(Mode::Path).x >= BRAND_WIDTH {
        Line::from_iter([" ♞ ".fg(theme.accent), "knightpath".bold()])
            .render(regions.header, buffer);
    }
    let chosen = if theme.has_colour() {
        Style::new().fg(text_on(theme.accent)).bg(theme.accent)
    } else {
        Style::new().reversed()
    };
    for mode in Mode::ALL {
        let style = if mode == app.mode {
            chosen.bold()
        } else {
            theme.dim.into()
        };
        Span::styled(format!(" {mode:?} "), style).render(regions.tab(mode), buffer);
    }
    let taken = regions.tab(Mode::Play).right() + 1;
    let room = Rect {
        x: taken,
        width: regions.header.width.saturating_sub(taken + 1),
        ..regions.header
    };
    let (size, piece) = (
        app.board().size(),
        if app.mode == Mode::Tour {
            knightpath::Leaper::KNIGHT
        } else {
            app.leaper
        },
    );
    let facts = Some(format!("  {}×{}  {piece}", size.width, size.height))
        .filter(|facts| facts.len() + 10 < room.width.into());
    let (facts, unsaved) = (
        facts.unwrap_or_default(),
        if app.document.is_modified() {
            " •"
        } else {
            ""
        },
    );
    let (mut name, spare) = (
        app.document.name(),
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
    let ground = if app.board().is_open(app.cursor) {
        "open"
    } else {
        "blocked"
    };
    let ground = app
        .document
        .end_at(app.cursor)
        .map_or(ground, |end| ["start", "destination"][end as usize]);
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
    let name = format!(" {}", view.size.name(app.cursor)).reset().bold();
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
            style(is_near && row == app.cursor.row),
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
    let anchor = if is_near { app.cursor.col } else { corner.col };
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
                style(is_near && col == app.cursor.col),
            );
        }
    }
}

/// A notice, or as many of the mode's keys as fit. Help always does.
pub fn footer(app: &App, theme: &Theme, keys: &[(&str, &str)], buffer: &mut Buffer) {
    let area = app.regions().footer;
    if let Some(Notice::Info(text)) = &app.notice {
        return Line::from(format!(" {text}").fg(theme.accent)).render(area, buffer);
    }
    let hint = |(key, does): (&str, &str)| {
        Line::from_iter(
            [" ".into()]
                .into_iter()
                .chain(key_hint(theme, key, does))
                .chain([" ".into()]),
        )
    };
    let help = hint(("?", "help"));
    let mut line = Line::default();
    for next in keys.iter().copied().map(hint) {
        if line.width() + next.width() + help.width() <= area.width.into() {
            line.extend(next);
        }
    }
    line.render(area, buffer);
    help.right_aligned().render(area, buffer);
}
