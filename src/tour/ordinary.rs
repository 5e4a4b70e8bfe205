//! Tours that need no symmetry: choose the method, cover the board, obfuscate, join.

use super::{
    Aim, Form, Goal, Method, Move, MoveTable, NoTour, Request, Tour, TourKind,
    methods::{braid, divide, neural, rectangle, warnsdorff},
    scramble::scramble,
    solver,
};
use crate::{Board, Budget, Leaper, Random, Square};

/// An open tour that ends on `to`.
pub fn find_to(
    board: &Board,
    request: &Request,
    to: Square,
    cancel: &Budget,
) -> Result<Tour, NoTour> {
    let budget = &cancel.within(request.time_limit);
    let aim = Aim {
        goal: Goal::Open,
        from: request.from,
        to: Some(to),
    };
    if aim.from.is_some() {
        solver::end_colours(board, aim)?;
    }
    // A tour from the last square, read backwards, has one end right.
    let reversed = Request {
        from: Some(to),
        to: None,
        ..*request
    };
    let backwards = find_from(board, &reversed, cancel)?;
    let mut table = backwards.two_way();
    let far_end = backwards.visits().last().map_or(to, |visit| visit.square);
    if backwards.kind() == TourKind::Closed {
        table.toggle_along([far_end, to]);
    }
    let from = request.from.unwrap_or(far_end);
    if from != far_end {
        rectangle::check(board, aim)?;
        table = solver::solve(
            board,
            aim,
            Some(table),
            &mut Random::new(request.seed),
            budget,
        )?;
    }
    Ok(Tour::from_two_way(table, Some(from)))
}

/// Any tour whose last square is free. `cancel` can stop all of the work, but the time limit only a search.
pub fn find_from(board: &Board, request: &Request, cancel: &Budget) -> Result<Tour, NoTour> {
    if let Some(need) = request.method.unmet_need(board) {
        let misfit = format!(
            "{} does not fit this {} board: it needs {need}.",
            request.method,
            board.size()
        );
        return Err(NoTour::UnfitMethod(misfit));
    }
    let mut aim = Aim::new(request.goal, request.from);
    let is_roomy = !board.has_blocks() && board.size().shorter() >= 5;
    rectangle::check(board, aim)?;
    if is_roomy && aim.goal == Goal::Open && board.area().is_multiple_of(2) {
        // There is a closed tour, and it can be opened anywhere.
        aim.goal = Goal::Closed;
    }
    let random = &mut Random::new(request.seed);
    let budget = &cancel.within(request.time_limit);
    let mut table = cover(board, request.method, aim, random, budget)?;
    // A table that has its direction already is the answer as it stands.
    if table.form() == Form::OneWay && request.goal == Goal::Closed && !request.obfuscate {
        return Ok(Tour::from_one_way(
            table,
            request.from.unwrap_or_default(),
            1,
        ));
    }
    table.make_two_way();
    if request.obfuscate {
        scramble(&mut table, random, cancel)?;
    }
    if aim.goal != Goal::Tourney && (request.obfuscate || request.method.leaves_cycles()) {
        // The time limit is for searching.
        let budget = if request.is_construction(board) {
            cancel
        } else {
            budget
        };
        table = join(table, aim, random, budget, &mut |_, _| {})?;
    }
    if request.goal == Goal::Open {
        return Ok(opened(table, request.from));
    }
    Ok(Tour::from_two_way(table, request.from))
}

/// Only `divide` gives a one-way table.
fn cover(
    board: &Board,
    method: Method,
    aim: Aim,
    random: &mut Random,
    budget: &Budget,
) -> Result<MoveTable, NoTour> {
    Ok(match method {
        Method::Auto if board.has_blocks() => solver::solve(board, aim, None, random, budget)?,
        Method::Auto => rectangle::build(board, aim, random, budget)?,
        Method::Divide => divide::build(board, aim, random, budget)?,
        Method::Braid => braid::concentric(board, random, budget)?,
        Method::FourCover => braid::four_cover(board),
        Method::Warnsdorff => {
            let draft = warnsdorff::draft(board, random, budget)?;
            solver::solve(board, aim, Some(draft), random, budget)?
        }
        Method::Neural => {
            // A net with no solution never settles, so the verdict has to come from elsewhere.
            let mut model = cover(board, Method::Auto, aim, random, budget)?;
            model.make_two_way();
            neural::settle(model, random, budget)?
        }
    })
}

/// Switches rails while that merges cycles, and leaves any that are stuck to the solver.
fn join(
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
    let first = Some(tourney.first);
    let stride = (tourney.cycles - 1).div_ceil(most.max(1));
    let table = tourney.two_way();
    let aim = Aim::new(Goal::Closed, None);
    rectangle::check(table.board(), aim)?;
    let random = &mut Random::new(request.seed);
    let budget = &cancel.within(request.time_limit);
    let joined = join(table, aim, random, budget, &mut |table, left| {
        if left > 1 && (tourney.cycles - left).is_multiple_of(stride) {
            stages.push(Tour::from_two_way(table.clone(), first));
        }
    })?;
    stages.push(Tour::from_two_way(joined, first));
    Ok(stages)
}

/// The tour from `from`, with its ends not a move apart if one twist can make it so. Otherwise it is closed.
fn opened(mut table: MoveTable, from: Option<Square>) -> Tour {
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
    let mut table = tour.two_way();
    table.toggle_along(twist);
    Tour::from_two_way(table, Some(tour.first))
}

/// The squares between which moves are to be toggled. The closing move goes, the last square moves to a pivot that
/// was passed earlier, and the square after the pivot becomes the end.
fn twist(closed: &Tour) -> Option<[Square; 4]> {
    let first = closed.first;
    let last = closed.previous(first)?;
    for pivot in Move::ALL.map(|step| step.destination(last)) {
        if let Some(end) = closed.next(pivot)
            && pivot != first
            && !Leaper::KNIGHT.joins(end, first)
        {
            return Some([first, last, pivot, end]);
        }
    }
    None
}
