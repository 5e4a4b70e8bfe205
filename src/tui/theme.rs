//! Colours and glyphs. Everything is drawn in true colour and Unicode, and [`Theme::finish`] then reduces the
//! frame to what the terminal has.

use std::collections::HashMap;
use std::env;
use std::time::Duration;

use knightpath::internal::draw::{self, Palette, Progress, Rgb, Role};
use ratatui::buffer::Buffer;
use ratatui::style::Color;
use terminal_colorsaurus::{QueryOptions, ThemeMode};

#[derive(Clone, Copy, Default, clap::Args)]
#[command(next_help_heading = "Screen")]
pub struct Appearance {
    /// Colours for a dark or a light terminal [default: ask the terminal]
    #[arg(long)]
    pub theme: Option<Shade>,
    /// How many colours to use [default: by COLORTERM and NO_COLOR]
    #[arg(long, visible_alias = "colors")]
    pub colours: Option<Depth>,
    /// Draw with ASCII only, for fonts that lack the glyphs
    #[arg(long)]
    pub ascii: bool,
    /// Leave the mouse to the terminal, for selecting text
    #[arg(long)]
    pub no_mouse: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Shade {
    Dark,
    Light,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Depth {
    True,
    #[value(name = "256")]
    Indexed,
    None,
}

pub fn colour_is_unwanted() -> bool {
    env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
        || env::var_os("TERM").is_some_and(|term| term == "dumb")
}

pub struct Theme {
    depth: Depth,
    shade: Shade,
    pub ascii: bool,
    /// On the terminal's own background.
    pub dim: Color,
    pub border: Color,
    pub accent: Color,
    pub good: Color,
    pub bad: Color,
    /// On the board: light and dark squares, and the quieter pair that tours are drawn on.
    pub squares: [Color; 2],
    pub quiet_squares: [Color; 2],
    pub wall: Color,
    pub mortar: Color,
    pub path: Color,
    /// Under the numbers that the replay has yet to reach.
    pub unlit: Color,
    pub start: Color,
    pub destination: Color,
    pub reach: Color,
    pub warning: Color,
    pub cursor: Color,
    heat: [Color; 4],
    ribbon: [Color; 4],
}

const fn rgb(hex: u32) -> Color {
    Color::from_u32(hex)
}

pub const INK: Color = rgb(0x15171f);
pub const PAPER: Color = rgb(0xfffdf5);

impl Theme {
    /// Asks the terminal for its background, so it must run before input is read.
    pub fn detect(appearance: Appearance) -> Self {
        let has_true_colour = env::var("COLORTERM")
            .is_ok_and(|kind| kind == "truecolor" || kind == "24bit")
            || cfg!(windows);
        let depth = appearance.colours.unwrap_or(if colour_is_unwanted() {
            Depth::None
        } else if has_true_colour {
            Depth::True
        } else {
            Depth::Indexed
        });
        let shade = appearance.theme.unwrap_or_else(|| {
            let mut options = QueryOptions::default();
            options.timeout = Duration::from_millis(150);
            let is_light = depth != Depth::None
                && matches!(
                    terminal_colorsaurus::theme_mode(options),
                    Ok(ThemeMode::Light)
                );
            if is_light { Shade::Light } else { Shade::Dark }
        });
        Self::new(shade, depth, appearance.ascii)
    }

    pub fn new(shade: Shade, depth: Depth, ascii: bool) -> Self {
        let pick = |dark, light| rgb(if shade == Shade::Dark { dark } else { light });
        // The 256-colour cube is too coarse for two close tints, so it gets squares that it has exactly.
        let pair = |exact: [[u32; 2]; 2], indexed: [[u32; 2]; 2]| {
            let [dark, light] = if depth == Depth::Indexed {
                indexed
            } else {
                exact
            };
            [pick(dark[0], light[0]), pick(dark[1], light[1])]
        };
        Self {
            depth,
            shade,
            ascii,
            dim: pick(0x8d96ad, 0x6b6558),
            border: pick(0x4b5470, 0xb9b09c),
            accent: pick(0xffc94d, 0x1f5fbf),
            good: pick(0x6fdc9c, 0x16794c),
            bad: pick(0xff8578, 0xc0342b),
            squares: pair(
                [[0x5d6c8f, 0x4a5776], [0xf3e6cb, 0xdcc59c]],
                [[0x6c6c6c, 0x585858], [0xffffd7, 0xd7d7af]],
            ),
            quiet_squares: pair(
                [[0x303850, 0x272e42], [0xfaf3e3, 0xece0c6]],
                [[0x3a3a3a, 0x303030], [0xeeeeee, 0xdadada]],
            ),
            wall: pick(0x382326, 0x6b4a3e),
            mortar: pick(0x7a5250, 0xa98a76),
            path: pick(0xffc94d, 0x1f5fbf),
            unlit: pick(0x8a7444, 0xb9d0f2),
            start: pick(0x5fd694, 0x1c8a5a),
            destination: pick(0xff7d70, 0xd43d33),
            reach: pick(0x3fbfc9, 0x2aa9b0),
            warning: pick(0xf0509b, 0xc92a7c),
            cursor: pick(0xffffff, 0x15171f),
            ribbon: match shade {
                Shade::Dark => [0x6fe3a0, 0xffd25e, 0xff8a9b, 0x8fb4ff],
                Shade::Light => [0x16794c, 0xb86a00, 0xc22d5c, 0x1f5fbf],
            }
            .map(rgb),
            heat: match shade {
                Shade::Dark => [0x2fb5a0, 0x2f7fc1, 0x6a55c4, 0xa83f8f],
                Shade::Light => [0xd9f2c4, 0x9fe0d6, 0xa9c4f5, 0xe0aee8],
            }
            .map(rgb),
        }
    }

    pub fn has_colour(&self) -> bool {
        self.depth != Depth::None
    }

    /// The colour of a distance that is `share` of the greatest.
    pub fn heat(&self, share: f64) -> Color {
        gradient(self.heat, share)
    }

    /// The colour of a tour `share` of the way along.
    pub fn ribbon(&self, share: f64) -> Color {
        gradient(self.ribbon, share)
    }

    pub fn cycle(&self, cycle: usize) -> Color {
        let shade = if self.shade == Shade::Dark {
            draw::Shade::Dark
        } else {
            draw::Shade::Light
        };
        let Rgb(red, green, blue) =
            Palette::new(shade).colour(Role::Cycle(cycle, Progress::Reached));
        Color::Rgb(red, green, blue)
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

fn gradient(stops: [Color; 4], share: f64) -> Color {
    let place = share.clamp(0.0, 1.0) * 3.0;
    let stop = (place as usize).min(2);
    mix(stops[stop], stops[stop + 1], place - stop as f64)
}

/// `share` of the way from one true colour to another.
pub fn mix(from: Color, to: Color, share: f64) -> Color {
    let (Color::Rgb(r0, g0, b0), Color::Rgb(r1, g1, b1)) = (from, to) else {
        return to;
    };
    let channel = |from: u8, to: u8| {
        (f64::from(from) + (f64::from(to) - f64::from(from)) * share).round() as u8
    };
    Color::Rgb(channel(r0, r1), channel(g0, g1), channel(b0, b1))
}

/// Dark or light text, whichever reads better.
pub fn text_on(background: Color) -> Color {
    let Color::Rgb(red, green, blue) = background else {
        return PAPER;
    };
    if 3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue) > 1400 {
        INK
    } else {
        PAPER
    }
}

fn in_ascii(glyph: char) -> char {
    const STAND_INS: [(&str, char); 15] = [
        ("╭╮╰╯┏┓┗┛┼", '+'),
        ("─–", '-'),
        ("━", '='),
        ("│┃‖", '|'),
        ("♞", 'N'),
        ("█▓▀▄", '#'),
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
