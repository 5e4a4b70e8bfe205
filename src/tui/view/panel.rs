//! The side panel: the answer, notes on it, a map, the move list and the replay's controls.

use std::time::Duration;

use knightpath::Board;
use knightpath::Square;
use knightpath::internal::chess::Bar;
use knightpath::internal::draw::{Ground, Mark, Role};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::camera::{Scale, Viewport};
use super::footer::progress;
use super::theme::{Theme, colour};
use super::widgets::{boxed, key_hint, wrapped};
use crate::tui::app::App;
use crate::tui::document::Document;
use crate::tui::modes::panel::{Controls, Moves, Note, Panel, Swatch, Tone};
use crate::tui::surface::{self, Digits, Shot};

/// Work too short to notice gets no line, or the panel would jump at every key.
const UNNOTICED: Duration = Duration::from_millis(90);
/// The map appears only if this many rows are left for the move list.
const LEAST_LIST: u16 = 4;
/// Counting the blocks of a larger board would slow every frame.
const MOST_COUNTED: usize = 1 << 16;
const LONGEST_BAR: u16 = 40;

pub fn draw(
    app: &App,
    theme: &Theme,
    panel: &Panel,
    shot: &Shot,
    digits: Digits,
    buffer: &mut Buffer,
) {
    let regions = app.regions();
    if regions.panel.is_empty() {
        let room = Rect {
            width: regions.strip.width - regions.controls.width,
            ..regions.strip
        };
        folded(app, theme, panel, room.width).render(room, buffer);
    } else {
        boxed(panel.title, theme.border, theme.dim).render(regions.panel, buffer);
        let mut room = regions.panel.inner(Margin::new(2, 1));
        let status = status(app, theme, panel, digits, room.width);
        room.height = room.height.saturating_sub(status.len() as u16 + 2);
        for (line, y) in status.iter().zip(room.bottom() + 1..) {
            line.render(
                Rect {
                    y,
                    height: 1,
                    ..room
                },
                buffer,
            );
        }
        for line in text(app, theme, panel, room.width) {
            line.render(take_rows(&mut room, 1), buffer);
        }
        let picture = shot.picture;
        // The map of an open board, or of a tour, would say nothing.
        let has_features =
            picture.ground() == Ground::Checkered && may_have_blocks(picture.board());
        // Nor would that of a board which is nearly all in sight.
        let is_much_hidden = 4 * shot.view.window().span.area() < 3 * shot.view.size.area();
        if is_much_hidden && shot.view.is_clickable() && has_features {
            draw_map(shot, theme, &mut room, buffer);
        }
        if let Some(moves) = &panel.moves {
            draw_moves(app, theme, moves, room, buffer);
        }
    }
    if panel.controls == Controls::Shown && app.mode().replay().length() > 0 {
        controls(app, theme).render(regions.controls, buffer);
    }
}

/// The whole board, with the part in view lit.
fn draw_map(shot: &Shot, theme: &Theme, room: &mut Rect, buffer: &mut Buffer) {
    let rows = room.height.saturating_sub(LEAST_LIST).min(room.width / 2);
    if rows < 4 {
        return;
    }
    let size = shot.view.size;
    let used = Viewport::overview(
        size,
        Rect {
            height: rows,
            ..*room
        },
    )
    .cells
    .height;
    let view = Viewport::overview(size, take_rows(room, used));
    let in_view = view
        .window()
        .samples()
        .filter(|&square| shot.view.window().distance_to(square) <= view.grain() / 2);
    let marks: Vec<_> = in_view
        .map(|square| (Mark::Fill(square), Role::Reach))
        .collect();
    surface::draw(
        &Shot {
            marks: &marks,
            view,
            ..*shot
        },
        theme,
        buffer,
    );
    take_rows(room, 1);
}

/// What the view leaves out, and the square under the cursor.
fn status<'a>(
    app: &App,
    theme: &Theme,
    panel: &Panel,
    digits: Digits,
    width: u16,
) -> Vec<Line<'a>> {
    let (editor, view) = (&app.editor, app.editor.viewport());
    let remark = match view.scale {
        Scale::Far(squares) => Some(format!("1:{squares} · + zooms in")),
        _ if digits == Digits::Last => Some("last digits · + zooms".into()),
        _ => (!view.shows_all()).then(|| "0 fits the board".into()),
    };
    let ground = what_is_on(editor.document(), editor.cursor());
    let mut lines = Vec::from_iter(remark.map(|remark| Line::from(remark.fg(theme.dim))));
    if let Some(pen) = editor.pen().describe(&editor.tool_input()) {
        lines.extend(wrapped(&pen, width, theme.accent));
    }
    let name = view.size.name(editor.cursor());
    let mut square = Line::from(name.clone().bold());
    let mut more = Vec::new();
    for part in [&ground, &panel.status]
        .into_iter()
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

fn what_is_on(document: &Document, square: Square) -> String {
    let (position, setup) = (document.position(), document.setup());
    let mut parts = Vec::from_iter(document.end_at(square).map(|end| end.name().to_owned()));
    parts.extend(position.piece_on(square).map(|piece| piece.to_string()));
    if let Some(turn) = setup.via.iter().position(|&stop| stop == square) {
        parts.push(format!("stop {} of {}", turn + 1, setup.via.len()));
    } else if setup.targets.contains(&square) {
        parts.push("stop".into());
    }
    match position.bar(square) {
        Some(Bar::Taken(_)) => {}
        Some(bar) => parts.push(bar.describe(position.board().size())),
        None if parts.is_empty() => parts.push("open".into()),
        None => {}
    }
    parts.join(", ")
}

fn headline<'a>(theme: &Theme, panel: &Panel) -> Span<'a> {
    panel
        .headline
        .clone()
        .fg(colour_of(panel.tone, theme))
        .bold()
}

fn colour_of(tone: Tone, theme: &Theme) -> Color {
    match tone {
        Tone::Answer => theme.accent,
        Tone::Good => theme.good,
        Tone::Bad => theme.bad,
        Tone::Quiet => theme.dim,
        Tone::Plain => Color::Reset,
    }
}

/// The headline, and the first note if it fits.
fn folded<'a>(app: &App, theme: &Theme, panel: &Panel, width: u16) -> Line<'a> {
    let indent = if width > 16 { " " } else { "" };
    let mut line = Line::from_iter([indent.into(), headline(theme, panel), "  ".into()]);
    let note = panel
        .notes
        .iter()
        .find_map(|note| lines(app, theme, note, u16::MAX).pop())
        .unwrap_or_default();
    if line.width() + note.width() + 1 < width.into() {
        line.extend(note);
    }
    line
}

fn text<'a>(app: &App, theme: &Theme, panel: &Panel, width: u16) -> Vec<Line<'a>> {
    let mut text = vec![headline(theme, panel).into()];
    for note in &panel.notes {
        text.extend(lines(app, theme, note, width));
    }
    if let Some(activity) = app.mode().activity()
        && app.editor.now().saturating_duration_since(activity.since) > UNNOTICED
    {
        text.push(progress(app, theme, activity));
    }
    text.push(Line::default());
    text
}

fn take_rows(room: &mut Rect, rows: u16) -> Rect {
    let taken = Rect {
        height: rows.min(room.height),
        ..*room
    };
    room.y = taken.bottom();
    room.height -= taken.height;
    taken
}

fn lines<'a>(app: &App, theme: &Theme, note: &Note, width: u16) -> Vec<Line<'a>> {
    match note {
        Note::Text(text) => wrapped(text, width, Style::new()),
        Note::Quiet(text) => wrapped(text, width, theme.dim),
        Note::Warning(text) => wrapped(text, width, Style::new().fg(theme.bad).bold()),
        Note::Key(name, does) => {
            let commands = app.tab().commands();
            let command = commands.iter().find(|command| command.name == *name);
            debug_assert!(command.is_some(), "no command is called {name}");
            let key = command
                .and_then(|command| command.keys.first())
                .map(|key| key.short_name());
            vec![Line::from_iter(key_hint(
                theme,
                &key.unwrap_or_default(),
                does,
            ))]
        }
        Note::Swatch(swatch, means) => {
            let palette = &theme.palette;
            let (sign, ground) = match *swatch {
                Swatch::Fill(sign, role) => (sign, palette.filled(palette.squares[0], role)),
                Swatch::Disc(sign, role) => (sign, palette.colour(role)),
            };
            let sample = format!(" {sign} ")
                .fg(colour(ground.text()))
                .bg(colour(ground));
            vec![Line::from_iter([sample, format!(" {means}").fg(theme.dim)])]
        }
        Note::Row(pieces) => {
            vec![Line::from_iter(pieces.iter().map(|(text, tone)| {
                text.clone().fg(colour_of(*tone, theme))
            }))]
        }
        Note::Flow { items, rows } => {
            let (mut lines, mut line) = (Vec::new(), Line::default());
            for (text, tone) in items {
                if line.width() + text.chars().count() > width.into() {
                    lines.push(std::mem::take(&mut line));
                }
                line.push_span(format!("{text} ").fg(colour_of(*tone, theme)));
            }
            lines.push(line);
            lines.resize(*rows, Line::default());
            lines
        }
        Note::Bar(share, tone) => {
            let length = (share * f64::from(width.min(LONGEST_BAR))).ceil() as usize;
            vec!["━".repeat(length).fg(colour_of(*tone, theme)).into()]
        }
        Note::Gap => vec![Line::default()],
    }
}

fn draw_moves(app: &App, theme: &Theme, moves: &Moves, room: Rect, buffer: &mut Buffer) {
    let (size, rows) = (app.editor.board().size(), usize::from(room.height));
    let middle = moves.current.unwrap_or(moves.count);
    let top = middle
        .saturating_sub(rows / 2)
        .min(moves.count.saturating_sub(rows));
    let digits = (moves.count + moves.first)
        .saturating_sub(1)
        .to_string()
        .len();
    let name_width = size.name(Square::new(0, size.width - 1)).len();
    for (place, row) in (top..moves.count).zip(room.rows()) {
        let (square, remark) = (moves.entry)(place);
        let (pointer, style) = match moves.current {
            Some(current) if place == current => ("▶ ", Style::new().fg(theme.accent).bold()),
            Some(current) if place < current => ("  ", Style::new()),
            _ => ("  ", theme.dim.into()),
        };
        let step = format!(
            "{pointer}{:>digits$} {:name_width$}  ",
            place + moves.first,
            size.name(square)
        );
        let mut line = Line::from(Span::styled(step, style));
        if line.width() + remark.chars().count() <= row.width.into() {
            line.push_span(remark.fg(theme.dim));
        }
        line.render(row, buffer);
    }
}

fn controls<'a>(app: &App, theme: &Theme) -> Line<'a> {
    let replay = app.mode().replay();
    let (step, length) = (replay.step(), replay.length());
    let share = replay.position() / length as f64;
    let track = usize::from(app.regions().track(length).width.max(1));
    let behind = (share * (track - 1) as f64).round() as usize;
    let button = if replay.is_playing() {
        "▶"
    } else if step == length {
        "↻"
    } else {
        "‖"
    };
    let digits = length.to_string().len();
    let count = if digits > 4 {
        format!(" {:>3.0}%", share * 100.0)
    } else {
        format!(" {step:>digits$}/{length}")
    };
    let passed = format!("{button} {}●", "━".repeat(behind));
    Line::from_iter([
        passed.fg(theme.accent),
        "─".repeat(track - 1 - behind).fg(theme.border),
        count.fg(theme.dim),
    ])
}

fn may_have_blocks(board: &Board) -> bool {
    let area = board.size().area();
    area > MOST_COUNTED || board.open_count() < area
}
