//! The board when a square is whole cells. Marks are gathered into a [`Face`] for each square, and then drawn in
//! layers: grounds, lines, text, the cursor, and the knight in the air.

use knightpath::{
    Square,
    draw::{Ground, Hop, Mark, Progress, Rgb, Role, Surface, Text, Window},
};
use ratatui::style::{Modifier, Style};

use super::{
    BoardView, Digits,
    cells::Cells,
    face::{Face, HATCH},
    lines::{Point, add_braille, dots},
};
use crate::tui::theme::{Theme, colour};

/// On squares of one row, more moves than this would be noise, so only the knight's own is drawn.
const MOST_SMALL_MOVES: usize = 40;
/// Dots are thin, and need this much contrast.
const LINE_CONTRAST: f64 = 2.4;
/// How much of its colour a line lacks ahead of the knight.
const AHEAD: f64 = 0.42;

#[derive(Debug)]
struct Line {
    from: Square,
    to: Square,
    role: Role,
    /// In dots.
    thickness: i64,
}

#[derive(Debug)]
pub struct Squares<'a> {
    board: &'a BoardView,
    window: Window,
    /// Of one square.
    cols: i64,
    rows: i64,
    theme: &'a Theme,
    ground: Ground,
    /// In reading order.
    faces: Vec<Face>,
    threads: Vec<Line>,
    moves: Vec<Line>,
    frames: Vec<(Square, Square)>,
    knight: Option<Hop>,
}

impl<'a> Squares<'a> {
    pub fn new(board: &'a BoardView, cols: i64, rows: i64, theme: &'a Theme) -> Self {
        let floor = board.scene.floor();
        let floors = theme.floors(floor.ground);
        let face = |square| {
            let is_dark = floor.is_dark(square);
            let (ground, texture) = if floor.is_open(square) {
                (floors[usize::from(is_dark)], ' ')
            } else {
                (theme.palette.wall, HATCH)
            };
            Face {
                square,
                is_dark,
                ground,
                texture,
                ..Face::default()
            }
        };
        Self {
            board,
            window: board.view.window(),
            cols,
            rows,
            theme,
            faces: board.view.window().samples().map(face).collect(),
            ground: floor.ground,
            threads: Vec::new(),
            moves: Vec::new(),
            frames: Vec::new(),
            knight: board.scene.knight(board.scene.time),
        }
    }

    fn face(&mut self, square: Square) -> Option<&mut Face> {
        let Window { corner, span, .. } = self.window;
        let seen = square - corner;
        span.contains(seen)
            .then(|| &mut self.faces[(seen.row * span.width + seen.col) as usize])
    }

    /// Of the square that a cell of the board lies in.
    fn face_under(&self, x: i64, y: i64) -> &Face {
        &self.faces[(y / self.rows * self.window.span.width + x / self.cols) as usize]
    }

    /// The top-left cell of a square.
    fn corner(&self, square: Square) -> (i64, i64) {
        let seen = self.window.nearby(square) - self.window.corner;
        (seen.col * self.cols, seen.row * self.rows)
    }

    /// In braille dots.
    fn centre(&self, square: Square) -> Point {
        let (x, y) = self.corner(square);
        [(2 * x + self.cols) as f64, (4 * y + 2 * self.rows) as f64]
    }

    fn hop_along(&self, line: &Line) -> Option<Hop> {
        self.knight
            .filter(|hop| hop.from == line.from && hop.to == line.to)
    }

    pub fn finish(mut self, cells: &mut Cells) -> Digits {
        if !self.threads.is_empty()
            && let Some(floor) = self.theme.under_threads()
        {
            for face in &mut self.faces {
                if !face.is_tile && face.texture == ' ' {
                    face.ground = floor;
                }
            }
        }
        self.rest_knight();
        for face in &self.faces {
            self.draw_ground(face, self.corner(face.square), cells);
        }
        let is_crowded = self.rows == 1 && self.moves.len() > MOST_SMALL_MOVES;
        let moves = self.moves.iter();
        let moves = moves.filter(|line| !is_crowded || self.hop_along(line).is_some());
        let mut lines: Vec<&Line> = self.threads.iter().chain(moves).collect();
        // Where two lines share a cell, the brighter gives it its colour.
        lines.sort_by_key(|line| line.role.progress() == Progress::Reached);
        for line in lines {
            self.draw_line(line, cells);
        }
        let mut digits = Digits::All;
        for face in &self.faces {
            if self.draw_text(face, self.corner(face.square), cells) == Digits::Last {
                digits = Digits::Last;
            }
        }
        for &(first, last) in &self.frames {
            self.draw_frame(first, last, cells);
        }
        if let Some(hop) = self.knight.filter(|&hop| self.has_left(hop)) {
            let tile = self.knight_tile(hop.number());
            self.draw_ground(&tile, self.corner_in(hop), cells);
            self.draw_text(&tile, self.corner_in(hop), cells);
        }
        digits
    }

    /// The top-left cell of the knight's tile.
    fn corner_in(&self, hop: Hop) -> (i64, i64) {
        let (from, to) = (self.corner(hop.from), self.corner(hop.to));
        let along = |from: i64, to: i64| from + ((to - from) as f64 * hop.share()).round() as i64;
        (along(from.0, to.0), along(from.1, to.1))
    }

    /// Until its tile has moved by a whole cell, the knight is still at rest.
    fn has_left(&self, hop: Hop) -> bool {
        self.corner_in(hop) != self.corner(hop.from)
    }

    /// The knight with nothing but its number, if there is room for that.
    fn knight_tile(&self, number: Option<usize>) -> Face {
        let room = self.cols as usize - usize::from(self.rows == 1);
        Face {
            ground: Rgb::PAPER,
            texture: ' ',
            is_tile: true,
            has_knight: true,
            number: number.map(Text::Number).filter(|text| text.width() <= room),
            ..Face::default()
        }
    }

    fn rest_knight(&mut self) {
        let Some(hop) = self.knight.filter(|&hop| !self.has_left(hop)) else {
            return;
        };
        let tile = self.knight_tile(hop.numbers.map(|[from, _]| from));
        let (cols, rows) = (self.cols as usize, self.rows as usize);
        let Some(face) = self.face(hop.from) else {
            return;
        };
        face.has_knight = true;
        // Where the number leaves no room for its glyph, only a white tile tells where the knight is.
        let keeps_colour = face.role.is_an_end()
            || (face.role.is_landmark() && face.has_room_for_a_glyph(cols, rows));
        if !(face.is_tile && keeps_colour) {
            face.make_tile(Rgb::PAPER);
        }
        if face.number.is_none() && face.sign.is_none() {
            face.number = tile.number;
        }
    }

    fn draw_ground(&self, face: &Face, (left, top): (i64, i64), cells: &mut Cells) {
        let mut style = Style::reset().bg(colour(face.ground));
        if face.texture == HATCH {
            style = style.fg(colour(self.theme.hatch(face.ground)));
        }
        let is_plain = !self.theme.has_colour();
        if is_plain && face.is_tile && (face.is_dark || face.ground == Rgb::PAPER) {
            style = style.reversed();
        }
        // With neither a glyph nor a colour, the knight would not be seen at all.
        let (cols, rows) = (self.cols as usize, self.rows as usize);
        if is_plain && face.has_knight && !face.has_room_for_a_glyph(cols, rows) {
            style = style.underlined().italic();
        }
        for y in top..top + self.rows {
            for x in left..left + self.cols {
                if let Some(cell) = cells.at(x, y) {
                    cell.set_char(face.texture).set_style(style);
                }
            }
        }
        // Without colours, a dot tells a dark square from a light one.
        let is_bare = face.texture == ' ' && !face.is_tile && self.threads.is_empty();
        if is_plain && is_bare && face.is_dark {
            let (x, y) = self.board.view.middle(face.square);
            if let Some(cell) = cells.at(x, y) {
                cell.set_char('·');
            }
        }
    }

    fn draw_line(&self, line: &Line, cells: &mut Cells) {
        let passed = match line.role.progress() {
            Progress::Reached => 1.0,
            Progress::Ahead => self.hop_along(line).map_or(0.0, Hop::share),
        };
        let ink = match (self.ground, line.role) {
            (Ground::Wood, Role::Route(_)) => Rgb::PAPER,
            (_, role) => self.theme.palette.colour(role.reached()),
        };
        let limit = [2 * cells.area.width, 4 * cells.area.height].map(f64::from);
        let (from, to) = (self.centre(line.from), self.centre(line.to));
        for dot in dots(from, to, line.thickness, limit) {
            let (x, y) = (dot.x.div_euclid(2), dot.y.div_euclid(4));
            let Some(cell) = cells.at(x, y) else { continue };
            let face = self.face_under(x, y);
            // On one row, dots beside a number would pass for part of it.
            if face.is_tile && (self.rows == 1 || [line.from, line.to].contains(&face.square)) {
                continue;
            }
            add_braille(cell, &dot);
            let ink = ink.legible_on(face.ground, LINE_CONTRAST);
            if dot.share <= passed {
                cell.set_style(Style::new().fg(colour(ink)).not_dim());
            } else if self.theme.has_colour() {
                cell.set_fg(colour(ink.mix(face.ground, AHEAD)));
            } else {
                cell.set_style(Modifier::DIM);
            }
        }
    }

    fn draw_text(&self, face: &Face, (left, top): (i64, i64), cells: &mut Cells) -> Digits {
        let BoardView { view, scene } = self.board;
        let name = |square| view.size.name(scene.view.square(view.size, square));
        let rows = face.rows(self.cols as usize, self.rows as usize, self.theme, name);
        let mut digits = Digits::All;
        let first = ((self.rows - 1) / 2).min(self.rows - rows.len() as i64);
        for (y, row) in (top + first..).zip(rows) {
            let mut spare = self.cols - row.text.chars().count() as i64;
            let mut text = &row.text[..];
            if spare < 0 {
                digits = Digits::Last;
                text = &text[-spare as usize..];
                spare = 0;
            }
            cells.write(left + (spare + 1) / 2, y, text, row.style.not_dim());
        }
        digits
    }

    /// Four corners, or brackets in one row. Where text leaves no room for one, its row is underlined instead.
    fn draw_frame(&self, first: Square, last: Square, cells: &mut Cells) {
        let (left, top) = self.corner(first);
        let (right, bottom) = self.corner(last);
        let (right, bottom) = (right + self.cols - 1, bottom + self.rows - 1);
        let rows: &[_] = if top == bottom {
            &[(top, ['[', ']'])]
        } else {
            &[(top, ['┏', '┓']), (bottom, ['┗', '┛'])]
        };
        for &(y, glyphs) in rows {
            let is_full = cells.is_written(left, y) || cells.is_written(right, y);
            if is_full && first == last {
                for x in left..=right {
                    self.mark_cell(x, y, None, Modifier::UNDERLINED, cells);
                }
                continue;
            }
            for (x, glyph) in [left, right].into_iter().zip(glyphs) {
                self.mark_cell(x, y, Some(glyph), Modifier::empty(), cells);
            }
        }
    }

    fn mark_cell(&self, x: i64, y: i64, glyph: Option<char>, style: Modifier, cells: &mut Cells) {
        let is_free = !cells.is_written(x, y);
        let Some(cell) = cells.at(x, y) else { return };
        cell.set_style(Style::from(style).bold().not_dim());
        if is_free {
            let face = self.face_under(x, y);
            cell.set_char(glyph.unwrap_or(' '));
            cell.set_fg(colour(face.ground.text()));
            // The smallest wall has no other cell to show its hatching.
            if face.texture == HATCH && self.cols == 2 && !self.theme.has_colour() {
                cell.set_style(Modifier::REVERSED);
            }
        }
    }
}

impl Surface for Squares<'_> {
    fn window(&self) -> Window {
        self.window
    }

    fn mark(&mut self, mark: Mark, role: Role) {
        let line = |from, to, thickness| Line {
            from,
            to,
            role,
            thickness,
        };
        let square = match mark {
            Mark::Move(from, to) => return self.moves.push(line(from, to, self.rows.min(2))),
            Mark::Thread(from, to) => return self.threads.push(line(from, to, 1)),
            Mark::Frame(first, last) => return self.frames.push((first, last)),
            Mark::Fill(square)
            | Mark::Label(square, _)
            | Mark::Disc(square, _)
            | Mark::Pin(square, _)
            | Mark::Piece(square, _)
            | Mark::Arrow(square, _) => self.window.nearby(square),
        };
        let (theme, ground) = (self.theme, self.ground);
        let Some(face) = self.face(square) else {
            return;
        };
        match mark {
            Mark::Fill(_) => {
                face.ground = theme.filled(face.ground, role, face.is_dark);
                if role == Role::Selection && !theme.has_colour() {
                    face.texture = if face.texture == HATCH { '▒' } else { '░' };
                }
            }
            Mark::Label(_, text) if !face.is_tile => face.inscribe(text, role),
            Mark::Disc(_, text) | Mark::Pin(_, text) => {
                face.make_tile(theme.tile(role, ground, face.is_dark));
                face.inscribe(text, role);
            }
            Mark::Piece(_, piece) => face.piece = Some(piece),
            Mark::Arrow(_, parent) => face.parent = Some(parent),
            Mark::Label(..) | Mark::Move(..) | Mark::Thread(..) | Mark::Frame(..) => {}
        }
    }
}
