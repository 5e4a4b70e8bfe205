//! The one loop that all five searches share. They differ only in which square they take next.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, VecDeque},
};

use super::{Algorithm, Entry, NONE, Standing, Trace, guess::guess};
use crate::{Budget, Square, Stoppable, board::End};

/// Entries, by number.
enum Frontier {
    /// With both roots in one queue, the two sides of a bidirectional search take a level each in turn.
    Queue(VecDeque<u32>),
    Stack(Vec<u32>),
    Heap(BinaryHeap<Reverse<(Priority, u32)>>),
}

/// The lower goes first. Of two that promise the same, that is the one with less left to go.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Priority {
    promise: u32,
    left: u32,
}

impl Frontier {
    fn pop(&mut self) -> Option<u32> {
        match self {
            Self::Queue(queue) => queue.pop_front(),
            Self::Stack(stack) => stack.pop(),
            Self::Heap(heap) => heap.pop().map(|Reverse((_, entry))| entry),
        }
    }
}

struct Search<'a> {
    trace: &'a mut Trace,
    frontier: Frontier,
    seen: u32,
}

pub fn run(trace: &mut Trace, start: Square, budget: &Budget) -> Stoppable<()> {
    let destination = trace.destination;
    let frontier = match trace.algorithm {
        Algorithm::Bfs | Algorithm::Bidirectional => Frontier::Queue(VecDeque::new()),
        Algorithm::Astar | Algorithm::Greedy => Frontier::Heap(BinaryHeap::new()),
        Algorithm::Dfs => Frontier::Stack(Vec::new()),
    };
    let mut search = Search {
        trace,
        frontier,
        seen: 0,
    };
    search.add(start, NONE, 0, End::Start);
    // How many squares each side has waiting. Once either has none, they can never meet.
    let mut waiting = vec![1];
    let has_far_root = start != destination && search.trace.board.is_open(destination);
    if search.trace.algorithm == Algorithm::Bidirectional && has_far_root {
        search.add(destination, NONE, 0, End::Destination);
        waiting.push(1);
    }
    search.end_step();
    while search.trace.path.is_empty()
        && !waiting.contains(&0)
        && let Some(entry) = search.frontier.pop()
    {
        budget.check_at(search.trace.popped.len())?;
        search.trace.popped.push(entry);
        let side = search.trace.entries[entry as usize].side;
        if search.trace.latest[search.trace.square(entry)] == entry {
            let seen = search.seen;
            search.take(entry);
            waiting[side as usize] = waiting[side as usize] - 1 + search.seen - seen;
            search.end_step();
        }
    }
    while let Some(entry) = search.frontier.pop() {
        search.trace.popped.push(entry);
    }
    Ok(())
}

impl Search<'_> {
    fn end_step(&mut self) {
        let trace = &mut self.trace;
        trace.standings.push(Standing {
            entries: trace.entries.len() as u32,
            popped: trace.popped.len() as u32,
            seen: self.seen,
        });
    }

    fn add(&mut self, square: Square, parent: u32, depth: u32, side: End) {
        let trace = &mut self.trace;
        let entry = trace.entries.len() as u32;
        let earlier = std::mem::replace(&mut trace.latest[square], entry);
        self.seen += u32::from(earlier == NONE);
        trace.entries.push(Entry {
            square: trace.size().index(square) as u32,
            parent,
            earlier,
            depth,
            side,
            taken: NONE,
        });
        match &mut self.frontier {
            Frontier::Queue(queue) => queue.push_back(entry),
            Frontier::Stack(stack) => stack.push(entry),
            Frontier::Heap(heap) => {
                let left = guess(trace.leaper, square, trace.destination);
                let promise = if trace.algorithm == Algorithm::Astar {
                    depth + left
                } else {
                    left
                };
                heap.push(Reverse((Priority { promise, left }, entry)));
            }
        }
    }

    fn take(&mut self, entry: u32) {
        self.trace.entries[entry as usize].taken = self.trace.standings.len() as u32;
        let Entry { depth, side, .. } = self.trace.entries[entry as usize];
        let here = self.trace.square(entry);
        if here == self.trace.destination && side == End::Start {
            return self.finish(entry, None);
        }
        for leap in 0..self.trace.leaps.len() {
            let to = here.offset(self.trace.leaps[leap]);
            if !self.trace.board.is_open(to) {
                continue;
            }
            let known = self.trace.latest[to];
            match self.trace.entries.get(known as usize) {
                Some(other) if other.side != side && side == End::Start => {
                    return self.finish(entry, Some(known));
                }
                Some(other) if other.side != side => return self.finish(known, Some(entry)),
                Some(other) if !self.replaces(other, depth + 1) => {}
                _ => self.add(to, entry, depth + 1, side),
            }
        }
    }

    /// Whether a new way to a square, of `depth` moves, takes the place of its `old` entry.
    fn replaces(&self, old: &Entry, depth: u32) -> bool {
        match self.trace.algorithm {
            Algorithm::Astar => depth < old.depth,
            // The recursive program would enter it from here, before it came back to the older parent.
            Algorithm::Dfs => old.taken == NONE,
            Algorithm::Bfs | Algorithm::Bidirectional | Algorithm::Greedy => false,
        }
    }

    /// The path is the chain of an entry on the start's side, and then of one on the destination's.
    fn finish(&mut self, near: u32, far: Option<u32>) {
        let mut path: Vec<Square> = self.trace.chain(near).collect();
        path.reverse();
        path.extend(far.into_iter().flat_map(|far| self.trace.chain(far)));
        self.trace.path = path;
    }
}
