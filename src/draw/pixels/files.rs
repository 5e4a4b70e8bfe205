//! Pictures as files, in the format that their name asks for.

use std::io::{self, Write};
use std::path::Path;

use super::canvas::Canvas;
use super::image::{CLEAR, Image};
use super::indexed::Indexed;
use crate::board::{Size, Square};
use crate::budget::{Budget, Done};
use crate::draw::illustration::{self, Illustration};
use crate::draw::mark::show;
use crate::draw::palette::{Palette, Shade};
use crate::draw::sheet::{Motion, Scene, Sheet, USUAL_PIXELS, moves_per_second};
use crate::draw::svg::write_svg;
use crate::words::grouped;

/// By default, a picture grows until a square has this many pixels.
const AMPLE_SQUARE: f64 = 6.0;
const USUAL_GIF_PIXELS: u32 = 640;
/// In seconds.
const LONGEST_GIF: f64 = 12.0;
/// In hundredths of a second, as GIF counts.
const FRAME: u16 = 5;
const PAUSE: u16 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::Display)]
#[strum(serialize_all = "UPPERCASE", ascii_case_insensitive)]
pub enum Format {
    Svg,
    Png,
    Gif,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TooLarge {
    #[error("a {0} has a limit of {limit} pixels a side", limit = grouped(.0.most_pixels()))]
    Pixels(Format),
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

    fn most_pixels(self) -> u32 {
        match self {
            Self::Svg => u32::MAX,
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

/// `pixels` comes from [`Format::pixels`]. Only SVG heeds `motion`: a PNG is a still, and a GIF the replay.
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
        Format::Png => frame(&mut Canvas::default(), &sheet, scene, scene.time).write_png(out),
        Format::Gif => write_gif(out, &sheet, scene, budget),
    }
}

fn frame(canvas: &mut Canvas, sheet: &Sheet, scene: &Scene, time: f64) -> Image {
    canvas.begin(
        sheet.extent().map(|side| side as usize),
        sheet.area.corner,
        sheet.pixels,
    );
    sheet.paint(time as usize, canvas);
    let window = illustration::window(
        Square::default(),
        scene.picture.board().size(),
        sheet.pixels,
    );
    let palette = Palette::new(Shade::Light);
    let mut surface = Illustration::new(canvas, &palette, window, sheet.pixels);
    show(&*scene.picture, time, &mut surface);
    surface.finish();
    canvas.finish()
}

/// Each frame holds only the pixels that have changed.
fn write_gif(out: &mut dyn Write, sheet: &Sheet, scene: &Scene, budget: &Budget) -> io::Result<()> {
    let failed = |error| match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    };
    let [width, height] = sheet.extent();
    let mut encoder = gif::Encoder::new(out, width as u16, height as u16, &[]).map_err(failed)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(failed)?;
    let steps = scene.picture.steps();
    let per_frame = moves_per_second(steps, LONGEST_GIF) * f64::from(FRAME) / 100.0;
    let last = (steps as f64 / per_frame).ceil() as usize;
    let mut canvas = Canvas::default();
    let mut shown = Image::clear(width as usize, height as usize);
    // A frame is written once its length is known.
    let mut held: Option<gif::Frame> = None;
    for number in 0..=last {
        budget.check()?;
        budget.report(Done::Share(number as f64 / (last + 1) as f64));
        let image = frame(
            &mut canvas,
            sheet,
            scene,
            (number as f64 * per_frame).min(steps as f64),
        );
        if let Some(next) = changes(&shown, &image)
            && let Some(done) = held.replace(next)
        {
            encoder.write_frame(&done).map_err(failed)?;
        }
        if let Some(held) = &mut held {
            held.delay += if number == last { PAUSE } else { FRAME };
        }
        shown = image;
    }
    if let Some(done) = held {
        encoder.write_frame(&done).map_err(failed)?;
    }
    encoder.into_inner().map_err(failed)?;
    Ok(())
}

fn changes(shown: &Image, image: &Image) -> Option<gif::Frame<'static>> {
    let region = image.difference(shown)?;
    let mut changed = image.crop(region);
    for (pixel, old) in changed.pixels.iter_mut().zip(shown.crop(region).pixels) {
        if *pixel == old {
            *pixel = CLEAR;
        }
    }
    let Indexed { colours, indices } = Indexed::new(&changed);
    let mut palette: Vec<u8> = colours
        .iter()
        .flat_map(|colour| [colour.0, colour.1, colour.2])
        .collect();
    palette.resize(3 * 256, 0);
    Some(gif::Frame {
        left: region.x as u16,
        top: region.y as u16,
        width: region.width as u16,
        height: region.height as u16,
        transparent: Some(Indexed::CLEAR),
        dispose: gif::DisposalMethod::Keep,
        palette: Some(palette),
        buffer: indices.into(),
        ..gif::Frame::default()
    })
}
