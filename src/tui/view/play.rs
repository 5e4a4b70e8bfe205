//! Play mode on the board and in the panel. Nothing here shows the solution unless a hint is asked for.

use knightpath::internal::words::counted;
use ratatui::style::Modifier;

use super::canvas::Canvas;
use super::knight;
use super::panel::{Moves, Note, Summary};
use super::path::{paint_ends, paint_trail};
use crate::tui::app::App;
use crate::tui::modes::{Advice, Game};
use crate::tui::theme::{Theme, mix};

pub fn paint(app: &App, canvas: &mut Canvas) {
    let (play, theme, trail) = (&app.play, canvas.theme, app.play.trail());
    let step = app.replay.step().min(trail.len().saturating_sub(1));
    if play.game == Game::Reach {
        paint_ends(app, canvas);
    }
    paint_trail(app, canvas, trail, 0..trail.len(), 0..step + 1);
    for square in play.legal_moves(app.board()) {
        if play.hint_shown && play.advice() == Some(Advice::Go(square)) {
            canvas.marker(square, '★', theme.warning);
        } else if trail.contains(&square)
            || (play.game == Game::Reach && app.document.end_at(square).is_some())
        {
            canvas.tag(square, '○', Modifier::BOLD);
        } else {
            canvas.tint(square, theme.reach, 0.6);
            canvas.label(square, "○", Modifier::BOLD);
        }
    }
    if let Some((&here, &last)) = trail.get(step).zip(trail.last()) {
        // An empty number keeps the knight in sight, however small the squares.
        let number = if canvas.view.square_height() > 1 {
            step.to_string()
        } else {
            String::new()
        };
        knight::draw(canvas, here, last, app.replay.position().fract(), &number);
    }
}

pub fn summary<'a>(app: &'a App, theme: &Theme) -> Summary<'a> {
    let (play, board, trail) = (&app.play, app.board(), app.play.trail());
    let (moves, is_won) = (trail.len().saturating_sub(1), play.is_won(board));
    let made = counted(moves, "move");
    let (headline, note) = match (play.game, app.path.fewest()) {
        (Game::Visit, _) if is_won => (
            "Tour complete!".into(),
            format!("all {} visited", counted(trail.len(), "square")),
        ),
        (Game::Visit, _) if trail.is_empty() => (
            "Visit every square".into(),
            "Space puts the knight down".into(),
        ),
        (Game::Visit, _) => (
            "Visit every square".into(),
            format!("{} of {} visited", trail.len(), board.open_count()),
        ),
        (_, Some(fewest)) if is_won && moves == fewest => (
            format!("Solved in {made}"),
            "Perfect: none is shorter.".into(),
        ),
        (_, Some(fewest)) if is_won => (
            format!("Solved in {made}"),
            format!("{} over the best, which is {fewest}.", moves - fewest),
        ),
        (_, Some(fewest)) => ("Reach D".into(), format!("{made} · best is {fewest}")),
        _ if app.path.is_searching() => ("Searching…".into(), String::new()),
        _ if board.start().and(board.destination()).is_none() => (
            "Nothing to play".into(),
            "The board needs a start and a destination.".into(),
        ),
        _ => ("No path".into(), "This board cannot be solved.".into()),
    };
    let mut notes = vec![Note::Text(note)];
    if play.game == Game::Visit && play.advice() == Some(Advice::Lost) {
        let warning = if moves == 0 {
            "No tour starts here."
        } else {
            "The tour can no longer be finished."
        };
        notes.insert(0, Note::Warning(warning.into()));
    }
    notes.extend(
        (play.hints > 0).then(|| Note::Quiet(format!("with {}", counted(play.hints, "hint")))),
    );
    notes.push(Note::Gap);
    notes.extend((!is_won).then(|| {
        Note::Swatch(
            "○",
            mix(theme.squares[0], theme.reach, 0.6),
            "legal move".into(),
        )
    }));
    notes.extend(
        play.hint_shown
            .then(|| Note::Swatch("★", theme.warning, "hint".into())),
    );
    notes.push(Note::Key("n", "next puzzle".into()));
    notes.push(Note::Key(
        "t",
        if play.game == Game::Reach {
            "visit every square"
        } else {
            "reach D instead"
        }
        .into(),
    ));
    let keys = vec![
        (",.", "aim"),
        ("space", "jump"),
        ("u", "undo"),
        ("i", "hint"),
        ("r", "restart"),
        ("n", "next"),
        ("tab", "edit"),
        ("q", "quit"),
    ];
    let entry = move |place: usize| (trail[place], if place == 0 { "start" } else { "" });
    let moves = Moves {
        count: trail.len(),
        current: Some(moves),
        first: 0,
        entry: Box::new(entry),
    };
    Summary {
        title: "Play",
        headline,
        tone: if is_won { theme.good } else { theme.accent },
        notes,
        moves: Some(moves),
        keys,
    }
}
