//! Rows of pixels.

use std::io::{self, Write};

use crate::draw::Rgb;

/// Red, green, blue and alpha.
pub type Pixel = [u8; 4];
pub const CLEAR: Pixel = [0; 4];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Image {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Pixel>,
}

#[derive(Clone, Copy, Debug)]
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

    pub fn row(&self, y: usize) -> &[Pixel] {
        &self.pixels[y * self.width..][..self.width]
    }

    pub fn crop(&self, region: Region) -> Self {
        let Region { width, height, .. } = region;
        let mut pixels = Vec::with_capacity(width * height);
        for y in region.y..region.y + height {
            pixels.extend_from_slice(&self.row(y)[region.x..][..width]);
        }
        Self {
            width,
            height,
            pixels,
        }
    }

    pub fn erase(&mut self, region: Region) {
        for y in region.y..region.y + region.height {
            self.pixels[y * self.width + region.x..][..region.width].fill(CLEAR);
        }
    }

    /// Takes every colour `share` of the way to `ground`.
    pub fn fade(&mut self, ground: Rgb, share: f64) {
        for pixel in self.pixels.iter_mut().filter(|pixel| **pixel != CLEAR) {
            let Rgb(red, green, blue) = Rgb(pixel[0], pixel[1], pixel[2]).mix(ground, share);
            *pixel = [red, green, blue, pixel[3]];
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

    pub fn write_png(&self, out: &mut dyn Write, compression: png::Compression) -> io::Result<()> {
        let mut encoder = png::Encoder::new(out, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(compression);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        Ok(writer.finish()?)
    }
}
