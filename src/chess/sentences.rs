//! What is said of a position.

use super::{Bar, Piece, PieceKind, Position, piece::Placed};
use crate::{Leaper, Size, Square, words::listed};

const MOST_NAMED: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Threat {
    Pin,
    Check,
}

impl Bar {
    /// It follows "d8 is".
    pub fn describe(&self, size: Size) -> String {
        match self {
            Self::Wall => "blocked".into(),
            Self::Taken(piece) => format!("taken by a {piece}"),
            Self::AttackedBy(pieces) => format!("attacked by {}", named(pieces, size)),
        }
    }
}

fn named(pieces: &[Placed], size: Size) -> String {
    let name = |&(square, piece): &Placed| format!("the {} on {}", piece.kind, size.name(square));
    listed(pieces.iter().map(name), MOST_NAMED)
}

impl Position {
    /// "attacked by" and "defended by" whatever does so. An empty square counts as the knight's.
    pub fn contest(&self, square: Square) -> Vec<String> {
        let owner = self
            .piece_on(square)
            .map_or(self.side(), |piece| piece.colour);
        let phrase = |(verb, colour)| {
            let pieces = self.bearing_on(square, colour);
            (!pieces.is_empty())
                .then(|| format!("{verb} by {}", named(&pieces, self.board().size())))
        };
        let sides = [("attacked", owner.other()), ("defended", owner)];
        sides.into_iter().filter_map(phrase).collect()
    }

    /// The enemies that would attack the king of the knight's side with the knight gone, and that are a `threat` of this kind.
    fn threats_to_king(&self, threat: Threat) -> Option<String> {
        let start = self.board().start()?;
        let own_king = Piece::new(self.side(), PieceKind::King);
        let (king, _) = self.standing().find(|&(_, piece)| piece == own_king)?;
        let mut enemies = self.bearing_on(king, self.side().other());
        enemies.retain(|&(square, piece)| {
            let [enemy, king] = [square - start, king - start];
            let is_in_line = enemy.row * king.col == enemy.col * king.row;
            let is_opposite = enemy.row * king.row + enemy.col * king.col < 0;
            let is_behind_knight = piece.kind != PieceKind::Knight && is_in_line && is_opposite;
            is_behind_knight == (threat == Threat::Pin)
        });
        (!enemies.is_empty()).then(|| named(&enemies, self.board().size()))
    }

    /// Two sentences, if the knight that moves stands between its king and an enemy.
    pub fn pin(&self) -> Option<String> {
        let enemies = self.threats_to_king(Threat::Pin)?;
        Some(format!(
            "The knight is pinned to its king by {enemies}. Its own pin does not count here."
        ))
    }

    /// Two sentences, if the knight's king is in check.
    pub fn check(&self) -> Option<String> {
        let enemies = self.threats_to_king(Threat::Check)?;
        Some(format!(
            "The {} king is in check from {enemies}. Checks do not count here.",
            self.side()
        ))
    }

    /// A sentence without its full stop, if the destination or a stop is barred.
    pub fn barred_goal(&self) -> Option<String> {
        let size = self.board().size();
        let stops = self.setup().via.iter().chain(&self.setup().targets);
        let goals = self.board().destination().into_iter().chain(stops.copied());
        goals
            .filter(|&goal| Some(goal) != self.board().start())
            .find_map(|goal| {
                Some(format!(
                    "{} is {}",
                    size.name(goal),
                    self.bar(goal)?.describe(size)
                ))
            })
    }

    /// `Nb1-d2-f1xe3`. Other leapers have no letter.
    pub fn notation(&self, leaper: Leaper, path: &[Square]) -> String {
        let mut text = String::new();
        for (place, &square) in path.iter().enumerate() {
            text += match place {
                0 if leaper == Leaper::KNIGHT => "N",
                0 => "",
                _ if self.piece_on(square).is_some() => "x",
                _ => "-",
            };
            text += &self.board().name(square);
        }
        text
    }
}
