//! The last line: a notice, work in progress, or as many of the mode's keys as fit.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::theme::Theme;
use super::widgets::{capitalised, key_hint};
use crate::tui::app::App;
use crate::tui::editor::Notice;
use crate::tui::input::command::{About, Hint, Rank};
use crate::tui::work::Activity;

const SPINNER: [&str; 4] = ["●··", "·●·", "··●", "·●·"];
const SPINS_PER_SECOND: f64 = 8.0;

pub fn draw(app: &App, theme: &Theme, buffer: &mut Buffer) {
    let area = app.regions().footer;
    let mut hints: Vec<(Hint, &About)> = app
        .tab()
        .hinted(&app.editor)
        .into_iter()
        .filter_map(|about| Some((about.hint?, about)))
        .collect();
    for (hint, _) in &mut hints {
        if hint.words == "replay" {
            hint.words = app.mode().replay().verb();
        }
    }
    hints.sort_by_key(|(hint, _)| hint.rank);
    let always = hints.split_off(hints.partition_point(|(hint, _)| hint.rank != Rank::Right));
    let right = Line::from_iter(
        always
            .iter()
            .flat_map(|(hint, about)| spelled(theme, about, hint)),
    );
    // The last hint needs no space after it.
    let room = usize::from(area.width + 1).saturating_sub(right.width());

    let mut left = Line::default();
    if let Some(Notice::Info(text)) = app.editor.notice() {
        left = Line::from(format!(" {text}").fg(theme.accent));
    } else if let Some(activity) = app
        .activity()
        .filter(|_| !app.editor.work().is_idle() || app.is_waiting())
    {
        left = progress(app, theme, activity);
        left.spans.insert(0, " ".into());
        left.push_span("  ");
        left.extend(key_hint(theme, "Esc", "cancels"));
    } else {
        let lasting = app.editor.pen().describe(&app.editor.tool_input());
        if let Some(lasting) = &lasting {
            left.push_span(Span::styled(format!(" {lasting} "), theme.chosen()));
            left.push_span(" ");
            left.extend(key_hint(theme, "Esc", "ends it "));
            // What goes with it now matters more than the usual keys.
            hints.sort_by_key(|(hint, _)| hint.rank != Rank::Main);
        }
        for (hint, about) in &hints {
            let next = spelled(theme, about, hint);
            if left.width() + next.width() <= room {
                left.extend(next);
            }
        }
    }
    let (has_room, used) = (left.width() <= room, left.width() as u16);
    left.render(area, buffer);
    if has_room {
        let x = area.right().saturating_sub(right.width() as u16).max(used);
        right.render(Rect { x, ..area }.intersection(area), buffer);
    }
}

fn spelled<'a>(theme: &Theme, about: &About, hint: &Hint) -> Line<'a> {
    let name = hint
        .keys
        .map_or_else(|| about.keys[0].short_name(), String::from);
    let [key, does] = key_hint(theme, &name, hint.words);
    Line::from_iter([" ".into(), key, does, " ".into()])
}

/// A spinner, the work's name, and how far it has come.
pub fn progress<'a>(app: &App, theme: &Theme, activity: Activity) -> Line<'a> {
    let seconds = app
        .editor
        .now()
        .saturating_duration_since(activity.since)
        .as_secs_f64();
    let spinner = SPINNER[(seconds * SPINS_PER_SECOND) as usize % SPINNER.len()];
    let done = match activity.done {
        Some(done) => done.to_string(),
        None => format!("{seconds:.0}s"),
    };
    Line::from_iter([
        spinner.fg(theme.accent),
        format!(" {} {done}", capitalised(activity.what)).fg(theme.dim),
    ])
}
