//! Straight lines of dots.

use ratatui::buffer::Cell;

/// The bit of each braille dot, by row and column.
const BRAILLE: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
const BLANK_BRAILLE: u32 = 0x2800;

/// Across, and down.
pub type Point = [f64; 2];

#[derive(Debug)]
pub struct Dot {
    pub x: i64,
    pub y: i64,
    /// How far along its line it is, from 0 to 1.
    pub share: f64,
}

/// The dots of a line, `thickness` of them for each step along its longer axis. What lies past `limit` on that axis
/// is skipped, so a line costs no more than the screen is wide.
pub fn dots(from: Point, to: Point, thickness: i64, limit: Point) -> impl Iterator<Item = Dot> {
    let long = usize::from((to[1] - from[1]).abs() > (to[0] - from[0]).abs());
    let short = 1 - long;
    let first = from[long].min(to[long]).max(0.0) as i64;
    let last = from[long].max(to[long]).min(limit[long]) as i64;
    (first..last).flat_map(move |step| {
        let share = (step as f64 + 0.5 - from[long]) / (to[long] - from[long]);
        let middle = from[short] + share * (to[short] - from[short]);
        let edge = (middle - thickness as f64 / 2.0).round() as i64;
        (edge..edge + thickness).map(move |aside| {
            let [x, y] = if long == 0 {
                [step, aside]
            } else {
                [aside, step]
            };
            Dot { x, y, share }
        })
    })
}

/// Adds `dot` to the braille of its cell, which has two dots across and four down.
pub fn add_braille(cell: &mut Cell, dot: &Dot) {
    let old = cell.symbol().chars().next().map_or(0, u32::from);
    let old = if old & !0xff == BLANK_BRAILLE { old } else { 0 };
    let bit = BRAILLE[dot.y.rem_euclid(4) as usize][dot.x.rem_euclid(2) as usize];
    cell.set_char(char::from_u32(BLANK_BRAILLE | old | bit).unwrap_or(' '));
}
