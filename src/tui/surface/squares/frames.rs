//! The cursor, and the corners of a selection.

use knightpath::Square;
use knightpath::internal::draw::{Ground, Rgb};
use ratatui::style::Modifier;

use super::Squares;
use crate::tui::surface::grid::{Glyph, Patch, Quarter, Stuff};

/// How far the cursor's square moves towards the colour of its frame.
const LIT: f64 = 0.28;

impl Squares<'_> {
    pub(super) fn draw_frame(&mut self, first: Square, last: Square) {
        if first == last && self.rows == 1 {
            return self.draw_small_cursor(first);
        }
        if first == last {
            self.light(first);
        }
        if self.is_large() {
            return self.paint_corners(first, last);
        }
        let (near, far) = (self.whole_rows(first), self.whole_rows(last));
        let (left, right) = (near.across.start, far.across.end - 1);
        let (top, bottom) = (near.down.start, far.down.end - 1);
        let corners: &[_] = if top == bottom {
            &[(left, top, '['), (right, top, ']')]
        } else {
            &[
                (left, top, '┏'),
                (right, top, '┓'),
                (left, bottom, '┗'),
                (right, bottom, '┛'),
            ]
        };
        for &(x, y, corner) in corners {
            self.write_corner(x, y, corner);
        }
    }

    /// What stands out on `square`.
    fn frame_colour(&self, square: Square) -> Rgb {
        match self.picture.ground() {
            _ if !self.picture.board().is_open(square) => {
                self.theme.walls(self.picture.ground())[0].text()
            }
            Ground::Wood => Rgb::PAPER,
            Ground::Checkered | Ground::Quiet => self.theme.palette.plain,
        }
    }

    fn light(&mut self, square: Square) {
        let light = self.frame_colour(square);
        self.grid
            .paint(&self.patch(square), |quarter| match quarter.stuff {
                Stuff::Floor | Stuff::Wall => Quarter {
                    colour: quarter.colour.map(|under| under.mix(light, LIT)),
                    ..quarter
                },
                Stuff::Figure => quarter,
            });
    }

    fn paint_corners(&mut self, first: Square, last: Square) {
        for (row, down) in [(first.row, 1), (last.row, -1)] {
            for (col, across) in [(first.col, 1), (last.col, -1)] {
                let square = Square::new(row, col);
                let (patch, ink) = (
                    self.patch(square),
                    Stuff::Figure.of(self.frame_colour(square)),
                );
                let x = if across > 0 {
                    patch.across.start
                } else {
                    patch.across.end - 1
                };
                let y = if down > 0 {
                    patch.down.start
                } else {
                    patch.down.end - 1
                };
                for (x, y) in [(x, y), (x + across, y), (x, y + down)] {
                    self.grid.paint(&Patch::dot(x, y), |_| ink);
                }
            }
        }
    }

    /// It gives way to a digit, and takes the place of a token's rim.
    fn write_corner(&mut self, x: i64, y: i64, corner: char) {
        let is_inked = !self.theme.has_colour() && !self.theme.ascii;
        let Some(cell) = self.grid.cell(x, y) else {
            return;
        };
        if cell
            .glyph
            .is_some_and(|glyph| glyph.symbol.is_alphanumeric())
        {
            return;
        }
        let mut glyph = Glyph::bold(corner);
        if is_inked && cell.has(Stuff::Wall) {
            glyph.style |= Modifier::REVERSED;
        }
        cell.glyph = Some(glyph);
    }

    /// The whole square is lit. Brackets take what room its text leaves, and a wall shows as `#`.
    fn draw_small_cursor(&mut self, square: Square) {
        let Patch { across, down } = self.whole_rows(square);
        let (theme, is_open) = (self.theme, self.picture.board().is_open(square));
        for x in across.clone() {
            let Some(cell) = self.grid.cell(x, down.start) else {
                continue;
            };
            let blank = match (is_open, x == across.start, x + 1 == across.end) {
                (true, true, _) => '[',
                (true, _, true) => ']',
                (true, false, false) => ' ',
                (false, ..) => '#',
            };
            let symbol = cell
                .glyph
                .map(|glyph| glyph.symbol)
                .filter(|&symbol| symbol != ' ')
                .unwrap_or(blank);
            let style = if theme.has_colour() {
                Modifier::BOLD
            } else {
                Modifier::BOLD | Modifier::REVERSED | Modifier::UNDERLINED
            };
            cell.quarters = [Stuff::Figure.of(theme.palette.plain); 4];
            cell.glyph = Some(Glyph {
                style,
                ..Glyph::plain(symbol)
            });
        }
    }
}
