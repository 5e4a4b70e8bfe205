//! Turns a cover by cycles into one cycle by local changes. It finds most tours, and proves nothing.

use itertools::Itertools;

use super::{
    cover::Coverer,
    graph::{Graph, NOBODY, Node},
};
use crate::{Random, tour::union::Unions};

/// The cycles of a graph in which every node has two mates.
#[derive(Debug)]
pub struct Cycles {
    labels: Vec<u32>,
    lengths: Vec<u32>,
    unions: Unions,
    /// The nodes outside the longest cycle.
    outsiders: Vec<u32>,
    pub count: usize,
}

impl Cycles {
    /// Finds the cycles, and merges those that a rail joins.
    pub fn merged(graph: &mut Graph) -> Self {
        let mut labels = vec![NOBODY; graph.bound()];
        let mut lengths = Vec::new();
        for start in graph.all() {
            let mut previous = graph.mates(start).next().unwrap_or(start);
            let mut node = start;
            let mut length = 0;
            while labels[node] == NOBODY {
                labels[node] = lengths.len() as u32;
                let next = graph.onward(previous, node);
                previous = node;
                node = next;
                length += 1;
            }
            if length > 0 {
                lengths.push(length);
            }
        }
        let longest = lengths.iter().position_max().unwrap_or(0) as u32;
        let outsiders = graph
            .nodes
            .iter()
            .copied()
            .filter(|&node| labels[node as usize] != longest)
            .collect();
        let mut cycles = Self {
            labels,
            unions: Unions::new(lengths.len()),
            count: lengths.len(),
            lengths,
            outsiders,
        };
        for at in 0..cycles.outsiders.len() {
            if cycles.count > 1 {
                cycles.merge_at(graph, cycles.outsiders[at] as Node);
            }
        }
        cycles
    }

    fn of(&mut self, node: Node) -> u32 {
        self.unions.root(self.labels[node])
    }

    fn merge_at(&mut self, graph: &mut Graph, node: Node) {
        let mut cursor = 0;
        while let Some(other) = graph.next_neighbour(node, &mut cursor) {
            let (ours, theirs) = (self.of(node), self.of(other));
            if ours == theirs {
                continue;
            }
            let rail = graph.loose_mates(node).find_map(|a| {
                let b = graph.loose_mates(other).find(|&b| graph.is_usable(a, b))?;
                Some((a, b))
            });
            if let Some((a, b)) = rail {
                graph.unlink(node, a);
                graph.unlink(other, b);
                graph.link(node, other);
                graph.link(a, b);
                self.unions.merge(ours, theirs);
                self.lengths[ours.min(theirs) as usize] += self.lengths[ours.max(theirs) as usize];
                self.count -= 1;
            }
        }
    }

    fn roots(&mut self) -> Vec<u32> {
        (0..self.lengths.len() as u32)
            .filter(|&label| self.unions.root(label) == label)
            .sorted_by_key(|&root| self.lengths[root as usize])
            .collect()
    }

    pub fn shortest(&mut self, graph: &Graph) -> Vec<Node> {
        let shortest = self.roots()[0];
        graph
            .all()
            .filter(|&node| self.of(node) == shortest)
            .collect()
    }

    /// Forces a move out of every cycle but the longest, at random, and repairs the cover round it.
    pub fn shake(&mut self, graph: &mut Graph, coverer: &mut Coverer, random: &mut Random) {
        let longest = self.roots().pop();
        // For each cycle: how many ways out have been seen, and the one drawn from them.
        let mut exits = vec![(0, None); self.lengths.len()];
        for at in 0..self.outsiders.len() {
            let node = self.outsiders[at] as Node;
            let ours = self.of(node);
            if Some(ours) == longest {
                continue;
            }
            for other in graph
                .neighbours(node)
                .filter(|&other| self.of(other) != ours)
            {
                let (seen, exit) = &mut exits[ours as usize];
                *seen += 1;
                if random.below(*seen) == 0 {
                    *exit = Some((node, other));
                }
            }
        }
        for (a, b) in exits.into_iter().filter_map(|(_, exit)| exit) {
            if graph.is_loose(a) && graph.is_loose(b) {
                force(graph, coverer, a, b);
            }
        }
    }
}

fn force(graph: &mut Graph, coverer: &mut Coverer, a: Node, b: Node) {
    let checkpoint = graph.checkpoint();
    let [Some(evicted), _] = graph.require(a, b) else {
        return graph.rewind(checkpoint);
    };
    let repaired = coverer.augment(graph, evicted);
    graph.rewind(checkpoint);
    if !repaired {
        // No cover has this move. Released, it can be pushed out again.
        coverer.augment(graph, evicted);
    }
}
