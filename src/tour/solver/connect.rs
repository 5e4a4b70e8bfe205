//! Depth-first searches over the graph: whether it hangs together, and which moves some cover can change.

use super::graph::{Graph, Node};

/// Why no single cycle can pass through every node.
#[derive(Debug)]
pub enum Break {
    /// These nodes, the smaller side, have no move to the others.
    Apart(Vec<Node>),
    /// The first node is the only link to the smaller side.
    Hinge(Node, Vec<Node>),
}

pub fn find_break(graph: &Graph) -> Option<Break> {
    let root = graph.node(0);
    // Entry times from 1, and the earliest that each node's subtree can reach.
    let mut entered = vec![0u32; graph.bound()];
    let mut earliest = vec![0u32; graph.bound()];
    let (mut stack, mut clock) = (vec![(root as u32, 0)], 1);
    entered[root] = 1;
    earliest[root] = 1;
    let mut hinge = None;
    while let Some((node, cursor)) = stack.last_mut() {
        let node = *node as Node;
        match graph.next_neighbour(node, cursor) {
            Some(next) if entered[next] == 0 => {
                clock += 1;
                entered[next] = clock;
                earliest[next] = clock;
                stack.push((next as u32, 0));
            }
            Some(next) => earliest[node] = earliest[node].min(entered[next]),
            None => {
                stack.pop();
                let Some(parent) = stack.last().map(|&(parent, _)| parent as Node) else {
                    break;
                };
                earliest[parent] = earliest[parent].min(earliest[node]);
                let is_everything_else = (clock - entered[node] + 2) as usize == graph.nodes.len();
                if earliest[node] >= entered[parent] && !is_everything_else {
                    hinge.get_or_insert((parent, entered[node]..=clock));
                }
            }
        }
    }
    let smaller_side = |times: std::ops::RangeInclusive<u32>| {
        let inside = 2 * times.clone().count() <= graph.nodes.len();
        graph
            .all()
            .filter(|&node| times.contains(&entered[node]) == inside)
            .collect()
    };
    if (clock as usize) < graph.nodes.len() {
        return Some(Break::Apart(smaller_side(1..=clock)));
    }
    hinge.map(|(hinge, times)| Break::Hinge(hinge, smaller_side(times)))
}

/// A node that Tarjan's search has entered and not yet left.
struct Call {
    node: u32,
    /// Whether it is left by its used moves, or by its unused ones.
    by_used: bool,
    time: u32,
    cursor: u32,
}

/// Labels the strongly connected parts of the graph in which unused moves lead from colour 0 and used ones
/// from colour 1. One cover differs from another by cycles of that graph, so a move between two parts is in
/// every cover or in none.
pub fn alternating_parts(graph: &Graph) -> Vec<u32> {
    const DONE: u32 = 1 << 31;
    // A node's entry time, lowered to the earliest it reaches, and at last its part with `DONE` set.
    let mut marks = vec![0u32; graph.bound()];
    let mut stack = Vec::new();
    let mut pending = Vec::new();
    let mut clock = 0;
    for root in graph.all() {
        let mut entering = (marks[root] == 0).then(|| (root, graph.colour(root) == 1));
        loop {
            if let Some((node, by_used)) = entering.take() {
                clock += 1;
                marks[node] = clock;
                stack.push(Call {
                    node: node as u32,
                    by_used,
                    time: clock,
                    cursor: 0,
                });
                pending.push(node as u32);
            }
            let Some(Call {
                node,
                by_used,
                time,
                cursor,
            }) = stack.last_mut()
            else {
                break;
            };
            let node = *node as Node;
            if let Some(next) = graph.next_neighbour(node, cursor) {
                if graph.is_linked(node, next) != *by_used
                    || (*by_used && graph.is_required(node, next))
                {
                    continue;
                }
                match marks[next] {
                    0 => entering = Some((next, !*by_used)),
                    mark => marks[node] = marks[node].min(mark),
                }
                continue;
            }
            if marks[node] == *time {
                while let Some(member) = pending.pop() {
                    marks[member as usize] = *time | DONE;
                    if member as Node == node {
                        break;
                    }
                }
            }
            stack.pop();
            if let Some(parent) = stack.last().map(|call| call.node as Node) {
                marks[parent] = marks[parent].min(marks[node]);
            }
        }
    }
    marks
}
