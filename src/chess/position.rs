//! A board with its setup, and the plain grid that follows from them.

use std::sync::{Arc, OnceLock};

use itertools::Itertools;

use super::{Attacked, Colour, Contents, Piece, PieceKind, Setup, exchange::Lines, piece::Placed};
use crate::{Board, Budget, Leaper, Square, Stoppable};

/// It is never changed once it is made, since the grid follows from the rest.
#[derive(Clone, Debug)]
pub struct Position {
    board: Arc<Board>,
    setup: Arc<Setup>,
    grid: Arc<Board>,
    /// The ends, where they are open in the grid but may not be crossed on the way.
    uncrossable: Vec<Square>,
    lines: OnceLock<Lines>,
}

/// Why the knight may not land on a square.
#[derive(Clone, Debug)]
pub enum Bar {
    Wall,
    Taken(Piece),
    AttackedBy(Vec<Placed>),
}

impl From<Board> for Position {
    fn from(board: Board) -> Self {
        Self::new(board, Setup::default())
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.board == other.board && self.setup == other.setup
    }
}

impl Position {
    /// Everything in `setup` is on an open square of `board`, and no piece but a knight is on the start.
    pub fn new(board: impl Into<Arc<Board>>, setup: impl Into<Arc<Setup>>) -> Self {
        let board = board.into();
        let mut position = Self {
            grid: board.clone(),
            board,
            setup: setup.into(),
            uncrossable: Vec::new(),
            lines: OnceLock::new(),
        };
        if position.setup.has_pieces() {
            position.work_out_grid();
        }
        position
    }

    pub fn board(&self) -> &Arc<Board> {
        &self.board
    }

    pub fn setup(&self) -> &Arc<Setup> {
        &self.setup
    }

    /// What the searches see: a block wherever the knight may not land. It has no destination if that is barred.
    pub fn grid(&self) -> &Arc<Board> {
        &self.grid
    }

    fn work_out_grid(&mut self) {
        let occupied = self.occupied();
        let mut grid = Board::clone(&occupied);
        for (from, piece) in self.attackers() {
            for square in piece.attacks(from, &occupied) {
                if grid.is_open(square) && !self.is_defended(square) {
                    grid.set_blocked(square, true);
                }
            }
        }
        self.open_ends(grid);
    }

    /// The same with one standing piece gone. Only the squares on its lines are worked out again.
    pub fn without(&self, gone: Square) -> Self {
        let mut setup = Setup::clone(&self.setup);
        setup.pieces.remove(&gone);
        // A pin that begins or ends changes exchanges elsewhere.
        if setup.attacked == Attacked::Defended
            && self.lines().is_in_line_with_king(gone, self.side())
        {
            return Self::new(self.board.clone(), setup);
        }
        let mut position = Self {
            setup: setup.into(),
            lines: self.lines().without(gone).into(),
            board: self.board.clone(),
            grid: self.grid.clone(),
            uncrossable: Vec::new(),
        };
        let lines = Piece::new(self.side(), PieceKind::Queen).attacks(gone, &self.board);
        let mut grid = self.crossable();
        for square in lines.chain(Leaper::KNIGHT.destinations(gone)).chain([gone]) {
            if self.board.is_open(square) {
                let is_barred = position.is_unsafe(square) || position.piece_on(square).is_some();
                grid.set_blocked(square, is_barred);
            }
        }
        position.open_ends(grid);
        position
    }

    /// Takes a `grid` of the squares that can be crossed, and opens the ends where the knight may stand on them.
    fn open_ends(&mut self, mut grid: Board) {
        let (start, destination) = (self.board.start(), self.board.destination());
        let is_own = |square| {
            self.piece_on(square)
                .is_some_and(|piece| piece.colour == self.side())
        };
        let destination = destination
            .filter(|&square| Some(square) == start || !(self.is_unsafe(square) || is_own(square)));
        self.uncrossable = [start, destination]
            .into_iter()
            .flatten()
            .filter(|&end| !grid.is_open(end))
            .collect();
        grid.set_ends(start, destination);
        self.grid = grid.into();
    }

    fn lines(&self) -> &Lines {
        self.lines
            .get_or_init(|| Lines::new(&self.board, self.standing()))
    }

    fn is_unsafe(&self, square: Square) -> bool {
        if self.setup.attacked == Attacked::Allowed {
            return false;
        }
        let mut attackers = self.lines().bearing_on(square, self.side().other());
        attackers.next().is_some() && !self.is_defended(square)
    }

    /// In reading order.
    pub(super) fn bearing_on(&self, square: Square, colour: Colour) -> Vec<Placed> {
        self.lines()
            .bearing_on(square, colour)
            .sorted_by_key(|&(square, _)| square)
            .collect()
    }

    /// Whether the knight may land on `square` for all that it is attacked.
    fn is_defended(&self, square: Square) -> bool {
        self.setup.attacked == Attacked::Defended && !self.lines().is_lost(square, self.side())
    }

    /// The board with a block under every standing piece.
    fn occupied(&self) -> Board {
        self.board
            .blocking(self.standing().map(|(square, _)| square))
    }

    /// The pieces whose attacks count.
    fn attackers(&self) -> impl Iterator<Item = Placed> {
        let enemy = self.side().other();
        self.standing().filter(move |(_, piece)| {
            piece.colour == enemy && self.setup.attacked != Attacked::Allowed
        })
    }

    /// The board, if it has only blocks.
    pub fn plain(&self) -> Result<&Arc<Board>, Contents> {
        self.setup.contents().map_or(Ok(&self.board), Err)
    }

    /// The grid, if one search of it gives the route.
    pub fn one_leg(&self) -> Result<&Arc<Board>, Contents> {
        if self.setup.has_stops() {
            Err(Contents::Stops)
        } else {
            Ok(&self.grid)
        }
    }

    /// The grid for a route that goes on after a landing.
    pub fn crossable(&self) -> Board {
        self.grid.blocking(self.uncrossable.iter().copied())
    }

    /// Whether the knight may land on `square` and go on from there.
    pub fn is_crossable(&self, square: Square) -> bool {
        self.grid.is_open(square) && !self.uncrossable.contains(&square)
    }

    /// That of the knight that moves.
    pub fn side(&self) -> Colour {
        let knight = self
            .board
            .start()
            .and_then(|start| self.setup.pieces.get(&start));
        knight.map_or(self.setup.side, |knight| knight.colour)
    }

    /// Every piece but the knight that moves, in reading order.
    pub fn standing(&self) -> impl Iterator<Item = Placed> {
        let pieces = self
            .setup
            .pieces
            .iter()
            .map(|(&square, &piece)| (square, piece));
        pieces.filter(|&(square, _)| Some(square) != self.board.start())
    }

    /// `S`, `D`, `X` or `.`; or a figurine, `$` for a stop, or `x` for an attacked square.
    pub fn symbol(&self, square: Square) -> char {
        let plain = self.board.symbol(square);
        if plain != '.' || self.setup.is_plain() {
            return plain;
        }
        match self.piece_on(square) {
            Some(piece) => piece.figurine(),
            None if self.setup.is_stop(square) => '$',
            None if self.is_attacked(square) => 'x',
            None => plain,
        }
    }

    /// The standing piece there.
    pub fn piece_on(&self, square: Square) -> Option<Piece> {
        self.setup
            .pieces
            .get(&square)
            .copied()
            .filter(|_| Some(square) != self.board.start())
    }

    /// Whether `square` is empty, and yet barred.
    pub fn is_attacked(&self, square: Square) -> bool {
        self.board.is_open(square) && !self.is_crossable(square) && self.piece_on(square).is_none()
    }

    /// `None` where the knight may land, if only to end there.
    pub fn bar(&self, square: Square) -> Option<Bar> {
        if !self.board.is_open(square) {
            return Some(Bar::Wall);
        }
        if self.is_crossable(square) || self.grid.destination() == Some(square) {
            return None;
        }
        let may_be_captured =
            |piece: &Piece| piece.colour != self.side() && self.board.destination() == Some(square);
        if let Some(piece) = self
            .piece_on(square)
            .filter(|piece| !may_be_captured(piece))
        {
            return Some(Bar::Taken(piece));
        }
        Some(Bar::AttackedBy(
            self.bearing_on(square, self.side().other()),
        ))
    }

    /// The answer if defended squares were allowed, where they are not.
    pub fn moves_if_defended(&self, leaper: Leaper, budget: &Budget) -> Stoppable<Option<usize>> {
        if !self.setup.has_pieces() || self.setup.attacked != Attacked::Avoided {
            return Ok(None);
        }
        let setup = Setup {
            attacked: Attacked::Defended,
            ..Setup::clone(&self.setup)
        };
        Ok(Self::new(self.board.clone(), setup)
            .shortest_path(leaper, budget)?
            .moves())
    }

    /// Whether there is a start, and somewhere to go.
    pub fn has_ends(&self) -> bool {
        self.board.start().is_some()
            && (self.board.destination().is_some() || self.setup.has_stops())
    }
}
