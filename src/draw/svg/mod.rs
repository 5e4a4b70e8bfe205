//! Pictures as SVG. A still is written as it goes, so its size is no burden on memory.

mod animation;
mod writer;

use std::io::{self, Write};

use writer::{UNIT, Writer, escaped};

use super::illustration::{self, Illustration};
use super::mark::show;
use super::palette::{Palette, Shade};
use super::pictures::TablePicture;
use super::sheet::{Motion, Scene, Sheet, USUAL_PIXELS};
use super::window::{Lines, Window};
use crate::board::Square;
use crate::tour::MoveTable;

/// `pixels` is the longer side.
pub fn write_svg(
    out: &mut dyn Write,
    scene: &Scene,
    motion: Motion,
    pixels: Option<u32>,
) -> io::Result<()> {
    let sheet = Sheet::new(scene, pixels.unwrap_or(USUAL_PIXELS));
    let step = match motion {
        Motion::Still => scene.time as usize,
        Motion::Replay => scene.picture.steps(),
    };
    let [width, height] = sheet.extent();
    let area = sheet.area;
    let [x, y, across, down] =
        [area.corner.x, area.corner.y, area.width, area.height].map(|length| length * UNIT);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{x:.1} {y:.1} {across:.1} {down:.1}" {STYLE}>"#
    )?;
    writeln!(out, "<title>{}</title>", escaped(&scene.heading(step)))?;
    // A reader can zoom in, so no square is left out.
    let size = scene.picture.board().size();
    let window = Window {
        grain: 1,
        lines: Lines::Many,
        ..illustration::window(Square::default(), size, sheet.pixels)
    };
    let palette = Palette::new(Shade::Light);
    let mut writer = Writer::new(out);
    sheet.paint(step, &mut writer);
    if motion == Motion::Replay && scene.picture.steps() > 0 {
        let stage = animation::Stage {
            picture: &*scene.picture,
            palette: &palette,
            window,
            pixels: sheet.pixels,
        };
        stage.write(&mut writer);
    } else {
        let mut surface = Illustration::new(&mut writer, &palette, window, sheet.pixels);
        show(&*scene.picture, scene.time, &mut surface);
        surface.finish();
    }
    writer.element("</svg>");
    writer.finish()
}

const STYLE: &str = concat!(
    r#"font-family="DejaVu Sans,Verdana,Helvetica,Arial,sans-serif" font-weight="bold" "#,
    r#"text-anchor="middle" stroke-linecap="round" stroke-linejoin="round""#
);

impl MoveTable {
    /// Draws the board and the moves as SVG, each cycle or unfinished path in its own colour.
    pub fn write_svg(&self, mut out: impl Write) -> io::Result<()> {
        let scene = Scene::finished(TablePicture::new(self), None);
        write_svg(&mut out, &scene, Motion::Still, None)
    }
}
