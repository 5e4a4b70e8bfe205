//! Which pieces are in the way.

use crate::board::{Board, Leaper, Square};
use crate::budget::{Budget, Stopped};
use crate::chess::{Bar, Piece, Position};

/// A piece but for which the route would be shorter, or would exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hindrance {
    pub square: Square,
    pub piece: Piece,
    /// The answer without it. `None` if others must go too.
    pub moves_without: Option<usize>,
}

/// Each piece whose removal alone helps. If none does, those that bar the route of the empty board.
pub(super) fn find(
    position: &Position,
    leaper: Leaper,
    budget: &Budget,
) -> Result<Vec<Hindrance>, Stopped> {
    let moves = position.shortest_path(leaper, budget)?.moves();
    let is_better =
        |other: Option<usize>| other.is_some_and(|other| moves.is_none_or(|moves| other < moves));
    let unhindered =
        Position::from(Board::clone(position.board())).shortest_path(leaper, budget)?;
    if !is_better(unhindered.moves()) {
        return Ok(Vec::new());
    }
    let mut hindrances = Vec::new();
    for (square, piece) in position.standing() {
        budget.check()?;
        let moves_without = position
            .without(square)
            .shortest_path(leaper, budget)?
            .moves();
        if is_better(moves_without) {
            hindrances.push(Hindrance {
                square,
                piece,
                moves_without,
            });
        }
    }
    if hindrances.is_empty() {
        let mut barring = Vec::new();
        for &square in &unhindered.path[1..] {
            budget.check()?;
            match position.bar(square) {
                Some(Bar::Taken(piece)) => barring.push((square, piece)),
                Some(Bar::AttackedBy(pieces)) => barring.extend(pieces),
                Some(Bar::Wall) | None => {}
            }
        }
        barring.sort_by_key(|&(square, _)| square);
        barring.dedup();
        hindrances.extend(barring.into_iter().map(|(square, piece)| Hindrance {
            square,
            piece,
            moves_without: None,
        }));
    }
    Ok(hindrances)
}
