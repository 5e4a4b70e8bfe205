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
    Budget,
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

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::Display)]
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
#[derive(Debug)]
pub struct Export {
    /// Only a PDF has more than one.
    sheets: Vec<Sheet>,
    format: Format,
    motion: Motion,
}

impl Export {
    /// `pixels` is the longer side. A GIF is the replay and a PNG a still, whatever the `motion`.
    pub fn new(scene: Scene, format: Format, motion: Motion, pixels: Option<u32>) -> Result<Self> {
        Self::of_several(vec![scene], format, motion, pixels)
    }

    /// One after another.
    pub fn of_several(
        scenes: Vec<Scene>,
        format: Format,
        motion: Motion,
        pixels: Option<u32>,
    ) -> Result<Self> {
        ensure!(
            scenes.len() == 1 || format == Format::Pdf,
            "several boards need the pages of a PDF; give --picture NAME.pdf"
        );
        if format == Format::Pdf {
            check_pages(&scenes, motion)?;
        }
        let sheet = |mut scene: Scene| {
            let is_film = motion == Motion::Replay && format != Format::Pdf;
            ensure!(
                scene.beside.is_empty() || !(is_film && format == Format::Svg),
                "an SVG replays only one search; for several, use a GIF or a PDF"
            );
            // Only pages can change the words beside a replay.
            if is_film {
                scene.aside = None;
            }
            let pixels = match format {
                Format::Svg => pixels.unwrap_or(USUAL_PIXELS),
                Format::Png => checked_pixels(&scene, format, pixels, PNG_PIXELS)?,
                Format::Gif => checked_pixels(&scene, format, pixels, GIF_PIXELS)?,
                Format::Pdf => USUAL_PIXELS,
            };
            Ok(Sheet::new(scene, pixels))
        };
        Ok(Self {
            sheets: scenes.into_iter().map(sheet).collect::<Result<_>>()?,
            format,
            motion,
        })
    }

    pub fn write(&self, out: &mut dyn Write, budget: &Budget) -> io::Result<()> {
        let first = &self.sheets[0];
        match self.format {
            Format::Svg => write_svg(out, first, self.motion),
            Format::Png => write_png(out, first),
            Format::Gif => write_gif(out, first, budget),
            Format::Pdf => {
                let all = self.sheets.iter().flat_map(|sheet| {
                    pages(&sheet.scene, self.motion).map(move |step| (sheet, step))
                });
                let title = first.scene.heading(*pages(&first.scene, self.motion).end());
                write_pdf(out, &title, &Vec::from_iter(all), budget)
            }
        }
    }
}

fn check_pages(scenes: &[Scene], motion: Motion) -> Result<()> {
    let count = |scene: &Scene| pages(scene, motion).count();
    let total: usize = scenes.iter().map(count).sum();
    ensure!(
        total <= MAX_SLIDES,
        "this needs {} pages, and the limit is {}; use a smaller board, or SVG",
        grouped(total),
        grouped(MAX_SLIDES)
    );
    let squares =
        |scene: &Scene| count(scene) * scene.pictures().count() * scene.picture.board().area();
    check_pdf(scenes.iter().map(squares).sum())
}

/// The steps that a PDF shows.
fn pages(scene: &Scene, motion: Motion) -> RangeInclusive<usize> {
    let step = scene.time as usize;
    match motion {
        Motion::Still => step..=step,
        Motion::Replay => 0..=scene.steps(),
    }
}

/// Refuses a PDF of so many `squares` in all, if that is too large to make in memory.
pub fn check_pdf(squares: usize) -> Result<()> {
    ensure!(
        squares <= MAX_PDF_SQUARES,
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
    let usual = if scene.beside.is_empty() {
        usual
    } else {
        2 * usual
    };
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
