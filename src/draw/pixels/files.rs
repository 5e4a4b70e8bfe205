//! PNG and GIF.

use std::io::{self, Write};

use super::{
    canvas::Canvas,
    image::{CLEAR, Image},
    indexed::Indexed,
};
use crate::{
    Budget, Done,
    draw::{Sheet, scene::moves_per_second},
};

/// In seconds.
const LONGEST_GIF: f64 = 12.0;
/// In hundredths of a second, as GIF counts.
const FRAME: u16 = 5;
const PAUSE: u16 = 200;

pub fn write_png(out: &mut dyn Write, sheet: &Sheet) -> io::Result<()> {
    frame(&mut Canvas::default(), sheet, sheet.scene.time)
        .write_png(out, png::Compression::Balanced)
}

fn frame(canvas: &mut Canvas, sheet: &Sheet, time: f64) -> Image {
    let extent = sheet.extent().map(|side| side as usize);
    canvas.begin(extent, sheet.area.corner, sheet.pixels);
    sheet.paint_all(time, sheet.window(), canvas);
    canvas.finish()
}

/// Each frame holds only the pixels that have changed.
pub fn write_gif(out: &mut dyn Write, sheet: &Sheet, budget: &Budget) -> io::Result<()> {
    let failed = |error| match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    };
    let [width, height] = sheet.extent();
    let mut encoder = gif::Encoder::new(out, width as u16, height as u16, &[]).map_err(failed)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(failed)?;
    let steps = sheet.scene.steps();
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
