//! Checks what someone claims is a tour, and names its first fault.

use super::{Move, MoveTable, Tour};
use crate::{Board, Leaper, Square, board::bits::Bits, words::grouped};

const SHORTEST_CYCLE: usize = 4;

/// The first thing wrong with a claimed tour.
#[derive(Clone, Debug, PartialEq)]
pub enum TourError {
    Empty,
    NotAMove(Square, Square),
    OffBoard(Square),
    Blocked(Square),
    /// A table's move from the first square lands off the board or in a hole.
    Strays(Square),
    Repeated(Square),
    ThereAndBack(Square, Square),
    Missed(Square),
    /// The first of so many squares that a grid leaves without a number.
    Unreached(Square, usize),
    SecondEnd(Square),
    /// The square lies on a cycle, apart from the path of an open tour.
    Detached(Square),
    /// Numbering: the square repeats a number.
    NumberRepeated(Square, i64),
    /// Numbering: no square has the number, though this one has a higher.
    NumberSkipped(Square, i64),
    /// It begins on the first square, and should on the second.
    BeginsElsewhere(Square, Square),
    EndsElsewhere(Square, Square),
}

impl TourError {
    /// What is wrong. Each `<>` stands for one of the squares, in turn.
    fn parts(&self) -> (String, Vec<Square>) {
        use TourError::*;
        let one = |square, words: &str| (words.to_owned(), vec![square]);
        let two = |first, second, words: &str| (words.to_owned(), vec![first, second]);
        match *self {
            Empty => ("no square is visited".into(), Vec::new()),
            NotAMove(from, to) => two(from, to, "<> to <> is not a knight's move"),
            OffBoard(at) => one(at, "<> is off the board"),
            Blocked(at) => one(at, "<> is blocked"),
            Strays(at) => one(at, "the move from <> lands on no open square"),
            Repeated(at) => one(at, "<> is entered twice"),
            ThereAndBack(a, b) => two(a, b, "<> and <> only move to each other"),
            Missed(at) => one(at, "<> is never visited"),
            Unreached(at, 1) => one(at, "<> has no number, so the knight never reached it"),
            Unreached(at, count) => one(
                at,
                &format!(
                    "{} squares have no number, so the knight never reached them; the first is <>",
                    grouped(count)
                ),
            ),
            SecondEnd(at) => one(at, "<> is a second last square"),
            Detached(at) => one(at, "<> lies on a cycle that the open tour never reaches"),
            NumberRepeated(at, number) => one(at, &format!("<> repeats the number {number}")),
            NumberSkipped(at, number) => one(
                at,
                &format!("no square is numbered {number}, yet <> has a higher number"),
            ),
            BeginsElsewhere(at, wanted) => two(at, wanted, "it begins at <>, and not at <>"),
            EndsElsewhere(at, wanted) => two(at, wanted, "it ends at <>, and not at <>"),
        }
    }

    /// The square to blame.
    pub fn square(&self) -> Option<Square> {
        if let Self::NotAMove(_, to) = *self {
            return Some(to);
        }
        let (_, squares) = self.parts();
        squares.first().copied()
    }

    /// The place in the visiting `order` where it goes wrong, if that is a move.
    pub fn step(&self, order: &[Square]) -> Option<usize> {
        let square = self.square()?;
        let mut places = (0..order.len()).filter(|&at| order[at] == square);
        match self {
            Self::Repeated(_) => places.nth(1),
            &Self::NotAMove(from, _) => places.find(|&at| at > 0 && order[at - 1] == from),
            _ => places.next(),
        }
    }

    pub fn describe(&self, name: &dyn Fn(Square) -> String) -> String {
        let (words, squares) = self.parts();
        squares.into_iter().fold(words, |words, square| {
            words.replacen("<>", &name(square), 1)
        })
    }
}

/// Checks a visiting order. A cycle ends where its first square comes again, or where the order jumps; a last
/// square a move from the first closes the tour.
pub fn verify_order(board: &Board, order: &[Square]) -> Result<Tour, TourError> {
    let size = board.size();
    let mut table = MoveTable::for_board(board);
    let mut visited = Bits::zeros(size.area());
    let first = *order.first().ok_or(TourError::Empty)?;
    let mut cycle_start = first;
    let mut length = 0;
    let mut cycles = 0;
    // The square before, unless a cycle has just closed.
    let mut last: Option<Square> = None;
    // If the order turns out to be no tourney, this was its first fault.
    let mut first_jump = None;
    for &square in order {
        if !board.is_open(square) {
            return Err(if size.contains(square) {
                TourError::Blocked(square)
            } else {
                TourError::OffBoard(square)
            });
        }
        if let Some(from) = last {
            let step = Move::between(from, square);
            let closing = Move::between(from, cycle_start).filter(|_| length >= SHORTEST_CYCLE);
            let is_back = square == cycle_start;
            if let Some(closing) = closing
                && (is_back || step.is_none())
            {
                table.toggle(from, closing);
                last = None;
                cycles += 1;
                if is_back {
                    continue;
                }
                first_jump.get_or_insert(TourError::NotAMove(from, square));
            } else if let Some(step) = step {
                table.toggle(from, step);
            } else {
                return Err(first_jump.unwrap_or(TourError::NotAMove(from, square)));
            }
        }
        if visited.get(size.index(square)) {
            return Err(first_jump.unwrap_or(TourError::Repeated(square)));
        }
        visited.set(size.index(square), true);
        if last.is_none() {
            cycle_start = square;
            length = 0;
        }
        length += 1;
        last = Some(square);
    }
    if let Some(last) = last {
        match Move::between(last, cycle_start).filter(|_| length >= SHORTEST_CYCLE) {
            Some(closing) => {
                table.toggle(last, closing);
                cycles += 1;
            }
            None if cycles > 0 => return Err(first_jump.unwrap_or(TourError::Repeated(first))),
            None => {}
        }
    }
    match board
        .open_squares()
        .find(|&square| !visited.get(size.index(square)))
    {
        Some(missed) => Err(first_jump.unwrap_or(TourError::Missed(missed))),
        None => Ok(Tour::from_one_way(table, first, cycles)),
    }
}

/// What a move table's text says of one square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry {
    Step(Move),
    End,
    Hole,
    /// A mark that is no hole, such as a dot.
    Unreached,
}

/// Builds the table that `entries` describe, one for each square of `board`, if its moves are legal.
pub fn verify_moves(board: &Board, entries: &[Entry]) -> Result<MoveTable, TourError> {
    let size = board.size();
    let mut table = MoveTable::for_board(board);
    let mut entered = Bits::zeros(size.area());
    for (square, &entry) in size.squares().zip(entries) {
        match (entry, board.is_open(square)) {
            (Entry::Hole | Entry::Unreached, true) => return Err(TourError::Missed(square)),
            (Entry::Hole, false) | (Entry::End, true) => {}
            (_, false) => return Err(TourError::Blocked(square)),
            (Entry::Step(step), true) => {
                let next = step.destination(square);
                if !board.is_open(next) {
                    return Err(TourError::Strays(square));
                }
                if entered.get(size.index(next)) {
                    return Err(TourError::Repeated(next));
                }
                if table.cell(next) == step.reversed().bit() {
                    return Err(TourError::ThereAndBack(next, square));
                }
                entered.set(size.index(next), true);
                table.toggle(square, step);
            }
        }
    }
    Ok(table)
}

/// Checks that a one-way table covers its board with cycles, or with one path.
pub fn verify_cover(mut table: MoveTable) -> Result<Tour, TourError> {
    let size = table.size();
    let ends: Vec<Square> = table
        .board()
        .open_squares()
        .filter(|&square| table.cell(square) == 0)
        .take(2)
        .collect();
    let is_first = |&square: &Square| ends.is_empty() || !table.is_entered(square);
    let first = table
        .board()
        .open_squares()
        .find(is_first)
        .ok_or(TourError::Empty)?;
    match ends[..] {
        [] => {
            let cycles = table.in_form(super::Form::TwoWay).into_owned().orient(None);
            Ok(Tour::from_one_way(table, first, cycles))
        }
        [last] => {
            let closes =
                Leaper::KNIGHT.joins(last, first) && table.board().open_count() >= SHORTEST_CYCLE;
            if closes {
                table.toggle_along([last, first]);
            }
            let tour = Tour::from_one_way(table, first, usize::from(closes));
            let mut visited = Bits::zeros(size.area());
            for visit in tour.visits() {
                visited.set(size.index(visit.square), true);
            }
            let detached = tour
                .table
                .board()
                .open_squares()
                .find(|&square| !visited.get(size.index(square)));
            match detached {
                Some(square) => Err(TourError::Detached(square)),
                None => Ok(tour),
            }
        }
        [_, second, ..] => Err(TourError::SecondEnd(second)),
    }
}
