//! Lines of text beside an exported board, which make it a slide.

use std::sync::Arc;

use super::{Anchor, Area, Paint, Palette, Pen, Point, Rgb};

/// The room that it takes, whatever the step.
const COLUMNS: f64 = 29.0;
const ROWS: f64 = 18.0;
/// As shares of the text's size. A column is as wide as a digit, so tables of numbers line up.
const COLUMN: f64 = 0.696;
const ROW: f64 = 1.5;

/// The lines for a step.
pub type Aside = Arc<dyn Fn(usize) -> Vec<AsideLine> + Send + Sync>;

/// Text is laid out as for a terminal: what follows two spaces keeps its column.
#[derive(Debug)]
pub enum AsideLine {
    Plain(String),
    Quiet(String),
    Lit(String),
}

/// For text of `size`.
pub fn area(corner: Point, size: f64) -> Area {
    corner.area(COLUMNS * COLUMN * size, ROWS * ROW * size)
}

pub fn paint(lines: &[AsideLine], area: Area, palette: &Palette, pen: &mut Pen) {
    let size = area.height / ROWS / ROW;
    for (row, line) in lines.iter().enumerate() {
        let left = area.corner.moved(0.0, (row as f64 + 0.5) * ROW * size);
        let strip = |width, height: f64| left.moved(0.0, -height / 2.0).area(width, height);
        let (text, colour) = match line {
            AsideLine::Plain(text) => (text, palette.plain),
            AsideLine::Quiet(text) => (text, palette.plain.mix(Rgb::PAPER, 0.4)),
            AsideLine::Lit(text) => {
                pen.rect(
                    strip(area.width, ROW * size),
                    Paint::new(palette.route, 0.16),
                );
                (text, palette.route)
            }
        };
        let mut column = 0;
        for run in text.split("  ") {
            let indent = run.len() - run.trim_start().len();
            if !run.trim().is_empty() {
                let at = left.moved((column + indent) as f64 * COLUMN * size, 0.0);
                pen.text(Anchor::Left(at), size, run.trim(), colour);
            }
            column += run.chars().count() + 2;
        }
    }
}
