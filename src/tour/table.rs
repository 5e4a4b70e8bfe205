//! The move table: which moves leave each square.

use itertools::Itertools;

use super::Move;
use crate::{Board, BoardError, Size, Square};

/// How a [`MoveTable`] holds its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Each square names its successor.
    OneWay,
    /// Each square names both its neighbours, so moves have no direction.
    TwoWay,
}

/// Why a change to a [`MoveTable`] was refused. The table is then as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The square is blocked or off the board.
    #[error("{0} is blocked or off the board")]
    NotOpen(Square),
    /// No knight's move joins the squares.
    #[error("{0} and {1} are not a knight's move apart")]
    NotAKnightMove(Square, Square),
    /// The square has no room for another move, or already has this one.
    #[error("{0} already has its move")]
    Taken(Square),
    /// The table does not have the move.
    #[error("there is no move from {0} to {1}")]
    NoSuchMove(Square, Square),
    /// The table does not have the size that was needed.
    #[error("a {0} table does not fit there")]
    DoesNotFit(Size),
    /// The size cannot be stored.
    #[error(transparent)]
    Size(#[from] BoardError),
}

/// Knight's moves on a board, a byte a square. Only legal moves go in, and no square gets more than one in and
/// one out, so a table always holds disjoint paths and cycles.
///
/// It parses from and prints as the text format of Ian Parberry's Tourney.
///
/// ```
/// use knightpath::{MoveTable, Size, Square};
///
/// let mut table = MoveTable::new(Size::new(3, 2))?;
/// table.insert(Square::new(0, 0), Square::new(1, 2))?;
/// assert!(table.insert(Square::new(0, 1), Square::new(1, 1)).is_err());
///
/// let ring: MoveTable = "765\n0X4\n123".parse()?;
/// assert!(ring.is_tour());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Porting from Tourney's `CBaseBoard`
///
/// Squares are `Square { row, col }` and not indices. Illegal moves are a [`MoveError`].
///
/// | Tourney | knightpath |
/// |---|---|
/// | constructors: side; width and height; move table | `MoveTable::square`, `new` (or `for_board`, with holes), `from_moves` |
/// | `GetWidth`, `GetHeight`, `GetSize` | `size().width`, `size().height`, `size().area()` |
/// | `Clear` | `clear` |
/// | "undirected" (one move a square), "directed" (two) | `Form::OneWay`, `Form::TwoWay` |
/// | `IsUndirected`, `IsDirected` | `form` |
/// | `MakeUndirected`, `MakeDirected` | `make_one_way`, `make_two_way` |
/// | `InsertUndirectedMove`, `InsertDirectedMove` | `insert` |
/// | `DeleteMove` | `delete` |
/// | `IsMove`, `operator[]` | `has_move`, `moves_from` |
/// | `IsKnightMove`, `GetMoveIndex`, `GetDest` | `Move::between`, `Move::digit`, `Move::destination` |
/// | `CellIndexInRange`, `InRangeX`, `InRangeY` | `Size::contains` |
/// | `IsOnBoard`, `IsUnused` | `stays_on_board`, `is_unused` |
/// | `GetAvailableMoveCount` | `available_moves` |
/// | `IsTour`, `IsTourney` | `is_tour`, `is_tourney` |
/// | `GetTourneyIds` | `cycle_ids` |
/// | `CopyToSubBoard` | `copy_into` |
/// | `Save`, `SaveToSVG` | `to_string` (and `parse` to read it back), `write_svg` |
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveTable {
    board: Board,
    /// For each square, a bit for each move that leaves it.
    pub(super) cells: Vec<u8>,
    pub(super) form: Form,
}

impl MoveTable {
    /// An empty one-way table.
    pub fn new(size: Size) -> Result<Self, BoardError> {
        Ok(Self::for_board(&Board::new(size)?))
    }

    /// An empty one-way table, `side` squares each way.
    pub fn square(side: u32) -> Result<Self, BoardError> {
        Self::new(Size::new(side.into(), side.into()))
    }

    /// An empty one-way table whose holes are the board's blocked squares.
    pub fn for_board(board: &Board) -> Self {
        let board = Board::from_bits(board.size(), board.blocked_bits().clone());
        Self {
            cells: vec![0; board.area()],
            board,
            form: Form::OneWay,
        }
    }

    /// A one-way table from each square's move, in reading order.
    pub fn from_moves(size: Size, moves: &[Option<Move>]) -> Result<Self, MoveError> {
        let mut table = Self::new(size)?;
        if moves.len() != size.area() {
            return Err(MoveError::DoesNotFit(size));
        }
        for (from, step) in size.squares().zip(moves) {
            if let Some(step) = step {
                table.insert(from, step.destination(from))?;
            }
        }
        Ok(table)
    }

    /// The width and height. [`Size::area`] is the number of squares.
    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// The open and blocked squares.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether moves are held one way or both ways.
    pub fn form(&self) -> Form {
        self.form
    }

    /// Removes every move.
    pub fn clear(&mut self) {
        self.cells.fill(0);
    }

    /// Adds the move from `from` to `to`.
    pub fn insert(&mut self, from: Square, to: Square) -> Result<(), MoveError> {
        if let Some(closed) = [from, to]
            .into_iter()
            .find(|&square| !self.board.is_open(square))
        {
            return Err(MoveError::NotOpen(closed));
        }
        let step = Move::between(from, to).ok_or(MoveError::NotAKnightMove(from, to))?;
        let (from_is_full, to_is_full) = match self.form {
            Form::OneWay => (self.cell(from) != 0, self.is_entered(to)),
            Form::TwoWay => (
                self.cell(from).count_ones() == 2,
                self.cell(to).count_ones() == 2,
            ),
        };
        if from_is_full || to_is_full || self.has_move(to, from) {
            return Err(MoveError::Taken(if from_is_full { from } else { to }));
        }
        self.toggle(from, step);
        Ok(())
    }

    /// Removes the move from `from` to `to`.
    pub fn delete(&mut self, from: Square, to: Square) -> Result<(), MoveError> {
        let step = Move::between(from, to).filter(|_| self.has_move(from, to));
        self.toggle(from, step.ok_or(MoveError::NoSuchMove(from, to))?);
        Ok(())
    }

    /// Whether the table has the move from `from` to `to`.
    pub fn has_move(&self, from: Square, to: Square) -> bool {
        Move::between(from, to).is_some_and(|step| self.cell(from) & step.bit() != 0)
    }

    /// The moves that leave `square`: at most one in a one-way table, and two in a two-way table.
    pub fn moves_from(&self, square: Square) -> impl Iterator<Item = Move> + use<> {
        Move::among(self.cell(square))
    }

    /// Whether `step` from `from` lands on an open square.
    pub fn stays_on_board(&self, from: Square, step: Move) -> bool {
        self.board.is_open(step.destination(from))
    }

    /// Whether `square` is open and no move leaves or enters it.
    pub fn is_unused(&self, square: Square) -> bool {
        self.board.is_open(square) && self.cell(square) == 0 && !self.is_entered(square)
    }

    /// How many moves from `square` land on unused squares.
    pub fn available_moves(&self, square: Square) -> usize {
        Move::ALL
            .iter()
            .filter(|step| self.is_unused(step.destination(square)))
            .count()
    }

    /// Copies every move into `larger`, with this table's top-left square at `corner`. The squares that are
    /// open here must be unused there.
    pub fn copy_into(&self, larger: &mut Self, corner: Square) -> Result<(), MoveError> {
        let size = self.size();
        if !larger.size().contains(corner)
            || !larger
                .size()
                .contains(corner.offset((size.height - 1, size.width - 1)))
        {
            return Err(MoveError::DoesNotFit(size));
        }
        let mut targets = self.board.open_squares().map(|square| square + corner);
        if let Some(used) = targets.find(|&target| !larger.is_unused(target)) {
            return Err(if larger.board.is_open(used) {
                MoveError::Taken(used)
            } else {
                MoveError::NotOpen(used)
            });
        }
        larger.stamp(&self.in_form(larger.form), corner);
        Ok(())
    }

    /// The squares in order from `first`, until the moves end or come back to it. It is empty if `first` is not an open square.
    pub fn walk(&self, first: Square) -> Vec<Square> {
        let table = self.in_form(Form::OneWay);
        let next = |&square: &Square| {
            let step = table.moves_from(square).next()?;
            Some(step.destination(square)).filter(|&to| to != first)
        };
        let start = Some(first).filter(|&first| self.board.is_open(first));
        std::iter::successors(start, next).collect()
    }

    pub(super) fn two_way(board: &Board) -> Self {
        Self {
            form: Form::TwoWay,
            ..Self::for_board(board)
        }
    }

    /// [`Self::copy_into`] for callers that know the part fits and has the same form.
    pub(super) fn stamp(&mut self, part: &Self, corner: Square) {
        for (row, cells) in (0..).zip(part.rows()) {
            let first = self.size().index(corner.offset((row, 0)));
            for (cell, moves) in self.cells[first..].iter_mut().zip(cells) {
                *cell |= moves;
            }
        }
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.cells.chunks(self.size().width as usize)
    }

    pub(crate) fn cell(&self, square: Square) -> u8 {
        if self.size().contains(square) {
            self.cells[self.size().index(square)]
        } else {
            0
        }
    }

    /// Adds or removes a move, unchecked.
    pub(crate) fn toggle(&mut self, from: Square, step: Move) {
        let size = self.size();
        self.cells[size.index(from)] ^= step.bit();
        if self.form == Form::TwoWay {
            self.cells[size.index(step.destination(from))] ^= step.reversed().bit();
        }
    }

    /// In a one-way table, puts `step` in place of the square's move, unchecked.
    pub(super) fn redirect(&mut self, from: Square, step: Move) {
        let index = self.size().index(from);
        self.cells[index] = step.bit();
    }

    /// [`Self::toggle`] for each move along `squares`.
    pub(super) fn toggle_along(&mut self, squares: impl IntoIterator<Item = Square>) {
        for (from, to) in squares.into_iter().tuple_windows() {
            let step = Move::between(from, to).expect("generators step by knight's moves");
            self.toggle(from, step);
        }
    }

    pub(super) fn is_entered(&self, square: Square) -> bool {
        Move::ALL
            .iter()
            .any(|step| self.cell(step.destination(square)) & step.reversed().bit() != 0)
    }
}
