//! The chessmen, and the squares that they attack.

use std::fmt;

use strum::VariantArray;

use crate::board::{Board, Leaper, Square};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Colour {
    #[default]
    White,
    Black,
}

/// In the order of Unicode's figurines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum PieceKind {
    King,
    Queen,
    Rook,
    Bishop,
    Knight,
    Pawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub colour: Colour,
    pub kind: PieceKind,
}

const STRAIGHT: [(i64, i64); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
const DIAGONAL: [(i64, i64); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

impl Colour {
    pub fn other(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}

impl PieceKind {
    pub fn letter(self) -> char {
        ['K', 'Q', 'R', 'B', 'N', 'P'][self as usize]
    }
}

impl Piece {
    pub fn new(colour: Colour, kind: PieceKind) -> Self {
        Self { colour, kind }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Colour::VARIANTS.iter().flat_map(|&colour| {
            PieceKind::VARIANTS
                .iter()
                .map(move |&kind| Self::new(colour, kind))
        })
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::all().find(|piece| piece.letter() == letter)
    }

    /// As in a FEN: a capital for White.
    pub fn letter(self) -> char {
        match self.colour {
            Colour::White => self.kind.letter(),
            Colour::Black => self.kind.letter().to_ascii_lowercase(),
        }
    }

    pub fn figurine(self) -> char {
        let figurines = match self.colour {
            Colour::White => ['♔', '♕', '♖', '♗', '♘', '♙'],
            Colour::Black => ['♚', '♛', '♜', '♝', '♞', '♟'],
        };
        figurines[self.kind as usize]
    }

    /// The squares that it attacks from `from`. A line ends on the first square that is blocked in `occupied`.
    pub(super) fn attacks(self, from: Square, occupied: &Board) -> impl Iterator<Item = Square> {
        let ways = match (self.kind, self.colour) {
            (PieceKind::King | PieceKind::Queen, _) => [STRAIGHT, DIAGONAL].concat(),
            (PieceKind::Rook, _) => STRAIGHT.into(),
            (PieceKind::Bishop, _) => DIAGONAL.into(),
            (PieceKind::Knight, _) => Leaper::KNIGHT.leaps(),
            (PieceKind::Pawn, Colour::White) => vec![(-1, -1), (-1, 1)],
            (PieceKind::Pawn, Colour::Black) => vec![(1, -1), (1, 1)],
        };
        let slides = matches!(
            self.kind,
            PieceKind::Queen | PieceKind::Rook | PieceKind::Bishop
        );
        let line = move |way| {
            std::iter::successors(Some(from.offset(way)), move |&square| {
                (slides && occupied.is_open(square)).then(|| square.offset(way))
            })
        };
        ways.into_iter()
            .flat_map(line)
            .filter(|&square| occupied.size().contains(square))
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", self.colour, self.kind)
    }
}
