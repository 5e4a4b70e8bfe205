//! Pieces and stops.

use knightpath::chess::{Attacked, MAX_PIECES, MAX_STOPS, Piece, PieceKind, Setup, TooManyStops};
use knightpath::format::fen;
use knightpath::words::grouped;

use crate::tui::dialog::Question;
use crate::tui::document::Document;
use crate::tui::editor::{Editor, Focus};
use crate::tui::files::content::Content;
use crate::tui::files::export;
use crate::tui::input::command::{Command, Group, Rank};
use crate::tui::tools::Refusal;

#[derive(Clone, Copy)]
enum Order {
    Best,
    Given,
}

pub fn chess<M: 'static>() -> Group<M> {
    let has_pieces = |_: &M, editor: &Editor| editor.setup().has_pieces();
    Group::new(
        "Chess and stops",
        [
            Command::new("put down a piece", "i", |_, editor| ask_piece(editor))
                .help("put down a piece")
                .hint(Rank::Usual, "piece")
                .hinted_when(has_pieces),
            Command::new("stop, in the best order", "$ *", |_, editor| {
                toggle_stop(editor, Order::Best)
            })
            .help("stop, in the best order")
            .hint(Rank::Usual, "stop")
            .hinted_when(|_, editor| editor.setup().has_stops()),
            Command::new("stop, in turn", "#", |_, editor| {
                toggle_stop(editor, Order::Given)
            })
            .help("stop, in turn"),
            Command::new("allow attacked squares", "A", |_, editor| {
                toggle_attacked(editor, Attacked::Allowed)
            })
            .help("allow attacked squares"),
            Command::new("copy as FEN", "F", |_, editor| copy_fen(editor)).help("copy as FEN"),
            Command::new("allow defended squares", "", |_, editor| {
                toggle_attacked(editor, Attacked::Defended)
            }),
            Command::new("change sides", "", |_, editor| change_sides(editor)),
            Command::new("remove all pieces", "", |_, editor| {
                editor.edit(|document| document.change_setup(|setup| setup.pieces.clear()))
            }),
            Command::new("remove all stops", "", |_, editor| {
                editor.edit(|document| {
                    document.change_setup(|setup| {
                        setup.via.clear();
                        setup.targets.clear();
                    })
                })
            }),
            Command::new("remove the destination", "", |_, editor| {
                editor.edit(Document::remove_destination)
            }),
        ],
    )
    .gesture("drag, Ctrl-X", "move a piece")
    .gesture("click, s", "choose a knight")
}

fn ask_piece(editor: &mut Editor) {
    let mut question = Question::new(
        "Piece",
        "Type its letter: K Q R B N P for White, or k q r b n p for Black.".into(),
    );
    for piece in Piece::all() {
        question = question.answer(&piece.letter().to_string(), "", move |editor| {
            put(editor, piece)
        });
    }
    editor.ask(question.answer("Esc", "cancel", |_| {}));
}

fn put(editor: &mut Editor, piece: Piece) {
    let square = editor.cursor();
    let is_start = editor.board().start() == Some(square);
    editor.follow(Focus::Cursor);
    if is_start && piece.kind != PieceKind::Knight {
        return editor.say(Refusal::NotAKnight(piece).to_string());
    }
    if editor.setup().pieces.len() >= MAX_PIECES {
        return editor.say(format!("The limit is {} pieces", grouped(MAX_PIECES)));
    }
    editor.edit(|document| {
        document.change_setup(|setup| {
            setup.pieces.insert(square, piece);
            if is_start {
                setup.side = piece.colour;
            }
        })
    });
}

fn toggle_stop(editor: &mut Editor, order: Order) {
    let square = editor.cursor();
    let mut setup = Setup::clone(editor.setup());
    editor.follow(Focus::Cursor);
    if setup.is_stop(square) {
        setup.via.retain(|&stop| stop != square);
        setup.targets.remove(&square);
    } else {
        match order {
            Order::Best => setup.targets.extend([square]),
            Order::Given => setup.via.push(square),
        }
        if let Err(refusal) = setup.check_stops() {
            return editor.say(match refusal {
                TooManyStops::Targets { limit, .. } => {
                    format!("The limit is {limit} stops in the best order")
                }
                TooManyStops::InAll => format!("The limit is {} stops", grouped(MAX_STOPS)),
            });
        }
    }
    editor.edit(|document| document.change_setup(|old| *old = setup));
}

/// True, and says so, if there are none.
fn lacks_pieces(editor: &mut Editor) -> bool {
    let lacks = !editor.setup().has_pieces();
    if lacks {
        editor.say("There are no pieces. i puts one down, or paste a FEN");
    }
    lacks
}

fn toggle_attacked(editor: &mut Editor, rule: Attacked) {
    if lacks_pieces(editor) {
        return;
    }
    let is_on = editor.setup().attacked == rule;
    let attacked = if is_on { Attacked::Avoided } else { rule };
    let words = match attacked {
        Attacked::Avoided => "The knight keeps off attacked squares",
        Attacked::Defended => "The knight may land where the enemy wins nothing by taking it",
        Attacked::Allowed => "The knight may land on attacked squares",
    };
    editor.edit(|document| document.change_setup(|setup| setup.attacked = attacked));
    editor.say(words);
}

fn change_sides(editor: &mut Editor) {
    if lacks_pieces(editor) {
        return;
    }
    let (side, start) = (editor.position().side().other(), editor.board().start());
    editor.edit(|document| {
        document.change_setup(|setup| {
            setup.side = side;
            if let Some(knight) = start.and_then(|start| setup.pieces.get_mut(&start)) {
                knight.colour = side;
            }
        })
    });
    editor.say(format!("The knight is {side}"));
}

fn copy_fen(editor: &mut Editor) {
    let Some(fen) = fen(editor.position(), editor.document().fen()) else {
        return editor.say("A FEN holds only an 8×8 board without blocks. y copies any board");
    };
    let what = if editor.setup().has_stops() {
        "the FEN, which has no stops"
    } else {
        "the FEN"
    };
    export::copy(
        editor,
        &Content::new(("FEN", ".fen"), move |out| write!(out, "{fen}")),
        what,
    );
}
