//! The knight and its relatives.

use std::{fmt, str::FromStr};

use super::{BoardError, Leap, Square};
use crate::words::excerpt;

/// A piece that jumps a fixed number of squares one way and another number the other.
///
/// ```
/// use knightpath::Leaper;
///
/// assert_eq!("camel".parse(), Leaper::new(3, 1));
/// assert_eq!(Leaper::new(2, 1)?, Leaper::KNIGHT);
/// # Ok::<(), knightpath::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Leaper {
    short: u32,
    long: u32,
}

/// The leapers that have names.
pub const NAMED_LEAPERS: [(&str, Leaper); 4] = [
    ("knight", Leaper::KNIGHT),
    ("camel", Leaper { short: 1, long: 3 }),
    ("zebra", Leaper { short: 2, long: 3 }),
    ("giraffe", Leaper { short: 1, long: 4 }),
];

impl Default for Leaper {
    fn default() -> Self {
        Self::KNIGHT
    }
}

impl Leaper {
    /// The (1,2)-leaper.
    pub const KNIGHT: Self = Self { short: 1, long: 2 };

    /// The (`a`,`b`)-leaper. Only (0,0), which cannot move, is refused.
    pub fn new(a: u32, b: u32) -> Result<Self, BoardError> {
        match a.max(b) {
            0 => Err(BoardError::NotAPiece("0,0".into())),
            long => Ok(Self {
                short: a.min(b),
                long,
            }),
        }
    }

    /// The two sides of the leap, the shorter first.
    pub fn sides(self) -> (u32, u32) {
        (self.short, self.long)
    }

    /// The longer side.
    pub(crate) fn reach(self) -> i64 {
        self.long.into()
    }

    /// Whether one leap joins the two squares.
    pub fn joins(self, from: Square, to: Square) -> bool {
        let rows = from.row.abs_diff(to.row);
        let cols = from.col.abs_diff(to.col);
        (rows.min(cols), rows.max(cols)) == (self.short.into(), self.long.into())
    }

    /// The squares one leap from `from`, on or off any board, in reading order.
    pub fn destinations(self, from: Square) -> impl Iterator<Item = Square> {
        let leap = move |(rows, cols)| {
            Some(Square::new(
                from.row.checked_add(rows)?,
                from.col.checked_add(cols)?,
            ))
        };
        self.leaps().into_iter().filter_map(leap)
    }

    /// It cannot cross so many rows and columns in fewer moves: one gains at most its longer side along an axis,
    /// and both its sides in all.
    pub(crate) fn least_moves(self, rows: u64, cols: u64) -> usize {
        let (short, long) = (u64::from(self.short), u64::from(self.long));
        let by_axis = rows.max(cols).div_ceil(long);
        by_axis.max((rows + cols).div_ceil(short + long)) as usize
    }

    /// The distinct leaps as (rows, columns), in the reading order of the squares they reach. Reversing the
    /// list reverses each leap.
    pub(crate) fn leaps(self) -> Vec<Leap> {
        let mut leaps = self.leap_table().to_vec();
        leaps.sort_unstable();
        leaps.dedup();
        leaps
    }

    pub(crate) const fn leap_table(self) -> [Leap; 8] {
        let (a, b) = (self.short as i64, self.long as i64);
        [
            (-b, -a),
            (-b, a),
            (-a, -b),
            (-a, b),
            (a, -b),
            (a, b),
            (b, -a),
            (b, a),
        ]
    }
}

impl FromStr for Leaper {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let named = NAMED_LEAPERS
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        let numbered = || {
            let leap = Square::from_pair(text)?;
            Self::new(leap.row.try_into().ok()?, leap.col.try_into().ok()?).ok()
        };
        named
            .map(|&(_, leaper)| leaper)
            .or_else(numbered)
            .ok_or_else(|| BoardError::NotAPiece(excerpt(text)))
    }
}

impl fmt::Display for Leaper {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match NAMED_LEAPERS.iter().find(|(_, leaper)| leaper == self) {
            Some((name, _)) => out.write_str(name),
            None => write!(out, "({},{})-leaper", self.short, self.long),
        }
    }
}
