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
    /// The [`place`] of its square, and that of the last square that it could reach on its way to the one who looks,
    /// if no piece were between.
    place: i64,
    reach: i64,
}

/// The pieces by the lines that they stand on, so that a question costs the same on any board.
#[derive(Clone, Debug)]
pub struct Lines {
    pieces: BTreeMap<Square, Piece>,
    /// For each of [`LINES`], in the order of [`place`].
    sorted: [Vec<OnLine>; 8],
}

/// A number that orders the squares by the line that holds them in this direction, and then along that line.
fn place(square: Square, (down, across): Leap) -> i64 {
    let Square { row, col } = square;
    ((row * across - col * down) << 32) + row * down + col * across
}

/// Pieces that would capture one after another, each from behind the last.
type File = VecDeque<Placed>;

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
        Self { pieces, sorted }
    }

    pub fn without(&self, square: Square) -> Self {
        let mut lines = self.clone();
        lines.pieces.remove(&square);
        for sorted in &mut lines.sorted {
            sorted.retain(|seen| seen.square != square);
        }
        lines
    }

    /// The pieces that would reach `target` along one of the [`LINES`], nearest first.
    fn along(&self, line: usize, target: Square) -> impl Iterator<Item = Placed> {
        let (here, sorted) = (place(target, LINES[line]), &self.sorted[line]);
        let nearest = sorted.partition_point(|seen| seen.place <= here);

        sorted[nearest..]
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

    fn files(&self, target: Square) -> Vec<File> {
        let along_lines = (0..LINES.len()).map(|line| self.along(line, target).collect::<File>());
        let knights = self.knights(target).map(|knight| File::from([knight]));
        along_lines
            .filter(|file| !file.is_empty())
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

    /// Whether the enemy would win anything by the exchange, if the knight of `side` landed on `target`.
    pub fn is_lost(&self, target: Square, side: Colour) -> bool {
        let mut files = self.files(target);
        let (mut standing, mut turn) = (PieceKind::Knight, side.other());
        let mut captured = Vec::new();
        while let Some(taker) = take_cheapest(&mut files, turn) {
            let can_be_taken = || fronts(&files, turn.other()).next().is_some();
            if taker == PieceKind::King && can_be_taken() {
                break;
            }
            captured.push(value(standing));
            standing = taker;
            turn = turn.other();
        }
        // From the last capture back, each side stops where going on would lose.
        let gain = captured
            .iter()
            .rev()
            .fold(0, |reply, won| (won - reply).max(0));
        gain > self
            .pieces
            .get(&target)
            .map_or(0, |piece| value(piece.kind))
    }
}

/// The places of the files that a piece of `colour` heads.
fn fronts(files: &[File], colour: Colour) -> impl Iterator<Item = usize> {
    (0..files.len()).filter(move |&at| {
        files[at]
            .front()
            .is_some_and(|(_, piece)| piece.colour == colour)
    })
}

/// Of equals, one that lets a friend through goes first, and one that lets an enemy through last.
fn take_cheapest(files: &mut [File], colour: Colour) -> Option<PieceKind> {
    let cost = |&at: &usize| {
        let behind = match files[at].get(1) {
            Some((_, piece)) if piece.colour == colour => 0,
            None => 1,
            Some(_) => 2,
        };
        (value(files[at][0].1.kind), behind)
    };
    let at = fronts(files, colour).min_by_key(cost)?;
    files[at].pop_front().map(|(_, piece)| piece.kind)
}
