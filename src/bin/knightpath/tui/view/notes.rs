//! A panel's notes, as lines of text.

use knightpath::draw::{Ground, Role};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};

use super::theme::{Theme, colour};
use super::widgets::{key_hint, wrapped};
use crate::tui::app::App;
use crate::tui::modes::panel::{Note, Swatch, Tone};
use crate::tui::surface::HATCH;

const LONGEST_BAR: u16 = 40;

pub fn colour_of(tone: Tone, theme: &Theme) -> Color {
    match tone {
        Tone::Answer => theme.accent,
        Tone::Good => theme.good,
        Tone::Bad => theme.bad,
        Tone::Quiet => theme.dim,
        Tone::Plain => Color::Reset,
    }
}

pub fn lines<'a>(app: &App, theme: &Theme, note: &Note, width: u16) -> Vec<Line<'a>> {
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
            let mut lines = wrapped(means, width.saturating_sub(4), theme.dim);
            for (at, line) in lines.iter_mut().enumerate() {
                let before = if at == 0 {
                    sample(theme, *swatch)
                } else {
                    "   ".into()
                };
                line.spans.splice(..0, [before, " ".into()]);
            }
            lines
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

/// Three cells that look as the mark does on the board.
fn sample<'a>(theme: &Theme, swatch: Swatch) -> Span<'a> {
    match swatch {
        Swatch::Fill(text, role) => {
            let ground = if role == Role::Attacked {
                Ground::Wood
            } else {
                Ground::Checkered
            };
            let ground = theme.filled(theme.floors(ground)[0], role, false);
            format!("{text:^3}")
                .fg(colour(ground.text()))
                .bg(colour(ground))
        }
        Swatch::Disc(sign, role) => {
            Span::styled(format!(" {sign} "), theme.on(theme.palette.colour(role)))
        }
        Swatch::Wall => {
            let wall = theme.palette.wall;
            HATCH
                .to_string()
                .repeat(3)
                .fg(colour(theme.hatch(wall)))
                .bg(colour(wall))
        }
    }
}
