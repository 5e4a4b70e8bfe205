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
pub(super) use draft::{join_quickly, open_moves};
use exhaust::{Blame, Exhaustion};
use graph::{Graph, Node};
use mend::Cycles;
pub(super) use proofs::{check_ends, end_colours};

use super::obstacle::Cause;
use super::{Aim, Goal, MoveTable, NoTour};
use crate::board::{Board, Square};
use crate::budget::{Budget, Stopped};
use crate::random::Random;

/// In rounds of mending.
const FIRST_EFFORT: usize = 16;
/// A decision draws every conclusion, which is the work of several rounds.
const ROUNDS_PER_DECISION: usize = 8;

/// Why reasoning about the graph ended early.
enum Halt {
    Stopped,
    /// These nodes cannot all have two moves.
    Crowded(Vec<Node>),
    /// Required moves close this loop.
    Loop(Vec<Node>),
    /// These nodes cannot be both reached and left.
    Apart(Vec<Node>),
}

impl From<Stopped> for Halt {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

/// A two-way table that meets `aim`. It keeps what it can of `draft`, a two-way table for the same board.
pub(super) fn solve(
    board: &Board,
    aim: Aim,
    draft: Option<MoveTable>,
    random: &mut Random,
    budget: &Budget,
) -> Result<MoveTable, NoTour> {
    solve_to(board, aim, None, draft, random, budget)
}

/// Mends `draft` into an open tour with both its ends fixed. They have passed [`check_ends`].
pub(super) fn solve_between(
    draft: MoveTable,
    from: Square,
    to: Square,
    random: &mut Random,
    budget: &Budget,
) -> Result<MoveTable, NoTour> {
    let aim = Aim {
        goal: Goal::Open,
        from: Some(from),
    };
    solve_to(
        &draft.board().clone(),
        aim,
        Some(to),
        Some(draft),
        random,
        budget,
    )
}

fn solve_to(
    board: &Board,
    aim: Aim,
    to: Option<Square>,
    draft: Option<MoveTable>,
    random: &mut Random,
    budget: &Budget,
) -> Result<MoveTable, NoTour> {
    let end_colours = end_colours(board, aim)?;
    if board.open_count() == 1 {
        return Ok(MoveTable::two_way(board));
    }
    let moves = &open_moves(board);
    proofs::check_moves(board, moves, aim, to)?;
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
    for end in aim
        .from
        .into_iter()
        .chain(to)
        .filter(|_| aim.goal == Goal::Open)
    {
        graph.require(board.size().index(end), hubs[graph::colour(end)]);
    }
    let mut coverer = Coverer::new(&graph);
    match coverer.cover(&mut graph, budget) {
        Err(Halt::Crowded(crowd)) => {
            check_connection()?;
            return Err(proofs::crowding(&mut graph, &mut coverer, crowd, aim.goal).into());
        }
        Err(_) => return Err(NoTour::Undecided),
        Ok(()) if aim.goal == Goal::Tourney => return Ok(graph.to_table(board)),
        Ok(()) => {}
    }
    if mend(&mut graph, &mut coverer, FIRST_EFFORT, random, budget)? {
        return Ok(graph.to_table(board));
    }
    check_connection()?;
    let (cause, nodes) = match join(&mut graph, &mut coverer, random, budget) {
        Ok(None) => return Ok(graph.to_table(board)),
        Ok(Some(cycle)) => (Cause::Exhausted, cycle),
        Err(Halt::Crowded(nodes)) => (Cause::ForcedShort, nodes),
        Err(Halt::Loop(nodes)) => (Cause::ForcedLoop, nodes),
        Err(Halt::Apart(nodes)) => (Cause::ForcedApart, nodes),
        Err(Halt::Stopped) => return Err(NoTour::Undecided),
    };
    Err(cause.blaming(graph.squares(nodes)).into())
}

/// True if so many `rounds` of local changes make the cover one cycle.
fn mend(
    graph: &mut Graph,
    coverer: &mut Coverer,
    rounds: usize,
    random: &mut Random,
    budget: &Budget,
) -> Result<bool, Stopped> {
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

/// Makes the cover one cycle. If search shows that nothing can, returns a cycle that would not join.
fn join(
    graph: &mut Graph,
    coverer: &mut Coverer,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<Vec<Node>>, Halt> {
    let mut blame = None;
    let mut effort = FIRST_EFFORT;
    loop {
        let stubborn = Cycles::merged(graph).shortest(graph);
        if blame.is_none() {
            exhaust::deduce(graph, coverer, budget)?;
        }
        let blame = blame.get_or_insert_with(|| Blame::new(graph));
        match exhaust::exhaust(
            graph,
            coverer,
            blame,
            effort / ROUNDS_PER_DECISION,
            random,
            budget,
        )? {
            Exhaustion::Found => return Ok(None),
            Exhaustion::Refuted => return Ok(Some(stubborn)),
            Exhaustion::Unfinished => match exhaust::deduce(graph, coverer, budget) {
                Ok(()) => effort = effort.saturating_mul(2),
                Err(Halt::Stopped) => return Err(Halt::Stopped),
                Err(_) => return Ok(Some(stubborn)),
            },
        }
        if mend(graph, coverer, effort, random, budget)? {
            return Ok(None);
        }
    }
}
