//! The pieces that stand still: drawn where there is room, and else as figurines.

use knightpath::Square;
use knightpath::internal::chess::{Colour, Piece};
use knightpath::internal::draw::{Rgb, Role};

use super::Squares;
use crate::tui::surface::grid::{Glyph, Patch, Quarter};
use crate::tui::surface::shapes;

pub(super) fn ink(colour: Colour) -> Rgb {
    match colour {
        Colour::White => Rgb::PAPER,
        Colour::Black => Rgb::INK,
    }
}

impl Squares<'_> {
    /// Returns the cells that lines must keep out of.
    pub(super) fn draw_piece(&mut self, square: Square, piece: Piece) -> Patch {
        let (palette, patch) = (&self.theme.palette, self.patch(square));
        // It hides the square's token, but keeps its colour.
        let lit = self.writings.remove(&square).map(|writing| writing.role);
        let lit = lit.filter(|role| matches!(role, Role::Destination | Role::Stop | Role::Warning));
        // A silhouette has only its colour to tell its side.
        if self.halves < shapes::LEAST_PIECE || !self.theme.has_colour() || self.theme.ascii {
            if let Some(role) = lit {
                self.tint(square, |_| palette.colour(role));
            }
            return self.draw_figurine(square, piece);
        }
        let plinth = lit.map_or(self.checked(square, palette.plinth), |role| {
            palette.plinth.mix(palette.colour(role), 0.7)
        });
        self.grid.paint(&patch, |_| Quarter::open(plinth));
        // It keeps to whole rows, since a character that two squares share has no third colour.
        let rows = self.rows(square);
        let room = rows.in_halves().down;
        let height = if room.end - room.start >= shapes::TRACED_PIECE {
            room.end - room.start
        } else {
            shapes::LEAST_PIECE
        };
        let (left, top) = (
            patch.across.start + patch.across.end - height,
            (room.start + room.end - height) / 2,
        );
        for (right, down) in shapes::piece(piece.kind, height) {
            self.grid
                .paint_quarter(left + right, top + down, Quarter::solid(ink(piece.colour)));
        }
        rows
    }

    /// In ink, as in a printed diagram, on a counter that is darker for Black.
    fn draw_figurine(&mut self, square: Square, piece: Piece) -> Patch {
        let (x, y) = self.view.middle(square);
        let across = self.patch(square).across;
        let counter = Patch {
            across: (x - 1).max(across.start)..(x + 2).min(across.end),
            down: y..y + 1,
        };
        let colour = match piece.colour {
            Colour::White => Rgb::PAPER,
            Colour::Black => self.theme.palette.plinth.mix(Rgb::PAPER, 0.2),
        };
        self.grid
            .paint(&counter.in_halves(), |_| Quarter::open(colour));
        let glyph = Glyph {
            colour: Some(Rgb::INK),
            ..Glyph::bold(self.theme.symbol(piece))
        };
        self.grid.write(x, y, glyph);
        counter
    }
}
