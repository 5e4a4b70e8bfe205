//! One case of a problem, and its answer.

use std::time::Duration;

use super::{Edges, Problem};
use crate::{
    Board, BoardError, Budget, Leaper, Size, Square, Stoppable, Stopped,
    board::{MAX_SIDE, MAX_SQUARES},
    path::OpenBoard,
    shortest_path,
    tour::{NoTour, Request, Tour, find_tour},
};

const TIME_FOR_A_TOUR: Duration = Duration::from_secs(2);

/// How much of a board without edges is kept beyond the ends. Some shortest path of the knight's strays no further.
const MARGIN: i64 = 3;

/// Not a `Board`, because it may be far too large to store.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Case {
    pub size: Size,
    pub start: Square,
    /// `None` where no path is asked for.
    pub end: Option<Square>,
    /// In reading order.
    pub blocks: Vec<Square>,
    pub leaper: Leaper,
    /// The values of the problem's further numbers, in the order of their names.
    pub numbers: Vec<i64>,
}

impl Case {
    pub fn ends(&self) -> impl Iterator<Item = Square> {
        std::iter::once(self.start).chain(self.end)
    }

    pub fn is_open(&self, square: Square) -> bool {
        self.size.contains(square) && self.blocks.binary_search(&square).is_err()
    }

    /// How many rows and columns, together, lie between its ends.
    pub fn span(&self) -> i64 {
        self.end.map_or(0, |end| end.taxicab(self.start) as i64)
    }

    /// The side of the least square at the top-left that holds its ends.
    pub fn side_reached(&self) -> i64 {
        self.ends()
            .map(|end| end.row.max(end.col) + 1)
            .fold(0, i64::max)
    }

    /// The same ends on a board without edges, cut down to a part that holds a shortest path.
    pub fn framed(self) -> Self {
        let margin = match self.leaper {
            Leaper::KNIGHT => MARGIN,
            // By Steinitz's lemma, any path's moves can be ordered to stay this near the straight line.
            other => 4 * other.reach(),
        };
        let way = self.end.unwrap_or(self.start) - self.start;
        let start = Square::new(margin - way.row.min(0), margin - way.col.min(0));
        Self {
            size: Size::new(
                way.col.abs() + 1 + 2 * margin,
                way.row.abs() + 1 + 2 * margin,
            ),
            start,
            end: self.end.map(|_| start + way),
            ..self
        }
    }

    /// Whether a formula answers it, whatever its size.
    pub fn has_formula(&self) -> bool {
        self.blocks.is_empty() && self.leaper == Leaper::KNIGHT && self.end.is_some()
    }
}

impl Problem {
    /// The ends of a case, but for a start that the problem does not have.
    pub fn ends(&self, case: &Case) -> impl Iterator<Item = Square> {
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
        board.set_ends(self.has_start.then_some(case.start), case.end);
        Ok(board)
    }

    /// One without blocks, and with its numbers at their least. It need not be legal.
    pub fn bare_case(&self, size: Size, start: Square, end: Square) -> Case {
        Case {
            size,
            start,
            end: self.has_end.then_some(end),
            blocks: Vec::new(),
            leaper: self.piece,
            numbers: self.numbers.values().map(|range| range[0]).collect(),
        }
    }

    pub(super) fn within_edges(&self, case: Case) -> Case {
        match self.edges {
            Edges::All => case,
            Edges::TopAndLeft => Case {
                size: self.largest(),
                ..case
            },
            Edges::None => case.framed(),
        }
    }

    /// `case` with its ends where the problem has them and blocks enough, if it is then a legal one.
    pub fn fit(&self, mut case: Case) -> Option<Case> {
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
        if case.blocks.len() < self.least_blocks {
            self.add_idle_blocks(&mut case)?;
        }
        let case = self.within_edges(case);
        self.check(&case).ok().map(|()| case)
    }

    pub fn starts_at_top_left(&self) -> bool {
        !self.gives_start() && self.edges != Edges::None
    }

    /// Up to the least number, and off the shortest path, so that the answer stands.
    fn add_idle_blocks(&self, case: &mut Case) -> Option<()> {
        let board = self.board(case).ok()?;
        let path = shortest_path(&board, case.leaper).unwrap_or_else(|| case.ends().collect());
        let idle = board.open_squares().filter(|square| !path.contains(square));
        let missing = self.least_blocks - case.blocks.len();
        case.blocks.extend(idle.take(missing));
        case.blocks.sort_unstable();
        Some(())
    }

    /// Whether its boards are small enough to search. For the others, the judge expects a formula.
    pub fn is_searched(&self) -> bool {
        self.is_plain() || self.largest().area() <= MAX_SQUARES
    }

    /// About how many squares a solver must look at.
    pub fn work(&self, case: &Case) -> usize {
        match self.edges {
            _ if !self.is_searched() => 1,
            Edges::All | Edges::TopAndLeft => case.size.area(),
            Edges::None => (2 * case.span() as usize + 1).pow(2),
        }
    }

    /// The fewest moves from its start to its end.
    pub fn moves(&self, case: &Case) -> Option<u64> {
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
    pub fn tour(&self, case: &Case) -> Stoppable<Option<Tour>> {
        let board = self.board(case).map_err(|_| Stopped)?;
        let request = Request {
            time_limit: TIME_FOR_A_TOUR,
            ..Request::open(1, board.start())
        };
        match find_tour(&board, &request, &Budget::default()) {
            Ok(tour) => Ok(Some(tour)),
            Err(NoTour::Impossible(_)) => Ok(None),
            Err(NoTour::Undecided | NoTour::UnfitMethod(_)) => Err(Stopped),
        }
    }
}
