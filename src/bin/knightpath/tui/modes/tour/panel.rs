//! Tour mode in words.

use knightpath::{
    Leaper,
    draw::Role,
    tour::{Counted, Goal, Method, Tour, TourKind},
    words::{counted, grouped},
};

use super::TourMode;
use crate::{
    prose::Tone,
    tui::{
        action::{Command, TourCommand::*},
        editor::Editor,
        modes::{Describe, Panel},
    },
};

impl Describe for TourMode {
    fn describe(&self, editor: &Editor, panel: &mut Panel) {
        if let Err(contents) = editor.position().plain() {
            return panel.unsupported(contents);
        }
        let headline = self.headline(editor);
        if let Some(tour) = self.tour(editor) {
            panel.say(Tone::Answer, headline);
            describe_tour(self, tour, editor, panel);
        } else if let Some(failure) = self.failure() {
            panel.say(Tone::Bad, headline);
            panel.text(failure);
            if !failure.blamed().is_empty() {
                panel.swatch(Tone::Tile(Role::Warning), "!", "to blame");
            }
        } else {
            panel.quiet(headline);
        }
        match self.count.answer() {
            Some(Ok(count)) => panel.text(match self.counted(editor) {
                Counted::Closed => format!("Closed tours of this board: {count}"),
                Counted::Open {
                    from: Some(from), ..
                } => {
                    format!("Open tours from {}: {count}", editor.board().name(from))
                }
                Counted::Open { .. } => format!("Open tours of this board: {count}"),
            }),
            Some(Err(refusal)) => panel.sentence(refusal),
            None if self.count.key().is_some() => panel.key(Command::Close, "stops counting"),
            None => {}
        }
        if editor.leaper != Leaper::KNIGHT {
            panel.quiet(format!("for the knight, not the {}", editor.leaper));
        }
        panel.gap();
        settings(self, editor, panel);
        panel.begin_legend();
        panel.explain_blocks(editor.board(), Leaper::KNIGHT);
        panel.hints = vec![
            (Command::Tour(ToggleGoal(Goal::Open)), "open tour"),
            (Command::Tour(Another), "another"),
        ];
    }
}

fn describe_tour(mode: &TourMode, tour: &Tour, editor: &Editor, panel: &mut Panel) {
    let is_tourney = tour.kind() == TourKind::Tourney;
    panel.quiet(if is_tourney {
        counted(tour.cycles, "cycle")
    } else {
        counted(tour.squares(), "square")
    });
    panel.status = match tour.place(editor.cursor()) {
        Some(place) if is_tourney => format!("cycle {}", grouped(tour.cycle(place) + 1)),
        Some(place) => format!("number {}", grouped(place + 1)),
        None => String::new(),
    };
    if let Some(found) = mode.description.answer() {
        panel.quiet(counted(found.crossings, "crossing"));
        panel.quiet(found.symmetry());
        match found.magic_from {
            Some(from) => panel.text(format!("magic from {}", editor.board().name(from))),
            None => panel.quiet("not magic"),
        }
    }
    if !mode.is_joining {
        panel.route(editor, tour.squares(), |place| {
            let ends_cycle =
                place + 1 < tour.squares() && tour.cycle(place) != tour.cycle(place + 1);
            (tour.square(place), if ends_cycle { '│' } else { ' ' })
        });
    } else if editor.replay.step() < editor.replay.length() {
        panel.swatch(
            Tone::Tile(Role::Warning),
            "○",
            "a rail: its two moves give way to the two across",
        );
    }
    panel.replay_bar();
}

/// Methods and obfuscation are named only once they are in use.
fn settings(mode: &TourMode, editor: &Editor, panel: &mut Panel) {
    let request = mode.request;
    if mode.given.is_some() {
        panel.quiet("as read from the file");
    } else {
        let open = Command::Tour(ToggleGoal(Goal::Open));
        match request.goal {
            Goal::Closed => panel.key(open, "seeking closed"),
            Goal::Open if editor.board().start().is_some() => {
                panel.key(open, "seeking open from S")
            }
            Goal::Open => panel.key(open, "seeking open"),
            Goal::Symmetric => panel.key(Command::Palette, "half-turn symmetry"),
            Goal::Tourney => panel.key(Command::Tour(ToggleGoal(Goal::Tourney)), "seeking tourney"),
        }
        panel.key(Command::Tour(Another), format!("seed {}", request.seed));
        // A symmetric tour has a method of its own.
        let has_method = request.goal != Goal::Symmetric;
        if has_method && request.method != Method::Auto {
            panel.key(
                Command::Tour(TurnMethod(1)),
                format!("method {}", request.method),
            );
        }
        if has_method && request.obfuscate {
            panel.key(Command::Tour(Obfuscate), "obfuscated");
        }
    }
    if mode.found().is_some() {
        panel.key(Command::Tour(TurnStyle), "numbers or lines");
    }
    if mode.can_join(editor) {
        let does = if mode.is_joining {
            "back to the tourney"
        } else {
            "watch them join"
        };
        panel.key(Command::Tour(ToggleJoining), does);
    }
}
