//! Judging someone's answer. Any shortest path is right.

use crate::board::{Board, Leaper, Square};
use crate::budget::unbounded;
use crate::format::Answer;
use crate::path::Distances;
use crate::words::counted;

/// The first thing wrong with an answer.
#[derive(Debug, PartialEq, Eq)]
pub struct Mistake {
    pub description: String,
    /// The place in the answer's path where it goes wrong.
    pub step: Option<usize>,
}

/// `fewest` is the right number of moves, if there is a path.
pub fn judge(
    board: &Board,
    leaper: Leaper,
    fewest: Option<usize>,
    answer: &Answer,
) -> Result<(), Mistake> {
    let mistake = |description| {
        Err(Mistake {
            description,
            step: None,
        })
    };
    match &answer.path {
        Some(Ok(path)) => judge_path(board, leaper, fewest, path)?,
        Some(Err(flaw)) => return mistake(flaw.describe(|square| board.size().name(square))),
        None => {}
    }
    let Some(said) = answer.moves else {
        return Ok(());
    };
    match fewest.map(|fewest| fewest as i64) {
        None if said == -1 => Ok(()),
        None => mistake(format!(
            "the answer is {said}, but there is no path, which is -1"
        )),
        Some(fewest) if said == fewest => Ok(()),
        Some(fewest) if said < 0 => mistake(format!(
            "the answer is {said}, but there is a path of {}",
            counted(fewest, "move")
        )),
        Some(fewest) => {
            let gap = counted(said.abs_diff(fewest), "move");
            let way = if said > fewest { "long" } else { "short" };
            mistake(format!(
                "the answer is {said}, which is {gap} too {way}; the fewest is {fewest}"
            ))
        }
    }
}

fn judge_path(
    board: &Board,
    leaper: Leaper,
    fewest: Option<usize>,
    path: &[Square],
) -> Result<(), Mistake> {
    let name = |square| board.size().name(square);
    let mistake = |step, description| {
        Err(Mistake {
            description,
            step: Some(step),
        })
    };
    let (Some(&first), Some(&last)) = (path.first(), path.last()) else {
        return Err(Mistake {
            description: "the path has no squares".into(),
            step: None,
        });
    };
    if let Some(start) = board.start().filter(|&start| start != first) {
        return mistake(
            0,
            format!(
                "the path begins at {}, but the start is {}",
                name(first),
                name(start)
            ),
        );
    }
    for (step, (&from, &to)) in (1..).zip(path.iter().zip(&path[1..])) {
        let fault = if !board.size().contains(to) {
            "leaves the board".into()
        } else if !leaper.joins(from, to) {
            format!("is not a {leaper}'s move")
        } else if !board.is_open(to) {
            "lands on a blocked square".into()
        } else {
            continue;
        };
        return mistake(
            step,
            format!("move {step}, {} to {}, {fault}", name(from), name(to)),
        );
    }
    let moves = path.len() - 1;
    if let Some(destination) = board
        .destination()
        .filter(|&destination| destination != last)
    {
        return mistake(
            moves,
            format!(
                "the path ends at {}, but the destination is {}",
                name(last),
                name(destination)
            ),
        );
    }
    match fewest.filter(|&fewest| fewest < moves) {
        None => Ok(()),
        Some(fewest) => {
            let step = first_wasted(board, leaper, fewest, path);
            let extra = counted(moves - fewest, "move");
            let from = name(path[step - 1]);
            let to = name(path[step]);
            let description = format!(
                "the path is legal but {extra} too long: {moves} where {fewest} will do. Move {step}, {from} to {to}, is the first off every shortest path"
            );
            mistake(step, description)
        }
    }
}

/// The first move of a legal, overlong path that does not bring the destination a move nearer.
fn first_wasted(board: &Board, leaper: Leaper, fewest: usize, path: &[Square]) -> usize {
    let left = unbounded(|budget| Distances::new(board, leaper, path[path.len() - 1], budget));
    (1..=fewest)
        .find(|&step| left.get(path[step]) != Some(fewest - step))
        .unwrap_or(fewest + 1)
}
