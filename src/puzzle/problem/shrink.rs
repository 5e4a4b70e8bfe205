//! Makes an input on which a solver fails as small as the problem's limits allow.

use std::iter::successors;

use super::{Case, Problem};
use crate::board::{Size, Square};
use crate::puzzle::shrink::{first_failing, stretches};

/// Drops cases, and then simplifies those that are left, for as long as the input `fails`. `fails` answers `None` to
/// give up, which keeps the best input so far.
pub fn shrink_cases(
    problem: &Problem,
    mut cases: Vec<Case>,
    mut fails: impl FnMut(&[Case]) -> Option<bool>,
) -> Vec<Case> {
    loop {
        let candidates = fewer(&cases).chain(plainer(problem, &cases));
        let Some(smaller) = first_failing(candidates, |cases| fails(cases)) else {
            return cases;
        };
        cases = smaller;
    }
}

/// Each case alone, and then the list with a stretch left out.
fn fewer(cases: &[Case]) -> impl Iterator<Item = Vec<Case>> {
    let alone = cases.iter().map(|case| vec![case.clone()]);
    let without = stretches(cases.len() as i64)
        .map(|gone| [&cases[..gone.start as usize], &cases[gone.end as usize..]].concat());
    alone
        .chain(without)
        .filter(|fewer| (1..cases.len()).contains(&fewer.len()))
}

fn plainer(problem: &Problem, cases: &[Case]) -> impl Iterator<Item = Vec<Case>> {
    (0..cases.len()).flat_map(move |at| {
        simpler(&cases[at])
            .filter(|case| problem.check(case).is_ok())
            .map(move |case| {
                let mut cases = cases.to_vec();
                cases[at] = case;
                cases
            })
    })
}

/// Steps of rows, of columns and of both: `most` at first, and then ever half as many.
fn steps(most: i64) -> impl Iterator<Item = (i64, i64)> {
    let lengths =
        successors(Some(most), |length| Some(length / 2)).take_while(|&length| length > 0);
    lengths.flat_map(|length| [(length, length), (length, 0), (0, length)])
}

/// Cases one change simpler, the boldest first. Each is smaller, or has fewer blocks, or has ends nearer the
/// top-left, so shrinking ends.
fn simpler(case: &Case) -> impl Iterator<Item = Case> {
    let Size { width, height } = case.size;
    let cut = steps(width.max(height) / 2)
        .filter(move |&(rows, cols)| rows < height && cols < width)
        .flat_map(move |(rows, cols)| {
            let size = Size::new(width - cols, height - rows);
            [(0, 0), (rows, cols), (rows, 0), (0, cols)].map(|corner| cropped(case, corner, size))
        });
    let opened = stretches(case.blocks.len() as i64).map(|some| {
        let mut case = case.clone();
        case.blocks.drain(some.start as usize..some.end as usize);
        case
    });
    let farthest = case
        .ends()
        .map(|end| end.row.max(end.col))
        .fold(0, i64::max);
    let moved = steps(farthest).flat_map(move |(rows, cols)| {
        let start = case.start.offset((-rows, -cols));
        let end = case.end.map(|end| end.offset((-rows, -cols)));
        [(start, end), (start, case.end), (case.start, end)].map(|(start, end)| Case {
            start,
            end,
            ..case.clone()
        })
    });
    cut.chain(opened)
        .chain(moved)
        .filter(move |simpler| simpler != case)
}

/// The part of `size` that lies so many rows and columns in. An end outside it moves to its nearest square.
fn cropped(case: &Case, (rows, cols): (i64, i64), size: Size) -> Case {
    let within = |end: Square| {
        Square::new(
            (end.row - rows).clamp(0, size.height - 1),
            (end.col - cols).clamp(0, size.width - 1),
        )
    };
    Case {
        size,
        start: within(case.start),
        end: case.end.map(within),
        blocks: case
            .blocks
            .iter()
            .map(|block| block.offset((-rows, -cols)))
            .filter(|&block| size.contains(block))
            .collect(),
        leaper: case.leaper,
    }
}
