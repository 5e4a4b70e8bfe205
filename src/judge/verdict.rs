//! Judging someone's answer. Any shortest path is right.

use crate::board::{Board, Leaper, Size, Square};
use crate::budget::unbounded;
use crate::chess::{Bar, Position};
use crate::format::Answer;
use crate::path::{Distances, OpenBoard};
use crate::tour::TourError;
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
    Numbering(TourError),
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
    /// By pieces, and how.
    Barred(Leap, String),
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
            | Self::Barred(leap, _)
            | Self::TooLong { leap, .. } => Some(leap.number),
        }
    }

    /// The infinite board has no size.
    pub fn describe(&self, size: impl Into<Option<Size>>, leaper: Leaper) -> String {
        let size = size.into();
        let name =
            |square: Square| size.map_or_else(|| format!("({square})"), |size| size.name(square));
        self.describe_by(&name, leaper)
    }

    pub(super) fn describe_by(&self, name: &dyn Fn(Square) -> String, leaper: Leaper) -> String {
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
            Self::Barred(leap, ref how) => {
                format!("move {} lands on a square that is {how}", named(leap))
            }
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
    let course = Course {
        board: Some(board),
        start: board.start(),
        destination: board.destination(),
        leaper,
    };
    judge_on(&course, fewest, answer)
}

/// For a position without stops.
pub fn judge_position(
    position: &Position,
    leaper: Leaper,
    fewest: Option<usize>,
    answer: &Answer,
) -> Result<(), Mistake> {
    let board = position.board();
    let course = Course {
        board: Some(position.grid()),
        start: board.start(),
        destination: board.destination(),
        leaper,
    };
    judge_on(&course, fewest, answer).map_err(|mistake| match mistake {
        Mistake::Blocked(leap) => match position.bar(leap.to) {
            None | Some(Bar::Wall) => mistake,
            Some(bar) => Mistake::Barred(leap, bar.describe(board.size())),
        },
        other => other,
    })
}

/// For the knight on the infinite board.
pub fn judge_infinite(
    start: Square,
    destination: Square,
    fewest: Option<usize>,
    answer: &Answer,
) -> Result<(), Mistake> {
    let course = Course {
        board: None,
        start: Some(start),
        destination: Some(destination),
        leaper: Leaper::KNIGHT,
    };
    judge_on(&course, fewest, answer)
}

struct Course<'a> {
    board: Option<&'a Board>,
    start: Option<Square>,
    destination: Option<Square>,
    leaper: Leaper,
}

fn judge_on(course: &Course, fewest: Option<usize>, answer: &Answer) -> Result<(), Mistake> {
    match &answer.path {
        Some(Ok(path)) => judge_path(course, fewest, path)?,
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

fn judge_path(course: &Course, fewest: Option<usize>, path: &[Square]) -> Result<(), Mistake> {
    let (Some(&first), Some(&last)) = (path.first(), path.last()) else {
        return Err(Mistake::NoSquares);
    };
    if let Some(start) = course.start.filter(|&start| start != first) {
        return Err(Mistake::Begins { at: first, start });
    }
    let moves = path.len() - 1;
    let leap = |number: usize| Leap {
        number,
        from: path[number - 1],
        to: path[number],
    };
    for leap in (1..=moves).map(leap) {
        if course
            .board
            .is_some_and(|board| !board.size().contains(leap.to))
        {
            return Err(Mistake::OffBoard(leap));
        }
        if !course.leaper.joins(leap.from, leap.to) {
            return Err(Mistake::NotALeap(leap));
        }
        if course.board.is_some_and(|board| !board.is_open(leap.to)) {
            return Err(Mistake::Blocked(leap));
        }
    }
    if let Some(destination) = course
        .destination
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
            leap: leap(first_wasted(course, fewest, path)),
            moves,
            fewest,
        }),
        _ => Ok(()),
    }
}

/// The first move of a legal, overlong path that does not bring the destination a move nearer.
fn first_wasted(course: &Course, fewest: usize, path: &[Square]) -> usize {
    let last = path[path.len() - 1];
    let stored = course
        .board
        .map(|board| unbounded(|budget| Distances::new(board, course.leaper, last, budget)));
    let mut infinite = OpenBoard::new(None);
    let mut left = |square| match &stored {
        Some(distances) => distances.get(square),
        None => infinite.distance(square, last).map(|moves| moves as usize),
    };
    (1..=fewest)
        .find(|&step| left(path[step]) != Some(fewest - step))
        .unwrap_or(fewest + 1)
}
