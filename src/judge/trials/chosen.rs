//! The cases that are chosen to find the usual bugs.

use std::collections::HashSet;

use super::{
    CORNER, CRAFTED_SIDE, Trials, corners,
    crafted::{snake, tries},
};
use crate::{Leaper, Size, Square, judge::Case};

/// Every size with sides up to this is tried.
const TINY_SIDE: i64 = 6;

impl Trials<'_> {
    pub(super) fn plan_small_cases(&mut self) {
        if self.problem.gives_leap() {
            for length in 3..self.largest.longer() {
                self.plan_leap(length);
            }
        }
        for side in [5, 4, 3] {
            self.plan_edge_cases(Size::new(side, side));
        }
        for Square { row, col } in Size::new(TINY_SIDE, TINY_SIDE).squares() {
            self.plan_longest(Size::new(col + 1, row + 1));
        }
        self.plan_longest(Size::new(12, 12));
        self.plan_near_ends(Size::new(9, 3));
        self.plan_near_ends(Size::new(3, 9));
    }

    /// The ends change places if that puts a fixed one where the problem has it.
    pub(super) fn plan(
        &mut self,
        size: Size,
        mut start: Square,
        mut end: Square,
        mut blocks: Vec<Square>,
    ) {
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
    pub(super) fn plan_leap(&mut self, length: i64) {
        let size = self.largest;
        let most = (length - 1).min(size.shorter() - 1);
        if !self.problem.gives_leap() || most < 1 {
            return;
        }
        let short = self.between(1, most);
        let end = if size.height > length {
            Square::new(length, short)
        } else {
            Square::new(short, length)
        };
        self.plan(size, CORNER, end, Vec::new());
        if let Some(case) = self.planned.back_mut()
            && let Ok(leaper) = Leaper::new(short as u32, length as u32)
        {
            case.leaper = leaper;
        }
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
    pub(super) fn plan_longest(&mut self, size: Size) {
        let (problem, size) = (self.problem, self.allowed(size));
        let last = size.opposite(CORNER);
        let near_last = Size::new(4, 4)
            .squares()
            .map(|square| size.opposite(square))
            .filter(|&square| size.contains(square));
        let farthest = near_last
            .max_by_key(|&end| problem.moves(&problem.bare_case(size, CORNER, end)))
            .unwrap_or(last);
        self.plan(size, CORNER, last, Vec::new());
        self.plan(size, farthest, CORNER, Vec::new());
        if !problem.has_blocks() {
            return;
        }
        let crafted = Size::new(size.width.min(CRAFTED_SIDE), size.height.min(CRAFTED_SIDE));
        let size = problem.nearest_size(crafted, size);
        let Some(path) = snake(size, problem.piece, &mut self.random) else {
            return;
        };
        if size.area() - path.len() <= problem.most_blocks() {
            return self.plan_snake(size, &path);
        }
        let open = problem.bare_case(size, farthest, CORNER);
        let blocks = problem.most_blocks().min(CRAFTED_SIDE as usize);
        let diverted = (0..tries(size)).filter_map(|_| self.diverted(open.clone(), blocks));
        let longest = diverted.max_by_key(|case| problem.moves(case));
        self.planned.extend(longest);
    }

    /// With only `path` open: to its last square, and to a square close to its first that is a long way round.
    fn plan_snake(&mut self, size: Size, path: &[Square]) {
        let open = HashSet::<_>::from_iter(path);
        let blocks = Vec::from_iter(size.squares().filter(|square| !open.contains(square)));
        let nearest = path[path.len() / 2..]
            .iter()
            .min_by_key(|square| square.row.max(square.col));
        for &end in path.last().into_iter().chain(nearest) {
            self.plan(size, CORNER, end, blocks.clone());
        }
    }
}
