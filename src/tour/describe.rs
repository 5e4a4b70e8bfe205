//! What kind of tour this is: its symmetries, its crossings, and whether it is magic. All in linear time.

use itertools::Itertools;
use strum::VariantArray;

use super::{Form, Move, MoveTable, Tour, TourKind, moves::DOWNWARD};
use crate::{Budget, Size, Square, Stoppable, board::Rectangle, words::listed};

#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Symmetry {
    HalfTurn,
    QuarterTurn,
    Mirror,
}

type Motion = fn(Size, Square) -> Square;

impl Symmetry {
    /// Those of this kind that a board of `size` has.
    fn motions(self, size: Size) -> &'static [Motion] {
        const MIRRORS: [Motion; 4] = [
            |size, at| Square::new(size.height - 1 - at.row, at.col),
            |size, at| Square::new(at.row, size.width - 1 - at.col),
            |_, at| Square::new(at.col, at.row),
            |size, at| size.opposite(Square::new(at.col, at.row)),
        ];
        match (self, size.width == size.height) {
            (Self::HalfTurn, _) => &[Size::opposite],
            (Self::QuarterTurn, true) => &[|size, at| Square::new(at.col, size.width - 1 - at.row)],
            (Self::QuarterTurn, false) => &[],
            (Self::Mirror, true) => &MIRRORS,
            (Self::Mirror, false) => &MIRRORS[..2],
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Description {
    pub symmetries: Vec<Symmetry>,
    /// Pairs of moves.
    pub crossings: u64,
    /// A square from which the numbers give every row and column one sum: the tour's first, if that will do.
    pub magic_from: Option<Square>,
}

impl Description {
    /// "half-turn and mirror symmetry".
    pub fn symmetry(&self) -> String {
        match &self.symmetries[..] {
            [] => "no symmetry".into(),
            kinds => listed(kinds.iter().map(Symmetry::to_string), usize::MAX) + " symmetry",
        }
    }
}

pub fn describe(tour: &Tour, budget: &Budget) -> Stoppable<Description> {
    let table = tour.table.in_form(Form::TwoWay);
    let bounds = table.board().open_bounds();
    let has = |symmetry: &Symmetry| {
        let mut motions = symmetry.motions(bounds.size()).iter();
        motions.any(|&motion| is_unchanged(&table, bounds, motion))
    };
    Ok(Description {
        symmetries: Symmetry::VARIANTS.iter().copied().filter(has).collect(),
        crossings: crossings(&table, budget)?,
        magic_from: magic_from(tour, bounds, budget)?,
    })
}

fn is_unchanged(table: &MoveTable, bounds: Rectangle, motion: Motion) -> bool {
    let moved = |square| bounds.on_board(motion(bounds.size(), bounds.within(square)));
    bounds.squares().all(|from| {
        let mut moves = table.moves_from(from);
        moves.all(|step| table.has_move(moved(from), moved(step.destination(from))))
    })
}

/// Each move is taken at its upper end, where it is one of the four high bits of a two-way table.
fn crossings(table: &MoveTable, budget: &Budget) -> Stoppable<u64> {
    let rows: Vec<&[u8]> = table.rows().collect();
    // Two moves can cross only if the later upper end lies so near the earlier.
    let offsets = (1..=3)
        .map(|right| (0, right))
        .chain((-3..=3).map(|right| (1, right)));
    let mut total = 0;
    for (down, right) in offsets {
        budget.check()?;
        let counts = crossings_by_cells(Square::new(down, right));
        for (upper, lower) in rows.iter().zip(&rows[down as usize..]) {
            let upper = upper.iter().skip((-right).max(0) as usize);
            let pairs = upper.zip(lower.iter().skip(right.max(0) as usize));
            total += pairs
                .map(|(a, b)| u64::from(counts[usize::from(a & DOWNWARD | b >> 4)]))
                .sum::<u64>();
        }
    }
    Ok(total)
}

/// For a square's downward moves, in the high bits, and in the low ones those of the square `offset` from it.
fn crossings_by_cells(offset: Square) -> [u8; 256] {
    let side = |from: Square, to: Square, point: Square| {
        let (line, point) = (to - from, point - from);
        (line.row * point.col - line.col * point.row).signum()
    };
    let cross = |first: Move, second: Move| {
        let (a, b) = (Square::default(), first.destination(Square::default()));
        let (c, d) = (offset, second.destination(offset));
        side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0
    };
    std::array::from_fn(|cells| {
        let (upper, lower) = (cells as u8 & DOWNWARD, (cells as u8) << 4);
        let crossed = |first| {
            Move::among(lower)
                .filter(|&second| cross(first, second))
                .count()
        };
        Move::among(upper).map(crossed).sum::<usize>() as u8
    })
}

fn magic_from(tour: &Tour, bounds: Rectangle, budget: &Budget) -> Stoppable<Option<Square>> {
    let size = bounds.size();
    if size.width != size.height || tour.squares() < size.area() || tour.kind() == TourKind::Tourney
    {
        return Ok(None);
    }
    // Those of the rows, and then of the columns.
    let mut sums = vec![0; 2 * size.width as usize];
    let add = |sums: &mut [usize], square: Square, amount| {
        let square = bounds.within(square);
        sums[square.row as usize] += amount;
        sums[(size.width + square.col) as usize] += amount;
    };
    for (number, visit) in tour.visits().enumerate() {
        budget.check_at(number)?;
        add(&mut sums, visit.square, number);
    }
    let starts = if tour.kind() == TourKind::Closed {
        size.area()
    } else {
        1
    };
    for (place, visit) in tour.visits().take(starts).enumerate() {
        budget.check_at(place)?;
        if sums.iter().all_equal() {
            return Ok(Some(visit.square));
        }
        // Beginning a square later makes this one the last. Every number also falls by one, which keeps the sums' differences.
        add(&mut sums, visit.square, size.area());
    }
    Ok(None)
}
