//! The side panel: the answer, notes on it, a map, the move list and the replay's controls.

use knightpath::Square;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::canvas::Canvas;
use super::{boxed, key_hint, wrap};
use crate::tui::app::App;
use crate::tui::camera::Viewport;
use crate::tui::layout::Regions;
use crate::tui::modes::Mode;
use crate::tui::theme::{Theme, text_on};

const SPINNER: [&str; 4] = ["●··", "·●·", "··●", "·●·"];
/// The map appears only if this many rows are left for the move list.
const LEAST_LIST: u16 = 4;

/// What a mode has to say.
pub struct Summary<'a> {
    pub title: &'static str,
    pub headline: String,
    pub tone: Color,
    pub notes: Vec<Note>,
    pub moves: Option<Moves<'a>>,
    /// For the footer, the most useful first.
    pub keys: Vec<(&'static str, &'static str)>,
}

pub enum Note {
    Text(String),
    Quiet(String),
    Warning(String),
    Key(&'static str, String),
    /// A line of a legend: a mark as it looks on the board, and its meaning.
    Swatch(&'static str, Color, String),
    Gap,
}

pub struct Moves<'a> {
    pub count: usize,
    pub current: Option<usize>,
    /// The number of the first square.
    pub first: usize,
    /// The square at a place, and a word about it.
    pub entry: Box<dyn Fn(usize) -> (Square, &'static str) + 'a>,
}

pub fn draw(app: &App, theme: &Theme, summary: &Summary, regions: &Regions, buffer: &mut Buffer) {
    let headline = summary.headline.clone().fg(summary.tone).bold();
    if regions.panel.is_empty() {
        let room = Rect {
            width: regions.strip.width - regions.controls.width,
            ..regions.strip
        };
        let note = summary
            .notes
            .iter()
            .find_map(|note| lines(theme, note, u16::MAX).pop())
            .unwrap_or_default();
        let mut line = Line::from_iter([
            Span::raw(if room.width > 16 { " " } else { "" }),
            headline,
            "  ".into(),
        ]);
        if line.width() + note.width() + 1 < room.width.into() {
            line.extend(note);
        }
        line.render(room, buffer);
    } else {
        boxed(summary.title, theme.border, theme.dim).render(regions.panel, buffer);
        let mut room = regions.panel.inner(Margin::new(2, 1));
        room.height -= 2;
        let notes = summary
            .notes
            .iter()
            .flat_map(|note| lines(theme, note, regions.controls.width));
        for line in [headline.into()]
            .into_iter()
            .chain(notes)
            .chain(activity(app, theme))
            .chain([Line::default()])
        {
            line.render(take_rows(&mut room, 1), buffer);
        }
        let map_rows = room
            .height
            .saturating_sub(summary.moves.as_ref().map_or(0, |_| LEAST_LIST + 1))
            .min(room.width / 2);
        if !app.viewport().shows_all() && map_rows >= 4 {
            let used = Viewport::overview(
                app.board().size(),
                Rect {
                    height: map_rows,
                    ..room
                },
            )
            .cells
            .height;
            draw_map(app, theme, take_rows(&mut room, used), buffer);
            take_rows(&mut room, 1);
        }
        summary
            .moves
            .iter()
            .for_each(|moves| draw_moves(app, theme, moves, room, buffer));
    }
    if app.mode != Mode::Play && app.replay.length() > 0 {
        controls(app, theme, regions).render(regions.controls, buffer);
    }
}

fn take_rows(room: &mut Rect, rows: u16) -> Rect {
    let taken = Rect {
        height: rows.min(room.height),
        ..*room
    };
    (room.y, room.height) = (taken.bottom(), room.height - taken.height);
    taken
}

fn lines<'a>(theme: &Theme, note: &Note, width: u16) -> Vec<Line<'a>> {
    let styled = |text: &str, style: Style| {
        wrap(text, width)
            .into_iter()
            .map(|line| Span::styled(line, style).into())
            .collect()
    };
    match note {
        Note::Text(text) => styled(text, Style::new()),
        Note::Quiet(text) => styled(text, theme.dim.into()),
        Note::Warning(text) => styled(text, Style::new().fg(theme.bad).bold()),
        Note::Key(key, does) => vec![Line::from_iter(key_hint(theme, key, does))],
        Note::Swatch(mark, colour, means) => {
            vec![Line::from_iter([
                format!("{mark:^3}").fg(text_on(*colour)).bg(*colour),
                format!(" {means}").fg(theme.dim),
            ])]
        }
        Note::Gap => vec![Line::default()],
    }
}

/// Work too short to notice gets no line, or the panel would jump at every key.
fn activity<'a>(app: &App, theme: &Theme) -> Option<Line<'a>> {
    let (what, since) = app.activity()?;
    let seconds = app.now.saturating_duration_since(since).as_secs_f64();
    let spinner = SPINNER[(seconds * 8.0) as usize % SPINNER.len()];
    (seconds > 0.09).then(|| {
        Line::from_iter([
            spinner.fg(theme.accent),
            format!(" {what} {seconds:.0}s").fg(theme.dim),
        ])
    })
}

/// The whole board, with the part in view lit.
fn draw_map(app: &App, theme: &Theme, area: Rect, buffer: &mut Buffer) {
    let (map, view) = (Viewport::overview(app.board().size(), area), app.viewport());
    let mut canvas = Canvas::new(buffer, map, theme, app.board(), theme.squares);
    for square in map
        .samples()
        .filter(|&square| view.distance_to(square) <= map.grain() / 2)
    {
        canvas.tint(square, theme.reach, 0.55);
    }
    if app.mode == Mode::Path {
        let path = app.path.path();
        for pair in canvas
            .visible_places(path, app.leaper.sides().1.into())
            .windows(2)
        {
            canvas.line(path[pair[0]], path[pair[1]], theme.path);
        }
    }
    canvas.finish(Some(app.cursor));
}

fn draw_moves(app: &App, theme: &Theme, moves: &Moves, room: Rect, buffer: &mut Buffer) {
    let (size, rows) = (app.board().size(), usize::from(room.height));
    let top = moves
        .current
        .unwrap_or(moves.count)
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
        let remark = if step.chars().count() + remark.chars().count() > row.width.into() {
            ""
        } else {
            remark
        };
        Line::from_iter([Span::styled(step, style), remark.fg(theme.dim)]).render(row, buffer);
    }
}

fn controls<'a>(app: &App, theme: &Theme, regions: &Regions) -> Line<'a> {
    let (step, length) = (app.replay.step(), app.replay.length());
    let (share, track) = (
        app.replay.position() / length as f64,
        usize::from(regions.track(length).width.max(1)),
    );
    let behind = (share * (track - 1) as f64).round() as usize;
    let button = match () {
        () if app.replay.is_playing() => "▶ ",
        () if step == length => "↻ ",
        () => "‖ ",
    };
    let digits = length.to_string().len();
    let count = if digits > 4 {
        format!(" {:>3.0}%", share * 100.0)
    } else {
        format!(" {step:>digits$}/{length}")
    };
    let passed = format!("{button}{}●", "━".repeat(behind));
    Line::from_iter([
        passed.fg(theme.accent),
        "─".repeat(track - 1 - behind).fg(theme.border),
        count.fg(theme.dim),
    ])
}
