//! Pictures as SVG. A still is written as it goes, so its size is no burden on memory.

mod animation;
mod table;
mod writer;

use std::{
    io::{self, Write},
    sync::Arc,
};

use writer::{UNIT, Writer, escaped};

use super::{Motion, Scene, Sheet, USUAL_PIXELS};
use crate::tour::MoveTable;
use table::TablePicture;

pub fn write_svg(out: &mut dyn Write, sheet: &Sheet, motion: Motion) -> io::Result<()> {
    let scene = &sheet.scene;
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
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{x:.1} {y:.1} {across:.1} {down:.1}"
 font-family="DejaVu Sans,Verdana,Helvetica,Arial,sans-serif" font-weight="bold"
 text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">
<title>{}</title>"#,
        escaped(&scene.heading(step))
    )?;
    let mut writer = Writer::new(out);
    if motion == Motion::Replay && scene.picture.steps() > 0 {
        sheet.paint(step, &mut writer);
        animation::write(sheet, &mut writer);
    } else {
        sheet.paint_all(scene.time, sheet.whole_window(), &mut writer);
    }
    writer.element("</svg>");
    writer.finish()
}

impl MoveTable {
    /// Draws the board and the moves as SVG, each cycle or unfinished path in its own colour.
    pub fn write_svg(&self, mut out: impl Write) -> io::Result<()> {
        let scene = Scene::new(Arc::new(TablePicture::new(self)));
        write_svg(&mut out, &Sheet::new(scene, USUAL_PIXELS), Motion::Still)
    }
}
