//! Drawing in several places at once.

use knightpath::{Size, Square};

#[derive(Clone, Copy, Debug, Default, PartialEq, strum::VariantArray, derive_more::Display)]
pub enum Mirror {
    #[default]
    #[display("off")]
    Off,
    #[display("left to right")]
    LeftRight,
    #[display("top to bottom")]
    TopBottom,
    #[display("both ways")]
    Both,
    #[display("half turn")]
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
