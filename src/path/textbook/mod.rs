//! The searches that students write, a square at a time, with a record from which any step can be shown.

mod comparison;
mod guess;
mod run;
mod step;
mod table;

pub use comparison::{Figures, write_comparison};
pub use table::{StepTable, write_steps};

pub use step::{Reached, Step, Try, TryOutcome};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use crate::{
    Board, Budget, Leaper, Size, Square, Stoppable,
    board::{End, Leap, PerSquare},
};

/// The record takes about 50 bytes a square, and three times that for depth-first.
pub const MAX_TRACED_SQUARES: usize = 1 << 22;
const NONE: u32 = u32::MAX;

#[derive(
    Debug,
    Default,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Hash,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Algorithm {
    #[default]
    Bfs,
    Bidirectional,
    Astar,
    Greedy,
    Dfs,
}

impl Algorithm {
    pub fn title(self) -> &'static str {
        match self {
            Self::Bfs => "Breadth-first",
            Self::Bidirectional => "Bidirectional",
            Self::Astar => "A*",
            Self::Greedy => "Greedy",
            Self::Dfs => "Depth-first",
        }
    }

    pub fn guesses(self) -> bool {
        matches!(self, Self::Astar | Self::Greedy)
    }

    /// What its frontier is kept in.
    pub fn container(self) -> &'static str {
        match self {
            Self::Bfs | Self::Bidirectional => "Queue",
            Self::Astar | Self::Greedy => "Heap",
            Self::Dfs => "Stack",
        }
    }
}

/// A square's entry into the frontier. A* may give a square another by a shorter way, and depth-first by any.
#[derive(Clone, Copy, Debug)]
struct Entry {
    square: u32,
    /// The parent's entry.
    parent: u32,
    /// The entry that this one replaces.
    earlier: u32,
    depth: u32,
    side: End,
    /// The step that took it from the frontier.
    taken: u32,
}

/// How things stand after a step.
#[derive(Clone, Copy, Debug)]
struct Standing {
    /// How many entries have been made, how many of them have left the frontier, and for how many squares.
    entries: u32,
    popped: u32,
    seen: u32,
}

/// A whole search. Step 0 has only the roots in the frontier, and each later step takes one square.
#[derive(Debug)]
pub struct Trace {
    pub board: Board,
    leaps: Vec<Leap>,
    pub leaper: Leaper,
    destination: Square,
    pub algorithm: Algorithm,
    entries: Vec<Entry>,
    /// For each square, its last entry.
    latest: PerSquare<u32>,
    /// Every entry, in the order in which it left the frontier or would have.
    popped: Vec<u32>,
    standings: Vec<Standing>,
    /// Empty if there is none.
    pub path: Vec<Square>,
}

impl Trace {
    /// `ends` are open squares of the board.
    pub fn new(
        board: &Board,
        leaper: Leaper,
        ends: (Square, Square),
        algorithm: Algorithm,
        budget: &Budget,
    ) -> Stoppable<Self> {
        let mut leaps = leaper.leaps();
        if algorithm == Algorithm::Dfs {
            // The last to go on the stack is the first to come off.
            leaps.reverse();
        }
        let mut trace = Self {
            board: board.clone(),
            leaps,
            leaper,
            destination: ends.1,
            algorithm,
            entries: Vec::new(),
            latest: PerSquare::new(board.size(), NONE),
            popped: Vec::new(),
            standings: Vec::new(),
            path: Vec::new(),
        };
        run::run(&mut trace, ends.0, budget)?;
        Ok(trace)
    }

    /// How many squares were taken from the frontier. It is the number of the last step.
    pub fn expanded(&self) -> usize {
        self.standings.len() - 1
    }

    pub fn largest_frontier(&self) -> usize {
        (0..=self.expanded())
            .map(|number| self.step(number).waiting())
            .max()
            .unwrap_or(0)
    }

    /// At the moves that are left from `square`, if this search guesses.
    pub fn guess(&self, square: Square) -> Option<usize> {
        self.algorithm
            .guesses()
            .then(|| guess::guess(self.leaper, square, self.destination) as usize)
    }

    /// Past the last step, nothing more changes.
    pub fn step(&self, number: usize) -> Step<'_> {
        Step {
            trace: self,
            number: number.min(self.expanded()),
        }
    }

    fn size(&self) -> Size {
        self.board.size()
    }

    fn square(&self, entry: u32) -> Square {
        self.size()
            .square(self.entries[entry as usize].square as usize)
    }

    /// The squares from an entry back to its root.
    fn chain(&self, entry: u32) -> impl Iterator<Item = Square> {
        let parent = |&entry: &u32| {
            Some(self.entries[entry as usize].parent).filter(|&parent| parent != NONE)
        };
        std::iter::successors(Some(entry), parent).map(|entry| self.square(entry))
    }
}
