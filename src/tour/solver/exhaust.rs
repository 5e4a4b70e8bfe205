//! Exhaustive search: decide one move at a time, and draw every conclusion that follows.

use super::{
    SolveError,
    connect::{Break, alternating_parts, find_break},
    cover::Coverer,
    graph::{Graph, Node},
    mend::Cycles,
};
use crate::{Budget, Random};

/// Requires the moves that every cover has, and bans those that none has or that would close a loop early,
/// until nothing more follows.
pub fn deduce(graph: &mut Graph, coverer: &mut Coverer, budget: &Budget) -> Result<(), SolveError> {
    loop {
        budget.check()?;
        coverer.cover(graph, budget)?;
        let parts = alternating_parts(graph);
        for at in 0..graph.nodes.len() {
            let (node, mut cursor) = (graph.node(at), 0);
            while let Some(other) = graph.next_neighbour(node, &mut cursor) {
                if node > other || parts[node] == parts[other] || graph.is_required(node, other) {
                    continue;
                }
                if graph.is_linked(node, other) {
                    graph.require(node, other);
                } else {
                    graph.ban(node, other);
                }
            }
        }
        if !ban_short_loops(graph)? {
            break;
        }
    }
    match find_break(graph) {
        Some(Break::Apart(side) | Break::Hinge(_, side)) => Err(SolveError::Stuck(
            side,
            "Once the forced moves are made, too few are left to get to <squares> and away again.",
        )),
        None => Ok(()),
    }
}

/// Follows each chain of required moves and bans the move between its ends. True if any was banned.
fn ban_short_loops(graph: &mut Graph) -> Result<bool, SolveError> {
    let mut seen = vec![false; graph.bound()];
    let (mut chain, mut banned) = (Vec::new(), false);
    for at in 0..graph.nodes.len() {
        let start = graph.node(at);
        if seen[start] {
            continue;
        }
        seen[start] = true;
        chain.clear();
        chain.push(start);
        let ends = [start; 2].map(|mut end| {
            while let Some(next) = graph
                .mates(end)
                .find(|&mate| !seen[mate] && graph.is_required(end, mate))
            {
                seen[next] = true;
                chain.push(next);
                end = next;
            }
            end
        });
        if (3..graph.nodes.len()).contains(&chain.len()) && graph.is_usable(ends[0], ends[1]) {
            if graph.is_required(ends[0], ends[1]) {
                return Err(SolveError::Stuck(
                    chain,
                    "Forced moves through <squares> finish the tour before it has seen the other squares.",
                ));
            }
            graph.ban(ends[0], ends[1]);
            banned = true;
        }
    }
    Ok(banned)
}

#[derive(Debug)]
pub enum SearchOutcome<T> {
    Found(T),
    Refuted,
    Unfinished,
}

/// How often each node has been part of a dead end. Deciding moves there first keeps a proof local.
#[derive(Debug)]
pub struct Blame(Vec<u32>);

impl Blame {
    pub fn new(graph: &Graph) -> Self {
        Self(vec![1; graph.bound()])
    }

    fn add(&mut self, nodes: &[Node]) {
        let share = 64u32.div_ceil(nodes.len().max(1) as u32);
        for &node in nodes {
            self.0[node] = self.0[node].saturating_add(share);
        }
    }

    /// A used move of the shortest cycle that is still open to choice.
    fn choose(&self, graph: &Graph, cycle: &[Node], random: &mut Random) -> Option<(Node, Node)> {
        let moves = cycle
            .iter()
            .flat_map(|&node| graph.loose_mates(node).map(move |mate| (node, mate)));
        // 840 divides evenly by any number of moves up to eight.
        let urgency = |node: Node| {
            u64::from(self.0[node]) * 840 / graph.neighbours(node).take(9).count() as u64
        };
        moves.max_by_key(|&(a, _)| (urgency(a), random.bits()))
    }
}

/// Makes at most `decisions` decisions. Only what it has proved stays in the graph.
pub fn exhaust(
    graph: &mut Graph,
    coverer: &mut Coverer,
    blame: &mut Blame,
    decisions: usize,
    random: &mut Random,
    budget: &Budget,
) -> Result<SearchOutcome<()>, SolveError> {
    // Moves that are banned for now, and have yet to be tried as required.
    let mut untried = Vec::new();
    for _ in 0..decisions {
        let choice = match deduce(graph, coverer, budget) {
            Ok(()) => {
                let mut cycles = Cycles::merged(graph);
                if cycles.count == 1 {
                    return Ok(SearchOutcome::Found(()));
                }
                blame.choose(graph, &cycles.shortest(graph), random)
            }
            Err(SolveError::Stopped) => return Err(SolveError::Stopped),
            Err(SolveError::Stuck(nodes, _)) => {
                blame.add(&nodes);
                None
            }
        };
        if let Some((a, b)) = choice {
            untried.push((graph.checkpoint(), a, b));
            graph.ban(a, b);
        } else if let Some((checkpoint, a, b)) = untried.pop() {
            graph.rewind(checkpoint);
            graph.require(a, b);
        } else {
            return Ok(SearchOutcome::Refuted);
        }
    }
    // What was required before the first open decision has been proved, and stays.
    if let Some(&(checkpoint, ..)) = untried.first() {
        graph.rewind(checkpoint);
    }
    Ok(SearchOutcome::Unfinished)
}
