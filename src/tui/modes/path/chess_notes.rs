//! What the panel says of a board with pieces or stops.

use knightpath::internal::chess::{Attacked, Hindrance, Setup};
use knightpath::internal::draw::Role;
use knightpath::internal::words::{counted, listed};

use super::{Overlay, PathMode};
use crate::tui::editor::Editor;
use crate::tui::modes::panel::{Note, Swatch};

/// A longer route is left to the move list.
const LONGEST_NOTATION: usize = 14;
const MOST_NAMED: usize = 3;

pub fn with_route(mode: &PathMode, editor: &Editor) -> Vec<Note> {
    let (setup, path) = (editor.setup(), mode.path());
    let mut notes = Vec::from_iter(setup.has_stops().then(|| Note::Quiet(stops(setup))));
    if setup.has_pieces() && path.len() <= LONGEST_NOTATION {
        notes.push(Note::Text(
            editor.position().notation(editor.leaper(), &path),
        ));
    }
    if setup.has_pieces() && setup.attacked == Attacked::Allowed {
        notes.push(Note::Quiet("attacks are allowed".into()));
    }
    notes
}

fn stops(setup: &Setup) -> String {
    let count = counted(setup.via.len() + setup.targets.len(), "stop");
    match (setup.via.len(), setup.targets.len()) {
        (0, 1) | (1, 0) => count,
        (0, _) => format!("{count}, best order"),
        (_, 0) => format!("{count}, in turn"),
        (ordered, _) => format!("{count}, {ordered} in turn"),
    }
}

pub fn without_route(mode: &PathMode, editor: &Editor) -> Vec<Note> {
    let (setup, size) = (editor.setup(), editor.board().size());
    let is_out_of_reach = |&stop: &_| {
        setup.is_stop(stop)
            && mode
                .answers
                .distances()
                .is_some_and(|distances| distances.get(stop).is_none())
    };
    let stranded = || {
        Some(format!(
            "{} is out of reach",
            size.name(setup.squares().find(is_out_of_reach)?)
        ))
    };
    let why = editor.position().barred_goal().or_else(stranded);
    let mut notes = Vec::from_iter(why.map(|why| Note::Text(why + ".")));
    if let Some(hindrances @ [first, ..]) = mode.answers.hindrances() {
        let name = |hindrance: &Hindrance| {
            format!(
                "the {} on {}",
                hindrance.piece.kind,
                size.name(hindrance.square)
            )
        };
        let names = listed(hindrances.iter().map(name), MOST_NAMED);
        notes.push(Note::Quiet(match first.moves_without {
            Some(moves) if hindrances.len() == 1 => {
                format!("Without {names}: {}.", counted(moves, "move"))
            }
            _ => format!("In the way: {names}."),
        }));
    }
    notes.extend([
        Note::Gap,
        Note::Swatch(Swatch::Fill('○', Role::Reach), "within reach".into()),
    ]);
    if setup.has_pieces() && setup.attacked == Attacked::Avoided {
        notes.push(Note::Swatch(
            Swatch::Fill('×', Role::Attacked),
            "attacked".into(),
        ));
        notes.push(Note::Key("allow attacked squares", "allows attacks".into()));
    }
    notes
}

/// In place of the legend, if what is asked for cannot be shown on this board.
pub fn refusal(mode: &PathMode, setup: &Setup) -> Option<Vec<Note>> {
    let contents = setup.contents()?;
    let (what, contents) = match mode.overlay {
        Overlay::WhatIf => ("What if", contents),
        Overlay::Routes if setup.has_stops() => ("All shortest paths", "stops"),
        _ if mode.wants_cut => ("Where to block", contents),
        _ => return None,
    };
    Some(vec![
        Note::Gap,
        Note::Text(what.into()),
        Note::Quiet(format!("cannot take {contents} into account")),
    ])
}
