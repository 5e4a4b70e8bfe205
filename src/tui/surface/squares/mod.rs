//! The board in text, when a square is at least two characters. A square shows one thing: its token, its label
//! or the knight.

mod pieces;
mod writing;

use std::collections::{BTreeMap, HashSet};

use knightpath::internal::board::is_dark;
use knightpath::internal::chess::Piece;
use knightpath::internal::draw::{Ground, Hop, Mark, Palette, Rgb, Role, Surface, Text, Window};
use knightpath::{Board, Square};
use ratatui::buffer::Buffer;
use ratatui::style::Modifier;

use super::grid::{Glyph, Grid, Patch, Quarter};
use super::wires::{self, Wire};
use super::{Digits, shapes};
use crate::tui::view::camera::Viewport;
use crate::tui::view::theme::Theme;

/// In half rows: from here on a square has two whole rows, a token three, and a number is drawn large.
const TWO_ROWS: i64 = 4;
const TALL_TOKEN: i64 = 6;
const LARGE_DIGITS: i64 = 10;

/// How much darker a dark square stays under a fill or a wall, so that squares can still be counted.
const CHECK: f64 = 0.09;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
    Label,
    Pin,
    Disc,
}

#[derive(Clone, Copy)]
struct Writing {
    kind: Weight,
    text: Text,
    role: Role,
}

pub struct Squares<'a> {
    view: Viewport,
    cols: i64,
    halves: i64,
    theme: &'a Theme,
    board: &'a Board,
    grid: Grid,
    writings: BTreeMap<Square, Writing>,
    pieces: Vec<(Square, Piece)>,
    wires: Vec<Wire>,
    arrows: Vec<(Square, Square)>,
    frames: Vec<(Square, Square)>,
    knight: Option<Hop>,
    digits: Digits,
}

impl<'a> Squares<'a> {
    pub fn new(view: Viewport, cols: i64, halves: i64, theme: &'a Theme, board: &'a Board) -> Self {
        Self {
            view,
            cols,
            halves,
            theme,
            board,
            grid: Grid::new(view.cells),
            writings: BTreeMap::new(),
            pieces: Vec::new(),
            wires: Vec::new(),
            arrows: Vec::new(),
            frames: Vec::new(),
            knight: None,
            digits: Digits::All,
        }
    }

    /// A square, in half rows.
    fn patch(&self, square: Square) -> Patch {
        let left = (square.col - self.view.corner.col) * self.cols;
        let top = (square.row - self.view.corner.row) * self.halves;
        Patch {
            across: left..left + self.cols,
            down: top..top + self.halves,
        }
    }

    /// The rows that a square shares with no other.
    fn rows(&self, square: Square) -> Patch {
        let Patch { across, down } = self.patch(square);
        Patch {
            across,
            down: (down.start + 1).div_euclid(2)..down.end.div_euclid(2),
        }
    }

    fn checked(&self, square: Square, colour: Rgb) -> Rgb {
        if is_dark(self.view.size, square) {
            colour.mix(Rgb::INK, CHECK)
        } else {
            colour
        }
    }

    fn tint(&mut self, square: Square, change: impl Fn(Rgb) -> Rgb) {
        self.grid.paint(&self.patch(square), |quarter| Quarter {
            colour: quarter.colour.map(&change),
            ..quarter
        });
    }

    /// A glyph at the side of the square that faces the other.
    fn draw_arrow(&mut self, from: Square, to: Square) {
        let (rows, cols) = (to.row - from.row, to.col - from.col);
        let symbol = match (rows.signum(), cols.signum()) {
            (-1, -1) => '↖',
            (-1, 0) => '↑',
            (-1, _) => '↗',
            (0, -1) => '←',
            (0, _) => '→',
            (_, -1) => '↙',
            (_, 0) => '↓',
            _ => '↘',
        };
        let (Patch { across, down }, (x, y)) = (self.rows(from), self.view.middle(from));
        let side = if cols < 0 {
            across.start
        } else {
            across.end - 1
        };
        let end = if rows < 0 { down.start } else { down.end - 1 };
        let places = if rows.abs() > cols.abs() {
            [(x + cols.signum(), end), (side, y)]
        } else {
            [(side, y), (side, end)]
        };
        let other_side = (across.start + across.end - 1 - side, y);
        let mut places = places
            .into_iter()
            .chain([other_side])
            .filter(|(x, _)| across.contains(x));
        if let Some((x, y)) = places.find(|&(x, y)| !self.grid.has_text(x, y)) {
            self.grid.write(x, y, Glyph::plain(symbol));
        }
    }

    fn draw_knight(&mut self, hop: Hop) {
        let standing = hop
            .square()
            .filter(|&square| self.view.window().contains(square));
        let under = standing.and_then(|square| Some((square, *self.writings.get(&square)?)));
        let is_drawn = self.halves >= shapes::LEAST_KNIGHT && !self.theme.ascii;
        let palette = &self.theme.palette;
        let ink = hop.colour.map_or(palette.plain, pieces::ink);
        let tile = under
            .map(|(_, writing)| palette.filled(palette.squares[1], writing.role))
            .unwrap_or_default();
        if let Some((square, _)) = under {
            let rows = self.rows(square);
            let (x, y) = self.view.middle(square);
            if is_drawn {
                self.grid
                    .paint(&self.patch(square), |_| Quarter::open(tile));
                self.grid.erase(&rows);
            } else if rows.down.end - rows.down.start > 1 {
                return self.grid.write(x, y + 1, Glyph::bold('♞'));
            } else {
                // One row has room for one thing, and once the replay is over the number matters more.
                if hop.from == hop.to {
                    return;
                }
                self.grid.erase(&rows);
                return self.grid.write(x, y, Glyph::bold('♞'));
            }
        }
        let over = hop.over();
        let x = (over.x - self.view.corner.col as f64) * self.cols as f64;
        let half = (over.y - hop.height() - self.view.corner.row as f64) * self.halves as f64;
        if !is_drawn {
            let (x, y) = (x.floor() as i64, ((half - 0.5) / 2.0).floor() as i64);
            self.grid
                .paint(&Patch::dot(x, y).in_halves(), |_| Quarter::open(ink));
            return self.grid.write(x, y, Glyph::bold('♞'));
        }
        let left = (2.0 * x).round() as i64 - self.halves;
        let top = (half - self.halves as f64 / 2.0).round() as i64;
        for (right, down) in shapes::knight(self.halves) {
            self.grid
                .paint_quarter(left + right, top + down, Quarter::solid(ink));
        }
        if let Some((square, Writing { text, .. })) = under {
            let Patch { across, down } = self.rows(square);
            for (x, symbol) in (across.end - text.width() as i64..).zip(text.to_string().chars()) {
                self.grid
                    .paint(&Patch::dot(x, down.start).in_halves(), |_| {
                        Quarter::open(tile)
                    });
                self.grid.write(x, down.start, Glyph::bold(symbol));
            }
        }
    }

    fn draw_frame(&mut self, first: Square, last: Square) {
        let (first_rows, last_rows) = (self.rows(first), self.rows(last));
        let (left, right) = (first_rows.across.start, last_rows.across.end - 1);
        let (top, bottom) = (first_rows.down.start, last_rows.down.end - 1);
        if top < bottom {
            for (x, y, corner) in [
                (left, top, '┏'),
                (right, top, '┓'),
                (left, bottom, '┗'),
                (right, bottom, '┛'),
            ] {
                let is_digit = |glyph: Glyph| glyph.symbol.is_alphanumeric();
                if !self
                    .grid
                    .cell(x, y)
                    .and_then(|cell| cell.glyph)
                    .is_some_and(is_digit)
                {
                    self.grid.write(x, y, Glyph::bold(corner));
                }
            }
            return;
        }
        let is_wall = first == last && !self.board.is_open(first);
        let has_text = first == last && self.writings.contains_key(&first);
        for (x, bracket) in [(left, '['), (right, ']')] {
            if !has_text || (self.cols > 2 && !self.grid.has_text(x, top)) {
                self.grid
                    .write(x, top, Glyph::bold(if is_wall { '#' } else { bracket }));
            }
        }
        if first != last {
            return;
        }
        let plain = self.theme.palette.plain;
        self.grid
            .paint(&first_rows.in_halves(), |_| Quarter::open(plain));
        for (x, y) in first_rows.places() {
            let Some(cell) = self.grid.cell(x, y) else {
                continue;
            };
            let glyph = cell.glyph.get_or_insert(Glyph::bold(' '));
            glyph.colour = None;
            if !self.theme.has_colour() {
                glyph.style |= Modifier::REVERSED | Modifier::UNDERLINED;
            }
        }
    }

    pub fn finish(mut self, buffer: &mut Buffer) -> Digits {
        let mut tokens = HashSet::new();
        for (square, piece) in std::mem::take(&mut self.pieces) {
            tokens.extend(self.draw_piece(square, piece).places());
        }
        for (square, writing) in self.writings.clone() {
            tokens.extend(self.draw_writing(square, writing).places());
        }
        wires::draw(&self.wires, &tokens, &mut self.grid);
        for (from, to) in std::mem::take(&mut self.arrows) {
            self.draw_arrow(from, to);
        }
        if !self.theme.has_colour() {
            self.dot_dark_squares();
        }
        if let Some(hop) = self.knight {
            self.draw_knight(hop);
        }
        for (first, last) in std::mem::take(&mut self.frames) {
            self.draw_frame(first, last);
        }
        self.grid.render(self.theme, buffer);
        self.digits
    }

    fn dot_dark_squares(&mut self) {
        for square in self.view.window().samples() {
            let (x, y) = self.view.middle(square);
            let is_bare = self.board.is_open(square)
                && !self.writings.contains_key(&square)
                && !self.grid.has_text(x, y);
            if is_bare && is_dark(self.view.size, square) {
                self.grid.write(x, y, Glyph::plain('·'));
            }
        }
    }
}

impl Surface for Squares<'_> {
    fn window(&self) -> Window {
        self.view.window()
    }

    fn begin(&mut self, board: &Board, ground: Ground, knight: Option<Hop>) {
        let window = self.view.window();
        self.knight =
            knight.filter(|hop| window.distance_to(hop.from).min(window.distance_to(hop.to)) <= 4);
        let palette = &self.theme.palette;
        // Where numbers touch, only the squares' colours part them.
        let colours = if self.halves < TWO_ROWS && ground == Ground::Quiet {
            palette.strong_squares
        } else {
            palette.ground(ground)
        };
        for square in window.samples() {
            let patch = self.patch(square);
            if board.is_open(square) {
                let colour = colours[usize::from(is_dark(board.size(), square))];
                self.grid.paint(&patch, |_| Quarter::open(colour));
                continue;
            }
            let stone = if is_dark(board.size(), square) {
                palette.wall
            } else {
                palette.wall.mix(Rgb::PAPER, CHECK / 1.5)
            };
            self.grid.paint(&patch, |_| Quarter::solid(stone));
            if self.halves > TWO_ROWS && board.is_open(Square::new(square.row + 1, square.col)) {
                let front = Patch {
                    down: patch.down.end - 1..patch.down.end,
                    ..patch
                };
                self.grid
                    .paint(&front, |_| Quarter::solid(palette.wall.mix(Rgb::INK, 0.3)));
            }
        }
    }

    fn mark(&mut self, mark: Mark, role: Role) {
        let palette = &self.theme.palette;
        let colour = palette.colour(role);
        let near = |square| self.view.window().nearby(square);
        match mark {
            Mark::Fill(square) if self.view.window().contains(square) => {
                let colour = self.checked(square, colour);
                self.tint(square, |under| under.mix(colour, Palette::opacity(role)));
            }
            Mark::Fill(_) => {}
            Mark::Label(square, text) => self.add_writing(
                square,
                Writing {
                    kind: Weight::Label,
                    text,
                    role,
                },
            ),
            Mark::Pin(square, text) => self.add_writing(
                square,
                Writing {
                    kind: Weight::Pin,
                    text,
                    role,
                },
            ),
            Mark::Disc(square, text) => self.add_writing(
                square,
                Writing {
                    kind: Weight::Disc,
                    text,
                    role,
                },
            ),
            Mark::Piece(square, piece) => self.pieces.push((square, piece)),
            Mark::Move(from, to) => self.wires.push(Wire {
                from: self.view.middle(near(from)),
                to: self.view.middle(near(to)),
                colour,
            }),
            Mark::Thread(from, to) => {
                let [from, to] = [from, to]
                    .map(|square| self.view.middle(square))
                    .map(|(x, y)| (x, 2 * y));
                self.grid.line(from, to, |_| Quarter::solid(colour));
            }
            Mark::Arrow(from, to) if self.view.window().contains(from) => {
                self.arrows.push((from, to))
            }
            Mark::Arrow(..) => {}
            Mark::Frame(first, last) => self.frames.push((first, last)),
        }
    }
}
