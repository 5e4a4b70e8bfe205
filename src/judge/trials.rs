//! Legal cases to try on someone's solver: small ones that are chosen, small ones at random, and those at the limit.

use std::{
    collections::{BTreeSet, HashSet, VecDeque},
    hash::{BuildHasher, RandomState},
};

use super::{
    Case, Problem,
    crafted::{divert, snake, tries},
};
use crate::{Leaper, Random, Size, Square};

/// Every size with sides up to this is tried.
const TINY_SIDE: i64 = 6;
/// Ahead of the runs at the limit, boards stay so small that a slow program is quick on them.
const QUICK_SIDE: i64 = 50;
/// Blocks are laid on boards with sides up to this.
const CRAFTED_SIDE: i64 = 300;
/// The supply ends after so many cases in a row that are illegal or were tried before.
const MOST_MISSES: usize = 5000;
/// A judge's own solution can search about so many squares in a run.
const QUICK_SQUARES: usize = 10_000_000;
/// Where the most cases at full size would have more, they are made so small as to have about this many.
const FEW_SQUARES: usize = 200_000;
const MOST_CASES_IN_A_RUN: usize = 1_000_000;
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
        if problem.gives_leap() {
            for length in 3..trials.largest.longer() {
                trials.plan_leap(length);
            }
        }
        for side in [5, 4, 3] {
            trials.plan_edge_cases(Size::new(side, side));
        }
        for Square { row, col } in Size::new(TINY_SIDE, TINY_SIDE).squares() {
            trials.plan_longest(Size::new(col + 1, row + 1));
        }
        trials.plan_longest(Size::new(12, 12));
        trials.plan_near_ends(Size::new(9, 3));
        trials.plan_near_ends(Size::new(3, 9));
        trials.random = Random::new(seed);
        trials
    }

    /// Without the chosen cases.
    pub fn at_random(mut self) -> Self {
        self.planned.clear();
        self
    }

    /// The cases of each run at the limit, the lightest first.
    pub fn at_the_limit(mut self) -> Vec<Vec<Case>> {
        let (problem, size) = (self.problem, self.limit);
        (self.largest, self.random) = (size, Random::new(0));
        self.planned.clear();
        for side in 1..=3 {
            self.plan_longest(Size::new(size.width, side));
            self.plan_longest(Size::new(side, size.height));
        }
        // With no edges, these are the farthest squares the other way.
        if !problem.gives_start() && !problem.starts_at_top_left() {
            for far in corners(size) {
                self.plan(size, far, CORNER, Vec::new());
            }
        }
        self.plan_longest(size);
        self.plan_leap(size.longer() - 1);
        let centre = Square::new(size.height / 2, size.width / 2);
        for corner in corners(size) {
            self.plan(size, size.opposite(corner), corner, Vec::new());
            // From the centre, the frontier is at its widest.
            self.plan(size, centre, corner, Vec::new());
            if size.longer() <= CRAFTED_SIDE {
                let blocks = self.scattered(size, size.area() / 5);
                self.plan(size, size.opposite(corner), corner, blocks);
            }
        }
        // With its end walled in, a search has to visit all the rest.
        let wall = |end| {
            problem
                .piece
                .destinations(end)
                .filter(|&square| size.contains(square))
        };
        self.plan(size, centre, CORNER, wall(CORNER).collect());
        // In the longest list of blocks, the answer hangs on the very last.
        let above = Size::new(size.width, size.height - 3);
        let room = above.area() / 10 * 9;
        if problem.most_blocks() < room.max(size.area() / 2) && size.height > 6 {
            let last = size.opposite(CORNER);
            let count = problem
                .most_blocks()
                .saturating_sub(wall(last).count())
                .min(room);
            // One more is drawn, in case the end is among them.
            let mut blocks = self.scattered(above, count + 1);
            blocks.retain(|&block| block != CORNER);
            blocks.truncate(count);
            blocks.extend(wall(last));
            self.plan(size, last, CORNER, blocks);
        }

        self.served.clear();
        self.made = 0;
        let mut cases = Vec::from_iter(
            std::mem::take(&mut self.planned)
                .into_iter()
                .filter_map(|case| self.serve(case)),
        );
        cases.sort_by_key(|case| problem.work(case));
        // A second case shows what the first left behind.
        let most = problem.most_cases();
        let mut runs = Vec::from_iter(cases.chunks(most.min(2)).map(Vec::from));
        let heaviest = cases.last().map_or(0, |case| problem.work(case));
        runs.extend(self.same_gap_twice(centre));
        runs.extend(self.most_cases(heaviest));
        runs
    }

    /// One square along the diagonal takes two moves at the centre and four in a corner, so no answer can be kept by its gap.
    fn same_gap_twice(&self, centre: Square) -> Option<Vec<Case>> {
        let problem = self.problem;
        let case =
            |end: Square| problem.fit(problem.bare_case(self.limit, end.offset((-1, -1)), end));
        let can_tell = problem.most_cases() > 1 && problem.gives_start() && problem.gives_end();
        can_tell.then(|| Some(vec![case(centre)?, case(Square::new(1, 1))?]))?
    }

    /// As many cases as an input may have. `heaviest` is the work of one at full size.
    fn most_cases(&mut self, heaviest: usize) -> Option<Vec<Case>> {
        let most = self.problem.most_cases();
        if !(3..=MOST_CASES_IN_A_RUN).contains(&most) {
            return None;
        }
        let side = (FEW_SQUARES / most).isqrt().max(3) as i64;
        let size = if most * heaviest <= QUICK_SQUARES {
            self.limit
        } else {
            self.allowed(Size::new(side, side))
        };
        let drawn = (0..20 * most).filter_map(|_| self.problem.fit(self.random_case(size, 0)));
        let legal = Vec::from_iter(drawn.take(most));
        let run = Vec::from_iter(legal.into_iter().cycle().take(most));
        (!run.is_empty()).then_some(run)
    }

    fn allowed(&self, size: Size) -> Size {
        self.problem.nearest_size(size, self.largest)
    }

    /// The ends change places if that puts a fixed one where the problem has it.
    fn plan(&mut self, size: Size, mut start: Square, mut end: Square, mut blocks: Vec<Square>) {
        if (start == CORNER && self.problem.has_end && !self.problem.gives_end())
            || (end == CORNER && self.problem.starts_at_top_left())
        {
            (start, end) = (end, start);
        }
        blocks.sort_unstable();
        blocks.dedup();
        self.planned.push_back(Case {
            blocks,
            ..self.problem.bare_case(size, start, end)
        });
    }

    /// A single move whose longer side is `length`, if the input chooses the leap.
    fn plan_leap(&mut self, length: i64) -> Option<()> {
        let size = self.largest;
        let most = (length - 1).min(size.shorter() - 1);
        let short = (self.problem.gives_leap() && most > 0).then(|| self.between(1, most))?;
        let end = if size.height > length {
            Square::new(length, short)
        } else {
            Square::new(short, length)
        };
        self.plan(size, CORNER, end, Vec::new());
        self.planned.back_mut()?.leaper = Leaper::new(short as u32, length as u32).ok()?;
        Some(())
    }

    /// Equal ends, each single move, and the squares beside each corner.
    fn plan_edge_cases(&mut self, size: Size) {
        let size = self.allowed(size);
        self.plan(size, CORNER, CORNER, Vec::new());
        for (rows, cols) in self.problem.piece.leaps() {
            let start = Square::new((-rows).max(0), (-cols).max(0));
            let size = self.allowed(Size::new(cols.abs() + 1, rows.abs() + 1));
            self.plan(size, start, start.offset((rows, cols)), Vec::new());
        }
        for corner in corners(size) {
            for Square { row, col } in Size::new(3, 3).squares() {
                let near = Square::new((corner.row - row).abs(), (corner.col - col).abs());
                self.plan(size, near, corner, Vec::new());
                self.plan(size, corner, near, Vec::new());
            }
        }
    }

    /// From the centre to the squares round it, which on a thin board take a detour.
    fn plan_near_ends(&mut self, size: Size) {
        if self.allowed(size) == size && self.problem.gives_start() && self.problem.gives_end() {
            let centre = Square::new(size.height / 2, size.width / 2);
            for near in size.squares().filter(|&square| square > centre) {
                self.plan(size, centre, near, Vec::new());
            }
        }
    }

    /// The longest answers that a size allows, without blocks and with them.
    fn plan_longest(&mut self, size: Size) -> Option<()> {
        let (problem, size) = (self.problem, self.allowed(size));
        let last = size.opposite(CORNER);
        let near_last = Size::new(4, 4)
            .squares()
            .map(|square| size.opposite(square))
            .filter(|&square| size.contains(square));
        let farthest =
            near_last.max_by_key(|&end| problem.moves(&problem.bare_case(size, CORNER, end)))?;
        self.plan(size, CORNER, last, Vec::new());
        self.plan(size, farthest, CORNER, Vec::new());
        if !problem.has_blocks() {
            return None;
        }
        let size = problem.nearest_size(
            Size::new(size.width.min(CRAFTED_SIDE), size.height.min(CRAFTED_SIDE)),
            size,
        );
        let path = snake(size, problem.piece, &mut self.random)?;
        if size.area() - path.len() > problem.most_blocks() {
            let (open, blocks) = (
                problem.bare_case(size, farthest, CORNER),
                problem.most_blocks().min(CRAFTED_SIDE as usize),
            );
            let diverted = (0..tries(size)).filter_map(|_| self.diverted(open.clone(), blocks));
            let longest = diverted.max_by_key(|case| problem.moves(case))?;
            self.planned.push_back(longest);
            return None;
        }
        let open = HashSet::<_>::from_iter(&path);
        let blocks = Vec::from_iter(size.squares().filter(|square| !open.contains(square)));
        // The second end lies close to the first, with a long way round between them.
        let nearest = path[path.len() / 2..]
            .iter()
            .min_by_key(|square| square.row.max(square.col));
        for &end in [path.last()?, nearest?] {
            self.plan(size, CORNER, end, blocks.clone());
        }
        Some(())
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
            *number = match (self.made % 8, self.random.below(4)) {
                (0, _) | (2.., 0) => least,
                (1, _) | (_, 1) => most,
                _ => self.between(least, most),
            };
        }
        self.made += 1;
        self.problem
            .fit(case)
            .filter(|case| self.served.insert(self.hasher.hash_one(case)))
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
