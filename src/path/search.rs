//! The breadth-first search. It takes a level at a time and 64 squares at a time, and looks only at tiles
//! beside the frontier, so a maze costs no more than its length.

use std::collections::HashMap;

use itertools::Itertools;

use super::tiles::{Spill, Tiling};
use crate::{
    Board, Budget, Leaper, Size, Square, Stoppable,
    board::{Leap, bits::ones},
    unbounded,
};

/// The shortest path from the board's start to its destination, both included. `None` if there is no path,
/// or if the board lacks either square; [`path_between`](super::path_between) tells those two apart.
///
/// Of several shortest paths it is always the same one: a square's parent is the first, in reading order, of
/// its neighbours one move nearer the start.
///
/// ```
/// use knightpath::{Board, Leaper, shortest_path};
///
/// let board: Board = "..X..\nS...D\n..X..\n.....".parse()?;
/// let path = shortest_path(&board, Leaper::KNIGHT).expect("there is a way round");
/// let names: Vec<_> = path.iter().map(|&square| board.name(square)).collect();
/// assert_eq!(names, ["a3", "b1", "c3", "d1", "e3"]);
/// # Ok::<(), knightpath::ReadError>(())
/// ```
pub fn shortest_path(board: &Board, leaper: Leaper) -> Option<Vec<Square>> {
    unbounded(|budget| shortest_path_within(board, leaper, budget))
}

/// [`shortest_path`] for a thread that may be told to stop.
pub fn shortest_path_within(
    board: &Board,
    leaper: Leaper,
    budget: &Budget,
) -> Stoppable<Option<Vec<Square>>> {
    let Some((start, destination)) = board.ends() else {
        return Ok(None);
    };
    // Most paths are nearly straight. A search for such a path can leave most of the board alone, and gives
    // the same parents, since it drops no square of any shortest path.
    let (rows, cols) = start.gaps(destination);
    let straight = leaper.least_moves(rows as u64, cols as u64);
    for limit in [Some(straight + straight / 16 + 8), None] {
        let mut search = Search::new(board, leaper, start);
        while search.is_unvisited(destination) && limit != Some(search.depth) {
            budget.check_at(search.depth * 64)?;
            if !search.advance() {
                break;
            }
            if let Some(limit) = limit
                && search.depth.is_multiple_of(LEVELS_PER_PRUNING)
            {
                search.prune(leaper, destination, limit - search.depth);
            }
        }
        if !search.is_unvisited(destination) {
            return Ok(Some(search.path_to(destination)));
        }
    }
    Ok(None)
}

/// Whether the answer for `before`, which is `path` or empty if there is none, must also be the answer for
/// `after`. It is so if squares off the path have been blocked: no square comes nearer, so each keeps its parent.
pub fn answer_stands(path: &[Square], before: &Board, after: &Board) -> bool {
    before.size() == after.size()
        && before.start() == after.start()
        && before.destination() == after.destination()
        && after.blocked_bits().covers(before.blocked_bits())
        && path.iter().all(|&square| after.is_open(square))
}

/// The fewest moves for each pair of open squares. Pairs that share a start share one search.
pub fn moves_between_each(
    board: &Board,
    leaper: Leaper,
    pairs: &[[Square; 2]],
) -> Vec<Option<usize>> {
    let order = (0..pairs.len())
        .sorted_by_key(|&query| pairs[query][0])
        .collect_vec();
    let mut counts = vec![None; pairs.len()];
    for group in order.chunk_by(|&a, &b| pairs[a][0] == pairs[b][0]) {
        let ends = group.iter().map(|&query| pairs[query][1]).collect_vec();
        let found =
            unbounded(|budget| moves_to_each(board, leaper, pairs[group[0]][0], &ends, budget));
        for (&query, moves) in group.iter().zip(found) {
            counts[query] = moves;
        }
    }
    counts
}

/// The fewest moves from `start`, which is open, to each of `ends`. The search stops when it has found them all.
pub fn moves_to_each(
    board: &Board,
    leaper: Leaper,
    start: Square,
    ends: &[Square],
    budget: &Budget,
) -> Stoppable<Vec<Option<usize>>> {
    let mut search = Search::new(board, leaper, start);
    let mut moves = vec![None; ends.len()];
    // The ends by their tile, so that a level costs no more for having many of them.
    let mut wanted: HashMap<usize, Vec<(usize, u64)>> = HashMap::new();
    let mut left = 0;
    for (place, &end) in ends.iter().enumerate() {
        if board.is_open(end) {
            let (tile, bit) = search.tiling.locate(end);
            wanted.entry(tile).or_default().push((place, bit));
            left += 1;
        }
    }
    let mut has_ends = vec![false; search.tiling.len()];
    for &tile in wanted.keys() {
        has_ends[tile] = true;
    }
    loop {
        for (tile, reached) in search.frontier.iter().filter(|(tile, _)| has_ends[*tile]) {
            for &(place, _) in wanted[tile].iter().filter(|(_, bit)| reached & bit != 0) {
                moves[place] = Some(search.depth);
                left -= 1;
            }
        }
        budget.check_at(search.depth * 64)?;
        if left == 0 || !search.advance() {
            return Ok(moves);
        }
    }
}

#[derive(Debug)]
pub struct Search {
    tiling: Tiling,
    start: Square,
    leaps: Vec<Leap>,
    spills: Vec<Spill>,
    unvisited: Vec<u64>,
    /// The parent pointers: for each square, three bits that name the leap back to its parent.
    parents: Vec<[u64; 3]>,
    pub depth: usize,
    /// The squares `depth` moves away, as a list of tiles.
    frontier: Vec<(usize, u64)>,
    /// The same squares in place on the board, while the next level is sought.
    frontier_plane: Vec<u64>,
    candidates: Vec<usize>,
    is_candidate: Vec<bool>,
    previous: Vec<(usize, u64)>,
}

const LEVELS_PER_PRUNING: usize = 8;
const KNIGHT_LEAPS: [Leap; 8] = Leaper::KNIGHT.leap_table();

impl Search {
    /// `start` is an open square of `board`.
    pub fn new(board: &Board, leaper: Leaper, start: Square) -> Self {
        let Size { width, height } = board.size();
        let mut leaps = leaper.leaps();
        // A leap longer than the board would only cost padding.
        leaps.retain(|(rows, cols)| rows.abs() < height && cols.abs() < width);
        let tiling = Tiling::new(board.size(), &leaps);
        let mut unvisited = tiling.open_squares(board);
        let (tile, bit) = tiling.locate(start);
        unvisited[tile] &= !bit;
        Self {
            tiling,
            start,
            spills: tiling.spills(&leaps),
            leaps,
            unvisited,
            parents: vec![[0; 3]; tiling.len()],
            depth: 0,
            frontier: vec![(tile, bit)],
            frontier_plane: vec![0; tiling.len()],
            candidates: Vec::new(),
            is_candidate: vec![false; tiling.len()],
            previous: Vec::new(),
        }
    }

    /// Visits the squares that are `depth` moves from the start.
    pub fn for_each_in_frontier(&self, mut visit: impl FnMut(Square)) {
        for &(tile, bits) in &self.frontier {
            let corner = self.tiling.corner(tile);
            for bit in ones(bits) {
                visit(corner.offset((bit as i64 / 8, bit as i64 % 8)));
            }
        }
    }

    /// Moves the frontier on by one level. False when it has nowhere left to go.
    pub fn advance(&mut self) -> bool {
        let count = self.gather_candidates();
        std::mem::swap(&mut self.frontier, &mut self.previous);
        // The same code twice: given the knight's leaps as constants, the compiler shares their shifts.
        if self.leaps == KNIGHT_LEAPS {
            self.adopt(count, |_| KNIGHT_LEAPS);
        } else {
            self.adopt(count, |leaps| {
                std::array::from_fn(|leap| leaps.get(leap).copied().unwrap_or((0, 0)))
            });
        }
        for &(tile, _) in &self.previous {
            self.frontier_plane[tile] = 0;
        }
        self.depth += 1;
        !self.frontier.is_empty()
    }

    /// Drops the frontier's tiles from which `destination` is certainly more than `moves` away.
    fn prune(&mut self, leaper: Leaper, destination: Square, moves: usize) {
        let gap = |first: i64, to: i64| to.abs_diff(to.clamp(first, first + 7));
        self.frontier.retain(|&(tile, _)| {
            let corner = self.tiling.corner(tile);
            leaper.least_moves(
                gap(corner.row, destination.row),
                gap(corner.col, destination.col),
            ) <= moves
        });
    }

    /// Lists, once each, the tiles where the frontier may reach an unvisited square.
    fn gather_candidates(&mut self) -> usize {
        let room = self.frontier.len() * self.spills.len();
        self.candidates.resize(room.max(self.candidates.len()), 0);
        let candidates = &mut self.candidates[..];
        let unvisited = &self.unvisited[..];
        let is_candidate = &mut self.is_candidate[..unvisited.len()];
        let mut count = 0;
        for &(tile, bits) in &self.frontier {
            self.frontier_plane[tile] = bits;
            for spill in &self.spills {
                // No branch: whether a tile is wanted is too irregular to predict.
                let next = tile.wrapping_add_signed(spill.offset);
                let wanted = (bits & spill.from != 0)
                    & (unvisited[next] & spill.to != 0)
                    & !is_candidate[next];
                is_candidate[next] |= wanted;
                candidates[count] = next;
                count += usize::from(wanted);
            }
        }
        count
    }

    /// Each unvisited square of a candidate takes as its parent the first frontier square that a leap finds.
    /// The leaps are in reading order, so that parent is too. A leap of (0,0) finds nothing.
    #[inline(always)]
    fn adopt(&mut self, count: usize, table: impl Fn(&[Leap]) -> [Leap; 8]) {
        let (leaps, tiling) = (table(&self.leaps), self.tiling);
        self.frontier.resize(count, (0, 0));
        let frontier = &mut self.frontier[..];
        let plane = &self.frontier_plane[..];
        let mut found = 0;
        for &tile in &self.candidates[..count] {
            let mut left = self.unvisited[tile];
            let mut pointers = [0; 3];
            for (number, &leap) in leaps.iter().enumerate() {
                let children = tiling.window(plane, tile, leap) & left;
                left ^= children;
                for (bit, pointer) in pointers.iter_mut().enumerate() {
                    *pointer |= if number >> bit & 1 == 1 { children } else { 0 };
                }
            }
            let reached = self.unvisited[tile] ^ left;
            self.unvisited[tile] = left;
            for (plane, bits) in self.parents[tile].iter_mut().zip(pointers) {
                *plane |= bits;
            }
            self.is_candidate[tile] = false;
            frontier[found] = (tile, reached);
            found += usize::from(reached != 0);
        }
        self.frontier.truncate(found);
    }

    fn is_unvisited(&self, square: Square) -> bool {
        let (tile, bit) = self.tiling.locate(square);
        self.unvisited[tile] & bit != 0
    }

    /// Follows parents back from a square that the search has reached.
    fn path_to(&self, mut square: Square) -> Vec<Square> {
        let mut path = vec![square];
        while square != self.start {
            let (tile, bit) = self.tiling.locate(square);
            let pointer = self.parents[tile]
                .iter()
                .rfold(0, |sum, plane| sum * 2 + usize::from(plane & bit != 0));
            square = square.offset(self.leaps[pointer]);
            path.push(square);
        }
        path.reverse();
        path
    }
}
