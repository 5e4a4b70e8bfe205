//! Play mode in words.

use knightpath::internal::draw::Role;
use knightpath::internal::words::counted;

use super::PlayMode;
use super::game::{Advice, Kind};
use crate::tui::editor::Editor;
use crate::tui::panel::{Controls, Moves, Note, Panel, Swatch, Tone};

pub fn panel<'a>(mode: &'a PlayMode, _: &Editor) -> Panel<'a> {
    let game = &mode.game;
    let (headline, note) = match game.kind {
        Kind::Reach => reaching(mode),
        Kind::Visit => visiting(mode),
    };
    let mut panel = Panel::new(
        "Play",
        headline,
        if game.is_won() {
            Tone::Good
        } else {
            Tone::Answer
        },
    );
    panel.controls = Controls::Hidden;
    let notes = &mut panel.notes;
    if game.kind == Kind::Visit && mode.advice.answer() == Some(&Advice::Lost) {
        let warning = if game.moves() == 0 {
            "No tour starts here."
        } else {
            "The tour can no longer be finished."
        };
        notes.push(Note::Warning(warning.into()));
    }
    notes.push(Note::Text(note));
    if game.hints > 0 {
        notes.push(Note::Quiet(format!("with {}", counted(game.hints, "hint"))));
    }
    notes.push(Note::Gap);
    if !game.is_won() {
        notes.push(Note::Swatch(
            Swatch::Fill('○', Role::Reach),
            "legal move".into(),
        ));
    }
    if game.hint.is_some() {
        notes.push(Note::Swatch(
            Swatch::Disc('★', Role::Warning),
            "hint".into(),
        ));
    }
    notes.push(Note::Key("next puzzle", "next puzzle".into()));
    let other = match game.kind {
        Kind::Reach => "visit every square",
        Kind::Visit => "reach D instead",
    };
    notes.push(Note::Key("change the game", other.into()));
    let entry = |place: usize| (game.trail[place], if place == 0 { "start" } else { "" });
    panel.moves = Some(Moves {
        count: game.trail.len(),
        current: Some(game.moves()),
        first: game.first_number(),
        entry: Box::new(entry),
    });
    panel
}

/// The headline, and the line under it.
fn reaching(mode: &PlayMode) -> (String, String) {
    let (game, made) = (&mode.game, counted(mode.game.moves(), "move"));
    if game.board.start().and(game.board.destination()).is_none() {
        return (
            "Nothing to play".into(),
            "The board needs a start and a destination.".into(),
        );
    }
    match mode.best.answer() {
        None => ("Searching…".into(), String::new()),
        Some(None) => ("No path".into(), "This board cannot be solved.".into()),
        Some(Some(best)) if !game.is_won() => {
            ("Reach D".into(), format!("{made} · best is {best}"))
        }
        Some(&Some(best)) if game.moves() == best => (
            format!("Solved in {made}"),
            "Perfect: none is shorter.".into(),
        ),
        Some(Some(best)) => (
            format!("Solved in {made}"),
            format!("{} over the best, which is {best}.", game.moves() - best),
        ),
    }
}

fn visiting(mode: &PlayMode) -> (String, String) {
    let (game, visited) = (&mode.game, mode.game.trail.len());
    if game.is_won() {
        return (
            "Tour complete!".into(),
            format!("all {} visited", counted(visited, "square")),
        );
    }
    let note = match visited {
        0 => "Space puts the knight down".into(),
        _ => format!("{visited} of {} visited", game.board.open_count()),
    };
    ("Visit every square".into(), note)
}
