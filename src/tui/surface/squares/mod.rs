//! The board in text, when a square is at least two characters. A square shows one thing: its token, its label, its
//! piece or the knight.

mod figures;
mod frames;
mod trails;
mod writing;

use std::collections::BTreeMap;

use knightpath::Square;
use knightpath::internal::chess::Piece;
use knightpath::internal::draw::{Hop, Mark, Picture, Rgb, Role, Surface, Window};
use ratatui::buffer::Buffer;
use trails::{Stroke, Trail};
use writing::{Weight, Writing};

use super::Digits;
use super::grid::{Glyph, Grid, Patch, Quarter, Stuff, Walls};
use crate::tui::view::camera::Viewport;
use crate::tui::view::theme::Theme;

/// From so many rows a square, lines are thick and tokens round.
const LARGE: i64 = 4;

pub struct Squares<'a> {
    view: Viewport,
    window: Window,
    /// Of one square.
    cols: i64,
    rows: i64,
    theme: &'a Theme,
    picture: &'a dyn Picture,
    grid: Grid,
    writings: BTreeMap<Square, Writing>,
    /// From each square to its parent.
    arrows: BTreeMap<Square, Square>,
    pieces: Vec<(Square, Piece)>,
    trails: Vec<Trail>,
    frames: Vec<(Square, Square)>,
    knight: Option<Hop>,
    digits: Digits,
}

impl<'a> Squares<'a> {
    pub fn new(
        view: Viewport,
        cols: i64,
        rows: i64,
        theme: &'a Theme,
        picture: &'a dyn Picture,
    ) -> Self {
        Self {
            view,
            window: view.window(),
            cols,
            rows,
            theme,
            picture,
            grid: Grid::new(view.cells),
            writings: BTreeMap::new(),
            arrows: BTreeMap::new(),
            pieces: Vec::new(),
            trails: Vec::new(),
            frames: Vec::new(),
            knight: None,
            digits: Digits::All,
        }
    }

    /// A square, in half rows.
    fn patch(&self, square: Square) -> Patch {
        let left = (square.col - self.view.corner.col) * self.cols;
        let top = (square.row - self.view.corner.row) * 2 * self.rows + self.view.drop;
        Patch {
            across: left..left + self.cols,
            down: top..top + 2 * self.rows,
        }
    }

    /// The rows that a square shares with no other.
    fn whole_rows(&self, square: Square) -> Patch {
        let Patch { across, down } = self.patch(square);
        Patch {
            across,
            down: (down.start + 1).div_euclid(2)..down.end.div_euclid(2),
        }
    }

    /// Shapes in blocks need colours to be told from walls.
    fn is_large(&self) -> bool {
        self.rows >= LARGE && self.theme.has_colour() && !self.theme.ascii
    }

    fn tint(&mut self, square: Square, change: impl Fn(Rgb) -> Rgb) {
        self.grid.paint(&self.patch(square), |quarter| Quarter {
            colour: quarter.colour.map(&change),
            ..quarter
        });
    }

    fn fill(&mut self, square: Square, role: Role) {
        let (theme, is_dark) = (self.theme, self.picture.is_dark(square));
        self.tint(square, |under| theme.filled(under, role, is_dark));
        if role == Role::Selection && !theme.has_colour() {
            let (x, y) = self.view.middle(square);
            self.grid.write(x, y, Glyph::plain('░'));
        }
    }

    pub fn finish(mut self, buffer: &mut Buffer) -> Digits {
        let knight = self.knight.and_then(Hop::square);
        let covered = self.pieces.iter().map(|&(square, _)| square).chain(knight);
        for square in covered.collect::<Vec<_>>() {
            self.light_under(square);
        }
        let has_threads = self
            .trails
            .iter()
            .any(|trail| trail.stroke == Stroke::Thread);
        if let Some(floor) = self.theme.under_threads().filter(|_| has_threads) {
            for square in self
                .window
                .samples()
                .filter(|&square| self.picture.board().is_open(square))
            {
                self.grid
                    .paint(&self.patch(square), |_| Stuff::Floor.of(floor));
            }
        }
        let (thick, dotted): (Vec<Trail>, Vec<Trail>) = std::mem::take(&mut self.trails)
            .into_iter()
            .partition(|trail| trail.stroke == Stroke::Thick);
        self.draw_thick(&thick);
        self.draw_writings();
        for (square, piece) in std::mem::take(&mut self.pieces) {
            self.draw_piece(square, piece);
        }
        if let Some(hop) = self.knight {
            self.draw_knight(hop);
        }
        for (first, last) in std::mem::take(&mut self.frames) {
            self.draw_frame(first, last);
        }
        self.draw_dotted(&dotted);
        if !self.theme.has_colour() && !has_threads {
            self.dot_dark_squares();
        }
        // A shade cannot fill half a cell.
        let walls = if self.view.drop == 0 {
            Walls::Shaded
        } else {
            Walls::Solid
        };
        self.grid.render(self.theme, walls, buffer);
        self.digits
    }

    /// A piece hides a square's writing. The square keeps the colour of a token that matters.
    fn light_under(&mut self, square: Square) {
        self.arrows.remove(&square);
        if let Some(Writing { role, .. }) = self.writings.remove(&square)
            && matches!(
                role,
                Role::Start | Role::Destination | Role::Stop | Role::Warning
            )
        {
            let colour = self.theme.palette.colour(role);
            self.tint(square, |under| under.mix(colour, 0.7));
        }
    }

    fn dot_dark_squares(&mut self) {
        for square in self
            .window
            .samples()
            .filter(|&square| self.picture.is_dark(square))
        {
            let (x, y) = self.view.middle(square);
            if self.grid.cell(x, y).is_some_and(|cell| cell.is_bare()) {
                self.grid.write(x, y, Glyph::plain('·'));
            }
        }
    }
}

impl Surface for Squares<'_> {
    fn window(&self) -> Window {
        self.window
    }

    fn begin(&mut self, picture: &dyn Picture, knight: Option<Hop>) {
        /// Farther off, none of it can be in sight.
        const NEAR: i64 = 4;
        let window = self.window;
        self.knight = knight
            .filter(|hop| window.distance_to(hop.from).min(window.distance_to(hop.to)) <= NEAR);
        let (board, ground) = (picture.board(), picture.ground());
        let floors = self
            .theme
            .floors(ground)
            .map(|colour| Stuff::Floor.of(colour));
        let walls = self
            .theme
            .walls(ground)
            .map(|colour| Stuff::Wall.of(colour));
        for square in window.samples() {
            let quarters = if board.is_open(square) { floors } else { walls };
            let quarter = quarters[usize::from(self.picture.is_dark(square))];
            self.grid.paint(&self.patch(square), |_| quarter);
        }
    }

    fn mark(&mut self, mark: Mark, role: Role) {
        match mark {
            Mark::Fill(square) | Mark::Arrow(square, _) if !self.window.contains(square) => {}
            Mark::Fill(square) => self.fill(square, role),
            Mark::Label(square, text) => self.add_writing(square, Weight::Label, text, role),
            Mark::Pin(square, text) => self.add_writing(square, Weight::Pin, text, role),
            Mark::Disc(square, text) => self.add_writing(square, Weight::Disc, text, role),
            Mark::Piece(square, piece) => self.pieces.push((square, piece)),
            Mark::Move(from, to) if self.is_large() => {
                self.add_trail(from, to, role, Stroke::Thick)
            }
            Mark::Move(from, to) => self.add_trail(from, to, role, Stroke::Dotted),
            Mark::Thread(from, to) => self.add_trail(from, to, role, Stroke::Thread),
            Mark::Arrow(from, to) => {
                self.arrows.insert(from, to);
            }
            Mark::Frame(first, last) => self.frames.push((first, last)),
        }
    }
}
