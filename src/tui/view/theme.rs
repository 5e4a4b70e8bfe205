//! Colours and glyphs. Everything is drawn in true colour and Unicode, and [`Theme::finish`] then reduces the
//! frame to what the terminal has.

use std::env;

use knightpath::internal::chess::{Colour, Piece};
use knightpath::internal::draw::{Ground, Palette, Rgb, Role, Shade};
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

use super::camera::Medium;
use super::indexed::{self, nearest_index};

/// How much darker a dark square stays under a fill or a wall, so that squares can still be counted.
const CHECK: f64 = 0.07;
const WOOD: [Rgb; 2] = [Rgb::hex(0xa3835c), Rgb::hex(0x876742)];

#[derive(Clone, Copy)]
pub struct Appearance {
    /// `None` leaves it to the terminal's background.
    pub theme: Option<Shade>,
    pub depth: Depth,
    pub graphics: GraphicsChoice,
    pub ascii: bool,
    pub has_mouse: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Depth {
    True,
    #[value(name = "256")]
    Indexed,
    None,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum GraphicsChoice {
    #[default]
    Auto,
    Text,
    Kitty,
    Sixel,
    Iterm,
}

impl Appearance {
    /// `background` is the terminal's, as far as we know.
    pub fn theme(self, background: Shade) -> Theme {
        Theme::new(self.theme.unwrap_or(background), self.depth, self.ascii)
    }
}

pub fn colour_is_unwanted() -> bool {
    env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
        || env::var_os("TERM").is_some_and(|term| term == "dumb")
}

pub struct Theme {
    shade: Shade,
    depth: Depth,
    pub ascii: bool,
    /// On the terminal's own background.
    pub dim: Color,
    pub border: Color,
    pub accent: Color,
    on_accent: Color,
    pub good: Color,
    pub bad: Color,
    pub palette: Palette,
}

const fn rgb(hex: u32) -> Color {
    Color::from_u32(hex)
}

impl Theme {
    pub fn new(shade: Shade, depth: Depth, ascii: bool) -> Self {
        let pick = |dark, light| rgb(if shade == Shade::Dark { dark } else { light });
        let palette = if depth == Depth::Indexed {
            indexed::palette(shade)
        } else {
            Palette::new(shade)
        };
        Self {
            shade,
            depth,
            ascii,
            dim: pick(0x8d96ad, 0x6b6558),
            border: pick(0x4b5470, 0xb9b09c),
            accent: pick(0xffc94d, 0x1f5fbf),
            on_accent: pick(0x15171f, 0xfffdf8),
            good: pick(0x6fdc9c, 0x16794c),
            bad: pick(0xff8578, 0xc0342b),

            palette,
        }
    }

    pub fn has_colour(&self) -> bool {
        self.depth != Depth::None
    }

    /// The light square, then the dark one.
    pub fn floors(&self, ground: Ground) -> [Rgb; 2] {
        match ground {
            Ground::Wood if self.depth == Depth::Indexed => indexed::WOOD,
            Ground::Wood => WOOD,
            Ground::Checkered | Ground::Quiet => self.palette.ground(ground),
        }
    }

    /// In place of the floor, if that is not quiet enough.
    pub fn under_threads(&self) -> Option<Rgb> {
        (self.depth == Depth::Indexed && self.shade == Shade::Dark)
            .then_some(indexed::UNDER_THREADS)
    }

    pub fn walls(&self, ground: Ground) -> [Rgb; 2] {
        let wall = match (ground, self.shade) {
            (Ground::Wood, Shade::Dark) => Rgb::hex(0xfaf4e6),
            (Ground::Wood, Shade::Light) => Rgb::INK,
            (Ground::Checkered | Ground::Quiet, _) => self.palette.wall,
        };
        if self.depth == Depth::Indexed {
            [wall; 2]
        } else {
            [wall.mix(Rgb::PAPER, CHECK), wall]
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

    /// For a cell that two squares share. Among 256 colours, their mean could be of any hue.
    pub fn between(&self, above: Rgb, below: Rgb) -> Rgb {
        if self.depth == Depth::Indexed {
            above
        } else {
            above.mix(below, 0.5)
        }
    }

    /// How much of its colour a trail lacks ahead of the knight.
    pub fn faintness(&self) -> f64 {
        if self.shade == Shade::Dark {
            0.45
        } else {
            0.35
        }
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

    /// How the board is drawn when it is not in pixels.
    pub fn text_medium(&self) -> Medium {
        if self.ascii {
            Medium::Ascii
        } else {
            Medium::Text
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
        for cell in &mut buffer.content {
            cell.fg = reduce(cell.fg);
            cell.bg = reduce(cell.bg);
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
    const STAND_INS: &[(&str, char)] = &[
        ("╭╮╰╯┏┓┗┛┼├┤┬┴", '+'),
        ("↖↘", '\\'),
        ("↗↙", '/'),
        ("─–", '-'),
        ("━", '='),
        ("│┃‖", '|'),
        ("♞", 'N'),
        ("█▒▀▄▘▝▖▌▞▛▗▚▐▜▙▟", '#'),
        ("·…", '.'),
        ("░", ':'),
        ("•★◆", '*'),
        ("●○", 'o'),
        ("×✕", 'x'),
        ("▶→›", '>'),
        ("◀←", '<'),
        ("↑", '^'),
        ("↓", 'v'),
        ("↻", '@'),
    ];
    STAND_INS
        .iter()
        .find(|(glyphs, _)| glyphs.contains(glyph))
        .map_or('?', |&(_, stand_in)| stand_in)
}
