//! Gives every node two moves, by augmenting paths. The graph is bipartite, so where that fails no cover by
//! cycles exists.

use super::{
    SolveError,
    graph::{Graph, NOBODY, Node},
};
use crate::Budget;

/// Past this many nodes a hub's many moves are tried last, because reading them costs more than a local search.
const SMALL_GRAPH: usize = 400;

#[derive(Debug)]
pub struct Coverer {
    /// For each node reached, the node that it was reached from.
    via: Vec<u32>,
    /// The nodes reached that have the root's colour.
    reached: Vec<u32>,
    /// The nodes reached that have the other colour.
    crossed: Vec<u32>,
}

impl Coverer {
    pub fn new(graph: &Graph) -> Self {
        Self {
            via: vec![NOBODY; graph.bound()],
            reached: Vec::new(),
            crossed: Vec::new(),
        }
    }

    /// After a failure: nodes of one colour that need more moves than their neighbours can take.
    pub fn crowd(&self) -> Vec<Node> {
        self.reached.iter().map(|&node| node as Node).collect()
    }

    pub fn cover(&mut self, graph: &mut Graph, budget: &Budget) -> Result<(), SolveError> {
        // The clock is read after about so much work, where a long search counts for more.
        let mut searches = 0;
        for at in 0..graph.nodes.len() {
            while graph.has_room(graph.node(at)) {
                searches += 1 + self.reached.len() / 64;
                if searches > 256 {
                    budget.check()?;
                    searches = 0;
                }
                if !self.augment(graph, graph.node(at)) {
                    return Err(SolveError::Stuck(
                        self.crowd(),
                        "Once the forced moves are made, and those that close a loop early are ruled out, too few are left for <squares>.",
                    ));
                }
            }
        }
        Ok(())
    }

    /// Gains `root` a move, along the shortest path of alternately unused and used moves to a node with room.
    pub fn augment(&mut self, graph: &mut Graph, root: Node) -> bool {
        for node in self.reached.drain(..).chain(self.crossed.drain(..)) {
            self.via[node as usize] = NOBODY;
        }
        let Some((mut near, mut far)) = self.seek_room(graph, root) else {
            return false;
        };
        while near != root {
            let previous = self.via[near] as Node;
            graph.unlink(previous, near);
            graph.link(near, far);
            near = self.via[previous] as Node;
            far = previous;
        }
        graph.link(root, far);
        true
    }

    fn seek_room(&mut self, graph: &Graph, root: Node) -> Option<(Node, Node)> {
        self.via[root] = root as u32;
        self.reached.push(root as u32);
        let (mut next, mut put_off) = (0, None);
        loop {
            let near = match self.reached.get(next).map(|&node| node as Node) {
                Some(node) => {
                    next += 1;
                    if graph.is_hub(node) && graph.nodes.len() > SMALL_GRAPH {
                        put_off = Some(node);
                        continue;
                    }
                    node
                }
                None => put_off.take()?,
            };
            for far in graph.neighbours(near) {
                if self.via[far] != NOBODY || graph.is_linked(near, far) {
                    continue;
                }
                if graph.has_room(far) {
                    return Some((near, far));
                }
                self.via[far] = near as u32;
                self.crossed.push(far as u32);
                for mate in graph.mates(far) {
                    if self.via[mate] == NOBODY && !graph.is_required(far, mate) {
                        self.via[mate] = far as u32;
                        self.reached.push(mate as u32);
                    }
                }
            }
        }
    }
}
