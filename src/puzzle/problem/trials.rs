//! Legal cases to try on someone's solver: small ones and edge cases first, then random ones.

use std::collections::{HashSet, VecDeque};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::{Case, Field, Problem};
use crate::board::{Leaper, Size, Square};
use crate::puzzle::Trials;
use crate::random::Random;

/// Widths and heights on which edges matter most.
const SMALL_SIZES: [(i64, i64); 9] = [
    (1, 1),
    (2, 2),
    (3, 2),
    (2, 3),
    (3, 3),
    (4, 4),
    (5, 5),
    (7, 4),
    (4, 7),
];
/// The supply ends after so many legal cases in a row that were tried before, or so many illegal ones.
const MOST_REPEATS: usize = 60;
const MOST_ILLEGAL: usize = 20_000;
/// Boards with detours are made up to this size.
const CRAFTED_SIDE: i64 = 30;

/// Each case comes once, with a word on its kind.
pub struct CaseTrials<'a> {
    problem: &'a Problem,
    largest: Size,
    planned: VecDeque<(&'static str, Case)>,
    crafted: Option<Trials>,
    random: Random,
    served: HashSet<u64>,
}

impl<'a> CaseTrials<'a> {
    /// `limit` can narrow the problem's own sizes, or on an endless board its squares.
    pub fn new(problem: &'a Problem, limit: Option<Size>, seed: u64) -> Self {
        let limit = limit.unwrap_or(problem.largest());
        let least = if problem.endless { 1 } else { problem.sides[0] };
        let side = |limit: i64| limit.clamp(least, problem.sides[1]);
        let largest = Size::new(side(limit.width), side(limit.height));
        let crafted = Size::new(
            largest.width.min(CRAFTED_SIDE),
            largest.height.min(CRAFTED_SIDE),
        );
        let mut trials = Self {
            problem,
            largest,
            planned: VecDeque::new(),
            crafted: (problem.has_blocks() && crafted.area() > 1)
                .then(|| Trials::new(crafted, Leaper::KNIGHT, seed)),
            random: Random::new(seed),
            served: HashSet::new(),
        };
        for (width, height) in SMALL_SIZES {
            trials.plan_edge_cases(trials.allowed(Size::new(width, height)));
        }
        let size = trials.allowed(largest);
        trials.plan(
            "the largest size",
            size,
            Square::new(size.height - 1, size.width - 1),
            Square::default(),
        );
        trials
    }

    /// The nearest size that the problem allows.
    fn allowed(&self, size: Size) -> Size {
        let least = if self.problem.endless {
            1
        } else {
            self.problem.sides[0]
        };
        let (width, height) = (
            size.width.clamp(least, self.largest.width),
            size.height.clamp(least, self.largest.height),
        );
        if self.problem.has(Field::Side) {
            let side = width
                .max(height)
                .min(self.largest.width)
                .min(self.largest.height);
            return Size::new(side, side);
        }
        Size::new(width, height)
    }

    fn plan_edge_cases(&mut self, size: Size) {
        let (bottom, right) = (size.height - 1, size.width - 1);
        let middle = Square::new(bottom / 2, right / 2);
        self.plan("equal ends", size, Square::default(), Square::default());
        self.plan("equal ends", size, middle, middle);
        for to in Leaper::KNIGHT.destinations(middle) {
            self.plan("one move", size, middle, to);
        }
        for (row, col) in [(0, 0), (0, right), (bottom, 0), (bottom, right)] {
            let corner = Square::new(row, col);
            let (down, across) = (if row == 0 { 1 } else { -1 }, if col == 0 { 1 } else { -1 });
            for step in [(down, across), (0, across), (down, 0)] {
                self.plan(
                    "the square beside a corner",
                    size,
                    corner.offset(step),
                    corner,
                );
                self.plan(
                    "the square beside a corner",
                    size,
                    corner,
                    corner.offset(step),
                );
            }
            self.plan(
                "opposite corners",
                size,
                corner,
                Square::new(bottom - row, right - col),
            );
        }
    }

    fn plan(&mut self, kind: &'static str, size: Size, start: Square, end: Square) {
        self.planned.push_back((
            kind,
            Case {
                size,
                start,
                end: Some(end),
                blocks: Vec::new(),
                leaper: Leaper::KNIGHT,
            },
        ));
    }

    fn between(&mut self, least: i64, most: i64) -> i64 {
        least + (self.random.bits() % (most - least + 1) as u64) as i64
    }

    fn square(&mut self, size: Size) -> Square {
        Square::new(
            self.between(0, size.height - 1),
            self.between(0, size.width - 1),
        )
    }

    fn draw(&mut self) -> (&'static str, Case) {
        if self.random.below(2) == 0
            && let Some((kind, board)) = self.crafted.as_mut().and_then(Trials::next)
        {
            let size = self.allowed(board.size());
            // What is added to reach a legal size is walled off, if so many blocks are allowed.
            let is_blocked = |&square: &Square| {
                !board.is_open(square)
                    && (board.size().contains(square) || self.problem.most_blocks.is_none())
            };
            let blocks = size.squares().filter(is_blocked).collect();
            return (
                kind,
                Case {
                    size,
                    start: board.start().unwrap_or_default(),
                    end: board.destination(),
                    blocks,
                    leaper: Leaper::KNIGHT,
                },
            );
        }
        // Large boards are slow to answer, so they are few, and each power of two is as likely as the next.
        let longest = self.largest.width.max(self.largest.height);
        let (kind, most) = match self.random.below(16) {
            0..8 => ("a small random case", 8),
            8..14 => ("a random case", 24),
            _ => (
                "a large random case",
                2 << self.random.below(longest.ilog2() as usize + 1),
            ),
        };
        let size = Size::new(self.between(1, most), self.between(1, most));
        let size = self.allowed(size);
        let mut blocks = Vec::new();
        if self.problem.has_blocks() {
            let count = (size.area() * self.random.below(60) / 100)
                .min(self.problem.most_blocks.unwrap_or(usize::MAX));
            blocks.extend((0..count).map(|_| self.square(size)));
            blocks.sort_unstable();
            blocks.dedup();
        }
        let mut leaper = Leaper::KNIGHT;
        if self.problem.has(Field::Leap) {
            let most = (size.width.max(size.height) / 2).max(3);
            leaper = Leaper::new(self.between(1, most) as u32, self.between(1, most) as u32)
                .unwrap_or(leaper);
        }
        (
            kind,
            Case {
                size,
                start: self.square(size),
                end: Some(self.square(size)),
                blocks,
                leaper,
            },
        )
    }

    /// Puts the ends where the problem has them.
    fn fit(&self, mut case: Case) -> Option<Case> {
        let problem = self.problem;
        if !case.ends().all(|end| case.size.contains(end)) {
            return None;
        }
        if problem.endless {
            case.size = problem.largest();
        }
        if !problem.gives_start() {
            case.start = Square::default();
        }
        if !problem.gives_end() {
            case.end = (!problem.asks_distances()).then(Square::default);
        }
        let (start, end) = (case.start, case.end);
        case.blocks
            .retain(|&block| block != start && Some(block) != end);
        problem.check(&case).ok().map(|()| case)
    }
}

impl Iterator for CaseTrials<'_> {
    type Item = (&'static str, Case);

    fn next(&mut self) -> Option<Self::Item> {
        let (mut repeats, mut illegal) = (0, 0);
        while !self.planned.is_empty() || (repeats < MOST_REPEATS && illegal < MOST_ILLEGAL) {
            let is_drawn = self.planned.is_empty();
            let (kind, case) = self.planned.pop_front().unwrap_or_else(|| self.draw());
            let Some(case) = self.fit(case) else {
                illegal += 1;
                continue;
            };
            if self
                .served
                .insert(BuildHasherDefault::<DefaultHasher>::new().hash_one(&case))
            {
                return Some((kind, case));
            }
            repeats += usize::from(is_drawn);
        }
        None
    }
}
