//! What an edit did, where that is more than the user could see at the cursor.

use knightpath::Board;
use knightpath::board::blocked_beyond;
use knightpath::words::counted;

use super::history::{State, Step};

/// `back` is the step that undoes the edit which led to `state`.
pub(super) fn of(back: &Step, state: &State) -> Option<String> {
    let (board, lost_end) = (&state.board, |start, destination| {
        lost_end(start, destination, &state.board)
    });
    match back {
        Step::Squares {
            flipped,
            start,
            destination,
            ..
        } => {
            let opened = flipped
                .iter()
                .filter(|&&square| board.is_open(square))
                .count();
            let lost = lost_end(start.is_some(), destination.is_some());
            (flipped.len() > 1 || lost.is_some())
                .then(|| words(flipped.len() - opened, opened, lost))
        }
        Step::Whole(old) if old.origin.lineage != state.origin.lineage => None,
        Step::Whole(old) => {
            let lost = lost_end(
                old.board.start().is_some(),
                old.board.destination().is_some(),
            );
            Some(match (old.board.size() == board.size(), lost) {
                (true, _) => words(
                    blocked_beyond(board, &old.board),
                    blocked_beyond(&old.board, board),
                    lost,
                ),
                (false, Some(lost)) => format!("The board is now {}, without {lost}", board.size()),
                (false, None) => format!("The board is now {}", board.size()),
            })
        }
    }
}

fn lost_end(had_start: bool, had_destination: bool, board: &Board) -> Option<&'static str> {
    match (
        had_start && board.start().is_none(),
        had_destination && board.destination().is_none(),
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
