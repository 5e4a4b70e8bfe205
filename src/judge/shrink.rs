//! Makes an input on which a solver fails as small as the problem's limits allow.

use std::{
    collections::HashSet,
    hash::{BuildHasher, RandomState},
    iter::successors,
    ops::Range,
};

use strum::VariantArray;

use super::{Case, Problem};
use crate::{Size, Square, shortest_path};

/// Up to this area, each square's row and column are tried without.
const SMALL_AREA: usize = 100;
/// More cases than this are only halved: each on its own would take too many runs.
const MANY_CASES: usize = 32;

/// Drops cases, and then simplifies those that are left, for as long as the input `fails`. `fails` answers `None` to
/// give up, which keeps the best input so far.
pub fn shrink(
    problem: &Problem,
    cases: Vec<Case>,
    fails: impl FnMut(&[Case]) -> Option<bool>,
) -> Vec<Case> {
    let mut shrinker = Shrinker {
        problem,
        cases,
        fails,
        tried: HashSet::new(),
        hasher: RandomState::new(),
    };
    while shrinker.round() == Some(true) {}
    shrinker.cases
}

/// The kinds of change to one case, in the order in which they are tried.
#[derive(Clone, Copy, strum::VariantArray)]
enum Change {
    Crop,
    MoveAlongThePath,
    OpenManyBlocks,
    DropLines,
    MoveTowardsTheCorner,
    LessenNumbers,
    DropCrossing,
    OpenFewBlocks,
}

struct Shrinker<'a, Fails> {
    problem: &'a Problem,
    /// The smallest input that is known to fail.
    cases: Vec<Case>,
    fails: Fails,
    /// The hashes of the inputs so far, so that none is run twice.
    tried: HashSet<u64>,
    hasher: RandomState,
}

impl<Fails: FnMut(&[Case]) -> Option<bool>> Shrinker<'_, Fails> {
    /// Tries each kind of change, and says whether any helped. The costly ones wait until no other does.
    fn round(&mut self) -> Option<bool> {
        let mut has_gained = self.sweep(|_, cases| Box::new(fewer(cases)))?;
        if self.cases.len() > MANY_CASES {
            return Some(has_gained);
        }
        for &change in Change::VARIANTS {
            if has_gained && matches!(change, Change::DropCrossing | Change::OpenFewBlocks) {
                break;
            }
            for at in 0..self.cases.len() {
                has_gained |=
                    self.sweep(|problem, cases| Box::new(plainer(problem, cases, at, change)))?;
            }
        }
        Some(has_gained)
    }

    /// Goes once through the `candidates`, and says whether any failed. After one that does, it goes on from the same
    /// place among that one's own candidates: those before it would very likely pass again.
    fn sweep(
        &mut self,
        candidates: impl for<'a> Fn(&'a Problem, &'a [Case]) -> Many<'a, Vec<Case>>,
    ) -> Option<bool> {
        let mut has_gained = false;
        let mut place = 0;
        loop {
            let mut failing = None;
            for candidate in candidates(self.problem, &self.cases).skip(place) {
                let is_new = self.tried.insert(self.hasher.hash_one(&candidate));
                if is_new && (self.fails)(&candidate)? {
                    failing = Some(candidate);
                    break;
                }
                place += 1;
            }
            match failing {
                Some(smaller) => self.cases = smaller,
                None => return Some(has_gained),
            }
            has_gained = true;
        }
    }
}

type Many<'a, T> = Box<dyn Iterator<Item = T> + 'a>;

/// Halves, then quarters, and so on down to single items.
fn stretches(count: i64) -> impl Iterator<Item = Range<i64>> {
    let lengths = successors(Some((count + 1) / 2), |&length| {
        (length > 1).then_some((length + 1) / 2)
    });
    lengths
        .filter(|&length| length > 0)
        .flat_map(move |length| {
            (0..count)
                .step_by(length as usize)
                .map(move |start| start..(start + length).min(count))
        })
}

fn fewer(cases: &[Case]) -> impl Iterator<Item = Vec<Case>> {
    let count = cases.len() as i64;
    let is_worth_a_run = move |gone: &Range<i64>| {
        cases.len() <= MANY_CASES
            || gone.start == 0
            || gone.end == count
            || 4 * (gone.end - gone.start) >= count
    };
    stretches(count)
        .filter(is_worth_a_run)
        .map(|gone| [&cases[..gone.start as usize], &cases[gone.end as usize..]].concat())
        .filter(|fewer| !fewer.is_empty())
}

/// The input with the case `at` changed.
fn plainer<'a>(
    problem: &'a Problem,
    cases: &'a [Case],
    at: usize,
    change: Change,
) -> impl Iterator<Item = Vec<Case>> + 'a {
    let before = Bulk::of(problem, &cases[at]);
    let legal = variants(problem, &cases[at], change).filter_map(|case| problem.fit(case));
    legal
        .filter(move |case| Bulk::of(problem, case) < before)
        .map(move |case| {
            let mut cases = cases.to_vec();
            cases[at] = case;
            cases
        })
}

/// Each step of shrinking lessens it, so shrinking ends.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Bulk {
    area: usize,
    blocks: usize,
    moves: Option<u64>,
    from_the_corner: i64,
    numbers: i128,
}

impl Bulk {
    fn of(problem: &Problem, case: &Case) -> Self {
        Self {
            area: case.size.area(),
            blocks: case.blocks.len(),
            // Without blocks, a failure reads best in the corner, however many moves that takes.
            moves: (!case.blocks.is_empty())
                .then(|| problem.moves(case))
                .flatten(),
            from_the_corner: case.ends().map(|end| end.row + end.col).sum(),
            numbers: case.numbers.iter().map(|&number| i128::from(number)).sum(),
        }
    }
}

/// Cases one change away, the boldest first.
fn variants<'a>(problem: &'a Problem, case: &'a Case, change: Change) -> Many<'a, Case> {
    let is_many = |some: &Range<i64>| 8 * (some.end - some.start) >= case.blocks.len() as i64;
    let opened = |some: Range<i64>| {
        let mut case = case.clone();
        case.blocks.drain(some.start as usize..some.end as usize);
        case
    };
    let blocks = stretches(case.blocks.len() as i64);
    match change {
        Change::Crop => Box::new(crops(case)),
        Change::MoveTowardsTheCorner => Box::new(towards_the_corner(case)),
        Change::LessenNumbers => Box::new(smaller_numbers(problem, case)),
        _ if case.blocks.is_empty() => Box::new(std::iter::empty()),
        Change::MoveAlongThePath => Box::new(along_the_path(problem, case)),
        Change::OpenManyBlocks => Box::new(blocks.filter(is_many).map(opened)),
        Change::OpenFewBlocks => Box::new(blocks.map(opened)),
        Change::DropLines => Box::new(without_lines(case)),
        Change::DropCrossing => Box::new(without_crossings(case)),
    }
}

/// `most`, and then ever half as much.
fn halves(most: i64) -> impl Iterator<Item = i64> {
    successors(Some(most), |length| Some(length / 2)).take_while(|&length| length > 0)
}

fn smaller_numbers(problem: &Problem, case: &Case) -> impl Iterator<Item = Case> {
    problem
        .numbers
        .values()
        .enumerate()
        .flat_map(move |(at, [least, _])| {
            halves(case.numbers[at] - least).map(move |step| {
                let mut case = case.clone();
                case.numbers[at] -= step;
                case
            })
        })
}

/// Steps of rows, of columns and of both.
fn steps(most: i64) -> impl Iterator<Item = (i64, i64)> {
    halves(most).flat_map(|length| [(length, length), (length, 0), (0, length)])
}

/// With edges cut off.
fn crops(case: &Case) -> impl Iterator<Item = Case> {
    let Size { width, height } = case.size;
    let cuts =
        steps(width.max(height) / 2).filter(move |&(rows, cols)| rows < height && cols < width);
    cuts.flat_map(move |(rows, cols)| {
        let corners = [
            (height - rows, width - cols),
            (0, 0),
            (0, width - cols),
            (height - rows, 0),
        ];
        corners.map(|(row, col)| without(case, row..row + rows, col..col + cols))
    })
}

fn without_lines(case: &Case) -> impl Iterator<Item = Case> {
    let rows = stretches(case.size.height).map(|rows| without(case, rows, 0..0));
    let cols = stretches(case.size.width).map(|cols| without(case, 0..0, cols));
    rows.chain(cols)
}

/// Dropping a row and a column together keeps the colours of the squares beyond both.
fn without_crossings(case: &Case) -> impl Iterator<Item = Case> {
    let crossings = case
        .size
        .squares()
        .take_while(|_| case.size.area() <= SMALL_AREA);
    crossings.map(|Square { row, col }| without(case, row..row + 1, col..col + 1))
}

/// An end among the squares that go moves to the nearest that stays.
fn without(case: &Case, rows: Range<i64>, cols: Range<i64>) -> Case {
    let size = Size::new(
        case.size.width - (cols.end - cols.start),
        case.size.height - (rows.end - rows.start),
    );
    let shift = |at: i64, gone: &Range<i64>, length: i64| {
        (at - (at.clamp(gone.start, gone.end) - gone.start)).min(length - 1)
    };
    let moved = |square: Square| {
        Square::new(
            shift(square.row, &rows, size.height),
            shift(square.col, &cols, size.width),
        )
    };
    let staying = case
        .blocks
        .iter()
        .filter(|block| !rows.contains(&block.row) && !cols.contains(&block.col));
    Case {
        size,
        start: moved(case.start),
        end: case.end.map(moved),
        blocks: staying.map(|&block| moved(block)).collect(),
        leaper: case.leaper,
        numbers: case.numbers.clone(),
    }
}

/// With one end moved along the shortest path towards the other.
fn along_the_path(problem: &Problem, case: &Case) -> impl Iterator<Item = Case> {
    let path = problem
        .board(case)
        .ok()
        .and_then(|board| shortest_path(&board, case.leaper))
        .unwrap_or_default();
    halves(path.len() as i64 / 2).flat_map(move |moves| {
        let moves = moves as usize;
        [
            Case {
                start: path[moves],
                ..case.clone()
            },
            Case {
                end: Some(path[path.len() - 1 - moves]),
                ..case.clone()
            },
        ]
    })
}

fn towards_the_corner(case: &Case) -> impl Iterator<Item = Case> {
    steps(case.side_reached() - 1).flat_map(move |(rows, cols)| {
        let step = Square::new(rows, cols);
        let (start, end) = (case.start - step, case.end.map(|end| end - step));
        [(start, end), (start, case.end), (case.start, end)].map(|(start, end)| Case {
            start,
            end,
            ..case.clone()
        })
    })
}
