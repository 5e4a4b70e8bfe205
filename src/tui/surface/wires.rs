//! Moves as the knight's own L, in box drawing.

use std::collections::{BTreeMap, HashSet};

use knightpath::internal::draw::Rgb;

use super::grid::{Glyph, Grid};

const UP: usize = 1;
const DOWN: usize = 2;
const LEFT: usize = 4;
const RIGHT: usize = 8;
/// By the sides that a cell's lines touch.
const BOXES: [char; 16] = [
    ' ', '│', '│', '│', '─', '╯', '╮', '┤', '─', '╰', '╭', '├', '─', '┴', '┬', '┼',
];

/// What it costs an L to pass over a cell. Of a move's two Ls, the cheaper is drawn.
const OVER_TOKEN: usize = 40;
const ALONG_WIRE: usize = 12;
const ACROSS_WIRE: usize = 4;
const OVER_WALL: usize = 1;

type Place = (i64, i64);

pub struct Wire {
    pub from: Place,
    pub to: Place,
    pub colour: Rgb,
}

/// The cells from one place straight to another, each with the sides that the line touches. Those far outside
/// the grid are left out.
fn leg(from: Place, to: Place, grid: &Grid) -> Vec<(Place, usize)> {
    let span = |a: i64, b: i64, limit: i64, before: usize, after: usize| {
        let (low, high) = (a.min(b), a.max(b));
        (low.max(-1)..=high.min(limit)).map(move |at| {
            (
                at,
                usize::from(at > low) * before + usize::from(at < high) * after,
            )
        })
    };
    if from.1 == to.1 {
        span(from.0, to.0, grid.width(), LEFT, RIGHT)
            .map(|(x, sides)| ((x, from.1), sides))
            .collect()
    } else {
        span(from.1, to.1, grid.height(), UP, DOWN)
            .map(|(y, sides)| ((from.0, y), sides))
            .collect()
    }
}

/// Lines pass under `tokens` and other text.
pub fn draw(wires: &[Wire], tokens: &HashSet<Place>, grid: &mut Grid) {
    let mut laid: BTreeMap<Place, (usize, Rgb)> = BTreeMap::new();
    for &Wire { from, to, colour } in wires {
        let ways = [(from.0, to.1), (to.0, from.1)]
            .map(|elbow| [leg(from, elbow, grid), leg(elbow, to, grid)].concat());
        let mut cost = |&(place, sides): &(Place, usize)| match laid.get(&place) {
            Some((old, _)) if old & sides != 0 => {
                ALONG_WIRE + usize::from(tokens.contains(&place)) * OVER_TOKEN
            }
            _ if tokens.contains(&place) => OVER_TOKEN,
            Some(_) => ACROSS_WIRE,
            None if grid
                .cell(place.0, place.1)
                .is_some_and(|cell| cell.quarters[0].is_solid) =>
            {
                OVER_WALL
            }
            None => 0,
        };
        let cheaper = ways
            .into_iter()
            .min_by_key(|way| way.iter().map(&mut cost).sum::<usize>());
        for (place, sides) in cheaper.unwrap_or_default() {
            laid.entry(place).or_insert((0, colour)).0 |= sides;
        }
    }
    for ((x, y), (sides, colour)) in laid {
        let Some(cell) = grid
            .cell(x, y)
            .filter(|cell| cell.glyph.is_none() && !tokens.contains(&(x, y)))
        else {
            continue;
        };
        // Over a wall, the line takes the colour that shows.
        let is_over_wall = cell.quarters.iter().all(|quarter| quarter.is_solid);
        cell.glyph = Some(Glyph {
            colour: (!is_over_wall).then_some(colour),
            ..Glyph::bold(BOXES[sides])
        });
    }
}
