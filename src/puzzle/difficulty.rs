//! The three levels of puzzle.

use std::ops::RangeInclusive;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub fn moves(self) -> RangeInclusive<usize> {
        match self {
            Self::Easy => 4..=6,
            Self::Medium => 8..=12,
            Self::Hard => 14..=usize::MAX,
        }
    }

    /// "8 to 12 moves".
    pub fn length(self) -> String {
        match self.moves().into_inner() {
            (least, usize::MAX) => format!("at least {least} moves"),
            (least, most) => format!("{least} to {most} moves"),
        }
    }
}
