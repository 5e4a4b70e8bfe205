//! Play mode in words.

use knightpath::Leaper;
use knightpath::draw::{Disclosure, Role};
use knightpath::words::counted;

use super::PlayMode;
use super::clock::minutes_and_seconds;
use super::ending::Ending;
use super::game::{Advice, Game, GameKind};
use super::results::Record;
use crate::tui::editor::Editor;
use crate::tui::modes::panel::{Controls, Moves, Note, Panel, Swatch, Tone};
use crate::tui::view::widgets::capitalised;

pub fn panel<'a>(mode: &'a PlayMode, editor: &Editor) -> Panel<'a> {
    let game = &mode.game;
    if let Some(contents) = game.unsupported() {
        let notes = vec![
            Note::Text(format!("A tour cannot take {contents} into account.")),
            Note::Gap,
            Note::Key("change the game", "reach D instead".into()),
        ];
        return Panel {
            notes,
            ..Panel::new("Not on this board", Tone::Bad)
        };
    }
    let is_drill = game.is_drill();
    let (headline, note) = match game.kind {
        GameKind::Reach => reaching(mode),
        GameKind::Visit => visiting(mode),
    };
    let mut panel = Panel::new(
        headline,
        if game.is_won() {
            Tone::Good
        } else {
            Tone::Answer
        },
    );
    panel.controls = Controls::Hidden;
    panel.disclosure = game.disclosure();
    let notes = &mut panel.notes;
    if game.kind == GameKind::Visit && mode.advice.answer() == Some(&Advice::Lost) {
        let warning = if game.moves() == 0 {
            "No tour starts here."
        } else {
            "The tour can no longer be finished."
        };
        notes.push(Note::Warning(warning.into()));
    }
    if let Some(Ending::None(reason)) = mode.ending.answer() {
        notes.push(Note::Text(reason.clone()));
    }
    notes.push(Note::Text(note));
    if is_drill {
        notes.push(Note::Row(vec![
            (minutes_and_seconds(mode.clock.seconds()), Tone::Plain),
            (score(mode), Tone::Quiet),
        ]));
    }
    notes.extend(blemishes(game).map(|words| Note::Quiet(format!("with {words}"))));
    let notes = &mut panel.details;
    if let Some(Record { best, last }) = mode.record {
        notes.extend([
            Note::Gap,
            Note::Quiet(format!("your best: {best}")),
            Note::Quiet(format!("your last: {last}")),
        ]);
    }
    notes.push(Note::Gap);
    if mode.typing.is_on(editor) && !game.is_won() {
        notes.push(Note::Row(match &*mode.typing.text {
            "" => vec![
                ("› ".into(), Tone::Answer),
                ("type a square".into(), Tone::Quiet),
            ],
            text => vec![(format!("› {text}_"), Tone::Answer)],
        }));
    }
    if panel.disclosure == Disclosure::TargetOnly {
        notes.push(Note::Key("hint", "shows what is safe".into()));
    } else if !game.is_won() {
        notes.push(Note::Swatch(
            Swatch::Fill("○", Role::Reach),
            "legal move".into(),
        ));
    }
    if game.hint.is_some() {
        notes.push(Note::Swatch(
            Swatch::Disc('★', Role::Warning),
            "hint".into(),
        ));
    }
    if game.kind == GameKind::Visit && game.moves() > 0 && !game.is_won() {
        notes.push(Note::Key("palette", "finish the tour".into()));
    }
    notes.push(Note::Key("next puzzle", "next puzzle".into()));
    let other = match game.kind {
        GameKind::Reach => "visit every square",
        GameKind::Visit => "reach D instead",
    };
    if !is_drill {
        notes.push(Note::Key("change the game", other.into()));
    }
    notes.push(Note::Key("drills", "drills and levels".into()));
    panel.explain_blocks(game.board(), game.leaper);
    let entry = |place: usize| (game.trail[place], ' ');
    panel.moves = Some(Moves {
        count: game.trail.len(),
        current: game.moves(),
        entry: Box::new(entry),
    });
    panel
}

/// "2 mistakes and 1 hint".
fn blemishes(game: &Game) -> Option<String> {
    let counts = [(game.mistakes, "mistake"), (game.hints, "hint")];
    let words: Vec<String> = counts
        .into_iter()
        .filter(|&(count, _)| count > 0)
        .map(|(count, noun)| counted(count, noun))
        .collect();
    (!words.is_empty()).then(|| words.join(" and "))
}

fn goal(game: &Game) -> String {
    let route = game.route();
    match route.unmade().next() {
        Some(stop) if stop.turn.is_some() => {
            format!("Go to {}", game.board().size().name(stop.square))
        }
        Some(_) => format!("Collect {}", counted(route.unmade().count(), "star")),
        None => "Reach D".into(),
    }
}

/// What follows the clock: the stops so far, or at the end the score.
fn score(mode: &PlayMode) -> String {
    let route = mode.game.route();
    match mode.outcome() {
        Some(outcome) => format!(" · score {}%", outcome.score()),
        _ if route.stops.is_empty() => String::new(),
        _ => format!(
            " · {} of {} stops",
            route.stops.len() - route.unmade().count(),
            route.stops.len()
        ),
    }
}

/// The headline, and the line under it.
fn reaching(mode: &PlayMode) -> (String, String) {
    let (game, made) = (&mode.game, counted(mode.game.moves(), "move"));
    if let Err(refusal) = game.position.setup().check_stops() {
        return (
            "Too many stops".into(),
            format!("{}.", capitalised(&refusal.to_string())),
        );
    }
    if game.position.setup().has_pieces()
        && game.board().start().is_some()
        && !game.position.has_ends()
    {
        return ("No target yet".into(), "n deals one.".into());
    }
    if !game.position.has_ends() {
        return (
            "Nothing to play".into(),
            "The board needs a start and a destination.".into(),
        );
    }
    match mode.best.answer() {
        None => ("Searching…".into(), String::new()),
        Some(None) => ("No path".into(), "This board cannot be solved.".into()),
        Some(Some(best)) if !game.is_won() => (goal(game), format!("{made} · best is {best}")),
        Some(&Some(best)) if game.moves() == best => (
            format!("Solved in {made}"),
            match blemishes(game) {
                None => "Perfect: none is shorter.".into(),
                Some(_) => "None is shorter.".into(),
            },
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
        let is_closed = Leaper::KNIGHT.joins(game.trail[0], game.trail[visited - 1]);
        let kind = if is_closed { "closed" } else { "open" };
        let note = match game.own_squares {
            Some(own) => format!(
                "{kind}; the solver added {}",
                counted(visited - own, "square")
            ),
            None => format!("all {} visited", counted(visited, "square")),
        };
        return ("Tour complete!".into(), note);
    }
    let note = match visited {
        0 => "Space puts the knight down".into(),
        _ => format!("{visited} of {} visited", game.board().open_count()),
    };
    ("Visit every square".into(), note)
}
