//! Pictures as SVG. A still is written as it goes, so its size is no burden on memory.

mod animation;
mod writer;

use std::io::{self, Write};

use writer::{UNIT, Writer, escaped};

use super::pictures::TablePicture;
use super::sheet::{Motion, Scene, Sheet, USUAL_PIXELS};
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
    let window = sheet.whole_window();
    let mut writer = Writer::new(out);
    if motion == Motion::Replay && scene.picture.steps() > 0 {
        sheet.paint(step, &mut writer);
        let stage = animation::Stage {
            picture: &*scene.picture,
            palette: &sheet.palette,
            window,
            pixels: sheet.pixels,
        };
        stage.write(&mut writer);
    } else {
        sheet.paint_all(scene.time, window, &mut writer);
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
