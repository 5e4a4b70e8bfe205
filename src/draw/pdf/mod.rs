//! PDF: vector pages that fit both A4 and Letter, with text that can be selected.

mod document;
mod page;
mod worksheet;

use std::{
    io::{self, Write},
    ops::RangeInclusive,
};

use document::Document;
pub use worksheet::{Puzzle, Worksheet};

use super::{Area, Point, Sheet};
use crate::{Budget, Done};

/// In points: as wide as A4 and as tall as Letter.
const PAGE_WIDTH: f64 = 595.0;
const PAGE_HEIGHT: f64 = 792.0;
/// No printer reaches the edge.
const MARGIN: f64 = 40.0;

/// A page for each of `steps`, all of one size.
pub fn write_pdf(
    out: &mut dyn Write,
    sheet: &Sheet,
    steps: RangeInclusive<usize>,
    budget: &Budget,
) -> io::Result<()> {
    let Area {
        corner,
        width,
        height,
    } = sheet.area;
    let is_wide = width > 1.2 * height;
    let [across, down] = if is_wide {
        [PAGE_HEIGHT, PAGE_WIDTH]
    } else {
        [PAGE_WIDTH, PAGE_HEIGHT]
    };
    let scale = ((across - 2.0 * MARGIN) / width).min((down - 2.0 * MARGIN) / height);
    let top_left = Point::new(
        (across - width * scale) / 2.0,
        (down - height * scale) / 2.0,
    );
    let mut document = Document::new(&sheet.scene.heading(*steps.end()));
    for step in steps.clone() {
        budget.check()?;
        budget.report(Done::Share(step as f64 / (steps.end() + 1) as f64));
        document.add_page([across, down], |page| {
            page.place(top_left.moved(-corner.x * scale, -corner.y * scale), scale);
            sheet.paint_all(step as f64, sheet.whole_window(), page);
        });
    }
    out.write_all(&document.finish())
}
