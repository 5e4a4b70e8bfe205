//! From a request to a tour: choose the method, cover the board, obfuscate, join.

use std::time::Duration;

use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::methods::{braid, divide, neural, rectangle, warnsdorff};
use super::scramble::scramble;
use super::{Form, Move, MoveTable, Obstacle, Tour, TourKind, rails, solver};
use crate::board::{Board, Leaper, Size, Square};
use crate::budget::{Budget, Stopped};
use crate::random::Random;

/// How often cycles that no rail joins are shaken loose before the solver takes over.
const SHAKES: usize = 4;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    Auto,
    Warnsdorff,
    Neural,
    Divide,
    Braid,
    FourCover,
}

impl Method {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// What the method needs and `board` lacks.
    fn unmet_need(self, board: &Board) -> Option<&'static str> {
        let Size { width, height } = board.size();
        let (fits, need) = match self {
            Self::Auto | Self::Warnsdorff | Self::Neural => return None,
            Self::Divide => (
                width.min(height) >= 5 && width * height % 2 == 0,
                "both sides at least 5, and one even",
            ),
            Self::Braid => (
                width == height && width >= 6 && width % 2 == 0,
                "a square board with an even side of at least 6",
            ),
            Self::FourCover => (
                width.min(height) >= 8 && (width | height) % 4 == 0,
                "sides that are multiples of 4, from 8",
            ),
        };
        if !fits {
            Some(need)
        } else {
            has_holes(board).then_some("a board with no blocked squares")
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Closed,
    /// One path through every square. It may happen to close.
    Open,
    Tourney,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    pub method: Method,
    pub goal: Goal,
    /// The first square, which must be open.
    pub from: Option<Square>,
    /// The last square of an open tour, which must be open too.
    pub to: Option<Square>,
    pub obfuscate: bool,
    pub seed: u64,
    /// How long searching may take. The linear-time constructions do not count.
    pub time_limit: Duration,
}

impl Request {
    /// A closed tour by any method, within ten seconds.
    pub fn new(seed: u64) -> Self {
        let time_limit = Duration::from_secs(10);
        Self {
            method: Method::Auto,
            goal: Goal::Closed,
            from: None,
            to: None,
            obfuscate: false,
            seed,
            time_limit,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoTour {
    Impossible(Obstacle),
    /// The method does not fit the board; this is what it needs.
    Misfit(&'static str),
    Undecided,
}

impl From<Obstacle> for NoTour {
    fn from(obstacle: Obstacle) -> Self {
        Self::Impossible(obstacle)
    }
}

impl From<Stopped> for NoTour {
    fn from(_: Stopped) -> Self {
        Self::Undecided
    }
}

/// What a cover has to be.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub goal: Goal,
    pub from: Option<Square>,
}

fn has_holes(board: &Board) -> bool {
    board.open_count() < board.size().area()
}

impl Request {
    /// Whether the work is mostly search, so that the time limit holds for all of it.
    pub fn is_search(&self, board: &Board) -> bool {
        has_holes(board)
            || self.from.and(self.to).is_some()
            || matches!(self.method, Method::Warnsdorff | Method::Neural)
    }

    /// Whether the tour is built without any search that the time limit could cut short.
    pub fn is_construction(&self, board: &Board) -> bool {
        let size = board.size();
        !has_holes(board)
            && size.width.min(size.height) >= 5
            && self.to.is_none()
            && !matches!(self.method, Method::Warnsdorff | Method::Neural)
    }
}

pub fn find_tour(board: &Board, request: &Request, cancel: &Budget) -> Result<Tour, NoTour> {
    let Some(to) = request.to.filter(|_| request.goal == Goal::Open) else {
        return find_from(board, request, cancel);
    };
    let budget = &cancel.within(request.time_limit);
    if let Some(from) = request.from {
        solver::check_ends(board, from, to)?;
    }
    // A tour from the last square, read backwards, has one end right.
    let backwards = find_from(
        board,
        &Request {
            from: Some(to),
            to: None,
            ..*request
        },
        cancel,
    )?;
    let mut table = backwards.table().in_form(Form::TwoWay).into_owned();
    let far_end = backwards.visits().last().map_or(to, |visit| visit.square);
    if backwards.kind() == TourKind::Closed {
        table.toggle_along([far_end, to]);
    }
    let from = request.from.unwrap_or(far_end);
    if from != far_end {
        if !has_holes(board) {
            rectangle::check(
                board,
                Aim {
                    goal: Goal::Open,
                    from: Some(from),
                },
            )?;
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
    let (mut table, mut is_joined) = cover(board, request.method, aim, random, budget)?;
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
        is_joined = false;
    }
    if aim.goal != Goal::Tourney && !is_joined {
        let is_construction = request.is_construction(board);
        table = join(
            table,
            aim,
            random,
            if is_construction { cancel } else { budget },
            |_, _| {},
        )?;
    }
    if request.goal == Goal::Open {
        return Ok(opened(table, request.from));
    }
    Ok(Tour::from_two_way(table, request.from))
}

/// The method's cover of the board, and whether it is known to be one tour already. Only `divide` gives a one-way table.
fn cover(
    board: &Board,
    method: Method,
    aim: Aim,
    random: &mut Random,
    budget: &Budget,
) -> Result<(MoveTable, bool), NoTour> {
    Ok(match method {
        Method::Auto if has_holes(board) => {
            (solver::solve(board, aim, None, random, budget)?, true)
        }
        Method::Auto => (rectangle::build(board, aim, random, budget)?, true),
        Method::Divide => (divide::build(board, aim, random, budget)?, true),
        Method::Braid => (braid::concentric(board, random, budget)?, false),
        Method::FourCover => (braid::four_cover(board), false),
        Method::Warnsdorff => {
            let draft = warnsdorff::draft(board, random, budget)?;
            (
                solver::solve(board, aim, Some(draft), random, budget)?,
                true,
            )
        }
        Method::Neural => {
            // A net with no solution never settles, so the verdict has to come from elsewhere.
            let (mut model, _) = cover(board, Method::Auto, aim, random, budget)?;
            model.make_two_way();
            (neural::settle(model, random, budget)?, false)
        }
    })
}

/// Switches rails while that merges cycles, and leaves any that are stuck to the solver.
fn join(
    mut table: MoveTable,
    aim: Aim,
    random: &mut Random,
    budget: &Budget,
    merged: impl FnMut(&MoveTable, usize),
) -> Result<MoveTable, NoTour> {
    let mut stuck = rails::merge(&mut table, &budget.untimed(), merged)?;
    for _ in 0..SHAKES {
        // The solver needs several times the memory, which on a large board a few small cycles are not worth.
        if (1..table.size().area() / 1000).contains(&stuck.len()) {
            rails::shake(&mut table, &stuck, random);
            stuck = rails::merge(&mut table, &budget.untimed(), |_, _| {})?;
        }
    }
    if stuck.is_empty() {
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
    let joined = join(table, aim, random, budget, |table, left| {
        if left > 1 && (tourney.cycles() - left).is_multiple_of(stride) {
            stages.push(Tour::from_two_way(table.clone(), first));
        }
    })?;
    stages.push(Tour::from_two_way(joined, first));
    Ok(stages)
}

/// A tour whose ends are not a move apart, where one twist can make it so: the last square moves to a square
/// passed earlier, and the stretch after that one is walked backwards. Ends that stay a move apart are joined.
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
    let first = tour.first();
    let around = |square: Square| Move::ALL.map(|step| step.destination(square)).into_iter();
    let twist = around(first)
        .find(|&square| tour.next(square) == Some(first))
        .and_then(|last| {
            let mut pivots = around(last)
                .filter(|&pivot| pivot != first)
                .filter_map(|pivot| Some((pivot, tour.next(pivot)?)));
            let (pivot, end) = pivots.find(|&(_, end)| !Leaper::KNIGHT.joins(end, first))?;
            Some([first, last, pivot, end])
        });
    let Some(twist) = twist else { return tour };
    let mut table = tour.table().in_form(Form::TwoWay).into_owned();
    table.toggle_along(twist);
    Tour::from_two_way(table, Some(first))
}
