//! The side panel. The answer leads; the route and the replay's bar sit with it, and spare room holds a legend.

use std::time::Duration;

use knightpath::draw::{Ground, Mark, Role, Shade};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::camera::Viewport;
use super::footer::progress;
use super::notes::{self, colour_of};
use super::theme::{Depth, Theme};
use super::{route, status};
use crate::tui::app::App;
use crate::tui::modes::panel::{Controls, Note, Panel, may_have_blocks};
use crate::tui::surface::{self, Digits, Shot};

/// Work too short to notice gets no line, or the panel would jump at every key.
const UNNOTICED: Duration = Duration::from_millis(90);
const LEAST_MAP_ROWS: u16 = 4;
/// In the folded panel, if that is twice as wide.
const FOLDED_BAR: u16 = 21;
/// Where the replay's track and count are. It is empty if they are not shown.
#[derive(Clone, Copy, Default)]
pub struct ReplayBar {
    pub area: Rect,
    /// The line that the knob runs along.
    pub track: Rect,
}

impl ReplayBar {
    /// The count beside the track has room for the replay's length twice.
    fn at(area: Rect, app: &App) -> Self {
        let digits = app.mode().replay().length().to_string().len() as u16;
        let count = if digits > 4 { 4 } else { 2 * digits + 1 };
        Self {
            area,
            track: Rect {
                width: area.width.saturating_sub(count + 1),
                ..area
            },
        }
    }
}

/// The panel's lines from the top, but for its foot.
struct Column<'a> {
    lines: Vec<Line<'a>>,
    bar: ReplayBar,
    legend: Vec<Line<'a>>,
}

fn column<'a>(app: &App, theme: &Theme, panel: &Panel) -> Column<'a> {
    let (area, strip) = (app.regions().panel, app.regions().strip);
    let has_bar = panel.controls == Controls::Shown && app.mode().replay().length() > 0;
    let mut bar = ReplayBar::default();
    if area.is_empty() {
        if has_bar && strip.width > 2 * FOLDED_BAR {
            bar = ReplayBar::at(
                Rect::new(
                    strip.right() - FOLDED_BAR,
                    strip.y,
                    FOLDED_BAR - 1,
                    strip.height,
                ),
                app,
            );
        }
        let lines = vec![folded(app, theme, panel, strip.width - bar.area.width)];
        return Column {
            lines,
            bar,
            legend: Vec::new(),
        };
    }
    let written = |notes: &[Note]| -> Vec<Line<'a>> {
        notes
            .iter()
            .flat_map(|note| notes::lines(app, theme, note, area.width))
            .collect()
    };
    let mut lines = vec![headline(theme, panel).into()];
    lines.extend(written(&panel.notes));
    let (details, legend) = (written(&panel.details), written(&panel.legend));
    if let Some(moves) = panel.moves.as_ref().filter(|moves| moves.count > 0) {
        lines.push(Line::default());
        lines.extend(route::lines(theme, moves, app.editor.board().size(), area));
    }
    if has_bar {
        bar = ReplayBar::at(
            Rect {
                y: area.y + lines.len() as u16,
                height: 1,
                ..area
            }
            .intersection(area),
            app,
        );
        lines.push(Line::default());
    }
    if let Some(activity) = app.mode().activity()
        && app.editor.now().saturating_duration_since(activity.since) > UNNOTICED
    {
        lines.push(progress(app, theme, activity));
    }
    lines.extend(details);
    Column { lines, bar, legend }
}

pub fn replay_bar(app: &App) -> ReplayBar {
    // Colours make no difference to where things are.
    column(
        app,
        &Theme::new(Shade::Dark, Depth::None, false),
        &app.mode().panel(&app.editor),
    )
    .bar
}

pub fn draw(app: &App, theme: &Theme, shot: &Shot, digits: Digits, buffer: &mut Buffer) {
    let (regions, panel) = (app.regions(), app.mode().panel(&app.editor));
    let Column { lines, bar, legend } = column(app, theme, &panel);
    if regions.panel.is_empty() {
        write(&lines, &mut { regions.strip }, buffer);
    } else {
        let mut room = regions.panel;
        let foot = status::lines(app, theme, &panel, digits, room.width);
        room.height = room.height.saturating_sub(foot.len() as u16);
        write(&lines, &mut room, buffer);
        if needs_map(shot) {
            draw_map(shot, theme, &mut room, buffer);
        }
        if !legend.is_empty()
            && shot.view.window().digits > 0
            && legend.len() + 1 < room.height.into()
        {
            take_rows(&mut room, 1);
            write(&legend, &mut room, buffer);
        }
        // The foot ends level with the board, unless the rest goes further.
        let level = (shot.view.cells.bottom() + 1).saturating_sub(foot.len() as u16);
        let y = level.max(room.y + 1).min(room.bottom());
        write(
            &foot,
            &mut Rect {
                y,
                height: regions.panel.bottom() - y,
                ..room
            },
            buffer,
        );
    }
    if !bar.area.is_empty() {
        controls(app, theme, bar).render(bar.area, buffer);
    }
}

fn write(lines: &[Line], room: &mut Rect, buffer: &mut Buffer) {
    for line in lines {
        line.render(take_rows(room, 1), buffer);
    }
}

/// The map of an open board or a tour would say nothing. Nor would that of a board which is nearly all in sight.
fn needs_map(Shot { picture, view, .. }: &Shot) -> bool {
    let area = view.size.area();
    let is_much_hidden = 4 * view.span.area() < 3 * area && view.is_clickable();
    is_much_hidden && picture.ground() != Ground::Quiet && may_have_blocks(picture.board())
}

/// The whole board, with the part in view lit.
fn draw_map(shot: &Shot, theme: &Theme, room: &mut Rect, buffer: &mut Buffer) {
    let rows = room.height.saturating_sub(2).min(room.width / 2);
    if rows < LEAST_MAP_ROWS {
        return;
    }
    take_rows(room, 1);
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
}

fn headline<'a>(theme: &Theme, panel: &Panel) -> Span<'a> {
    panel
        .headline
        .clone()
        .fg(colour_of(panel.tone, theme))
        .bold()
}

/// The headline, and the first note if it fits.
fn folded<'a>(app: &App, theme: &Theme, panel: &Panel, width: u16) -> Line<'a> {
    let indent = if width > 16 { " " } else { "" };
    let mut line = Line::from_iter([indent.into(), headline(theme, panel), "  ".into()]);
    let note = panel
        .notes
        .iter()
        .find_map(|note| notes::lines(app, theme, note, u16::MAX).pop())
        .unwrap_or_default();
    if line.width() + note.width() + 1 < width.into() {
        line.extend(note);
    }
    line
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

fn controls<'a>(app: &App, theme: &Theme, bar: ReplayBar) -> Line<'a> {
    let replay = app.mode().replay();
    let (step, length) = (replay.step(), replay.length());
    let share = replay.position() / length as f64;
    let track = usize::from(bar.track.width.max(1));
    let behind = (share * (track - 1) as f64).round() as usize;
    let digits = length.to_string().len();
    let count = if digits > 4 {
        format!(" {:>3.0}%", share * 100.0)
    } else {
        format!(" {step:>digits$}/{length}")
    };
    let passed = format!("{}●", "━".repeat(behind));
    Line::from_iter([
        passed.fg(theme.accent),
        "─".repeat(track - 1 - behind).fg(theme.border),
        count.fg(theme.dim),
    ])
}
