//! What `explain` and the editor both say of their findings.

use super::{Hindrance, InTheWay};
use crate::{
    Size, Square,
    words::{counted, listed},
};

const MOST_NAMED: usize = 12;

/// "a1, b3 and c5".
pub fn names(size: Size, squares: &[Square]) -> String {
    listed(squares.iter().map(|&square| size.name(square)), MOST_NAMED)
}

impl InTheWay {
    /// Sentences that follow the news that there is no path.
    pub fn describe(&self, size: Size) -> Vec<String> {
        let sentence = match self {
            Self::Pieces(pieces) if !pieces.is_empty() => return describe_hindrances(pieces, size),
            Self::Pieces(_) => "It would have none even without the pieces.".into(),
            Self::Blocks(blocks) => format!(
                "Opening {} would give one. It cannot be done with fewer squares.",
                names(size, blocks)
            ),
            Self::Shape => "It would have none even if every square were open.".into(),
            Self::Stop(Some(stop)) => format!("{} is out of reach.", size.name(*stop)),
            Self::Stop(None) => return Vec::new(),
        };
        vec![sentence]
    }
}

/// A sentence for each, or one for all if they bar the way only together.
pub fn describe_hindrances(hindrances: &[Hindrance], size: Size) -> Vec<String> {
    let name = |hindrance: &Hindrance| {
        format!("the {} on {}", hindrance.piece, size.name(hindrance.square))
    };
    let alone = |hindrance: &Hindrance| {
        let moves = counted(hindrance.moves_without?, "move");
        Some(format!(
            "In the way: {}. Without it, {moves} would do.",
            name(hindrance)
        ))
    };
    let together = || {
        vec![format!(
            "Together in the way: {}.",
            listed(hindrances.iter().map(name), MOST_NAMED)
        )]
    };
    hindrances
        .iter()
        .map(alone)
        .collect::<Option<_>>()
        .unwrap_or_else(together)
}

pub fn describe_cut(cut: Option<&[Square]>, size: Size) -> String {
    match cut {
        Some(cut) => format!(
            "Blocking {} would leave no path. It cannot be done with fewer squares.",
            names(size, cut)
        ),
        None => "No block can come between squares so close.".into(),
    }
}
