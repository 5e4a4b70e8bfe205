//! What stands on a board besides its blocks and ends.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::{Colour, Piece, PieceKind};
use crate::{Square, words::grouped};

pub const MAX_PIECES: usize = 1024;
/// Of either kind, on one board.
pub const MAX_STOPS: usize = 4096;
/// Finding the best order doubles in cost with each target.
const MAX_TARGETS: usize = 20;

/// Whether the knight may land on a square that the enemy attacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Attacked {
    #[default]
    Avoided,
    /// Only where the enemy wins nothing by the exchange.
    Defended,
    Allowed,
}

/// What a board holds that a plain search cannot take into account.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Contents {
    #[error("pieces")]
    Pieces,
    #[error("stops")]
    Stops,
    #[error("pieces and stops")]
    PiecesAndStops,
}

impl Contents {
    /// Why `subject`, such as "A tour", has no answer.
    pub fn refusal(self, subject: &str) -> String {
        format!("{subject} cannot take {self} into account")
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    /// The knight that moves is among them if it stands on the start.
    pub pieces: BTreeMap<Square, Piece>,
    /// That of a knight put on an empty start.
    pub side: Colour,
    pub attacked: Attacked,
    /// Stops to be made in this order.
    pub via: Vec<Square>,
    /// Stops to be made in the best order.
    pub targets: BTreeSet<Square>,
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum TooManyStops {
    #[error(
        "{found} stops in the best order are past the limit of {limit}; remove some, or give them an order"
    )]
    Targets { found: usize, limit: usize },
    #[error("the stops are past the limit of {}; remove some", grouped(MAX_STOPS))]
    InAll,
}

impl Setup {
    pub fn has_pieces(&self) -> bool {
        !self.pieces.is_empty()
    }

    pub fn has_stops(&self) -> bool {
        !self.via.is_empty() || !self.targets.is_empty()
    }

    /// `None` for a plain board.
    pub fn contents(&self) -> Option<Contents> {
        match (self.has_pieces(), self.has_stops()) {
            (true, true) => Some(Contents::PiecesAndStops),
            (true, false) => Some(Contents::Pieces),
            (false, true) => Some(Contents::Stops),
            (false, false) => None,
        }
    }

    pub fn is_plain(&self) -> bool {
        self.contents().is_none()
    }

    pub fn is_stop(&self, square: Square) -> bool {
        self.targets.contains(&square) || self.via.contains(&square)
    }

    /// Whether a piece or a stop is on `square`.
    pub fn holds(&self, square: Square) -> bool {
        self.pieces.contains_key(&square) || self.is_stop(square)
    }

    /// The squares of the pieces and the stops.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.pieces
            .keys()
            .chain(&self.targets)
            .chain(&self.via)
            .copied()
    }

    /// Those of the side to move, from the left.
    pub fn knights(&self) -> Vec<Square> {
        let knight = Piece::new(self.side, PieceKind::Knight);
        self.pieces
            .keys()
            .copied()
            .filter(|square| self.pieces[square] == knight)
            .sorted_by_key(|square| square.col)
            .collect()
    }

    /// The piece on `square`, if it is one that cannot be the start.
    pub fn other_than_knight(&self, square: Square) -> Option<Piece> {
        self.pieces
            .get(&square)
            .copied()
            .filter(|piece| piece.kind != PieceKind::Knight)
    }

    /// With everything on its new square. What has none is dropped.
    pub fn moved(&self, place: impl Fn(Square) -> Option<Square>) -> Self {
        Self {
            pieces: self
                .pieces
                .iter()
                .filter_map(|(&square, &piece)| Some((place(square)?, piece)))
                .collect(),
            via: self.via.iter().copied().filter_map(&place).collect(),
            targets: self.targets.iter().copied().filter_map(&place).collect(),
            ..*self
        }
    }

    /// Refuses more stops than can be put in the best order.
    pub fn check_stops(&self) -> Result<(), TooManyStops> {
        if self.via.len() + self.targets.len() > MAX_STOPS {
            return Err(TooManyStops::InAll);
        }
        // The table of orders is needed once for each stretch between ordered stops.
        let doublings = (self.via.len() + 1).next_power_of_two().ilog2() as usize;
        let (found, limit) = (self.targets.len(), MAX_TARGETS - doublings);
        if found > limit {
            return Err(TooManyStops::Targets { found, limit });
        }
        Ok(())
    }
}
