//! The knight and the pieces: drawn where there is room, and else as glyphs.

use knightpath::Square;
use knightpath::internal::chess::{Colour, Piece, PieceKind};
use knightpath::internal::draw::{Hop, Rgb, piece_dots};

use super::Squares;
use crate::tui::surface::grid::{Glyph, Stuff};

/// With fewer rows a square, a stranger would not call the drawing a horse.
const DRAWN: i64 = 5;

fn ink(colour: Colour) -> Rgb {
    match colour {
        Colour::White => Rgb::PAPER,
        Colour::Black => Rgb::INK,
    }
}

impl Squares<'_> {
    fn has_drawings(&self) -> bool {
        self.rows >= DRAWN && self.is_large()
    }

    /// `x` and `y` are its centre, in columns and rows.
    fn paint_silhouette(&mut self, kind: PieceKind, (x, y): (f64, f64), colour: Rgb) {
        // It keeps to whole rows, since a cell that two squares share has no third colour.
        let height = 2 * (self.rows - self.view.drop);
        let left = (2.0 * x).round() as i64 - height;
        let top = (2.0 * y).round() as i64 - height / 2;
        for (right, down) in piece_dots(kind, 2 * height, height) {
            self.grid
                .paint_quarter(left + right, top + down, Stuff::Figure.of(colour));
        }
    }

    pub(super) fn draw_piece(&mut self, square: Square, piece: Piece) {
        if self.has_drawings() {
            return self.paint_silhouette(piece.kind, self.centre(square), ink(piece.colour));
        }
        let (x, y) = self.view.middle(square);
        let glyph = Glyph {
            colour: Some(ink(piece.colour)),
            ..Glyph::bold(self.theme.symbol(piece))
        };
        self.grid.write(x, y, glyph);
    }

    /// It keeps to its trail, and so does not rise as it does in pixels.
    pub(super) fn draw_knight(&mut self, hop: Hop) {
        let [from, to] = [hop.from, hop.to].map(|square| self.window.nearby(square));
        let along = |from: f64, to: f64| from + (to - from) * hop.share();
        if self.has_drawings() {
            let (from, to) = (self.centre(from), self.centre(to));
            let colour = hop.colour.map_or(self.theme.palette.plain, ink);
            return self.paint_silhouette(
                PieceKind::Knight,
                (along(from.0, to.0), along(from.1, to.1)),
                colour,
            );
        }
        let (from, to) = (self.view.middle(from), self.view.middle(to));
        let x = along(from.0 as f64, to.0 as f64).round() as i64;
        let y = along(from.1 as f64, to.1 as f64).round() as i64;
        if self.is_large() {
            self.paint_round(x..x + 1, y, Rgb::PAPER);
        } else if self.cols == 2 {
            self.paint_token(x..x + 2, y, x..x + 2, Rgb::PAPER);
        } else {
            self.paint_token(x..x + 1, y, x - 1..x + 2, Rgb::PAPER);
        }
        self.grid.write(
            x,
            y,
            Glyph {
                symbol: '♞',
                ..self.token_pen()
            },
        );
    }
}
