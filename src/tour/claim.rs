//! What a file says is a tour, and the verdict on it.

use super::{Entry, Tour, TourError, TourKind, verify_cover, verify_moves, verify_order};
use crate::{Board, Size, Square, board::file_name};

#[derive(Debug)]
pub struct Claim {
    /// The squares that have to be covered.
    pub board: Board,
    pub visits: Visits,
    pub notation: Notation,
    /// How the text was read, if that needs saying.
    pub note: Option<String>,
}

/// The first two have an item for each square of the board, in reading order.
#[derive(Debug)]
pub enum Visits {
    Table(Vec<Entry>),
    Numbered(Vec<Option<u32>>),
    Listed(Vec<Square>),
}

/// How the file writes its squares, so that a verdict can name them in the same way. A list would write the top-left
/// square as `origin`, where the row of a name is its rank, negated.
#[derive(Clone, Copy, Debug)]
pub enum Notation {
    Grid,
    Names { origin: Square },
    Pairs { origin: Square },
}

impl Notation {
    pub fn name(self, size: Size, square: Square) -> String {
        match self {
            Self::Grid => format!("{} ({square})", size.name(square)),
            Self::Names { origin } => format!(
                "{}{}",
                file_name(square.col + origin.col),
                -square.row - origin.row
            ),
            Self::Pairs { origin } => format!("({})", square + origin),
        }
    }
}

#[derive(Debug)]
pub struct Checked {
    pub board: Board,
    notation: Notation,
    pub verdict: Result<Tour, TourError>,
    /// The squares in turn, as far as the file gives them. A move table that is no tour gives none.
    pub order: Vec<Square>,
    /// A closed move table has no first square, and may be read from any, either way round.
    pub has_ends: bool,
}

impl Claim {
    /// Also refuses a tour that begins or ends elsewhere than `from` and `to`.
    pub fn check(self, from: Option<Square>, to: Option<Square>) -> Checked {
        let board = &self.board;
        let mut order = Vec::new();
        let mut verdict = match self.visits {
            Visits::Table(entries) => all_reached(board, |at| entries[at] != Entry::Unreached)
                .and_then(|()| verify_moves(board, &entries))
                .and_then(verify_cover),
            Visits::Numbered(numbers) => numbered_order(board.size(), numbers.iter().copied())
                .and_then(|squares| {
                    order = squares;
                    all_reached(board, |at| numbers[at].is_some())?;
                    verify_order(board, &order)
                }),
            Visits::Listed(squares) => {
                order = squares;
                verify_order(board, &order)
            }
        };
        let is_open = verdict
            .as_ref()
            .is_ok_and(|tour| tour.kind() == TourKind::Open);
        let has_ends = !order.is_empty() || is_open;
        if let Ok(tour) = &verdict {
            let fault = if has_ends {
                wrong_end(tour, from, to)
            } else {
                wrong_cut(tour, from, to)
            };
            if let Some(fault) = fault {
                order = tour.order();
                verdict = Err(fault);
            }
        }
        Checked {
            board: self.board,
            notation: self.notation,
            verdict,
            order,
            has_ends,
        }
    }
}

impl Checked {
    pub fn describe(&self, error: &TourError) -> String {
        error.describe(&|square| self.notation.name(self.board.size(), square))
    }
}

fn wrong_end(tour: &Tour, from: Option<Square>, to: Option<Square>) -> Option<TourError> {
    if let Some(from) = from
        && from != tour.first
    {
        return Some(TourError::BeginsElsewhere(tour.first, from));
    }
    let to = to?;
    let last = tour.visits().last()?.square;
    (last != to).then_some(TourError::EndsElsewhere(last, to))
}

/// A closed move table may be cut at any of its moves, so the two ends need only be joined by one.
fn wrong_cut(tour: &Tour, from: Option<Square>, to: Option<Square>) -> Option<TourError> {
    let (from, to) = from.zip(to)?;
    let last = tour.previous(from)?;
    (last != to && tour.next(from) != Some(to)).then_some(TourError::EndsElsewhere(last, to))
}

fn all_reached(board: &Board, is_reached: impl Fn(usize) -> bool) -> Result<(), TourError> {
    let size = board.size();
    let unnumbered = (0..size.area())
        .filter(|&at| !is_reached(at))
        .map(|at| size.square(at));
    let mut unreached = unnumbered.filter(|&square| board.is_open(square));
    match unreached.next() {
        Some(first) => Err(TourError::Unreached(first, 1 + unreached.count())),
        None => Ok(()),
    }
}

/// The squares of a grid in the order of their `numbers`, which run from 0 or from 1.
pub fn numbered_order(
    size: Size,
    numbers: impl Iterator<Item = Option<u32>> + Clone,
) -> Result<Vec<Square>, TourError> {
    const GAP: u32 = u32::MAX;
    let lowest = u32::from(!numbers.clone().any(|number| number == Some(0)));
    let mut places = vec![GAP; numbers.clone().flatten().count()];
    let mut too_high = None;
    for (at, number) in numbers.enumerate() {
        let Some(number) = number else { continue };
        match places.get_mut((number - lowest) as usize) {
            Some(place @ &mut GAP) => *place = at as u32,
            Some(_) => return Err(TourError::NumberRepeated(size.square(at), number.into())),
            None => too_high = too_high.or(Some(size.square(at))),
        }
    }
    match too_high.zip(places.iter().position(|&place| place == GAP)) {
        Some((square, gap)) => Err(TourError::NumberSkipped(
            square,
            gap as i64 + i64::from(lowest),
        )),
        None => Ok(places
            .into_iter()
            .map(|at| size.square(at as usize))
            .collect()),
    }
}
