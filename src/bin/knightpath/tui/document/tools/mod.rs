//! Drawing tools. Each is a pure function from the board and the pen to a new board, so it can be shown before it
//! is done, run in the background, and undone as one step.

mod check;
mod fill;
mod lines;
mod mirror;
mod paste;
mod shapes;
mod turn;

use std::sync::Arc;

use knightpath::{
    Board, Budget, Square,
    board::Rectangle,
    chess::{Piece, Setup},
};
pub use mirror::Mirror;
pub use paste::{Clip, ClipKind};
pub use shapes::between;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Toggle,
    Open,
    Outline,
    Line,
    Flood,
    Paste,
    InsertRow,
    DeleteRow,
    InsertColumn,
    DeleteColumn,
    FlipHorizontally,
    FlipVertically,
    Rotate,
    Invert,
    SwapEnds,
}

impl Tool {
    pub fn run(self, input: &ToolInput) -> Result<ToolOutput, Refusal> {
        let output = match self {
            Self::Toggle => fill::toggle(input)?,
            Self::Open => fill::open(input),
            Self::Outline => shapes::outline(input),
            Self::Line => input.painted(
                between(input.anchor.ok_or(Refusal::NoSelection)?, input.cursor),
                true,
            ),
            Self::Flood => fill::flood(input),
            Self::Paste => paste::paste(input)?,
            Self::InsertRow => lines::shift_rows(input, 1)?,
            Self::DeleteRow => lines::shift_rows(input, -1)?,
            Self::InsertColumn => lines::shift_columns(input, 1)?,
            Self::DeleteColumn => lines::shift_columns(input, -1)?,
            Self::FlipHorizontally => turn::flip_horizontally(input)?,
            Self::FlipVertically => turn::flip_vertically(input)?,
            Self::Rotate => turn::rotate(input)?,
            Self::Invert => fill::invert(input),
            Self::SwapEnds => turn::swap_ends(input)?,
        };
        check::check(input, &output)?;
        Ok(output)
    }
}

/// What a tool makes.
#[derive(Debug)]
pub struct ToolOutput {
    pub board: Board,
    pub setup: Setup,
    /// Where it was meant to take ends, pieces and stops away.
    cleared: Option<Rectangle>,
    /// What the user would not expect of it.
    pub caution: Option<&'static str>,
}

/// Whether the start and the destination can be blocked.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Ends {
    #[default]
    Protected,
    Ordinary,
}

/// What a tool works from.
#[derive(Clone, Debug)]
pub struct ToolInput {
    pub board: Arc<Board>,
    pub setup: Arc<Setup>,
    pub cursor: Square,
    /// The selection's other corner.
    pub anchor: Option<Square>,
    pub clip: Option<Clip>,
    pub mirror: Mirror,
    pub ends: Ends,
    pub budget: Budget,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum Refusal {
    #[error("Select something first: a, then move")]
    NoSelection,
    #[error("Nothing to paste. Select with a, and copy with y")]
    NoClip,
    #[error("That would run off the board")]
    OffBoard,
    #[error("A board needs at least one row and one column")]
    NothingLeft,
    #[error("The board needs a start and a destination")]
    NoEnds,
    #[error("Only a knight can be the start, and that is a {0}")]
    NotAKnight(Piece),
    #[error("That would put two things on one square, and lose {0}")]
    Loses(&'static str),
    #[error(transparent)]
    Board(#[from] knightpath::BoardError),
}

impl ToolInput {
    pub fn selection(&self) -> Option<Rectangle> {
        self.anchor
            .map(|anchor| Rectangle::between(anchor, self.cursor))
    }

    /// The selection, or else the cursor's square.
    fn covered(&self) -> Rectangle {
        Rectangle::between(self.anchor.unwrap_or(self.cursor), self.cursor)
    }

    /// The selection, or else the whole board.
    fn region(&self) -> Rectangle {
        self.selection().unwrap_or(Rectangle::of(self.board.size()))
    }

    fn is_protected(&self, square: Square) -> bool {
        (self.board.end_at(square).is_some() && self.ends == Ends::Protected)
            || self.setup.holds(square)
    }

    /// `squares`, cut short if the tool is stopped. What it makes is then thrown away.
    fn until_stopped(
        &self,
        squares: impl IntoIterator<Item = Square>,
    ) -> impl Iterator<Item = Square> {
        let counted = squares.into_iter().enumerate();
        counted.map_while(|(count, square)| self.budget.check_at(count).is_ok().then_some(square))
    }

    /// `squares` and their mirror images, less those that must stay open.
    pub fn stroke(
        &self,
        squares: impl IntoIterator<Item = Square>,
    ) -> impl Iterator<Item = Square> {
        let images = self
            .until_stopped(squares)
            .flat_map(|square| self.mirror.images(self.board.size(), square));
        images.filter(|&square| !self.is_protected(square))
    }

    fn draw(&self, board: &mut Board, squares: impl IntoIterator<Item = Square>, blocked: bool) {
        for square in self.stroke(squares) {
            board.set_blocked(square, blocked);
        }
    }

    fn painted(&self, squares: impl IntoIterator<Item = Square>, blocked: bool) -> ToolOutput {
        let mut board = Board::clone(&self.board);
        self.draw(&mut board, squares, blocked);
        self.with_board(board)
    }

    /// The pieces and stops stay where they are.
    fn with_board(&self, board: Board) -> ToolOutput {
        ToolOutput {
            board,
            setup: Setup::clone(&self.setup),
            cleared: None,
            caution: None,
        }
    }

    /// The ends, pieces and stops go to their `place` on `board`, if that is open.
    fn carried_to(&self, mut board: Board, place: impl Fn(Square) -> Option<Square>) -> ToolOutput {
        let place = |square| place(square).filter(|&square| board.is_open(square));
        let setup = self.setup.moved(place);
        let start = self.board.start().and_then(place);
        let destination = self.board.destination().and_then(place);
        board.set_ends(start, destination);
        ToolOutput {
            setup,
            ..self.with_board(board)
        }
    }
}
