//! Judging someone's answer. Any shortest path is right.

use crate::board::{Board, Leaper, Size, Square};
use crate::budget::unbounded;
use crate::format::Answer;
use crate::path::Distances;
use crate::tour::Flaw;
use crate::words::counted;

/// One move of an answer's path. Moves count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leap {
    pub number: usize,
    pub from: Square,
    pub to: Square,
}

/// The first thing wrong with an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mistake {
    Count {
        said: i64,
        fewest: Option<usize>,
    },
    Numbering(Flaw),
    NoSquares,
    Begins {
        at: Square,
        start: Square,
    },
    Ends {
        at: Square,
        destination: Square,
        moves: usize,
    },
    OffBoard(Leap),
    NotALeap(Leap),
    Blocked(Leap),
    /// The path is legal. The leap is its first that lies on no shortest path.
    TooLong {
        leap: Leap,
        moves: usize,
        fewest: usize,
    },
}

impl Mistake {
    /// The place in the answer's path where it goes wrong.
    pub fn step(&self) -> Option<usize> {
        match *self {
            Self::Count { .. } | Self::Numbering(_) | Self::NoSquares => None,
            Self::Begins { .. } => Some(0),
            Self::Ends { moves, .. } => Some(moves),
            Self::OffBoard(leap)
            | Self::NotALeap(leap)
            | Self::Blocked(leap)
            | Self::TooLong { leap, .. } => Some(leap.number),
        }
    }

    pub fn describe(&self, size: Size, leaper: Leaper) -> String {
        let name = |square| size.name(square);
        let named =
            |leap: Leap| format!("{}, {} to {},", leap.number, name(leap.from), name(leap.to));
        match *self {
            Self::Count { said, fewest: None } => {
                format!("the answer is {said}, but there is no path, which is -1")
            }
            Self::Count {
                said: said @ ..0,
                fewest: Some(fewest),
            } => {
                format!(
                    "the answer is {said}, but there is a path of {}",
                    counted(fewest, "move")
                )
            }
            Self::Count {
                said,
                fewest: Some(fewest),
            } => {
                let gap = counted(said.abs_diff(fewest as i64), "move");
                let way = if said > fewest as i64 {
                    "long"
                } else {
                    "short"
                };
                format!("the answer is {said}, which is {gap} too {way}; the fewest is {fewest}")
            }
            Self::Numbering(ref flaw) => flaw.describe(name),
            Self::NoSquares => "the path has no squares".into(),
            Self::Begins { at, start } => format!(
                "the path begins at {}, but the start is {}",
                name(at),
                name(start)
            ),
            Self::Ends {
                at, destination, ..
            } => format!(
                "the path ends at {}, but the destination is {}",
                name(at),
                name(destination)
            ),
            Self::OffBoard(leap) => format!("move {} leaves the board", named(leap)),
            Self::NotALeap(leap) => format!("move {} is not a {leaper}'s move", named(leap)),
            Self::Blocked(leap) => format!("move {} lands on a blocked square", named(leap)),
            Self::TooLong {
                leap,
                moves,
                fewest,
            } => format!(
                "the path is legal but {} too long: {moves} where {fewest} will do. \
                 Move {} is the first off every shortest path",
                counted(moves - fewest, "move"),
                named(leap)
            ),
        }
    }
}

/// `fewest` is the right number of moves, if there is a path.
pub fn judge(
    board: &Board,
    leaper: Leaper,
    fewest: Option<usize>,
    answer: &Answer,
) -> Result<(), Mistake> {
    match &answer.path {
        Some(Ok(path)) => judge_path(board, leaper, fewest, path)?,
        Some(Err(flaw)) => return Err(Mistake::Numbering(flaw.clone())),
        None => {}
    }
    match answer.moves {
        Some(said) if said != fewest.map_or(-1, |fewest| fewest as i64) => {
            Err(Mistake::Count { said, fewest })
        }
        _ => Ok(()),
    }
}

fn judge_path(
    board: &Board,
    leaper: Leaper,
    fewest: Option<usize>,
    path: &[Square],
) -> Result<(), Mistake> {
    let (Some(&first), Some(&last)) = (path.first(), path.last()) else {
        return Err(Mistake::NoSquares);
    };
    if let Some(start) = board.start().filter(|&start| start != first) {
        return Err(Mistake::Begins { at: first, start });
    }
    let moves = path.len() - 1;
    let leap = |number: usize| Leap {
        number,
        from: path[number - 1],
        to: path[number],
    };
    for leap in (1..=moves).map(leap) {
        if !board.size().contains(leap.to) {
            return Err(Mistake::OffBoard(leap));
        }
        if !leaper.joins(leap.from, leap.to) {
            return Err(Mistake::NotALeap(leap));
        }
        if !board.is_open(leap.to) {
            return Err(Mistake::Blocked(leap));
        }
    }
    if let Some(destination) = board
        .destination()
        .filter(|&destination| destination != last)
    {
        return Err(Mistake::Ends {
            at: last,
            destination,
            moves,
        });
    }
    match fewest {
        Some(fewest) if fewest < moves => Err(Mistake::TooLong {
            leap: leap(first_wasted(board, leaper, fewest, path)),
            moves,
            fewest,
        }),
        _ => Ok(()),
    }
}

/// The first move of a legal, overlong path that does not bring the destination a move nearer.
fn first_wasted(board: &Board, leaper: Leaper, fewest: usize, path: &[Square]) -> usize {
    let left = unbounded(|budget| Distances::new(board, leaper, path[path.len() - 1], budget));
    (1..=fewest)
        .find(|&step| left.get(path[step]) != Some(fewest - step))
        .unwrap_or(fewest + 1)
}
