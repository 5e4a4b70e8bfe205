//! Path mode in words.

use itertools::chain;
use knightpath::{
    analysis::{Analysis, InTheWay, describe_cut},
    chess::{Attacked, Setup},
    draw::Role,
    words::{self, counted, grouped},
};

use super::PathMode;
use crate::{
    prose::Tone,
    tui::{
        action::{ChessCommand::*, Command::*, FileCommand::*, Overlay, PathCommand::*},
        editor::Editor,
        modes::{Describe, Panel},
    },
};

/// Longer counts of paths are abbreviated.
const MOST_DIGITS: usize = 8;
/// Among pieces, a route of up to so many squares is written in chess notation.
const LONGEST_NOTATION: usize = 14;
const MOST_REASONS: usize = 2;
const WARNING: Tone = Tone::Tile(Role::Warning);
const REACH: Tone = Tone::Fill(Role::Reach);

impl Describe for PathMode {
    fn describe(&self, editor: &Editor, panel: &mut Panel) {
        let analysis = self.answers.analysis.answer();
        answer(self, editor, panel);
        route(self, editor, panel);
        for caveat in chain(editor.position().pin(), editor.position().check()) {
            panel.quiet(caveat);
        }
        if let Some(program) = &self.program {
            program.describe(panel);
        }
        if let Some(analysis) = analysis {
            panel.status = status(self, analysis, editor);
            if self.shown_attempt().is_none() {
                overlay(self, analysis, editor, panel);
            }
        }
        legend(self, editor, panel);
        panel.hint_at_series(editor);
        panel.hints.push((Path(TurnOverlay(1)), "overlay"));
    }
}

fn answer(mode: &PathMode, editor: &Editor, panel: &mut Panel) {
    if let Some(attempt) = &mode.attempt {
        let tone = if attempt.is_right {
            Tone::Good
        } else {
            Tone::Bad
        };
        panel.say(tone, attempt.headline);
        panel.sentence(&attempt.remark);
        return panel.key(Close, "leave this answer");
    }
    if !editor.position().has_ends() {
        return panel.missing_end(editor.position());
    }
    if let Err(refusal) = editor.setup().check_stops() {
        panel.say(Tone::Bad, "Too many stops");
        return panel.sentence(refusal);
    }
    match mode.answers.path().map(|path| path.len()) {
        None => panel.quiet("Searching…"),
        Some(0) => no_path(mode, editor, panel),
        Some(squares) => {
            panel.say(Tone::Answer, counted(squares - 1, "move"));
            effect_of_last_edit(mode, panel);
            which_path(mode, editor.setup(), panel);
        }
    }
}

fn effect_of_last_edit(mode: &PathMode, panel: &mut Panel) {
    if let Some(effect) = mode.last_edit.effect {
        panel.remark(effect.words());
    }
}

fn which_path(mode: &PathMode, setup: &Setup, panel: &mut Panel) {
    let Some(Analysis {
        routes: Ok(routes), ..
    }) = mode.answers.analysis.answer()
    else {
        let stops = counted(setup.via.len() + setup.targets.len(), "stop");
        return panel.quiet(match (setup.via.len(), setup.targets.len()) {
            (0, 0) => "counting paths…".into(),
            (0, 1) | (1, 0) => stops,
            (0, _) => format!("{stops}, best order"),
            (_, 0) => format!("{stops}, in turn"),
            (ordered, _) => format!("{stops}, {ordered} in turn"),
        });
    };
    let count = &routes.count;
    if count.is_one() {
        return panel.quiet("the only one");
    }
    let all = count.abbreviated(MOST_DIGITS);
    panel.quiet(match mode.other.as_ref().map(|other| other.turns) {
        None => format!("one of {all} paths"),
        // So close to so large a count, the place would be abbreviated to the same figure.
        Some(turns @ ..0) if count.digits > MOST_DIGITS => {
            format!("path {} from the end", -turns)
        }
        Some(turns) => format!(
            "path {} of {all}",
            count.place(turns).abbreviated(MOST_DIGITS)
        ),
    });
    panel.hints.push((Path(NextPath), "next path"));
}

fn no_path(mode: &PathMode, editor: &Editor, panel: &mut Panel) {
    panel.say(Tone::Bad, "No path (answer: -1)");
    effect_of_last_edit(mode, panel);
    let findings = mode.answers.findings();
    let (Some(analysis), Some(in_the_way)) = (mode.answers.analysis.answer(), &findings.in_the_way)
    else {
        return;
    };
    let barred = editor.position().barred_goal().map(|why| why + ".");
    for reason in chain(barred, in_the_way.describe(editor.size())).take(MOST_REASONS) {
        panel.text(reason);
    }
    if let InTheWay::Blocks(blocks) = in_the_way {
        let them = if blocks.len() == 1 { "it" } else { "them" };
        panel.key(Path(Unblock), format!("opens {them}"));
        panel.gap();
        panel.swatch(WARNING, "?", "in the way");
    }
    if let Some(moves) = findings.moves_if_defended {
        panel.text(format!(
            "Defended squares would give a path of {}.",
            counted(moves, "move")
        ));
        panel.key(Palette, "allow defended squares");
    }
    if matches!(mode.overlay, Overlay::None | Overlay::Routes) {
        let squares = counted(analysis.distances.reachable(), "square");
        panel.swatch(REACH, "○", format!("it reaches {squares}"));
    }
}

fn route(mode: &PathMode, editor: &Editor, panel: &mut Panel) {
    let path = mode.path();
    if path.is_empty() {
        return;
    }
    let attempt = mode.shown_attempt();
    if editor.setup().has_pieces() && path.len() <= LONGEST_NOTATION && attempt.is_none() {
        panel.gap();
        panel.text(editor.position().notation(editor.leaper, &path));
    } else {
        let fault = attempt.and_then(|attempt| attempt.fault_step);
        let stops = mode
            .answers
            .shortest_path
            .answer()
            .map_or(&[][..], |route| &route.stops);
        let sign = |place| {
            if fault == Some(place) {
                '✕'
            } else if stops.iter().any(|stop| stop.made == Some(place)) {
                '★'
            } else {
                ' '
            }
        };
        panel.route(editor, path.len(), |place| (path[place], sign(place)));
    }
    panel.replay_bar();
}

fn overlay(mode: &PathMode, analysis: &Analysis, editor: &Editor, panel: &mut Panel) {
    let findings = mode.answers.findings();
    let heading = |panel: &mut Panel, title: &str| {
        panel.gap();
        panel.text(title);
    };
    if let Some(cut) = findings.cut.as_ref().filter(|_| !mode.path().is_empty()) {
        heading(panel, "Where to block");
        match cut {
            Ok(cut) => panel.swatch(WARNING, "✕", describe_cut(cut.as_deref(), editor.size())),
            Err(why) => panel.quiet(why),
        }
    }
    match mode.overlay {
        Overlay::None => {}
        Overlay::Distances => {
            heading(panel, "Distances");
            panel.swatch(Tone::Fill(Role::Heat(0.0)), "1", "moves from S");
            let farthest = grouped(analysis.distances.farthest());
            panel.swatch(
                Tone::Fill(Role::Heat(1.0)),
                "n",
                format!("farthest: {farthest}"),
            );
        }
        Overlay::Parents => {
            heading(panel, "Parents");
            panel.explain_parents(editor, "the square before it");
        }
        Overlay::Routes => {
            heading(panel, "All shortest paths");
            if let Err(why) = &analysis.routes {
                panel.quiet(why);
            } else if !mode.path().is_empty() {
                panel.swatch(REACH, "○", "on some");
                panel.swatch(WARNING, "!", "forced: on all");
                if let Some(forks) = analysis.forks {
                    panel.quiet(counted(forks, "fork") + " on the way");
                }
            }
        }
        Overlay::WhatIf => {
            heading(panel, "What if");
            match &findings.changes {
                Some(Err(why)) => panel.quiet(why),
                Some(Ok(changes)) if changes.is_empty() => {
                    panel.quiet("no one square changes the answer")
                }
                _ => {
                    panel.swatch(Tone::Tile(Role::Reach), "n", "moves, if opened");
                    panel.swatch(WARNING, "n", "moves, if blocked");
                    panel.swatch(WARNING, "✕", "no path, if blocked");
                }
            }
        }
    }
}

fn legend(mode: &PathMode, editor: &Editor, panel: &mut Panel) {
    let setup = editor.setup();
    panel.begin_legend();
    if setup.has_stops() {
        panel.swatch(Tone::Tile(Role::Stop), "★", "a stop to make");
        panel.hints.push((Chess(ToggleTarget), "stop"));
    }
    if setup.has_pieces() {
        let (attacked, allow) = (Tone::Fill(Role::Attacked), Chess(Allow(Attacked::Allowed)));
        match setup.attacked {
            Attacked::Avoided => panel.swatch(attacked, "×", "attacked"),
            Attacked::Defended => {
                panel.swatch(attacked, "×", "loses material; defended squares allowed")
            }
            Attacked::Allowed => panel.quiet("attacks are allowed"),
        }
        if setup.attacked == Attacked::Allowed {
            panel.key(allow, "avoids attacks");
        } else {
            panel.key(allow, "allows attacks");
        }
        panel.hints.push((Chess(AskPiece), "piece"));
    }
    panel.explain_blocks(editor.board(), editor.leaper);
    panel.rows.pop_if(|row| row.is_empty());
    panel.gap();
    if editor.document().is_modified() {
        // At 80 columns the footer has no room for it.
        panel.key(File(Save), "saves the board");
    } else if editor.document().is_untouched() && setup.is_plain() && mode.overlay == Overlay::None
    {
        if mode.path().len() > 2 {
            panel.text("Try Space on a number.");
        }
        panel.key(File(OfferExamples), "opens an example");
    }
}

fn status(mode: &PathMode, analysis: &Analysis, editor: &Editor) -> String {
    let cursor = editor.cursor();
    if let Some(Ok(changes)) = &mode.answers.findings().changes
        && let Ok(at) = changes.binary_search_by_key(&cursor, |change| change.square)
    {
        let answer = words::answer(changes[at].moves);
        return format!("toggled: {answer}");
    }
    let distances = &analysis.distances;
    let away = match distances.get(cursor) {
        None if editor.position().grid().is_open(cursor) => return "out of reach".into(),
        None | Some(0) => return String::new(),
        Some(moves) => counted(moves, "move") + " away",
    };
    match distances
        .parent(cursor)
        .filter(|_| mode.overlay == Overlay::Parents)
    {
        Some(parent) => format!("{away} · parent {}", editor.board().name(parent)),
        None => away,
    }
}
