//! Boards to try on someone's solver: edge cases first, then random ones.

use super::carve::carve;
use super::generate::{Recipe, random_open_square, scatter};
use crate::board::{Board, Leaper, Size, Square};
use crate::budget::unbounded;
use crate::path::{Distances, shortest_path};
use crate::random::Random;

/// Small boards on which solvers commonly go wrong.
const EDGE_CASES: [(&str, &str); 12] = [
    ("two squares", "SD"),
    ("two squares", "S\nD"),
    ("one row", "S.....D"),
    ("one column", "D\n.\n.\n.\nS"),
    ("one move", "S..\n..D"),
    ("a jump over blocks", "DX\nXX\nXS"),
    ("a walled-in start", "S....\n..X..\n.X...\n.....\n....D"),
    (
        "a walled-in destination",
        "S....\n.....\n...X.\n..X..\n....D",
    ),
    ("an unreachable centre", "S..\n.D.\n..."),
    ("a corner and its diagonal", "S...\n.D..\n....\n...."),
    ("opposite corners", "...D\n....\n....\nS..."),
    ("two rows", "S.......D\n........."),
];

/// An endless supply of boards, each with a start, another square as destination, and a word on its kind.
pub struct Trials {
    largest: Size,
    leaper: Leaper,
    random: Random,
    served: usize,
}

impl Trials {
    /// `largest` can be stored, and has at least two squares.
    pub fn new(largest: Size, leaper: Leaper, seed: u64) -> Self {
        Self {
            largest,
            leaper,
            random: Random::new(seed),
            served: 0,
        }
    }

    fn blank(&mut self, most: i64, least: i64) -> Option<Board> {
        let mut side = |limit: i64| {
            let (least, most) = (least.min(limit), most.min(limit));
            least + self.random.below((most - least + 1) as usize) as i64
        };
        Board::new(Size::new(
            side(self.largest.width),
            side(self.largest.height),
        ))
        .ok()
    }

    fn scattered(&mut self, most: i64, least: i64) -> Option<Board> {
        let blank = self.blank(most, least)?;
        let blocks = blank.size().area() * self.random.below(60) / 100;
        let mut board = scatter(&blank, blocks, &mut self.random);
        board.set_start(random_open_square(&board, &mut self.random));
        board.set_destination(random_open_square(&board, &mut self.random));
        Some(board)
    }

    /// The ends are close together, but the way between them is long.
    fn detour(&mut self, most: i64) -> Option<Board> {
        let mut board = self.scattered(most, 4)?;
        let start = board.start()?;
        let distances = unbounded(|budget| Distances::new(&board, self.leaper, start, budget));
        let is_near = |square: &Square| {
            (square.row - start.row)
                .abs()
                .max((square.col - start.col).abs())
                <= 2
        };
        board.set_destination(
            board
                .open_squares()
                .filter(is_near)
                .max_by_key(|&square| distances.get(square)),
        );
        // Block each shortest path in turn, for as long as there is another.
        for _ in 0..24 {
            let path = shortest_path(&board, self.leaper).filter(|path| path.len() > 2)?;
            let square = path[1 + self.random.below(path.len() - 2)];
            board.set_blocked(square, true);
            board.set_blocked(square, shortest_path(&board, self.leaper).is_some());
        }
        Some(board)
    }

    fn long_route(&mut self, blank: &Board) -> Option<Board> {
        let recipe = Recipe {
            leaper: self.leaper,
            density: None,
            moves: None,
            unique: false,
            seed: 0,
        };
        let area = blank.size().area();
        let lengths =
            std::iter::successors(Some((area * 2 / 5).min(2000)), |moves| Some(moves * 9 / 10));
        lengths.take_while(|&moves| moves > 0).find_map(|moves| {
            unbounded(|budget| carve(blank, &recipe, moves, area / 2, &mut self.random, budget))
        })
    }

    fn largest(&self, is_walled: bool) -> Option<Board> {
        let mut board = Board::new(self.largest).ok()?;
        let corner = Square::new(self.largest.height - 1, self.largest.width - 1);
        for leap in self.leaper.leaps() {
            board.set_blocked(corner.offset(leap), is_walled);
        }
        board.set_start(Some(Square::default()));
        board.set_destination(Some(corner));
        Some(board)
    }

    fn make(&mut self, number: usize) -> Option<(&'static str, Board)> {
        if let Some(&(kind, rows)) = EDGE_CASES.get(number) {
            return Some((kind, rows.parse().ok()?));
        }
        Some(match number - EDGE_CASES.len() {
            // Each of the eight moves, as the only way to finish in one.
            leap @ 0..8 => {
                let (rows, cols) = self.leaper.leap_table()[leap];
                let size = Some(Size::new(cols.abs() + 1, rows.abs() + 1))
                    .filter(|&size| self.allows(size))?;
                let mut board = Board::new(size).ok()?;
                let start = Square::new((-rows).max(0), (-cols).max(0));
                board.set_start(Some(start));
                board.set_destination(Some(start.offset((rows, cols))));
                ("one move", board)
            }
            8 => (
                "a long route",
                self.blank(6, 6).and_then(|blank| self.long_route(&blank))?,
            ),
            9 => ("the largest size", self.largest(false)?),
            10 => ("the largest size, with no path", self.largest(true)?),
            11 => (
                "the longest route",
                self.long_route(&Board::new(self.largest).ok()?)?,
            ),
            later => match later % 8 {
                0..=2 => ("a small random board", self.scattered(6, 1)?),
                3 | 4 => ("a detour", self.detour(6)?),
                5 => ("a detour", self.detour(16)?),
                6 => ("a random board", self.scattered(16, 1)?),
                _ => ("a large random board", self.scattered(i64::MAX, 1)?),
            },
        })
    }

    fn allows(&self, size: Size) -> bool {
        size.width <= self.largest.width && size.height <= self.largest.height
    }
}

impl Iterator for Trials {
    type Item = (&'static str, Board);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.served += 1;
            let trial = self.make(self.served - 1);
            if let Some(trial) =
                trial.filter(|(_, board)| self.allows(board.size()) && super::has_two_ends(board))
            {
                return Some(trial);
            }
        }
    }
}
