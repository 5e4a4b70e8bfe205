//! The side panel: the mode's rows, and in spare room a map and a legend. In a small window it folds into one line.

use std::time::Duration;

use knightpath::draw::{Ground, Mark, Palette, Role};
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Style, Stylize},
    text::{Line, Span},
    widgets::Widget,
};

use super::{
    board::{BoardView, Digits},
    status,
    widgets::progress,
};
use crate::{
    prose::{Row, Tone},
    tui::{
        camera::{Scale, Viewport},
        editor::Editor,
        jobs::Activity,
        modes::panel::Panel,
        replay::Replay,
        theme::{Theme, colour},
    },
};

/// Work too short to notice gets no line, or the panel would jump at every key.
const UNNOTICED: Duration = Duration::from_millis(90);
/// Under a board that does not fit: the zoom, the way to fit it, and two for the cursor.
const USUAL_FOOT_ROWS: u16 = 4;
const LEAST_MAP_ROWS: u16 = 4;
/// In the folded panel, if that is twice as wide.
const FOLDED_BAR: u16 = 21;

fn style(tone: Tone, theme: &Theme, scale: Scale) -> Style {
    match tone {
        Tone::Plain => Style::new(),
        Tone::Quiet => theme.dim.into(),
        Tone::Answer => theme.accent.into(),
        Tone::Good => theme.good.into(),
        Tone::Bad => theme.bad.into(),
        Tone::Current if !theme.has_colour() => theme.chosen(),
        Tone::Key | Tone::Current => Style::from(theme.accent).bold(),
        Tone::Fill(role) => {
            let ground = if role == Role::Attacked {
                Ground::Wood
            } else {
                Ground::Checkered
            };
            let ground = theme.filled(theme.floors(ground)[0], role, false);
            (colour(ground.text()), colour(ground)).into()
        }
        Tone::Tile(role) => theme.on(theme.palette.colour(role)),
        // In pixels a wall is brick, and not hatched.
        Tone::Wall if matches!(scale, Scale::Pixels(..)) => {
            let brick = colour(Palette::new(theme.shade).wall);
            (brick, brick).into()
        }
        Tone::Wall => (
            colour(theme.hatch(theme.palette.wall)),
            colour(theme.palette.wall),
        )
            .into(),
    }
}

/// Returns the replay's track, which is empty if that is not shown.
pub fn draw(
    editor: &Editor,
    panel: &Panel,
    activity: Option<Activity>,
    board: &BoardView,
    digits: Digits,
    theme: &Theme,
    buffer: &mut Buffer,
) -> Rect {
    let line = |row: &Row| {
        Line::from_iter(row.iter().map(|phrase| {
            Span::styled(
                phrase.text.clone(),
                style(phrase.tone, theme, board.view.scale),
            )
        }))
    };
    let mut lines = Vec::from_iter(panel.rows.iter().map(line));
    lines[0].spans[0].style = lines[0].spans[0].style.bold();
    let bar_row = panel.bar.filter(|_| editor.replay.length() > 0);
    let area = editor.regions.panel;
    if area.is_empty() {
        return draw_folded(editor, lines, bar_row.is_some(), &board.view, theme, buffer);
    }
    let legend = lines.split_off(panel.legend.unwrap_or(usize::MAX).min(lines.len()));
    let activity = activity
        .filter(|activity| editor.now.saturating_duration_since(activity.since) > UNNOTICED);
    lines.extend(activity.map(|activity| progress(activity, editor.now, theme)));
    let foot = status::lines(editor, theme, panel, digits, area.width);
    let mut room = Rect {
        height: area.height.saturating_sub(foot.len() as u16),
        ..area
    };
    let bar = bar_row.and_then(|row| room.rows().nth(row));
    write(&lines, &mut room, buffer);
    // The map keeps its size, whether the square under the cursor takes one line to describe or two.
    let held_back = USUAL_FOOT_ROWS
        .saturating_sub(foot.len() as u16)
        .min(room.height);
    room.height -= held_back;
    draw_map(board, theme, &mut room, buffer);
    room.height += held_back;
    if board.view.window().digits > 0 && legend.len() < room.height.into() {
        write(&legend, &mut room, buffer);
    }
    // The foot ends level with the board, unless the rest goes further.
    let level = (board.view.cells.bottom() + 1).saturating_sub(foot.len() as u16);
    let y = level.max(room.y + 1).min(room.bottom());
    room.y = y;
    room.height = area.bottom() - y;
    write(&foot, &mut room, buffer);
    draw_bar(&editor.replay, bar.unwrap_or_default(), theme, buffer)
}

/// Returns the replay's track, like [`draw`].
fn draw_folded(
    editor: &Editor,
    mut lines: Vec<Line>,
    has_bar: bool,
    view: &Viewport,
    theme: &Theme,
    buffer: &mut Buffer,
) -> Rect {
    let strip = editor.regions.strip;
    let mut least_width = 2 * FOLDED_BAR;
    if let Some(way) = status::way_to_fit(view, theme) {
        least_width = FOLDED_BAR + (lines[0].width() + way.width()) as u16 + 4;
        lines.insert(1, way);
    }
    let width = if has_bar && strip.width > least_width {
        FOLDED_BAR
    } else {
        0
    };
    folded(lines, strip.width - width).render(strip, buffer);
    let bar = Rect {
        x: strip.right() - width,
        width: width.saturating_sub(1),
        ..strip
    };
    draw_bar(&editor.replay, bar, theme, buffer)
}

fn write(lines: &[Line], room: &mut Rect, buffer: &mut Buffer) {
    for line in lines {
        line.render(take_rows(room, 1), buffer);
    }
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

/// The headline, and the next row if it fits.
fn folded(mut lines: Vec<Line>, width: u16) -> Line {
    let mut line = Line::from(if width > 16 { " " } else { "" });
    line.extend(lines.remove(0));
    line.push_span("  ");
    if let Some(note) = lines
        .into_iter()
        .next()
        .filter(|note| line.width() + note.width() + 1 < width.into())
    {
        line.extend(note);
    }
    line
}

/// The whole board, with the part in view lit. That of a tour or a search would be only noise.
fn draw_map(board: &BoardView, theme: &Theme, room: &mut Rect, buffer: &mut Buffer) {
    let BoardView { scene, view } = board;
    let picture = &scene.picture;
    let rows = room.height.saturating_sub(2).min(room.width / 2);
    if rows < LEAST_MAP_ROWS || view.shows_all() || picture.ground() == Ground::Quiet {
        return;
    }
    take_rows(room, 1);
    let most = Rect {
        height: rows,
        ..*room
    };
    let used = Viewport::overview(view.size, most).cells.height;
    let whole = Viewport::overview(view.size, take_rows(room, used));
    let in_view = whole
        .window()
        .samples()
        .filter(|&square| view.window().distance_to(square) <= whole.grain() / 2);
    let mut scene = scene.clone();
    let lit = |seen| (Mark::Fill(scene.view.square(view.size, seen)), Role::Reach);
    // This is far quicker than `collect`, which steps through the rows one square at a time.
    let mut marks = Vec::new();
    in_view.for_each(|seen| marks.push(lit(seen)));
    scene.marks = marks;
    BoardView { scene, view: whole }.draw(theme, buffer);
}

/// Returns its track.
fn draw_bar(replay: &Replay, area: Rect, theme: &Theme, buffer: &mut Buffer) -> Rect {
    let length = replay.length();
    let share = replay.position() / length as f64;
    let count = match length.to_string().len() {
        digits @ ..=4 => format!(" {:>digits$}/{length}", replay.step()),
        _ => format!(" {:>3.0}%", share * 100.0),
    };
    let width = area.width.saturating_sub(count.len() as u16);
    let stretch = usize::from(width.saturating_sub(1));
    let behind = (share * stretch as f64).round() as usize;
    let passed = format!("{}●", "━".repeat(behind)).fg(theme.accent);
    (passed + "─".repeat(stretch - behind).fg(theme.border) + count.fg(theme.dim))
        .render(area, buffer);
    Rect { width, ..area }
}
