//! Half of a symmetric tour, by backtracking. Each square that is visited takes its opposite with it.

use super::Shapes;
use crate::{
    Board, Budget, Leaper, Random, Square, Stoppable, board::Leap, tour::solver::SearchOutcome,
};

/// It takes at most `effort` steps for each way in which the halves could join.
pub fn exhaust(
    board: &Board,
    shapes: &Shapes,
    effort: usize,
    random: &mut Random,
    budget: &Budget,
) -> Stoppable<SearchOutcome<Vec<Square>>> {
    let size = board.size();
    let onward = |square| {
        Leaper::KNIGHT
            .destinations(square)
            .filter(|&to| board.is_open(to))
    };
    let mut ways = Vec::new();
    if let Some([first, last]) = shapes.centre_moves {
        ways.push((first, vec![last, size.opposite(last)]));
    }
    let tightest = board
        .open_squares()
        .min_by_key(|&square| onward(square).count());
    if let Some(first) = tightest.filter(|_| shapes.may_follow_round) {
        ways.push((first, onward(size.opposite(first)).collect()));
    }
    let mut verdict = SearchOutcome::Refuted;
    for (first, lasts) in ways {
        let mut search = Search {
            free: board.clone(),
            left: board.open_count() / 2,
            path: Vec::new(),
            lasts,
            steps_left: effort,
            random,
            budget,
        };
        if search.enter(first)? {
            return Ok(SearchOutcome::Found(search.path));
        }
        if search.steps_left == 0 {
            verdict = SearchOutcome::Unfinished;
        }
    }
    Ok(verdict)
}

struct Search<'a> {
    /// The pairs that are not yet visited, and how many they are.
    free: Board,
    left: usize,
    path: Vec<Square>,
    /// Where the half may end.
    lasts: Vec<Square>,
    steps_left: usize,
    random: &'a mut Random,
    budget: &'a Budget,
}

impl Search<'_> {
    fn opposite(&self, square: Square) -> Square {
        self.free.size().opposite(square)
    }

    fn onward(&self, square: Square) -> impl Iterator<Item = Square> {
        const LEAPS: [Leap; 8] = Leaper::KNIGHT.leap_table();
        self.free.reached_by(square, &LEAPS)
    }

    fn set_visited(&mut self, square: Square, is_visited: bool) {
        self.free.set_blocked(square, is_visited);
        self.free.set_blocked(self.opposite(square), is_visited);
    }

    /// True if the half can be finished through `square`.
    fn enter(&mut self, square: Square) -> Stoppable<bool> {
        if self.steps_left == 0 {
            return Ok(false);
        }
        self.steps_left -= 1;
        self.budget.check_at(self.steps_left)?;
        self.set_visited(square, true);
        self.path.push(square);
        self.left -= 1;
        if self.left == 0 && self.lasts.contains(&square) {
            return Ok(true);
        }
        for next in self.choices(square) {
            if self.enter(next)? {
                return Ok(true);
            }
        }
        self.left += 1;
        self.path.pop();
        self.set_visited(square, false);
        Ok(false)
    }

    /// The most cramped first. A square that could not be entered and left later has to be the next.
    fn choices(&mut self, here: Square) -> Vec<Square> {
        if !self.lasts.iter().any(|&last| self.free.is_open(last)) {
            return Vec::new();
        }
        let mut choices: Vec<Square> = self.onward(here).collect();
        self.random.shuffle(&mut choices);
        let ways = |square: Square| {
            let may_end =
                self.lasts.contains(&square) || self.lasts.contains(&self.opposite(square));
            self.onward(square).count() + usize::from(may_end)
        };
        choices.sort_by_cached_key(|&square| ways(square));
        if let Some(&urgent) = choices.first().filter(|&&square| ways(square) < 2) {
            choices.retain(|&square| square == urgent || square == self.opposite(urgent));
        }
        choices
    }
}
