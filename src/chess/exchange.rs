//! Which pieces bear on a square, and who wins by the captures there.

use std::collections::{BTreeMap, VecDeque};

use itertools::Itertools;

use super::{
    Colour, Piece, PieceKind,
    piece::{LINES, Placed},
};
use crate::{Board, Leaper, Square, board::Leap};

/// In pawns.
fn value(kind: PieceKind) -> i64 {
    match kind {
        PieceKind::Pawn => 1,
        PieceKind::Knight | PieceKind::Bishop => 3,
        PieceKind::Rook => 5,
        PieceKind::Queen => 9,
        PieceKind::King => 1000,
    }
}

/// A piece, as seen along one of the eight lines.
#[derive(Clone, Copy, Debug)]
struct OnLine {
    square: Square,
    piece: Piece,
    /// The [`place`] of its square.
    place: i64,
    /// That of the farthest square that it attacks back along the line, if no piece is between.
    reach: i64,
}

/// The pieces by the lines that they stand on, so that a question costs the same on any board.
#[derive(Clone, Debug)]
pub struct Lines {
    pieces: BTreeMap<Square, Piece>,
    /// For each of [`LINES`], in the order of [`place`].
    sorted: [Vec<OnLine>; 8],
    kings: Vec<Placed>,
}

/// A number that orders the squares by the line that holds them in this direction, and then along that line.
fn place(square: Square, (down, across): Leap) -> i64 {
    let Square { row, col } = square;
    ((row * across - col * down) << 32) + row * down + col * across
}

/// Pieces that would capture one after another, each from behind the last.
type Battery = VecDeque<Placed>;

impl Lines {
    pub fn new(board: &Board, pieces: impl Iterator<Item = Placed>) -> Self {
        let pieces: BTreeMap<Square, Piece> = pieces.collect();
        let sorted = LINES.map(|way| {
            let back = (-way.0, -way.1);
            let on_line = |(&square, &piece): (&Square, &Piece)| {
                let ahead = std::iter::successors(Some(square), |at| Some(at.offset(back))).skip(1);
                let last = ahead
                    .take(piece.range(back))
                    .take_while(|&at| board.is_open(at))
                    .last();
                OnLine {
                    square,
                    piece,
                    place: place(square, way),
                    reach: place(last.unwrap_or(square), way),
                }
            };
            pieces
                .iter()
                .map(on_line)
                .sorted_unstable_by_key(|seen| seen.place)
                .collect()
        });
        let all = pieces.iter().map(|(&square, &piece)| (square, piece));
        let kings = all
            .filter(|(_, piece)| piece.kind == PieceKind::King)
            .collect();
        Self {
            pieces,
            sorted,
            kings,
        }
    }

    pub fn without(&self, square: Square) -> Self {
        let mut lines = self.clone();
        lines.pieces.remove(&square);
        lines.kings.retain(|&(king, _)| king != square);
        for sorted in &mut lines.sorted {
            sorted.retain(|seen| seen.square != square);
        }
        lines
    }

    /// The pieces that come after a [`place`] in the direction of one of the [`LINES`].
    fn beyond(&self, line: usize, here: i64) -> &[OnLine] {
        let sorted = &self.sorted[line];
        &sorted[sorted.partition_point(|seen| seen.place <= here)..]
    }

    /// The pieces that would reach `target` along one of the [`LINES`], nearest first.
    fn along(&self, line: usize, target: Square) -> impl Iterator<Item = Placed> {
        let here = place(target, LINES[line]);
        self.beyond(line, here)
            .iter()
            .take_while(move |seen| seen.reach <= here)
            .map(|seen| (seen.square, seen.piece))
    }

    fn knights(&self, target: Square) -> impl Iterator<Item = Placed> {
        Leaper::KNIGHT
            .leap_table()
            .into_iter()
            .filter_map(move |leap| {
                let square = target.offset(leap);
                let &piece = self.pieces.get(&square)?;
                (piece.kind == PieceKind::Knight).then_some((square, piece))
            })
    }

    fn batteries(&self, target: Square) -> Vec<Battery> {
        let along_lines =
            (0..LINES.len()).map(|line| self.along(line, target).collect::<Battery>());
        let knights = self.knights(target).map(|knight| Battery::from([knight]));
        along_lines
            .filter(|battery| !battery.is_empty())
            .chain(knights)
            .collect()
    }

    /// The pieces of `colour` that could capture on `target` at once.
    pub fn bearing_on(&self, target: Square, colour: Colour) -> impl Iterator<Item = Placed> {
        let nearest = (0..LINES.len()).filter_map(move |line| self.along(line, target).next());
        nearest
            .chain(self.knights(target))
            .filter(move |(_, piece)| piece.colour == colour)
    }

    fn kings_of(&self, side: Colour) -> impl Iterator<Item = Square> {
        let own = self
            .kings
            .iter()
            .filter(move |(_, king)| king.colour == side);
        own.map(|&(square, _)| square)
    }

    /// Whether `square` is that of a king of `side`, or on a line with one, and so could have a part in a pin.
    pub fn is_in_line_with_king(&self, square: Square, side: Colour) -> bool {
        self.kings_of(side)
            .any(|king| king == square || line_between(king, square).is_some())
    }

    /// Whether the enemy would win anything by the exchange, if the knight of `side` landed on `target`.
    pub fn is_lost(&self, target: Square, side: Colour) -> bool {
        /// Equal pieces are tried in up to so many orders. That covers a game of chess, and bounds a board of queens.
        const MOST_ORDERS: usize = 64;
        let mut exchange = Exchange {
            lines: self,
            target,
            side,
            batteries: self.batteries(target),
            gone: Vec::new(),
        };
        // Only a pin can make the order matter more than `Exchange::cost` allows for.
        let orders = if self.kings_of(side).next().is_some() {
            MOST_ORDERS
        } else {
            1
        };
        let captured = self
            .pieces
            .get(&target)
            .map_or(0, |piece| value(piece.kind));
        exchange.gain(side.other(), PieceKind::Knight, orders) > captured
    }
}

/// Which of the [`LINES`] leads from one square to another, if any does.
fn line_between(from: Square, to: Square) -> Option<usize> {
    let Square { row, col } = to - from;
    let is_line = row == 0 || col == 0 || row.abs() == col.abs();
    LINES
        .iter()
        .position(|&way| is_line && way == (row.signum(), col.signum()))
}

/// The captures on one square, as they are played out.
struct Exchange<'a> {
    lines: &'a Lines,
    target: Square,
    /// The knight's. Only its pieces can be pinned, so that a square is never called safe by mistake.
    side: Colour,
    batteries: Vec<Battery>,
    /// Where the pieces stood that have captured so far.
    gone: Vec<Square>,
}

impl Exchange<'_> {
    /// What `turn` wins by taking the piece that is `standing` there, or by stopping if that is better.
    fn gain(&mut self, turn: Colour, standing: PieceKind, orders: usize) -> i64 {
        let able = self
            .fronts(turn)
            .filter(|&battery| turn != self.side || !self.is_pinned(self.batteries[battery][0].0));
        let mut cheapest = able.min_set_by_key(|&battery| value(self.batteries[battery][0].1.kind));
        cheapest.sort_by_key(|&battery| self.cost(battery));
        cheapest.truncate(orders);
        let orders = orders / cheapest.len().max(1);
        let mut best = 0;
        for battery in cheapest {
            let Some((from, taker)) = self.batteries[battery].pop_front() else {
                continue;
            };
            self.gone.push(from);
            // Even a pinned piece keeps a king off.
            if taker.kind != PieceKind::King || self.fronts(turn.other()).next().is_none() {
                best = best.max(value(standing) - self.gain(turn.other(), taker.kind, orders));
            }
            self.gone.pop();
            self.batteries[battery].push_front((from, taker));
        }
        best
    }

    /// The places of the batteries that a piece of `colour` heads.
    fn fronts(&self, colour: Colour) -> impl Iterator<Item = usize> {
        self.batteries.iter().positions(move |battery| {
            battery
                .front()
                .is_some_and(|(_, piece)| piece.colour == colour)
        })
    }

    /// Of equals, one that lets a friend through goes first, and one that lets an enemy through last.
    fn cost(&self, battery: usize) -> u8 {
        match self.batteries[battery].get(1) {
            Some((_, behind)) if behind.colour == self.batteries[battery][0].1.colour => 0,
            None => 1,
            Some(_) => 2,
        }
    }

    /// Whether the piece on `square` would, by capturing, leave the line between its king and an enemy.
    fn is_pinned(&self, square: Square) -> bool {
        self.lines.kings_of(self.side).any(|king| {
            let Some(line) = line_between(king, square) else {
                return false;
            };
            let here = place(king, LINES[line]);
            let mut ahead = self
                .lines
                .beyond(line, here)
                .iter()
                .filter(|seen| !self.gone.contains(&seen.square));
            let Some((nearest, enemy)) = ahead.next_tuple() else {
                return false;
            };
            let stays_on_line = (here..=enemy.place).contains(&place(self.target, LINES[line]));
            nearest.square == square
                && enemy.piece.colour != self.side
                && enemy.reach <= here
                && !stays_on_line
        })
    }
}
