//! Which pieces are in the way.

use crate::{
    Board, Budget, Leaper, Square, Stoppable,
    chess::{Bar, Piece, Position},
};

/// A piece that makes the route longer, or impossible.
#[derive(Clone, Copy, Debug)]
pub struct Hindrance {
    pub square: Square,
    pub piece: Piece,
    /// The answer without it. `None` if others must go too.
    pub moves_without: Option<usize>,
}

/// Each piece whose removal alone helps. If none does, those that bar the route of the empty board.
pub fn find(position: &Position, leaper: Leaper, budget: &Budget) -> Stoppable<Vec<Hindrance>> {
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
    if !hindrances.is_empty() {
        return Ok(hindrances);
    }
    // Each piece that goes may uncover another, on any square of the route.
    let mut rest = position.clone();
    while let Some((square, piece)) = unhindered.path[1..]
        .iter()
        .find_map(|&square| barring(&rest, square))
    {
        budget.check()?;
        rest = rest.without(square);
        hindrances.push(Hindrance {
            square,
            piece,
            moves_without: None,
        });
    }
    hindrances.sort_by_key(|hindrance| hindrance.square);
    Ok(hindrances)
}

/// One of the pieces that keep the knight off `square`.
fn barring(position: &Position, square: Square) -> Option<(Square, Piece)> {
    match position.bar(square)? {
        Bar::Taken(piece) => Some((square, piece)),
        Bar::AttackedBy(mut pieces) => pieces.pop(),
        Bar::Wall => None,
    }
}
