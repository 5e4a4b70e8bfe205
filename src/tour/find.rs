//! From a request to a tour: choose the method, cover the board, obfuscate, join.

use super::join::join;
use super::methods::{braid, divide, neural, rectangle, warnsdorff};
use super::opening::opened;
use super::request::has_holes;
use super::scramble::scramble;
use super::{
    Aim, Form, Goal, Method, MoveTable, NoTour, Request, Tour, TourKind, solver, symmetric,
};
use crate::board::{Board, Size, Square};
use crate::budget::Budget;
use crate::random::Random;

pub fn find_tour(board: &Board, request: &Request, cancel: &Budget) -> Result<Tour, NoTour> {
    match (request.goal, request.to) {
        (Goal::Open, Some(to)) => find_to(board, request, to, cancel),
        (Goal::Symmetric, _) => symmetric::find(board, request, cancel),
        (Goal::Open | Goal::Closed | Goal::Tourney, _) => find_from(board, request, cancel),
    }
}

fn find_to(board: &Board, request: &Request, to: Square, cancel: &Budget) -> Result<Tour, NoTour> {
    let budget = &cancel.within(request.time_limit);
    if let Some(from) = request.from {
        solver::check_ends(board, from, to)?;
    }
    // A tour from the last square, read backwards, has one end right.
    let reversed = Request {
        from: Some(to),
        to: None,
        ..*request
    };
    let backwards = find_from(board, &reversed, cancel)?;
    let mut table = backwards.table().in_form(Form::TwoWay).into_owned();
    let far_end = backwards.visits().last().map_or(to, |visit| visit.square);
    if backwards.kind() == TourKind::Closed {
        table.toggle_along([far_end, to]);
    }
    let from = request.from.unwrap_or(far_end);
    if from != far_end {
        if !has_holes(board) {
            let aim = Aim {
                goal: Goal::Open,
                from: Some(from),
            };
            rectangle::check(board, aim)?;
        }
        table = solver::solve_between(table, from, to, &mut Random::new(request.seed), budget)?;
    }
    Ok(Tour::from_two_way(table, Some(from)))
}

fn find_from(board: &Board, request: &Request, cancel: &Budget) -> Result<Tour, NoTour> {
    if let Some(need) = request.method.unmet_need(board) {
        return Err(NoTour::Misfit(need));
    }
    let mut aim = Aim {
        goal: request.goal,
        from: request.from,
    };
    let Size { width, height } = board.size();
    let is_roomy = !has_holes(board) && width.min(height) >= 5;
    if !has_holes(board) {
        rectangle::check(board, aim)?;
    }
    if is_roomy && aim.goal == Goal::Open && width * height % 2 == 0 {
        // There is a closed tour, and it can be opened anywhere.
        aim.goal = Goal::Closed;
    }
    let random = &mut Random::new(request.seed);
    let budget = &cancel.within(request.time_limit);
    let mut table = cover(board, request.method, aim, random, budget)?;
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
        Method::Auto if has_holes(board) => solver::solve(board, aim, None, random, budget)?,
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
