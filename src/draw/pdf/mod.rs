//! PDF: vector pages that fit both A4 and Letter, with text that can be selected.

mod document;
mod handout;
mod page;
mod parts;
mod worksheet;

use std::io::{self, Write};

use document::Document;
pub use handout::Handout;
pub use worksheet::{Puzzle, Worksheet};

use super::{Area, Point, Sheet};
use crate::{Budget, Done};

/// In points: as wide as A4 and as tall as Letter.
const PAGE_WIDTH: f64 = 595.0;
const PAGE_HEIGHT: f64 = 792.0;
/// No printer reaches the edge.
const MARGIN: f64 = 40.0;

/// A page for each sheet, at its step.
pub fn write_pdf(
    out: &mut dyn Write,
    title: &str,
    pages: &[(&Sheet, usize)],
    budget: &Budget,
) -> io::Result<()> {
    let mut document = Document::new(title);
    for (number, &(sheet, step)) in pages.iter().enumerate() {
        budget.check()?;
        budget.report(Done::Share(number as f64 / pages.len() as f64));
        add_page(&mut document, sheet, step);
    }
    out.write_all(&document.finish())
}

fn add_page(document: &mut Document, sheet: &Sheet, step: usize) {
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
    document.add_page([across, down], |page| {
        page.place(top_left.moved(-corner.x * scale, -corner.y * scale), scale);
        sheet.paint_all(step as f64, sheet.whole_window(), page);
    });
}
