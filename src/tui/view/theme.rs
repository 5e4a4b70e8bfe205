//! Colours and glyphs. Everything is drawn in true colour and Unicode, and [`Theme::finish`] then reduces the
//! frame to what the terminal has.

use std::collections::HashMap;
use std::env;

use knightpath::internal::chess::Piece;
use knightpath::internal::draw::{Palette, Rgb, Shade};
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

use super::camera::Medium;

#[derive(Clone, Copy, Default, clap::Args)]
#[command(next_help_heading = "Screen")]
pub struct Appearance {
    /// Colours for a dark or a light terminal [default: ask the terminal]
    #[arg(long, value_parser = crate::flags::one_of::<Shade>())]
    pub theme: Option<Shade>,
    /// How many colours to use [default: by COLORTERM and NO_COLOR]
    #[arg(long, visible_alias = "colors")]
    pub colours: Option<Depth>,
    /// How to draw the board; auto uses pixels only in terminals that are known to show them
    #[arg(long, env = "KNIGHTPATH_GRAPHICS", default_value = "auto")]
    pub graphics: GraphicsChoice,
    /// Draw with ASCII only, for fonts that lack the glyphs
    #[arg(long)]
    pub ascii: bool,
    /// Leave the mouse to the terminal, for selecting text
    #[arg(long)]
    pub no_mouse: bool,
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
    pub fn depth(self) -> Depth {
        let has_true_colour = env::var("COLORTERM")
            .is_ok_and(|kind| kind == "truecolor" || kind == "24bit")
            || cfg!(windows);
        match self.colours {
            Some(depth) => depth,
            None if colour_is_unwanted() => Depth::None,
            None if has_true_colour => Depth::True,
            None => Depth::Indexed,
        }
    }

    /// `background` is the terminal's, as far as we know.
    pub fn theme(self, background: Shade) -> Theme {
        Theme::new(self.theme.unwrap_or(background), self.depth(), self.ascii)
    }

    pub fn has_idle_theme(self) -> bool {
        self.theme.is_some() && self.depth() == Depth::None
    }
}

pub fn colour_is_unwanted() -> bool {
    env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
        || env::var_os("TERM").is_some_and(|term| term == "dumb")
}

pub struct Theme {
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
        let mut palette = Palette::new(shade);
        if depth == Depth::Indexed {
            // The 256-colour cube is too coarse for two close tints, so it gets squares that it has exactly.
            let (squares, quiet) = match shade {
                Shade::Dark => ([0x444444, 0x303030], [0x303030, 0x262626]),
                Shade::Light => ([0xffffd7, 0xd7d7af], [0xeeeeee, 0xdadada]),
            };
            palette.wall = Rgb::hex(if shade == Shade::Dark {
                0x9e9e9e
            } else {
                0x4e4e4e
            });
            palette.squares = squares.map(Rgb::hex);
            palette.quiet_squares = quiet.map(Rgb::hex);
            palette.strong_squares[0] = palette.squares[0];
        }
        Self {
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

    pub fn symbol(&self, piece: Piece) -> char {
        if self.ascii {
            piece.letter()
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
        // A frame has few colours, and each takes a search.
        let mut indexed = HashMap::new();
        let mut reduce = |colour| match (self.depth, colour) {
            (Depth::None, _) => Color::Reset,
            (Depth::Indexed, Color::Rgb(red, green, blue)) => {
                let exact = anstyle::RgbColor(red, green, blue);
                Color::Indexed(
                    *indexed
                        .entry(exact)
                        .or_insert_with(|| anstyle_lossy::rgb_to_xterm(exact).0),
                )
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
        ("█▓▀▄▘▝▖▌▞▛▗▚▐▜▙▟", '#'),
        ("░·…", '.'),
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
