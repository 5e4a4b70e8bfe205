//! What the panel says of a board with pieces or stops.

use knightpath::Size;
use knightpath::analysis::Hindrance;
use knightpath::chess::{Attacked, Setup};
use knightpath::draw::Role;
use knightpath::words::{counted, listed};

use super::PathMode;
use crate::tui::editor::Editor;
use crate::tui::modes::panel::{Note, Swatch};

/// A longer route is left to the move list.
const LONGEST_NOTATION: usize = 14;
const MOST_NAMED: usize = 3;

/// It takes the place of the list of squares.
pub fn notation(mode: &PathMode, editor: &Editor) -> Option<String> {
    let path = mode.path();
    let is_apt = editor.setup().has_pieces()
        && path.len() <= LONGEST_NOTATION
        && mode.shown_attempt().is_none();
    is_apt.then(|| editor.position().notation(editor.leaper(), &path))
}

pub fn with_route(mode: &PathMode, editor: &Editor) -> Vec<Note> {
    let setup = editor.setup();
    let mut notes = Vec::from_iter(setup.has_stops().then(|| Note::Quiet(stops(setup))));
    notes.extend(notation(mode, editor).map(Note::Text));
    match setup.attacked {
        _ if !setup.has_pieces() => {}
        Attacked::Avoided => {}
        Attacked::Defended => notes.push(Note::Quiet("defended squares allowed".into())),
        Attacked::Allowed => notes.push(Note::Quiet("attacks are allowed".into())),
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

pub fn hindrances(hindrances: &[Hindrance], size: Size) -> Option<Note> {
    let name = |hindrance: &Hindrance| {
        format!(
            "the {} on {}",
            hindrance.piece.kind,
            size.name(hindrance.square)
        )
    };
    let names = listed(hindrances.iter().map(name), MOST_NAMED);
    Some(Note::Quiet(match hindrances.first()?.moves_without {
        Some(moves) if hindrances.len() == 1 => {
            format!("Without {names}: {}.", counted(moves, "move"))
        }
        _ => format!("In the way: {names}."),
    }))
}

pub fn legend(setup: &Setup) -> Vec<Note> {
    let mut legend = Vec::from_iter(
        setup
            .has_stops()
            .then(|| Note::Swatch(Swatch::Disc('★', Role::Stop), "a stop to make".into())),
    );
    legend.extend(attacks(setup));
    legend
}

pub fn attacks(setup: &Setup) -> Vec<Note> {
    if !setup.has_pieces() || setup.attacked == Attacked::Allowed {
        return Vec::new();
    }
    let means = if setup.attacked == Attacked::Defended {
        "loses material"
    } else {
        "attacked"
    };
    vec![
        Note::Swatch(Swatch::Fill("×", Role::Attacked), means.into()),
        Note::Key("allow attacked squares", "allows attacks".into()),
    ]
}
