//! Tour mode in words.

use knightpath::Leaper;
use knightpath::draw::Role;
use knightpath::tour::{Goal, IndexedTour, Method, NoTour, Request, TourKind};
use knightpath::words::{counted, grouped};

use super::{Showing, TourMode};
use crate::tui::editor::Editor;
use crate::tui::modes::panel::{Moves, Note, Panel, Swatch, Tone};

pub fn panel<'a>(mode: &'a TourMode, editor: &Editor) -> Panel<'a> {
    if let Err(contents) = editor.position().plain() {
        return Panel::unsupported(contents);
    }
    let mut panel = Panel::new(mode.headline(), Tone::Quiet);
    if let Some(tour) = mode.tour() {
        panel.tone = Tone::Answer;
        panel.notes.push(Note::Quiet(match tour.tour().kind() {
            TourKind::Tourney => counted(tour.tour().cycles(), "cycle"),
            TourKind::Closed | TourKind::Open => counted(tour.squares(), "square"),
        }));
        panel.status = status(tour, editor);
        if mode.showing == Showing::Moves {
            panel.moves = Some(moves(tour, mode.replay.step()));
        }
    } else if let Some(failure) = mode.failure() {
        panel.tone = Tone::Bad;
        panel.notes.push(Note::Text(match &failure.cause {
            NoTour::Impossible(obstacle) => obstacle.describe(editor.board().size()),
            NoTour::Misfit(need) => format!("{} needs {need}.", mode.request.method.name()),
            NoTour::Undecided => format!(
                "No tour and no proof in {} seconds.",
                mode.request.time_limit.as_secs()
            ),
        }));
        if !failure.blamed.is_empty() {
            panel.notes.push(Note::Swatch(
                Swatch::Disc('!', Role::Warning),
                "to blame".into(),
            ));
        }
    }
    panel
        .notes
        .extend(mode.study.notes(mode.tour().map(|tour| &**tour.tour())));
    if mode.showing == Showing::Joining && mode.replay.step() < mode.replay.length() {
        let means = "a rail: its two moves give way to the two across";
        panel
            .notes
            .push(Note::Swatch(Swatch::Disc('○', Role::Warning), means.into()));
    }
    if editor.leaper() != Leaper::KNIGHT {
        panel.notes.push(Note::Quiet(format!(
            "for the knight, not the {}",
            editor.leaper()
        )));
    }
    panel.details.push(Note::Gap);
    panel.details.extend(settings(mode, editor));
    panel.explain_blocks(editor.board(), Leaper::KNIGHT);
    panel
}

/// Methods and obfuscation are named only once they are in use.
fn settings(mode: &TourMode, editor: &Editor) -> Vec<Note> {
    let mut request = mode.request;
    let mut notes = Vec::new();
    if mode.saved.is_some() {
        notes.push(Note::Quiet("as read from the file".into()));
    } else {
        notes.push(match request.goal {
            Goal::Closed => Note::Key("open tour", "seeking closed".into()),
            Goal::Open if editor.board().start().is_some() => {
                Note::Key("open tour", "seeking open from S".into())
            }
            Goal::Open => Note::Key("open tour", "seeking open".into()),
            Goal::Symmetric => Note::Key("palette", "seeking symmetric".into()),
            Goal::Tourney => Note::Key("tourney", "seeking tourney".into()),
        });
        notes.push(Note::Key("another tour", format!("seed {}", request.seed)));
        if request.goal == Goal::Symmetric {
            // It has a method of its own.
            request = Request::new(request.seed);
        }
        if request.method != Method::Auto {
            notes.push(Note::Key(
                "next method",
                format!("method {}", request.method.name()),
            ));
        }
        if request.obfuscate {
            notes.push(Note::Key("obfuscate", "obfuscated".into()));
        }
    }
    if mode.tour().is_some() {
        notes.push(Note::Key("numbers or lines", "numbers or lines".into()));
    }
    if mode.can_join() {
        let does = match mode.showing {
            Showing::Joining => "back to the tourney",
            Showing::Moves => "watch them join",
        };
        notes.push(Note::Key("watch the cycles join", does.into()));
    }
    notes
}

fn status(tour: &IndexedTour, editor: &Editor) -> String {
    match tour.place(editor.cursor()) {
        Some(place) if tour.tour().kind() == TourKind::Tourney => {
            format!("cycle {}", grouped(tour.cycle(place) + 1))
        }
        Some(place) => format!("number {}", grouped(place + 1)),
        None => String::new(),
    }
}

fn moves(tour: &IndexedTour, step: usize) -> Moves<'_> {
    let entry = |place: usize| {
        let ends_cycle = place + 1 < tour.squares() && tour.cycle(place) != tour.cycle(place + 1);
        (tour.square(place), if ends_cycle { '│' } else { ' ' })
    };
    Moves {
        count: tour.squares(),
        current: step.min(tour.squares() - 1),
        entry: Box::new(entry),
    }
}
