//! How many tours a board has.
//!
//! As in Knuth's SIMPATH, the squares are taken in turn along the longer side, and each is given its moves to later
//! ones. All that matters of the choices so far is what they leave on the frontier, the later squares within a move of
//! an earlier one: which are unused, which are finished, and which two are the ends of one path.
//!
//! An open tour is a closed one through one more square, the hub, which has a move to every square where a tour may end.

mod frontier;
mod tally;

use std::time::Duration;

use frontier::{Successor, Sweep};
use num_bigint::BigUint;
use tally::Tally;

use super::{NoTour, Request, find_tour};
use crate::{Board, Budget, Done, Square, Stopped};

const MEMORY_LIMIT: usize = 960 << 20;
/// A board that has no tour is usually known at once, however large it is.
const TIME_FOR_A_PROOF: Duration = Duration::from_millis(500);
/// So many states are added at once, which is quicker.
const BATCH: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum CountError {
    #[error(
        "counting would pass the memory limit of 1 GiB. A narrower board, or one with more holes, needs less"
    )]
    Memory,
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// Which tours are counted. Each counts once, whatever its direction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Counted {
    Closed,
    /// Whether or not they could close. Any end that is given is an open square.
    Open {
        from: Option<Square>,
        to: Option<Square>,
    },
}

pub fn count_tours(
    board: &Board,
    counted: Counted,
    budget: &Budget,
) -> Result<BigUint, CountError> {
    let mut quick = match counted {
        Counted::Closed => Request::new(0),
        Counted::Open { .. } if board.open_count() == 1 => return Ok(1u8.into()),
        Counted::Open { from, to } => Request {
            to,
            ..Request::open(0, from)
        },
    };
    quick.time_limit = TIME_FOR_A_PROOF;
    if let Err(NoTour::Impossible(_)) = find_tour(board, &quick, budget) {
        return Ok(BigUint::ZERO);
    }
    // A frontier that will be too wide is found out before any counting.
    for (at, step) in Sweep::new(board, counted).enumerate() {
        budget.check_at(at)?;
        step?;
    }
    let (mut before, mut after) = (Tally::one(), Tally::one());
    let (mut total, squares) = (BigUint::ZERO, board.open_count());
    for (at, step) in Sweep::new(board, counted).enumerate() {
        let step = step?;
        budget.report(Done::Share(at as f64 / squares as f64));
        after.follow(&before, MEMORY_LIMIT)?;
        let mut batch = Vec::new();
        for (number, (state, ways)) in before.iter().enumerate() {
            budget.check_at(number)?;
            step.successors(state, |successor| match successor {
                Successor::Frontier(state) => batch.push((state, ways)),
                Successor::Tour => total += tally::number(ways),
            });
            if batch.len() >= BATCH {
                after.add_all(&batch)?;
                batch.clear();
            }
        }
        after.add_all(&batch)?;
        std::mem::swap(&mut before, &mut after);
    }
    Ok(total)
}
