//! Long boards 3 or 4 squares wide, where no tiles can be spliced. Solve a short core, then grow it a block at
//! a time: a move near the end gives way to a detour through the new block.

use super::{solve_tile, until_it_fits};
use crate::{
    Board, Budget, Leaper, Random, Size, Square,
    tour::{Aim, Goal, MoveTable, NoTour},
};

/// A core this long has a tour from every square that a longer strip has one from.
pub const CORE: i64 = 14;
/// The squares in a block: 3×4, which one detour covers, or 4×3, which takes two.
const BLOCK: i64 = 12;

/// The board is at least twice as long as the core.
pub fn build(
    board: &Board,
    aim: Aim,
    random: &mut Random,
    budget: &Budget,
) -> Result<MoveTable, NoTour> {
    let Size { width, height } = board.size();
    // Squares are (across, along) until they are put on the table.
    let upright = |square: Square| {
        if height > width {
            Square::new(square.col, square.row)
        } else {
            square
        }
    };
    let (breadth, length) = (width.min(height), width.max(height));
    let depth = BLOCK / breadth;
    let from = aim.from.map(upright).filter(|_| aim.goal == Goal::Open);
    let start = (from.unwrap_or_default().col - CORE / 2).clamp(0, length - CORE) / depth * depth;
    let end = start + CORE + (length - start - CORE) % depth;
    let core_size = upright(Square::new(breadth, end - start));
    let core_aim = Aim {
        from: from.map(|from| upright(from.offset((0, -start)))),
        ..aim
    };
    let untimed = budget.untimed();
    until_it_fits(|| {
        let core = solve_tile(
            Size::new(core_size.col, core_size.row),
            core_aim,
            random,
            budget,
        )?;
        let mut table = MoveTable::two_way(board);
        table.stamp(&core, upright(Square::new(0, start)));
        let mut detours = Detours {
            breadth,
            known: Vec::new(),
        };
        let onward = (end..length).step_by(depth as usize).map(|edge| (edge, 1));
        let backward = (0..start)
            .rev()
            .step_by(depth as usize)
            .map(|edge| (edge, -1));
        for (count, (edge, direction)) in onward.chain(backward).enumerate() {
            untimed.check_at(count)?;
            let place =
                |square: Square| upright(Square::new(square.row, edge + direction * square.col));
            if !(0..breadth - 2).all(|_| detours.take_one(&mut table, &place)) {
                return Ok(None);
            }
        }
        Ok(Some(table))
    })
}

/// Columns count from the block's first, so those of the tour so far are negative.
struct Detours {
    breadth: i64,
    /// Detours that have served before, each with the ends of the move that it replaces.
    known: Vec<Vec<Square>>,
}

impl Detours {
    fn take_one(&mut self, table: &mut MoveTable, place: &impl Fn(Square) -> Square) -> bool {
        let fits = |detour: &Vec<Square>| {
            let last = detour.len() - 1;
            table.has_move(place(detour[0]), place(detour[last]))
                && detour[1..last]
                    .iter()
                    .all(|&square| table.cell(place(square)) == 0)
        };
        let found = self.known.iter().position(fits).or_else(|| {
            let mut starts = Size::new(2, self.breadth)
                .squares()
                .map(|square| vec![square.offset((0, -2))]);
            let detour = starts
                .find_map(|mut detour| self.extend(&mut detour, table, place).then_some(detour))?;
            self.known.push(detour);
            Some(self.known.len() - 1)
        });
        let Some(detour) = found.map(|found| &self.known[found]) else {
            return false;
        };
        table.toggle_along(
            detour
                .iter()
                .chain(&detour[..1])
                .map(|&square| place(square)),
        );
        true
    }

    fn extend(
        &self,
        detour: &mut Vec<Square>,
        table: &MoveTable,
        place: &impl Fn(Square) -> Square,
    ) -> bool {
        let block = Size::new(BLOCK / self.breadth, self.breadth);
        let is_complete = detour.len() as i64 > BLOCK / (self.breadth - 2);
        let last = detour[detour.len() - 1];
        for next in Leaper::KNIGHT.destinations(last) {
            let is_allowed = if is_complete {
                next.col < 0 && table.has_move(place(next), place(detour[0]))
            } else {
                block.contains(next) && !detour.contains(&next) && table.cell(place(next)) == 0
            };
            detour.push(next);
            if is_allowed && (is_complete || self.extend(detour, table, place)) {
                return true;
            }
            detour.pop();
        }
        false
    }
}
