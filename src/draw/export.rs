//! Pictures as files, in the format that their name asks for.

use std::io::{self, Write};
use std::path::Path;

use super::font::Face;
use super::pdf::write_pdf;
use super::pixels::{write_gif, write_png};
use super::sheet::{Motion, Scene, Sheet, USUAL_PIXELS};
use super::svg::write_svg;
use crate::board::Size;
use crate::budget::Budget;
use crate::words::{grouped, printable};

/// By default, a picture grows until a square has this many pixels.
const AMPLE_SQUARE: f64 = 6.0;
const USUAL_GIF_PIXELS: u32 = 640;
/// A PDF is made in memory.
pub const MAX_PDF_SQUARES: usize = 1 << 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::Display)]
#[strum(serialize_all = "UPPERCASE", ascii_case_insensitive)]
pub enum Format {
    Svg,
    Png,
    Gif,
    Pdf,
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error(
    "the font of a {format} has no \"{letter}\". It has Latin, Greek and Cyrillic letters; SVG takes any"
)]
pub struct MissingLetter {
    format: Format,
    letter: char,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TooLarge {
    #[error("a {0} has a limit of {limit} pixels a side", limit = grouped(.0.most_pixels()))]
    Pixels(Format),
    #[error(
        "a PDF has a limit of {} squares; SVG has none",
        grouped(MAX_PDF_SQUARES)
    )]
    Squares,
    #[error("the {size} board needs {} pixels a side to show every square, and {}", grouped(.needed), advice(*.format, *.needed))]
    Board {
        format: Format,
        size: Size,
        needed: u32,
    },
}

fn advice(format: Format, needed: u32) -> String {
    let limit = grouped(format.most_pixels());
    if needed <= format.most_pixels() {
        format!("has fewer; ask for more, up to the limit of {limit}")
    } else {
        format!("a {format} has a limit of {limit}; SVG has none")
    }
}

impl Format {
    pub fn of(path: &Path) -> Option<Self> {
        path.extension()?.to_str()?.parse().ok()
    }

    pub const ENDINGS: &str = "the name must end in .svg, .png, .gif or .pdf";

    /// Refuses a text that would be drawn with boxes.
    pub fn check_letters(self, text: &str) -> Result<(), MissingLetter> {
        let face = Face::default();
        match printable(text)
            .chars()
            .find(|&letter| face.glyph(letter) == 0)
        {
            Some(letter) if self != Self::Svg => Err(MissingLetter {
                format: self,
                letter,
            }),
            _ => Ok(()),
        }
    }

    fn most_pixels(self) -> u32 {
        match self {
            Self::Svg | Self::Pdf => u32::MAX,
            Self::Png => 8192,
            Self::Gif => 2048,
        }
    }

    /// The longer side of a picture of `scene`, which is `asked` if that is given.
    pub fn pixels(self, scene: &Scene, asked: Option<u32>) -> Result<u32, TooLarge> {
        // The side at which a square has one pixel.
        let needed = 1.0 / Sheet::new(scene, 1).pixels;
        let usual = match self {
            Self::Svg => return Ok(asked.unwrap_or(USUAL_PIXELS)),
            Self::Pdf if scene.picture.board().size().area() > MAX_PDF_SQUARES => {
                return Err(TooLarge::Squares);
            }
            Self::Pdf => return Ok(USUAL_PIXELS),
            Self::Png => USUAL_PIXELS,
            Self::Gif => USUAL_GIF_PIXELS,
        };
        let pixels =
            asked.unwrap_or(((needed * AMPLE_SQUARE) as u32).clamp(usual, self.most_pixels()));
        if pixels > self.most_pixels() {
            return Err(TooLarge::Pixels(self));
        }
        if f64::from(pixels) < needed {
            return Err(TooLarge::Board {
                format: self,
                size: scene.picture.board().size(),
                needed: needed.ceil() as u32,
            });
        }
        Ok(pixels)
    }
}

/// `pixels` comes from [`Format::pixels`]. Only SVG heeds `motion`: a GIF is the replay, and the others stills.
pub fn write_picture(
    out: &mut dyn Write,
    scene: &Scene,
    format: Format,
    motion: Motion,
    pixels: u32,
    budget: &Budget,
) -> io::Result<()> {
    let sheet = Sheet::new(scene, pixels);
    match format {
        Format::Svg => write_svg(out, scene, motion, Some(pixels)),
        Format::Png => write_png(out, &sheet),
        Format::Gif => write_gif(out, &sheet, budget),
        Format::Pdf => write_pdf(out, &sheet),
    }
}
