//! The chessmen, and the squares that they attack.

use strum::VariantArray;

use crate::{Board, Leaper, Square, board::Leap};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Colour {
    #[default]
    White,
    Black,
}

/// In the order of Unicode's figurines.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum PieceKind {
    King,
    Queen,
    Rook,
    Bishop,
    Knight,
    Pawn,
}

#[derive(Clone, Copy, Debug, PartialEq, derive_more::Display, derive_more::Constructor)]
#[display("{colour} {kind}")]
pub struct Piece {
    pub colour: Colour,
    pub kind: PieceKind,
}

/// The steps along ranks, files and diagonals, as rows and columns.
pub const LINES: [Leap; 8] = [
    (-1, -1),
    (-1, 0),
    (-1, 1),
    (0, -1),
    (0, 1),
    (1, -1),
    (1, 0),
    (1, 1),
];

/// A piece, and the square that it stands on.
pub type Placed = (Square, Piece);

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

    /// How many squares it attacks along one of the [`LINES`], if nothing is in the way.
    pub fn range(self, (down, across): Leap) -> usize {
        let is_diagonal = down != 0 && across != 0;
        let forward = if self.colour == Colour::White { -1 } else { 1 };
        match self.kind {
            PieceKind::Queen => usize::MAX,
            PieceKind::Rook if !is_diagonal => usize::MAX,
            PieceKind::Bishop if is_diagonal => usize::MAX,
            PieceKind::King => 1,
            PieceKind::Pawn => usize::from(is_diagonal && down == forward),
            PieceKind::Rook | PieceKind::Bishop | PieceKind::Knight => 0,
        }
    }

    /// The squares that it attacks from `from`. A line ends on the first square that is blocked in `occupied`.
    pub fn attacks(self, from: Square, occupied: &Board) -> impl Iterator<Item = Square> {
        let line = move |way| {
            let onward =
                move |&square: &Square| occupied.is_open(square).then(|| square.offset(way));
            std::iter::successors(Some(from.offset(way)), onward).take(self.range(way))
        };
        let leaps = Leaper::KNIGHT
            .leap_table()
            .into_iter()
            .filter(move |_| self.kind == PieceKind::Knight);
        LINES
            .into_iter()
            .flat_map(line)
            .chain(leaps.map(move |leap| from.offset(leap)))
            .filter(|&square| occupied.size().contains(square))
    }
}
