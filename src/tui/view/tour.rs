//! Tour mode on the board and in the panel.

use knightpath::Square;
use knightpath::internal::tour::{Goal, Kind, NoTour};
use knightpath::internal::words::{counted, grouped};
use ratatui::style::{Color, Modifier, Style};

use super::canvas::Canvas;
use super::knight;
use super::panel::{Moves, Note, Summary};
use crate::tui::app::App;
use crate::tui::modes::Drawing;
use crate::tui::theme::{Theme, mix};

pub fn paint(app: &App, canvas: &mut Canvas) {
    let theme = canvas.theme;
    if let Some(NoTour::Impossible(obstacle)) = app.tour.failure() {
        for square in canvas.among(obstacle.squares()) {
            if app.board().is_open(square) {
                canvas.marker(square, '!', theme.warning);
            } else {
                // A block that was just placed should still look like one.
                canvas.label(
                    square,
                    "!",
                    Style::new().bg(theme.warning).add_modifier(Modifier::BOLD),
                );
            }
        }
    }
    let Some(drawing) = app.tour.drawing(app.replay.step()) else {
        return;
    };
    let reached = if app.tour.is_staged() {
        usize::MAX
    } else {
        app.replay.step()
    };
    let colour = |place: usize| {
        let full = own_colour(theme, drawing, place, app.tour.is_staged());
        if place <= reached {
            full
        } else {
            mix(theme.quiet_squares[0], full, 0.55)
        }
    };
    if !canvas.is_near() {
        for (square, place) in canvas
            .view
            .samples()
            .filter_map(|square| Some((square, drawing.place(square)?)))
        {
            canvas.tint(square, colour(place), 0.9);
        }
    } else {
        paint_lines(drawing, canvas, colour);
    }
    if app.tour.is_staged() {
        return;
    }
    let first = drawing.tour.first();
    if drawing.tour.kind() != Kind::Tourney && canvas.is_near() {
        canvas.marker(first, '1', theme.start);
    }
    let here = drawing.square(reached);
    let is_over = reached == app.replay.length();
    if !is_over || drawing.tour.kind() != Kind::Tourney {
        let next = if is_over {
            here
        } else {
            drawing.tour.next(here).unwrap_or(here)
        };
        knight::draw(
            canvas,
            here,
            next,
            app.replay.position().fract(),
            &(reached % drawing.squares() + 1).to_string(),
        );
    }
}

/// A cycle's colour. A single tour changes hue along its length, so that the eye can follow it.
fn own_colour(theme: &Theme, drawing: &Drawing, place: usize, is_staged: bool) -> Color {
    if drawing.tour.kind() == Kind::Tourney || is_staged {
        return theme.cycle(drawing.colour(place));
    }
    theme.ribbon(place as f64 / drawing.squares() as f64)
}

fn paint_lines(drawing: &Drawing, canvas: &mut Canvas, colour: impl Fn(usize) -> Color) {
    let (view, digits) = (canvas.view, drawing.squares().to_string().len() as u16);
    let has_numbers = view.square_height() >= 2 && digits <= view.square_height();
    // A move from up to two squares outside the view can cross it.
    for row in view.corner.row - 2..view.corner.row + view.span.height + 2 {
        for square in (view.corner.col - 2..view.corner.col + view.span.width + 2)
            .map(|col| Square::new(row, col))
        {
            let Some(place) = drawing.place(square) else {
                continue;
            };
            if let Some(next) = drawing.tour.next(square) {
                let full = colour(drawing.place(next).unwrap_or(0).max(place));
                // Where numbers stand close together, lines keep behind them.
                let is_crowded = has_numbers && view.square_height() == 2;
                canvas.line(
                    square,
                    next,
                    mix(
                        canvas.ground(square),
                        full,
                        if is_crowded { 0.6 } else { 1.0 },
                    ),
                );
            }
            if has_numbers {
                canvas.label(
                    square,
                    &(place + 1).to_string(),
                    Style::new().fg(colour(place)).add_modifier(Modifier::BOLD),
                );
            }
        }
    }
}

pub fn status(app: &App) -> String {
    let Some(drawing) = app.tour.drawing(app.replay.step()) else {
        return String::new();
    };
    match drawing.place(app.cursor) {
        Some(place) if drawing.tour.kind() == Kind::Tourney => {
            format!("cycle {}", grouped(drawing.cycle(place) + 1))
        }
        Some(place) => format!("number {}", grouped(place + 1)),
        None => String::new(),
    }
}

pub fn summary<'a>(app: &'a App, theme: &Theme) -> Summary<'a> {
    let (mode, request) = (&app.tour, app.tour.request);
    let drawing = mode.drawing(app.replay.step());
    let mut keys = vec![
        ("space", "block"),
        ("m", "method"),
        ("o", "open"),
        ("t", "tourney"),
        ("z", "obfuscate"),
        ("n", "seed"),
    ];
    let (headline, tone, mut notes) = match (drawing, mode.failure()) {
        (Some(drawing), _) => {
            let squares = counted(drawing.squares(), "square");
            let (headline, note) = match drawing.tour.kind() {
                Kind::Closed => ("Closed tour", squares),
                Kind::Open => ("Open tour", squares),
                Kind::Tourney => ("Tourney", counted(drawing.tour.cycles(), "cycle")),
            };
            (headline, theme.accent, vec![Note::Quiet(note)])
        }
        (_, Some(NoTour::Impossible(obstacle))) => {
            let mut notes = vec![Note::Text(obstacle.describe(app.board().size()))];
            notes.extend(
                (!obstacle.squares().is_empty())
                    .then(|| Note::Swatch("!", theme.warning, "to blame".into())),
            );
            ("No tour", theme.bad, notes)
        }
        (_, Some(NoTour::Misfit(need))) => (
            "Method does not fit",
            theme.bad,
            vec![Note::Text(format!(
                "{} needs {need}.",
                request.method.name()
            ))],
        ),
        (_, Some(NoTour::Undecided)) => (
            "Undecided",
            theme.accent,
            vec![Note::Text(format!(
                "No tour and no proof in {} seconds.",
                request.time_limit.as_secs()
            ))],
        ),
        (None, None) => ("Searching…", theme.dim, Vec::new()),
    };
    notes.push(Note::Gap);
    if mode.is_saved() {
        notes.push(Note::Quiet("as read from the file".into()));
    } else {
        let (goal_key, goal) = match request.goal {
            Goal::Closed => ("o", "closed"),
            Goal::Open if app.board().start().is_some() => ("o", "open from S"),
            Goal::Open => ("o", "open"),
            Goal::Tourney => ("t", "tourney"),
        };
        notes.extend([
            Note::Key("m", format!("method  {}", request.method.name())),
            Note::Key(goal_key, format!("seeking {goal}")),
        ]);
        notes.push(Note::Key("n", format!("seed    {}", request.seed)));
        notes.extend(
            request
                .obfuscate
                .then(|| Note::Key("z", "obfuscated".into())),
        );
    }
    if drawing.is_some_and(|drawing| drawing.tour.kind() == Kind::Tourney) || mode.joining {
        notes.push(Note::Key(
            "w",
            if mode.joining {
                "back to the tourney"
            } else {
                "watch them join"
            }
            .into(),
        ));
        keys.insert(1, ("w", "join"));
    }
    keys.extend([
        ("enter", "replay"),
        ("^E", "export"),
        ("u", "undo"),
        ("tab", "play"),
        ("q", "quit"),
    ]);
    let moves = drawing.filter(|_| !mode.is_staged()).map(|drawing| {
        let current = Some(app.replay.step().min(drawing.squares() - 1));
        let begins_cycle = |place| place > 0 && drawing.cycle(place) != drawing.cycle(place - 1);
        let entry = move |place| {
            (
                drawing.square(place),
                if begins_cycle(place) { "new cycle" } else { "" },
            )
        };
        Moves {
            count: drawing.squares(),
            current,
            first: 1,
            entry: Box::new(entry),
        }
    });
    Summary {
        title: "Knight's tour",
        headline: headline.into(),
        tone,
        notes,
        moves,
        keys,
    }
}
