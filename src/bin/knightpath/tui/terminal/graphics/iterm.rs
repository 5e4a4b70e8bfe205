//! iTerm2's inline images.

use std::io::{self, Write};

use knightpath::draw::Image;
use ratatui::layout::Rect;

pub fn write(
    out: &mut impl Write,
    image: &Image,
    Rect { width, height, .. }: Rect,
) -> io::Result<()> {
    let data = super::png_in_base64(image)?;
    let size = data.trim_end_matches('=').len() * 3 / 4;
    write!(
        out,
        "\x1b]1337;File=inline=1;size={size};width={width};height={height};preserveAspectRatio=0:{data}\x07"
    )
}
