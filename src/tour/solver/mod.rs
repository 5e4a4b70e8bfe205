//! Tours of any board, or a proof that there is none.
//!
//! Cover the board with cycles, then take turns at mending them into one and at searching exhaustively, with
//! twice the effort each time. Effort is counted in steps and not in time, so a seed fixes the result.

mod connect;
mod cover;
mod draft;
mod exhaust;
mod graph;
mod mend;
mod proofs;

use cover::Coverer;
pub use draft::{join_quickly, open_moves};
use exhaust::Blame;
pub use exhaust::SearchOutcome;
use graph::{Graph, Node};
use mend::Cycles;
pub use proofs::{DEAD_ENDS, end_colours};

use super::{Aim, Goal, MoveTable, NoTour, Obstacle};
use crate::{Board, Budget, Random, Stoppable, Stopped};

/// In rounds of mending.
const FIRST_EFFORT: usize = 16;
/// A decision draws every conclusion, which is the work of several rounds.
const ROUNDS_PER_DECISION: usize = 8;

/// Why reasoning about the graph ended early.
enum SolveError {
    Stopped,
    /// These nodes rule a tour out, for this reason.
    Stuck(Vec<Node>, &'static str),
}

impl From<Stopped> for SolveError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

/// A two-way table that meets `aim`. It keeps what it can of `draft`, a two-way table for the same board.
pub fn solve(
    board: &Board,
    aim: Aim,
    draft: Option<MoveTable>,
    random: &mut Random,
    budget: &Budget,
) -> Result<MoveTable, NoTour> {
    let end_colours = end_colours(board, aim)?;
    if board.open_count() == 1 {
        return Ok(MoveTable::two_way(board));
    }
    let moves = &open_moves(board);
    proofs::check_moves(board, moves, aim)?;
    let mut table = draft::draft(board, moves, draft, random, budget)?;
    if aim.goal != Goal::Open
        && table.is_tourney()
        && (aim.goal == Goal::Tourney || join_quickly(&mut table, random, budget, &mut |_, _| {})?)
    {
        return Ok(table);
    }
    // It costs a search of the whole board, and so is tried only once the quick way has failed.
    let check_connection = || proofs::check_connection(board, moves, aim.goal);
    let mut graph = Graph::new(board, moves);
    graph.load(&table);
    drop(table);
    let hubs = graph.add_hubs(end_colours);
    if aim.goal == Goal::Open {
        for end in aim.from.into_iter().chain(aim.to) {
            graph.require(board.index(end), hubs[graph::colour(end)]);
        }
    }
    let mut coverer = Coverer::new(&graph);
    match coverer.cover(&mut graph, budget) {
        Err(SolveError::Stuck(crowd, _)) => {
            check_connection()?;
            return Err(proofs::crowding(board, &mut graph, &mut coverer, crowd, aim.goal).into());
        }
        Err(SolveError::Stopped) => return Err(NoTour::Undecided),
        Ok(()) if aim.goal == Goal::Tourney => return Ok(graph.to_table(board)),
        Ok(()) => {}
    }
    if mend(&mut graph, &mut coverer, FIRST_EFFORT, random, budget)? {
        return Ok(graph.to_table(board));
    }
    check_connection()?;
    match join(&mut graph, &mut coverer, random, budget) {
        Ok(()) => Ok(graph.to_table(board)),
        Err(SolveError::Stuck(nodes, reason)) => {
            Err(Obstacle::new(board, graph.squares(nodes), reason).into())
        }
        Err(SolveError::Stopped) => Err(NoTour::Undecided),
    }
}

/// True if so many `rounds` of local changes make the cover one cycle.
fn mend(
    graph: &mut Graph,
    coverer: &mut Coverer,
    rounds: usize,
    random: &mut Random,
    budget: &Budget,
) -> Stoppable<bool> {
    for _ in 0..rounds {
        budget.check()?;
        let mut cycles = Cycles::merged(graph);
        if cycles.count == 1 {
            return Ok(true);
        }
        cycles.shake(graph, coverer, random);
    }
    Ok(false)
}

/// Makes the cover one cycle. If search shows that nothing can, a cycle that would not join is blamed.
fn join(
    graph: &mut Graph,
    coverer: &mut Coverer,
    random: &mut Random,
    budget: &Budget,
) -> Result<(), SolveError> {
    let mut blame = Blame::new(graph);
    let mut effort = FIRST_EFFORT;
    loop {
        let refuted = SolveError::Stuck(
            Cycles::merged(graph).shortest(graph),
            "Cycles can cover the board, but every way to join them was tried and fails. One that resists runs through <squares>.",
        );
        // Before any decision is made, a dead end is a reason that a person can follow.
        if effort == FIRST_EFFORT {
            exhaust::deduce(graph, coverer, budget)?;
        }
        let decisions = effort / ROUNDS_PER_DECISION;
        match exhaust::exhaust(graph, coverer, &mut blame, decisions, random, budget)? {
            SearchOutcome::Found(()) => return Ok(()),
            SearchOutcome::Refuted => return Err(refuted),
            SearchOutcome::Unfinished => match exhaust::deduce(graph, coverer, budget) {
                Ok(()) => effort = effort.saturating_mul(2),
                Err(SolveError::Stopped) => return Err(SolveError::Stopped),
                Err(SolveError::Stuck(..)) => return Err(refuted),
            },
        }
        if mend(graph, coverer, effort, random, budget)? {
            return Ok(());
        }
    }
}
