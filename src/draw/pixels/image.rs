//! Rows of pixels.

use std::io::{self, Write};

/// Red, green, blue and alpha.
pub type Pixel = [u8; 4];
pub const CLEAR: Pixel = [0; 4];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Image {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Pixel>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

impl Image {
    pub fn clear(width: usize, height: usize) -> Self {
        Self {
            width,
            height,
            pixels: vec![CLEAR; width * height],
        }
    }

    pub fn whole(&self) -> Region {
        Region {
            x: 0,
            y: 0,
            width: self.width,
            height: self.height,
        }
    }

    pub fn row(&self, y: usize) -> &[Pixel] {
        &self.pixels[y * self.width..][..self.width]
    }

    pub fn crop(
        &self,
        Region {
            x,
            y,
            width,
            height,
        }: Region,
    ) -> Self {
        let mut pixels = Vec::with_capacity(width * height);
        for y in y..y + height {
            pixels.extend_from_slice(&self.row(y)[x..x + width]);
        }
        Self {
            width,
            height,
            pixels,
        }
    }

    pub fn erase(
        &mut self,
        Region {
            x,
            y,
            width,
            height,
        }: Region,
    ) {
        for y in y..y + height {
            self.pixels[y * self.width + x..][..width].fill(CLEAR);
        }
    }

    /// The least region outside which it is the same as `other`, an image of the same size.
    pub fn difference(&self, other: &Self) -> Option<Region> {
        let (mut left, mut right, mut top, mut bottom) = (self.width, 0, self.height, 0);
        for y in (0..self.height).filter(|&y| self.row(y) != other.row(y)) {
            let pairs = || self.row(y).iter().zip(other.row(y));
            left = pairs().take(left).position(|(a, b)| a != b).unwrap_or(left);
            right += pairs()
                .skip(right)
                .rposition(|(a, b)| a != b)
                .map_or(0, |x| x + 1);
            top = top.min(y);
            bottom = y + 1;
        }
        (top < bottom).then(|| Region {
            x: left,
            y: top,
            width: right - left,
            height: bottom - top,
        })
    }

    /// Quickly, for a frame that is seen once.
    pub fn write_fast_png(&self, out: &mut dyn Write) -> io::Result<()> {
        self.encode(out, png::Compression::Fastest)
    }

    pub(super) fn write_png(&self, out: &mut dyn Write) -> io::Result<()> {
        self.encode(out, png::Compression::Balanced)
    }

    fn encode(&self, out: &mut dyn Write, compression: png::Compression) -> io::Result<()> {
        let mut encoder = png::Encoder::new(out, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(compression);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        Ok(writer.finish()?)
    }
}
