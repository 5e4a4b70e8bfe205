//! The runs at a problem's limit.

use super::{CORNER, CRAFTED_SIDE, Trials, corners};
use crate::{Random, Size, Square, judge::Case};

/// A judge's own solution can search about so many squares in a run.
const QUICK_SQUARES: usize = 10_000_000;
/// Where the most cases at full size would have more, they are made so small as to have about this many.
const FEW_SQUARES: usize = 200_000;
const MOST_CASES_IN_A_RUN: usize = 1_000_000;

impl Trials<'_> {
    /// The cases of each run at the limit, the lightest first.
    pub fn at_the_limit(mut self) -> Vec<Vec<Case>> {
        let (problem, size) = (self.problem, self.limit);
        self.largest = size;
        self.random = Random::new(0);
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
        self.plan_walled_in(centre);
        self.plan_most_blocks();

        self.served.clear();
        self.made = 0;
        let planned = std::mem::take(&mut self.planned);
        let mut cases = Vec::from_iter(planned.into_iter().filter_map(|case| self.serve(case)));
        cases.sort_by_key(|case| problem.work(case));
        // A second case shows what the first left behind.
        let most = problem.most_cases();
        let mut runs = Vec::from_iter(cases.chunks(most.min(2)).map(Vec::from));
        let heaviest = cases.last().map_or(0, |case| problem.work(case));
        runs.extend(self.same_gap_twice(centre));
        runs.extend(self.most_cases(heaviest));
        runs
    }

    fn plan_walled_in(&mut self, centre: Square) {
        let (problem, size) = (self.problem, self.limit);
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
    }

    /// As many blocks as the problem allows, if that is fewer than fill the board and no case has them yet.
    fn plan_most_blocks(&mut self) {
        let (size, most) = (self.limit, self.problem.most_blocks());
        let is_reached = self.planned.iter().any(|case| case.blocks.len() == most);
        let between_ends = size.area().saturating_sub(2);
        if !is_reached && most <= between_ends {
            let blocks = size.squares().skip(1).take(most).collect();
            self.plan(size, size.opposite(CORNER), CORNER, blocks);
        }
    }

    /// One square along the diagonal takes two moves at the centre and four in a corner, so no answer can be kept by its gap.
    fn same_gap_twice(&self, centre: Square) -> Option<Vec<Case>> {
        let problem = self.problem;
        let case =
            |end: Square| problem.fit(problem.bare_case(self.limit, end.offset((-1, -1)), end));
        let can_tell = problem.most_cases() > 1 && problem.gives_start() && problem.gives_end();
        if !can_tell {
            return None;
        }
        Some(vec![case(centre)?, case(Square::new(1, 1))?])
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
}
