//! Path mode on the board and in the panel.

use knightpath::Square;
use knightpath::internal::path::Distances;
use knightpath::internal::words::{counted, grouped, listed};
use ratatui::style::{Modifier, Style};

use super::canvas::Canvas;
use super::panel::{Moves, Note, Summary};
use super::{capitalised, knight};
use crate::tui::app::App;
use crate::tui::modes::Overlay;
use crate::tui::theme::{Theme, mix};

pub fn paint(app: &App, canvas: &mut Canvas) {
    let (mode, theme, step) = (&app.path, canvas.theme, app.replay.step());
    let (path, place) = (mode.path(), mode.place_at(step));
    let is_backward = mode.spreading_steps() > 0;
    mode.distances()
        .filter(|_| mode.attempt.is_none())
        .into_iter()
        .for_each(|distances| paint_overlay(app, distances, canvas));
    paint_ends(app, canvas);
    if let Some(place) = place {
        let shown = if is_backward {
            place..path.len()
        } else {
            0..path.len()
        };
        let lit = if is_backward {
            shown.clone()
        } else {
            0..place + 1
        };
        paint_trail(app, canvas, path, shown, lit);
    }
    if let Some(analysis) = mode.analysis() {
        if mode.overlay == Overlay::Routes {
            for square in canvas.among(analysis.routes.forced()) {
                canvas.tile(square, theme.warning, true);
                let distance = mode
                    .distances()
                    .and_then(|distances| distances.get(square))
                    .unwrap_or(0);
                if canvas.view.square_height() > 1 || distance < 10 {
                    canvas.label(square, &distance.to_string(), Modifier::BOLD);
                }
                canvas.tag(square, '!', Modifier::BOLD);
            }
        }
        for square in canvas.among(analysis.unblock.as_deref().unwrap_or_default()) {
            canvas.marker(square, '?', theme.warning);
        }
    }
    let fault = mode.attempt.as_ref().and_then(|attempt| attempt.fault);
    for square in canvas
        .among(mode.cut().flatten().unwrap_or_default())
        .into_iter()
        .chain(fault)
    {
        canvas.marker(square, '✕', theme.warning);
    }
    if let Some(place) = place.filter(|&place| !is_backward && Some(path[place]) != fault) {
        knight::draw(
            canvas,
            path[place],
            path[(place + 1).min(path.len() - 1)],
            app.replay.position().fract(),
            &place.to_string(),
        );
    }
}

pub fn paint_ends(app: &App, canvas: &mut Canvas) {
    let theme = canvas.theme;
    for (end, letter, colour) in [
        (app.board().destination(), 'D', theme.destination),
        (app.board().start(), 'S', theme.start),
    ] {
        end.into_iter()
            .for_each(|end| canvas.marker(end, letter, colour));
    }
}

/// Numbers the places of `path` that are `shown`, and joins them where there is room.
pub fn paint_trail(
    app: &App,
    canvas: &mut Canvas,
    path: &[Square],
    shown: std::ops::Range<usize>,
    lit: std::ops::Range<usize>,
) {
    let (theme, reach) = (canvas.theme, i64::from(app.leaper.sides().1));
    // Someone's attempt may jump anywhere, so no part of it can be skipped as out of reach.
    let skip_reach = if app.path.attempt.is_some() {
        i64::MAX / 4
    } else {
        reach
    };
    let mut places = canvas.visible_places(path, skip_reach);
    places.retain(|place| shown.contains(place));
    let faint = mix(theme.squares[0], theme.path, 0.6);
    let longest_gap = (canvas.view.grain() / reach).max(1) as usize;
    let has_lines = canvas.view.square_height() != 1;
    for pair in places
        .windows(2)
        .filter(|pair| has_lines && pair[1] - pair[0] <= longest_gap)
    {
        canvas.bold_line(
            path[pair[0]],
            path[pair[1]],
            if lit.contains(&pair[1]) {
                theme.path
            } else {
                faint
            },
        );
    }
    if !canvas.is_near() {
        return;
    }
    for place in places {
        let (square, is_lit) = (path[place], lit.contains(&place));
        let end = app
            .document
            .end_at(square)
            .map(|end| [('S', theme.start), ('D', theme.destination)][end as usize]);
        let usual = if is_lit { theme.path } else { theme.unlit };
        canvas.tile(
            square,
            end.map_or(usual, |(_, colour)| colour),
            is_lit || end.is_some(),
        );
        canvas.label(square, &place.to_string(), Modifier::BOLD);
        end.into_iter()
            .for_each(|(letter, _)| canvas.tag(square, letter, Style::new()));
    }
}

fn paint_overlay(app: &App, distances: &Distances, canvas: &mut Canvas) {
    let (mode, theme) = (&app.path, canvas.theme);
    let is_walled_in = mode.fewest().is_none() && app.board().destination().is_some();
    let level = app.replay.step().min(mode.spreading_steps());
    // Far out, one sample stands for several levels.
    let frontier = level.saturating_sub(canvas.view.grain() as usize / 2)..=level;
    for (square, distance) in canvas
        .view
        .samples()
        .filter_map(|square| Some((square, distances.get(square)?)))
    {
        let is_dotted = match mode.overlay {
            Overlay::Distances => {
                canvas.tint(
                    square,
                    theme.heat(distance as f64 / distances.farthest().max(1) as f64),
                    0.85,
                );
                canvas.label(square, &distance.to_string(), Style::new());
                false
            }
            Overlay::Search if distance <= level => {
                if frontier.contains(&distance) && app.replay.step() <= mode.spreading_steps() {
                    canvas.tile(square, theme.reach, true);
                } else {
                    canvas.tint(square, theme.reach, 0.28);
                }
                canvas.label(square, &distance.to_string(), Style::new());
                false
            }
            Overlay::Search => false,
            Overlay::Routes if !is_walled_in => mode
                .analysis()
                .is_some_and(|analysis| analysis.routes.uses(square)),
            _ => is_walled_in,
        };
        if is_dotted {
            canvas.tint(square, theme.reach, 0.55);
            canvas.label(square, "○", Style::new());
        }
    }
    let is_found = distances
        .get(app.cursor)
        .is_some_and(|distance| distance <= level);
    if let Some(parent) = distances
        .nearer(app.cursor)
        .next()
        .filter(|_| mode.overlay == Overlay::Search && is_found && canvas.is_near())
    {
        canvas.line(app.cursor, parent, theme.cursor);
    }
}

pub fn status(app: &App) -> String {
    let Some(distances) = app
        .path
        .distances()
        .filter(|_| app.board().is_open(app.cursor))
    else {
        return String::new();
    };
    let away = |moves| format!("{} away", counted(moves, "move"));
    match (
        distances.get(app.cursor),
        distances.nearer(app.cursor).next(),
    ) {
        (None, _) => "out of reach".into(),
        (Some(moves), Some(parent)) if app.path.overlay == Overlay::Search => {
            format!(
                "{} · parent {}",
                away(moves),
                app.board().size().name(parent)
            )
        }
        (Some(0), _) => String::new(),
        (Some(moves), _) => away(moves),
    }
}

pub fn summary<'a>(app: &'a App, theme: &Theme) -> Summary<'a> {
    let (mode, board) = (&app.path, app.board());
    let mut keys = vec![
        ("←↑↓→", "move"),
        ("space", "block"),
        ("s", "start"),
        ("d", "dest"),
        ("v", "overlay"),
    ];
    let mut notes = Vec::new();
    let (headline, tone) = match (&mode.attempt, mode.fewest()) {
        (Some(attempt), _) => {
            notes.extend([
                Note::Text(capitalised(&attempt.remark) + "."),
                Note::Key("esc", "leave this answer".into()),
            ]);
            (
                attempt.headline.clone(),
                if attempt.is_right {
                    theme.good
                } else {
                    theme.bad
                },
            )
        }
        _ if board.start().is_none() || board.destination().is_none() => {
            notes.extend(
                board
                    .start()
                    .is_none()
                    .then(|| Note::Key("s", "places the start".into())),
            );
            notes.extend(
                board
                    .destination()
                    .is_none()
                    .then(|| Note::Key("d", "places destination".into())),
            );
            (
                if board.start().is_none() {
                    "No start"
                } else {
                    "No destination"
                }
                .into(),
                theme.dim,
            )
        }
        _ if mode.is_searching() => ("Searching…".into(), theme.dim),
        (None, Some(moves)) => {
            notes.extend(path_notes(app, theme));
            (counted(moves, "move"), theme.accent)
        }
        (None, None) => {
            notes.extend(no_path_notes(app, theme));
            ("No path".into(), theme.bad)
        }
    };
    notes.extend(legend(app, theme));
    match mode.analysis() {
        Some(analysis) if analysis.unblock.is_some() => keys.insert(2, ("o", "open")),
        Some(analysis) if analysis.routes.count().is_several() => keys.push(("n", "next path")),
        _ => {}
    }
    keys.extend([
        ("enter", "replay"),
        ("u", "undo"),
        ("e", "examples"),
        ("tab", "tour"),
        ("q", "quit"),
    ]);
    let entry = move |place: usize| {
        let square = mode.path()[place];
        let is_forced = mode.attempt.is_none()
            && mode.analysis().is_some_and(|analysis| {
                analysis.routes.count().is_several()
                    && analysis.routes.forced().binary_search(&square).is_ok()
            });
        let remark = match app.document.end_at(square) {
            _ if mode
                .attempt
                .as_ref()
                .is_some_and(|attempt| attempt.fault_step == Some(place)) =>
            {
                "✕ fault"
            }
            Some(end) => ["start", "destination"][end as usize],
            None if is_forced => "forced",
            None => "",
        };
        (square, remark)
    };
    let moves = Moves {
        count: mode.path().len(),
        current: mode.place_at(app.replay.step()),
        first: 0,
        entry: Box::new(entry),
    };
    let title = if mode.attempt.is_some() {
        "Answer"
    } else {
        "Shortest path"
    };
    Summary {
        title,
        headline,
        tone,
        notes,
        moves: (moves.count > 0).then_some(moves),
        keys,
    }
}

fn names(app: &App, squares: &[Square]) -> String {
    listed(
        squares
            .iter()
            .map(|&square| app.board().size().name(square)),
        8,
    )
}

fn path_notes(app: &App, theme: &Theme) -> Vec<Note> {
    let count = match (app.path.analysis(), app.path.turns()) {
        (None, _) => "counting paths…".into(),
        (Some(analysis), _) if analysis.routes.count().is_one() => "the only one".into(),
        (Some(analysis), None) => {
            format!("one of {} paths", analysis.routes.count().abbreviated(8))
        }
        // So close to so large a count, the place would be abbreviated to the same figure.
        (Some(analysis), Some(turns @ ..0)) if analysis.routes.count().digits() > 8 => {
            format!("path {} from the end", -turns)
        }
        (Some(analysis), Some(turns)) => {
            format!(
                "path {} of {}",
                analysis.routes.count().place(turns).abbreviated(8),
                analysis.routes.count().abbreviated(8)
            )
        }
    };
    let mut notes = vec![Note::Quiet(count)];
    match app.path.cut() {
        Some(Some(cut)) => notes.extend([
            Note::Gap,
            Note::Swatch("✕", theme.warning, "cut every path:".into()),
            Note::Text(names(app, cut)),
        ]),
        Some(None) => notes.extend([
            Note::Gap,
            Note::Text("No block can come between squares so close.".into()),
        ]),
        None => {}
    }
    notes
}

fn no_path_notes(app: &App, theme: &Theme) -> Vec<Note> {
    let (Some(distances), Some(analysis)) = (app.path.distances(), app.path.analysis()) else {
        return Vec::new();
    };
    let mut notes = vec![
        Note::Quiet(format!(
            "the {} reaches only {}",
            app.leaper,
            counted(distances.reachable(), "square")
        )),
        Note::Gap,
    ];
    if matches!(app.path.overlay, Overlay::None | Overlay::Routes) {
        notes.push(Note::Swatch(
            "○",
            mix(theme.squares[0], theme.reach, 0.55),
            "within reach".into(),
        ));
    }
    match &analysis.unblock {
        Some(blocks) => notes.extend([
            Note::Swatch("?", theme.warning, "in the way".into()),
            Note::Gap,
            Note::Text(format!("Opening {} would give a path.", names(app, blocks))),
            Note::Key(
                "o",
                if blocks.len() == 1 {
                    "opens it"
                } else {
                    "opens them"
                }
                .into(),
            ),
        ]),
        None => notes.extend([
            Note::Gap,
            Note::Text("Even with every block gone, there would be none.".into()),
        ]),
    }
    notes
}

fn legend(app: &App, theme: &Theme) -> Vec<Note> {
    let (mode, swatch) = (&app.path, |mark, colour, means: &str| {
        Note::Swatch(mark, colour, means.into())
    });
    let (title, lines) = match (mode.overlay, mode.distances()) {
        (Overlay::None, _) | (_, None) => return Vec::new(),
        (Overlay::Distances, Some(distances)) => {
            let farthest = format!("farthest: {}", grouped(distances.farthest()));
            (
                "Distances".into(),
                [
                    swatch("1", theme.heat(0.0), "moves from S"),
                    swatch("n", theme.heat(1.0), &farthest),
                ],
            )
        }
        (Overlay::Search, _) => {
            let title = match app.replay.step() {
                level if level <= mode.spreading_steps() => format!("Search: level {level}"),
                _ => "Search: parents back".into(),
            };
            (
                title,
                [
                    swatch("2", theme.reach, "frontier"),
                    swatch("1", mix(theme.squares[0], theme.reach, 0.28), "visited"),
                ],
            )
        }
        (Overlay::Routes, _) if mode.fewest().is_none() => return Vec::new(),
        (Overlay::Routes, _) => {
            let some = swatch("○", mix(theme.squares[0], theme.reach, 0.55), "on some");
            (
                "All shortest paths".into(),
                [some, swatch("!", theme.warning, "forced: on all")],
            )
        }
    };
    [Note::Gap, Note::Text(title)]
        .into_iter()
        .chain(lines)
        .collect()
}
