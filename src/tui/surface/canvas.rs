//! The board on screen, at any scale. Modes say what is on a square; the canvas decides how much of that fits.
//! Nothing here costs more than the squares in view.

use knightpath::internal::board::is_dark;
use knightpath::{Board, Square};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier, Style};

use crate::tui::camera::Viewport;
use crate::tui::theme::{PAPER, Theme, mix, text_on};

/// By column, then by row.
const BRAILLE_DOTS: [[u8; 4]; 2] = [[0x01, 0x02, 0x04, 0x40], [0x08, 0x10, 0x20, 0x80]];
const BRICKS: [char; 4] = ['─', '┬', '─', '┴'];

/// What lies over one cell of the board.
#[derive(Clone, Copy, Default)]
struct Overlay {
    dots: u8,
    colour: Color,
    /// Far out: the upper and lower half, and whether each is mostly wall.
    halves: [(Color, bool); 2],
    /// Lines keep out of this cell.
    is_taken: bool,
    has_text: bool,
}

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub view: Viewport,
    pub theme: &'a Theme,
    board: &'a Board,
    squares: [Color; 2],
    overlays: Vec<Overlay>,
    is_abridged: bool,
}

impl<'a> Canvas<'a> {
    /// Lays the squares and walls.
    pub fn new(
        buffer: &'a mut Buffer,
        view: Viewport,
        theme: &'a Theme,
        board: &'a Board,
        squares: [Color; 2],
    ) -> Self {
        let overlays = vec![Overlay::default(); view.cells.area() as usize];
        let mut canvas = Self {
            buffer,
            view,
            theme,
            board,
            squares,
            overlays,
            is_abridged: false,
        };
        for square in view.samples() {
            if canvas.is_near() {
                canvas.lay_square(square)
            } else {
                canvas.lay_patch(square)
            }
        }
        canvas
    }

    pub fn is_near(&self) -> bool {
        self.view.square_height() > 0
    }

    pub fn ground(&self, square: Square) -> Color {
        match self.is_near() {
            true => self.squares[usize::from(is_dark(self.view.size, square))],
            false => mix(self.squares[0], self.squares[1], 0.5),
        }
    }

    fn lay_square(&mut self, square: Square) {
        let (Some(rect), theme) = (self.view.rect(square), self.theme) else {
            return;
        };
        let is_open = self.board.is_open(square);
        let is_shaded = !theme.has_colour() && is_dark(self.view.size, square);
        let has_bricks = theme.has_colour() && !theme.ascii && rect.height > 1;
        for position in rect.positions() {
            let (symbol, fg, bg) = match () {
                () if !is_open && has_bricks => {
                    let along =
                        position.x - self.view.cells.x + 2 * (position.y - self.view.cells.y);
                    (BRICKS[usize::from(along % 4)], theme.mortar, theme.wall)
                }
                () if !is_open && !theme.has_colour() && rect.height == 1 => {
                    ('▓', Color::Reset, Color::Reset)
                }
                () if !is_open => (
                    '█',
                    if theme.ascii {
                        theme.mortar
                    } else {
                        theme.wall
                    },
                    theme.wall,
                ),
                () if is_shaded
                    && rect.height > 1
                    && (!theme.ascii || (position.x - rect.x) % 2 == 1) =>
                {
                    ('░', Color::Reset, Color::Reset)
                }
                () if is_shaded && rect.height == 1 && position.x == rect.x => {
                    ('·', Color::Reset, Color::Reset)
                }
                () => (' ', Color::Reset, self.ground(square)),
            };
            self.buffer[position].set_char(symbol).set_fg(fg).set_bg(bg);
        }
    }

    /// Far out, half a character is shaded by how many of up to nine squares in it are blocked.
    fn lay_patch(&mut self, middle: Square) {
        let step = (self.view.grain() / 3).max(1);
        let offsets = [0, -step, step]
            .into_iter()
            .take(self.view.grain().min(3) as usize);
        let probes = offsets.clone().flat_map(|rows| {
            offsets
                .clone()
                .map(move |cols| Square::new(middle.row + rows, middle.col + cols))
        });
        let probes = probes.filter(|&square| self.view.size.contains(square));
        let (all, walls) = probes.fold((0, 0), |(all, walls), square| {
            (all + 1, walls + u32::from(!self.board.is_open(square)))
        });
        let share = f64::from(walls) / f64::from(all);
        let colour = mix(self.ground(middle), self.theme.wall, share);
        self.half(middle)
            .into_iter()
            .for_each(|half| *half = (colour, share >= 0.5));
    }

    fn overlay(&mut self, Position { x, y }: Position) -> &mut Overlay {
        let cells = self.view.cells;
        &mut self.overlays
            [usize::from(y - cells.y) * usize::from(cells.width) + usize::from(x - cells.x)]
    }

    fn half(&mut self, square: Square) -> Option<&mut (Color, bool)> {
        let (rect, lower) = (
            self.view.rect(square)?,
            (square.row - self.view.corner.row) / self.view.grain() % 2,
        );
        Some(&mut self.overlay(rect.as_position()).halves[lower as usize])
    }

    /// Moves a square's colour `share` of the way to `colour`. Lines still cross it.
    pub fn tint(&mut self, square: Square, colour: Color, share: f64) {
        if !self.is_near() {
            return self
                .half(square)
                .into_iter()
                .for_each(|half| half.0 = mix(half.0, colour, share));
        }
        let colour = mix(self.ground(square), colour, share);
        for position in self
            .view
            .rect(square)
            .iter()
            .flat_map(|rect| rect.positions())
        {
            self.buffer[position].reset();
            self.buffer[position].set_bg(colour);
            *self.overlay(position) = Overlay::default();
        }
    }

    /// A square that stands out as one piece: lines end at its edge. Without colour, `is_lit` reverses it.
    pub fn tile(&mut self, square: Square, colour: Color, is_lit: bool) {
        self.tint(square, colour, 1.0);
        let Some(rect) = self.view.rect(square).filter(|_| self.is_near()) else {
            return;
        };
        rect.positions()
            .for_each(|position| self.overlay(position).is_taken = true);
        if is_lit && !self.theme.has_colour() {
            // Reversed whole, a large square would look like a wall.
            let inset = u16::from(rect.height > 1) * rect.width.div_ceil(4);
            let badge = Rect::new(
                rect.x + inset,
                rect.y + (rect.height - 1) / 2,
                (rect.width + 1 - 2 * inset).min(rect.width),
                1,
            );
            self.buffer.set_style(badge, Modifier::REVERSED);
        }
    }

    /// Text in the middle of a square. A number too long for it keeps its last digits.
    pub fn label(&mut self, square: Square, text: &str, style: impl Into<Style>) {
        let Some(rect) = self.view.rect(square).filter(|_| self.is_near()) else {
            return;
        };
        let spare = i32::from(rect.width) - text.chars().count() as i32;
        self.is_abridged |= spare < 0;
        let at = Position::new(
            rect.x + (spare.max(0) as u16).div_ceil(2),
            rect.y + (rect.height - 1) / 2,
        );
        self.write(
            at,
            text.chars().skip((-spare).max(0) as usize),
            style.into(),
        );
    }

    /// A coloured square with one bold character, which stays visible however far out the view is.
    pub fn marker(&mut self, square: Square, mark: char, colour: Color) {
        let Some(rect) = self.view.rect(square) else {
            return;
        };
        self.tile(square, colour, true);
        if self.is_near() {
            return self.label(square, mark.encode_utf8(&mut [0; 4]), Modifier::BOLD);
        }
        let style = if self.theme.has_colour() {
            Style::new().bg(colour)
        } else {
            Modifier::REVERSED.into()
        };
        self.write(
            rect.as_position(),
            [mark],
            style.add_modifier(Modifier::BOLD),
        );
    }

    /// Unless `style` says otherwise, the text takes whichever colour reads best.
    pub fn write(&mut self, mut at: Position, text: impl IntoIterator<Item = char>, style: Style) {
        for symbol in text {
            if let Some(cell) = self.cell(at) {
                let readable = text_on(style.bg.unwrap_or(cell.bg));
                cell.set_char(symbol).set_fg(readable).set_style(style);
                (self.overlay(at).is_taken, self.overlay(at).has_text) = (true, true);
            }
            at.x += 1;
        }
    }

    /// Like [`Self::write`], but it spares text and lets the cursor show through.
    pub fn draw_over(&mut self, at: Position, symbol: char, style: Style) {
        if self.view.cells.contains(at) && (style.fg.is_some() || !self.overlay(at).has_text) {
            self.write(at, [symbol], style);
            self.overlay(at).has_text = false;
        }
    }

    pub fn erase_text(&mut self, rect: Rect) {
        for at in rect.positions() {
            self.buffer[at].set_char(' ');
            (self.overlay(at).is_taken, self.overlay(at).has_text) = (true, false);
        }
    }

    fn cell(&mut self, at: Position) -> Option<&mut Cell> {
        self.view.cells.contains(at).then(|| &mut self.buffer[at])
    }

    /// A line that is two dots wide on large squares.
    pub fn bold_line(&mut self, from: Square, to: Square, colour: Color) {
        self.line(from, to, colour);
        if self.view.square_height() >= 3 && !self.theme.ascii {
            let is_steep = (from.row - to.row).abs() > (from.col - to.col).abs();
            self.shifted_line(
                from,
                to,
                colour,
                if is_steep { (1.0, 0.0) } else { (0.0, 1.0) },
            );
        }
    }

    pub fn line(&mut self, from: Square, to: Square, colour: Color) {
        self.shifted_line(from, to, colour, (0.0, 0.0));
    }

    fn shifted_line(&mut self, from: Square, to: Square, colour: Color, (right, down): (f64, f64)) {
        // Lines meet at the label, which in a square of even height is above the middle.
        let lift = if self.is_near() && self.view.square_height().is_multiple_of(2) {
            1.0
        } else {
            0.0
        };
        let [(x0, y0), (x1, y1)] = [from, to]
            .map(|square| self.view.centre(square))
            .map(|(x, y)| (x * 2.0 + right, y * 4.0 + down - lift));
        let steps = (x1 - x0)
            .abs()
            .max((y1 - y0).abs())
            .ceil()
            .clamp(1.0, 4096.0);
        let (cells, is_solid) = (
            self.view.cells,
            !self.is_near() && self.theme.has_colour() && !self.theme.ascii,
        );
        // In ASCII a cell records only which way its lines slant.
        let slant = self
            .theme
            .ascii
            .then_some(if (x1 > x0) == (y1 > y0) { 1 } else { 2 });
        for step in 0..=steps as u32 {
            let along = f64::from(step) / steps;
            // Centres fall between dots; the nudge sends them all the same way.
            let (x, y) = (
                (x0 + (x1 - x0) * along - 0.01).floor() as i64,
                (y0 + (y1 - y0) * along - 0.01).floor() as i64,
            );
            if !(0..i64::from(cells.width) * 2).contains(&x)
                || !(0..i64::from(cells.height) * 4).contains(&y)
            {
                continue;
            }
            let overlay = self.overlay(Position::new(
                cells.x + (x / 2) as u16,
                cells.y + (y / 4) as u16,
            ));
            if is_solid {
                overlay.halves[y as usize % 4 / 2].0 = colour;
            } else {
                (overlay.dots, overlay.colour) = (
                    overlay.dots | slant.unwrap_or(BRAILLE_DOTS[x as usize % 2][y as usize % 4]),
                    colour,
                );
            }
        }
    }

    /// Draws the lines and the cursor. True if some number lost digits.
    pub fn finish(mut self, cursor: Option<Square>) -> bool {
        let (theme, is_near) = (self.theme, self.is_near());
        for (at, overlay) in self
            .view
            .cells
            .positions()
            .zip(&self.overlays)
            .filter(|(_, overlay)| !overlay.is_taken)
        {
            let cell = &mut self.buffer[at];
            let [(upper, upper_is_wall), (lower, lower_is_wall)] = overlay.halves;
            let walls =
                [' ', '▀', '▄', '█'][usize::from(upper_is_wall) + 2 * usize::from(lower_is_wall)];
            if !is_near && (theme.ascii || !theme.has_colour()) {
                cell.set_char(walls).set_fg(theme.mortar).set_bg(upper);
            } else if !is_near {
                cell.set_char('▀').set_fg(upper).set_bg(lower);
            }
            // Without colour, a line would make a hole in the wall that it passes over.
            let is_on_wall = is_near && !self.board.is_open(self.view.nearest(at));
            if overlay.dots != 0 && (theme.has_colour() || !is_on_wall) {
                let colour = mix(overlay.colour, PAPER, if is_on_wall { 0.35 } else { 0.0 });
                cell.set_char(stroke(overlay.dots, theme.ascii))
                    .set_fg(colour);
            }
        }
        cursor
            .and_then(|cursor| Some((cursor, self.view.rect(cursor)?)))
            .into_iter()
            .for_each(|(cursor, rect)| self.draw_cursor(cursor, rect));
        self.is_abridged
    }

    fn draw_cursor(&mut self, square: Square, rect: Rect) {
        let (theme, is_wall) = (self.theme, !self.board.is_open(square));
        if rect.height > 1 {
            let (right, bottom) = (rect.right() - 1, rect.bottom() - 1);
            for (x, y, corner) in [
                (rect.x, rect.y, '┏'),
                (right, rect.y, '┓'),
                (rect.x, bottom, '┗'),
                (right, bottom, '┛'),
            ] {
                let at = Position::new(x, y);
                if !self.overlay(at).has_text {
                    let style = if is_wall {
                        Style::new().bg(theme.wall)
                    } else {
                        Style::new()
                    };
                    self.write(at, [corner], style.add_modifier(Modifier::BOLD));
                }
            }
            return;
        }
        let marks = if !self.is_near() {
            ['+'; 2]
        } else if is_wall {
            ['#'; 2]
        } else {
            ['[', ']']
        };
        let has_text = rect.positions().any(|at| self.overlay(at).has_text);
        for (at, mark) in rect.positions().zip(marks) {
            let cell = &mut self.buffer[at];
            if !has_text {
                cell.set_char(mark);
            }
            let style = if theme.has_colour() {
                Modifier::BOLD
            } else {
                Modifier::REVERSED | Modifier::UNDERLINED
            };
            cell.set_fg(text_on(theme.cursor))
                .set_bg(theme.cursor)
                .set_style(style);
        }
    }
}

fn stroke(dots: u8, ascii: bool) -> char {
    if ascii {
        [' ', '\\', '/', 'x'][usize::from(dots & 3)]
    } else {
        char::from_u32(0x2800 + u32::from(dots)).unwrap_or(' ')
    }
}
