//! The kitty graphics protocol. Every frame replaces the one image, so the terminal's memory stays flat.

use std::{
    io::{self, Write},
    sync::atomic::{AtomicBool, Ordering},
};

use knightpath::draw::Image;
use ratatui::layout::Rect;

const IMAGE_ID: u32 = 7539;
/// The protocol's limit for one piece of data.
const CHUNK: usize = 4096;

/// A static, because the panic hook must know it too.
static IS_SHOWN: AtomicBool = AtomicBool::new(false);

pub fn write(out: &mut impl Write, image: &Image, cells: Rect) -> io::Result<()> {
    IS_SHOWN.store(true, Ordering::Relaxed);
    let data = super::png_in_base64(image)?;
    // Transmit and show a PNG, without moving the cursor and without a reply.
    let mut keys = format!(
        "a=T,f=100,i={IMAGE_ID},p=1,C=1,c={},r={},",
        cells.width, cells.height
    );
    let mut chunks = data.as_bytes().chunks(CHUNK).peekable();
    while let Some(chunk) = chunks.next() {
        write!(
            out,
            "\x1b_G{keys}q=2,m={};",
            u8::from(chunks.peek().is_some())
        )?;
        out.write_all(chunk)?;
        out.write_all(b"\x1b\\")?;
        keys.clear();
    }
    Ok(())
}

/// Removes the image and frees its data. The other protocols' images go with the text that they replaced.
pub fn delete_if_shown(out: &mut impl Write) -> io::Result<()> {
    if IS_SHOWN.swap(false, Ordering::Relaxed) {
        write!(out, "\x1b_Ga=d,d=I,i={IMAGE_ID},q=2\x1b\\")?;
    }
    Ok(())
}
