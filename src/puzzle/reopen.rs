//! Opening every block that the answer can do without.

use std::collections::VecDeque;

use crate::{
    Board, Budget, Leaper, Square, Stoppable,
    board::{Leap, PerSquare},
    path::Distances,
};

/// Opens `blocks` in turn, up to `most` of them, unless that would make a path of fewer than `least` moves. The
/// board has both its ends.
pub fn reopen(
    board: &mut Board,
    leaper: Leaper,
    blocks: impl Iterator<Item = Square>,
    least: usize,
    mut most: usize,
    budget: &Budget,
) -> Stoppable<()> {
    let (size, leaps) = (board.size(), leaper.leaps());
    // Distances from the start and to the destination. From `least` on they no longer matter.
    let mut fields = Vec::new();
    for end in board.end_squares() {
        let distances = Distances::new(board, leaper, end, budget)?;
        let mut field = PerSquare::new(size, 0);
        for square in size.squares() {
            field[square] = distances.get(square).unwrap_or(least).min(least) as u32;
        }
        fields.push(field);
    }
    for (step, square) in blocks.enumerate() {
        budget.check_at(step * 16)?;
        if most == 0 {
            break;
        }
        let through = [0, 1].map(|end| {
            board
                .reached_by(square, &leaps)
                .map(|next| fields[end][next] + 1)
                .fold(least as u32, u32::min)
        });
        if (through[0] + through[1]) as usize >= least {
            board.set_blocked(square, false);
            most -= 1;
            for (field, distance) in fields.iter_mut().zip(through) {
                lower(board, &leaps, field, square, distance);
            }
        }
    }
    Ok(())
}

/// Sets the distance of a newly opened square, and of all that it brings nearer.
fn lower(board: &Board, leaps: &[Leap], field: &mut PerSquare<u32>, square: Square, distance: u32) {
    field[square] = distance;
    let mut queue = VecDeque::from([square]);
    while let Some(square) = queue.pop_front() {
        let distance = field[square] + 1;
        for next in board.reached_by(square, leaps) {
            if distance < field[next] {
                field[next] = distance;
                queue.push_back(next);
            }
        }
    }
}
