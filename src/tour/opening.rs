//! Giving a tour the two ends that an open one should have.

use super::{Form, MoveTable, Tour, TourKind};
use crate::board::{Leaper, Square};

/// The tour from `from`, with its ends not a move apart if one twist can make it so. Otherwise it is closed.
pub(super) fn opened(mut table: MoveTable, from: Option<Square>) -> Tour {
    let is_end = |&square: &Square| table.cell(square).count_ones() == 1;
    let ends: Vec<Square> = table
        .board()
        .open_squares()
        .filter(is_end)
        .take(2)
        .collect();
    if let [a, b] = ends[..]
        && Leaper::KNIGHT.joins(a, b)
        && !table.has_move(a, b)
    {
        table.toggle_along([a, b]);
    }
    let tour = Tour::from_two_way(table, from.or(ends.first().copied()));
    if tour.kind() == TourKind::Open {
        return tour;
    }
    let Some(twist) = twist(&tour) else {
        return tour;
    };
    let mut table = tour.table().in_form(Form::TwoWay).into_owned();
    table.toggle_along(twist);
    Tour::from_two_way(table, Some(tour.first()))
}

/// The squares between which moves are to be toggled. The closing move goes, the last square moves to a pivot that
/// was passed earlier, and the square after the pivot becomes the end.
fn twist(closed: &Tour) -> Option<[Square; 4]> {
    let around = |square| super::Move::ALL.map(|step| step.destination(square));
    let first = closed.first();
    let last = around(first)
        .into_iter()
        .find(|&square| closed.next(square) == Some(first))?;
    for pivot in around(last) {
        if let Some(end) = closed.next(pivot)
            && pivot != first
            && !Leaper::KNIGHT.joins(end, first)
        {
            return Some([first, last, pivot, end]);
        }
    }
    None
}
