//! Colours and glyphs. Everything is drawn in true colour and Unicode, and [`Theme::finish`] then reduces the
//! frame to what the terminal has.

mod board_colours;
pub mod indexed;

use knightpath::{
    chess::{Colour, Piece},
    draw::{Ground, Palette, Progress, Rgb, Role, Shade},
};
use ratatui::{
    buffer::{Buffer, Cell},
    style::{Color, Modifier, Style},
};

use crate::launch::settings::{Appearance, Depth};
use board_colours::BoardColours;
use indexed::nearest_index;

/// How much darker a dark square stays under a fill, and as a tile, so that squares can still be counted.
const CHECK: f64 = 0.07;
const TILE_CHECK: f64 = 0.16;
/// How much of its colour what lies behind a dialog loses.
pub const DIMMED: f64 = 0.62;
const OWN_TEXT: Rgb = Rgb::hex(0xe4e6ee);
const OWN_BACKGROUND: Rgb = Rgb::hex(0x1c1c1c);

#[derive(Debug)]
pub struct Theme {
    pub shade: Shade,
    depth: Depth,
    paints_background: bool,
    pub ascii: bool,
    /// On the terminal's own background.
    pub dim: Color,
    pub border: Color,
    pub accent: Color,
    on_accent: Color,
    pub good: Color,
    pub bad: Color,
    pub palette: Palette,
    board: BoardColours,
}

const fn rgb(hex: u32) -> Color {
    Color::from_u32(hex)
}

impl Theme {
    /// `background` is the terminal's, if it has told. Where nobody has, we paint our own.
    pub fn of(appearance: Appearance, background: Option<Shade>) -> Self {
        let known = appearance.theme.or(background);
        Self {
            paints_background: known.is_none(),
            ..Self::new(
                known.unwrap_or(Shade::Dark),
                appearance.depth,
                appearance.ascii,
            )
        }
    }

    pub fn new(shade: Shade, depth: Depth, ascii: bool) -> Self {
        let pick = |dark, light| rgb(shade.pick(dark, light));
        let board = BoardColours::new(shade, depth);
        Self {
            shade,
            depth,
            paints_background: false,
            ascii,
            dim: pick(0x8d96ad, 0x6b6558),
            border: pick(0x4b5470, 0xb9b09c),
            accent: pick(0xffc94d, 0x1f5fbf),
            on_accent: pick(0x15171f, 0xfffdf8),
            good: pick(0x6fdc9c, 0x16794c),
            bad: pick(0xff8578, 0xc0342b),
            palette: board.palette.clone(),
            board,
        }
    }

    pub fn has_colour(&self) -> bool {
        self.depth != Depth::None
    }

    /// The light square, then the dark one.
    pub fn floors(&self, ground: Ground) -> [Rgb; 2] {
        match ground {
            Ground::Wood => self.board.wood,
            Ground::Checkered | Ground::Quiet => self.palette.ground(ground),
        }
    }

    /// In place of the floor. Of the 256 colours, only greys are dark enough to lie under a web of thin lines.
    pub fn under_threads(&self) -> Option<Rgb> {
        (self.depth == Depth::Indexed && self.shade == Shade::Dark).then_some(indexed::colour(236))
    }

    /// The colour of a square that is all one mark.
    pub fn tile(&self, role: Role, ground: Ground, is_dark: bool) -> Rgb {
        match role {
            Role::Route(Progress::Reached) => self.board.tiles[usize::from(is_dark)],
            Role::Route(Progress::Ahead) if ground == Ground::Wood => {
                self.board.pale_tiles[usize::from(is_dark)]
            }
            Role::Route(Progress::Ahead) => self.board.dim_tiles[usize::from(is_dark)],
            Role::Start | Role::Destination => self.palette.colour(role),
            _ if is_dark => self.palette.colour(role).mix(Rgb::INK, TILE_CHECK),
            _ => self.palette.colour(role),
        }
    }

    /// The lines across a wall of colour `ground`.
    pub fn hatch(&self, ground: Rgb) -> Rgb {
        ground.mix(ground.text(), 0.38)
    }

    /// For a few characters that stand out on a ground of their own.
    pub fn on(&self, ground: Rgb) -> Style {
        if self.has_colour() {
            Style::new()
                .fg(colour(ground.text()))
                .bg(colour(ground))
                .bold()
        } else {
            Style::new().reversed().bold()
        }
    }

    /// A square of colour `under`, once it is filled.
    pub fn filled(&self, under: Rgb, role: Role, is_dark: bool) -> Rgb {
        if self.depth == Depth::Indexed {
            return indexed::filled(&self.palette, self.shade, under, role);
        }
        self.palette
            .filled(under, role)
            .mix(Rgb::INK, if is_dark { CHECK } else { 0.0 })
    }

    /// With colours, both sides have the filled glyphs.
    pub fn symbol(&self, piece: Piece) -> char {
        if self.ascii {
            piece.letter()
        } else if self.has_colour() {
            Piece::new(Colour::Black, piece.kind).figurine()
        } else {
            piece.figurine()
        }
    }

    /// For the chosen one of several.
    pub fn chosen(&self) -> Style {
        if self.has_colour() {
            Style::new().fg(self.on_accent).bg(self.accent).bold()
        } else {
            Style::new().reversed().bold()
        }
    }

    /// Near enough the terminal's own background.
    pub fn background(&self) -> Rgb {
        self.shade.pick(OWN_BACKGROUND, Rgb::PAPER)
    }

    /// For what lies behind a dialog.
    pub fn fade(&self, cell: &mut Cell) {
        cell.modifier.remove(Modifier::BOLD);
        if !self.has_colour() {
            return cell.modifier.insert(Modifier::DIM);
        }
        // Among the 256 colours, a faded one would change its hue.
        let is_indexed = self.depth == Depth::Indexed;
        let faded = |own: Rgb| {
            let own = if is_indexed { own.grey() } else { own };
            colour(own.mix(self.background(), DIMMED))
        };
        cell.fg = match cell.fg {
            Color::Rgb(red, green, blue) => faded(Rgb(red, green, blue)),
            _ => faded(self.background().text()),
        };
        if let Color::Rgb(red, green, blue) = cell.bg {
            cell.bg = faded(Rgb(red, green, blue));
        }
    }

    pub fn finish(&self, buffer: &mut Buffer) {
        let reduce = |colour| match (self.depth, colour) {
            (Depth::None, _) => Color::Reset,
            (Depth::Indexed, Color::Rgb(red, green, blue)) => {
                Color::Indexed(nearest_index(Rgb(red, green, blue)))
            }
            _ => colour,
        };
        let own = |own| {
            if self.paints_background {
                reduce(colour(own))
            } else {
                Color::Reset
            }
        };
        let (text, background) = (own(OWN_TEXT), own(OWN_BACKGROUND));
        let shown = |colour, usual| {
            if colour == Color::Reset {
                usual
            } else {
                reduce(colour)
            }
        };
        for cell in &mut buffer.content {
            cell.fg = shown(cell.fg, text);
            cell.bg = shown(cell.bg, background);
            if self.ascii && !cell.symbol().is_ascii() {
                cell.set_char(cell.symbol().chars().next().map_or(' ', in_ascii));
            }
        }
    }
}

pub fn colour(Rgb(red, green, blue): Rgb) -> Color {
    Color::Rgb(red, green, blue)
}

fn in_ascii(glyph: char) -> char {
    /// The dots in the upper and the lower half of a braille cell.
    const UPPER: u32 = 0x1b;
    const LOWER: u32 = 0xe4;
    const STAND_INS: &[(&str, char)] = &[
        ("╭╮╰╯", '+'),
        ("┏┗", '['),
        ("┓┛", ']'),
        ("╱", '/'),
        ("─–", '-'),
        ("━", '='),
        ("│┃‖", '|'),
        ("♞", 'N'),
        ("█▒▀▄", '#'),
        ("·…", '.'),
        ("░", ':'),
        ("•★◆", '*'),
        ("●○", 'o'),
        ("×✕", 'x'),
        ("▶→›", '>'),
        ("◀←‹", '<'),
        ("↑", '^'),
        ("↓", 'v'),
        ("↻", '@'),
    ];
    match glyph {
        '⠁'..='⣿' if u32::from(glyph) & UPPER == 0 => return '.',
        '⠁'..='⣿' if u32::from(glyph) & LOWER == 0 => return '\'',
        '⠁'..='⣿' => return ':',
        _ => {}
    }
    STAND_INS
        .iter()
        .find(|(glyphs, _)| glyphs.contains(glyph))
        .map_or('?', |&(_, stand_in)| stand_in)
}
