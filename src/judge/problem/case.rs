//! One case of a problem, and the limits that it must keep.

use std::time::Duration;

use super::{Edges, Field, Output, Problem};
use crate::board::{Board, BoardError, Leaper, MAX_SIDE, MAX_SQUARES, Size, Square};
use crate::budget::{Budget, Stopped};
use crate::path::{OpenBoard, shortest_path};
use crate::tour::{Goal, NoTour, Request, Tour, find_tour};
use crate::words::grouped;

const TIME_FOR_A_TOUR: Duration = Duration::from_secs(2);

/// How much of a board without edges is kept beyond the ends. Some shortest path of the knight's strays no further.
const MARGIN: i64 = 3;

/// Not a `Board`, because it may be far too large to store.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    pub size: Size,
    pub start: Square,
    /// `None` where no path is asked for.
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
    #[error("it must have at least {0} blocks")]
    TooFewBlocks(usize),
    #[error("its ends may be at most {} rows and columns apart, in all", grouped(.0))]
    Reach(i64),
    #[error("its piece must be the {0}")]
    Piece(Leaper),
    #[error("its leap must have two different sides, from 1 to {0}")]
    Leap(i64),
    #[error("it is too hard to tell whether it has a tour")]
    Undecided,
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

    /// How many rows and columns, together, lie between its ends.
    pub(in crate::judge) fn span(&self) -> i64 {
        let end = self.end.unwrap_or(self.start);
        (end.row - self.start.row).abs() + (end.col - self.start.col).abs()
    }

    /// The side of the least square at the top-left that holds its ends.
    pub(in crate::judge) fn side_reached(&self) -> i64 {
        self.ends()
            .map(|end| end.row.max(end.col) + 1)
            .fold(0, i64::max)
    }

    /// The same ends on a board without edges, cut down to a part that holds a shortest path.
    pub(super) fn framed(self) -> Self {
        let margin = match self.leaper {
            Leaper::KNIGHT => MARGIN,
            // By Steinitz's lemma, any path's moves can be ordered to stay this near the straight line.
            other => 4 * i64::from(other.sides().1),
        };
        let end = self.end.unwrap_or(self.start);
        let (rows, cols) = (end.row - self.start.row, end.col - self.start.col);
        let start = Square::new(margin - rows.min(0), margin - cols.min(0));
        Self {
            size: Size::new(cols.abs() + 1 + 2 * margin, rows.abs() + 1 + 2 * margin),
            start,
            end: self.end.map(|_| start.offset((rows, cols))),
            ..self
        }
    }

    /// Whether a formula answers it, whatever its size.
    pub(super) fn has_formula(&self) -> bool {
        self.blocks.is_empty() && self.leaper == Leaper::KNIGHT && self.end.is_some()
    }
}

impl Problem {
    /// Those that count.
    pub(super) fn ends(&self, case: &Case) -> impl Iterator<Item = Square> {
        case.ends().skip(usize::from(!self.has_start))
    }
    /// Of an endless board, this is the corner that holds the ends.
    pub fn board(&self, case: &Case) -> Result<Board, BoardError> {
        let side = case.side_reached() + MARGIN;
        let mut board = Board::new(if self.edges == Edges::TopAndLeft {
            Size::new(side, side)
        } else {
            case.size
        })?;
        for &block in &case.blocks {
            board.set_blocked(block, true);
        }
        board.set_start(self.has_start.then_some(case.start));
        board.set_destination(case.end);
        Ok(board)
    }

    /// The case that a board stands for, if it is a legal one.
    pub fn case(&self, board: &Board, leaper: Leaper) -> Result<Case, Breach> {
        let case = Case {
            size: board.size(),
            start: if self.has_start {
                board.start().ok_or(Breach::Missing("start"))?
            } else {
                Square::default()
            },
            end: if self.has_end {
                Some(board.destination().ok_or(Breach::Missing("destination"))?)
            } else {
                None
            },
            blocks: board.blocked_squares().collect(),
            leaper,
        };
        let case = self.within_edges(case);
        self.check(&case).map(|()| case)
    }

    fn within_edges(&self, case: Case) -> Case {
        match self.edges {
            Edges::All => case,
            Edges::TopAndLeft => Case {
                size: self.largest(),
                ..case
            },
            Edges::None { .. } => case.framed(),
        }
    }

    /// `case` with its ends where the problem has them and blocks enough, if it is then a legal one.
    pub(in crate::judge) fn fit(&self, mut case: Case) -> Option<Case> {
        if !case.ends().all(|end| case.size.contains(end)) {
            return None;
        }
        if self.starts_at_top_left() {
            case.start = Square::default();
        }
        if !self.gives_end() {
            case.end = self.has_end.then(Square::default);
        }
        let ends: Vec<Square> = self.ends(&case).collect();
        case.blocks.retain(|block| !ends.contains(block));
        if case.blocks.len() < *self.blocks.start() {
            self.add_idle_blocks(&mut case)?;
        }
        let case = self.within_edges(case);
        self.check(&case).ok().map(|()| case)
    }

    fn starts_at_top_left(&self) -> bool {
        !self.gives_start() && !matches!(self.edges, Edges::None { .. })
    }

    /// Up to the least number, and off the shortest path, so that the answer stands.
    fn add_idle_blocks(&self, case: &mut Case) -> Option<()> {
        let board = self.board(case).ok()?;
        let path = shortest_path(&board, case.leaper).unwrap_or_else(|| case.ends().collect());
        let idle = board.open_squares().filter(|square| !path.contains(square));
        let missing = self.blocks.start() - case.blocks.len();
        case.blocks.extend(idle.take(missing));
        case.blocks.sort_unstable();
        Some(())
    }

    /// Whether its boards are small enough to search. For the others, the judge expects a formula.
    pub(in crate::judge) fn is_searched(&self) -> bool {
        self.is_plain() || self.largest().area() <= MAX_SQUARES
    }

    /// About how many squares a solver must look at.
    pub fn work(&self, case: &Case) -> usize {
        match self.edges {
            _ if !self.is_searched() => 1,
            Edges::All | Edges::TopAndLeft => case.size.area(),
            Edges::None { .. } => (2 * case.span() as usize + 1).pow(2),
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

    /// An open or a closed one, from its start if it has one.
    pub(super) fn tour(&self, case: &Case) -> Result<Option<Tour>, Stopped> {
        let board = self.board(case).map_err(|_| Stopped)?;
        let request = Request {
            goal: Goal::Open,
            from: board.start(),
            time_limit: TIME_FOR_A_TOUR,
            ..Request::new(1)
        };
        match find_tour(&board, &request, &Budget::default()) {
            Ok(tour) => Ok(Some(tour)),
            Err(NoTour::Impossible(_)) => Ok(None),
            Err(NoTour::Undecided | NoTour::Misfit(_)) => Err(Stopped),
        }
    }

    pub fn check(&self, case: &Case) -> Result<(), Breach> {
        let (least, most) = (*self.sides.start(), *self.sides.end());
        let Size { width, height } = case.size;
        let require = |is_so: bool, breach| if is_so { Ok(()) } else { Err(breach) };
        if let Edges::None { reach } = self.edges {
            require(case.span() <= reach, Breach::Reach(reach))?;
        } else {
            require(
                least < most || case.size == self.largest(),
                Breach::FixedSize(self.largest()),
            )?;
            require(
                least <= width.min(height) && width.max(height) <= most,
                Breach::Sides(least, most),
            )?;
        }
        require(width == height || !self.has(Field::Side), Breach::NotSquare)?;
        require(self.ends(case).all(|end| case.is_open(end)), Breach::BadEnd)?;
        let corner = Square::default();
        require(
            !self.starts_at_top_left() || case.start == corner,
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
        let (least_blocks, most_blocks) = (*self.blocks.start(), *self.blocks.end());
        require(
            case.blocks.len() >= least_blocks,
            Breach::TooFewBlocks(least_blocks),
        )?;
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
        if self.output == Output::Tour {
            let tour = self.tour(case).map_err(|_| Breach::Undecided)?;
            return require(!self.path_exists || tour.is_some(), Breach::NoPath);
        }
        require(
            !self.path_exists || case.end.is_none() || self.moves(case).is_some(),
            Breach::NoPath,
        )
    }
}
