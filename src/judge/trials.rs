//! Legal cases to try on someone's solver: edge cases first, then random ones.

use std::collections::{BTreeSet, HashSet, VecDeque};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::{Case, Problem, crafted};
use crate::board::{Board, Leaper, Size, Square};
use crate::random::Random;

/// Sizes on which edges matter most.
const SMALL_SIZES: [Size; 9] = [
    Size::new(5, 5),
    Size::new(1, 1),
    Size::new(2, 2),
    Size::new(3, 2),
    Size::new(2, 3),
    Size::new(3, 3),
    Size::new(4, 4),
    Size::new(7, 4),
    Size::new(4, 7),
];
/// The supply ends after so many legal cases in a row that were tried before, or so many illegal ones.
const MOST_REPEATS: usize = 1500;
const MOST_ILLEGAL: usize = 20_000;
/// The longest route is made on a board with sides up to this.
const CRAFTED_SIDE: i64 = 50;
/// Ahead of a run at full size, boards stay so small that a slow program is quick on them.
const QUICK_SIDE: i64 = 50;
const SMALL_SIDE: i64 = 24;
/// A judge's own solution can search about so many squares in a run.
const QUICK_SQUARES: usize = 10_000_000;
const MOST_CASES_AT_FULL_SIZE: usize = 1_000_000;
const TRIES_AT_FULL_SIZE: usize = 20;

/// Each case comes once.
pub struct Trials<'a> {
    problem: &'a Problem,
    largest: Size,
    has_full_size: bool,
    planned: VecDeque<Case>,
    random: Random,
    served: HashSet<u64>,
}

impl<'a> Trials<'a> {
    /// `limit` can narrow the problem's own sizes, or on an endless board its squares.
    pub fn new(problem: &'a Problem, limit: Option<Size>, seed: u64) -> Self {
        let full = problem.largest();
        let mut largest = problem.nearest_size(limit.unwrap_or(problem.usual_limit()), full);
        let has_full_size = !problem.is_plain() && largest == full;
        let may_be_slow = problem.is_searched() || problem.is_referred();
        if has_full_size && may_be_slow && full.width > SMALL_SIDE {
            let side = QUICK_SIDE.min(full.width - 1);
            largest = problem.nearest_size(Size::new(side, side), full);
        }
        let mut trials = Self {
            problem,
            largest,
            has_full_size,
            planned: VecDeque::new(),
            random: Random::new(seed),
            served: HashSet::new(),
        };
        trials.plan_edge_cases(SMALL_SIZES[0]);
        if problem.has_blocks() {
            trials.plan_blocks();
        }
        trials.plan(largest, last_square(largest), Square::default());
        for &size in &SMALL_SIZES[1..] {
            trials.plan_edge_cases(size);
        }
        trials
    }

    /// The cases of one run at the problem's full size. There are none if it has no such size, or the limit forbids it.
    pub fn full_size(mut self) -> Vec<Case> {
        if !self.has_full_size {
            return Vec::new();
        }
        let problem = self.problem;
        self.largest = problem.largest();
        let Some(first) = self.farthest() else {
            return Vec::new();
        };
        let most = problem.most_cases();
        let is_quick = most <= MOST_CASES_AT_FULL_SIZE
            && most.saturating_mul(problem.work(&first)) <= QUICK_SQUARES;
        // A second case shows what the first left behind.
        let count = if is_quick { most } else { most.min(2) };
        let drawn = std::iter::repeat_with(|| problem.fit(self.random_case(self.largest, 0)));
        let others = drawn.take(count * TRIES_AT_FULL_SIZE).flatten();
        std::iter::once(first).chain(others).take(count).collect()
    }

    /// Ends as far apart as the problem allows, with a path if one is easily had, and as long a list of blocks.
    fn farthest(&mut self) -> Option<Case> {
        let (problem, size) = (self.problem, self.largest);
        let blocks = match problem.most_blocks() {
            usize::MAX => 0,
            most => most.min(size.area() / 3),
        };
        let last = last_square(size);
        let ends = [
            (last, Square::default()),
            (Square::default(), last),
            (Square::new(0, last.col), Square::default()),
        ];
        let mut fallback = None;
        for (start, end) in ends.into_iter().cycle().take(TRIES_AT_FULL_SIZE) {
            let Some(case) = problem.fit(Case {
                start,
                end: Some(end),
                leaper: problem.piece(),
                ..self.random_case(size, blocks)
            }) else {
                continue;
            };
            if case.end.is_none() || problem.moves(&case).is_some_and(|moves| moves > 0) {
                return Some(case);
            }
            fallback.get_or_insert(case);
        }
        fallback
    }

    fn allowed(&self, size: Size) -> Size {
        self.problem.nearest_size(size, self.largest)
    }

    fn plan_edge_cases(&mut self, size: Size) {
        let size = self.allowed(size);
        let Square {
            row: bottom,
            col: right,
        } = last_square(size);
        let middle = Square::new(bottom / 2, right / 2);
        self.plan(size, Square::default(), Square::default());
        self.plan(size, middle, middle);
        for (rows, cols) in self.problem.piece().leaps() {
            let start = Square::new((-rows).max(0), (-cols).max(0));
            let size = self.allowed(Size::new(cols.abs() + 1, rows.abs() + 1));
            self.plan(size, start, start.offset((rows, cols)));
        }
        for (row, col) in [(0, 0), (0, right), (bottom, 0), (bottom, right)] {
            let corner = Square::new(row, col);
            let down = if row == 0 { 1 } else { -1 };
            let across = if col == 0 { 1 } else { -1 };
            for step in [
                (down, across),
                (0, across),
                (down, 0),
                (2 * down, 2 * across),
            ] {
                self.plan(size, corner.offset(step), corner);
                self.plan(size, corner, corner.offset(step));
            }
            self.plan(size, corner, Square::new(bottom - row, right - col));
        }
    }

    fn plan_blocks(&mut self) {
        for rows in crafted::EDGE_CASES {
            self.planned
                .extend(rows.parse().ok().and_then(|board| self.padded(&board)));
        }
        let leaper = self.problem.piece();
        for side in [6, CRAFTED_SIDE] {
            let board = crafted::long_route(
                self.allowed(Size::new(side, side)),
                leaper,
                &mut self.random,
            );
            self.planned
                .extend(board.and_then(|board| self.padded(&board)));
        }
        let (size, end) = (self.largest, last_square(self.largest));
        let blocks = leaper
            .destinations(end)
            .filter(|&square| size.contains(square))
            .collect();
        let case = Case {
            size,
            start: Square::default(),
            end: Some(end),
            blocks,
            leaper,
        };
        self.planned.push_back(case);
    }

    fn plan(&mut self, size: Size, start: Square, end: Square) {
        let case = Case {
            size,
            start,
            end: Some(end),
            blocks: Vec::new(),
            leaper: self.problem.piece(),
        };
        self.planned.push_back(case);
    }

    /// What is added to reach a legal size is walled off, if so many blocks are allowed.
    fn padded(&self, board: &Board) -> Option<Case> {
        let size = self.allowed(board.size());
        let is_blocked = |&square: &Square| {
            !board.is_open(square)
                && (board.size().contains(square) || self.problem.most_blocks() == usize::MAX)
        };
        let blocks = size.squares().filter(is_blocked).collect();
        Some(Case {
            size,
            start: board.start()?,
            end: board.destination(),
            blocks,
            leaper: self.problem.piece(),
        })
    }

    fn between(&mut self, least: i64, most: i64) -> i64 {
        least + (self.random.bits() % (most - least + 1) as u64) as i64
    }

    fn size(&mut self, least: i64, most: i64) -> Size {
        let size = Size::new(self.between(least, most), self.between(least, most));
        self.allowed(size)
    }

    fn square(&mut self, size: Size) -> Square {
        Square::new(
            self.between(0, size.height - 1),
            self.between(0, size.width - 1),
        )
    }

    fn detour(&mut self) -> Option<Case> {
        let most = self.random.pick(&[6, 6, 16])?;
        let board = crafted::detour(self.size(4, most), self.problem.piece(), &mut self.random)?;
        self.padded(&board)
    }

    fn draw(&mut self) -> Case {
        if self.problem.has_blocks()
            && self.random.below(2) == 0
            && let Some(detour) = self.detour()
        {
            return detour;
        }
        // Large boards are slow to answer, so they are few, and each power of two is as likely as the next.
        let longest = self.largest.width.max(self.largest.height);
        let most = match self.random.below(16) {
            0..8 => 8,
            8..14 => SMALL_SIDE,
            _ => 2 << self.random.below(longest.ilog2() as usize + 1),
        };
        let size = self.size(1, most);
        let blocks = size.area().saturating_mul(self.random.below(60)) / 100;
        self.random_case(size, blocks.min(self.problem.most_blocks()))
    }

    /// `blocks` is at most a little over half the squares.
    fn random_case(&mut self, size: Size, blocks: usize) -> Case {
        let mut blocked = BTreeSet::new();
        while self.problem.has_blocks() && blocked.len() < blocks {
            blocked.insert(self.square(size));
        }
        let mut leaper = self.problem.piece();
        if self.problem.gives_leap() {
            let most = (size.width.max(size.height) / 2).max(3);
            leaper = Leaper::new(self.between(1, most) as u32, self.between(1, most) as u32)
                .unwrap_or(leaper);
        }
        Case {
            size,
            start: self.square(size),
            end: Some(self.square(size)),
            blocks: blocked.into_iter().collect(),
            leaper,
        }
    }
}

fn last_square(size: Size) -> Square {
    Square::new(size.height - 1, size.width - 1)
}

impl Iterator for Trials<'_> {
    type Item = Case;

    fn next(&mut self) -> Option<Case> {
        let (mut repeats, mut illegal) = (0, 0);
        while !self.planned.is_empty() || (repeats < MOST_REPEATS && illegal < MOST_ILLEGAL) {
            let is_drawn = self.planned.is_empty();
            let case = self.planned.pop_front().unwrap_or_else(|| self.draw());
            let Some(case) = self.problem.fit(case) else {
                illegal += 1;
                continue;
            };
            if self
                .served
                .insert(BuildHasherDefault::<DefaultHasher>::new().hash_one(&case))
            {
                return Some(case);
            }
            repeats += usize::from(is_drawn);
        }
        None
    }
}
