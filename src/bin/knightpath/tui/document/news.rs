//! What an edit did, where that is more than the user could see at the cursor.

use knightpath::{Board, Square, board::blocked_beyond, words::counted};

use super::history::{State, Step};

/// `back` is the step that undoes the edit which led to `state`.
pub fn of(back: &Step, state: &State) -> Option<String> {
    let board = &state.board;
    match back {
        Step::Squares(edit) => {
            let opened = edit
                .flipped
                .iter()
                .filter(|&&square| board.is_open(square))
                .count();
            let lost = lost_end(edit.start, edit.destination, board);
            (edit.flipped.len() > 1 || lost.is_some())
                .then(|| words(edit.flipped.len() - opened, opened, lost))
        }
        Step::Whole(State { board: old, .. }) => {
            Some(match lost_end(old.start(), old.destination(), board) {
                lost if old.size() == board.size() => {
                    words(blocked_beyond(board, old), blocked_beyond(old, board), lost)
                }
                Some(lost) => format!("The board is now {}, without {lost}", board.size()),
                None => format!("The board is now {}", board.size()),
            })
        }
    }
}

fn lost_end(
    start: Option<Square>,
    destination: Option<Square>,
    board: &Board,
) -> Option<&'static str> {
    match (
        start.is_some() && board.start().is_none(),
        destination.is_some() && board.destination().is_none(),
    ) {
        (true, true) => Some("S and D"),
        (true, false) => Some("the start, S"),
        (false, true) => Some("the destination, D"),
        (false, false) => None,
    }
}

fn words(blocked: usize, opened: usize, lost: Option<&str>) -> String {
    let did = match (blocked, opened) {
        (0, 0) => return lost.map_or("Changed the board".into(), |lost| format!("Removed {lost}")),
        (_, 0) => format!("Blocked {}", counted(blocked, "square")),
        (0, _) => format!("Opened {}", counted(opened, "square")),
        _ => format!("Changed {}", counted(blocked + opened, "square")),
    };
    lost.map_or(did.clone(), |lost| format!("{did} and removed {lost}"))
}
