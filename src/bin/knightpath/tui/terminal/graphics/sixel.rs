//! Sixel: bands six pixels high, drawn once for each colour in them.

use std::io::{self, Write};

use knightpath::draw::{Image, Indexed, Rgb};

const BAND: usize = 6;
/// The character for a column with no pixel set.
const EMPTY: u8 = b'?';

pub fn write(out: &mut impl Write, image: &Image) -> io::Result<()> {
    let (Indexed { colours, indices }, width) = (Indexed::new(image), image.width);
    // Square pixels, and those that are not set are left as they were.
    write!(out, "\x1bP0;1;0q\"1;1;{width};{}", image.height)?;
    for (index, &Rgb(red, green, blue)) in colours.iter().enumerate() {
        let [red, green, blue] =
            [red, green, blue].map(|channel| (u32::from(channel) * 100 + 127) / 255);
        write!(out, "#{index};2;{red};{green};{blue}")?;
    }
    // For each colour, its columns in this band, as far as it has any.
    let mut columns = vec![Vec::new(); colours.len()];
    let mut text = Vec::new();
    for (number, band) in indices.chunks(BAND * width).enumerate() {
        for (bit, row) in band.chunks(width).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(|a, b| a == b) {
                if let Some(columns) = columns.get_mut(usize::from(run[0])) {
                    columns.resize(columns.len().max(x + run.len()), 0u8);
                    for column in &mut columns[x..x + run.len()] {
                        *column |= 1 << bit;
                    }
                }
                x += run.len();
            }
        }
        if number > 0 {
            text.push(b'-');
        }
        for (index, columns) in columns
            .iter_mut()
            .enumerate()
            .filter(|(_, columns)| !columns.is_empty())
        {
            write!(text, "#{index}")?;
            for run in columns.chunk_by(|a, b| a == b) {
                if run.len() > 3 {
                    write!(text, "!{}", run.len())?;
                    text.push(EMPTY + run[0]);
                } else {
                    text.extend(run.iter().map(|column| EMPTY + column));
                }
            }
            text.push(b'$');
            columns.clear();
        }
    }
    out.write_all(&text)?;
    out.write_all(b"\x1b\\")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_colours_and_a_clear_pixel_come_out_as_the_format_says() {
        let (red, blue) = ([255, 0, 0, 255], [0, 0, 255, 255]);
        let mut pixels = vec![red; 5 * 7];
        pixels[1] = blue;
        pixels[2] = [0; 4];
        let mut out = Vec::new();
        write(
            &mut out,
            &Image {
                width: 5,
                height: 7,
                pixels,
            },
        )
        .unwrap();
        let text = String::from_utf8(out).unwrap();
        assert!(
            text.starts_with("\x1bP0;1;0q\"1;1;5;7#0;2;100;0;0"),
            "{text:?}"
        );
        assert!(
            text.ends_with("#1;2;0;0;100#0~}}~~$#1?@$-#0!5@$\x1b\\"),
            "{text:?}"
        );
    }
}
