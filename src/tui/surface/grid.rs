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

/// The bit of each braille dot, by row and column.
const BRAILLE: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
const BLANK_BRAILLE: u32 = 0x2800;
/// Dots are thin, and need this much contrast.
const DOT_CONTRAST: f64 = 2.4;
const DOT_CONTRAST_ON_WALLS: f64 = 5.0;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stuff {
    /// The only one that is not inked where there are no colours.
    #[default]
    Floor,
    Wall,
    /// A token, a piece or a thick line.
    Figure,
}

/// How walls look where there are no colours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Walls {
    Solid,
    Shaded,
}

/// A quarter of a cell.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Quarter {
    /// `None` is the terminal's own background.
    pub colour: Option<Rgb>,
    pub stuff: Stuff,
}

impl Stuff {
    pub fn of(self, colour: Rgb) -> Quarter {
        Quarter {
            colour: Some(colour),
            stuff: self,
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
    /// Braille, which a glyph hides.
    dots: u8,
    ink: Ink,
}

/// What dots are drawn in.
#[derive(Clone, Copy, Default)]
pub struct Ink {
    pub colour: Rgb,
    pub is_faint: bool,
}

impl Cell {
    pub fn has(&self, stuff: Stuff) -> bool {
        self.quarters.iter().any(|quarter| quarter.stuff == stuff)
    }

    pub fn is_bare(&self) -> bool {
        self.glyph.is_none()
            && self.dots == 0
            && self
                .quarters
                .iter()
                .all(|quarter| quarter.stuff == Stuff::Floor)
    }

    /// Whether a wall's edge or the board's runs through it.
    pub fn is_edge(&self) -> bool {
        let [top, .., bottom] = self.quarters;
        top.stuff != bottom.stuff || top.colour.is_some() != bottom.colour.is_some()
    }

    /// A glyph has one background: between two of a kind their mean, and else the floor.
    fn ground(&self, theme: &Theme) -> Option<Rgb> {
        let [top, .., bottom] = self.quarters;
        match (top.colour, bottom.colour) {
            (Some(above), Some(below)) if top.stuff == bottom.stuff => {
                Some(theme.between(above, below))
            }
            (Some(above), Some(below)) => Some(if top.stuff < bottom.stuff {
                above
            } else {
                below
            }),
            (above, below) => above.or(below),
        }
    }

    fn dots_glyph(&self, theme: &Theme, walls: Walls) -> Option<Glyph> {
        let symbol = match self.dots {
            0 => return None,
            _ if theme.ascii && self.ink.is_faint => '.',
            _ if theme.ascii => '*',
            dots => char::from_u32(BLANK_BRAILLE + u32::from(dots))?,
        };
        let ground = self.ground(theme).unwrap_or_default();
        let contrast = if self.has(Stuff::Floor) {
            DOT_CONTRAST
        } else {
            DOT_CONTRAST_ON_WALLS
        };
        let mut colour = self.ink.colour.legible_on(ground, contrast);
        if self.ink.is_faint {
            colour = colour.mix(ground, theme.faintness());
        }
        let is_in_ink = !theme.has_colour() && walls == Walls::Solid && !self.has(Stuff::Floor);
        let style = if is_in_ink {
            Modifier::REVERSED
        } else {
            Modifier::empty()
        };
        Some(Glyph {
            symbol,
            colour: Some(colour),
            style,
        })
    }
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

    /// A cell has two dots across and four down, and one ink.
    pub fn plot(&mut self, x: i64, y: i64, ink: Ink) {
        if let Some(cell) = self.cell(x.div_euclid(2), y.div_euclid(4)) {
            if cell.dots == 0 || cell.ink.is_faint || !ink.is_faint {
                cell.ink = ink;
            }
            cell.dots |= BRAILLE[y.rem_euclid(4) as usize][x.rem_euclid(2) as usize];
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

    pub fn render(&self, theme: &Theme, walls: Walls, buffer: &mut Buffer) {
        for (position, cell) in self.area.positions().zip(&self.cells) {
            let target = &mut buffer[position];
            let solid = quadrant(cell, |quarter| quarter.stuff != Stuff::Floor);
            if let Some(glyph) = cell.glyph.or_else(|| cell.dots_glyph(theme, walls)) {
                let ground = cell.ground(theme);
                let ink = glyph.colour.or(ground.map(Rgb::text));
                match glyph.symbol {
                    // Bare, it is an emoji in some terminals.
                    '♟' => target.set_symbol("♟\u{fe0e}"),
                    symbol => target.set_char(symbol),
                };
                target
                    .set_fg(shown(ink))
                    .set_bg(shown(ground))
                    .set_style(glyph.style);
            } else if !theme.has_colour() {
                let is_shaded =
                    walls == Walls::Shaded && cell.has(Stuff::Wall) && !cell.has(Stuff::Figure);
                target.set_char(if is_shaded { '▒' } else { solid });
            } else if theme.ascii {
                let ground = cell.quarters[0].colour.or(cell.quarters[3].colour);
                target
                    .set_char(if cell.has(Stuff::Wall) { '#' } else { ' ' })
                    .set_fg(shown(ground.map(|ground| ground.mix(ground.text(), 0.4))))
                    .set_bg(shown(ground));
            } else {
                render_blocks(cell, solid, target);
            }
        }
    }
}

fn render_blocks(cell: &Cell, solid: char, target: &mut ratatui::buffer::Cell) {
    let (back, front) = two_colours(cell.quarters);
    let symbol = match quadrant(cell, |quarter| {
        distance(quarter.colour, front) < distance(quarter.colour, back)
    }) {
        // A wall is a glyph too, so that it survives where colours are lost, as in copied text.
        _ if front == back => solid,
        symbol => symbol,
    };
    target
        .set_char(symbol)
        .set_fg(shown(front))
        .set_bg(shown(back));
    // In many fonts the upper half block stops short of the cell's top, and would leave a seam.
    if symbol == '▀' {
        target.set_char('▄').set_style(Modifier::REVERSED);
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
        .min_by_key(|quarter| (quarter.colour.is_some(), quarter.stuff))
        .and_then(|quarter| quarter.colour);
    let front = quarters
        .into_iter()
        .map(|quarter| quarter.colour)
        .max_by_key(|&quarter| distance(quarter, back));
    (back, front.flatten())
}
