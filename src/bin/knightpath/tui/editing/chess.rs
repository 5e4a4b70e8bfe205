//! Pieces and stops.

use anyhow::{Result, ensure};
use knightpath::{
    chess::{Attacked, MAX_PIECES, Piece, PieceKind, Setup},
    words::{capitalised, grouped},
};

use crate::tui::{
    action::{Action, ChessCommand, Command},
    dialog::{Hearing, Question},
    document::{Document, tools::Refusal},
    editor::{Editor, Focus},
};

pub fn run(editor: &mut Editor, command: ChessCommand) -> Result<()> {
    let mut setup = Setup::clone(editor.setup());
    let cursor = editor.cursor();
    let start = editor.board().start();
    editor.focus = Focus::Cursor;
    match command {
        ChessCommand::AskPiece => editor.ask(which_piece()),
        ChessCommand::Put(piece) => {
            ensure!(
                setup.pieces.len() < MAX_PIECES,
                "The limit is {} pieces",
                grouped(MAX_PIECES)
            );
            if start == Some(cursor) {
                ensure!(piece.kind == PieceKind::Knight, Refusal::NotAKnight(piece));
                setup.side = piece.colour;
            }
            setup.pieces.insert(cursor, piece);
        }
        ChessCommand::ToggleTarget | ChessCommand::ToggleVia if setup.is_stop(cursor) => {
            setup.via.retain(|&stop| stop != cursor);
            setup.targets.remove(&cursor);
        }
        ChessCommand::ToggleTarget | ChessCommand::ToggleVia => {
            if command == ChessCommand::ToggleVia {
                setup.via.push(cursor);
            } else {
                setup.targets.insert(cursor);
            }
            setup
                .check_stops()
                .map_err(|refusal| anyhow::Error::msg(capitalised(refusal)))?;
        }
        ChessCommand::Allow(_) | ChessCommand::ChangeSides if !setup.has_pieces() => {
            editor.say("There are no pieces. i puts one down, or paste a FEN")
        }
        ChessCommand::Allow(rule) => {
            setup.attacked = if setup.attacked == rule {
                Attacked::Avoided
            } else {
                rule
            };
            editor.say(match setup.attacked {
                Attacked::Avoided => "The knight keeps off attacked squares",
                Attacked::Defended => {
                    "The knight may land where the enemy wins nothing by taking it"
                }
                Attacked::Allowed => "The knight may land on attacked squares",
            });
        }
        ChessCommand::ChangeSides => {
            setup.side = editor.position().side().other();
            if let Some(knight) = start.and_then(|start| setup.pieces.get_mut(&start)) {
                knight.colour = setup.side;
            }
            editor.say(format!("The knight is {}", setup.side));
        }
        ChessCommand::RemovePieces => setup.pieces.clear(),
        ChessCommand::RemoveStops => {
            setup.via.clear();
            setup.targets.clear();
        }
        ChessCommand::RemoveDestination => editor.edit(Document::remove_destination),
    }
    editor.edit(|document| document.set_setup(setup));
    Ok(())
}

fn which_piece() -> Question {
    let mut question = Question::new(
        "Piece",
        "Type its letter: K Q R B N P for White, or k q r b n p for Black.",
    );
    for piece in Piece::all() {
        let put = Action::Run(Command::Chess(ChessCommand::Put(piece)));
        question = question.answer(&piece.letter().to_string(), "", put);
    }
    question
        .answer("Esc", "cancel", None)
        .hearing(Hearing::Always)
}
