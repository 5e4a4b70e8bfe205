//! Why a board has no tour, in words that a person can check.

use crate::board::{Size, Square};
use crate::words::{counted, grouped, listed};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Obstacle {
    pub cause: Cause,
    pub(super) squares: Vec<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    NoSquares,
    TooNarrow,
    FourWide,
    InnerStart,
    Colours {
        light: usize,
        dark: usize,
        open: bool,
    },
    StartColour,
    EndColours,
    SameEnds,
    DeadEnds,
    TooManyEnds,
    Apart,
    Hinge,
    Crowded {
        supply: usize,
    },
    CrowdedDespiteEnds,
    ForcedLoop,
    ForcedApart,
    ForcedShort,
    Exhausted,
    EndIsVisited,
    Lopsided,
    NoSymmetricTour,
}

impl Cause {
    pub fn blaming(self, squares: impl IntoIterator<Item = Square>) -> Obstacle {
        let mut squares: Vec<Square> = squares.into_iter().collect();
        squares.sort_unstable();
        Obstacle {
            cause: self,
            squares,
        }
    }
}

impl Obstacle {
    /// The squares to blame, in reading order.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    pub fn describe(&self, size: Size) -> String {
        let names = listed(self.squares.iter().map(|&square| size.name(square)), 6);
        let has = if self.squares.len() == 1 {
            "has"
        } else {
            "have"
        };
        match self.cause {
            Cause::NoSquares => "Every square is blocked.".into(),
            Cause::TooNarrow => format!(
                "The board is under 3 squares wide, so {names} {has} at most one move and the knight can never turn round."
            ),
            Cause::FourWide => "On a board 4 wide the two outer lines lead only to the two inner ones, so a closed tour \
                would alternate outer and inner. It also alternates colours, so it would miss half of each line."
                .into(),
            Cause::InnerStart => format!(
                "On a board 4 wide a tour must step once from an inner line to an inner line, or it misses half of each. \
                 That leaves both its ends on the outer lines, and {names} is on an inner one."
            ),
            Cause::Colours { light, dark, open } => format!(
                "Every move changes colour, so light and dark squares must {}. There are {} light and {} dark{}.",
                if open { "differ in number by at most one" } else { "be equal in number" },
                grouped(light),
                grouped(dark),
                match self.squares[..] {
                    [] => String::new(),
                    _ => format!(", with {} blocked at {names}", if light < dark { "light" } else { "dark" }),
                },
            ),
            Cause::StartColour => format!(
                "Every move changes colour, so the tour must start and end on the colour that has one square more, and {names} is not."
            ),
            Cause::EndColours => format!(
                "Every move changes colour, so a tour of an even number of squares ends on the other colour, but {names} are of one colour."
            ),
            Cause::SameEnds => format!("An open tour visits {names} once, so it cannot both begin and end there. A closed tour returns."),
            Cause::DeadEnds => format!("Every square needs a move in and another out, but {names} {has} fewer than two."),
            Cause::TooManyEnds => format!("A tour has two ends, but {names} would each have to be one."),
            Cause::Apart => format!("The board falls apart: no move leads from the rest of it to {names}."),
            Cause::Hinge => format!("{names} is the only link between two parts of the board, and can be crossed only once."),
            Cause::Crowded { supply } => format!(
                "{names} need {} between them, but the squares they reach can take only {}.",
                counted(2 * self.squares.len(), "move"),
                grouped(supply),
            ),
            Cause::CrowdedDespiteEnds => {
                format!("Wherever the tour ends, the squares within reach of {names} cannot take all the moves needed there.")
            }
            Cause::ForcedLoop => format!("Forced moves through {names} finish the tour before it has seen the other squares."),
            Cause::ForcedApart => format!("Once the forced moves are made, too few are left to get to {names} and away again."),
            Cause::ForcedShort => {
                format!("Once the forced moves are made, and those that close a loop early are ruled out, too few are left for {names}.")
            }
            Cause::EndIsVisited => format!("It is to end on {names}, which the beginning has passed already."),
            Cause::Lopsided => format!("The board itself is not symmetric: a half turn moves the block on {names} to an open square."),
            Cause::NoSymmetricTour => "It has closed tours, but every way to make one half the image of the other fails.".into(),
            Cause::Exhausted => {
                format!("Cycles can cover the board, but every way to join them was tried and fails. One that resists runs through {names}.")
            }
        }
    }
}
