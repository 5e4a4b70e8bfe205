//! One case of a problem, and the limits that it must keep.

use super::{Edges, Field, Problem};
use crate::board::{Board, BoardError, Leaper, MAX_SIDE, Size, Square};
use crate::path::{OpenBoard, shortest_path};
use crate::words::grouped;

/// How much of an endless board is shown beyond its ends. No shortest path strays further.
const MARGIN: i64 = 3;

/// Not a `Board`, because it may be far too large to store.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    pub size: Size,
    pub start: Square,
    /// `None` where every square's distance is asked for.
    pub end: Option<Square>,
    /// In reading order.
    pub blocks: Vec<Square>,
    pub leaper: Leaper,
}

/// How a case lies outside a problem's limits.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Breach {
    #[error("its sides must be from {} to {}", grouped(.0), grouped(.1))]
    Sides(i64, i64),
    #[error("its board must be {0}")]
    FixedSize(Size),
    #[error("its board must be square")]
    NotSquare,
    #[error("it has no {0}")]
    Missing(&'static str),
    #[error("its {0} must be the top-left square")]
    NotTopLeft(&'static str),
    #[error("its ends must be open squares of the board")]
    BadEnd,
    #[error("its ends must differ")]
    EqualEnds,
    #[error("it may have no blocks")]
    Blocks,
    #[error("it may have at most {0} blocks")]
    TooManyBlocks(usize),
    #[error("its piece must be the {0}")]
    Piece(Leaper),
    #[error("its leap must have two different sides, from 1 to {0}")]
    Leap(i64),
    #[error("it must have a path")]
    NoPath,
}

impl Case {
    pub(in crate::judge) fn ends(&self) -> impl Iterator<Item = Square> {
        std::iter::once(self.start).chain(self.end)
    }

    pub(super) fn is_open(&self, square: Square) -> bool {
        self.size.contains(square) && self.blocks.binary_search(&square).is_err()
    }

    /// Whether a formula answers it, whatever its size.
    pub(super) fn has_formula(&self) -> bool {
        self.blocks.is_empty() && self.leaper == Leaper::KNIGHT && self.end.is_some()
    }
}

impl Problem {
    /// Of an endless board, this is the corner that holds the ends.
    pub fn board(&self, case: &Case) -> Result<Board, BoardError> {
        let side = case
            .ends()
            .map(|end| end.row.max(end.col))
            .fold(0, i64::max)
            + 1
            + MARGIN;
        let mut board = Board::new(if self.edges == Edges::TopAndLeft {
            Size::new(side, side)
        } else {
            case.size
        })?;
        for &block in &case.blocks {
            board.set_blocked(block, true);
        }
        board.set_start(Some(case.start));
        board.set_destination(case.end);
        Ok(board)
    }

    /// The case that a board stands for, if it is a legal one.
    pub fn case(&self, board: &Board, leaper: Leaper) -> Result<Case, Breach> {
        let case = Case {
            size: if self.edges == Edges::TopAndLeft {
                self.largest()
            } else {
                board.size()
            },
            start: board.start().ok_or(Breach::Missing("start"))?,
            end: if self.asks_distances() {
                None
            } else {
                Some(board.destination().ok_or(Breach::Missing("destination"))?)
            },
            blocks: board.blocked_squares().collect(),
            leaper,
        };
        self.check(&case).map(|()| case)
    }

    /// `case` with its ends where the problem has them, if it is then a legal one.
    pub(in crate::judge) fn fit(&self, mut case: Case) -> Option<Case> {
        if !case.ends().all(|end| case.size.contains(end)) {
            return None;
        }
        if self.edges == Edges::TopAndLeft {
            case.size = self.largest();
        }
        if !self.gives_start() {
            case.start = Square::default();
        }
        if !self.gives_end() {
            case.end = (!self.asks_distances()).then(Square::default);
        }
        let (start, end) = (case.start, case.end);
        case.blocks
            .retain(|&block| block != start && Some(block) != end);
        self.check(&case).ok().map(|()| case)
    }

    /// About how many squares a solver must look at. Nobody searches an endless board.
    pub fn work(&self, case: &Case) -> usize {
        if self.edges == Edges::TopAndLeft {
            1
        } else {
            case.size.area()
        }
    }

    /// The fewest moves from its start to its end.
    pub(in crate::judge) fn moves(&self, case: &Case) -> Option<u64> {
        if case.has_formula() {
            let size = if self.edges == Edges::TopAndLeft {
                Size::new(MAX_SIDE, MAX_SIDE)
            } else {
                case.size
            };
            return OpenBoard::new(Some(size)).distance(case.start, case.end?);
        }
        shortest_path(&self.board(case).ok()?, case.leaper).map(|path| path.len() as u64 - 1)
    }

    pub fn check(&self, case: &Case) -> Result<(), Breach> {
        let (least, most) = (*self.sides.start(), *self.sides.end());
        let Size { width, height } = case.size;
        let require = |is_so: bool, breach| if is_so { Ok(()) } else { Err(breach) };
        require(
            least < most || case.size == self.largest(),
            Breach::FixedSize(self.largest()),
        )?;
        require(
            least <= width.min(height) && width.max(height) <= most,
            Breach::Sides(least, most),
        )?;
        require(width == height || !self.has(Field::Side), Breach::NotSquare)?;
        require(case.ends().all(|end| case.is_open(end)), Breach::BadEnd)?;
        let corner = Square::default();
        require(
            self.gives_start() || case.start == corner,
            Breach::NotTopLeft("start"),
        )?;
        require(
            self.gives_end() || case.end.is_none_or(|end| end == corner),
            Breach::NotTopLeft("destination"),
        )?;
        // One square of a grid cannot hold two symbols.
        let are_both_drawn =
            self.has(Field::BracedGrid) || self.start_symbol().and(self.end_symbol()).is_some();
        require(
            (self.equal_ends && !are_both_drawn) || case.end != Some(case.start),
            Breach::EqualEnds,
        )?;
        require(self.has_blocks() || case.blocks.is_empty(), Breach::Blocks)?;
        let most_blocks = self.most_blocks();
        require(
            case.blocks.len() <= most_blocks,
            Breach::TooManyBlocks(most_blocks),
        )?;
        if self.has(Field::Leap) {
            let (short, long) = case.leaper.sides();
            require(
                0 < short && short < long && i64::from(long) <= most,
                Breach::Leap(most),
            )?;
        } else {
            require(case.leaper == self.piece(), Breach::Piece(self.piece()))?;
        }
        require(
            !self.path_exists || case.end.is_none() || self.moves(case).is_some(),
            Breach::NoPath,
        )
    }
}
