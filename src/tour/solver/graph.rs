//! The knight's graph, with the moves chosen so far and those that are required or ruled out.
//!
//! Nodes are squares by index. An open tour is a closed one through one or two extra nodes, the hubs: a hub is
//! a move away from every square of one colour, and two hubs are always joined.

use crate::{
    Board, Size, Square,
    board::bits::ones,
    tour::{
        MoveTable,
        moves::{DOWNWARD, index_shifts},
    },
};

pub type Node = usize;
pub const NOBODY: u32 = u32::MAX;
/// A square's slots 0 to 7 are its knight's moves, and slots 8 and 9 lead to the hubs.
const HUB_SLOT: usize = 8;

#[derive(Debug)]
pub struct Graph {
    size: Size,
    area: usize,
    shifts: [isize; 8],
    /// The open squares and the hubs in use.
    pub nodes: Vec<u32>,
    /// For each square, a bit for each slot that is not ruled out.
    usable: Vec<u16>,
    required: Vec<u16>,
    mates: Vec<[u32; 2]>,
    hubs_joined: bool,
    /// Earlier values of `usable` and `required`, for backtracking.
    trail: Vec<Earlier>,
}

#[derive(Debug)]
struct Earlier {
    node: u32,
    usable: u16,
    required: u16,
}

impl Graph {
    /// `moves` are the board's [`open_moves`](super::open_moves).
    pub fn new(board: &Board, moves: &[u8]) -> Self {
        let (size, area) = (board.size(), board.area());
        let usable = moves.iter().map(|&moves| moves.into()).collect();
        let mut nodes = Vec::with_capacity(board.open_count() + 2);
        nodes.extend((0..area as u32).filter(|&node| !board.blocked_bits().get(node as usize)));
        let required = vec![0; area];
        let mates = vec![[NOBODY; 2]; area + 2];
        Self {
            size,
            area,
            shifts: index_shifts(size),
            nodes,
            usable,
            required,
            mates,
            hubs_joined: false,
            trail: Vec::new(),
        }
    }

    /// Lets the tour end on squares of these colours, and returns the hub of each colour.
    pub fn add_hubs(&mut self, colours: &[usize]) -> [Node; 2] {
        if colours.is_empty() {
            return [self.area, self.area + 1];
        }
        for at in 0..self.nodes.len() {
            let node = self.node(at);
            let colour = self.colour(node);
            self.usable[node] |= u16::from(colours.contains(&colour)) << (HUB_SLOT + colour);
        }
        self.nodes
            .extend(colours.iter().map(|colour| (self.area + colour) as u32));
        self.hubs_joined = colours.len() == 2;
        if self.hubs_joined {
            self.link(self.area, self.area + 1);
        }
        [self.area, self.area + 1]
    }

    /// One more than the highest node.
    pub fn bound(&self) -> usize {
        self.area + 2
    }

    pub fn node(&self, at: usize) -> Node {
        self.nodes[at] as Node
    }

    pub fn all(&self) -> impl Iterator<Item = Node> {
        self.nodes.iter().map(|&node| node as Node)
    }

    pub fn is_hub(&self, node: Node) -> bool {
        node >= self.area
    }

    /// Every move joins a node of colour 0 to one of colour 1.
    pub fn colour(&self, node: Node) -> usize {
        if self.is_hub(node) {
            1 - (node - self.area)
        } else {
            colour(self.size.square(node))
        }
    }

    pub fn squares(&self, nodes: impl IntoIterator<Item = Node>) -> Vec<Square> {
        nodes
            .into_iter()
            .filter(|&node| !self.is_hub(node))
            .map(|node| self.size.square(node))
            .collect()
    }

    fn through(&self, square: Node, slot: usize) -> Node {
        match self.shifts.get(slot) {
            Some(&shift) => square.wrapping_add_signed(shift),
            None => self.area + slot - HUB_SLOT,
        }
    }

    /// The next neighbour of `node`. `cursor` starts at 0, and lets a depth-first search resume.
    #[inline]
    pub fn next_neighbour(&self, node: Node, cursor: &mut u32) -> Option<Node> {
        if self.is_hub(node) {
            let next =
                (*cursor as usize..self.bound()).find(|&other| self.is_usable(other, node))?;
            *cursor = next as u32 + 1;
            return Some(next);
        }
        let slot = ones(self.usable[node] >> *cursor).next()? + *cursor as usize;
        *cursor = slot as u32 + 1;
        Some(self.through(node, slot))
    }

    pub fn neighbours(&self, node: Node) -> impl Iterator<Item = Node> {
        let mut cursor = 0;
        std::iter::from_fn(move || self.next_neighbour(node, &mut cursor))
    }

    /// The bit among `slots` of the lower node that leads to the higher.
    fn bit(&self, slots: &[u16], a: Node, b: Node) -> u16 {
        let (low, high) = (a.min(b), a.max(b));
        if self.is_hub(low) {
            return u16::from(self.hubs_joined && low != high);
        }
        // Only the last four moves and the hubs lead to higher nodes.
        ones(slots[low] & !0xf)
            .find(|&slot| self.through(low, slot) == high)
            .map_or(0, |slot| 1 << slot)
    }

    pub fn is_usable(&self, a: Node, b: Node) -> bool {
        self.bit(&self.usable, a, b) != 0
    }

    pub fn is_required(&self, a: Node, b: Node) -> bool {
        self.bit(&self.required, a, b) != 0
    }

    pub fn mates(&self, node: Node) -> impl Iterator<Item = Node> + use<> {
        self.mates[node]
            .into_iter()
            .filter(|&mate| mate != NOBODY)
            .map(|mate| mate as Node)
    }

    /// Those whose move is not required.
    pub fn loose_mates(&self, node: Node) -> impl Iterator<Item = Node> {
        self.mates(node)
            .filter(move |&mate| !self.is_required(node, mate))
    }

    /// The mate of `node` that is not `previous`, where every node has two.
    pub fn onward(&self, previous: Node, node: Node) -> Node {
        (self.mates[node][0] ^ self.mates[node][1] ^ previous as u32) as Node
    }

    pub fn is_linked(&self, a: Node, b: Node) -> bool {
        self.mates[a].contains(&(b as u32))
    }

    pub fn has_room(&self, node: Node) -> bool {
        self.mates[node].contains(&NOBODY)
    }

    pub fn link(&mut self, a: Node, b: Node) {
        for (node, mate) in [(a, b), (b, a)] {
            let free = usize::from(self.mates[node][0] != NOBODY);
            self.mates[node][free] = mate as u32;
        }
    }

    pub fn unlink(&mut self, a: Node, b: Node) {
        for (node, mate) in [(a, b), (b, a)] {
            for old in self.mates[node]
                .iter_mut()
                .filter(|old| **old == mate as u32)
            {
                *old = NOBODY;
            }
        }
    }

    /// Rules a usable move out. Seen from its higher end, a move's slot is four lower.
    pub fn ban(&mut self, a: Node, b: Node) {
        let bit = self.bit(&self.usable, a, b);
        self.unlink(a, b);
        for (node, bit) in [(a.min(b), bit), (a.max(b), bit >> 4)] {
            if !self.is_hub(node) {
                self.remember(node);
                self.usable[node] &= !bit;
            }
        }
    }

    /// Makes a usable move required, and returns the nodes that lost a mate to make room for it. Both its ends
    /// have fewer than two required moves.
    pub fn require(&mut self, a: Node, b: Node) -> [Option<Node>; 2] {
        let mut evicted = [None; 2];
        if !self.is_linked(a, b) {
            evicted = [a, b].map(|end| {
                let mate = self
                    .loose_mates(end)
                    .next()
                    .filter(|_| !self.has_room(end))?;
                self.unlink(end, mate);
                Some(mate)
            });
            self.link(a, b);
        }
        self.remember(a.min(b));
        self.required[a.min(b)] |= self.bit(&self.usable, a, b);
        evicted
    }

    /// Whether `node` could take another required move.
    pub fn is_loose(&self, node: Node) -> bool {
        self.has_room(node) || self.loose_mates(node).next().is_some()
    }

    fn remember(&mut self, node: Node) {
        self.trail.push(Earlier {
            node: node as u32,
            usable: self.usable[node],
            required: self.required[node],
        });
    }

    pub fn checkpoint(&self) -> usize {
        self.trail.len()
    }

    /// Takes back bans and requirements. The mates stay: what met the tighter rules meets the looser.
    pub fn rewind(&mut self, checkpoint: usize) {
        for Earlier {
            node,
            usable,
            required,
        } in self.trail.drain(checkpoint..).rev()
        {
            self.usable[node as usize] = usable;
            self.required[node as usize] = required;
        }
    }

    /// Links the moves of a two-way table.
    pub fn load(&mut self, table: &MoveTable) {
        for (node, &cell) in table.cells.iter().enumerate() {
            for slot in ones(cell & DOWNWARD) {
                self.link(node, self.through(node, slot));
            }
        }
    }

    pub fn to_table(&self, board: &Board) -> MoveTable {
        let mut table = MoveTable::two_way(board);
        for node in self.all().filter(|&node| !self.is_hub(node)) {
            // All eight are tested, since which of them are linked is too irregular to predict.
            let is_linked = |slot: usize| {
                let other = node.wrapping_add_signed(self.shifts[slot]) as u32;
                (self.mates[node][0] == other) | (self.mates[node][1] == other)
            };
            table.cells[node] = (0..8)
                .fold(0, |cell, slot| cell | u8::from(is_linked(slot)) << slot)
                & self.usable[node] as u8;
        }
        table
    }
}

/// 0 for the top-left square.
pub fn colour(square: Square) -> usize {
    (square.row + square.col) as usize % 2
}
