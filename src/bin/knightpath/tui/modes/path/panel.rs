//! Path mode in words.

use knightpath::Square;
use knightpath::analysis::{InTheWay, Inapplicable};
use knightpath::draw::Role;
use knightpath::words::{counted, grouped, listed};

use super::{Overlay, PathMode, chess_notes};
use crate::tui::editor::Editor;
use crate::tui::modes::panel::{Moves, Note, Panel, Swatch, Tone};
use crate::tui::view::widgets::capitalised;

/// Longer counts of paths are abbreviated.
const MOST_DIGITS: usize = 8;
const MOST_NAMED: usize = 8;

pub fn panel<'a>(mode: &'a PathMode, editor: &'a Editor) -> Panel<'a> {
    let mut panel = answer(mode, editor);
    if let Some(program) = &mode.program {
        panel.details.extend(program.notes());
    }
    if mode.shown_attempt().is_none() {
        panel.details.extend(cut_notes(mode, editor));
        panel
            .details
            .extend(refusal(mode).unwrap_or_else(|| overlay_notes(mode)));
    }
    if mode.overlay == Overlay::None && mode.program.is_none() && !mode.path().is_empty() {
        panel.legend = chess_notes::legend(editor.setup());
    }
    panel.explain_blocks(editor.board(), editor.leaper());
    let is_plain = mode.overlay == Overlay::None && editor.position().plain().is_ok();
    if editor.document().is_untouched() && is_plain {
        if !panel.legend.is_empty() {
            panel.legend.push(Note::Gap);
        }
        if mode.path().len() > 2 {
            panel
                .legend
                .push(Note::Text("Try Space on a number.".into()));
        }
        panel
            .legend
            .push(Note::Key("examples", "opens an example".into()));
    } else if editor.document().is_modified() {
        // At 80 columns the footer has no room for it.
        panel
            .legend
            .extend([Note::Gap, Note::Key("save", "saves the board".into())]);
    }
    panel.status = status(mode, editor);
    panel.moves = Some(moves(mode)).filter(|_| chess_notes::notation(mode, editor).is_none());
    panel
}

fn answer<'a>(mode: &PathMode, editor: &Editor) -> Panel<'a> {
    if let Some(attempt) = &mode.attempt {
        let tone = if attempt.is_right {
            Tone::Good
        } else {
            Tone::Bad
        };
        let notes = vec![
            Note::Text(capitalised(&attempt.remark) + "."),
            Note::Key("close", "leave this answer".into()),
        ];
        return Panel {
            notes,
            ..Panel::new(&attempt.headline, tone)
        };
    }
    if let Some(panel) = Panel::missing_end(editor.position()) {
        return panel;
    }
    if let Err(refusal) = editor.setup().check_stops() {
        let notes = vec![Note::Text(capitalised(&refusal.to_string()) + ".")];
        return Panel {
            notes,
            ..Panel::new("Too many stops", Tone::Bad)
        };
    }
    match mode.answers.path().map(|path| path.len()) {
        None => Panel::new("Searching…", Tone::Quiet),
        Some(0) => Panel {
            notes: no_path_notes(mode, editor),
            ..Panel::new("No path (answer: -1)", Tone::Bad)
        },
        Some(squares) => Panel {
            notes: path_notes(mode, editor),
            ..Panel::new(counted(squares - 1, "move"), Tone::Answer)
        },
    }
}

fn names(editor: &Editor, squares: &[Square]) -> String {
    listed(
        squares
            .iter()
            .map(|&square| editor.board().size().name(square)),
        MOST_NAMED,
    )
}

fn path_notes(mode: &PathMode, editor: &Editor) -> Vec<Note> {
    let count = match mode.answers.routes() {
        Some(Err(_)) => return chess_notes::with_route(mode, editor),
        Some(Ok(routes)) => Some(routes.count()),
        None => None,
    };
    let which = match (count, mode.other.as_ref().map(|other| other.turns)) {
        (None, _) => "counting paths…".into(),
        (Some(count), _) if count.is_one() => "the only one".into(),
        (Some(count), None) => format!("one of {} paths", count.abbreviated(MOST_DIGITS)),
        // So close to so large a count, the place would be abbreviated to the same figure.
        (Some(count), Some(turns @ ..0)) if count.digits() > MOST_DIGITS => {
            format!("path {} from the end", -turns)
        }
        (Some(count), Some(turns)) => {
            format!(
                "path {} of {}",
                count.place(turns).abbreviated(MOST_DIGITS),
                count.abbreviated(MOST_DIGITS)
            )
        }
    };
    let mut notes = vec![Note::Quiet(which)];
    notes.extend(chess_notes::with_route(mode, editor));
    notes
}

fn cut_notes(mode: &PathMode, editor: &Editor) -> Vec<Note> {
    let mut notes = Vec::new();
    match mode.answers.cut().filter(|_| !mode.path().is_empty()) {
        Some(Ok(Some(cut))) => notes.extend([
            Note::Gap,
            Note::Swatch(Swatch::Disc('✕', Role::Warning), "cut every path:".into()),
            Note::Text(names(editor, cut)),
        ]),
        Some(Ok(None)) => notes.extend([
            Note::Gap,
            Note::Text("No block can come between squares so close.".into()),
        ]),
        Some(Err(_)) | None => {}
    }
    notes
}

fn no_path_notes(mode: &PathMode, editor: &Editor) -> Vec<Note> {
    let (Some(distances), Some(in_the_way)) = (mode.answers.distances(), mode.answers.in_the_way())
    else {
        return Vec::new();
    };
    let size = editor.board().size();
    let barred = editor
        .position()
        .barred_goal()
        .map(|why| Note::Text(why + "."));
    let reach = Note::Quiet(format!(
        "the {} reaches only {}",
        editor.leaper(),
        counted(distances.reachable(), "square")
    ));
    let mut notes: Vec<Note> = match in_the_way {
        InTheWay::Blocks(_) | InTheWay::Shape => vec![reach],
        InTheWay::Pieces(pieces) => barred
            .into_iter()
            .chain(chess_notes::hindrances(pieces, size))
            .collect(),
        InTheWay::Stop(stop) => {
            let stranded =
                stop.map(|stop| Note::Text(format!("{} is out of reach.", size.name(stop))));
            Vec::from_iter(barred.or(stranded))
        }
    };
    if let Some(moves) = mode.answers.moves_if_defended() {
        let words = format!(
            "Defended squares would give a path of {}.",
            counted(moves, "move")
        );
        notes.extend([
            Note::Text(words),
            Note::Key("palette", "allow defended squares".into()),
        ]);
    }
    notes.push(Note::Gap);
    if matches!(mode.overlay, Overlay::None | Overlay::Routes) {
        notes.push(Note::Swatch(
            Swatch::Fill("○", Role::Reach),
            "within reach".into(),
        ));
    }
    match in_the_way {
        InTheWay::Blocks(blocks) => {
            let opens = if blocks.len() == 1 {
                "opens it"
            } else {
                "opens them"
            };
            notes.extend([
                Note::Swatch(Swatch::Disc('?', Role::Warning), "in the way".into()),
                Note::Gap,
                Note::Text(format!(
                    "Opening {} would give a path.",
                    names(editor, blocks)
                )),
                Note::Key("open a way through", opens.into()),
            ]);
        }
        InTheWay::Shape => notes.extend([
            Note::Gap,
            Note::Text("Even with every block gone, there would be none.".into()),
        ]),
        InTheWay::Pieces(_) | InTheWay::Stop(_) => {
            notes.extend(chess_notes::attacks(editor.setup()))
        }
    }
    notes
}

/// In place of the legend, if what is asked for does not apply to this board.
fn refusal(mode: &PathMode) -> Option<Vec<Note>> {
    let answers = &mode.answers;
    let (what, why): (&str, Inapplicable) =
        match (answers.changes(), answers.routes(), answers.cut()) {
            (Some(&Err(why)), ..) => ("What if", why),
            (_, Some(Err(why)), _) if mode.overlay == Overlay::Routes => {
                ("All shortest paths", why)
            }
            (.., Some(&Err(why))) => ("Where to block", why),
            _ => return None,
        };
    Some(vec![
        Note::Gap,
        Note::Text(what.into()),
        Note::Quiet(why.to_string()),
    ])
}

fn overlay_notes(mode: &PathMode) -> Vec<Note> {
    let Some(distances) = mode.answers.distances() else {
        return Vec::new();
    };
    let fill = |sign, role, means: &str| Note::Swatch(Swatch::Fill(sign, role), means.into());
    match mode.overlay {
        Overlay::None => Vec::new(),
        Overlay::Distances => vec![
            Note::Gap,
            Note::Text("Distances".into()),
            fill("1", Role::Heat(0.0), "moves from S"),
            fill(
                "n",
                Role::Heat(1.0),
                &format!("farthest: {}", grouped(distances.farthest())),
            ),
        ],
        Overlay::Parents => vec![
            Note::Gap,
            Note::Text("Parents".into()),
            fill("a1", Role::Seen, "the square before it"),
        ],
        Overlay::WhatIf if matches!(mode.answers.changes(), Some(Ok(changes)) if changes.is_empty()) =>
        {
            vec![
                Note::Gap,
                Note::Text("What if".into()),
                Note::Quiet("no one square changes the answer".into()),
            ]
        }
        Overlay::WhatIf => vec![
            Note::Gap,
            Note::Text("What if".into()),
            Note::Swatch(Swatch::Disc('n', Role::Reach), "moves, if opened".into()),
            Note::Swatch(Swatch::Disc('n', Role::Warning), "moves, if blocked".into()),
            Note::Swatch(
                Swatch::Disc('✕', Role::Warning),
                "no path, if blocked".into(),
            ),
        ],
        Overlay::Routes if mode.path().is_empty() => Vec::new(),
        Overlay::Routes => {
            let mut notes = vec![
                Note::Gap,
                Note::Text("All shortest paths".into()),
                fill("○", Role::Reach, "on some"),
                Note::Swatch(Swatch::Disc('!', Role::Warning), "forced: on all".into()),
            ];
            let forks = mode.answers.forks();
            notes.extend(forks.map(|forks| Note::Quiet(counted(forks, "fork") + " on the way")));
            notes
        }
    }
}

fn status(mode: &PathMode, editor: &Editor) -> String {
    if let Some(Ok(changes)) = mode.answers.changes()
        && let Ok(at) = changes.binary_search_by_key(&editor.cursor(), |change| change.square)
    {
        return format!(
            "toggled: {}",
            changes[at]
                .moves
                .map_or("no path".into(), |moves| counted(moves, "move"))
        );
    }
    let Some(distances) = mode
        .answers
        .distances()
        .filter(|_| editor.position().grid().is_open(editor.cursor()))
    else {
        return String::new();
    };
    let away = |moves| format!("{} away", counted(moves, "move"));
    match (
        distances.get(editor.cursor()),
        distances.nearer(editor.cursor()).next(),
    ) {
        (None, _) => "out of reach".into(),
        (Some(moves), Some(parent)) if mode.overlay == Overlay::Parents => {
            format!(
                "{} · parent {}",
                away(moves),
                editor.board().size().name(parent)
            )
        }
        (Some(0), _) => String::new(),
        (Some(moves), _) => away(moves),
    }
}

fn moves(mode: &PathMode) -> Moves<'_> {
    let path = mode.path();
    let fault = mode.shown_attempt().and_then(|attempt| attempt.fault_step);
    let stops = mode.answers.route().map_or(&[][..], |route| &route.stops);
    let sign = move |place| match Some(place) {
        step if step == fault => '✕',
        step if stops.iter().any(|stop| stop.made == step) => '★',
        _ => ' ',
    };
    Moves {
        count: path.len(),
        current: mode.replay.step(),
        entry: Box::new(move |place| (path[place], sign(place))),
    }
}
