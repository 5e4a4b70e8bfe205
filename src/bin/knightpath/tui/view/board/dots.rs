//! The board from far out, where half a character is a square, or many.

use knightpath::{
    Square,
    chess::Colour,
    draw::{Floor, Hop, Mark, Rgb, Role, Surface, Text, Window},
};
use ratatui::{
    buffer::Cell,
    style::{Modifier, Style},
};

use super::{BoardView, cells::Cells, lines::dots};
use crate::tui::theme::{Theme, colour};

/// How much of its colour the line between two landings has, so that the landings stand out.
const BETWEEN_LANDINGS: f64 = 0.4;
/// One landing of a route is numbered for about this many cells.
const CELLS_A_NUMBER: usize = 110;

/// Any share of up to three rows and three columns is a whole number of so many parts.
const PARTS: usize = 36;

/// Where there are no half blocks, a cell shows the greater of its two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Floor,
    Wall,
    Landing,
}

#[derive(Clone, Copy, Debug)]
struct Half {
    kind: Kind,
    colour: Rgb,
}

/// Of labels that would touch, the first of these shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Knight,
    End,
    Sign,
    /// By its number.
    Landing(usize),
}

/// Whole characters, which can be found however far out the view is.
#[derive(Debug)]
struct Label {
    square: Square,
    text: String,
    ground: Rgb,
    rank: Rank,
}

#[derive(Debug)]
pub struct Dots<'a> {
    board: &'a BoardView,
    window: Window,
    theme: &'a Theme,
    /// In reading order. Under a board of odd height, the last row is empty.
    halves: Vec<Option<Half>>,
    labels: Vec<Label>,
    /// Every so many landings are numbered.
    stride: usize,
    knight: Option<Hop>,
}

impl<'a> Dots<'a> {
    pub fn new(board: &'a BoardView, theme: &'a Theme) -> Self {
        let BoardView { scene, view } = board;
        let wanted = (view.cells.area() as usize / CELLS_A_NUMBER).max(1);
        let mut strides =
            (0..).flat_map(|power| [2, 5, 10].map(|digit| digit * 10usize.pow(power)));
        let stride = strides.find(|stride| stride * wanted >= scene.picture.steps());

        let (window, floor) = (view.window(), scene.floor());
        let [light, dark] = theme.floors(floor.ground);
        let open = light.mix(dark, 0.6);
        let by_share: [Half; PARTS + 1] = std::array::from_fn(|parts| Half {
            kind: if 2 * parts < PARTS {
                Kind::Floor
            } else {
                Kind::Wall
            },
            colour: open.mix(theme.palette.wall, parts as f64 / PARTS as f64),
        });
        let mut halves = Vec::with_capacity(2 * view.cells.area() as usize);
        // This is far quicker than a `for` loop or `collect`, which step through the rows one square at a time.
        window.samples().for_each(|square| {
            halves.push(Some(by_share[share_of_walls(floor, square, window.grain)]))
        });
        halves.resize(2 * view.cells.area() as usize, None);
        Self {
            board,
            window,
            theme,
            halves,
            labels: Vec::new(),
            stride: stride.unwrap_or(1),
            knight: scene.knight(scene.time),
        }
    }

    /// A column and a half row.
    fn place(&self, square: Square) -> [i64; 2] {
        let seen = self.window.nearby(square) - self.window.corner;
        [seen.col, seen.row].map(|at| at.div_euclid(self.window.grain))
    }

    fn half(&mut self, [x, y]: [i64; 2]) -> Option<&mut Half> {
        let width = i64::from(self.board.view.cells.width);
        let index = (0..width).contains(&x).then_some(y * width + x)?;
        self.halves.get_mut(usize::try_from(index).ok()?)?.as_mut()
    }

    fn land(&mut self, square: Square, colour: Rgb) {
        let kind = Kind::Landing;
        if let Some(half) = self.half(self.place(square)) {
            *half = Half { kind, colour };
        }
    }

    fn label(&mut self, square: Square, text: impl ToString, ground: Rgb, rank: Rank) {
        let text = text.to_string();
        self.labels.push(Label {
            square,
            text,
            ground,
            rank,
        });
    }

    fn has_half_blocks(&self) -> bool {
        self.theme.has_colour() && !self.theme.ascii
    }

    fn draw_move(&mut self, from: Square, to: Square, colour: Rgb) {
        let is_exact = self.window.grain == 1;
        let strength = if is_exact { BETWEEN_LANDINGS } else { 1.0 };
        let [from, to] = [from, to].map(|square| self.place(square).map(|at| at as f64 + 0.5));
        let area = self.board.view.cells;
        for dot in dots(from, to, 1, [area.width, 2 * area.height].map(f64::from)) {
            if let Some(half) = self.half([dot.x, dot.y]) {
                half.colour = half.colour.mix(colour, strength);
            }
        }
    }

    fn draw_cell(&self, top: Half, bottom: Option<Half>, cell: &mut Cell) {
        let greater = bottom.filter(|half| half.kind > top.kind).unwrap_or(top);
        let is_wall = |half: Half| half.kind == Kind::Wall;
        if self.has_half_blocks() && bottom.is_none_or(|half| half.colour != top.colour) {
            // In many fonts the upper half block stops short of the cell's top, and would leave a seam.
            cell.set_char('▄');
            match bottom {
                Some(bottom) => cell
                    .set_bg(colour(top.colour))
                    .set_fg(colour(bottom.colour)),
                None => cell
                    .set_fg(colour(top.colour))
                    .set_style(Modifier::REVERSED),
            };
            return;
        }
        let symbol = match (is_wall(top), bottom.is_some_and(is_wall)) {
            _ if self.has_half_blocks() => ' ',
            _ if greater.kind == Kind::Landing => '●',
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => ' ',
        };
        if greater.kind == Kind::Wall && !self.theme.has_colour() {
            cell.set_style(Modifier::DIM);
        }
        let ground = greater.colour;
        let ink = ground.mix(ground.text(), 0.5);
        cell.set_char(symbol)
            .set_fg(colour(ink))
            .set_bg(colour(ground));
    }

    fn number(&mut self, square: Square, number: usize, role: Role) {
        let ground = self.theme.palette.colour(role.reached());
        // Far out, a picture marks only about one landing a dot.
        let is_round = number >= self.stride && number % self.stride < self.window.grain as usize;
        if role.is_an_end() {
            self.label(square, number, ground, Rank::End);
        } else if is_round && matches!(role, Role::Route(_)) {
            self.label(square, number, ground, Rank::Landing(number));
        }
    }

    /// The knight stays on a square until it lands on the next. It is white, unless that is an end.
    fn label_knight(&mut self, hop: Hop) {
        let is_under = |label: &&Label| label.square == hop.from && label.rank == Rank::End;
        let end = self.labels.iter().find(is_under);
        let ground = end.map_or(Rgb::PAPER, |end| end.ground);
        let text = match hop.numbers {
            Some([number, _]) => format!("♞{number}"),
            None => "♞".into(),
        };
        self.label(hop.from, text, ground, Rank::Knight);
    }

    pub fn finish(mut self, cells: &mut Cells) {
        let width = usize::from(cells.area.width);
        for (y, pair) in (0..).zip(self.halves.chunks(2 * width.max(1))) {
            for (x, (top, bottom)) in (0..).zip(pair[..width].iter().zip(&pair[width..])) {
                if let Some((top, cell)) = top.zip(cells.at(x, y)) {
                    self.draw_cell(top, *bottom, cell);
                }
            }
        }
        if let Some(hop) = self.knight {
            self.label_knight(hop);
        }
        // Within a rank, what was marked last lies on top.
        self.labels.reverse();
        self.labels.sort_by_key(|label| label.rank);
        for label in &self.labels {
            let [x, half] = self.place(label.square);
            let (y, length) = (half.div_euclid(2), label.text.chars().count() as i64);
            let left = (x - length / 2).min(width as i64 - length).max(0);
            // Numbers keep a cell apart.
            let gap = i64::from(label.text.ends_with(char::is_numeric));
            let is_clear = (left - gap..left + length + gap).all(|x| !cells.is_written(x, y));
            if is_clear && self.window.contains(label.square) {
                let upright = Style::new().not_reversed().not_dim();
                cells.write(
                    left,
                    y,
                    &label.text,
                    upright.patch(self.theme.on(label.ground)),
                );
            }
        }
    }
}

/// In [`PARTS`], among up to nine squares of the dot round `middle`.
fn share_of_walls(floor: Floor, middle: Square, grain: i64) -> usize {
    if grain == 1 {
        return if floor.is_open(middle) { 0 } else { PARTS };
    }
    let offsets = [0, -(grain / 3).max(1), (grain / 3).max(1)];
    let offsets = &offsets[..grain.min(3) as usize];
    let (mut open, mut walls) = (0, 0);
    for rows in offsets {
        for cols in offsets {
            let square = Square::new(middle.row + rows, middle.col + cols);
            if floor.is_open(square) {
                open += 1;
            } else if floor.board.size().contains(square) {
                walls += 1;
            }
        }
    }
    PARTS * walls / (open + walls).max(1)
}

impl Surface for Dots<'_> {
    fn window(&self) -> Window {
        self.window
    }

    fn mark(&mut self, mark: Mark, role: Role) {
        let (theme, colour) = (self.theme, self.theme.palette.colour(role));
        match mark {
            Mark::Fill(square) => {
                if let Some(half) = self.half(self.place(square)) {
                    half.colour = theme.palette.filled(half.colour, role);
                }
            }
            Mark::Piece(square, piece) => {
                let ground = match piece.colour {
                    Colour::White => Rgb::INK,
                    Colour::Black => Rgb::PAPER,
                };
                self.label(square, theme.symbol(piece), ground, Rank::Sign);
            }
            Mark::Disc(square, Text::Sign(sign)) => {
                let rank = if role.is_an_end() {
                    Rank::End
                } else {
                    Rank::Sign
                };
                self.label(square, sign, colour, rank);
            }
            Mark::Disc(square, Text::Number(number)) => {
                self.land(square, colour);
                self.number(square, number, role);
            }
            Mark::Disc(square, _) | Mark::Pin(square, _) => self.land(square, colour),
            Mark::Move(from, to) if self.has_half_blocks() => self.draw_move(from, to, colour),
            // A whole character would not say which of its two squares is meant.
            Mark::Frame(first, last)
                if first == last && self.window.grain == 1 && self.has_half_blocks() =>
            {
                self.land(first, colour)
            }
            Mark::Frame(first, last) => {
                self.label(first, '+', colour, Rank::Sign);
                self.label(last, '+', colour, Rank::Sign);
            }
            Mark::Label(..) | Mark::Move(..) | Mark::Thread(..) | Mark::Arrow(..) => {}
        }
    }
}
