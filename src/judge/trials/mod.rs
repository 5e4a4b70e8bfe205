//! Legal cases to try on someone's solver: small ones that are chosen, small ones at random, and those at the limit.

mod chosen;
mod crafted;
mod limit;

use std::{
    collections::{BTreeSet, HashSet, VecDeque},
    hash::{BuildHasher, RandomState},
};

use crafted::divert;

use super::{Case, Problem};
use crate::{Leaper, Random, Size, Square};

/// Ahead of the runs at the limit, boards stay so small that a slow program is quick on them.
const QUICK_SIDE: i64 = 50;
/// Blocks are laid on boards with sides up to this.
const CRAFTED_SIDE: i64 = 300;
/// The supply ends after so many cases in a row that are illegal or were tried before.
const MOST_MISSES: usize = 5000;
const CORNER: Square = Square::new(0, 0);

/// Each small case comes once.
#[derive(Debug)]
pub struct Trials<'a> {
    problem: &'a Problem,
    limit: Size,
    /// The largest size that is being made.
    largest: Size,
    planned: VecDeque<Case>,
    random: Random,
    hasher: RandomState,
    served: HashSet<u64>,
    /// How many cases have been made, legal and new or not.
    made: usize,
}

impl<'a> Trials<'a> {
    /// `limit` can narrow the problem's own sizes, or on an endless board its squares.
    pub fn new(problem: &'a Problem, limit: Option<Size>, seed: u64) -> Self {
        let limit = problem.nearest_size(limit.unwrap_or(problem.usual_limit()), problem.largest());
        let may_be_slow = problem.is_searched() || problem.is_referred;
        let mut trials = Self {
            problem,
            limit,
            largest: if may_be_slow {
                problem.nearest_size(Size::new(QUICK_SIDE, QUICK_SIDE), limit)
            } else {
                limit
            },
            planned: VecDeque::new(),
            // The chosen cases are the same for every seed, so that no seed is a lucky one.
            random: Random::new(0),
            hasher: RandomState::new(),
            served: HashSet::new(),
            made: 0,
        };
        trials.plan_small_cases();
        trials.random = Random::new(seed);
        trials
    }

    /// Without the chosen cases.
    pub fn at_random(mut self) -> Self {
        self.planned.clear();
        self
    }

    fn allowed(&self, size: Size) -> Size {
        self.problem.nearest_size(size, self.largest)
    }

    /// With up to so many more blocks, each of which stood on the shortest path.
    fn diverted(&mut self, case: Case, blocks: usize) -> Option<Case> {
        let case = self.problem.fit(case)?;
        let blocks = blocks.min(self.problem.most_blocks() - case.blocks.len());
        let mut board = self.problem.board(&case).ok()?;
        divert(&mut board, case.leaper, blocks, &mut self.random);
        Some(Case {
            blocks: board.blocked_squares().collect(),
            ..case
        })
    }

    fn between(&mut self, least: i64, most: i64) -> i64 {
        least + (self.random.bits() % (most.abs_diff(least) + 1)) as i64
    }

    fn square(&mut self, size: Size) -> Square {
        Square::new(
            self.between(0, size.height - 1),
            self.between(0, size.width - 1),
        )
    }

    /// So many blocks, or as many as are allowed. `count` leaves at least a tenth of the squares open.
    fn scattered(&mut self, size: Size, count: usize) -> Vec<Square> {
        let mut blocks = BTreeSet::new();
        while blocks.len() < count.min(self.problem.most_blocks()) {
            blocks.insert(self.square(size));
        }
        Vec::from_iter(blocks)
    }

    fn random_case(&mut self, size: Size, blocks: usize) -> Case {
        let (start, end) = (self.square(size), self.square(size));
        let mut case = self.problem.bare_case(size, start, end);
        case.blocks = self.scattered(size, blocks);
        if self.problem.gives_leap() {
            // Long leaps seldom have a path, so half are short.
            let most = ((size.longer() - 1) >> self.random.below(2)).max(3);
            case.leaper = Leaper::new(self.between(1, most) as u32, self.between(1, most) as u32)
                .unwrap_or(case.leaper);
        }
        case
    }

    fn draw(&mut self) -> Option<Case> {
        // Large boards are slow to answer, so they are few, and each power of two is as likely as the next.
        let longest = self.largest.longer();
        let most = match self.random.below(16) {
            0..8 => 8,
            8..14 => 24,
            _ => 2 << self.random.below(longest.ilog2() as usize + 1),
        };
        let size = Size::new(self.between(1, most), self.between(1, most));
        let size = self.allowed(size);
        let blocks = size.area().saturating_mul(self.random.below(60)) / 100;
        let case = self.random_case(size, blocks);
        if !self.problem.has_blocks() || self.random.below(2) == 0 {
            return Some(case);
        }
        // With one more block, the answer hangs on it. With many, it is a detour.
        let blocks = self.random.pick(&[1, 3, 24])?;
        self.diverted(case, blocks)
    }

    /// `case` made legal and given its numbers, unless it has been served before.
    fn serve(&mut self, mut case: Case) -> Option<Case> {
        for (number, &[least, most]) in case.numbers.iter_mut().zip(self.problem.numbers.values()) {
            // The first case has every number at its least and the second at its greatest, and so again every eighth.
            *number = match (self.made % 8, self.random.below(4)) {
                (0, _) | (2.., 0) => least,
                (1, _) | (_, 1) => most,
                _ => self.between(least, most),
            };
        }
        self.made += 1;
        let case = self.problem.fit(case)?;
        let is_new = self.served.insert(self.hasher.hash_one(&case));
        is_new.then_some(case)
    }
}

fn corners(size: Size) -> [Square; 4] {
    let last = size.opposite(CORNER);
    [
        CORNER,
        Square::new(0, last.col),
        Square::new(last.row, 0),
        last,
    ]
}

impl Iterator for Trials<'_> {
    type Item = Case;

    fn next(&mut self) -> Option<Case> {
        (0..self.planned.len() + MOST_MISSES).find_map(|_| {
            let case = self.planned.pop_front().or_else(|| self.draw())?;
            self.serve(case)
        })
    }
}
