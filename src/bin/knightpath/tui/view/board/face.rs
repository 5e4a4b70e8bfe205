//! What one square shows, and how that is set out in its cells.

use knightpath::{
    Square,
    chess::{Colour, Piece},
    draw::{Progress, Rgb, Role, Text},
};
use ratatui::style::Style;

use crate::tui::theme::{Theme, colour};

pub const HATCH: char = '╱';
const KNIGHT: char = '♞';
/// Before a parent's name, which would else pass for the square's own.
const PARENT: char = '‹';
const TEXT_CONTRAST: f64 = 3.5;
/// How much of the full contrast a name has, and a number that the replay has not reached.
const FAINT: f64 = 0.62;
/// It stays quiet on wood, where half the squares can have it.
const ATTACKED: Rgb = Rgb::hex(0x5f0000);

#[derive(Clone, Copy, Debug, Default)]
pub struct Face {
    pub square: Square,
    pub is_dark: bool,
    pub ground: Rgb,
    /// It fills the cells that hold nothing else.
    pub texture: char,
    /// Whether the whole square has the colour of its role.
    pub is_tile: bool,
    pub role: Role,
    pub number: Option<Text>,
    pub sign: Option<char>,
    pub piece: Option<Piece>,
    pub has_knight: bool,
    pub parent: Option<Square>,
}

/// One row of a square's text.
#[derive(Debug)]
pub struct Row {
    pub text: String,
    pub style: Style,
}

impl Face {
    /// A square has room for a number and a sign together.
    pub fn inscribe(&mut self, text: Text, role: Role) {
        self.role = role;
        match text {
            Text::Sign(sign) => self.sign = Some(sign),
            number => self.number = Some(number),
        }
    }

    /// The sign of an overlay goes under the tile.
    pub fn make_tile(&mut self, ground: Rgb) {
        if !self.is_tile {
            self.sign = None;
        }
        self.is_tile = true;
        self.ground = ground;
    }

    /// What it says in `rows` rows of `cols` cells, from the top. A number may be too long for them.
    pub fn rows(
        &self,
        cols: usize,
        rows: usize,
        theme: &Theme,
        name: impl Fn(Square) -> String,
    ) -> Vec<Row> {
        let mut strong = self.numbers(cols, rows);
        let has_number = !strong.is_empty();
        let mut glyphs = self.glyphs(theme).peekable();
        if !has_number {
            strong.extend(glyphs.next().map(String::from));
        }
        if let Some(&first) = glyphs.peek() {
            if strong.len() < rows {
                strong.push(glyphs.collect());
            } else if let Some(last) = strong.last_mut().filter(|last| width(last) < cols) {
                let glyph = if self.has_knight && !last.contains(KNIGHT) {
                    KNIGHT
                } else {
                    first
                };
                *last = side_by_side(glyph, last, cols);
            }
        }
        let parent = self
            .parent
            .map(|parent| format!("{PARENT}{}", name(parent)));
        // Beside the knight there is still room for a parent.
        if let (Some(parent), [_, last]) = (&parent, &mut strong[..])
            && rows == 2
            && last.chars().eq([KNIGHT])
            && width(parent) < cols
        {
            *last = side_by_side(KNIGHT, parent, cols);
        }
        let faint = match (parent, self.role) {
            // A parent's name may fill the row, since its mark keeps it apart from the next square's.
            (Some(parent), _) => Some(parent).filter(|parent| width(parent) <= cols),
            _ if !self.is_tile || !has_number || strong.len() > 1 => None,
            (None, Role::Start) => Some("S".into()),
            (None, Role::Destination) => Some("D".into()),
            (None, _) => Some(name(self.square)).filter(|name| name.len() < cols),
        };
        let row = |style| move |text| Row { text, style };
        let faint = faint.map(row(Style::new().fg(colour(self.faint_ink()))));
        if strong.is_empty() {
            return Vec::from_iter(faint);
        }
        let strong = strong.into_iter().map(row(self.style(theme)));
        strong.chain(faint).take(rows).collect()
    }

    /// Beside its number, or under it.
    pub fn has_room_for_a_glyph(&self, cols: usize, rows: usize) -> bool {
        let numbers = self.numbers(cols, rows);
        numbers.len() < rows || numbers.iter().all(|number| number.len() < cols)
    }

    fn numbers(&self, cols: usize, rows: usize) -> Vec<String> {
        let number = match self.number {
            Some(Text::Sum(moves, guess)) => {
                let terms = format!("{moves}+{guess}");
                if rows > 1 && terms.len() < cols {
                    return vec![terms, format!("={}", moves + guess)];
                }
                moves + guess
            }
            Some(Text::Number(number)) => number,
            Some(Text::Sign(_)) | None => return Vec::new(),
        };
        // Bare numbers that would touch are left off the dark squares.
        let digits = number.to_string();
        let fits = self.is_tile || digits.len() + usize::from(self.is_dark) <= cols;
        Vec::from_iter(fits.then_some(digits))
    }

    /// The most important first. A piece hides the sign of an overlay.
    fn glyphs(&self, theme: &Theme) -> impl Iterator<Item = char> + use<> {
        let sign = self.sign.filter(|_| self.is_tile || self.piece.is_none());
        let piece = self.piece.map(|piece| {
            if self.is_tile && !theme.ascii {
                piece.figurine()
            } else {
                theme.symbol(piece)
            }
        });
        [sign, self.has_knight.then_some(KNIGHT), piece]
            .into_iter()
            .flatten()
    }

    fn faint_ink(&self) -> Rgb {
        self.ground.mix(self.ground.text(), FAINT)
    }

    fn style(&self, theme: &Theme) -> Style {
        let ink = match (self.piece, self.role) {
            _ if self.is_tile => self.ground.text(),
            (Some(piece), _) if piece.colour == Colour::White => Rgb::PAPER,
            (Some(_), _) => Rgb::INK,
            (None, Role::Plain) => return colour(self.ground.text()).into(),
            (None, Role::Attacked) => return colour(ATTACKED).into(),
            (None, role) if role.progress() == Progress::Ahead => self.faint_ink(),
            (None, role) => theme
                .palette
                .colour(role)
                .legible_on(self.ground, TEXT_CONTRAST),
        };
        let style = Style::new().fg(colour(ink));
        match self.role.progress() {
            Progress::Reached => style.bold(),
            Progress::Ahead => style,
        }
    }
}

fn width(text: &str) -> usize {
    text.chars().count()
}

/// With a space between, if `cols` has room for one.
fn side_by_side(glyph: char, text: &str, cols: usize) -> String {
    let gap = if width(text) + 1 < cols { " " } else { "" };
    format!("{glyph}{gap}{text}")
}
