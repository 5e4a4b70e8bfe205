//! An image in at most 255 colours, as GIF and sixel need.

use std::collections::HashMap;

use super::image::{Image, Pixel};
use crate::draw::Rgb;

/// Colours are grouped by this many high bits of each channel.
const BITS: u32 = 5;

#[derive(Debug)]
pub struct Indexed {
    pub colours: Vec<Rgb>,
    /// For each pixel, its place in `colours`, or [`Self::CLEAR`].
    pub indices: Vec<u8>,
}

fn bucket([red, green, blue, _]: Pixel) -> usize {
    [red, green, blue].into_iter().fold(0, |bucket, channel| {
        bucket << BITS | usize::from(channel >> (8 - BITS))
    })
}

impl Indexed {
    pub const CLEAR: u8 = 255;

    /// A board is mostly flat colours. The commonest are kept exactly, so that they match from frame to frame.
    pub fn new(image: &Image) -> Self {
        /// A shorter run of one colour is part of an edge.
        const FLAT: usize = 4;
        let runs = || image.pixels.chunk_by(|a, b| a == b);
        let mut flat: HashMap<Pixel, usize> = HashMap::new();
        let mut edges = vec![(0, Pixel::default()); 1 << (3 * BITS)];
        for run in runs().filter(|run| run[0][3] > 0) {
            if run.len() >= FLAT {
                *flat.entry(run[0]).or_default() += run.len();
            } else {
                let edge = &mut edges[bucket(run[0])];
                *edge = (edge.0 + run.len(), run[0]);
            }
        }
        for (count, pixel) in edges.into_iter().filter(|&(count, _)| count > 0) {
            *flat.entry(pixel).or_default() += count;
        }
        let mut counted: Vec<(usize, Pixel)> = flat
            .into_iter()
            .map(|(pixel, count)| (count, pixel))
            .collect();
        counted.sort_unstable_by(|a, b| b.cmp(a));
        counted.truncate(Self::CLEAR.into());
        let rgb = |[red, green, blue, _]: Pixel| Rgb(red, green, blue);
        let colours: Vec<Rgb> = counted.iter().map(|&(_, pixel)| rgb(pixel)).collect();
        let exact: HashMap<Pixel, u8> = counted
            .iter()
            .map(|&(_, pixel)| pixel)
            .zip(0..Self::CLEAR)
            .collect();

        let nearest = |pixel| {
            (0..Self::CLEAR)
                .zip(&colours)
                .min_by_key(|(_, colour)| colour.distance(rgb(pixel)))
                .map_or(0, |(index, _)| index)
        };
        let mut by_bucket = vec![None; 1 << (3 * BITS)];
        let mut indices = Vec::with_capacity(image.pixels.len());
        for run in runs() {
            let pixel = run[0];
            let kept = if run.len() >= FLAT {
                exact.get(&pixel).copied()
            } else {
                None
            };
            let index = match kept {
                _ if pixel[3] == 0 => Self::CLEAR,
                Some(index) => index,
                None => *by_bucket[bucket(pixel)].get_or_insert_with(|| nearest(pixel)),
            };
            indices.resize(indices.len() + run.len(), index);
        }
        Self { colours, indices }
    }
}
