//! The font that is compiled in. Lengths are shares of the text's size.

use ab_glyph::{Font, FontRef};

pub const FILE: &[u8] = include_bytes!("../../assets/fonts/DejaVuSans-Bold-subset.ttf");

#[derive(Debug)]
pub struct Face(pub FontRef<'static>);

impl Default for Face {
    fn default() -> Self {
        Self(FontRef::try_from_slice(FILE).expect("the font is compiled in, and is valid"))
    }
}

impl Face {
    /// The number of a letter's glyph, or 0 if there is none.
    pub fn glyph(&self, symbol: char) -> u16 {
        self.0.glyph_id(symbol).0
    }

    pub fn advance(&self, symbol: char) -> f64 {
        let units = self.0.h_advance_unscaled(self.0.glyph_id(symbol));
        f64::from(units / self.0.units_per_em().unwrap_or(1.0))
    }

    pub fn width(&self, text: &str) -> f64 {
        text.chars().map(|symbol| self.advance(symbol)).sum()
    }
}
