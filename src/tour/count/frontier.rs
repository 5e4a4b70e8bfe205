//! The frontier, and what one square's turn does to it.

use super::{CountError, Counted};
use crate::{Board, Leaper, Square};

/// A few bits for each square of the frontier, which keeps its slot for as long as it is there.
pub type State = u128;
const BITS: u32 = 5;
const SLOTS: u32 = State::BITS / BITS;
/// What a slot holds. The end of a path holds the slot of its other end, plus one.
const UNUSED: u32 = 0;
const FINISHED: u32 = (1 << BITS) - 1;
/// In an open count, the hub is in this slot from first to last. It lies off every board, and never has a turn.
const HUB_SLOT: u32 = SLOTS - 1;
const HUB: Square = Square::new(-1, -1);

fn get(state: State, slot: u32) -> u32 {
    (state >> (slot * BITS)) as u32 & FINISHED
}

fn with(state: State, slot: u32, value: u32) -> State {
    state & !(State::from(FINISHED) << (slot * BITS)) | State::from(value) << (slot * BITS)
}

#[derive(Debug)]
pub enum Successor {
    Frontier(State),
    Tour,
}

/// One square's turn.
#[derive(Debug)]
pub struct Step {
    slot: u32,
    /// The slots of the later squares that it has moves to.
    onward: Vec<u32>,
    /// Whether the tour must end here, by a move to the hub.
    is_end: bool,
    /// The squares of the frontier that could run short of moves after this.
    cramped: Vec<Cramped>,
    /// The frontier all finished, once it holds every square that is left.
    complete: Option<State>,
}

#[derive(Debug)]
struct Cramped {
    slot: u32,
    /// Its moves to the frontier, as the lowest bit of each slot, and how many it has beyond.
    neighbours: State,
    beyond: u32,
}

impl Step {
    pub fn successors(&self, state: State, mut found: impl FnMut(Successor)) {
        let rest = with(state, self.slot, UNUSED);
        let mut offer = |successor: Option<Successor>| match successor {
            Some(Successor::Frontier(state)) if !self.has_moves_enough(state) => {}
            Some(successor) => found(successor),
            None => {}
        };
        // The square's last move is one of the onward ones from here. At an end, that leaves only the hub.
        let last = if self.is_end {
            self.onward.len() - 1
        } else {
            0
        };
        match get(state, self.slot) {
            FINISHED if self.is_end => {}
            FINISHED => offer(Some(Successor::Frontier(rest))),
            UNUSED => {
                for (at, &first) in self.onward.iter().enumerate() {
                    let Some((rest, end)) = arrive(rest, first) else {
                        continue;
                    };
                    for &second in &self.onward[last.max(at + 1)..] {
                        offer(self.extend(rest, end, second));
                    }
                }
            }
            other_end => {
                for &to in &self.onward[last..] {
                    offer(self.extend(rest, other_end - 1, to));
                }
            }
        }
    }

    /// The path that has one end on this square, and the other in the slot `end`, moves on `to` a slot.
    fn extend(&self, state: State, end: u32, to: u32) -> Option<Successor> {
        if to == end {
            return (Some(with(state, to, FINISHED)) == self.complete).then_some(Successor::Tour);
        }
        let (state, far) = arrive(state, to)?;
        Some(Successor::Frontier(with(
            with(state, end, far + 1),
            far,
            end + 1,
        )))
    }

    fn has_moves_enough(&self, state: State) -> bool {
        let finished = (1..BITS).fold(state, |all, bit| all & state >> bit);
        self.cramped.iter().all(|square| {
            let needed = match get(state, square.slot) {
                FINISHED => 0,
                UNUSED => 2,
                _ => 1,
            };
            square.beyond + (square.neighbours & !finished).count_ones() >= needed
        })
    }
}

/// A move lands in `slot`. Returns the slot where the path then ends, unless the square has no room.
fn arrive(state: State, slot: u32) -> Option<(State, u32)> {
    match get(state, slot) {
        FINISHED => None,
        UNUSED => Some((state, slot)),
        other_end => Some((with(state, slot, FINISHED), other_end - 1)),
    }
}

/// The steps of a board, in order.
#[derive(Debug)]
pub struct Sweep<'a> {
    board: &'a Board,
    counted: Counted,
    /// The place in the sweep to go on from, and how many open squares are there or later.
    place: usize,
    left: usize,
    frontier: [Option<Square>; SLOTS as usize],
}

impl<'a> Sweep<'a> {
    pub fn new(board: &'a Board, counted: Counted) -> Self {
        let mut sweep = Self {
            board,
            counted,
            place: 0,
            left: board.open_count(),
            frontier: [None; SLOTS as usize],
        };
        if counted != Counted::Closed {
            sweep.frontier[HUB_SLOT as usize] = Some(HUB);
            sweep.left += 1;
        }
        sweep
    }

    fn must_end(&self, square: Square) -> bool {
        matches!(self.counted, Counted::Open { from, to } if [from, to].contains(&Some(square)))
    }

    fn may_end(&self, square: Square) -> bool {
        match self.counted {
            Counted::Closed => false,
            Counted::Open { from, to } => from.is_none() || to.is_none() || self.must_end(square),
        }
    }

    fn square(&self, place: usize) -> Square {
        let (size, place) = (self.board.size(), place as i64);
        if size.width <= size.height {
            Square::new(place / size.width, place % size.width)
        } else {
            Square::new(place % size.height, place / size.height)
        }
    }

    /// The squares a move away that are yet to have their turn.
    fn later(&self, from: Square) -> Vec<Square> {
        let size = self.board.size();
        let place = |at: Square| {
            if size.width <= size.height {
                at.row * size.width + at.col
            } else {
                at.col * size.height + at.row
            }
        };
        let is_later = |&to: &Square| self.board.is_open(to) && place(to) as usize >= self.place;
        let on_the_board = Leaper::KNIGHT.destinations(from).filter(is_later);
        on_the_board
            .chain(self.may_end(from).then_some(HUB))
            .collect()
    }

    fn slot(&self, square: Square) -> Option<u32> {
        self.frontier
            .iter()
            .position(|&held| held == Some(square))
            .map(|slot| slot as u32)
    }

    fn admit(&mut self, square: Square) -> Result<u32, CountError> {
        if self.slot(square).is_none() {
            *self
                .frontier
                .iter_mut()
                .find(|held| held.is_none())
                .ok_or(CountError::Memory)? = Some(square);
        }
        self.slot(square).ok_or(CountError::Memory)
    }

    fn step(&mut self, square: Square) -> Result<Step, CountError> {
        let slot = self.admit(square)?;
        let onward = self
            .later(square)
            .into_iter()
            .map(|to| self.admit(to))
            .collect::<Result<_, _>>()?;
        self.frontier[slot as usize] = None;
        let held = || {
            (0..)
                .zip(self.frontier)
                .filter_map(|(slot, square)| Some((slot, square?)))
        };
        let cramped = |(slot, square)| {
            let slots: Vec<Option<u32>> = self
                .later(square)
                .into_iter()
                .map(|to| self.slot(to))
                .collect();
            let beyond = slots.iter().filter(|slot| slot.is_none()).count() as u32;
            let neighbours = slots
                .into_iter()
                .flatten()
                .fold(0, |all, slot| with(all, slot, 1));
            (beyond < 2).then_some(Cramped {
                slot,
                neighbours,
                beyond,
            })
        };
        let finished = held().fold(0, |state, (slot, _)| with(state, slot, FINISHED));
        // An end makes its move to the hub in its own turn, so no tour is whole before then.
        let can_close = held().count() == self.left && !held().any(|(_, own)| self.must_end(own));
        Ok(Step {
            slot,
            onward,
            is_end: self.must_end(square),
            cramped: held()
                .filter(|&(_, square)| square != HUB)
                .filter_map(cramped)
                .collect(),
            complete: can_close.then_some(finished),
        })
    }
}

impl Iterator for Sweep<'_> {
    type Item = Result<Step, CountError>;

    fn next(&mut self) -> Option<Self::Item> {
        let area = self.board.area();
        let place = (self.place..area).find(|&place| self.board.is_open(self.square(place)))?;
        self.place = place + 1;
        self.left -= 1;
        Some(self.step(self.square(place)))
    }
}
