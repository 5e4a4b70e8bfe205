//! Play mode in words.

use itertools::Itertools;
use knightpath::{
    Leaper,
    draw::Role,
    puzzle::{Advice, Game, GameKind},
    words::{capitalised, counted},
};

use super::{PlayMode, clock::minutes_and_seconds};
use crate::{
    prose::Tone,
    tui::{
        action::{Command::*, Dealing, FileCommand::*, PlayCommand::*},
        editor::Editor,
        modes::{Describe, Panel},
    },
};

/// How the game stands.
#[derive(Debug)]
pub struct Standing {
    pub headline: String,
    note: String,
}

impl Describe for PlayMode {
    fn describe(&self, editor: &Editor, panel: &mut Panel) {
        let game = &self.game;
        let change = Play(ChangeGame);
        if let Some(contents) = game.unsupported() {
            panel.say(Tone::Bad, "Not on this board");
            panel.sentence(contents.refusal("A tour"));
            panel.gap();
            return panel.key(change, "reach D instead");
        }
        let is_tour = game.kind == GameKind::Visit;
        let Standing { headline, note } = standing(self);
        let tone = if game.is_won() {
            Tone::Good
        } else {
            Tone::Answer
        };
        panel.say(tone, headline);
        if is_tour && self.advice.answer() == Some(&Advice::Lost) {
            panel.say(
                Tone::Bad,
                if game.moves() == 0 {
                    "No tour starts here."
                } else {
                    "The tour can no longer be finished."
                },
            );
        }
        if let Some(Err(reason)) = self.ending.answer() {
            panel.text(reason);
        }
        panel.text(note);
        if game.is_drill() {
            panel.row([
                Tone::Plain.of(minutes_and_seconds(self.clock.seconds())),
                Tone::Quiet.of(score(self)),
            ]);
        }
        let blemishes = [(game.mistakes, "mistake"), (game.hints, "hint")].into_iter();
        let blemishes = blemishes
            .filter(|&(count, _)| count > 0)
            .map(|(count, noun)| counted(count, noun))
            .join(" and ");
        if !blemishes.is_empty() {
            panel.quiet(format!("with {blemishes}"));
        }
        panel.route(editor, game.trail.len(), |place| (game.trail[place], ' '));
        if let Some(record) = self.record {
            panel.gap();
            panel.quiet(format!(
                "your best: {}\nyour last: {}",
                record.best, record.last
            ));
        }
        panel.gap();
        if self.typing.is_on(editor) && !game.is_won() {
            let typed = match &*self.typing.text {
                "" => Tone::Quiet.of("type a square"),
                text => Tone::Answer.of(format!("{text}_")),
            };
            panel.row([Tone::Answer.of("› "), typed]);
        }
        panel.disclosure = super::disclosure(game);
        if !game.shows_safe_squares() {
            panel.key(Play(Hint), "shows what is safe");
        } else if !game.is_won() {
            panel.swatch(Tone::Fill(Role::Reach), "○", "legal move");
            panel.hints.push((Play(Aim(1)), "aim"));
        }
        if game.hint.is_some() {
            panel.swatch(Tone::Tile(Role::Warning), "★", "hint");
        }
        if self.unsaved_tour.is_some() {
            panel.key(File(Save), "saves the tour");
        } else if is_tour && game.moves() > 0 && !game.is_won() {
            panel.key(Palette, "finish the tour");
        }
        panel.key(Play(Deal(Dealing::Next)), "next puzzle");
        if !game.is_drill() {
            panel.key(
                change,
                if is_tour {
                    "reach D instead"
                } else {
                    "visit every square"
                },
            );
        }
        panel.key(Play(OfferDrills), "drills and levels");
        panel.begin_legend();
        panel.explain_blocks(game.board(), game.leaper);
        panel.hint_at_series(editor);
        let hints = [(TakeBack, "undo"), (Hint, "hint"), (Restart, "restart")];
        panel
            .hints
            .extend(hints.map(|(command, words)| (Play(command), words)));
    }
}

/// What follows the clock: the stops so far, or at the end the score.
fn score(mode: &PlayMode) -> String {
    let route = mode.game.route();
    match (mode.performance(), route.stops.len()) {
        (Some(performance), _) => format!(" · score {}%", performance.score()),
        (None, 0) => String::new(),
        (None, stops) => format!(" · {} of {stops} stops", stops - route.unmade().count()),
    }
}

pub fn standing(mode: &PlayMode) -> Standing {
    let game = &mode.game;
    let says = |headline: &str, note: &str| Standing {
        headline: headline.into(),
        note: note.into(),
    };
    if game.kind == GameKind::Visit {
        let headline = if game.is_won() {
            "Tour complete!"
        } else {
            "Visit every square"
        };
        return says(headline, &visited(game));
    }
    if let Err(refusal) = game.position.setup().check_stops() {
        return says("Too many stops", &(capitalised(refusal) + "."));
    }
    if !game.position.has_ends() {
        return if game.position.setup().has_pieces() && game.board().start().is_some() {
            says("No target yet", "n deals one.")
        } else {
            says(
                "Nothing to play",
                "The board needs a start and a destination.",
            )
        };
    }
    let made = counted(game.moves(), "move");
    let solved = format!("Solved in {made}");
    match mode.best.answer().copied() {
        None => says("Searching…", ""),
        Some(None) => says("No path", "This board cannot be solved."),
        Some(Some(best)) if !game.is_won() => {
            says(&goal(game), &format!("{made} · best is {best}"))
        }
        Some(Some(best)) if game.moves() > best => says(
            &solved,
            &format!("{} over the best, which is {best}.", game.moves() - best),
        ),
        Some(_) if game.mistakes + game.hints > 0 => says(&solved, "None is shorter."),
        Some(_) => says(&solved, "Perfect: none is shorter."),
    }
}

fn goal(game: &Game) -> String {
    let route = game.route();
    match route.unmade().next() {
        Some(stop) if stop.turn.is_some() => {
            format!("Go to {}", game.board().name(stop.square))
        }
        Some(_) => format!("Collect {}", counted(route.unmade().count(), "star")),
        None => "Reach D".into(),
    }
}

fn visited(game: &Game) -> String {
    let visited = game.trail.len();
    match game.own_squares {
        _ if visited == 0 => "Space puts the knight down".into(),
        _ if !game.is_won() => format!("{visited} of {} visited", game.board().open_count()),
        None => format!("all {} visited", counted(visited, "square")),
        Some(own) => {
            let kind = if Leaper::KNIGHT.joins(game.trail[0], game.trail[visited - 1]) {
                "closed"
            } else {
                "open"
            };
            format!(
                "{kind}; the solver added {}",
                counted(visited - own, "square")
            )
        }
    }
}
