//! Drawing in several places at once.

use knightpath::{Size, Square};

#[derive(Clone, Copy, Default, PartialEq, strum::VariantArray, strum::Display)]
pub enum Mirror {
    #[default]
    #[strum(to_string = "off")]
    Off,
    #[strum(to_string = "left to right")]
    LeftRight,
    #[strum(to_string = "top to bottom")]
    TopBottom,
    #[strum(to_string = "both ways")]
    Both,
    #[strum(to_string = "half turn")]
    HalfTurn,
}

impl Mirror {
    /// The square itself, and then its images.
    pub fn images(self, size: Size, square: Square) -> impl Iterator<Item = Square> {
        let opposite = size.opposite(square);
        let across = matches!(self, Self::LeftRight | Self::Both)
            .then_some(Square::new(square.row, opposite.col));
        let below = matches!(self, Self::TopBottom | Self::Both)
            .then_some(Square::new(opposite.row, square.col));
        let turned = matches!(self, Self::HalfTurn | Self::Both).then_some(opposite);
        [Some(square), across, below, turned].into_iter().flatten()
    }
}
