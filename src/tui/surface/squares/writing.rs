//! The numbers and signs on squares, and the tokens under them.

use knightpath::Square;
use knightpath::internal::draw::{Progress, Rgb, Role, Text};
use ratatui::style::Modifier;

use super::{LARGE_DIGITS, Squares, TALL_TOKEN, TWO_ROWS, Weight, Writing};
use crate::tui::surface::grid::{Glyph, Patch, Quarter};
use crate::tui::surface::{Digits, shapes};

impl Squares<'_> {
    /// The rows of a square's token. It is whole cells, so that lines can touch it.
    fn token(&self, square: Square, Writing { kind, text, .. }: Writing) -> Patch {
        let (x, y) = self.view.middle(square);
        let Patch { across, down } = self.rows(square);
        let is_tall = kind == Weight::Disc && self.halves >= TALL_TOKEN;
        let text_width = if self.is_large(kind, text) {
            large_width(text)
        } else {
            text.width() as i64
        };
        let width = (text_width + 2)
            .max(if is_tall { self.cols * 2 / 3 } else { 0 })
            .min(self.cols);
        let width = width + (self.cols - width) % 2;
        let left = (x - width / 2).max(across.start);
        let down = match self.halves {
            TWO_ROWS => return Patch { across, down },
            _ if is_tall && self.halves >= 14 => y - 2..y + 3,
            _ if is_tall => y - 1..y + 2,
            _ => y..y + 1,
        };
        Patch {
            across: left..left + width,
            down,
        }
    }

    fn is_large(&self, kind: Weight, text: Text) -> bool {
        let is_roomy =
            self.halves >= LARGE_DIGITS && !self.theme.ascii && large_width(text) + 2 <= self.cols;
        is_roomy && kind != Weight::Pin && matches!(text, Text::Number(_))
    }

    /// In the middle of a square. A number too long for it keeps its last digits.
    fn write(&mut self, square: Square, text: Text, pen: Glyph) {
        let text = text.to_string();
        let length = text.chars().count() as i64;
        if length > self.cols {
            self.digits = Digits::Last;
        }
        let shown = length.min(self.cols);
        let left = self.patch(square).across.start + (self.cols - shown + 1) / 2;
        for (x, symbol) in (left..).zip(text.chars().skip((length - shown) as usize)) {
            self.grid
                .write(x, self.view.middle(square).1, Glyph { symbol, ..pen });
        }
    }

    fn write_large(&mut self, square: Square, number: usize, colour: Option<Rgb>) {
        let (x, y) = self.view.middle(square);
        let (left, top) = (x - large_width(Text::Number(number)) / 2, 2 * y - 1);
        let ground = self
            .grid
            .cell(x, y)
            .and_then(|cell| cell.quarters[0].colour)
            .unwrap_or_default();
        for (right, down) in shapes::number(number) {
            self.grid.paint(&Patch::dot(left + right, top + down), |_| {
                Quarter::solid(colour.unwrap_or(ground.text()))
            });
        }
    }

    /// Returns the cells that lines must keep out of.
    pub(super) fn draw_writing(&mut self, square: Square, writing: Writing) -> Patch {
        let Writing { kind, text, role } = writing;
        let (mut token, colour) = (self.token(square, writing), self.theme.palette.colour(role));
        let is_large = self.is_large(kind, text);
        if is_large && kind == Weight::Disc {
            token.down.end = token
                .down
                .end
                .max(self.view.middle(square).1 + 3)
                .min(self.rows(square).down.end);
        }
        let mut style = if role == Role::Plain {
            Modifier::empty()
        } else {
            Modifier::BOLD
        };
        if kind != Weight::Label {
            let keeps_wall = !self.board.is_open(square) && self.halves >= TWO_ROWS;
            if keeps_wall {
                token = self.token(
                    square,
                    Writing {
                        kind: Weight::Pin,
                        ..writing
                    },
                );
            }
            self.grid
                .paint(&token.in_halves(), |_| Quarter::open(colour));
            self.grid.erase(&token);
            if !self.theme.has_colour()
                && !is_large
                && kind == Weight::Disc
                && role != Role::Route(Progress::Ahead)
            {
                style |= Modifier::REVERSED;
                let y = self.view.middle(square).1;
                for x in token.across.clone() {
                    self.grid.write(
                        x,
                        y,
                        Glyph {
                            style,
                            ..Glyph::plain(' ')
                        },
                    );
                }
            }
            if !self.theme.has_colour() && !is_large {
                // Nothing marks a token's edge, so lines come up to its text.
                let y = self.view.middle(square).1;
                token.down = y..y + 1;
            }
        }
        let colour = (kind == Weight::Label && role != Role::Plain).then_some(colour);
        match text {
            Text::Number(number) if is_large => self.write_large(square, number, colour),
            _ => self.write(
                square,
                text,
                Glyph {
                    symbol: ' ',
                    colour,
                    style,
                },
            ),
        }
        if kind == Weight::Label && !is_large {
            token.down = 0..0;
        }
        token
    }

    pub(super) fn add_writing(&mut self, square: Square, writing: Writing) {
        let is_outranked = self
            .writings
            .get(&square)
            .is_some_and(|old| old.kind > writing.kind);
        if self.view.window().contains(square) && !is_outranked {
            self.writings.insert(square, writing);
        }
    }
}

fn large_width(text: Text) -> i64 {
    text.width() as i64 * (shapes::DIGIT_WIDTH + 1) - 1
}
