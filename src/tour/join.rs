//! Making one tour of a tourney's cycles.

use super::methods::rectangle;
use super::request::has_holes;
use super::{Aim, Form, Goal, MoveTable, NoTour, Request, Tour, TourKind, solver};
use crate::budget::Budget;
use crate::random::Random;

/// Switches rails while that merges cycles, and leaves any that are stuck to the solver.
pub(super) fn join(
    mut table: MoveTable,
    aim: Aim,
    random: &mut Random,
    budget: &Budget,
    merged: &mut dyn FnMut(&MoveTable, usize),
) -> Result<MoveTable, NoTour> {
    if solver::join_quickly(&mut table, random, &budget.untimed(), merged)? {
        return Ok(table);
    }
    solver::solve(&table.board().clone(), aim, Some(table), random, budget)
}

/// A tourney on its way to being one tour: itself, then at most `most` stages with ever fewer cycles.
pub fn joining_stages(
    tourney: &Tour,
    request: &Request,
    most: usize,
    cancel: &Budget,
) -> Result<Vec<Tour>, NoTour> {
    let mut stages = vec![tourney.clone()];
    if tourney.kind() != TourKind::Tourney {
        return Ok(stages);
    }
    let first = Some(tourney.first());
    let stride = (tourney.cycles() - 1).div_ceil(most.max(1));
    let table = tourney.table().in_form(Form::TwoWay).into_owned();
    let aim = Aim {
        goal: Goal::Closed,
        from: None,
    };
    if !has_holes(table.board()) {
        rectangle::check(table.board(), aim)?;
    }
    let random = &mut Random::new(request.seed);
    let budget = &cancel.within(request.time_limit);
    let joined = join(table, aim, random, budget, &mut |table, left| {
        if left > 1 && (tourney.cycles() - left).is_multiple_of(stride) {
            stages.push(Tour::from_two_way(table.clone(), first));
        }
    })?;
    stages.push(Tour::from_two_way(joined, first));
    Ok(stages)
}
