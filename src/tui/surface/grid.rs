//! Cells that can be painted a quarter at a time, and written on. Places count from the grid's top-left corner,
//! and whatever falls outside it is dropped.

use std::ops::Range;

use knightpath::internal::draw::Rgb;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

use crate::tui::view::theme::{Theme, colour};

/// By bits: top left, top right, bottom left, bottom right.
const QUADRANTS: [char; 16] = [
    ' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█',
];

/// A quarter of a cell.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Quarter {
    /// `None` is the terminal's own background.
    pub colour: Option<Rgb>,
    /// Whether it is inked where there are no colours.
    pub is_solid: bool,
}

impl Quarter {
    pub fn open(colour: Rgb) -> Self {
        Self {
            colour: Some(colour),
            is_solid: false,
        }
    }

    pub fn solid(colour: Rgb) -> Self {
        Self {
            colour: Some(colour),
            is_solid: true,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Glyph {
    pub symbol: char,
    /// By default, whichever reads best.
    pub colour: Option<Rgb>,
    pub style: Modifier,
}

impl Glyph {
    pub fn plain(symbol: char) -> Self {
        Self {
            symbol,
            colour: None,
            style: Modifier::empty(),
        }
    }

    pub fn bold(symbol: char) -> Self {
        Self {
            style: Modifier::BOLD,
            ..Self::plain(symbol)
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Cell {
    pub quarters: [Quarter; 4],
    pub glyph: Option<Glyph>,
}

/// Columns, and rows or half rows.
#[derive(Clone)]
pub struct Patch {
    pub across: Range<i64>,
    pub down: Range<i64>,
}

impl Patch {
    pub fn dot(x: i64, y: i64) -> Self {
        Self {
            across: x..x + 1,
            down: y..y + 1,
        }
    }

    pub fn places(&self) -> impl Iterator<Item = (i64, i64)> + use<> {
        let across = self.across.clone();
        self.down
            .clone()
            .flat_map(move |y| across.clone().map(move |x| (x, y)))
    }

    /// From rows to half rows.
    pub fn in_halves(&self) -> Self {
        Self {
            across: self.across.clone(),
            down: 2 * self.down.start..2 * self.down.end,
        }
    }
}

pub struct Grid {
    area: Rect,
    cells: Vec<Cell>,
}

impl Grid {
    pub fn new(area: Rect) -> Self {
        Self {
            area,
            cells: vec![Cell::default(); area.area() as usize],
        }
    }

    pub fn width(&self) -> i64 {
        self.area.width.into()
    }

    pub fn height(&self) -> i64 {
        self.area.height.into()
    }

    pub fn cell(&mut self, x: i64, y: i64) -> Option<&mut Cell> {
        let (width, height) = (self.width(), self.height());
        ((0..width).contains(&x) && (0..height).contains(&y))
            .then(|| &mut self.cells[(y * width + x) as usize])
    }

    /// Changes every quarter of a patch of half rows.
    pub fn paint(&mut self, patch: &Patch, change: impl Fn(Quarter) -> Quarter) {
        for half in patch.down.clone() {
            for x in patch.across.clone() {
                if let Some(cell) = self.cell(x, half.div_euclid(2)) {
                    for quarter in &mut cell.quarters[2 * half.rem_euclid(2) as usize..][..2] {
                        *quarter = change(*quarter);
                    }
                }
            }
        }
    }

    /// Paints one quarter, over any text. Both places count in halves.
    pub fn paint_quarter(&mut self, x: i64, y: i64, quarter: Quarter) {
        if let Some(cell) = self.cell(x.div_euclid(2), y.div_euclid(2)) {
            cell.quarters[(2 * y.rem_euclid(2) + x.rem_euclid(2)) as usize] = quarter;
            cell.glyph = None;
        }
    }

    pub fn write(&mut self, x: i64, y: i64, glyph: Glyph) {
        if let Some(cell) = self.cell(x, y) {
            cell.glyph = Some(glyph);
        }
    }

    pub fn erase(&mut self, rows: &Patch) {
        for (x, y) in rows.places() {
            if let Some(cell) = self.cell(x, y) {
                cell.glyph = None;
            }
        }
    }

    pub fn has_text(&mut self, x: i64, y: i64) -> bool {
        self.cell(x, y).is_some_and(|cell| cell.glyph.is_some())
    }

    /// Paints dots of one column by half a row along a straight line.
    pub fn line(&mut self, from: (i64, i64), to: (i64, i64), change: impl Fn(Quarter) -> Quarter) {
        /// A longer line leaves the screen, and may have gaps.
        const MOST_DOTS: i64 = 2048;
        let steps = (to.0 - from.0)
            .abs()
            .max((to.1 - from.1).abs())
            .clamp(1, MOST_DOTS);
        for step in 0..=steps {
            let along = |from: i64, to: i64| {
                (from as f64 + (to - from) as f64 * step as f64 / steps as f64).round() as i64
            };
            self.paint(
                &Patch::dot(along(from.0, to.0), along(from.1, to.1)),
                &change,
            );
        }
    }

    pub fn render(&self, theme: &Theme, buffer: &mut Buffer) {
        for (position, cell) in self.area.positions().zip(&self.cells) {
            let target = &mut buffer[position];
            let solid = quadrant(cell, |quarter| quarter.is_solid);
            if let Some(glyph) = cell.glyph {
                // Text has one background. Where a wall meets the floor, it is the floor.
                let floor = cell
                    .quarters
                    .iter()
                    .find(|quarter| !quarter.is_solid && quarter.colour.is_some());
                let ground = floor.unwrap_or(&cell.quarters[0]).colour;
                let ink = glyph.colour.or(ground.map(Rgb::text));
                target
                    .set_char(glyph.symbol)
                    .set_fg(shown(ink))
                    .set_bg(shown(ground))
                    .set_style(glyph.style);
            } else if !theme.has_colour() {
                target.set_char(solid);
            } else if theme.ascii {
                let ground = cell.quarters[0].colour.or(cell.quarters[3].colour);
                target
                    .set_char(solid)
                    .set_fg(shown(ground.map(|ground| ground.mix(ground.text(), 0.4))))
                    .set_bg(shown(ground));
            } else {
                let (back, front) = two_colours(cell.quarters);

                // A wall is a glyph too, so that it survives where colours are lost, as in copied text.
                let symbol = if front == back {
                    solid
                } else {
                    quadrant(cell, |quarter| {
                        distance(quarter.colour, front) < distance(quarter.colour, back)
                    })
                };
                target
                    .set_char(symbol)
                    .set_fg(shown(front))
                    .set_bg(shown(back));
            }
        }
    }
}

fn shown(rgb: Option<Rgb>) -> Color {
    rgb.map_or(Color::Reset, colour)
}

fn quadrant(cell: &Cell, is_inked: impl Fn(&Quarter) -> bool) -> char {
    let bits = cell
        .quarters
        .iter()
        .rfold(0, |bits, quarter| 2 * bits + usize::from(is_inked(quarter)));
    QUADRANTS[bits]
}

fn distance(a: Option<Rgb>, b: Option<Rgb>) -> u32 {
    match (a, b) {
        (Some(a), Some(b)) => a.distance(b),
        (None, None) => 0,
        _ => u32::MAX,
    }
}

/// A cell has two colours: the background, and the one least like it. Only the background can be the terminal's.
fn two_colours(quarters: [Quarter; 4]) -> (Option<Rgb>, Option<Rgb>) {
    if quarters
        .iter()
        .all(|quarter| quarter.colour == quarters[0].colour)
    {
        return (quarters[0].colour, quarters[0].colour);
    }
    let back = quarters
        .iter()
        .min_by_key(|quarter| (quarter.colour.is_some(), quarter.is_solid))
        .and_then(|quarter| quarter.colour);
    let front = quarters
        .into_iter()
        .map(|quarter| quarter.colour)
        .max_by_key(|&quarter| distance(quarter, back));
    (back, front.flatten())
}
