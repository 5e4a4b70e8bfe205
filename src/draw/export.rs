//! Pictures as files, in the format that their name asks for.

use std::{
    io::{self, Write},
    ops::RangeInclusive,
    path::Path,
};

use anyhow::{Context, Result, bail, ensure};

use super::{
    Motion, Scene, Sheet, USUAL_PIXELS,
    font::Face,
    pdf::write_pdf,
    pixels::{write_gif, write_png},
    svg::write_svg,
};
use crate::{
    Budget, Size,
    words::{grouped, printable},
};

/// By default, a picture grows until a square has this many pixels.
const AMPLE_SQUARE: u32 = 6;
/// From the usual side to the longest.
const PNG_PIXELS: RangeInclusive<u32> = USUAL_PIXELS..=8192;
const GIF_PIXELS: RangeInclusive<u32> = 640..=2048;
/// A PDF is made in memory.
const MAX_PDF_SQUARES: usize = 1 << 22;
const MAX_SLIDES: usize = 1000;

#[derive(Clone, Copy, PartialEq, strum::EnumString, strum::Display)]
#[strum(serialize_all = "UPPERCASE", ascii_case_insensitive)]
pub enum Format {
    Svg,
    Png,
    Gif,
    Pdf,
}

impl Format {
    pub fn of(path: &Path) -> Result<Self> {
        let ending = path.extension().unwrap_or_default().to_string_lossy();
        ending
            .parse()
            .ok()
            .context("the name must end in .svg, .png, .gif or .pdf")
    }

    /// Refuses a text that would be drawn with boxes.
    pub fn check_letters(self, text: &str) -> Result<()> {
        let face = Face::default();
        let is_missing = |&letter: &char| self != Self::Svg && face.glyph(letter) == 0;
        if let Some(letter) = printable(text).chars().find(is_missing) {
            bail!(
                "the font of a {self} has no \"{letter}\". It has Latin, Greek and Cyrillic letters; SVG takes any"
            );
        }
        Ok(())
    }
}

/// A picture that is within the limits of its format, and ready to be written.
pub struct Export {
    sheet: Sheet,
    format: Format,
    motion: Motion,
}

impl Export {
    /// `pixels` is the longer side. A GIF is the replay and a PNG a still, whatever the `motion`.
    pub fn new(
        mut scene: Scene,
        format: Format,
        motion: Motion,
        pixels: Option<u32>,
    ) -> Result<Self> {
        // Only pages can change the words beside a replay.
        scene
            .aside
            .take_if(|_| motion == Motion::Replay && format != Format::Pdf);
        let pixels = match format {
            Format::Svg => pixels.unwrap_or(USUAL_PIXELS),
            Format::Png => checked_pixels(&scene, format, pixels, PNG_PIXELS)?,
            Format::Gif => checked_pixels(&scene, format, pixels, GIF_PIXELS)?,
            Format::Pdf => {
                let pages = pages(&scene, motion).count();
                ensure!(
                    pages <= MAX_SLIDES,
                    "this replay needs {} pages, and the limit is {}; use a smaller board, or SVG",
                    grouped(pages),
                    grouped(MAX_SLIDES)
                );
                check_pdf(pages, scene.picture.board().size())?;
                USUAL_PIXELS
            }
        };
        Ok(Self {
            sheet: Sheet::new(scene, pixels),
            format,
            motion,
        })
    }

    pub fn write(&self, out: &mut dyn Write, budget: &Budget) -> io::Result<()> {
        match self.format {
            Format::Svg => write_svg(out, &self.sheet, self.motion),
            Format::Png => write_png(out, &self.sheet),
            Format::Gif => write_gif(out, &self.sheet, budget),
            Format::Pdf => write_pdf(
                out,
                &self.sheet,
                pages(&self.sheet.scene, self.motion),
                budget,
            ),
        }
    }
}

/// The steps that a PDF shows.
fn pages(scene: &Scene, motion: Motion) -> RangeInclusive<usize> {
    let step = scene.time as usize;
    match motion {
        Motion::Still => step..=step,
        Motion::Replay => 0..=scene.picture.steps(),
    }
}

/// Refuses a PDF of so many `boards`, if that is too large to make in memory.
pub fn check_pdf(boards: usize, size: Size) -> Result<()> {
    ensure!(
        boards * size.area() <= MAX_PDF_SQUARES,
        "a PDF has a limit of {} squares in all; SVG has none",
        grouped(MAX_PDF_SQUARES)
    );
    Ok(())
}

/// The side that was `asked` for, or else one in `range` that suits the board.
fn checked_pixels(
    scene: &Scene,
    format: Format,
    asked: Option<u32>,
    range: RangeInclusive<u32>,
) -> Result<u32> {
    // The side at which a square has one pixel.
    let needed = (1.0 / Sheet::new(scene.clone(), 1).pixels).ceil() as u32;
    let (usual, most) = range.into_inner();
    let pixels = asked.unwrap_or((needed * AMPLE_SQUARE).clamp(usual, most));
    let limit = format!("a {format} has a limit of {} pixels a side", grouped(most));
    ensure!(pixels <= most, limit);
    ensure!(
        pixels >= needed,
        "the {} board needs {} pixels a side to show every square, not {}; {limit}, and SVG has none",
        scene.picture.board().size(),
        grouped(needed),
        grouped(pixels)
    );
    Ok(pixels)
}
