//! The numbers, signs and arrows on squares, and the tokens under them.

use std::ops::Range;

use knightpath::Square;
use knightpath::internal::draw::{Progress, Rgb, Role, Text};
use ratatui::style::Modifier;

use super::Squares;
use crate::tui::surface::Digits;
use crate::tui::surface::grid::{Glyph, Stuff};

/// From so many rows a square, a round token is three rows high, and not two.
const TALL_TOKEN: i64 = 6;
const TEXT_CONTRAST: f64 = 3.5;
/// It stays quiet on wood, where half the squares can have it.
const ATTACKED: Rgb = Rgb::hex(0x5f0000);

/// Of two writings on a square, the weightier shows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    Label,
    Pin,
    Disc,
}

#[derive(Clone, Copy)]
pub(super) struct Writing {
    weight: Weight,
    text: Text,
    pub role: Role,
}

/// Characters side by side, and the cell of the first.
struct Word {
    symbols: Vec<char>,
    x: i64,
    y: i64,
}

impl Word {
    fn across(&self) -> Range<i64> {
        self.x..self.x + self.symbols.len() as i64
    }
}

/// It stands on the parent's side of the square, so the knight's eight moves all look different.
fn arrow(from: Square, to: Square) -> char {
    let (rows, cols) = (to.row - from.row, to.col - from.col);
    match (
        rows.signum(),
        if rows.abs() > cols.abs() {
            0
        } else {
            cols.signum()
        },
    ) {
        (-1, -1) => '↖',
        (-1, 0) => '↑',
        (-1, _) => '↗',
        (0, -1) => '←',
        (0, _) => '→',
        (_, -1) => '↙',
        (_, 0) => '↓',
        _ => '↘',
    }
}

impl Squares<'_> {
    pub(super) fn add_writing(&mut self, square: Square, weight: Weight, text: Text, role: Role) {
        let text = text.fitted(self.cols as usize);
        let is_outranked = self
            .writings
            .get(&square)
            .is_some_and(|old| old.weight > weight);
        if self.window.contains(square) && !is_outranked {
            self.writings.insert(square, Writing { weight, text, role });
        }
    }

    pub(super) fn draw_writings(&mut self) {
        for (square, writing) in std::mem::take(&mut self.writings) {
            let parent = self.arrows.remove(&square);
            match writing.weight {
                Weight::Label => self.draw_label(square, writing, parent),
                Weight::Pin => self.draw_token(square, writing, parent),
                Weight::Disc => self.draw_token(square, writing, None),
            }
        }
        for (square, parent) in std::mem::take(&mut self.arrows) {
            let word = self.word(square, "", Some(parent));
            self.write(&word, Glyph::bold(' '));
        }
    }

    /// In the middle of a square, with the arrow if it fits. A number too long for it keeps its last digits.
    fn word(&mut self, square: Square, text: &str, parent: Option<Square>) -> Word {
        // The smallest squares show one thing, and the tree matters most.
        let text = if parent.is_some() && self.cols == 2 {
            ""
        } else {
            text
        };
        let mut symbols: Vec<char> = text.chars().collect();
        if symbols.len() as i64 > self.cols {
            self.digits = Digits::Last;
            symbols.drain(..symbols.len() - self.cols as usize);
        }
        let Range { start, end } = self.patch(square).across;
        let mut x = start + (self.cols - symbols.len() as i64) / 2;
        if let Some(parent) = parent.filter(|_| (symbols.len() as i64) < self.cols) {
            if parent.col < square.col {
                x -= 1;
                symbols.insert(0, arrow(square, parent));
            } else {
                x += i64::from(symbols.is_empty());
                symbols.push(arrow(square, parent));
            }
        }
        Word {
            x: x.clamp(start, end - symbols.len() as i64),
            y: self.view.middle(square).1,
            symbols,
        }
    }

    fn write(&mut self, word: &Word, pen: Glyph) {
        for (x, &symbol) in word.across().zip(&word.symbols) {
            self.grid.write(x, word.y, Glyph { symbol, ..pen });
        }
    }

    fn draw_label(
        &mut self,
        square: Square,
        Writing { text, role, .. }: Writing,
        parent: Option<Square>,
    ) {
        // Numbers that would touch are left off the dark squares.
        let room = self.cols - i64::from(self.picture.is_dark(square));
        let text = if text.width() as i64 <= room || matches!(text, Text::Sum(..)) {
            text.to_string()
        } else {
            String::new()
        };
        let word = self.word(square, &text, parent);
        match (role, role.progress()) {
            (Role::Plain, _) => self.write(&word, Glyph::plain(' ')),
            (Role::Attacked, _) => self.write(
                &word,
                Glyph {
                    colour: Some(ATTACKED),
                    ..Glyph::plain(' ')
                },
            ),
            (_, Progress::Ahead) => {
                let ground = self.ground_under(&word);
                self.write(
                    &word,
                    Glyph {
                        colour: Some(ground.mix(ground.text(), 0.42)),
                        ..Glyph::plain(' ')
                    },
                );
            }
            (_, Progress::Reached) => self.write_in(&word, self.theme.palette.colour(role)),
        }
    }

    fn ground_under(&mut self, word: &Word) -> Rgb {
        self.grid
            .cell(word.x, word.y)
            .and_then(|cell| cell.quarters[0].colour)
            .unwrap_or_default()
    }

    /// In bold, straight on the square.
    fn write_in(&mut self, word: &Word, colour: Rgb) {
        let colour = colour.legible_on(self.ground_under(word), TEXT_CONTRAST);
        self.write(
            word,
            Glyph {
                colour: Some(colour),
                ..Glyph::bold(' ')
            },
        );
    }

    fn draw_token(
        &mut self,
        square: Square,
        Writing { weight, text, role }: Writing,
        parent: Option<Square>,
    ) {
        let word = self.word(square, &text.to_string(), parent);
        let (across, is_open) = (
            self.patch(square).across,
            self.picture.board().is_open(square),
        );
        let colour = self.theme.palette.colour(role.reached());
        if self.is_large() && weight == Weight::Disc && is_open {
            self.paint_round(word.across(), word.y, colour);
            return self.write(&word, Glyph::bold(' '));
        }
        // Where numbers touch, those on the dark squares go without a token.
        let is_full = word.symbols.len() as i64 + 2 > self.cols;
        let is_an_end = matches!(role, Role::Start | Role::Destination);
        let would_touch =
            text.width() as i64 >= self.cols && self.picture.is_dark(square) && !is_an_end;
        // Without colours a token is ink, as a wall is.
        let would_merge = !self.theme.has_colour() && !is_open;
        if would_touch || would_merge {
            return self.write_in(&word, colour);
        }
        let body = if is_full && is_open {
            across.clone()
        } else {
            word.across()
        };
        self.paint_token(body, word.y, across, colour);
        self.write(&word, self.token_pen());
    }

    pub(super) fn token_pen(&self) -> Glyph {
        let reversed = if self.theme.has_colour() {
            Modifier::empty()
        } else {
            Modifier::REVERSED
        };
        Glyph {
            style: Modifier::BOLD | reversed,
            ..Glyph::plain(' ')
        }
    }

    /// The cells of `body`, and half a cell each side as far as `room` goes. ASCII has only whole cells.
    pub(super) fn paint_token(&mut self, body: Range<i64>, y: i64, room: Range<i64>, colour: Rgb) {
        let rim = if self.theme.ascii { 2 } else { 1 };
        let halves =
            (2 * body.start - rim).max(2 * room.start)..(2 * body.end + rim).min(2 * room.end);
        for x in halves {
            self.grid.paint_quarter(x, 2 * y, Stuff::Figure.of(colour));
            self.grid
                .paint_quarter(x, 2 * y + 1, Stuff::Figure.of(colour));
            if self.theme.ascii {
                self.grid.write(x.div_euclid(2), y, self.token_pen());
            }
        }
    }

    pub(super) fn paint_round(&mut self, text: Range<i64>, y: i64, colour: Rgb) {
        // For each half row, the half columns each side of the text.
        let margins: &[i64] = if self.rows >= TALL_TOKEN {
            &[2, 4, 5, 5, 4, 2]
        } else {
            &[2, 3, 3, 2]
        };
        let top = 2 * y + 1 - margins.len() as i64 / 2;
        for (half, margin) in (top..).zip(margins) {
            for x in 2 * text.start - margin..2 * text.end + margin {
                self.grid.paint_quarter(x, half, Stuff::Figure.of(colour));
            }
        }
    }
}
