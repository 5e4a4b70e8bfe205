//! The ways to cover a board. Each gives a two-way table, except `divide`.

pub mod braid;
pub mod divide;
pub mod neural;
pub mod rectangle;
mod strip;
pub mod warnsdorff;

use super::{Aim, MoveTable, NoTour, solver};
use crate::{Board, Budget, Random, Size};

/// Solves one of the small boards from which large ones are built. No deadline applies to a construction.
fn solve_tile(
    size: Size,
    aim: Aim,
    random: &mut Random,
    budget: &Budget,
) -> Result<MoveTable, NoTour> {
    let board = Board::new(size).expect("a tile is a few squares each way");
    solver::solve(&board, aim, None, random, &budget.untimed())
}

/// Repeats a construction whose random parts may happen not to fit together.
fn until_it_fits(
    mut build: impl FnMut() -> Result<Option<MoveTable>, NoTour>,
) -> Result<MoveTable, NoTour> {
    loop {
        if let Some(table) = build()? {
            return Ok(table);
        }
    }
}
