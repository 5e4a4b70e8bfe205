//! The board in text from far out, where half a character is a square, or many.

use knightpath::internal::chess::Colour;
use knightpath::internal::draw::{Hop, Mark, Picture, Rgb, Role, Surface, Text, Window};
use knightpath::{Board, Square};
use ratatui::buffer::Buffer;
use ratatui::style::Modifier;

use super::grid::{Glyph, Grid, Patch, Quarter, Stuff, Walls};
use crate::tui::view::camera::Viewport;
use crate::tui::view::theme::Theme;

/// How much of its colour the line between two steps has, so that the steps stand out.
const BETWEEN_STEPS: f64 = 0.4;

pub struct Dots<'a> {
    window: Window,
    theme: &'a Theme,
    grid: Grid,
    knight: Option<Hop>,
}

impl<'a> Dots<'a> {
    pub fn new(view: Viewport, theme: &'a Theme) -> Self {
        Self {
            window: view.window(),
            theme,
            grid: Grid::new(view.cells),
            knight: None,
        }
    }

    /// A column and a half row.
    fn dot(&self, square: Square) -> (i64, i64) {
        let Window { corner, grain, .. } = self.window;
        let square = self.window.nearby(square);
        let (cols, rows) = (square.col - corner.col, square.row - corner.row);
        if grain == 1 {
            return (cols, rows);
        }
        (cols.div_euclid(grain), rows.div_euclid(grain))
    }

    fn paint(&mut self, square: Square, change: impl Fn(Quarter) -> Quarter) {
        let (x, half) = self.dot(square);
        self.grid.paint(&Patch::dot(x, half), change);
    }

    /// A whole character, which can be found however far out the view is.
    fn marker(&mut self, square: Square, symbol: char, colour: Rgb) {
        let (x, half) = self.dot(square);
        let y = half.div_euclid(2);
        let style = if self.theme.has_colour() {
            Modifier::BOLD
        } else {
            Modifier::REVERSED
        };
        self.grid
            .paint(&Patch::dot(x, y).in_halves(), |_| Stuff::Floor.of(colour));
        self.grid.write(
            x,
            y,
            Glyph {
                style,
                ..Glyph::plain(symbol)
            },
        );
    }

    /// The share of walls among up to nine squares of the dot round `middle`.
    fn walls(&self, board: &Board, middle: Square) -> f64 {
        let grain = self.window.grain;
        let offsets = [0, -(grain / 3).max(1), (grain / 3).max(1)];
        let offsets = &offsets[..grain.min(3) as usize];
        let (mut probes, mut walls) = (0, 0);
        for rows in offsets {
            for cols in offsets {
                let square = Square::new(middle.row + rows, middle.col + cols);
                if board.size().contains(square) {
                    probes += 1;
                    walls += u32::from(!board.is_open(square));
                }
            }
        }
        f64::from(walls) / f64::from(probes)
    }

    pub fn finish(mut self, buffer: &mut Buffer) {
        if let Some(hop) = self.knight.filter(|hop| hop.from != hop.to) {
            self.marker(hop.from, '♞', self.theme.palette.plain);
        }
        self.grid.render(self.theme, Walls::Solid, buffer);
    }
}

impl Surface for Dots<'_> {
    fn window(&self) -> Window {
        self.window
    }

    fn begin(&mut self, picture: &dyn Picture, knight: Option<Hop>) {
        let (board, ground) = (picture.board(), picture.ground());
        self.knight = knight;
        let [light, dark] = self.theme.floors(ground);
        let (floor, wall) = (light.mix(dark, 0.5), self.theme.walls(ground)[1]);
        let is_exact = self.window.grain == 1;
        for square in self.window.samples() {
            let (colour, walls) = if !is_exact {
                let walls = self.walls(board, square);
                (floor.mix(wall, walls), walls)
            } else if board.is_open(square) {
                (floor, 0.0)
            } else {
                (wall, 1.0)
            };
            let stuff = if walls >= 0.5 {
                Stuff::Wall
            } else {
                Stuff::Floor
            };
            self.paint(square, |_| stuff.of(colour));
        }
    }

    fn mark(&mut self, mark: Mark, role: Role) {
        let (palette, is_exact) = (&self.theme.palette, self.window.grain == 1);
        let colour = palette.colour(role);
        let has_halves = self.theme.has_colour() && !self.theme.ascii;
        match (mark, role) {
            (Mark::Fill(square), _) => self.paint(square, |old| Quarter {
                colour: old.colour.map(|under| palette.filled(under, role)),
                ..old
            }),
            (Mark::Piece(square, piece), _) => {
                let ground = if piece.colour == Colour::White {
                    Rgb::INK
                } else {
                    Rgb::PAPER
                };
                self.marker(square, self.theme.symbol(piece), ground)
            }
            (Mark::Disc(square, _), Role::Start) => self.marker(square, 'S', colour),
            (Mark::Disc(square, _), Role::Destination) => self.marker(square, 'D', colour),
            (Mark::Disc(square, Text::Sign(sign)), _) => self.marker(square, sign, colour),
            (Mark::Disc(square, _) | Mark::Pin(square, _), _) if has_halves => {
                self.paint(square, |_| Stuff::Floor.of(colour))
            }
            (Mark::Disc(square, _) | Mark::Pin(square, _), _) => {
                let (x, half) = self.dot(square);
                self.grid.write(
                    x,
                    half.div_euclid(2),
                    Glyph {
                        colour: Some(colour),
                        ..Glyph::bold('•')
                    },
                );
            }
            (Mark::Move(from, to), _) if has_halves => {
                let strength = if is_exact { BETWEEN_STEPS } else { 1.0 };
                let line = palette.squares[1].mix(colour, strength);
                self.grid.line(self.dot(from), self.dot(to), |old| {
                    if old.stuff == Stuff::Wall && is_exact {
                        old
                    } else {
                        Stuff::Floor.of(line)
                    }
                });
            }
            (Mark::Frame(first, last), _) if first == last && is_exact && has_halves => {
                // A whole character would not say which of its two squares is meant.
                let (x, half) = self.dot(first);
                if !self.grid.has_text(x, half.div_euclid(2)) {
                    self.paint(first, |_| Stuff::Floor.of(colour));
                }
            }
            (Mark::Frame(first, last), _) => {
                self.marker(first, '+', colour);
                self.marker(last, '+', colour);
            }
            (Mark::Label(..) | Mark::Move(..) | Mark::Thread(..) | Mark::Arrow(..), _) => {}
        }
    }
}
