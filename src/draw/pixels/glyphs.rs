//! Letters as coverage, from the font that is compiled in.

use std::collections::HashMap;

use ab_glyph::{Font, PxScale, ScaleFont};

use crate::draw::font::Face;

/// Sizes are rounded to this many steps a pixel, so that they repeat.
const SIZE_STEPS: f64 = 2.0;

#[derive(Debug, Default)]
pub struct Glyph {
    /// Of its top-left corner, from the pen on the baseline.
    pub left: i64,
    pub top: i64,
    pub width: usize,
    pub coverage: Vec<f32>,
    pub advance: f64,
}

#[derive(Debug, Default)]
pub struct Glyphs {
    face: Face,
    glyphs: HashMap<(char, u32), Glyph>,
}

impl Glyphs {
    /// `size` is that of the em, in pixels, as in SVG.
    pub fn get(&mut self, symbol: char, size: f64) -> &Glyph {
        let (face, steps) = (&self.face.0, (size * SIZE_STEPS).round());
        self.glyphs
            .entry((symbol, steps as u32))
            .or_insert_with(|| {
                let height = face.height_unscaled() / face.units_per_em().unwrap_or(1.0);
                let scaled = face.as_scaled(PxScale::from((steps / SIZE_STEPS) as f32 * height));
                let advance = scaled.h_advance(face.glyph_id(symbol)).into();
                let Some(outline) = scaled.outline_glyph(scaled.scaled_glyph(symbol)) else {
                    return Glyph {
                        advance,
                        width: 1,
                        ..Glyph::default()
                    };
                };
                let bounds = outline.px_bounds();
                let width = (bounds.width() as usize).max(1);
                let mut coverage = vec![0.0; width * bounds.height() as usize];
                outline.draw(|x, y, covered| {
                    coverage[y as usize * width + x as usize] = covered.min(1.0)
                });
                Glyph {
                    left: bounds.min.x as i64,
                    top: bounds.min.y as i64,
                    width,
                    coverage,
                    advance,
                }
            })
    }
}
