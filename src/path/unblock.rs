//! The fewest blocked squares to open.

use std::collections::VecDeque;

use itertools::Itertools;

use crate::{Board, Budget, Leaper, Square, Stoppable, board::PerSquare};

/// A smallest set of blocked squares whose opening joins the two ends, in reading order. `None` if not even an
/// empty board joins them.
///
/// It is a 0-1 search in which landing on a block costs 1. The cost belongs to the square and not to the move,
/// so the first visit to a square is already its cheapest.
pub fn fewest_to_open(
    board: &Board,
    leaper: Leaper,
    (start, destination): (Square, Square),
    budget: &Budget,
) -> Stoppable<Option<Vec<Square>>> {
    const UNSEEN: u8 = 0;
    let (size, leaps) = (board.size(), leaper.leaps());
    // One more than the number of the leap that led here.
    let mut arrivals = PerSquare::new(size, UNSEEN);
    arrivals[start] = 1;
    let mut free = VecDeque::from([size.index(start) as u32]);
    let mut dearer = VecDeque::new();
    for step in 0.. {
        budget.check_at(step)?;
        if arrivals[destination] != UNSEEN {
            break;
        }
        if free.is_empty() {
            std::mem::swap(&mut free, &mut dearer);
        }
        let Some(index) = free.pop_front() else {
            return Ok(None);
        };
        let from = size.square(index as usize);
        for (number, &leap) in leaps.iter().enumerate() {
            let to = from.offset(leap);
            if arrivals.get(to) == Some(UNSEEN) {
                arrivals[to] = number as u8 + 1;
                let queue = if board.is_open(to) {
                    &mut free
                } else {
                    &mut dearer
                };
                queue.push_back(size.index(to) as u32);
            }
        }
    }
    let back = |&square: &Square| {
        (square != start).then(|| square.offset(leaps[leaps.len() - usize::from(arrivals[square])]))
    };
    let path = std::iter::successors(Some(destination), back);
    Ok(Some(
        path.filter(|&square| !board.is_open(square))
            .sorted()
            .collect(),
    ))
}
